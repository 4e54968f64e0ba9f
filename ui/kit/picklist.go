package kit

import (
	"image"
	"maps"
	"slices"

	"gioui.org/gesture"
	"gioui.org/io/key"
	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
)

// PickList is a List of which one row can be chosen, by pointer or, as a single
// stop for the Tab key, with the arrow keys. The zero value is ready to use.
type PickList struct {
	List
	clicks map[int]*gesture.Click
}

// Picks describes the rows of a PickList for one frame.
type Picks struct {
	Count int
	// Chosen is the chosen row, or -1.
	Chosen int
	// Row returns a row's label for screen readers, and its content.
	Row      func(i int) (label string, content layout.Widget)
	OnChoose func(i int)
	// OnActivate, if set, takes Enter and a double click on the chosen row.
	OnActivate func(i int)
	// Columns, if more than one, sets so many rows side by side on each line.
	Columns int
	// Head and Foot, if set, come before and after the rows, and scroll with them.
	Head, Foot layout.Widget
}

// line returns the line of the list that a row is on. The first is the head's.
func (p Picks) line(row int) int { return 1 + row/p.Columns }

// Layout draws the rows.
func (l *PickList) Layout(gtx Context, th *Theme, picks Picks) Dimensions {
	picks.Columns = max(picks.Columns, 1)
	l.handleKeys(gtx, &picks)
	previous := l.clicks
	l.clicks = make(map[int]*gesture.Click, len(previous))
	content := Record(gtx, func(gtx Context) Dimensions {
		foot := picks.line(picks.Count + picks.Columns - 1)
		return l.List.Layout(gtx, th, foot+1, func(gtx Context, line int) Dimensions {
			switch {
			case line > 0 && line < foot:
				return l.layoutLine(gtx, th, picks, (line-1)*picks.Columns, previous)
			case line == 0 && picks.Head != nil:
				return picks.Head(gtx)
			case line == foot && picks.Foot != nil:
				return picks.Foot(gtx)
			default:
				// Gio would scroll past a line of no height, and so hide a head that is added later.
				return Dimensions{Size: image.Pt(0, 1)}
			}
		})
	})
	bounds := image.Rectangle{Max: content.Size}
	defer clip.Rect(bounds).Push(gtx.Ops).Pop()
	focused := Focusable(gtx, l)
	content.Layout(gtx)
	if focused {
		th.FocusRing(gtx, bounds, gtx.Dp(RadiusControl))
	}
	return content.Dimensions
}

func (l *PickList) layoutLine(
	gtx Context, th *Theme, picks Picks, first int, previous map[int]*gesture.Click,
) Dimensions {
	size := image.Pt(gtx.Constraints.Max.X, 0)
	width := size.X / picks.Columns
	gtx.Constraints.Min.X, gtx.Constraints.Max.X = width, width
	for i := first; i < min(first+picks.Columns, picks.Count); i++ {
		l.clicks[i] = previous[i]
		if l.clicks[i] == nil {
			l.clicks[i] = new(gesture.Click)
		}
		offset := op.Offset(image.Pt((i-first)*width, 0)).Push(gtx.Ops)
		size.Y = max(size.Y, l.layoutRow(gtx, th, picks, i).Size.Y)
		offset.Pop()
	}
	return Dimensions{Size: size}
}

func (l *PickList) handleClicks(gtx Context, picks Picks, row int, click *gesture.Click) {
	for e := range Clicked(gtx, click) {
		if e.NumClicks > 1 && picks.OnActivate != nil {
			AfterLayout(gtx, func() { picks.OnActivate(row) })
		} else {
			AfterLayout(gtx, func() { picks.OnChoose(row) })
		}
	}
}

func (l *PickList) handleKeys(gtx Context, picks *Picks) {
	page := max(1, l.list.Position.Count-1) * picks.Columns
	steps := map[key.Name]int{
		key.NameUpArrow:   -picks.Columns,
		key.NameDownArrow: picks.Columns,
		key.NamePageUp:    -page,
		key.NamePageDown:  page,
		key.NameHome:      -picks.Count,
		key.NameEnd:       picks.Count,
	}
	if picks.Columns > 1 {
		steps[key.NameLeftArrow], steps[key.NameRightArrow] = -1, 1
	}
	for name := range KeyPresses(gtx, l, slices.Collect(maps.Keys(steps))...) {
		if picks.Count > 0 {
			row := min(max(picks.Chosen+steps[name], 0), picks.Count-1)
			if picks.Chosen < 0 && name == key.NameDownArrow {
				row = 0
			}
			picks.Chosen = row
			l.Reveal(picks.line(row))
			AfterLayout(gtx, func() { picks.OnChoose(row) })
		}
	}
	if picks.OnActivate != nil && picks.Chosen >= 0 {
		for range KeyPresses(gtx, l, key.NameReturn, key.NameEnter) {
			AfterLayout(gtx, func() { picks.OnActivate(picks.Chosen) })
		}
	}
}

func (l *PickList) layoutRow(gtx Context, th *Theme, picks Picks, i int) Dimensions {
	label, widget := picks.Row(i)
	content := Record(gtx, Pad(SpaceM, 6, Wide(widget)))
	bounds := image.Rect(0, 0, content.Size.X, max(content.Size.Y, gtx.Dp(th.ControlSize())))
	defer clip.Rect(bounds).Push(gtx.Ops).Pop()

	click := l.clicks[i]
	l.handleClicks(gtx, picks, i, click)
	click.Add(gtx.Ops)
	Control{Label: label, Class: semantic.RadioButton, Selected: i == picks.Chosen}.describe(gtx)
	radius := gtx.Dp(RadiusControl)
	if i == picks.Chosen {
		FillRounded(gtx, bounds, radius, th.Accent.Soft)
		Outline(gtx, bounds, radius, Hairline(gtx), th.Accent.Ink)
	} else if gtx.Enabled() {
		FillRounded(gtx, bounds, radius, th.Shade(Transparent, click.Hovered(), click.Pressed()))
	}
	content.DrawCentred(gtx, bounds)
	return Dimensions{Size: bounds.Max}
}
