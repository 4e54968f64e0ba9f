package tetrix

import (
	"image"

	"gioui.org/unit"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// stage is where the parts of a game go: the well in the middle, a column either
// side of it, and any buttons below or, in a wide window, beyond the columns.
type stage struct {
	well wellView
	// left is empty if there is only one column.
	left, right image.Rectangle
	buttons     [tetrix.Hold]image.Rectangle
	// low is set if the columns are wide but too short to have names above figures.
	low bool
}

const (
	columnLeast, columnUsual, columnLow unit.Sp = 54, 124, 140
	// columnHeight is what a column needs, with names above figures.
	columnHeight unit.Sp = 260
	// soleColumnHeight is the least height of a window in which one column holds all the figures of Waves.
	soleColumnHeight unit.Sp = 440
	// A button is at least buttonLeast on a side, and grows with the window.
	buttonLeast, buttonMost unit.Dp = 52, 84
	buttonGap                       = kit.SpaceXS
	// roomy is the side of a window from which margins are wider.
	roomy unit.Dp = 500
	// tiny is the height under which an upright window has room for only one row of buttons.
	tiny unit.Dp = 340
)

func arrange(gtx kit.Context, rules tetrix.Rules, withButtons bool) stage {
	room := image.Rectangle{Max: gtx.Constraints.Max}
	margin, gap := gtx.Dp(6), gtx.Dp(kit.SpaceXS)
	if min(room.Dx(), room.Dy()) >= gtx.Dp(roomy) {
		margin, gap = gtx.Dp(kit.SpaceL), gtx.Dp(kit.SpaceM)
	}
	room = room.Inset(margin)

	area, upright := room, room.Dx() < room.Dy()*5/4
	if !upright && room.Dy() < gtx.Sp(columnHeight) {
		return arrangeLow(gtx, room, rules, withButtons)
	}
	// Each thumb has a square of buttons, two by two.
	cluster := 2 * min(max(min(room.Dx(), room.Dy())/9, gtx.Dp(buttonLeast)), gtx.Dp(buttonMost))
	// On an upright phone the well of Waves comes first: it has one column, and one row of buttons if two would limit
	// it.
	oneColumn := rules.Mode == tetrix.Waves && upright && room.Dx() < gtx.Dp(roomy) &&
		room.Dy() >= gtx.Sp(soleColumnHeight)
	inLine := upright && room.Dy() < gtx.Dp(tiny) ||
		oneColumn && room.Dy()-cluster < 2*(room.Dx()-gtx.Dp(buttonLeast+buttonGap+kit.SpaceS))
	if inLine {
		cluster /= 2
	}
	switch {
	case withButtons && upright:
		area.Max.Y -= cluster + margin
	case withButtons:
		area = narrowed(area, cluster+gtx.Dp(buttonGap)+margin)
	}

	// A column is never too narrow for its Hold button.
	column := min(max(gtx.Sp(columnLeast), gtx.Dp(buttonLeast)), area.Dx()/4)
	st := stage{well: fitWell(narrowed(area, column+gap), rules)}
	wellWidth := st.well.frame.Dx()
	wanted := min(max(gtx.Sp(columnUsual), wellWidth*2/5), wellWidth*3/5)
	column = max(column, min(wanted, (area.Dx()-wellWidth)/2-gap))
	st.left, st.right = ends(narrowed(st.well.frame, -gap-column), column)
	if oneColumn {
		st = withOneColumn(gtx, area, rules, gap)
	} else if largeType := gtx.Sp(columnLeast) > area.Dx()/4; largeType {
		for _, side := range []*image.Rectangle{&st.left, &st.right} {
			side.Min.Y, side.Max.Y = area.Min.Y, area.Max.Y
		}
	}

	strip, most := room, gtx.Dp(2*buttonMost)
	switch {
	case withButtons && inLine:
		strip.Min.Y = area.Max.Y + margin
		st.placeInLine(gtx, strip, (strip.Dx()-gap)/2)
	case withButtons && upright:
		strip.Min.Y = area.Max.Y + margin
		st.placeClusters(gtx, strip, (strip.Dx()-gtx.Dp(kit.SpaceM))/2)
	case withButtons:
		strip.Min.Y = max(room.Min.Y, room.Max.Y-most)
		st.placeClusters(gtx, strip, min(st.left.Min.X-margin-room.Min.X, most))
	}
	return st
}

// withOneColumn makes the well as large as leaves room for one column on its right.
func withOneColumn(gtx kit.Context, area image.Rectangle, rules tetrix.Rules, gap int) stage {
	beside := area
	beside.Max.X -= gap + gtx.Sp(columnLeast)
	well := fitWell(beside, rules)
	column := min(area.Dx()-well.frame.Dx()-gap, gtx.Sp(columnUsual))
	both := kit.Centre(well.frame.Size().Add(image.Pt(gap+column, 0)), area)
	st := stage{well: well}
	st.well.frame, _ = ends(both, well.frame.Dx())
	_, st.right = ends(both, column)
	return st
}

// arrangeLow suits large type on a phone held sideways. The columns take all the
// width beside the well, and the buttons go under them.
func arrangeLow(gtx kit.Context, room image.Rectangle, rules tetrix.Rules, withButtons bool) stage {
	st, gap := stage{well: fitWell(room, rules), low: true}, gtx.Dp(buttonGap)
	beside := (room.Dx()-st.well.frame.Dx())/2 - gap
	column := min(beside, gtx.Sp(columnLow))
	columns := narrowed(st.well.frame, -gap-column)
	columns.Min.Y, columns.Max.Y = room.Min.Y, room.Max.Y
	if withButtons {
		strip := room
		strip.Min.Y = room.Max.Y - gtx.Dp(buttonLeast)
		st.placeInLine(gtx, strip, beside)
		columns.Max.Y = strip.Min.Y - gap
	}
	st.left, st.right = ends(columns, column)
	return st
}

// narrowed takes so many pixels off the left and the right of r.
func narrowed(r image.Rectangle, by int) image.Rectangle {
	r.Min.X, r.Max.X = r.Min.X+by, r.Max.X-by
	return r
}

// placeInLine puts a row of three buttons at each end of a strip. A slip on Hard drop can't be undone, so its
// neighbours are the two buttons that are used least.
func (st *stage) placeInLine(gtx kit.Context, strip image.Rectangle, width int) {
	left, right := ends(strip, width)
	st.placeRow(gtx, left, tetrix.Left, tetrix.Right, tetrix.SoftDrop)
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

// ends returns the left and right parts of r, each of the given width.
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
