//go:build !android

package host

import "puzzlebox/model/store"

func newPlatform(w *window, phone bool) platform {
	useSystemTheme(w, watchTheme)
	return newDesktop(w, phone, attach)
}

// useSystemTheme tells the shell of the system's theme, which watch reports from any goroutine. The first frame does
// not wait for a report, as a Linux desktop's portal can take seconds to start. It has the theme that was last
// reported, which is stored for that purpose, so the window does not flash the wrong one.
func useSystemTheme(w *window, watch func(changed func(dark bool))) {
	file, last := store.NewFile[bool](w.shell.Env().Store, "system-theme", 1), false
	file.Load(false, func(dark bool) error {
		last = dark
		return nil
	})
	w.shell.SetSystemDark(last)
	watch(func(dark bool) {
		w.enqueue(func() {
			if dark != last {
				last = dark
				file.Save(dark)
				w.shell.SetSystemDark(dark)
			}
		})
	})
}
