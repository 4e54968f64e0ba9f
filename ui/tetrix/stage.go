package tetrix

import (
	"image"

	"gioui.org/io/event"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// stage is where the parts of a game go: the well in the middle, a column either
// side of it, and any buttons below or, in a wide window, beyond the columns.
type stage struct {
	well        wellView
	left, right image.Rectangle
	buttons     [tetrix.Hold]image.Rectangle
}

const (
	columnLeast, columnUsual unit.Sp = 54, 124
	// A button is at least buttonLeast on a side, and grows into spare room.
	buttonLeast, buttonMost unit.Dp = 52, 84
	buttonGap                       = kit.SpaceXS
	// roomy is the side of a window from which margins are wider.
	roomy unit.Dp = 500
)

func arrange(gtx kit.Context, rules tetrix.Rules, withButtons bool) stage {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	margin, gap := gtx.Dp(6), gtx.Dp(kit.SpaceXS)
	if min(room.Dx(), room.Dy()) >= gtx.Dp(roomy) {
		margin, gap = gtx.Dp(kit.SpaceL), gtx.Dp(kit.SpaceM)
	}
	room = room.Inset(margin)

	area, upright := room, room.Dx() < room.Dy()*5/4
	button := min(max(min(room.Dx(), room.Dy())/9, gtx.Dp(buttonLeast)), gtx.Dp(buttonMost))
	switch {
	case withButtons && upright:
		area.Max.Y -= button + margin
	case withButtons:
		area = narrowed(area, 2*button+gtx.Dp(buttonGap)+margin)
	}

	// A column is never too narrow for its Hold button.
	column := min(max(gtx.Sp(columnLeast), gtx.Dp(buttonLeast)), area.Dx()/4)
	st := stage{well: fitWell(narrowed(area, column+gap), rules)}
	wellWidth := st.well.frame.Dx()
	wanted := min(max(gtx.Sp(columnUsual), wellWidth*2/5), wellWidth*3/5)
	column = max(column, min(wanted, (area.Dx()-wellWidth)/2-gap))
	// Large type needs all the height there is: the buttons keep their least, and the columns outgrow the well.
	largeType, floor := gtx.Sp(columnLeast) > area.Dx()/4, room.Max.Y
	switch {
	case withButtons && upright:
		tallest := 2 * buttonMost
		if largeType {
			tallest = 2 * buttonLeast
		}
		st.placeButtonsBelow(gtx, room, margin, gtx.Dp(tallest))
		floor = st.buttons[tetrix.Left].Min.Y - margin
	case withButtons:
		beyond, most := (room.Dx()-wellWidth)/2-gap-column-margin, gtx.Dp(2*buttonMost)
		strip := image.Rect(room.Min.X, max(room.Min.Y, room.Max.Y-most), room.Max.X, room.Max.Y)
		st.placeClusters(gtx, strip, min(beyond, most))
	}

	st.left, st.right = ends(narrowed(st.well.frame, -gap-column), column)
	if largeType {
		for _, side := range []*image.Rectangle{&st.left, &st.right} {
			side.Min.Y, side.Max.Y = room.Min.Y, floor
		}
	}
	return st
}

// narrowed takes so much off both sides of r.
func narrowed(r image.Rectangle, by int) image.Rectangle {
	r.Min.X, r.Max.X = r.Min.X+by, r.Max.X-by
	return r
}

// placeButtonsBelow uses two rows of buttons if the well leaves room for them.
func (st *stage) placeButtonsBelow(gtx kit.Context, room image.Rectangle, margin, tallest int) {
	height := min(room.Dy()-st.well.frame.Dy()-margin, tallest)
	strip := image.Rect(room.Min.X, room.Max.Y-height, room.Max.X, room.Max.Y)
	st.well.centreIn(image.Rect(room.Min.X, room.Min.Y, room.Max.X, strip.Min.Y-margin))
	half := (strip.Dx() - gtx.Dp(kit.SpaceM)) / 2
	if height >= gtx.Dp(2*buttonLeast) {
		st.placeClusters(gtx, strip, half)
		return
	}
	left, right := ends(strip, half)
	st.placeRow(gtx, left, tetrix.Left, tetrix.SoftDrop, tetrix.Right)
	st.placeRow(gtx, right, tetrix.HardDrop, tetrix.RotateLeft, tetrix.RotateRight)
}

// placeClusters puts three buttons under each thumb, at the ends of a strip.
func (st *stage) placeClusters(gtx kit.Context, strip image.Rectangle, width int) {
	upper, lower := strip, strip
	upper.Max.Y = strip.Min.Y + (strip.Dy()-gtx.Dp(buttonGap))/2
	lower.Min.Y = strip.Max.Y - upper.Dy()
	left, right := ends(upper, width)
	st.placeRow(gtx, left, tetrix.Left, tetrix.Right)
	st.placeRow(gtx, right, tetrix.RotateLeft, tetrix.RotateRight)
	st.buttons[tetrix.SoftDrop], st.buttons[tetrix.HardDrop] = ends(lower, width)
}

func ends(r image.Rectangle, width int) (left, right image.Rectangle) {
	left, right = r, r
	left.Max.X, right.Min.X = r.Min.X+width, r.Max.X-width
	return left, right
}

func (st *stage) placeRow(gtx kit.Context, r image.Rectangle, actions ...tetrix.Action) {
	gap := gtx.Dp(buttonGap)
	edge := func(i int) int { return r.Min.X + i*(r.Dx()+gap)/len(actions) }
	for i, action := range actions {
		st.buttons[action] = image.Rect(edge(i), r.Min.Y, edge(i+1)-gap, r.Max.Y)
	}
}

func (s *screen) layoutGame(gtx kit.Context) {
	// The whole game must stay in view, however small the window or great the zoom.
	const leastSide unit.Dp = 280
	side := max(1, min(gtx.Constraints.Max.X, gtx.Constraints.Max.Y))
	gtx = scaled(gtx, min(1, float32(side)/float32(gtx.Dp(leastSide))))

	st := arrange(gtx, s.game.Rules, s.options.Buttons)
	if s.phase == playing {
		s.env.InsetToast(0, gtx.Constraints.Max.Y*3/5) // off the floor and the buttons
		s.gesture.cell = st.well.cell
		area := clip.Rect{Max: gtx.Constraints.Max}.Push(gtx.Ops)
		event.Op(gtx.Ops, &s.gesture)
		area.Pop()
	}
	s.drawWell(gtx, st.well, &s.game.State, &s.effects)
	if s.options.Buttons {
		s.layoutPad(gtx, st.buttons)
	}

	gtx = inProportion(gtx, st.well.frame.Dy())
	s.layoutColumns(gtx, st)
	if s.phase == playing {
		s.drawCallout(gtx, st.well)
	} else {
		s.layoutVeil(gtx, st.well)
	}
}

// inProportion enlarges text and controls to suit a board that is taller than usual.
func inProportion(gtx kit.Context, height int) kit.Context {
	const usual unit.Dp = 700
	return scaled(gtx, max(1, float32(height)/float32(gtx.Dp(usual))))
}

func scaled(gtx kit.Context, scale float32) kit.Context {
	gtx.Metric.PxPerDp *= scale
	gtx.Metric.PxPerSp *= scale
	return gtx
}

// shrunk lays a widget out with its text made as much smaller as it takes to fit
// the room, since nothing beside or on the well can scroll.
func shrunk(gtx kit.Context, room image.Point, w layout.Widget) kit.Recording {
	const attempts = 6
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, kit.Unbounded)}
	for attempt := 1; ; attempt++ {
		r := kit.Record(gtx, w)
		share := min(float32(room.X)/float32(r.Size.X), float32(room.Y)/float32(r.Size.Y))
		if share >= 1 || attempt == attempts {
			return r
		}
		gtx.Metric.PxPerSp *= max(0.2, min(share, 0.94))
	}
}

// oneLine centres a widget in the width it is given, shrunk if need be.
func oneLine(w layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		width := gtx.Constraints.Max.X
		r := shrunk(gtx, image.Pt(width, kit.Unbounded), w)
		r.Draw(gtx, image.Pt((width-r.Size.X)/2, 0))
		return kit.Dimensions{Size: image.Pt(width, r.Size.Y)}
	}
}

// fitted lays a widget out as wide as room, and shrunk to be no taller.
func fitted(gtx kit.Context, room image.Point, w layout.Widget) kit.Recording {
	room.X = max(room.X, 1)
	return shrunk(gtx, room, func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Min.X, gtx.Constraints.Max.X = room.X, room.X
		return w(gtx)
	})
}
