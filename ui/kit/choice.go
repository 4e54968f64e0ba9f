package kit

import (
	"regexp"
	"strconv"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

// Checkbox switches one thing on or off.
type Checkbox struct {
	Label    string
	Checked  bool
	OnChange func(checked bool)
}

// Widget returns the checkbox, with its state kept in clicks under its label.
func (c Checkbox) Widget(th *Theme, clicks *Clicks) layout.Widget {
	icon, mark := icons.ToggleCheckBoxOutlineBlank, th.Muted
	if c.Checked {
		icon, mark = icons.ToggleCheckBox, th.Accent.Ink
	}
	control := Control{
		Label: c.Label, Class: semantic.CheckBox, Selected: c.Checked, OnClick: func() { c.OnChange(!c.Checked) },
	}
	content := Pad(SpaceXS, SpaceXS, Row(SpaceS, th.Icon(icon, 22, mark), th.Body(c.Label).Layout))
	return func(gtx Context) Dimensions { return control.Layout(Loose(gtx), th, clicks.For(c.Label), content) }
}

// Choice is one of a few options, shown side by side.
type Choice struct {
	// Name tells this choice from others in the same Clicks.
	Name     string
	Options  []string
	Chosen   int
	OnChange func(chosen int)
}

// Widget returns the options, which wrap when they don't fit on a line.
func (c Choice) Widget(th *Theme, clicks *Clicks) layout.Widget {
	options := make([]layout.Widget, len(c.Options))
	for i, option := range c.Options {
		control := Control{
			Label: option, Class: semantic.RadioButton, Selected: i == c.Chosen, Fill: th.Sunken,
			OnClick: func() { c.OnChange(i) },
		}
		label := th.Strong(option)
		if control.Selected {
			control.Fill, label.Color = th.Accent.Ink, th.OnInk
		}
		options[i] = control.Widget(th, clicks.For(c.Name+"/"+strconv.Itoa(i)), Pad(SpaceM, SpaceXS, label.Layout))
	}
	return Flow(SpaceXS, layout.Start, options...)
}

var digit = regexp.MustCompile(`\d`)

// Stepper sets a number, with a button either side of it.
type Stepper struct {
	// Label stands before the buttons, which are "Decrease Label" and "Increase Label".
	Label           string
	Value, Min, Max int
	Step            int              // 1 if left out
	Format          func(int) string // decimal if left out
	OnChange        func(value int)
}

// Widget returns the stepper as a full-width row.
func (s Stepper) Widget(th *Theme, clicks *Clicks) layout.Widget {
	if s.Format == nil {
		s.Format = strconv.Itoa
	}
	button := func(verb string, icon Icon, direction int) layout.Widget {
		next := min(max(s.Value+direction*max(s.Step, 1), s.Min), s.Max)
		// A disabled button would drop the keyboard's focus, so one at its limit only fades.
		ink := th.Text
		if next == s.Value {
			ink = th.Disabled
		}
		control := Control{Label: verb + " " + s.Label, Fill: th.Sunken, OnClick: func() {
			if next != s.Value {
				s.OnChange(next)
			}
		}}
		return control.Widget(th, clicks.For(control.Label), th.Icon(icon, IconSize, ink))
	}
	value := func(gtx Context) Dimensions {
		// As wide as the longest value, so that the buttons stay under the pointer.
		// Noughts are the widest digits, and line up the steppers of one form.
		widest := Record(gtx, th.Strong(digit.ReplaceAllString(s.Format(s.Max), "0")).Layout).Size.X + gtx.Dp(SpaceL)
		gtx.Constraints.Min.X = min(widest, gtx.Constraints.Max.X)
		return th.Strong(s.Format(s.Value)).Centred().Layout(gtx)
	}
	return th.Labelled(s.Label,
		Row(0, button("Decrease", icons.ContentRemove, -1), value, button("Increase", icons.ContentAdd, +1)))
}

// Labelled is a full-width row of a form: a label at the left and a control at
// the right, or under the label if both don't fit.
func (th *Theme) Labelled(label string, control layout.Widget) layout.Widget {
	return Apart(SpaceXS, th.Body(label).Layout, control)
}
