package host

/*
#cgo CFLAGS: -x objective-c -fobjc-arc
#cgo LDFLAGS: -framework AppKit
#include <stdint.h>
void puzzlebox_attach(uintptr_t view);
void puzzlebox_watch_theme(void);
*/
import "C"

import "gioui.org/app"

func prepareProcess() {}

// themeChanged is set once, before Objective-C can call it.
var themeChanged func(dark bool)

func watchTheme(changed func(dark bool)) {
	themeChanged = changed
	C.puzzlebox_watch_theme()
}

//export puzzleboxThemeChanged
func puzzleboxThemeChanged(dark C.int) { themeChanged(dark != 0) }

func attach(gio gioWindow, view app.ViewEvent, changed func()) native {
	if view, ok := view.(app.AppKitViewEvent); ok {
		gio.Run(func() { C.puzzlebox_attach(C.uintptr_t(view.View)) })
	}
	return &portable{gio: gio, changed: changed}
}
