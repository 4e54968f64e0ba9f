package tetrix

import (
	"image"
	"image/color"
	"strings"
	"time"
	"unicode"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

const (
	modernPreviews = 5
	// narrow is the width under which a column is set more tightly.
	narrow unit.Dp = 76
	// tallColumn is the height from which a column counts as tall.
	tallColumn unit.Sp = 400
)

// columns draws what stands beside the well.
type columns struct {
	th      *kit.Theme
	session *tetrix.Session
	halted  bool
	sprites *sprites
	pad     *pad
	buttons *buttons

	// A tight column is narrow, a low one has each figure beside its name, and a
	// tall one has room for more than it must show.
	tight, low, tall bool
	// cell is the side of a block in a tray, and slot the height that a shape is given there.
	cell, slot   int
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
		c.gap, c.padding = kit.SpaceS, kit.SpaceXS
	case height < gtx.Dp(roomy)*4/5:
		c.gap = kit.SpaceS
	}
	c.slot = max(c.cell*11/4, min(gtx.Dp(36), height/(modernPreviews+2)))
	return c
}

func (c columns) layout(gtx kit.Context, st stage) {
	c = c.sized(gtx, st)
	pause := kit.If(c.tall && !c.tight && !c.th.Touch && !c.halted, c.pauseButton)
	left, right := c.panel(c.figures(gtx, st.left.Dx())...), kit.Column(c.gap, c.nextTray(modernPreviews), pause)
	if c.session.Game.Rules.Mode.Modern() {
		left = kit.Column(c.gap, c.holdTray, left)
	} else {
		counts := c.panel(c.count(tetrix.O), c.count(tetrix.I), c.count(tetrix.L, tetrix.J), c.count(tetrix.T))
		right = kit.Column(c.gap, c.nextTray(1), counts, pause)
	}
	fitted(gtx, st.left.Size(), left).Draw(gtx, st.left.Min)
	fitted(gtx, st.right.Size(), right).Draw(gtx, st.right.Min)
}

// figures returns what the game's mode shows in a panel so wide.
func (c columns) figures(gtx kit.Context, width int) []layout.Widget {
	game, progress := c.session.Game, c.session.Game.Progress()
	withBar := func(figure layout.Widget) layout.Widget {
		return kit.Column(
			2,
			figure,
			kit.Pad(kit.SpaceXS, 0, c.th.ProgressBar(1-float32(progress.Left)/float32(progress.Length))),
		)
	}
	record, hasRecord := c.session.Scores.Best(game.Rules.Mode)
	score, rows, level := c.number(
		"Score",
		game.Score,
	), c.number(
		"Rows",
		game.Rows,
	), withBar(
		c.number("Level", progress.Level),
	)
	best := c.number("Best", max(record.Score, game.Score))

	switch game.Rules.Mode {
	case tetrix.Sprint:
		best = kit.If(hasRecord, c.figure("Best", c.large(stopwatch(record.SprintTime())).Layout))
		return []layout.Widget{
			c.figure("Time", c.clock),
			withBar(c.number("Rows left", progress.Left)),
			best,
			c.lastSplit(),
		}
	case tetrix.Ultra:
		return []layout.Widget{score, withBar(c.figure("Time left", c.large(timeLeft(&game.State)).Layout)), rows, best}
	case tetrix.Marathon:
		return []layout.Widget{score, level, rows, best}
	}
	blocks := c.number("Blocks dropped", game.Blocks())
	if c.low || !c.fits(gtx, width, "dropped") {
		blocks = c.number("Blocks", game.Blocks())
	}
	return []layout.Widget{score, level, c.number("Shapes left", progress.Left), blocks, kit.If(c.tall, rows), best}
}

// clock has the width of noughts, the widest digits, or it would shake as it runs.
func (c columns) clock(gtx kit.Context) kit.Dimensions {
	shown := stopwatch(c.session.Game.Tally.Time)
	widest := strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return '0'
		}
		return r
	}, shown)
	gtx.Constraints.Min.X = kit.Record(gtx, c.large(widest).Layout).Size.X
	return c.large(shown).Layout(gtx)
}

// lastSplit is a Sprint's lead or lag, or nil until it has one.
func (c columns) lastSplit() layout.Widget {
	splits, rival := c.session.Game.Tally.Splits, c.session.Rival()
	last := splits.Reached() - 1
	if last < 0 || rival[last] == 0 {
		return nil
	}
	return c.figure(
		markName(last),
		c.large(lead(splits[last], rival[last])).In(leadColour(c.th, splits[last], rival[last])).Layout,
	)
}

func leadColour(th *kit.Theme, split, rival time.Duration) color.NRGBA {
	if split < rival {
		return th.Success.Ink
	}
	return th.Danger.Ink
}

// fits reports whether a word of a figure's name needs no shrinking in a panel so wide.
func (c columns) fits(gtx kit.Context, width int, word string) bool {
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, kit.Unbounded)}
	return kit.Record(gtx, c.th.Caption(word).Layout).Size.X <= width-2*gtx.Dp(c.padding)
}

func (c columns) pauseButton(gtx kit.Context) kit.Dimensions {
	return kit.Button{
		Label:   "Pause",
		Icon:    icons.AVPause,
		OnClick: c.buttons.asking(wantPause),
	}.Widget(
		c.th,
		&c.buttons.Clicks,
	)(
		gtx,
	)
}

func (c columns) panel(rows ...layout.Widget) layout.Widget {
	box, between := c.th.Panel(), c.gap
	box.Radius = kit.RadiusControl
	if c.low {
		between = 0
	}
	return box.Around(kit.Pad(c.padding, c.gap, kit.Column(between, rows...)))
}

func (c columns) number(name string, value int) layout.Widget {
	return c.figure(name, c.large(prose.Number(value)).Layout)
}

func (c columns) large(value string) kit.Text {
	if c.low || c.tight {
		return c.th.Heading(value)
	}
	return c.th.Title(value)
}

// figure looks like the theme's Stat, but its name and its value each shrink to fit.
func (c columns) figure(name string, value layout.Widget) layout.Widget {
	if c.low {
		return kit.Pad(
			kit.SpaceXS,
			0,
			kit.Spread(kit.SpaceXS, c.th.Caption(name).Lines(1).Layout, oneLineAt(layout.E, value), nil),
		)
	}
	lines := []string{name}
	if c.tight {
		lines = strings.Fields(name)
	}
	var rows []layout.Widget
	for _, line := range lines {
		rows = append(rows, oneLine(c.th.Caption(line).Layout))
	}
	return kit.Column(0, append(rows, oneLine(value))...)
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
	figure := c.number(shapeName(tetrix.Waves, kinds[0]), total)
	if c.tight {
		return kit.Column(2, kit.If(c.tall, oneLine(picture)), figure)
	}
	return kit.Spread(kit.SpaceXS, picture, figure, nil)
}

// tray is a dark box with a title, and a slot for each shape.
func (c columns) tray(title string, shapes ...tetrix.Block) layout.Widget {
	slots := func(gtx kit.Context) kit.Dimensions {
		slot := image.Rect(0, 0, gtx.Constraints.Max.X, c.slot)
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
	c.pad.area(gtx, tetrix.Hold, image.Rectangle{Max: tray.Size}, !c.halted, func() { tray.Layout(gtx) })
	return tray.Dimensions
}
