package tetrix

import (
	"image"
	"strings"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

const (
	marathonPreviews = 5
	// narrow is the width under which a column is set more tightly.
	narrow unit.Dp = 76
	// tallColumn is the height from which a column counts as tall.
	tallColumn unit.Sp = 400
)

// columns draws what stands beside the well.
type columns struct {
	th      *kit.Theme
	session *tetrix.Session
	live    bool
	sprites *sprites
	pad     *pad
	buttons *buttons

	// A tight column is narrow, a low one has each figure beside its name, and a
	// tall one has room for more than it must show.
	tight, low, tall bool
	// cell is the side of a block in a tray.
	cell         int
	gap, padding unit.Dp
}

func (c columns) sized(gtx kit.Context, st stage) columns {
	c.low, c.gap, c.padding = st.low, kit.SpaceM, kit.SpaceS
	width, height := st.left.Dx(), st.left.Dy()
	c.tall = height >= gtx.Sp(tallColumn)
	// Large type is set on more lines, where the column's shape allows.
	c.tight = width < gtx.Dp(narrow) || height > 4*width && width < gtx.Sp(unit.Sp(narrow))
	c.cell = max(1, min(width/5, height/24))
	switch {
	case c.low:
		c.gap, c.padding, c.cell = 3, kit.SpaceXS, max(1, min(width/5, height/15))
	case c.tight:
		c.gap, c.padding = kit.SpaceS, 3
	case height < gtx.Dp(roomy)*4/5:
		c.gap = kit.SpaceS
	}
	return c
}

func (c columns) layout(gtx kit.Context, st stage) {
	c = c.sized(gtx, st)
	game, progress := c.session.Game, c.session.Game.Progress()
	score, rows := c.figure("Score", game.Score), c.figure("Rows", game.Rows)
	level := kit.Column(2, c.figure("Level", progress.Level),
		kit.Pad(kit.SpaceXS, 0, c.th.ProgressBar(1-float32(progress.Left)/float32(progress.Length))))
	record, _ := c.session.Scores.Best(game.Rules.Mode)
	best := c.figure("Best", max(record.Score, game.Score))

	pause := kit.If(c.tall && !c.tight && !c.th.Touch && c.live, c.pauseButton)
	var left, right layout.Widget
	if game.Rules.Mode == tetrix.Marathon {
		left = kit.Column(c.gap, c.holdTray, c.panel(score, level, rows, best))
		right = kit.Column(c.gap, c.nextTray(marathonPreviews), pause)
	} else {
		blocks := c.figure("Blocks dropped", game.Blocks())
		if c.low || !c.fits(gtx, st.left.Dx(), "dropped") {
			blocks = c.figure("Blocks", game.Blocks())
		}
		left = c.panel(score, level, c.figure("Shapes left", progress.Left), blocks, kit.If(c.tall, rows), best)
		counts := c.panel(c.count(tetrix.O), c.count(tetrix.I), c.count(tetrix.L, tetrix.J), c.count(tetrix.T))
		right = kit.Column(c.gap, c.nextTray(1), counts, pause)
	}
	fitted(gtx, st.left.Size(), left).Draw(gtx, st.left.Min)
	fitted(gtx, st.right.Size(), right).Draw(gtx, st.right.Min)
}

// fits reports whether a word of a figure's name needs no shrinking in a panel so wide.
func (c columns) fits(gtx kit.Context, width int, word string) bool {
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, kit.Unbounded)}
	return kit.Record(gtx, c.th.Caption(word).Layout).Size.X <= width-2*gtx.Dp(c.padding)
}

func (c columns) pauseButton(gtx kit.Context) kit.Dimensions {
	return kit.Button{Label: "Pause", Icon: icons.AVPause, OnClick: c.buttons.asking(wantPause)}.Widget(c.th, &c.buttons.Clicks)(gtx)
}

func (c columns) panel(rows ...layout.Widget) layout.Widget {
	box, between := c.th.Panel(), c.gap
	box.Radius = kit.RadiusControl
	if c.low {
		between = 0
	}
	return box.Around(kit.Pad(c.padding, c.gap, kit.Column(between, rows...)))
}

// figure looks like the theme's Stat, but its name and its number each shrink to fit.
func (c columns) figure(name string, value int) layout.Widget {
	if c.low {
		number := oneLineAt(layout.E, c.th.Heading(prose.Number(value)).Layout)
		return kit.Pad(kit.SpaceXS, 0, kit.Spread(kit.SpaceXS, c.th.Caption(name).Lines(1).Layout, number, nil))
	}
	lines, number := []string{name}, c.th.Title
	if c.tight {
		lines, number = strings.Fields(name), c.th.Heading
	}
	var rows []layout.Widget
	for _, line := range lines {
		rows = append(rows, oneLine(c.th.Caption(line).Layout))
	}
	return kit.Column(0, append(rows, oneLine(number(prose.Number(value)).Layout))...)
}

// count shows how many shapes of one type have landed.
func (c columns) count(kinds ...tetrix.Kind) layout.Widget {
	total := 0
	for _, kind := range kinds {
		total += c.session.Game.Landed[kind]
	}
	picture := func(gtx kit.Context) kit.Dimensions {
		side := max(1, c.cell*3/5)
		area := image.Rect(0, 0, 4*side, 2*side)
		c.sprites.drawShape(gtx, greyed(tetrix.Block{Kind: kinds[0]}), side, area)
		return kit.Dimensions{Size: area.Max}
	}
	figure := c.figure(shapeName(tetrix.Waves, kinds[0]), total)
	if c.tight {
		return kit.Column(2, kit.If(c.tall, oneLine(picture)), figure)
	}
	return kit.Spread(kit.SpaceXS, picture, figure, nil)
}

// tray is a dark box with a title, and a slot for each shape.
func (c columns) tray(title string, shapes ...tetrix.Block) layout.Widget {
	slots := func(gtx kit.Context) kit.Dimensions {
		slot := image.Rect(0, 0, gtx.Constraints.Max.X, max(c.cell*11/4, gtx.Dp(36)))
		for i, shape := range shapes {
			if area := slot.Add(image.Pt(0, i*slot.Dy())); !shape.Empty() {
				c.sprites.drawShape(gtx, shape, c.cell, area)
				describe(gtx, area, title+": "+shapeName(c.session.Game.Rules.Mode, shape.Kind))
			}
		}
		return kit.Dimensions{Size: image.Pt(slot.Dx(), len(shapes)*slot.Dy())}
	}
	box := kit.Box{Fill: wellColour, Border: rimColour, Radius: kit.RadiusControl}
	caption := c.th.Caption(title).In(wellMuted).Layout
	if c.low {
		return box.Around(kit.Pad(kit.SpaceS, 6, kit.Spread(0, caption, slots, nil)))
	}
	return box.Around(kit.Pad(2, c.padding+2, kit.Column(0, oneLine(caption), slots)))
}

func (c columns) nextTray(previews int) layout.Widget {
	shapes := make([]tetrix.Block, previews)
	for i := range shapes {
		shapes[i] = c.session.Game.Next(i)
	}
	return c.tray("Next", shapes...)
}

// holdTray is also the button for Hold.
func (c columns) holdTray(gtx kit.Context) kit.Dimensions {
	title, shape := "Hold", c.session.Game.Held
	if c.session.Game.HoldUsed {
		title, shape = "Held", greyed(shape)
	}
	tray := kit.Record(gtx, c.tray(title, shape))
	c.pad.area(gtx, tetrix.Hold, image.Rectangle{Max: tray.Size}, c.live, func() { tray.Layout(gtx) })
	return tray.Dimensions
}
