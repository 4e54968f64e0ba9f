package slide

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

const cardWidth unit.Sp = 140

// galleryUse fits the gallery's dialog to one game.
type galleryUse struct {
	header layout.Widget // optional
	inUse  func(picture.Picture) bool
	// note returns a line to put under a picture's title, or nil.
	note   func(picture.Picture) layout.Widget
	choose func(picture.Picture)
	// staysOpen is for a game that takes more than one picture.
	staysOpen bool
}

// galleryDialog shows every picture, and lets the player add, crop and remove their own.
type galleryDialog struct {
	galleryUse
	lib    *library
	dialog kit.Dialog
	cards  map[string]*card
	// unseen is the key of a card that may have to be scrolled to.
	unseen string
}

// card is the state of one picture's place in the gallery.
type card struct {
	thumbnail    canvas
	choose, crop widget.Clickable
}

func showGallery(lib *library, use galleryUse) {
	g := &galleryDialog{galleryUse: use, lib: lib, cards: map[string]*card{}}
	g.dialog = kit.Dialog{Title: "Gallery", Width: 680, Body: g.layout, Actions: []kit.Action{
		{Label: "Add Your Own…", KeepOpen: true, Run: g.askForPicture}, {Label: "Close"},
	}}
	all := lib.gallery.All()
	current := all[max(0, slices.IndexFunc(all, use.inUse))]
	g.unseen = current.Key
	if !lib.env.Theme.Touch {
		g.dialog.Focus = &g.card(current).choose
	}
	lib.env.Show(&g.dialog)
}

func (g *galleryDialog) card(p picture.Picture) *card {
	if g.cards[p.Key] == nil {
		g.cards[p.Key] = new(card)
	}
	return g.cards[p.Key]
}

func (g *galleryDialog) layout(gtx kit.Context) kit.Dimensions {
	top := 0
	if g.header != nil {
		top = g.header(gtx).Size.Y + gtx.Dp(kit.SpaceM)
	}
	all, width := g.lib.gallery.All(), gtx.Metric.SpToDp(cardWidth)
	states, widgets := make([]*widget.Clickable, len(all)), make([]layout.Widget, len(all))
	for i, p := range all {
		states[i], widgets[i] = &g.card(p).choose, g.cardWidget(p)
	}
	columns := kit.TileColumns(gtx, kit.SpaceS, width)
	reached := followArrows(gtx, states, columns)
	if reached >= 0 {
		g.unseen = all[reached].Key
	}
	cards := kit.Record(gtx, kit.Tiles(kit.SpaceS, width, widgets...))
	cards.Draw(gtx, image.Pt(0, top))

	if i := slices.IndexFunc(all, func(p picture.Picture) bool { return p.Key == g.unseen }); i >= 0 {
		row, rows, gap := i/columns, (len(all)+columns-1)/columns, gtx.Dp(kit.SpaceS)
		pitch := (cards.Size.Y + gap) / rows
		from := min(row, 1) * (top + row*pitch) // the first row comes with all that is above it
		kit.AfterLayout(gtx, func() { g.dialog.Reveal(from, top+(row+1)*pitch-gap) })
		g.unseen = ""
	}
	return kit.Dimensions{Size: cards.Size.Add(image.Pt(0, top))}
}

// cardWidget is as tall for one picture as for another.
func (g *galleryDialog) cardWidget(p picture.Picture) layout.Widget {
	th, state := g.lib.env.Theme, g.card(p)
	control := kit.Control{Label: p.Title, Selected: g.inUse(p), Radius: kit.RadiusPanel, OnClick: func() { g.pick(p) }}
	crop := kit.Button{
		Label:    "Crop or remove " + p.Title,
		Icon:     icons.ImageCrop,
		IconOnly: true,
		TipAbove: true,
		Emphasis: kit.Quiet,
	}
	crop.OnClick = func() { g.recrop(p) }
	end := layout.Spacer{Height: th.ControlSize()}.Layout
	if p.Own() {
		end = func(gtx kit.Context) kit.Dimensions { return crop.Layout(gtx, th, &state.crop) }
	}
	caption := kit.Spread(
		0,
		nil,
		kit.Pad(6, 0, kit.Column(0, th.Caption(p.Title).In(th.Text).Lines(1).Layout, g.note(p))),
		end,
	)
	box := kit.Box{Radius: kit.RadiusPanel}
	if control.Selected {
		box.Fill, box.Border = th.Accent.Soft, th.Accent.Ink
	}
	return box.Around(kit.Column(0,
		func(gtx kit.Context) kit.Dimensions {
			return control.Layout(gtx, th, &state.choose, kit.Pad(6, 6, state.thumbnail.widget(g.lib, p)))
		},
		func(gtx kit.Context) kit.Dimensions {
			const twoLines unit.Sp = 32
			size := image.Pt(gtx.Constraints.Max.X, max(gtx.Sp(twoLines), gtx.Dp(th.ControlSize()))+gtx.Dp(kit.SpaceXS))
			kit.Place(gtx, image.Rectangle{Max: size}, caption)
			return kit.Dimensions{Size: size}
		}))
}

func (g *galleryDialog) pick(p picture.Picture) {
	if !g.staysOpen {
		g.dialog.Close()
	}
	g.choose(p)
}

func (g *galleryDialog) askForPicture() {
	env, gallery := g.lib.env, g.lib.gallery
	if len(gallery.Own()) >= picture.MaxOwn {
		env.Alert("The gallery is full", prose.Sentence(picture.ErrFull))
		return
	}
	const advice = "A JPEG, PNG, GIF, WebP or BMP picture. You can crop it next."
	showLoader(g.lib, "Add Your Own", advice, []string{"Picture"}, func(_ []int, imports []picture.Import) error {
		imported := imports[0]
		showCropper(
			g.lib,
			func() (image.Image, error) { return imported.Whole, nil },
			picture.Crop{},
			func(crop picture.Crop) {
				imported.Crop = crop
				g.add(imported)
			},
		)
		return nil
	})
}

func (g *galleryDialog) add(imported picture.Import) {
	added, err := g.lib.gallery.Add(imported)
	if err != nil {
		g.lib.env.Alert("The gallery is full", prose.Sentence(err))
		return
	}
	g.unseen = added[0].Key
	g.pick(added[0])
}

func (g *galleryDialog) recrop(p picture.Picture) {
	gallery := g.lib.gallery
	remove := kit.Action{Label: "Remove…", Emphasis: kit.Quiet, Run: func() {
		g.lib.env.Confirm(
			"Remove this picture?",
			"“"+p.Title+"” will leave the gallery, in both games. The file that it came from is not touched.",
			kit.Action{Label: "Remove", Emphasis: kit.Destructive, Run: func() { gallery.Remove(p.Key) }},
		)
	}}
	showCropper(g.lib, func() (image.Image, error) { return gallery.Whole(p) }, p.Crop,
		func(crop picture.Crop) { gallery.SetCrop(p.Key, crop) }, remove)
}
