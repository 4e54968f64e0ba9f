package crozzle

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// orders names each edit.Order.
var orders = []string{"A to Z", "Length", "Worth"}

// wordList is the panel's list of words.
type wordList struct {
	list   kit.PickList
	search widget.Editor
	// searching shows the search field on a phone, which has no room to keep it in view.
	searching bool
	chosen    int // the row, or -1

	answer
	job kit.Job[answer]
}

// question is all that the list, and the places of the held word, depend on.
type question struct {
	listQuestion
	held string
}

type listQuestion struct {
	result  *crozzle.Result
	text    string
	order   edit.Order
	fitting bool
	cell    crozzle.Cell
}

type answer struct {
	question
	entries []edit.Entry // all the words that match, if there are no fits
	fits    []edit.Fit   // the words that fit in the cell, if fitting
	longest int          // letters in the longest of those
	places  []edit.Fit
	// sought is the last placement that was looked for among the places, and found its index.
	sought crozzle.Placement
	found  int
}

func (b *bench) question() question {
	q := question{held: b.held}
	q.listQuestion = listQuestion{result: b.doc.editor.Result(), text: b.words.search.Text(), order: b.screen.prefs.Order}
	if q.fitting = b.fitting && b.cursor != nil; q.fitting {
		q.cell = *b.cursor
	}
	return q
}

// ask brings the answer up to date. For a large crozzle that takes a while, and
// then only the latest of the questions put meanwhile is answered.
func (b *bench) ask() {
	if b.doc.editor == nil || b.words.job.Running() {
		return
	}
	q, editor, previous := b.question(), *b.doc.editor, b.words.answer
	if q == previous.question {
		b.answered()
		return
	}
	compute(b.env, &b.words.job, b.small(), func() (answer, error) { return previous.updated(q, &editor), nil }, func(a answer, _ error) {
		if a.text != previous.text || a.order != previous.order || a.fitting != previous.fitting || a.cell != previous.cell {
			b.words.list.Reveal(0)
		}
		b.words.answer = a
		b.ask()
	})
}

func (b *bench) answered() {
	if b.held != "" && b.ghost == nowhere {
		b.showGhost(b.firstPlace())
	}
	w, word := &b.words, cmp.Or(b.held, b.selected.Word)
	switch {
	case w.chosen >= 0 && w.chosen < len(w.fits) && w.fits[w.chosen].Word == b.held: // it may fit both ways
	case len(w.fits) > 0:
		w.chosen = slices.IndexFunc(w.fits, func(fit edit.Fit) bool { return fit.Word == b.held })
	default:
		w.chosen = slices.IndexFunc(w.entries, func(entry edit.Entry) bool { return entry.Word == word })
	}
}

func (a answer) updated(q question, editor *edit.Editor) answer {
	if q.listQuestion != a.listQuestion {
		a.list(q.listQuestion, editor)
	}
	a.question, a.places, a.sought, a.found = q, nil, nowhere, -1
	if len(q.result.Puzzle.Placements) > 0 { // in an empty grid, one place is as good as another
		a.places = editor.Places(q.held)
	}
	return a
}

func (a *answer) list(q listQuestion, editor *edit.Editor) {
	a.entries, a.fits, a.longest = nil, nil, 0
	if q.fitting {
		text := crozzle.Fold(strings.TrimSpace(q.text))
		a.fits = slices.DeleteFunc(editor.FitsAt(q.cell), func(fit edit.Fit) bool { return !strings.Contains(fit.Word, text) })
	}
	if len(a.fits) == 0 {
		a.entries = editor.List(q.text, q.order)
	}
	for _, word := range q.result.Puzzle.Words.All() {
		a.longest = max(a.longest, utf8.RuneCountInString(word))
	}
}

func (b *bench) chooseWord(row int) {
	w := &b.words
	if row >= len(w.fits)+len(w.entries) || !b.editable() {
		return
	}
	if b.th.Touch {
		defer b.endSearch() // which puts the keyboard away
	}
	if w.chosen = row; len(w.fits) > 0 {
		b.hold(w.fits[row].Word, w.fits[row].Placement)
		return
	}
	entry := w.entries[row]
	if entry.Uses < max(1, b.result.Puzzle.Config.SameWord.Max) {
		b.hold(entry.Word, nowhere)
		return
	}
	runs := b.result.Grid.Runs
	if i := slices.IndexFunc(runs, func(run crozzle.Run) bool { return run.Word == entry.Word }); i >= 0 {
		b.selectPlaced(runs[i].Placement)
	}
}

func (b *bench) beginSearch(text string) {
	b.search, b.tab, b.words.searching, b.focus = nil, wordsTab, true, &b.words.search
	b.words.search.Insert(text)
	b.ask()
}

func (b *bench) endSearch() {
	if b.words.searching || b.words.search.Len() > 0 {
		b.words.searching, b.focus = false, &b.view
		b.words.search.SetText("")
		b.ask()
	}
}

func (b *bench) sortBy(order edit.Order) {
	b.screen.prefs.Order = order
	b.screen.savePrefs()
	b.ask()
}

func (b *bench) layoutWords(gtx kit.Context) kit.Dimensions {
	w := &b.words
	// Room for the longest word, within reason, with its figure.
	width := gtx.Sp(10)*min(max(w.longest, 5), 16) + gtx.Sp(18) + gtx.Dp(2*kit.SpaceM)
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
	return entry.Word, annotated(word, th.Caption(fmt.Sprint(entry.Worth)).Layout)
}

// annotated is a word with a note close after it. If room is short, the word is cut.
func annotated(word kit.Text, note layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		const gap = 5
		after := kit.Record(kit.Loose(gtx), note)
		narrower := kit.Loose(gtx)
		// The row's own margin at the right may be used.
		gtx.Constraints.Max.X += gtx.Dp(kit.SpaceS)
		narrower.Constraints.Max.X = max(0, gtx.Constraints.Max.X-after.Size.X-gtx.Dp(gap))
		dims := kit.Row(gap, kit.Record(narrower, word.Lines(1).Layout).Layout, after.Layout)(gtx)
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
	order := b.screen.prefs.Order
	next := (order + 1) % edit.Order(len(orders))
	sort := kit.Button{Label: orders[order], Icon: icons.ContentSort, Emphasis: kit.Quiet, OnClick: func() { b.sortBy(next) }}
	if b.th.Touch {
		sort.Label, sort.IconOnly = "Sort by "+orders[next], true
		sort.OnClick = func() { b.sortBy(next); b.env.Toast("Sorted by " + orders[next]) }
	}
	last := func(gtx kit.Context) kit.Dimensions { return sort.Layout(gtx, b.th, b.clicks.For("sort")) }
	if b.words.fitting {
		sort = kit.Button{Label: "All Words", Icon: icons.ActionList, IconOnly: b.th.Touch, OnClick: func() { b.release(); b.deselect() }}
	}
	field := kit.Field{
		Label: "Search the words", HideLabel: true, Hint: "Search",
		OnChange: func(string) { b.ask() },
		OnSubmit: func() { b.chooseWord(0); b.words.searching, b.focus = false, &b.view },
	}.Widget(b.th, &b.words.search)

	switch {
	case !b.th.Touch:
		return kit.Column(kit.SpaceS, b.tabs(), kit.Spread(kit.SpaceXS, nil, field, last))
	case b.words.searching || b.words.search.Len() > 0:
		return kit.Spread(kit.SpaceXS, nil, field, b.iconButton("End Search", icons.NavigationClose, b.endSearch))
	default:
		return b.controls(b.iconButton("Search", icons.ActionSearch, func() { b.beginSearch("") }), last)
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
	case w.fitting && !b.th.Touch:
		note = fmt.Sprintf("Words that fit through %v, the best first. A star marks one that leaves letters to finish.", w.cell)
	}
	return kit.If(note != "", kit.Pad(kit.SpaceM, kit.SpaceXS, b.th.Caption(note).Layout))
}
