//go:build android || !(linux || windows)

package host

import "gioui.org/app"

func attach(app.ViewEvent) native { return nil }
