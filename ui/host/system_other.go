//go:build !(linux || windows || darwin)

package host

import "gioui.org/app"

func prepareProcess() {}

// watchTheme leaves the theme light.
func watchTheme(func(dark bool)) {}

func attach(gio gioWindow, _ app.ViewEvent, changed func()) native {
	return &portable{gio: gio, changed: changed}
}
