package slide

import (
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

const thumbnailWidth unit.Sp = 132

func (g *pictureGame) showGallery() {
	dialog := &kit.Dialog{Title: "Choose Picture", Width: 640, Actions: []kit.Action{
		{Label: "Load Your Own…", Run: g.askForOwnPicture}, {Label: "Cancel"},
	}}
	var cards []layout.Widget
	var states []*widget.Clickable
	unseen := -1 // a card that has the focus, and may have to be scrolled to
	for i, choice := range g.pictures() {
		state := new(widget.Clickable)
		states, cards = append(states, state), append(cards, g.galleryCard(choice, state, func() {
			dialog.Close()
			g.beginWith(choice.Picture)
		}))
		if choice.Picture == g.Setting().Picture && !g.env.Theme.Touch {
			dialog.Focus, unseen = state, i
		}
	}
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		width := gtx.Metric.SpToDp(thumbnailWidth)
		columns := kit.TileColumns(gtx, kit.SpaceS, width)
		if reached := followArrows(gtx, states, columns); reached >= 0 {
			unseen = reached
		}
		dims := kit.Tiles(kit.SpaceS, width, cards...)(gtx)
		if unseen >= 0 {
			row, rows := unseen/columns, (len(cards)+columns-1)/columns
			top, bottom := dims.Size.Y*row/rows, dims.Size.Y*(row+1)/rows
			kit.AfterLayout(gtx, func() { dialog.Reveal(top, bottom) })
			unseen = -1
		}
		return dims
	}
	g.env.Show(dialog)
}

func (g *pictureGame) galleryCard(choice setting, state *widget.Clickable, choose func()) layout.Widget {
	th, thumbnail := g.env.Theme, new(canvas)
	control := kit.Control{
		Label: choice.title(), Selected: choice.Picture == g.Setting().Picture, Radius: kit.RadiusPanel, OnClick: choose,
	}
	if control.Selected {
		control.Fill = th.Accent.Soft
	}
	standing := th.Caption("No score yet").Layout
	if best, ok := g.Record(choice.category()); ok {
		standing = kit.Row(kit.SpaceXS, th.Icon(icons.ToggleStar, 14, th.Warning.Ink), th.Caption(prose.Number(best.Score)).Layout)
	}
	tick := kit.If(control.Selected, th.Icon(icons.ActionCheckCircle, 14, th.Accent.Ink))
	content := kit.Pad(6, 6, kit.Column(2, thumbnail.widget(g.env, g.art(choice.Picture)),
		th.Caption(control.Label).In(th.Text).Layout, kit.Spread(kit.SpaceXS, nil, standing, tick)))
	return func(gtx kit.Context) kit.Dimensions { return control.Layout(gtx, th, state, content) }
}

// beginWith deals a game with the given picture, staying in Challenge or out of it.
func (g *pictureGame) beginWith(name string) {
	g.Begin(g.deal(setting{Picture: name, Stage: g.Setting().Stage}))
}

func (g *pictureGame) askForOwnPicture() {
	g.showLoader("Load Your Own", "A JPEG, PNG, GIF, WebP or BMP picture, which is cropped to a square.",
		[]string{"Picture"}, func(_ int, own ownPicture) {
			g.own.fill(own)
			g.options.Value.Own = own.key()
			g.options.Save()
			g.beginWith(own.key())
		})
}
