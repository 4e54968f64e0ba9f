//go:build !android

package host

/*
#cgo pkg-config: gtk+-3.0
#cgo LDFLAGS: -Wl,--wrap=gtk_init_check
#include <gtk/gtk.h>

// The dialog library starts GTK as soon as it is imported, which would slow
// every launch and command, and print warnings where there is no display. The
// linker sends that call here instead, and GTK starts with the first dialog.
int __real_gtk_init_check(int *argc, char ***argv);
int __wrap_gtk_init_check(int *argc, char ***argv) { return 1; }
static int start_gtk(void) { return __real_gtk_init_check(0, 0); }

static gboolean add_all_files(gpointer unused) {
	GList *windows = gtk_window_list_toplevels();
	for (GList *window = windows; window; window = window->next) {
		if (GTK_IS_FILE_CHOOSER(window->data)) {
			GtkFileFilter *all = gtk_file_filter_new();
			gtk_file_filter_set_name(all, "All files");
			gtk_file_filter_add_pattern(all, "*");
			gtk_file_chooser_add_filter(window->data, all);
		}
	}
	g_list_free(windows);
	return G_SOURCE_REMOVE;
}
static void add_all_files_to_next_dialog(void) { g_idle_add(add_all_files, NULL); }
*/
import "C"

import (
	"errors"

	"github.com/sqweek/dialog"
)

// offerAllFiles adds the filter once the dialog runs. The library could only
// make it "*.*", which on GTK hides names with no extension.
func offerAllFiles(*dialog.FileBuilder) { C.add_all_files_to_next_dialog() }

// prepareDialogs is called on the dialogs' thread before each one.
func prepareDialogs() error {
	if C.start_gtk() == 0 {
		return errors.New("the system's file dialog (GTK 3) can't start on this display")
	}
	return nil
}
