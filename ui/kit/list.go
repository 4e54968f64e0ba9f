package kit

import (
	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/widget"
	"gioui.org/widget/material"
)

// List scrolls rows vertically, and lays out only those in view. Its scroll bar
// lies over the right edge, so rows should have a margin there. The zero value
// is ready to use.
type List struct {
	list   widget.List
	height int
}

// Layout draws the rows, each as wide as the list. The list is no taller than
// they are, unless it must be.
func (l *List) Layout(gtx Context, th *Theme, rows int, row layout.ListElement) Dimensions {
	l.list.Axis = layout.Vertical
	// Each row takes the wheel before the list does, to apply WheelScale.
	wheel := pointer.Filter{
		Target:  l,
		Kinds:   pointer.Scroll,
		ScrollY: pointer.ScrollRange{Min: -Unbounded, Max: Unbounded},
	}
	for e := range Events(gtx, wheel) {
		if scroll, ok := e.(pointer.Event); ok {
			if scroll.Source == pointer.Mouse {
				scroll.Scroll.Y *= th.WheelScale
			}
			l.scrollBy(int(scroll.Scroll.Y))
		}
	}
	style := material.List(&material.Theme{Palette: material.Palette{Fg: th.Muted}, FingerSize: 32}, &l.list)
	style.AnchorStrategy = material.Overlay
	style.Track.MajorPadding = SpaceS // clear of a panel's round corners
	gtx.Constraints.Min.X = gtx.Constraints.Max.X
	dims := style.Layout(gtx, rows, func(gtx Context, i int) Dimensions {
		content := Record(gtx, Wide(func(gtx Context) Dimensions { return row(gtx, i) }))
		defer clip.Rect{Max: content.Size}.Push(gtx.Ops).Pop()
		event.Op(gtx.Ops, l)
		return content.Layout(gtx)
	})
	l.height = dims.Size.Y
	return dims
}

// Around returns a widget that scrolls content when it is too tall.
func (l *List) Around(th *Theme, content layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		return l.Layout(gtx, th, 1, func(gtx Context, _ int) Dimensions { return content(gtx) })
	}
}

// ScrollOnKeys scrolls for the arrow and page keys that nothing else has taken.
// Call it after laying out the list.
func (l *List) ScrollOnKeys(gtx Context) {
	line, page := gtx.Dp(40), l.height*9/10
	distances := map[key.Name]int{
		key.NameUpArrow:   -line,
		key.NameDownArrow: line,
		key.NamePageUp:    -page,
		key.NamePageDown:  page,
	}
	for name := range KeyPresses(gtx, nil, key.NameUpArrow, key.NameDownArrow, key.NamePageUp, key.NamePageDown) {
		l.scrollBy(distances[name])
	}
}

func (l *List) scrollBy(pixels int) { l.list.Position.Offset += pixels }

// Reveal scrolls as little as it takes to show a row.
func (l *List) Reveal(row int) {
	at := &l.list.Position
	switch last := at.First + at.Count - 1; {
	case row <= at.First || at.Count == 0 || row > last+1:
		l.list.ScrollTo(row)
	case row == last:
		at.Offset -= min(0, at.OffsetLast)
	case row == last+1:
		// The row is taken to be as tall as those in view.
		at.Offset += (l.height+at.Offset-at.OffsetLast)/at.Count - at.OffsetLast
	}
}
