//go:build !android

package host

/*
#cgo pkg-config: wayland-egl
#cgo LDFLAGS: -Wl,--wrap=wl_egl_window_create -Wl,--wrap=wl_egl_window_destroy
#include <wayland-egl.h>

// Gio keeps its drawing surface to itself, so the linker shows it to us on the way.
static struct wl_egl_window *surface;
struct wl_egl_window *__real_wl_egl_window_create(struct wl_surface *, int, int);
struct wl_egl_window *__wrap_wl_egl_window_create(struct wl_surface *window, int width, int height) {
	return surface = __real_wl_egl_window_create(window, width, height);
}
void __real_wl_egl_window_destroy(struct wl_egl_window *);
void __wrap_wl_egl_window_destroy(struct wl_egl_window *gone) {
	surface = NULL;
	__real_wl_egl_window_destroy(gone);
}
static void resize_surface(int width, int height) {
	if (surface) wl_egl_window_resize(surface, width, height, 0, 0);
}
*/
import "C"

import (
	"image"

	"gioui.org/app"
)

// waylandSurface returns nil except on Wayland. There Gio resizes its drawing
// surface when the compositor resizes the window, but not when the program does.
func waylandSurface(view app.ViewEvent) (resize func(image.Point)) {
	if _, ok := view.(app.WaylandViewEvent); !ok {
		return nil
	}
	return func(size image.Point) { C.resize_surface(C.int(size.X), C.int(size.Y)) }
}
