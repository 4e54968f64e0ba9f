package home

import (
	"cmp"
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// cards shows each game's board and state.
type cards struct {
	th     *kit.Theme
	games  []Game
	events *activity.Queue[activity.Event]
	clicks kit.Clicks
	// plan is the arrangement on the screen, which the arrow keys need to know.
	plan arrangement
}

// textSize is the room that a card's text needs.
type textSize struct{ leastWidth, usualHeight unit.Sp }

var (
	fullText    = textSize{190, 84}
	compactText = textSize{120, 62}
)

// The smallest pictures that are worth showing on a full card and on a compact one.
const (
	leastPicture        unit.Dp = 72
	leastCompactPicture unit.Dp = 44
)

// arrangement is how the cards share the room.
type arrangement struct {
	columns int
	text    textSize
	// beside puts a card's picture at its side, not above its text.
	beside bool
	// scrolls is set if the room is too small for all the cards.
	scrolls bool
}

// arrange returns the arrangement with the largest pictures. It makes the cards compact if that is the only way to
// show them all without scrolling, as on a phone.
func arrange(gtx kit.Context, cards int, room image.Point, gap int) arrangement {
	if plan, picture := arrangeWith(gtx, fullText, cards, room, gap); picture >= gtx.Dp(leastPicture)*5/4 {
		return plan
	}
	plan, picture := arrangeWith(gtx, compactText, cards, room, gap)
	plan.scrolls = picture < gtx.Dp(leastCompactPicture)
	return plan
}

// arrangeWith returns the arrangement with the largest pictures for one size of text, and the side of those pictures.
func arrangeWith(gtx kit.Context, text textSize, cards int, room image.Point, gap int) (best arrangement, picture int) {
	best, picture = arrangement{columns: 1, text: text}, -kit.Unbounded
	for rows := 1; rows <= cards; rows++ {
		columns := (cards + rows - 1) / rows
		width, height := (room.X+gap)/columns-gap, (room.Y+gap)/rows-gap
		spareWidth, spareHeight := width-gtx.Sp(text.leastWidth), height-gtx.Sp(text.usualHeight)
		if side := min(width, spareHeight); spareWidth >= 0 && side > picture {
			best, picture = arrangement{columns: columns, text: text}, side
		}
		side := min(spareWidth, height, width/3)
		if spareHeight < 0 { // The text would make the card taller than its share.
			side = spareHeight + gtx.Dp(leastCompactPicture)
		}
		if spareWidth >= gtx.Dp(leastCompactPicture) && side > picture {
			best, picture = arrangement{columns: columns, text: text, beside: true}, side
		}
	}
	return best, picture
}

// inOrder returns the cards as they are shown. If they have to scroll, those without a daily puzzle come first, since
// the panel of daily puzzles already names the others.
func (c *cards) inOrder() []Game {
	if !c.plan.scrolls {
		return c.games
	}
	var first, rest []Game
	for _, g := range c.games {
		if _, hasDaily := g.Screen.(activity.DailyMaker); hasDaily {
			rest = append(rest, g)
		} else {
			first = append(first, g)
		}
	}
	return append(first, rest...)
}

// layout fills an area with the cards, or more if they need it, and returns where they end.
func (c *cards) layout(gtx kit.Context, area image.Rectangle, gap int) int {
	c.plan = arrange(gtx, len(c.games), area.Size(), gap)
	rows, top := (len(c.games)+c.plan.columns-1)/c.plan.columns, area.Min.Y
	for games := range slices.Chunk(c.inOrder(), c.plan.columns) {
		share := max(0, (area.Max.Y-top+gap)/rows-gap)
		top += c.layoutRow(gtx, games, image.Rect(area.Min.X, top, area.Max.X, top+share), gap) + gap
		rows--
	}
	return top - gap
}

// layoutRow returns the height that the cards took.
func (c *cards) layoutRow(gtx kit.Context, games []Game, row image.Rectangle, gap int) int {
	left := func(i int) int { return row.Min.X + i*(row.Dx()+gap)/len(games) }
	width, pictureWidth, least := left(1)-left(0)-gap, 0, gtx.Dp(leastCompactPicture)
	if c.plan.beside {
		pictureWidth = max(least, min(row.Dy()*5/4, width-gtx.Sp(c.plan.text.leastWidth), width*2/5))
	}
	texts, textHeight := make([]kit.Recording, len(games)), 0
	if c.plan.text == fullText {
		textHeight = gtx.Sp(fullText.usualHeight) // This keeps the pictures of all rows the same size.
	}
	for i, g := range games {
		texts[i] = kit.RecordAtWidth(gtx, width-pictureWidth, c.text(g))
		textHeight = max(textHeight, texts[i].Size.Y)
	}
	height := max(row.Dy(), textHeight+least)
	if c.plan.beside {
		height = max(row.Dy(), textHeight, gtx.Dp(c.th.ControlSize()))
	}
	for i, g := range games {
		bounds := image.Rect(left(i), row.Min.Y, left(i+1)-gap, row.Min.Y+height)
		picture, textAt := image.Rect(0, 0, bounds.Dx(), height-textHeight), image.Pt(0, height-textHeight)
		if c.plan.beside {
			picture, textAt = image.Rect(0, 0, pictureWidth, height), image.Pt(pictureWidth, (height-texts[i].Size.Y)/2)
		}
		card := func(gtx kit.Context) kit.Dimensions { return c.layoutCard(gtx, g, picture, texts[i], textAt) }
		kit.Place(gtx, bounds, card)
	}
	return height
}

func (c *cards) layoutCard(
	gtx kit.Context, g Game, picture image.Rectangle, text kit.Recording, textAt image.Point,
) kit.Dimensions {
	size, radius := gtx.Constraints.Max, gtx.Dp(kit.RadiusPanel)
	line, state := kit.Hairline(gtx), c.clicks.For(g.ID)
	kit.FillBorder(gtx, image.Rectangle{Max: size}.Inset(-line), radius+line, line, c.th.Border)
	control := kit.Control{
		Label:   g.Name,
		Radius:  kit.RadiusPanel,
		OnClick: c.events.Pusher(activity.ShowGame{ID: g.ID}),
	}
	return control.Layout(gtx, c.th, state, func(gtx kit.Context) kit.Dimensions {
		// The two halves are painted side by side, because every extra layer is slow where there is no graphics card.
		backing := clip.RRect{Rect: picture, NW: radius, NE: radius}
		label := clip.RRect{Rect: image.Rectangle{Min: textAt, Max: size}, SW: radius, SE: radius}
		if textAt.X > 0 {
			backing.NE, backing.SW = 0, radius
			label.Rect.Min.Y, label.SW, label.NE = 0, 0, radius
		}
		hovered, pressed := gtx.Enabled() && state.Hovered(), gtx.Enabled() && state.Pressed()
		kit.FillCorners(gtx, backing, c.th.Shade(kit.Mix(c.th.Surface, g.Tint, 0.2), hovered, pressed))
		kit.FillCorners(gtx, label, c.th.Shade(c.th.Surface, hovered, pressed))
		area := clip.Rect(picture).Push(gtx.Ops)
		kit.Place(gtx.Disabled(), picture.Inset(min(picture.Dx(), picture.Dy())/12), g.Screen.Preview)
		area.Pop()
		text.Draw(gtx, textAt)
		return kit.Dimensions{Size: size}
	})
}

// text is a card's name, with its state or else its blurb, and its best result. A compact card has no blurb,
// and at most two lines under its name, so that games under way can't push the last cards out of view.
func (c *cards) text(g Game) layout.Widget {
	th, summary := c.th, g.Screen.Summary()
	star, bestText := th.Icon(icons.ToggleStar, 14, th.Warning.Ink), th.Caption(summary.Best)
	if c.plan.text == compactText {
		bestText = bestText.Lines(1)
	}
	best := kit.If(summary.Best != "", kit.Row(kit.SpaceXS, star, bestText.Layout))
	if c.plan.text == fullText {
		badge := kit.If(summary.UnderWay, th.Badge(th.Accent, nil, "Continue"))
		name := kit.Flow(6, layout.Start, th.Heading(g.Name).Layout, badge)
		line := th.Body(cmp.Or(summary.Status, g.Blurb)).In(th.Muted).Lines(3)
		return kit.Pad(kit.SpaceM, kit.SpaceS, kit.Wide(kit.Column(2, name, line.Layout, best)))
	}
	mark := kit.If(summary.UnderWay, th.Caption("Continue").In(th.Accent.Ink).Layout)
	status := kit.If(summary.Status != "", th.Caption(summary.Status).Lines(1).Layout)
	if mark != nil && best != nil {
		mark, status = kit.Row(kit.SpaceXS, mark, status), nil
	}
	return kit.Pad(kit.SpaceS, 6, kit.Wide(kit.Column(0, th.Strong(g.Name).Layout, mark, status, best)))
}
