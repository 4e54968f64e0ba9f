package host

import (
	"image/color"
	"path/filepath"
	"strings"

	"gioui.org/app"

	"puzzlebox/ui"
)

// android handles the life cycle of an Activity. Its view comes and goes while the process lives on, and once it is
// paused the process may be killed without warning.
type android struct {
	gio   gioWindow
	shell *ui.Shell
	// nightMode reports whether the system's theme is dark.
	nightMode func() bool

	focused bool
	// bars is the colour that the system's bars were last given.
	bars color.NRGBA
}

func (a *android) open() {}

func (a *android) viewChanged(view app.ViewEvent) {
	if view.Valid() {
		a.shell.SetSystemDark(a.nightMode()) // a change of theme re-creates the Activity
		return
	}
	// The old view can still be used until the next event is asked for. Gio passes only changed colours to a view, so
	// clearing them here makes it colour the next one. Setting any option also leaves Gio waiting for a frame, which
	// stops its timers from asking the missing view for one.
	a.colourBars(color.NRGBA{})
}

func (a *android) configChanged(config app.Config) {
	a.shell.SetScreen(config.Size)
	paused := a.focused && !config.Focused
	a.focused = config.Focused
	if paused {
		// Android waits for this event to be handled, and for nothing after it.
		a.shell.Env().Store.Flush()
	}
}

func (a *android) afterFrame(_ app.FrameEvent, wanted ui.Window) {
	if wanted.Background != a.bars {
		a.colourBars(wanted.Background)
	}
}

func (a *android) colourBars(colour color.NRGBA) {
	a.bars = colour
	a.gio.Option(app.StatusColor(colour), app.NavigationColor(colour))
}

func (a *android) close() {}

// creatableName adds an extension to a name whose own Android does not know, such as .ipuz. The explorer takes a new
// file's media type from its extension, and with no type there is no picker. The user can delete ".bin" in the picker,
// whereas Android would put ".txt" back, so that is only for the old versions that know no ".bin".
func creatableName(name string, hasMediaType func(extension string) bool) string {
	switch {
	case hasMediaType(strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))):
		return name
	case hasMediaType("bin"):
		return name + ".bin"
	default:
		return name + ".txt"
	}
}
