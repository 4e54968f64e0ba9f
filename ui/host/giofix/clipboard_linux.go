//go:build !android

package giofix

// #cgo pkg-config: x11
// #cgo LDFLAGS: -Wl,--wrap=XGetTextProperty -Wl,--wrap=gio_onDataSourceSend
import "C"

import (
	_ "unsafe" // for go:linkname

	_ "gioui.org/app" // must be initialised first
)

// waylandTextTypes are the media types that Gio offers and accepts on Wayland, best first.
//
//go:linkname waylandTextTypes gioui.org/app.clipboardMimeTypes
var waylandTextTypes []string

// Gio misspells the standard type, which is the only one in which GTK 4 passes accents.
func init() { waylandTextTypes = append([]string{"text/plain;charset=utf-8"}, waylandTextTypes...) }
