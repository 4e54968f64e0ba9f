package editor

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"strings"

	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// byFit is the order by what each word gains now, and by worth for those that fit nowhere.
const byFit = edit.ByWorth + 1

var orderNames = []string{edit.ByAlphabet: "A to Z", edit.ByLength: "Length", edit.ByWorth: "Worth", byFit: "Fit"}

// wordsPanel is the list of words, with its search.
type wordsPanel struct {
	env     *activity.Env
	grid    *grid
	options *Options

	events activity.Queue[Event]
	list   kit.PickList
	// rowsInView is the rows that the last frame drew, from which a drag can begin.
	rowsInView []rowTag
	clicks     kit.Clicks
	search     widget.Editor
	// searchOpen shows the search field on a phone, which has no room to keep it in view.
	searchOpen bool
	// submitted is set from Enter in a search until its matches are known.
	submitted bool

	matches  edit.Matches
	matchFor matchKey
	matching activity.Job[edit.Matches]
	// row is that of the word rowOf, which is in hand or selected, or -1.
	row   int
	rowOf string

	// advice is nil for a large crozzle. After a move it is out of date for a moment.
	advice    *edit.Advice
	adviceFor *crozzle.Result
	advising  activity.Job[*edit.Advice]
}

type matchKey struct {
	result *crozzle.Result
	edit.Query
}

func (w *wordsPanel) update() []Event {
	if w.grid.editor != nil {
		w.advise()
		w.match()
	}
	w.submitted = w.submitted && w.grid.editor != nil
	if text := w.search.Text(); w.submitted && !w.matching.Running() && !w.grid.content.Editing {
		w.submitted = false
		w.choose(max(0, w.matches.Index(crozzle.Fold(strings.TrimSpace(text)))))
	}
	events := w.events.Take()
	if len(events) == 0 { // otherwise the grid has yet to take up the row that was chosen
		w.findRow()
	}
	return events
}

// findRow finds the row of the word that is in hand or selected.
func (w *wordsPanel) findRow() {
	selection := &w.grid.selection
	word := selection.Held()
	if len(w.matches.Fits) == 0 {
		word = cmp.Or(word, selection.Word().Word)
	}
	if word != w.rowOf {
		w.row, w.rowOf = w.matches.Index(word), word
	}
}

// advise finds what each word would gain, which saves trying each in turn.
func (w *wordsPanel) advise() {
	g := w.grid
	if g.result == w.adviceFor {
		return
	}
	w.adviceFor = g.result
	w.advising.Cancel()
	if len(g.result.Puzzle.Placements) == 0 || !edit.Small(g.result.Puzzle) {
		w.advice = nil
		return
	}
	editor := g.editor
	w.advising.Start(w.env, func(ctx context.Context, _ func(*edit.Advice)) (*edit.Advice, error) {
		return editor.Advise(ctx), nil
	}, func(advice *edit.Advice, _ error) { w.advice = advice })
}

// match searches and sorts the list. That takes a while for a long one, so one query runs at a time, and those that
// are overtaken meanwhile are skipped.
func (w *wordsPanel) match() {
	g := w.grid
	query := edit.Query{
		Text:   w.search.Text(),
		Order:  min(w.options.Order, edit.ByWorth),
		Narrow: g.selection.Narrowing(),
	}
	if query.Narrow {
		query.Cell, _ = g.selection.Cursor()
	}
	if w.options.Order == byFit {
		query.Advice = w.advice
	}
	wanted, editor := matchKey{g.result, query}, g.editor
	if wanted == w.matchFor || w.matching.Running() {
		return
	}
	w.matching.Compute(w.env, func() edit.Matches { return editor.Search(query) }, func(matches edit.Matches) {
		if query != w.matchFor.Query { // a move alone leaves the list where it was scrolled to
			w.list.Reveal(0)
		}
		w.matches, w.matchFor, w.row, w.rowOf = matches, wanted, -1, ""
	})
}

func (w *wordsPanel) choose(row int) {
	switch {
	case row >= w.matches.Len():
	case len(w.matches.Fits) > 0:
		fit := w.matches.Fits[row]
		w.row, w.rowOf = row, fit.Word // it may fit both ways, and be chosen in its second row
		w.events.Push(wordChosen{fit.Word, fit.Placement})
	default:
		w.events.Push(wordChosen{word: w.matches.Entries.At(row).Word})
	}
}

func (w *wordsPanel) searching() bool { return w.searchOpen || w.search.Len() > 0 }

func (w *wordsPanel) beginSearch() {
	w.searchOpen = true
	w.events.Push(focusRequested{&w.search})
}

func (w *wordsPanel) endSearch() {
	if w.searching() {
		w.searchOpen = false
		w.search.SetText("")
		w.events.Push(focusRequested{})
	}
}

// submitSearch takes up the very word that was searched for, or else the first that is found.
func (w *wordsPanel) submitSearch() {
	w.searchOpen, w.submitted = false, true
	w.events.Push(focusRequested{})
}

func (w *wordsPanel) layout(gtx kit.Context, frame panelFrame) kit.Dimensions {
	// Room for the longest word, within reason, with its figure.
	letters := min(max(w.matches.Longest, 5), 16)
	width := gtx.Sp(10)*letters + gtx.Sp(26) + gtx.Dp(2*kit.SpaceM)
	if frame.compact { // where the longest are set smaller, to get one more column
		width = gtx.Sp(8)*letters + gtx.Sp(28) + gtx.Dp(kit.SpaceL)
	}
	if len(w.matches.Fits) > 0 {
		width += gtx.Sp(14)
	}
	w.rowsInView = w.rowsInView[:0]
	picks := kit.Picks{
		Count: w.matches.Len(), Chosen: w.row, Columns: gtx.Constraints.Max.X / min(width, gtx.Sp(150)),
		Row: w.draggableRow, Head: w.note(frame.compact), OnChoose: w.choose,
		OnActivate: func(row int) {
			if row != w.row {
				w.choose(row)
			}
			w.events.Push(placeRequested{})
		},
	}
	return frame.layoutList(gtx, &w.list, w.head(frame), picks)
}

func (w *wordsPanel) wordRow(i int) (string, layout.Widget) {
	th, result := w.env.Theme, w.grid.result
	if len(w.matches.Fits) > 0 {
		fit := w.matches.Fits[i]
		arrow := [...]kit.Icon{icons.NavigationArrowForward, icons.NavigationArrowDownward}[fit.Direction]
		figure, tone := gridview.Gain(th, fit)
		gain := th.Caption(figure).In(tone.Ink)
		return fit.Word + " " + directionNames[fit.Direction],
			annotated(th.Body(cased(result, fit.Word)), kit.Row(1, th.Icon(arrow, 12, th.Muted), gain.Layout))
	}
	entry := w.matches.Entries.At(i)
	word := th.Body(cased(result, entry.Word))
	if entry.Uses > 0 {
		tick := th.Icon(icons.ActionCheckCircle, 16, th.Success.Ink)
		return entry.Word + ", used", annotated(word.In(th.Success.Ink), tick)
	}
	fit, fits := w.advice.Best(entry.Word)
	word.Bold = fits && fit.Unfinished == 0
	if w.advice != nil && !word.Bold {
		word.Color = th.Muted
	}
	figure := th.Caption("")
	switch {
	case w.options.Order == edit.ByWorth:
		figure.Content = fmt.Sprint(entry.Worth)
	case fits:
		gain, tone := gridview.Gain(th, fit)
		figure = th.Caption(gain).In(tone.Ink)
	}
	return entry.Word, annotated(word, figure.Layout)
}

// head returns the tabs, with the controls for searching and sorting.
func (w *wordsPanel) head(frame panelFrame) layout.Widget {
	th, order := w.env.Theme, w.options.Order
	iconsOnly, next := th.Touch || frame.compact, (order+1)%edit.Order(len(orderNames))
	sort := kit.Button{
		Label:    orderNames[order],
		Icon:     icons.ContentSort,
		Emphasis: kit.Quiet,
		OnClick:  func() { w.options.Order = next },
	}
	if iconsOnly {
		sort.Label, sort.IconOnly = "Sort by "+orderNames[next], true
		sort.OnClick = func() {
			w.options.Order = next
			w.env.Toast("Sorted by " + orderNames[next])
		}
	}
	if w.matchFor.Narrow {
		sort = kit.Button{
			Label:    "All Words",
			Icon:     icons.ActionList,
			IconOnly: iconsOnly,
			OnClick:  w.events.Pusher(deselectRequested{}),
		}
	}
	last := func(gtx kit.Context) kit.Dimensions { return sort.Layout(gtx, th, w.clicks.For("sort")) }
	field := kit.Field{
		Label: "Search the words", HideLabel: true, Hint: "Search", Limit: mostLetters,
		OnChange: func(string) { w.match() }, OnSubmit: w.submitSearch,
	}.Widget(th, &w.search)
	iconButton := func(label string, icon kit.Icon, run func()) layout.Widget {
		button := kit.Button{Label: label, Icon: icon, IconOnly: true, Emphasis: kit.Quiet, OnClick: run}
		return button.Widget(th, &w.clicks)
	}
	switch {
	case !iconsOnly:
		return kit.Column(kit.SpaceS, frame.tabs, kit.Spread(kit.SpaceXS, nil, field, last))
	case w.searching():
		return kit.Spread(kit.SpaceXS, nil, field, iconButton("End Search", icons.NavigationClose, w.endSearch))
	default:
		return frame.controls(iconButton("Search", icons.ActionSearch, w.beginSearch), last)
	}
}

// note says what the list holds, where that is not plain.
func (w *wordsPanel) note(compact bool) layout.Widget {
	var note string
	switch {
	case w.matchFor.result == nil:
		note = "Sorting the words…"
	case w.matches.Len() == 0:
		note = "No word holds those letters."
	case w.matchFor.Narrow && len(w.matches.Fits) == 0:
		note = "None of these fits through that cell."
	case w.matchFor.Narrow && !compact:
		const format = "Words that fit through %v, the best first. A star marks one that leaves letters to finish."
		note = fmt.Sprintf(format, w.matchFor.Cell)
	}
	return kit.If(note != "", kit.Pad(kit.SpaceM, kit.SpaceXS, w.env.Theme.Caption(note).Layout))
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
