package slide

import (
	"gioui.org/layout"
	"gioui.org/unit"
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
	for _, choice := range g.pictures() {
		cards = append(cards, g.galleryCard(choice, func() {
			dialog.Close()
			g.beginWith(choice.Picture)
		}))
	}
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		return kit.Tiles(kit.SpaceS, gtx.Metric.SpToDp(thumbnailWidth), cards...)(gtx)
	}
	g.env.Show(dialog)
}

func (g *pictureGame) galleryCard(choice setting, choose func()) layout.Widget {
	th, thumbnail, clicks := g.env.Theme, new(canvas), new(kit.Clicks)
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
	return func(gtx kit.Context) kit.Dimensions { return control.Layout(gtx, th, clicks.For(""), content) }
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
