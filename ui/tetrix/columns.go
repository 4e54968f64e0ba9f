package tetrix

import (
	"image"
	"strings"
	"unicode"

	"gioui.org/layout"
	"gioui.org/unit"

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
	// namedCountWidth has room for a shape's name beside its picture.
	namedCountWidth unit.Sp = 90
)

// columns draws what stands beside the well.
type columns struct {
	th      *kit.Theme
	session *tetrix.Session
	sprites *sprites
	pad     *pad
	// live is set while the Hold tray takes presses.
	live bool

	// A tight column is narrow, a low one has each figure beside its name, and a
	// tall one has room for more than it must show.
	tight, low, tall bool
	// cell is the side of a block in a tray, and slot the height that a shape is given there.
	cell, slot   int
	gap, padding unit.Dp
}

func (c columns) sized(gtx kit.Context, st stage) columns {
	c.low, c.gap, c.padding = st.low, kit.SpaceM, kit.SpaceS
	width, height := st.right.Dx(), st.right.Dy()
	c.tall = height >= gtx.Sp(tallColumn)
	// Large type is set on more lines, where the column's shape allows.
	c.tight = st.left.Empty() || width < gtx.Dp(narrow) || height > 4*width && width < gtx.Sp(unit.Sp(narrow))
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
	left, right := c.panel(c.figures(gtx, st)...), c.nextTray(modernPreviews)
	switch {
	case c.session.Game.Rules.Mode.Modern():
		left = kit.Column(c.gap, c.holdTray, left)
	case st.left.Empty():
		fitted(gtx, st.right.Size(), kit.Column(c.gap, c.nextTray(1), left, c.counts(false))).Draw(gtx, st.right.Min)
		return
	default:
		right = kit.Column(c.gap, c.nextTray(1), c.counts(c.tight || st.right.Dx() >= gtx.Sp(namedCountWidth)))
	}
	fitted(gtx, st.left.Size(), left).Draw(gtx, st.left.Min)
	fitted(gtx, st.right.Size(), right).Draw(gtx, st.right.Min)
}

// figures returns what the game's mode shows in its panel.
func (c columns) figures(gtx kit.Context, st stage) []layout.Widget {
	game, progress := c.session.Game, c.session.Game.Progress()
	bar := kit.Pad(kit.SpaceXS, 0, c.th.ProgressBar(1-float32(progress.Left)/float32(progress.Length)))
	withBar := func(figure layout.Widget) layout.Widget { return kit.Column(2, figure, bar) }
	record, hasRecord := c.session.Scores.Best(game.Rules.Mode)
	score, rows := c.number("Score", game.Score), c.number("Rows", game.Rows)
	level, best := withBar(c.number("Level", progress.Level)), c.number("Best", max(record.Score, game.Score))

	switch game.Rules.Mode {
	case tetrix.Sprint:
		best = kit.If(hasRecord, c.text("Best", stopwatch(record.SprintTime())))
		rows = kit.If(!game.Finished(), withBar(c.number("Rows left", progress.Left)))
		splits := c.splits(game.Over && st.left.Dy() >= gtx.Sp(columnHeight))
		return append([]layout.Widget{c.figure("Time", c.clock), rows, best}, splits...)
	case tetrix.Ultra:
		return []layout.Widget{score, withBar(c.text("Time left", timeLeft(&game.State))), rows, best}
	case tetrix.Marathon:
		return []layout.Widget{score, level, rows, best}
	}
	blocks := c.number("Blocks dropped", game.Blocks())
	if c.low || !c.fits(gtx, st.right.Dx(), "dropped") {
		blocks = c.number("Blocks", game.Blocks())
	}
	figures := []layout.Widget{score, level, c.number("Shapes left", progress.Left), blocks}
	if st.left.Empty() {
		return figures
	}
	return append(figures, kit.If(c.tall, rows), best)
}

// clock is given the width of zeros, the widest digits, so that it does not shake as it runs.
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

// splits returns a Sprint's latest split, or all of them. Each is a lead or lag on the best Sprint,
// or a plain time if there is none.
func (c columns) splits(all bool) (figures []layout.Widget) {
	game, rival := c.session.Game, c.session.Rival()
	for i, split := range game.Tally.Splits[:game.Tally.Splits.Reached()] {
		value := c.large(lead(split, rival[i])).In(c.th.Danger.Ink)
		switch {
		case rival[i] == 0 && game.Finished() && game.Rules.SplitAt(i) == game.Rules.Length():
			continue // The clock shows the finishing time.
		case rival[i] == 0:
			value = c.large(stopwatch(split))
		case split < rival[i]:
			value.Color = c.th.Success.Ink
		}
		if !all {
			figures = nil
		}
		figures = append(figures, c.figure(markName(game.Rules, i), value.Layout))
	}
	return figures
}

// fits reports whether a word of a figure's name needs no shrinking in a panel so wide.
func (c columns) fits(gtx kit.Context, width int, word string) bool {
	gtx.Constraints = layout.Constraints{Max: image.Pt(kit.Unbounded, kit.Unbounded)}
	return kit.Record(gtx, c.th.Caption(word).Layout).Size.X <= width-2*gtx.Dp(c.padding)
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
	return c.text(name, prose.Number(value))
}

func (c columns) text(name, value string) layout.Widget { return c.figure(name, c.large(value).Layout) }

func (c columns) large(value string) kit.Text {
	if c.low || c.tight {
		return c.th.Heading(value)
	}
	return c.th.Title(value)
}

// figure looks like the theme's Stat, but its name and its value each shrink to fit.
func (c columns) figure(name string, value layout.Widget) layout.Widget {
	if c.low {
		line := kit.Spread(kit.SpaceXS, c.th.Caption(name).Lines(1).Layout, oneLineAt(layout.E, value), nil)
		return kit.Pad(kit.SpaceXS, 0, line)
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

// counts shows how many shapes of each type of Waves have landed. Unless they are named, their pictures tell which.
func (c columns) counts(named bool) layout.Widget {
	landed := c.session.Game.Landed
	return c.panel(
		c.count(tetrix.O, landed[tetrix.O], named), c.count(tetrix.I, landed[tetrix.I], named),
		c.count(tetrix.L, landed[tetrix.L]+landed[tetrix.J], named), c.count(tetrix.T, landed[tetrix.T], named))
}

func (c columns) count(kind tetrix.Kind, total int, named bool) layout.Widget {
	name := shapeName(tetrix.Waves, kind)
	picture := func(gtx kit.Context) kit.Dimensions {
		side := max(1, c.cell*3/5)
		area := image.Rect(0, 0, 4*side, 2*side)
		c.sprites.drawShape(gtx, greyed(tetrix.Block{Kind: kind}), side, area)
		describe(gtx, area, name)
		return kit.Dimensions{Size: area.Max}
	}
	figure := c.number(name, total)
	switch {
	case !named:
		figure = oneLine(c.th.Strong(prose.Number(total)).Layout)
	case c.tight:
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
	c.pad.area(gtx, tetrix.Hold, image.Rectangle{Max: tray.Size}, c.live, func() { tray.Layout(gtx) })
	return tray.Dimensions
}
