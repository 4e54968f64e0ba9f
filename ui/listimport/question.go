package listimport

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// question is the dialog in which the user says how to read a list.
type question struct {
	env    *activity.Env
	clicks kit.Clicks
	// format is what the user has chosen. The view follows it once the job has run.
	format  lists.Format
	view    view
	viewing activity.Job[view]
	table   table
}

// view is a reading with all that the dialog shows of it, worked out off the frame's goroutine.
type view struct {
	reading
	preview lists.Preview
	summary string
	// examples are the first entries as the puzzle will have them.
	examples []entries.Checked
	err      error
}

// mostSkipped is the most rows that the dialog can skip.
const mostSkipped = 20

func newView(r reading) view {
	const examples = 2
	v := view{reading: r, preview: r.source.Preview(r.Format)}
	v.preview.Rows = slices.Clone(v.preview.Rows[:min(len(v.preview.Rows), mostSkipped+shownRows)])
	v.List, v.err = r.source.Read(r.Format)
	v.summary = v.Summary()
	v.examples = entries.Check(v.Rows[:min(len(v.Rows), examples)], entries.Spelling{})
	return v
}

func showQuestion(env *activity.Env, r reading, use func(reading)) {
	q := &question{env: env, format: r.Format}
	accept := kit.Action{
		Label: "Use List", Emphasis: kit.Primary,
		Disabled: func() bool { return q.viewing.Running() || len(q.view.Rows) == 0 },
		Run:      func() { use(q.view.reading) },
	}
	q.viewing.Compute(env, func() view { return newView(r) }, func(v view) {
		q.view, q.table.first = v, v.Answers
		if v.Clues != lists.NoColumn && v.Clues == v.Answers-1 {
			q.table.first = v.Clues
		}
		env.Show(&kit.Dialog{
			Title: "Check the List", Body: q.layout, Actions: []kit.Action{{Label: "Cancel"}, accept},
			Width: 760,
		})
	})
}

// choose shows the list in a format.
func (q *question) choose(format lists.Format) {
	q.format = format
	r := q.view.reading
	r.Format = format
	q.viewing.Compute(q.env, func() view { return newView(r) }, func(v view) { q.view = v })
}

// chooseCells shows the list with other cells, and so guesses the columns afresh.
func (q *question) chooseCells(given lists.Given) {
	r := q.view.reading
	work := func() view {
		guess, _ := r.source.Guess(given) // It fails only for a column that is given.
		r.Format = guess.Format
		return newView(r)
	}
	q.viewing.Compute(q.env, work, func(v view) { q.view, q.format, q.table.first = v, v.Format, 0 })
}

func (q *question) layout(gtx kit.Context) kit.Dimensions {
	th, v := q.env.Theme, &q.view
	sheets := v.source.Sheets()
	for i, name := range sheets {
		sheets[i] = clip(name, 24)
	}
	sheet := kit.Choice{Name: "Sheet", Options: sheets, Chosen: q.format.Sheet, OnChange: func(chosen int) {
		q.chooseCells(lists.Given{Sheet: chosen})
	}}
	return kit.Column(kit.SpaceM,
		kit.If(v.Doubt != "", th.Body(v.Doubt).Layout),
		kit.If(len(sheets) > 1, th.Labelled("Sheet", sheet.Widget(th, &q.clicks))),
		q.table.widget(th, v.preview, q.format, q.choose),
		q.outcome(),
		q.switches(),
		q.splitting(),
		q.skipping(),
	)(gtx)
}

// outcome shows what the choices give.
func (q *question) outcome() layout.Widget {
	th, v := q.env.Theme, &q.view
	if v.err != nil {
		return th.Notice(th.Danger, icons.AlertError, prose.Sentence(v.err))
	}
	lines := []layout.Widget{th.Caption(v.summary).Layout}
	for _, e := range v.examples {
		text := clip(e.Word, entries.LongestAnswer)
		if about := cmp.Or(e.Reason.Message(), clip(e.Prompt(), 120)); about != "" {
			text += " — " + about
		}
		lines = append(lines, th.Body(text).Lines(1).Layout)
	}
	return kit.Wide(kit.Column(kit.SpaceXS, lines...))
}

// skipping counts the lines that the table shows, whereas a Format counts the empty ones too.
func (q *question) skipping() layout.Widget {
	rows := q.view.preview.Rows
	skipped := skippedRows(rows, q.format)
	return kit.Stepper{
		Label: "Lines to skip", Value: skipped, Max: max(min(len(rows)-1, mostSkipped), 0),
		OnChange: func(n int) {
			format := q.format
			if format.Skip = 0; n > 0 {
				format.Skip = rows[n-1].Line
			}
			q.choose(format)
		},
	}.Widget(q.env.Theme, &q.clicks)
}

func (q *question) splitting() layout.Widget {
	if q.view.source.Sheets() != nil {
		return nil
	}
	button := kit.Button{Label: separatorLabel(q.format.Separator), Icon: icons.NavigationArrowDropDown}
	button.OnClick = func() {
		showSeparators(q.env, q.format.Separator, func(s lists.Separator) { q.chooseCells(lists.Given{Separator: s}) })
	}
	return q.env.Theme.Labelled("Split at", func(gtx kit.Context) kit.Dimensions {
		return button.Layout(gtx, q.env.Theme, q.clicks.For("Split at"))
	})
}

func (q *question) switches() layout.Widget {
	th, format, preview := q.env.Theme, q.format, q.view.preview
	every := kit.Checkbox{Label: "Every cell is an answer", Checked: format.Answers == lists.EveryColumn}
	every.OnChange = func(checked bool) {
		if format.Answers, format.Clues = 0, 1; checked {
			format.Answers, format.Clues = lists.EveryColumn, lists.NoColumn
		}
		q.choose(format)
	}
	odd := kit.Checkbox{Label: "Leave out " + entries.Quote(preview.FirstOdd), Checked: format.DropOdd}
	if preview.Odd > 1 {
		odd.Label += " and " + strconv.Itoa(preview.Odd-1) + " more like it"
	}
	odd.OnChange = func(checked bool) {
		format.DropOdd = checked
		q.choose(format)
	}
	return kit.If(preview.Odd > 0 || preview.Columns > 1, kit.Flow(kit.SpaceS, layout.Start,
		kit.If(preview.Odd > 0, odd.Widget(th, &q.clicks)), kit.If(preview.Columns > 1, every.Widget(th, &q.clicks))))
}

// clip makes someone's text safe to show, and short enough to shape in every frame.
func clip(text string, characters int) string {
	return prose.Printable(strings.Join(strings.Fields(prose.Clip(text, characters)), " "))
}
