//go:build !(linux || windows || darwin)

package host

import "gioui.org/app"

func prepareProcess() {}

func attach(gio gioWindow, _ app.ViewEvent, changed func()) native {
	return &portable{gio: gio, changed: changed}
}
