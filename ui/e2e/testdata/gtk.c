// A GTK 3 or GTK 4 window. C copies its standard input, and V prints the clipboard's text. It logs each key.
#include <gtk/gtk.h>

static char content[1 << 20];

static void print(const char *text) {
	fputs(text ? text : "", stdout);
	fflush(stdout);
}

#if GTK_MAJOR_VERSION == 4
static void pasted(GObject *clipboard, GAsyncResult *result, gpointer unused) {
	print(gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL));
}
#define CLIPBOARD gdk_display_get_clipboard(gdk_display_get_default())
#define COPY() gdk_clipboard_set_text(CLIPBOARD, content)
#define PASTE() gdk_clipboard_read_text_async(CLIPBOARD, NULL, pasted, NULL)
#else
#define CLIPBOARD gtk_clipboard_get(GDK_SELECTION_CLIPBOARD)
#define COPY() gtk_clipboard_set_text(CLIPBOARD, content, -1)
#define PASTE() print(gtk_clipboard_wait_for_text(CLIPBOARD))
#endif

static gboolean pressed(GtkEventController *keys, guint key) {
	if (key == GDK_KEY_c) {
		COPY();
	} else if (key == GDK_KEY_v) {
		PASTE();
	}
	gdk_display_sync(gdk_display_get_default());
	g_printerr("handled %c\n", g_ascii_toupper(key));
	return TRUE;
}

int main(void) {
	fread(content, 1, sizeof content - 1, stdin);
#if GTK_MAJOR_VERSION == 4
	gtk_init();
	GtkWidget *window = gtk_window_new();
	GtkEventController *keys = gtk_event_controller_key_new();
	gtk_widget_add_controller(window, keys);
#else
	gtk_init(NULL, NULL);
	GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
	GtkEventController *keys = gtk_event_controller_key_new(window);
#endif
	g_signal_connect(keys, "key-pressed", G_CALLBACK(pressed), NULL);
	gtk_window_present(GTK_WINDOW(window));
	g_main_loop_run(g_main_loop_new(NULL, FALSE));
}
