package crozzle

import (
	"fmt"
	"image"
	"strings"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

func (b *bench) layoutWords(gtx kit.Context) kit.Dimensions {
	w := &b.words
	// Room for the longest word, within reason, with its figure.
	letters := min(max(w.longest, 5), 16)
	width := gtx.Sp(10)*letters + gtx.Sp(18) + gtx.Dp(2*kit.SpaceM)
	if b.compact { // where the longest are set smaller, to get one more column
		width = gtx.Sp(8)*letters + gtx.Sp(22) + gtx.Dp(kit.SpaceL)
	}
	if len(w.fits) > 0 {
		width += gtx.Sp(20)
	}
	width = min(width, gtx.Sp(150))
	picks := kit.Picks{
		Count: len(w.entries) + len(w.fits), Chosen: w.chosen, Columns: gtx.Constraints.Max.X / width,
		Row: b.wordRow, OnChoose: b.chooseWord, Head: b.wordsNote(),
		OnActivate: func(row int) {
			if row != w.chosen {
				b.chooseWord(row)
			}
			b.place()
		},
	}
	if b.held == "" && b.selected == nowhere {
		picks.Chosen = -1
	}
	return b.layoutList(gtx, &w.list, b.wordsHead(), picks)
}

func (b *bench) wordRow(i int) (string, layout.Widget) {
	th, w := b.th, &b.words
	if len(w.fits) > 0 {
		fit := w.fits[i]
		arrow := [...]kit.Icon{icons.NavigationArrowForward, icons.NavigationArrowDownward}[fit.Direction]
		figure, tone := gridview.Gain(th, fit)
		gain := th.Caption(figure).In(tone.Ink)
		return fit.Word + " " + directionNames[fit.Direction],
			annotated(th.Body(b.cased(fit.Word)), kit.Row(1, th.Icon(arrow, 12, th.Muted), gain.Layout))
	}
	entry := w.entries[i]
	word := th.Body(b.cased(entry.Word))
	if entry.Uses > 0 {
		return entry.Word + ", used", annotated(word.In(th.Success.Ink), th.Icon(icons.ActionCheckCircle, 16, th.Success.Ink))
	}
	if w.placeable != nil {
		if word.Bold = w.placeable.words[entry.Word]; !word.Bold {
			word.Color = th.Muted
		}
	}
	return entry.Word, annotated(word, th.Caption(fmt.Sprint(entry.Worth)).Layout)
}

// annotated is a word with a note close after it. If room is short, the word is set smaller, and then cut.
func annotated(word kit.Text, note layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		const gap = 5
		after := kit.Record(kit.Loose(gtx), note)
		narrower := kit.Loose(gtx)
		// The row's own margin at the right may be used.
		gtx.Constraints.Max.X += gtx.Dp(kit.SpaceS)
		narrower.Constraints.Max.X = max(0, gtx.Constraints.Max.X-after.Size.X-gtx.Dp(gap))
		unlimited := narrower
		unlimited.Constraints.Max.X = kit.Unbounded
		text := kit.Record(unlimited, word.Layout)
		if text.Size.X > narrower.Constraints.Max.X {
			word.Size *= 0.82
			text = kit.Record(narrower, word.Lines(1).Layout)
		}
		dims := kit.Row(gap, text.Layout, after.Layout)(gtx)
		return kit.Dimensions{Size: image.Pt(gtx.Constraints.Min.X, dims.Size.Y)}
	}
}

var directionNames = [...]string{"across", "down"}

// cased writes a word in the case that the configuration asks for.
func (b *bench) cased(word string) string {
	if word = shortened(word); b.result.Puzzle.Config.Uppercase {
		return word
	}
	return strings.ToLower(word)
}

// wordsHead is the tabs, with searching and sorting.
func (b *bench) wordsHead() layout.Widget {
	order, iconsOnly := b.screen.prefs.Order, b.th.Touch || b.compact
	next := (order + 1) % edit.Order(len(orders))
	sort := kit.Button{Label: orders[order], Icon: icons.ContentSort, Emphasis: kit.Quiet, OnClick: func() { b.sortBy(next) }}
	if iconsOnly {
		sort.Label, sort.IconOnly = "Sort by "+orders[next], true
		sort.OnClick = func() { b.sortBy(next); b.env.Toast("Sorted by " + orders[next]) }
	}
	last := func(gtx kit.Context) kit.Dimensions { return sort.Layout(gtx, b.th, b.clicks.For("sort")) }
	if b.words.fitting {
		sort = kit.Button{Label: "All Words", Icon: icons.ActionList, IconOnly: iconsOnly, OnClick: func() { b.release(); b.deselect() }}
	}
	field := kit.Field{
		Label: "Search the words", HideLabel: true, Hint: "Search", Limit: mostLetters,
		OnChange: func(string) { b.ask() },
		OnSubmit: b.chooseSought,
	}.Widget(b.th, &b.words.search)

	switch {
	case !iconsOnly:
		return kit.Column(kit.SpaceS, b.tabs(), kit.Spread(kit.SpaceXS, nil, field, last))
	case b.words.searching || b.words.search.Len() > 0:
		return kit.Spread(kit.SpaceXS, nil, field, b.iconButton("End Search", icons.NavigationClose, b.endSearch))
	default:
		return b.controls(b.iconButton("Search", icons.ActionSearch, b.beginSearch), last)
	}
}

// wordsNote says what the list holds, where that is not plain.
func (b *bench) wordsNote() layout.Widget {
	var note string
	switch w := &b.words; {
	case w.result == nil:
		note = "Sorting the words…"
	case len(w.fits)+len(w.entries) == 0:
		note = "No word holds those letters."
	case w.fitting && len(w.fits) == 0:
		note = "None of these fits through that cell."
	case w.fitting && !b.compact:
		note = fmt.Sprintf("Words that fit through %v, the best first. A star marks one that leaves letters to finish.", w.cell)
	}
	return kit.If(note != "", kit.Pad(kit.SpaceM, kit.SpaceXS, b.th.Caption(note).Layout))
}
