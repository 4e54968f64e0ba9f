//go:build android || !linux

package host

import (
	"image"

	"gioui.org/app"
)

func waylandSurface(app.ViewEvent) (resize func(image.Point)) { return nil }
