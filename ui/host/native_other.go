//go:build android || !(linux || windows)

package host

import "gioui.org/app"

func attach(app.ViewEvent) native { return nil }

func isWayland(app.ViewEvent) bool { return false }
