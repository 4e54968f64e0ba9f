package crossword

import (
	"errors"
	"image"
	"maps"
	"slices"
	"strconv"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

const (
	widestPage = 820
	// mostNamed is how many answers a notice names.
	mostNamed = 5
)

// rowToShow is the preview's request for the table's cursor to go to a row's answer or clue.
type rowToShow struct {
	index int
	clue  bool
}

// previewPanel shows the pages, under what there is to say about them.
type previewPanel struct {
	env        *activity.Env
	builder    *builder
	exporter   *exporter
	rowsToShow activity.Queue[rowToShow]
	clicks     kit.Clicks
	notices    kit.List
	pages      kit.List

	// inView has the width in pixels of each page that was last laid out, by the page's number.
	inView map[int]int
	// pictures has a picture for those pages. One of an earlier page or size stands in until the next is painted.
	pictures map[int]picture
	painting activity.Job[picture]
}

type picture struct {
	page  *worksheet.Page
	image paint.ImageOp
}

// unpainted returns the first page in view that needs a new picture.
func (v *previewPanel) unpainted() (number int, found bool) {
	for _, i := range slices.Sorted(maps.Keys(v.inView)) {
		old := v.pictures[i]
		if i < len(v.builder.pages) && (old.page != v.builder.pages[i] || old.image.Size().X != v.inView[i]) {
			return i, true
		}
	}
	return 0, false
}

func (v *previewPanel) update() {
	i, found := v.unpainted()
	if !found || v.painting.Running() {
		return
	}
	page, width := v.builder.pages[i], v.inView[i]
	v.painting.Compute(v.env, func() picture {
		return picture{page, paint.NewImageOp(page.Picture(width))}
	}, func(painted picture) {
		kept := map[int]picture{}
		for number := range v.inView {
			kept[number] = v.pictures[number]
		}
		kept[i], v.pictures = painted, kept
	})
}

func (v *previewPanel) layout(gtx kit.Context) {
	th, room, pages := v.env.Theme, image.Rectangle{Max: gtx.Constraints.Max}, v.builder.pages
	kit.Fill(gtx, room, th.Sunken)
	above := kit.Loose(gtx)
	above.Constraints.Max.Y /= 2
	notices := kit.Pad(kit.SpaceL, kit.SpaceS, kit.Narrow(widestPage, kit.Column(kit.SpaceS, v.messages()...)))
	room.Min.Y = v.notices.Around(th, notices)(above).Size.Y

	v.inView = map[int]int{}
	kit.Place(gtx, room, func(gtx kit.Context) kit.Dimensions {
		if len(pages) == 0 {
			return v.layoutEmpty(gtx)
		}
		return v.pages.Layout(gtx, th, len(pages), func(gtx kit.Context, i int) kit.Dimensions {
			page := func(gtx kit.Context) kit.Dimensions { return v.layoutPage(gtx, i) }
			margins := layout.Inset{Left: kit.SpaceL, Right: kit.SpaceL, Top: 2, Bottom: kit.SpaceL}
			return margins.Layout(gtx, kit.Narrow(widestPage, page))
		})
	})
	if v.builder.placing() {
		// A moving bar would take time from the search, on a machine with no graphics card.
		kit.Fill(gtx, room, kit.Fade(th.Sunken, 0.6))
	}
	if _, found := v.unpainted(); found && !v.painting.Running() {
		kit.Redraw(gtx)
	}
}

func (v *previewPanel) layoutPage(gtx kit.Context, number int) kit.Dimensions {
	v.inView[number] = max(gtx.Constraints.Max.X, 1)
	paper := image.Rectangle{Max: v.builder.pages[number].PictureSize(v.inView[number])}
	kit.Fill(gtx, paper.Inset(-kit.Hairline(gtx)), v.env.Theme.Border)
	if painted := v.pictures[number]; painted.page != nil {
		kit.DrawImage(gtx, painted.image, paper)
	} else {
		kit.Fill(gtx, paper, kit.RGB(0xFFFFFF))
	}
	defer clip.Rect(paper).Push(gtx.Ops).Pop()
	semantic.LabelOp("Page " + strconv.Itoa(number+1)).Add(gtx.Ops)
	return kit.Dimensions{Size: paper.Max}
}

func (v *previewPanel) layoutEmpty(gtx kit.Context) kit.Dimensions {
	th, p := v.env.Theme, v.builder.printout
	if p == nil || !errors.Is(p.Err, worksheet.ErrTooFew) || gtx.Constraints.Max.Y < gtx.Sp(160) {
		return kit.Dimensions{}
	}
	advice := th.Body("The puzzle appears here once the list has two answers.").In(th.Muted).Centred()
	return layout.Center.Layout(gtx, kit.Pad(kit.SpaceL, 0, kit.Wide(kit.Column(kit.SpaceS,
		kit.Centred(th.Icon(icons.ImageGridOn, 48, th.Disabled)), advice.Layout))))
}

// messages returns a line that describes the puzzle, and a notice of anything that the user should see to.
func (v *previewPanel) messages() (widgets []layout.Widget) {
	th, b, p := v.env.Theme, v.builder, v.builder.printout
	add := func(tone kit.Tone, message string, button kit.Button) {
		widgets = append(widgets, notice(th, &v.clicks, tone, message, button))
	}
	show := func(label string, e entries.Entry, clue bool) kit.Button {
		if p.Of.PrintOnly() {
			return kit.Button{}
		}
		return kit.Button{Label: label, OnClick: v.rowsToShow.Pusher(rowToShow{e.Line - 1, clue})}
	}
	switch {
	case b.placing():
		return []layout.Widget{th.Caption("Placing " + prose.Count(len(p.Entries), "answer") + "…").In(th.Text).Layout}
	case b.searchErr != nil:
		add(th.Danger, prose.Sentence(b.searchErr), kit.Button{})
	case p == nil || errors.Is(p.Err, worksheet.ErrTooFew) || errors.Is(p.Err, crossword.ErrUnarranged):
	case p.Err != nil:
		add(th.Warning, prose.Sentence(p.Err), kit.Button{})
	}
	if p == nil || p.Sheet == nil {
		return widgets
	}
	widgets = append(widgets, th.Caption(p.Summary).Layout)
	if message, open := v.exporter.lastSave(); message != "" {
		add(th.Success, message, open)
	}
	if len(p.LeftOut) > 0 {
		add(th.Warning, "Not in the grid: "+answerNames(p.LeftOut)+".", show("See Why", p.LeftOut[0], false))
	}
	if len(p.Unclued) > 0 {
		add(th.Warning, "No clue, so the page gives the letters to unscramble: "+answerNames(p.Unclued)+".",
			show("Add Clues", p.Unclued[0], true))
	}
	for _, warning := range p.Warnings {
		add(th.Warning, warning, kit.Button{})
	}
	return widgets
}

// answerNames names the first few entries. It gives no line numbers, as the table has none.
func answerNames(list []entries.Entry) string {
	list = slices.Clone(list)
	for i := range list[:min(len(list), mostNamed)] {
		list[i].Line = 0
	}
	return entries.Names(list, mostNamed)
}
