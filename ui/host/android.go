package host

import (
	"image/color"

	"gioui.org/app"

	"puzzlebox/ui"
)

// android follows the life of an Activity. Its view comes and goes while the
// process lives on, and once it is paused the process may be killed unannounced.
type android struct {
	gio   gioWindow
	shell *ui.Shell

	focused bool
	// bars is the colour that the system's bars were last given.
	bars color.NRGBA
}

func (a *android) open() {}

func (a *android) viewChanged(view app.ViewEvent) {
	if view.Valid() {
		return
	}
	// The old view can be used until the next event is asked for. Clearing the colours
	// makes Gio pass them to the next view, as it passes on only changes. And any option
	// leaves Gio waiting for a frame, so that its own timers don't ask a missing view for one.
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
