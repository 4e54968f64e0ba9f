//go:build !android

package host

import "gioui.org/app"

func prepareProcess() {}

func attach(gio gioWindow, view app.ViewEvent, changed func()) native {
	base := portable{gio: gio, changed: changed}
	if view, ok := view.(app.X11ViewEvent); ok {
		return newX11(base, view)
	}
	return &wayland{portable: base}
}
