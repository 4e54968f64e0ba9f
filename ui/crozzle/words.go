package crozzle

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"gioui.org/widget"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// byFit is the editor's order by worth, but with the words that fit somewhere first.
const byFit = edit.ByWorth + 1

var orders = []string{edit.ByAlphabet: "A to Z", edit.ByLength: "Length", edit.ByWorth: "Worth", byFit: "Fit"}

// wordList is the panel's list of words.
type wordList struct {
	list   kit.PickList
	search widget.Editor
	// searching shows the search field on a phone, which has no room to keep it in view.
	searching bool
	chosen    int // the row, or -1

	answer
	job activity.Job[answer]

	// placeable is nil for an empty grid, and for a long list.
	placeable *placeable
	surveying activity.Job[*placeable]
}

// placeable holds the words that fit somewhere without leaving letters to finish.
type placeable struct{ words map[string]bool }

// question is all that the list, and the places of the held word, depend on.
type question struct {
	listQuestion
	held, selected string
}

type listQuestion struct {
	result  *crozzle.Result
	text    string
	order   edit.Order
	fitting bool
	cell    crozzle.Cell
	first   *placeable // the words to list first, or nil
}

type answer struct {
	question
	entries []edit.Entry // all the words that match, if there are no fits
	fits    []edit.Fit   // the words that fit in the cell, if fitting
	longest int          // letters in the longest of those
	row     int          // of the held or the selected word, or -1
	places  []edit.Fit
	// sought is the last placement that was looked for among the places, and found its index.
	sought crozzle.Placement
	found  int
}

func (b *bench) question() question {
	q := question{held: b.held, selected: b.selected.Word}
	q.listQuestion = listQuestion{result: b.doc.editor.Result(), text: b.words.search.Text(), order: b.screen.prefs.Order}
	if q.fitting = b.fitting && b.cursor != nil; q.fitting {
		q.cell = *b.cursor
	}
	if q.order == byFit {
		q.first = b.words.placeable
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
		// A move alone leaves the list where it was scrolled to.
		if previous.result = a.result; a.listQuestion != previous.listQuestion {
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
	// The word may fit both ways, and be chosen in its second row.
	if w := &b.words; w.chosen < 0 || w.chosen >= len(w.fits) || w.fits[w.chosen].Word != b.held {
		w.chosen = w.row
	}
}

func (a answer) updated(q question, editor *edit.Editor) answer {
	if q.listQuestion != a.listQuestion {
		a.list(q.listQuestion, editor)
	}
	a.question, a.places, a.sought, a.found = q, nil, nowhere, -1
	if len(a.fits) > 0 {
		a.row = slices.IndexFunc(a.fits, func(fit edit.Fit) bool { return fit.Word == q.held })
	} else {
		word := cmp.Or(q.held, q.selected)
		a.row = slices.IndexFunc(a.entries, func(entry edit.Entry) bool { return entry.Word == word })
	}
	if len(q.result.Puzzle.Placements) > 0 { // in an empty grid, one place is as good as another
		a.places = editor.Places(q.held)
	}
	if !q.result.Valid() {
		putFirst(a.places, func(fit edit.Fit) bool { return fit.Unfinished == 0 && finishes(fit.Placement, q.result) })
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
		a.entries = editor.List(q.text, min(q.order, edit.ByWorth))
	}
	if q.first != nil {
		putFirst(a.entries, func(entry edit.Entry) bool { return q.first.words[entry.Word] })
	}
	for _, word := range q.result.Puzzle.Words.All() {
		a.longest = max(a.longest, utf8.RuneCountInString(word))
	}
}

// finishes reports whether a word completes a run that is not yet in the list.
// That gains little, as the run is already counted, but is why the word was picked.
func finishes(word crozzle.Placement, r *crozzle.Result) bool {
	for cell := range word.Letters() {
		if run, ok := r.Grid.RunAt(cell, word.Direction); ok && !r.Puzzle.Words.Contains(run.Word) {
			return true
		}
	}
	return false
}

// putFirst moves the chosen items to the front, and otherwise keeps their order.
func putFirst[T any](items []T, chosen func(T) bool) {
	others := slices.DeleteFunc(slices.Clone(items), chosen)
	front := slices.DeleteFunc(items, func(item T) bool { return !chosen(item) })
	copy(items[len(front):], others)
}

// survey finds the words that fit somewhere, which saves trying each in turn.
func (b *bench) survey() {
	words, placed := b.result.Puzzle.Words.All(), len(b.result.Puzzle.Placements)
	if b.words.surveying.Cancel(); b.doc.editor == nil || placed == 0 || !b.small() {
		b.words.placeable = nil
		return
	}
	editor := *b.doc.editor
	b.words.surveying.Start(b.env, func(ctx context.Context, _ func(*placeable)) (*placeable, error) {
		found := &placeable{map[string]bool{}}
		for i := 0; i < len(words) && ctx.Err() == nil; i++ {
			if places := editor.Places(words[i]); len(places) > 0 && places[0].Unfinished == 0 {
				found.words[words[i]] = true
			}
		}
		return found, nil
	}, func(found *placeable, _ error) {
		b.words.placeable = found
		b.ask()
	})
}

func (b *bench) chooseWord(row int) {
	w := &b.words
	if row >= len(w.fits)+len(w.entries) || !b.editable() {
		return
	}
	if b.th.Touch || b.compact {
		defer b.endSearch() // which makes way for the buttons, and puts a soft keyboard away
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

func (b *bench) beginSearch() {
	b.search, b.tab, b.words.searching, b.focus = nil, wordsTab, true, &b.words.search
}

// searchFor leaves the focus in the grid: letters typed while it moved to the field could land out of order.
func (b *bench) searchFor(text string) {
	b.search, b.tab = nil, wordsTab
	b.release()
	b.words.search.SetText(text)
	b.words.search.SetCaret(b.words.search.Len(), b.words.search.Len())
	b.ask()
}

// chooseSought takes up the very word that was searched for, or else the first that was found.
func (b *bench) chooseSought() {
	w := &b.words
	w.searching, b.focus = false, &b.view
	if w.text != w.search.Text() { // a long list is still being searched
		return
	}
	word := crozzle.Fold(strings.TrimSpace(w.text))
	b.chooseWord(max(0,
		slices.IndexFunc(w.fits, func(fit edit.Fit) bool { return fit.Word == word }),
		slices.IndexFunc(w.entries, func(entry edit.Entry) bool { return entry.Word == word })))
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
