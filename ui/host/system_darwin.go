package host

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework AppKit
#include <stdint.h>
void puzzlebox_attach(uintptr_t view);
*/
import "C"

import "gioui.org/app"

func prepareProcess() {}

func attach(gio gioWindow, view app.ViewEvent, changed func()) native {
	if view, ok := view.(app.AppKitViewEvent); ok {
		gio.Run(func() { C.puzzlebox_attach(C.uintptr_t(view.View)) })
	}
	return &portable{gio: gio, changed: changed}
}
