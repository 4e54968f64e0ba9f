//go:build !android

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

// The symbol is weak because cgo first links this package without Gio.
__attribute__((weak)) void __real_gio_onDataSourceSend(void *seat, void *source, char *type, int pipe);
Status __real_XGetTextProperty(Display *, Window, XTextProperty *, Atom);

// On Wayland, Gio sends what was copied with a single write, which stops after 64 KB if the pipe is non-blocking.
void __wrap_gio_onDataSourceSend(void *seat, void *source, char *type, int pipe) {
	fcntl(pipe, F_SETFL, fcntl(pipe, F_GETFL) & ~O_NONBLOCK);
	__real_gio_onDataSourceSend(seat, source, type, pipe);
}

// next_part deletes the property, which asks the clipboard's owner for the next part, and waits two seconds for that.
static Status next_part(Display *display, Window window, XTextProperty *part, Atom property) {
	XDeleteProperty(display, window, property);
	for (int milliseconds = 0; milliseconds < 2000; milliseconds++) {
		if (__real_XGetTextProperty(display, window, part, property)) {
			return True;
		}
		usleep(1000);
	}
	return False;
}

// On X11 a long text comes in parts (ICCCM, section 2.7.2), and Gio ignores it. This gives Gio the parts as one.
Status __wrap_XGetTextProperty(Display *display, Window window, XTextProperty *text, Atom property) {
	const unsigned long longest = 64 << 20;
	Status found = __real_XGetTextProperty(display, window, text, property);
	if (!found || text->encoding != XInternAtom(display, "INCR", False)) {
		return found;
	}
	XFree(text->value);
	static unsigned char *whole; // Gio copies the text and never frees it, so each paste reuses the memory
	unsigned long length = 0;
	while (length < longest && next_part(display, window, text, property)) {
		unsigned char *grown = text->format == 8 ? realloc(whole, length + text->nitems + 1) : NULL;
		if (grown) {
			whole = grown;
			memcpy(whole + length, text->value, text->nitems);
		}
		XFree(text->value);
		if (!grown) {
			break;
		}
		if (text->nitems == 0) { // an empty part is the last
			XDeleteProperty(display, window, property);
			text->value = whole;
			text->nitems = length;
			return True;
		}
		length += text->nitems;
	}
	return False;
}
