package home

import (
	"image"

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
}

const (
	leastTextWidth  unit.Sp = 190
	usualTextHeight unit.Sp = 84
	leastPicture    unit.Dp = 72
)

// arrangement shares the cards out over rows, each of which they fill.
type arrangement struct {
	rows int
	// beside puts a card's picture at its side, not above its text.
	beside bool
}

// arrange returns the arrangement in which the smallest picture is largest.
func arrange(gtx kit.Context, cards int, room image.Point, gap int) arrangement {
	best, largest := arrangement{rows: cards}, -kit.Unbounded
	for rows := 1; rows <= cards; rows++ {
		columns := (cards + rows - 1) / rows
		width, height := (room.X+gap)/columns-gap, (room.Y+gap)/rows-gap
		spare := width - gtx.Sp(leastTextWidth)
		if side := min(width, height-gtx.Sp(usualTextHeight)); spare >= 0 && side > largest {
			best, largest = arrangement{rows: rows}, side
		}
		if side := min(spare, height, width/3); spare >= gtx.Dp(leastPicture) && side > largest {
			best, largest = arrangement{rows, true}, side
		}
	}
	return best
}

// layout fills an area with the cards, or more if they need it, and returns where they end.
func (c *cards) layout(gtx kit.Context, area image.Rectangle, gap int) int {
	plan := arrange(gtx, len(c.games), area.Size(), gap)
	rest, top := c.games, area.Min.Y
	for rows := plan.rows; rows > 0; rows-- {
		count := len(rest) / rows
		if count == 1 && len(rest) > rows { // a card on its own looks best last
			count++
		}
		share := max(0, (area.Max.Y-top+gap)/rows-gap)
		row := image.Rectangle{Min: image.Pt(area.Min.X, top), Max: image.Pt(area.Max.X, top+share)}
		top += c.layoutRow(gtx, rest[:count], row, gap, plan.beside) + gap
		rest = rest[count:]
	}
	return top - gap
}

// layoutRow returns the height that the cards took.
func (c *cards) layoutRow(gtx kit.Context, games []Game, row image.Rectangle, gap int, beside bool) int {
	left := func(i int) int { return row.Min.X + i*(row.Dx()+gap)/len(games) }
	width, pictureWidth := left(1)-left(0)-gap, 0
	if beside {
		pictureWidth = max(gtx.Dp(leastPicture), min(row.Dy()*5/4, width-gtx.Sp(leastTextWidth), width*2/5))
	}
	texts, textHeight := make([]kit.Recording, len(games)), 0
	for i, g := range games {
		texts[i] = kit.RecordAtWidth(gtx, width-pictureWidth, c.text(g, beside))
		textHeight = max(textHeight, texts[i].Size.Y)
	}
	height := max(row.Dy(), textHeight+gtx.Dp(leastPicture))
	if beside {
		height = max(row.Dy(), textHeight, gtx.Dp(leastPicture))
	} else {
		textHeight = max(textHeight, gtx.Sp(usualTextHeight)) // so that all rows' pictures match
	}
	for i, g := range games {
		bounds := image.Rect(left(i), row.Min.Y, left(i+1)-gap, row.Min.Y+height)
		picture, textAt := image.Rect(0, 0, bounds.Dx(), height-textHeight), image.Pt(0, height-textHeight)
		if beside {
			picture, textAt = image.Rect(0, 0, pictureWidth, height), image.Pt(pictureWidth, (height-texts[i].Size.Y)/2)
		}
		kit.Place(
			gtx,
			bounds,
			func(gtx kit.Context) kit.Dimensions { return c.layoutCard(gtx, g, picture, texts[i], textAt) },
		)
	}
	return height
}

func (c *cards) layoutCard(
	gtx kit.Context,
	g Game,
	picture image.Rectangle,
	text kit.Recording,
	textAt image.Point,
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
		// The two halves are painted side by side: with no graphics card, each layer slows the start.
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

func (c *cards) text(g Game, tight bool) layout.Widget {
	th, summary := c.th, g.Screen.Summary()
	line, badge := g.Blurb, layout.Widget(nil)
	if summary.UnderWay {
		badge = th.Badge(th.Accent, nil, "Continue")
	}
	if summary.Status != "" {
		line = summary.Status
	}
	padding, gap := unit.Dp(10), kit.SpaceXS
	if tight {
		padding, gap = 6, 1
	}
	best := kit.Row(kit.SpaceXS, th.Icon(icons.ToggleStar, 14, th.Warning.Ink), th.Caption(summary.Best).Layout)
	return kit.Pad(kit.SpaceM, padding, kit.Wide(kit.Column(gap,
		kit.Flow(6, layout.Start, th.Heading(g.Name).Layout, badge),
		th.Body(line).In(th.Muted).Lines(3).Layout,
		kit.If(summary.Best != "", best),
	)))
}
