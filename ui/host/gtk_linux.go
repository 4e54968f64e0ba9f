//go:build !android

package host

/*
#cgo pkg-config: gtk+-3.0
#cgo LDFLAGS: -Wl,--wrap=gtk_init_check

// The dialog library starts GTK as soon as it is imported, which would slow
// every launch and command, and print warnings where there is no display. The
// linker sends that call here instead, and GTK starts with the first dialog.
int __real_gtk_init_check(int *argc, char ***argv);
int __wrap_gtk_init_check(int *argc, char ***argv) { return 1; }
static int start_gtk(void) { return __real_gtk_init_check(0, 0); }
*/
import "C"

import "errors"

// prepareDialogs is called on the dialogs' thread before each one.
func prepareDialogs() error {
	if C.start_gtk() == 0 {
		return errors.New("the system's file dialog (GTK 3) can't start on this display")
	}
	return nil
}
