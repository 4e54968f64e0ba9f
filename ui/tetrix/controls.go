package tetrix

import (
	"fmt"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// controlsDialog sets the keys, how they repeat, and how far a gesture must go.
type controlsDialog struct {
	env     *activity.Env
	options *storedOptions
	dialog  kit.Dialog
	clicks  kit.Clicks
	// asking is the dialog that waits for a key, if one has been shown.
	asking *kit.Dialog
}

func (d *controlsDialog) show() {
	options := d.options
	reset := kit.Action{Label: "Reset", KeepOpen: true, Run: func() {
		options.Repeat, options.Keys, options.Sensitivity = tetrix.DefaultRepeat(), defaultBindings, usualSensitivity
		options.save()
	}}
	d.dialog = kit.Dialog{
		Title:   "Controls",
		Width:   700,
		Body:    d.layout,
		Actions: []kit.Action{reset, kit.CloseAction()},
	}
	d.env.Show(&d.dialog)
}

func (d *controlsDialog) layout(gtx kit.Context) kit.Dimensions {
	th, repeat := d.env.Theme, &d.options.Repeat
	keys := []layout.Widget{th.Strong("Keys, for all modes").Layout}
	for c := range controls {
		keys = append(keys, th.Labelled(controlNames[c], kit.Row(kit.SpaceXS, d.keyButton(c, 0), d.keyButton(c, 1))))
	}
	sensitivity := kit.Stepper{
		Label: "Sensitivity", Value: d.options.Sensitivity, Min: leastSensitivity, Max: mostSensitivity, Step: 25,
		Format:   func(percent int) string { return fmt.Sprintf("%d%%", percent) },
		OnChange: setting(d.options, &d.options.Sensitivity),
	}
	feel := kit.Column(kit.SpaceL,
		kit.Column(kit.SpaceXS,
			th.Strong("Holding a key or a button").Layout,
			d.stepper("Repeat delay", &repeat.Delay, tetrix.MinDelay, tetrix.MaxDelay),
			d.stepper("Repeat rate", &repeat.Rate, 0, tetrix.MaxRate),
			d.stepper("Soft drop, a row", &repeat.Drop, 0, tetrix.MaxDrop),
			th.Caption("At 0 ms a shape goes straight to the wall or the floor.").Layout),
		kit.Column(kit.SpaceXS,
			th.Strong("Dragging and flicking").Layout,
			sensitivity.Widget(th, &d.clicks),
			th.Caption("The higher it is, the shorter a gesture can be.").Layout))
	const column unit.Sp = 290
	return kit.Tiles(kit.SpaceXL, gtx.Metric.SpToDp(column), feel, kit.Column(kit.SpaceXS, keys...))(gtx)
}

// stepper counts in sixtieths of a second, as players of such games do, and shows milliseconds.
func (d *controlsDialog) stepper(label string, value *time.Duration, least, most time.Duration) layout.Widget {
	const tick = time.Second / 60
	ticks := func(t time.Duration) int { return int(t.Round(tick) / tick) }
	duration := func(ticks int) time.Duration { return (time.Duration(ticks) * tick).Round(time.Millisecond) }
	return kit.Stepper{
		Label: label, Value: ticks(*value), Min: ticks(least), Max: ticks(most),
		Format:   func(ticks int) string { return fmt.Sprintf("%d ms", duration(ticks).Milliseconds()) },
		OnChange: func(ticks int) { setting(d.options, value)(duration(ticks)) },
	}.Widget(d.env.Theme, &d.clicks)
}

func slotName(c control, slot int) string {
	return controlNames[c] + [...]string{", first key", ", second key"}[slot]
}

func (d *controlsDialog) keyButton(c control, slot int) layout.Widget {
	th := d.env.Theme
	face := th.Body("Add").In(th.Muted)
	if name := d.options.Keys[c][slot]; name != "" {
		face = th.Strong(keyLabel(name))
	}
	button := kit.Control{Label: slotName(c, slot), Fill: th.Sunken, OnClick: func() { d.askForKey(c, slot) }}
	return func(gtx kit.Context) kit.Dimensions {
		width := min(gtx.Sp(76), gtx.Constraints.Max.X)
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = width, width
		content := kit.Pad(kit.SpaceXS, kit.SpaceXS, oneLine(face.Layout))
		return button.Layout(gtx, th, d.clicks.For(button.Label), content)
	}
}

// anyKey names the arrows too, as Android keeps them from a filter with no name.
var anyKey = []event.Filter{
	key.Filter{Optional: anyModifiers},
	key.Filter{Name: key.NameLeftArrow}, key.Filter{Name: key.NameRightArrow},
	key.Filter{Name: key.NameUpArrow}, key.Filter{Name: key.NameDownArrow},
}

func (d *controlsDialog) askForKey(c control, slot int) {
	th := d.env.Theme
	var refusal error
	// Showing the first dialog again puts the keyboard's focus back where it was.
	back := func() {
		d.dialog.Focus = d.clicks.For(slotName(c, slot))
		d.env.Show(&d.dialog)
	}
	ask := &kit.Dialog{Title: controlNames[c], OnDismiss: back, Actions: []kit.Action{{Label: "Cancel", Run: back}}}
	bind := func(name key.Name) {
		if !ask.Open() { // An earlier key of the same frame has been taken.
			return
		}
		if refusal = d.bind(c, slot, name); refusal == nil {
			ask.Close()
			back()
		}
	}
	if len(d.options.Keys.of(c)) > 1 {
		ask.Actions = append(ask.Actions, kit.Action{Label: "Remove Key", KeepOpen: true, Run: func() { bind("") }})
	}
	ask.Body = func(gtx kit.Context) kit.Dimensions {
		for press := range kit.KeysDown(gtx, anyKey...) {
			kit.AfterLayout(gtx, func() { bind(press.Name) })
		}
		var notice layout.Widget
		if refusal != nil {
			notice = th.Notice(th.Warning, icons.AlertWarning, refusal.Error()+". Try another.")
		}
		return kit.Column(kit.SpaceM, th.Body("Press the key to use.").Layout, notice)(gtx)
	}
	d.asking = ask
	d.env.Show(ask)
}

// bind gives a control a key, and says what became of any other control that had it.
func (d *controlsDialog) bind(c control, slot int, name key.Name) error {
	other, _, taken := d.options.Keys.find(name)
	keys, err := d.options.Keys.with(c, slot, name)
	if err != nil {
		return err
	}
	setting(d.options, &d.options.Keys)(keys)
	if taken && other != c {
		d.env.Toast(fmt.Sprintf("%s is now on %s.", controlNames[other], keys.label(other)))
	}
	return nil
}
