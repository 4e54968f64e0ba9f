package slide

import (
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	// minCardWidth leaves room for the longest title of a built-in picture.
	minCardWidth unit.Sp = 128
	// maxColumns puts the built-in pictures in three full rows, so a larger window shows them larger.
	maxColumns = 7
)

// galleryUse holds what differs between the two games' galleries.
type galleryUse struct {
	// header, if given, stays in view above the pictures.
	header layout.Widget
	inUse  func(picture.Picture) bool
	// note returns a line to put under a picture's title, or nil.
	note   func(picture.Picture) layout.Widget
	choose func(picture.Picture)
	// staysOpen keeps the dialog open after a choice, for a game that takes more than one picture.
	staysOpen bool
}

// galleryDialog shows every picture, and lets the player add, crop and remove their own.
type galleryDialog struct {
	galleryUse
	lib    *library
	dialog kit.Dialog
	cards  map[string]*card
	// scrollTo is the key of a picture to bring into view once its place is known, or empty.
	scrollTo string
}

// card is the widget state of one picture in the gallery.
type card struct {
	thumbnail            canvas
	choose, crop, remove widget.Clickable
}

// galleryRow is one row of cards. The first row of each group of pictures has a heading.
type galleryRow struct {
	heading  string
	pictures []picture.Picture
}

func showGallery(lib *library, use galleryUse) {
	g := &galleryDialog{galleryUse: use, lib: lib, cards: map[string]*card{}}
	g.dialog = kit.Dialog{Title: "Gallery", Width: 1240, Header: use.header, Body: g.layout, Actions: []kit.Action{
		{Label: "From the Web…", Emphasis: kit.Quiet, KeepOpen: true, Run: g.ifRoom(func() { g.showLoader() })},
		{Label: "Add Your Own…", KeepOpen: true, Run: g.ifRoom(g.askForFile)},
		{Label: "Close"},
	}}
	if use.header == nil {
		g.dialog.Header = layout.Spacer{}.Layout // a dialog keeps its title in view only if it has a header
	}
	all := append(lib.gallery.Own(), picture.Builtins()...)
	current := all[max(0, slices.IndexFunc(all, use.inUse))]
	g.scrollTo = current.Key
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

// rows puts the player's own pictures first, where they and their buttons are seen without scrolling.
func (g *galleryDialog) rows(columns int) []galleryRow {
	var rows []galleryRow
	for _, group := range [][]picture.Picture{g.lib.gallery.Own(), picture.Builtins()} {
		for pictures := range slices.Chunk(group, columns) {
			rows = append(rows, galleryRow{pictures: pictures})
		}
	}
	firstBuiltin := slices.IndexFunc(rows, func(r galleryRow) bool { return !r.pictures[0].Own() })
	if firstBuiltin > 0 {
		rows[0].heading, rows[firstBuiltin].heading = "Your pictures", "Built-in pictures"
	}
	return rows
}

func (g *galleryDialog) layout(gtx kit.Context) kit.Dimensions {
	th, width, gap := g.lib.env.Theme, gtx.Constraints.Max.X, gtx.Dp(kit.SpaceXS)
	// Cards grow with the text, but not so much that a low window can't show the whole of one.
	cardWidth := min(gtx.Sp(minCardWidth), kit.WindowSize(gtx).Y/3)
	columns := min(kit.TileColumns(gtx, kit.SpaceXS, gtx.Metric.PxToDp(cardWidth)), maxColumns)
	rows, pitch, y := g.rows(columns), (width+gap)/columns, 0
	for r, row := range rows {
		top, height := y, 0
		if row.heading != "" {
			heading := kit.RecordAtWidth(gtx, width, kit.Pad(cardPadding, kit.SpaceXS, th.Strong(row.heading).Layout))
			heading.Draw(gtx, image.Pt(0, y))
			y += heading.Size.Y
		}
		for column, p := range row.pictures {
			for name := range kit.KeyPresses(gtx, &g.card(p).choose, kit.ArrowKeys...) {
				next := neighbour(rows, r, column, name)
				gtx.Execute(key.FocusCmd{Tag: &g.card(next).choose})
				kit.AfterLayout(gtx, func() { g.scrollTo = next.Key })
			}
			drawn := kit.RecordAtWidth(gtx, pitch-gap, g.cardWidget(p, column < columns/2))
			drawn.Draw(gtx, image.Pt(column*pitch, y))
			height = drawn.Size.Y
		}
		bottom := y + height
		if slices.ContainsFunc(row.pictures, func(p picture.Picture) bool { return p.Key == g.scrollTo }) {
			target := g.scrollTo
			kit.AfterLayout(gtx, func() { g.reveal(target, top, bottom) })
		}
		y = bottom + gap
	}
	return kit.Dimensions{Size: image.Pt(width, y-gap)}
}

// reveal scrolls to a picture's row, unless an arrow key has asked for another picture in the same frame.
func (g *galleryDialog) reveal(pictureKey string, top, bottom int) {
	if g.scrollTo == pictureKey {
		g.scrollTo = ""
		g.dialog.Reveal(top, bottom)
	}
}

// neighbour returns the picture that an arrow key leads to. Left and Right go on into the next row.
func neighbour(rows []galleryRow, row, column int, arrow key.Name) picture.Picture {
	down, to := kit.Arrows[arrow].Y, column+kit.Arrows[arrow].X
	switch {
	case to < 0:
		down, to = -1, maxColumns
	case to == len(rows[row].pictures):
		down, to = 1, 0
	}
	if row+down < 0 || row+down == len(rows) {
		return rows[row].pictures[column]
	}
	pictures := rows[row+down].pictures
	return pictures[min(to, len(pictures)-1)]
}

const cardPadding unit.Dp = 6

// cardWidget leaves room for a note even if there is none, so that the cards of a row are equally tall. The
// buttons' tips run towards the middle of the dialog, where they are not cut off.
func (g *galleryDialog) cardWidget(p picture.Picture, inLeftHalf bool) layout.Widget {
	th, state := g.lib.env.Theme, g.card(p)
	control := kit.Control{Label: p.Title, Selected: g.inUse(p), Radius: kit.RadiusPanel, OnClick: func() { g.pick(p) }}
	thumbnail := control.Widget(th, &state.choose, kit.Pad(cardPadding, cardPadding, state.thumbnail.widget(g.lib, p)))
	caption := func(gtx kit.Context) kit.Dimensions {
		const twoLines unit.Sp = 34
		size := image.Pt(gtx.Constraints.Max.X, gtx.Sp(twoLines))
		lines := kit.Column(0, th.Caption(p.Title).In(th.Text).Lines(1).Layout, g.note(p))
		kit.RecordAtWidth(gtx, size.X, kit.Pad(cardPadding, 0, lines)).Layout(gtx)
		return kit.Dimensions{Size: size}
	}
	box := kit.Box{Radius: kit.RadiusPanel}
	if control.Selected {
		box.Fill, box.Border = th.Accent.Soft, th.Accent.Ink
	}
	if !p.Own() {
		return box.Around(kit.Column(0, thumbnail, caption))
	}
	button := func(verb string, icon kit.Icon, click *widget.Clickable, run func(picture.Picture)) layout.Widget {
		b := kit.Button{Label: verb + " " + p.Title, Icon: icon, TipAbove: true, TipRight: inLeftHalf}.AsIcon()
		b.OnClick = func() { run(p) }
		return func(gtx kit.Context) kit.Dimensions { return b.Layout(gtx, th, click) }
	}
	buttons := kit.Row(0,
		button("Crop", icons.ImageCrop, &state.crop, g.askForCrop),
		button("Remove", icons.ActionDelete, &state.remove, g.askToRemove))
	return box.Around(kit.Column(0, thumbnail, caption, buttons))
}

func (g *galleryDialog) pick(p picture.Picture) {
	if !g.staysOpen {
		g.dialog.Close()
	}
	g.choose(p)
}

// ifRoom wraps a way to add a picture, so that a full gallery says so before the player looks for one.
func (g *galleryDialog) ifRoom(add func()) func() {
	return func() {
		if len(g.lib.gallery.Own()) >= picture.MaxOwn {
			g.lib.env.Alert("The gallery is full", prose.Sentence(picture.ErrFull))
			return
		}
		add()
	}
}

// askForFile opens the file dialog. The loader then shows the progress, or why the file can't be used.
func (g *galleryDialog) askForFile() {
	g.lib.env.PickSource(pictureFiles, func(source activity.Source) {
		l := g.showLoader()
		l.setFile(l.fields[0], source)
	})
}

func (g *galleryDialog) showLoader() *loader {
	const advice = "A JPEG, PNG, GIF, WebP or BMP picture. You can crop it next."
	return showLoader(g.lib, "Add Your Own", advice, []string{"Picture"}, func(_ []int, loaded []picture.Import) error {
		imported := loaded[0]
		whole := func() (image.Image, error) { return imported.Whole, nil }
		showCropper(g.lib, whole, picture.Crop{}, func(crop picture.Crop) {
			imported.Crop = crop
			g.add(imported)
		})
		return nil
	})
}

func (g *galleryDialog) add(imported picture.Import) {
	added, err := g.lib.gallery.Add(imported)
	if err != nil {
		g.lib.env.Alert("The gallery is full", prose.Sentence(err))
		return
	}
	g.scrollTo = added[0].Key
	g.pick(added[0])
}

func (g *galleryDialog) askForCrop(p picture.Picture) {
	whole := func() (image.Image, error) { return g.lib.gallery.Whole(p) }
	showCropper(g.lib, whole, p.Crop, func(crop picture.Crop) { g.lib.gallery.SetCrop(p.Key, crop) })
}

func (g *galleryDialog) askToRemove(p picture.Picture) {
	g.lib.env.Confirm("Remove this picture?",
		"“"+p.Title+"” will leave the gallery, in both games. The file that it came from is not touched.",
		kit.Action{Label: "Remove", Emphasis: kit.Destructive, Run: func() { g.lib.gallery.Remove(p.Key) }})
}
