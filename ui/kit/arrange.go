package kit

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
)

// Unbounded is more pixels than anything needs.
const Unbounded = 1 << 20

// Recording is a widget that has been laid out, and can be drawn anywhere.
type Recording struct {
	Dimensions
	call op.CallOp
}

// Record lays a widget out without drawing it.
func Record(gtx Context, w layout.Widget) Recording {
	macro := op.Record(gtx.Ops)
	dims := w(gtx)
	return Recording{Dimensions: dims, call: macro.Stop()}
}

// RecordAtWidth records a widget that is exactly so wide, and as tall as it likes.
func RecordAtWidth(gtx Context, width int, w layout.Widget) Recording {
	width = max(0, width)
	gtx.Constraints = layout.Constraints{Min: image.Pt(width, 0), Max: image.Pt(width, Unbounded)}
	return Record(gtx, w)
}

// Draw draws the recording with its top left corner at a point.
func (r Recording) Draw(gtx Context, at image.Point) {
	defer op.Offset(at).Push(gtx.Ops).Pop()
	r.call.Add(gtx.Ops)
}

// Layout draws the recording as a widget.
func (r Recording) Layout(gtx Context) Dimensions {
	r.call.Add(gtx.Ops)
	return r.Dimensions
}

// DrawCentred draws the recording in the middle of an area.
func (r Recording) DrawCentred(gtx Context, area image.Rectangle) {
	r.Draw(gtx, Centre(r.Size, area).Min)
}

// Centre returns a rectangle of the given size in the middle of an area.
func Centre(size image.Point, area image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(area.Min.Add(area.Size().Sub(size).Div(2)))
}

// Loose returns the context with no minimum size.
func Loose(gtx Context) Context {
	gtx.Constraints.Min = image.Point{}
	return gtx
}

// Place lays a widget out to fill r.
func Place(gtx Context, r image.Rectangle, w layout.Widget) {
	defer op.Offset(r.Min).Push(gtx.Ops).Pop()
	gtx.Constraints = layout.Exact(image.Pt(max(0, r.Dx()), max(0, r.Dy())))
	w(gtx)
}

// Pad surrounds a widget with space: x at its sides, y above and below.
func Pad(x, y unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		return layout.Inset{Left: x, Right: x, Top: y, Bottom: y}.Layout(gtx, w)
	}
}

// Wide makes a widget as wide as it may be.
func Wide(w layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		gtx.Constraints.Min.X = gtx.Constraints.Max.X
		return w(gtx)
	}
}

// Centred puts a widget in the middle of its minimum constraints.
func Centred(w layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions { return layout.Center.Layout(gtx, w) }
}

// Narrow gives a widget all the width up to a limit, centred in what is left.
func Narrow(limit unit.Dp, w layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		room := gtx.Constraints.Max.X
		width := min(room, gtx.Dp(limit))
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = width, width
		defer op.Offset(image.Pt((room-width)/2, 0)).Push(gtx.Ops).Pop()
		return Dimensions{Size: image.Pt(room, w(gtx).Size.Y)}
	}
}

// If returns the widget when shown is true and nil otherwise, for Row, Column
// and Flow, which skip a nil widget and its gap.
func If(shown bool, w layout.Widget) layout.Widget {
	if shown {
		return w
	}
	return nil
}

// Column stacks widgets from the top. Each is at least as wide as the column must be.
func Column(gap unit.Dp, widgets ...layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		return layout.Flex{Axis: layout.Vertical, Gap: gtx.Dp(gap)}.Layout(gtx, rigid(widgets)...)
	}
}

// Row lines widgets up from the left, centred vertically.
func Row(gap unit.Dp, widgets ...layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		return layout.Flex{Alignment: layout.Middle, Gap: gtx.Dp(gap)}.Layout(Loose(gtx), rigid(widgets)...)
	}
}

// Spread is a full-width row in which middle takes what start and end leave.
// Either of those may be nil.
func Spread(gap unit.Dp, start, middle, end layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		children := append(rigid([]layout.Widget{start}), layout.Flexed(1, func(gtx Context) Dimensions {
			return Dimensions{Size: gtx.Constraints.Constrain(middle(gtx).Size)}
		}))
		children = append(children, rigid([]layout.Widget{end})...)
		return layout.Flex{Alignment: layout.Middle, Gap: gtx.Dp(gap)}.Layout(Loose(gtx), children...)
	}
}

// Apart puts two widgets at the ends of a full-width row or, if both don't fit, one under the other with a gap.
func Apart(gap unit.Dp, start, end layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		first, second := Record(Loose(gtx), start), Record(Loose(gtx), end)
		if first.Size.X+gtx.Dp(SpaceM)+second.Size.X > gtx.Constraints.Max.X {
			return Wide(Column(gap, first.Layout, second.Layout))(gtx)
		}
		return Spread(0, nil, first.Layout, second.Layout)(gtx)
	}
}

func rigid(widgets []layout.Widget) []layout.FlexChild {
	children := make([]layout.FlexChild, 0, len(widgets))
	for _, w := range widgets {
		if w != nil {
			children = append(children, layout.Rigid(w))
		}
	}
	return children
}

// Flow lines widgets up like words, starting a new line when one is full. Lines
// are aligned within the minimum width: layout.Start, Middle or End.
func Flow(gap unit.Dp, align layout.Alignment, widgets ...layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		space := gtx.Dp(gap)
		var (
			line        []Recording
			used, total image.Point
		)
		finishLine := func() {
			x := max(0, gtx.Constraints.Min.X-used.X)
			switch align {
			case layout.Middle:
				x /= 2
			case layout.Start, layout.Baseline:
				x = 0
			case layout.End:
			}
			for _, item := range line {
				item.Draw(gtx, image.Pt(x, total.Y+(used.Y-item.Size.Y)/2))
				x += item.Size.X + space
			}
			total = image.Pt(max(total.X, used.X), total.Y+used.Y+space)
			line, used = line[:0], image.Point{}
		}
		for _, w := range widgets {
			if w == nil {
				continue
			}
			item := Record(Loose(gtx), w)
			if len(line) > 0 && used.X+space+item.Size.X > gtx.Constraints.Max.X {
				finishLine()
			}
			if len(line) > 0 {
				used.X += space
			}
			line, used = append(line, item), image.Pt(used.X+item.Size.X, max(used.Y, item.Size.Y))
		}
		finishLine()
		return Dimensions{Size: gtx.Constraints.Constrain(total.Sub(image.Pt(0, space)))}
	}
}

// Tiles sets widgets out in as many equal columns of at least minWidth as fit.
// Those in one row are drawn from its top.
func Tiles(gap, minWidth unit.Dp, widgets ...layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		space, room := gtx.Dp(gap), gtx.Constraints.Max.X
		columns := TileColumns(gtx, gap, minWidth)
		width := (room+space)/columns - space
		gtx.Constraints.Min, gtx.Constraints.Max.X = image.Pt(width, 0), width
		top, bottom := 0, 0
		for i, w := range widgets {
			if i > 0 && i%columns == 0 {
				top = bottom + space
			}
			offset := op.Offset(image.Pt(i%columns*(width+space), top)).Push(gtx.Ops)
			bottom = max(bottom, top+w(gtx).Size.Y)
			offset.Pop()
		}
		return Dimensions{Size: image.Pt(room, bottom)}
	}
}

// TileColumns returns the number of columns that Tiles makes.
func TileColumns(gtx Context, gap, minWidth unit.Dp) int {
	return max(1, (gtx.Constraints.Max.X+gtx.Dp(gap))/(gtx.Dp(minWidth)+gtx.Dp(gap)))
}
