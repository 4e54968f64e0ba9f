package tetrix

import (
	"cmp"
	"image"
	"slices"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// pad is the on-screen buttons, by action. Unlike the kit's, they act when
// pressed, repeat while held, and can be used with several fingers at once.
type pad [tetrix.Hold + 1]padButton

type padButton struct {
	down, hovered bool
	pointer       pointer.ID
}

// padIcons has none for Hold, whose button is its tray.
var padIcons = [tetrix.Hold]kit.Icon{
	tetrix.Left: icons.NavigationArrowBack, tetrix.Right: icons.NavigationArrowForward,
	tetrix.SoftDrop: icons.NavigationArrowDownward, tetrix.HardDrop: icons.EditorVerticalAlignBottom,
	tetrix.RotateRight: icons.ImageRotateRight, tetrix.RotateLeft: icons.ImageRotateLeft,
}

type padEvent struct {
	pointer.Event
	action tetrix.Action
}

// events returns the frame's events in the order in which they happened. Gio gives them a
// button at a time, so a slow frame would drop a piece before its last rotation.
func (p *pad) events(gtx kit.Context) []padEvent {
	const kinds = pointer.Press | pointer.Release | pointer.Enter | pointer.Leave
	var events []padEvent
	for i := range p {
		var latest time.Duration // A Cancel has no time of its own, and must stay after its Press.
		for e := range kit.Events(gtx, pointer.Filter{Target: &p[i], Kinds: kinds}) {
			if e, ok := e.(pointer.Event); ok {
				latest = max(latest, e.Time)
				e.Time = latest
				events = append(events, padEvent{e, tetrix.Action(i)})
			}
		}
	}
	slices.SortStableFunc(events, func(a, b padEvent) int { return cmp.Compare(a.Time, b.Time) })
	return events
}

// update passes the presses and releases of the buttons to the game.
func (p *pad) update(gtx kit.Context, driver *tetrix.Driver) {
	for _, e := range p.events(gtx) {
		switch button := &p[e.action]; {
		case e.Kind == pointer.Enter || e.Kind == pointer.Leave:
			button.hovered = e.Kind == pointer.Enter
		case kit.IsPrimaryPress(e.Event):
			button.down, button.pointer = true, e.PointerID
			driver.Press(e.action)
		case button.down && (e.Kind == pointer.Cancel || e.Kind == pointer.Release && e.PointerID == button.pointer):
			button.down = false
			driver.Release(e.action)
		}
	}
}

// area makes r the button for an action, with whatever draw paints as its face.
func (p *pad) area(gtx kit.Context, action tetrix.Action, r image.Rectangle, live bool, draw func()) {
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	semantic.Button.Add(gtx.Ops)
	semantic.LabelOp(controlNames[action]).Add(gtx.Ops)
	semantic.EnabledOp(live).Add(gtx.Ops)
	if live {
		event.Op(gtx.Ops, &p[action])
		pointer.CursorPointer.Add(gtx.Ops)
	}
	draw()
}

func (p *pad) layout(gtx kit.Context, th *kit.Theme, places [tetrix.Hold]image.Rectangle, live bool) {
	const iconSize unit.Dp = 28
	for i, r := range places {
		action, button := tetrix.Action(i), p[i]
		box, ink := th.Panel(), th.Text
		switch {
		case !live:
			box.Fill, ink = th.Window, th.Disabled
		case button.down:
			box.Fill, ink = th.Accent.Ink, th.OnInk
		case action == tetrix.HardDrop:
			box.Fill, ink = th.Accent.Soft, th.Accent.Ink
		}
		box.Fill = th.Shade(box.Fill, button.hovered, false)
		p.area(gtx, action, r, live, func() {
			box.Draw(gtx, r)
			kit.Record(gtx, th.Icon(padIcons[action], iconSize, ink)).DrawCentred(gtx, r)
		})
	}
}
