package tetrix

import (
	"image"
	"strings"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

const (
	marathonPreviews = 5
	// narrow is the width under which a column is set more tightly.
	narrow unit.Dp = 76
)

// column draws what stands beside the well.
type column struct {
	*screen
	th    *kit.Theme
	tight bool
	// cell is the side of a block in a tray.
	cell         int
	gap, padding unit.Dp
}

func (s *screen) layoutColumns(gtx kit.Context, st stage) {
	c := column{screen: s, th: s.env.Theme, gap: kit.SpaceM, padding: kit.SpaceS}
	// A tall column has room to set large type on more lines.
	width, tall := st.left.Dx(), st.left.Dy() > 4*st.left.Dx()
	c.tight = width < gtx.Dp(narrow) || tall && width < gtx.Sp(unit.Sp(narrow))
	if st.left.Dy() < gtx.Dp(roomy)*4/5 {
		c.gap = kit.SpaceS
	}
	if c.tight {
		c.gap, c.padding = kit.SpaceS, 3
	}
	c.cell = max(1, min(st.left.Dx()/5, st.left.Dy()/24))

	game, progress := s.game, s.game.Progress()
	score := c.figure("Score", game.Score)
	level := kit.Column(2, c.figure("Level", progress.Level),
		kit.Pad(kit.SpaceXS, 0, c.th.ProgressBar(1-float32(progress.Left)/float32(progress.Length))))
	best := c.figure("Best", max(s.scores.Best(game.Rules.Mode), game.Score))

	var left, right layout.Widget
	if game.Rules.Mode == tetrix.Marathon {
		left = kit.Column(c.gap, c.holdTray, c.panel(score, level, c.figure("Rows", game.Rows), best))
		right = c.nextTray(marathonPreviews)
	} else {
		left = c.panel(score, level, c.figure("Shapes left", progress.Left), c.figure("Blocks dropped", game.Blocks()), best)
		right = kit.Column(c.gap, c.nextTray(1),
			c.panel(c.count(tetrix.O), c.count(tetrix.I), c.count(tetrix.L, tetrix.J), c.count(tetrix.T)))
	}
	fitted(gtx, st.left.Size(), left).Draw(gtx, st.left.Min)
	fitted(gtx, st.right.Size(), right).Draw(gtx, st.right.Min)
}

func (c column) panel(rows ...layout.Widget) layout.Widget {
	box := c.th.Panel()
	box.Radius = kit.RadiusControl
	return box.Around(kit.Pad(c.padding, c.gap, kit.Column(c.gap, rows...)))
}

// figure looks like the theme's Stat, but its name and its number each shrink to fit.
func (c column) figure(name string, value int) layout.Widget {
	lines, number := []string{name}, c.th.Title
	if c.tight {
		lines, number = strings.Fields(name), c.th.Heading
	}
	var rows []layout.Widget
	for _, line := range lines {
		rows = append(rows, oneLine(c.th.Caption(line).Layout))
	}
	return kit.Column(0, append(rows, oneLine(number(kit.Number(value)).Layout))...)
}

// count shows how many shapes of one type have landed.
func (c column) count(kinds ...tetrix.Kind) layout.Widget {
	total := 0
	for _, kind := range kinds {
		total += c.game.Landed[kind]
	}
	picture := func(gtx kit.Context) kit.Dimensions {
		side := max(1, c.cell*3/5)
		area := image.Rect(0, 0, 4*side, 2*side)
		c.sprites.drawShape(gtx, greyed(tetrix.Block{Kind: kinds[0]}), side, area)
		return kit.Dimensions{Size: area.Max}
	}
	figure := c.figure(shapeName(tetrix.Waves, kinds[0]), total)
	if c.tight {
		return kit.Column(2, oneLine(picture), figure)
	}
	return kit.Spread(kit.SpaceXS, picture, figure, nil)
}

// tray is a dark box with a title, and a slot for each shape.
func (c column) tray(title string, shapes ...tetrix.Block) layout.Widget {
	slots := func(gtx kit.Context) kit.Dimensions {
		slot := image.Rect(0, 0, gtx.Constraints.Max.X, max(c.cell*11/4, gtx.Dp(32)))
		for i, shape := range shapes {
			if area := slot.Add(image.Pt(0, i*slot.Dy())); !shape.Empty() {
				c.sprites.drawShape(gtx, shape, c.cell, area)
				describe(gtx, area, title+": "+shapeName(c.game.Rules.Mode, shape.Kind))
			}
		}
		return kit.Dimensions{Size: image.Pt(slot.Dx(), len(shapes)*slot.Dy())}
	}
	box := kit.Box{Fill: wellColour, Border: rimColour, Radius: kit.RadiusControl}
	return box.Around(kit.Pad(2, c.padding+2, kit.Column(0, oneLine(c.th.Caption(title).In(wellMuted).Layout), slots)))
}

func (c column) nextTray(previews int) layout.Widget {
	shapes := make([]tetrix.Block, previews)
	for i := range shapes {
		shapes[i] = c.game.Next(i)
	}
	return c.tray("Next", shapes...)
}

// holdTray is also the button for Hold.
func (c column) holdTray(gtx kit.Context) kit.Dimensions {
	title, shape := "Hold", c.game.Held
	if c.game.HoldUsed {
		title, shape = "Held", greyed(shape)
	}
	tray := kit.Record(gtx, c.tray(title, shape))
	c.padArea(gtx, tetrix.Hold, image.Rectangle{Max: tray.Size}, func() { tray.Layout(gtx) })
	return tray.Dimensions
}
