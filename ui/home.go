package ui

import (
	"image"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/kit"
)

// home is the state of the screen with a card for each game.
type home struct {
	list   kit.List
	clicks kit.Clicks
}

const (
	cardMinWidth = unit.Sp(236)
	cardMaxWidth = unit.Sp(400)
	maxColumns   = 3
	// A card in a single column has its picture at the side, if that leaves room for the text.
	sidePicture  = unit.Dp(100)
	sideMinWidth = unit.Sp(170)
)

func (s *Shell) layoutHome(gtx kit.Context) kit.Dimensions {
	th, room := s.env.Theme, gtx.Constraints.Max
	for name := range kit.KeyPresses(gtx, nil, key.NameLeftArrow, key.NameUpArrow, key.NameRightArrow, key.NameDownArrow) {
		s.focusNextCard(gtx, name == key.NameRightArrow || name == key.NameDownArrow)
	}
	masthead := kit.Centred(kit.Row(kit.SpaceM, s.bar.icon.widget(44), th.Display(appName).Layout))
	roomForMasthead := !th.Touch && room.X > gtx.Sp(2*cardMinWidth)
	return s.home.list.Around(th, func(gtx kit.Context) kit.Dimensions {
		gap := s.cardGap()
		page := kit.Record(gtx, kit.Pad(gap, gap, kit.Column(gap, kit.If(roomForMasthead, masthead),
			func(gtx kit.Context) kit.Dimensions { return s.layoutCards(gtx, room.Y) })))
		height := max(room.Y, page.Size.Y)
		page.Draw(gtx, image.Pt(0, (height-page.Size.Y)*2/5))
		return kit.Dimensions{Size: image.Pt(room.X, height)}
	})(gtx)
}

// cardGap is less on a phone, so that all the cards show at once.
func (s *Shell) cardGap() unit.Dp {
	if s.env.Theme.Touch {
		return kit.SpaceM
	}
	return kit.SpaceL
}

func (s *Shell) focusNextCard(gtx kit.Context, forward bool) {
	next, step := 0, len(s.games)-1
	if forward {
		step = 1
	}
	for i, g := range s.games {
		if gtx.Focused(s.home.clicks.For(g.ID)) {
			next = (i + step) % len(s.games)
		}
	}
	gtx.Execute(key.FocusCmd{Tag: s.home.clicks.For(s.games[next].ID)})
}

// layoutCards sets the cards out in centred rows, with pictures as tall as the window allows.
func (s *Shell) layoutCards(gtx kit.Context, windowHeight int) kit.Dimensions {
	room, gap := gtx.Constraints.Max.X, gtx.Dp(s.cardGap())
	columns := max(1, min((room+gap)/(gtx.Sp(cardMinWidth)+gap), maxColumns))
	width := min((room+gap)/columns-gap, gtx.Sp(cardMaxWidth))
	beside := columns == 1 && width >= gtx.Dp(sidePicture)+gtx.Sp(sideMinWidth)

	textRoom := kit.Loose(gtx)
	textRoom.Constraints.Max.X = width
	if beside {
		textRoom.Constraints.Max.X -= gtx.Dp(sidePicture)
	}
	texts, textHeight := make([]kit.Recording, len(s.games)), 0
	for i, g := range s.games {
		texts[i] = kit.Record(textRoom, s.cardText(g))
		textHeight = max(textHeight, texts[i].Size.Y)
	}

	cards := make([]layout.Widget, len(s.games))
	for i, g := range s.games {
		rows := (len(s.games) + columns - 1) / columns
		pictureHeight := min(max((windowHeight-gtx.Dp(84))/rows-gap-textHeight, gtx.Dp(120)), width*3/4)
		card := card{size: image.Pt(width, pictureHeight+textHeight), text: texts[i]}
		card.picture, card.textAt = image.Rect(0, 0, width, pictureHeight), image.Pt(0, pictureHeight)
		if beside {
			card.size.Y = max(texts[i].Size.Y, gtx.Dp(sidePicture))
			card.picture = image.Rect(0, 0, gtx.Dp(sidePicture), card.size.Y)
			card.textAt = image.Pt(card.picture.Max.X, (card.size.Y-texts[i].Size.Y)/2)
		}
		cards[i] = func(gtx kit.Context) kit.Dimensions { return s.layoutCard(gtx, g, card) }
	}
	rowWidth := unit.Dp(float32(columns*(width+gap)) / gtx.Metric.PxPerDp)
	return kit.Narrow(rowWidth, kit.Flow(s.cardGap(), layout.Middle, cards...))(gtx)
}

// card is the geometry of a game's card.
type card struct {
	size    image.Point
	picture image.Rectangle
	text    kit.Recording
	textAt  image.Point
}

func (s *Shell) layoutCard(gtx kit.Context, g *game, c card) kit.Dimensions {
	th, state := s.env.Theme, s.home.clicks.For(g.ID)
	bounds, radius := image.Rectangle{Max: c.size}, gtx.Dp(kit.RadiusPanel)
	kit.Shadow(gtx, bounds, radius, 3)
	control := kit.Control{Label: g.Name, Fill: th.Surface, Radius: kit.RadiusPanel, OnClick: func() { s.show(g) }}
	return control.Layout(gtx, th, state, func(gtx kit.Context) kit.Dimensions {
		backing := clip.RRect{Rect: c.picture, NW: radius, NE: radius}
		if c.picture.Dx() < c.size.X { // at the side
			backing.NE, backing.SW = 0, radius
		}
		kit.FillCorners(gtx, backing, kit.Mix(th.Surface, g.Tint, 0.2))
		board := c.picture.Inset(min(c.picture.Dx(), c.picture.Dy()) / 10)
		area := clip.Rect(c.picture).Push(gtx.Ops)
		kit.Place(gtx.Disabled(), board, g.activity.Preview)
		area.Pop()
		c.text.Draw(gtx, c.textAt)
		return kit.Dimensions{Size: c.size}
	})
}

func (s *Shell) cardText(g *game) layout.Widget {
	th, summary := s.env.Theme, g.activity.Summary()
	line, badge := g.Blurb, layout.Widget(nil)
	if summary.UnderWay {
		badge = th.Badge(th.Accent, icons.AVPlayArrow, "Continue")
	}
	if summary.Status != "" {
		line = summary.Status
	}
	best := kit.Row(kit.SpaceXS, th.Icon(icons.ToggleStar, 14, th.Warning.Ink), th.Caption(summary.Best).Layout)
	return kit.Pad(14, 10, kit.Wide(kit.Column(kit.SpaceXS,
		kit.Flow(kit.SpaceS, layout.Start, th.Heading(g.Name).Layout, badge),
		th.Body(line).In(th.Muted).Lines(3).Layout,
		kit.If(summary.Best != "", best),
	)))
}
