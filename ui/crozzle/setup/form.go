// Package setup is the New Crozzle dialog: words, a size and rules go in, and
// a puzzle with an empty grid comes out.
package setup

import (
	"cmp"
	"strconv"
	"strings"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Request is the crozzle that the user asked for.
type Request struct {
	Title  string
	Puzzle crozzle.Puzzle
	// ListPath is the file that the words came from, or "".
	ListPath string
	// Generate asks for the computer to fill the grid.
	Generate bool
}

// Form is the dialog. It keeps what was entered from one showing to the next.
type Form struct {
	env    *activity.Env
	create func(Request)
	clicks kit.Clicks

	words                *wordsBox
	title, rows, columns widget.Editor
	// suggested is the size that the form itself last put in the fields.
	suggested [2]string
	// sized is true once the user has typed a size.
	sized bool

	rules *rulesForm

	plan     plan
	planning activity.Job[plan]
}

const (
	defaultTitle                = "My Crozzle"
	longestTitle, longestNumber = 80, 8
)

// NewForm returns an empty form under the classic rules.
func NewForm(env *activity.Env, create func(Request)) *Form {
	f := &Form{env: env, create: create}
	f.rules = newRulesForm(env, f.replan)
	f.words = newWordsBox(env, f.replan)
	for _, number := range []*widget.Editor{&f.rows, &f.columns} {
		number.InputHint = key.HintNumeric
	}
	f.replan()
	return f
}

// Fill starts the form from a crozzle's title, size, rules and words, with any clues in its Drafts.
func (f *Form) Fill(title string, p crozzle.Puzzle) {
	letters := []rune(title)
	f.title.SetText(string(letters[:min(len(letters), longestTitle)]))
	f.rows.SetText(strconv.Itoa(p.Rows))
	f.columns.SetText(strconv.Itoa(p.Columns))
	f.sized, f.rules.config = true, p.Config
	f.words.fill(title, p)
}

// shownTitle returns the title that is used if the Title field is left empty.
func (f *Form) shownTitle() string {
	return cmp.Or(f.words.origin.Title, f.words.origin.Name, defaultTitle)
}

// Show opens the dialog.
func (f *Form) Show() {
	action := func(label string, emphasis kit.Emphasis, generate bool) kit.Action {
		return kit.Action{
			Label: label, Emphasis: emphasis,
			Disabled: func() bool { return f.words.importer.Busy() || f.planning.Running() || !f.plan.usable() },
			Run: func() {
				title := cmp.Or(strings.TrimSpace(f.title.Text()), f.shownTitle())
				path := f.words.origin.Path
				f.create(Request{Title: title, Puzzle: f.plan.puzzle, ListPath: path, Generate: generate})
			},
		}
	}
	dialog := &kit.Dialog{
		Title: "New Crozzle",
		Body:  f.layout,
		Width: 560,
		Actions: []kit.Action{
			{Label: "Cancel"},
			action("By Hand", kit.Normal, false),
			action("Generate", kit.Primary, true),
		},
	}
	if !f.env.Theme.Touch { // A soft keyboard would hide the form before it is seen.
		dialog.Focus = &f.words.typed
	}
	f.env.Show(dialog)
}

// replan works out the puzzle again after any change.
func (f *Form) replan() {
	in := input{rows: f.words.rows(), plainLetters: f.words.plainLetters, config: f.rules.config}
	if f.sized {
		in.size = &[2]string{f.rows.Text(), f.columns.Text()}
	}
	f.planning.Compute(f.env, in.plan, func(p plan) {
		f.plan = p
		if !f.sized {
			f.suggested = [2]string{strconv.Itoa(p.puzzle.Rows), strconv.Itoa(p.puzzle.Columns)}
			f.rows.SetText(f.suggested[0])
			f.columns.SetText(f.suggested[1])
		}
	})
}

func (f *Form) sizeEdited(string) {
	if f.sized || f.suggested != [2]string{f.rows.Text(), f.columns.Text()} {
		f.sized = true
		f.replan()
	}
}

func (f *Form) layout(gtx kit.Context) kit.Dimensions {
	th := f.env.Theme
	parts := []layout.Widget{
		f.words.widget(f.plan.accented),
		kit.If(f.plan.summary != "", th.Caption(f.plan.summary).Layout),
	}
	for _, message := range f.plan.leftOut {
		parts = append(parts, th.Notice(th.Warning, icons.AlertWarning, message))
	}
	widen := kit.Button{Label: "Widen the Grid", OnClick: func() {
		f.columns.SetText(strconv.Itoa(f.plan.widerColumns))
		f.sizeEdited("")
	}}
	side := func(label string, i int, editor *widget.Editor) layout.Widget {
		field := kit.Field{Label: label, Limit: longestNumber, Problem: f.plan.sizeFaults[i], OnChange: f.sizeEdited}
		return field.Widget(th, editor)
	}
	title := kit.Field{Label: "Title", Hint: f.shownTitle(), Limit: longestTitle}
	tileWidth := 2 * min(gtx.Metric.SpToDp(110), gtx.Metric.PxToDp(gtx.Constraints.Max.X))
	change := kit.Button{Label: "Change Rules", Icon: icons.ImageTune, OnClick: f.rules.show}
	return kit.Column(kit.SpaceM,
		kit.Column(kit.SpaceS, parts...),
		kit.If(f.plan.widerColumns > 0, kit.Row(0, widen.Widget(th, &f.clicks))),
		kit.If(f.plan.listFault != "", th.Notice(th.Danger, icons.AlertError, f.plan.listFault)),
		kit.Tiles(kit.SpaceM, tileWidth,
			title.Widget(th, &f.title), pair(side("Rows", 0, &f.rows), side("Columns", 1, &f.columns))),
		th.Labelled(f.rules.summary(), change.Widget(th, &f.clicks)))(gtx)
}

// pair sets two fields side by side.
func pair(left, right layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		row := layout.Flex{Gap: gtx.Dp(kit.SpaceM)}
		return row.Layout(kit.Loose(gtx), layout.Flexed(1, left), layout.Flexed(1, right))
	}
}
