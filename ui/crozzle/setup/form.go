// Package setup is the New Crozzle dialog: words, a size and rules go in, and
// a puzzle with an empty grid comes out.
package setup

import (
	"cmp"
	"strconv"
	"strings"
	"unicode/utf8"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/listbox"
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

	words                *listbox.Box
	title, rows, columns widget.Editor
	// suggested is the size that the form itself last put in the fields.
	suggested [2]string
	sized     bool // by the user

	rules *rulesForm

	plan     plan
	planning activity.Job[plan]
}

const (
	defaultTitle                = "My Crozzle"
	longestTitle, longestNumber = 80, 8
	// longestQuickList is the most words that are planned for within a frame.
	longestQuickList = 300
)

// NewForm returns an empty form under the classic rules.
func NewForm(env *activity.Env, create func(Request)) *Form {
	f := &Form{env: env, create: create}
	f.rules = newRulesForm(env, f.reread)
	f.words = listbox.New(env, f.input().readingOptions(), f.replan)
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
	f.words.Set(listbox.Source{}, "")
	f.reread()
	source := listbox.Source{Text: strings.Join(p.Words.All(), ", ")}
	if list := entries.Annotated(p.Drafts.WordList); list != nil {
		source = listbox.SourceOf(list)
	}
	f.words.Set(source, "The words of "+title)
}

// shownTitle is the title that an empty field stands for.
func (f *Form) shownTitle() string {
	return cmp.Or(f.words.Result().Title, f.words.Source().Name, defaultTitle)
}

// Show opens the dialog.
func (f *Form) Show() {
	action := func(label string, emphasis kit.Emphasis, generate bool) kit.Action {
		return kit.Action{
			Label: label, Emphasis: emphasis,
			Disabled: func() bool { return f.words.Busy() || f.planning.Running() || !f.plan.usable() },
			Run: func() {
				title := cmp.Or(strings.TrimSpace(f.title.Text()), f.shownTitle())
				f.create(
					Request{Title: title, Puzzle: f.plan.puzzle, ListPath: f.words.Source().Path, Generate: generate},
				)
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
	if !f.env.Theme.Touch { // a soft keyboard would hide the form before it is seen
		dialog.Focus = f.words.Area()
	}
	f.env.Show(dialog)
}

func (f *Form) input() input {
	in := input{config: f.rules.config}
	if f.sized {
		in.size = &[2]string{f.rows.Text(), f.columns.Text()}
	}
	return in
}

// reread follows a change of the rules or the size, which decide what words can be used.
func (f *Form) reread() { f.words.SetOptions(f.input().readingOptions()) }

func (f *Form) replan() {
	if f.words.Busy() {
		return
	}
	in := f.input()
	in.list = f.words.Result().Entries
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
		f.reread()
	}
}

// widen is the button that makes room for words that are too long, if the rules allow it.
func (f *Form) widen(o entries.Omission) kit.Button {
	if o.Reason != entries.TooLong || len(o.Entries) > longestQuickList {
		return kit.Button{}
	}
	longest := 0
	for _, e := range o.Entries {
		longest = max(longest, utf8.RuneCountInString(e.Word))
	}
	if longest > f.rules.config.Columns.Max {
		return kit.Button{}
	}
	return kit.Button{Label: "Widen the Grid", OnClick: func() {
		f.columns.SetText(strconv.Itoa(longest))
		f.sizeEdited("")
	}}
}

func (f *Form) layout(gtx kit.Context) kit.Dimensions {
	th := f.env.Theme
	look := listbox.Look{
		Label: "Words",
		Hint:  "Type or paste words, one on each line or with commas between them",
		Lines: 6,
		Mend:  f.widen,
	}
	if th.Touch {
		look.Lines = 4
	}
	size := kit.Tiles(
		kit.SpaceM,
		min(gtx.Metric.SpToDp(110), gtx.Metric.PxToDp(gtx.Constraints.Max.X))*2,
		kit.Field{Label: "Title", Hint: f.shownTitle(), Limit: longestTitle}.Widget(th, &f.title),
		pair(
			kit.Field{
				Label:    "Rows",
				Limit:    longestNumber,
				Problem:  f.plan.sizeFaults[0],
				OnChange: f.sizeEdited,
			}.Widget(
				th,
				&f.rows,
			),
			kit.Field{
				Label:    "Columns",
				Limit:    longestNumber,
				Problem:  f.plan.sizeFaults[1],
				OnChange: f.sizeEdited,
			}.Widget(
				th,
				&f.columns,
			),
		),
	)
	change := kit.Button{Label: "Change Rules", Icon: icons.ImageTune, OnClick: f.rules.show}
	return kit.Column(kit.SpaceM,
		f.words.Widget(look), kit.If(f.plan.listFault != "", th.Notice(th.Danger, icons.AlertError, f.plan.listFault)),
		size, th.Labelled(f.rules.summary(), change.Widget(th, &f.clicks)))(gtx)
}

// pair sets two fields side by side.
func pair(left, right layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		return layout.Flex{
			Gap: gtx.Dp(kit.SpaceM),
		}.Layout(
			kit.Loose(gtx),
			layout.Flexed(1, left),
			layout.Flexed(1, right),
		)
	}
}
