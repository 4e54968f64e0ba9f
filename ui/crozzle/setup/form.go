// Package setup is the New Crozzle dialog: words, a size and rules go in, and
// a puzzle with an empty grid comes out.
package setup

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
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

	title, words, rows, columns widget.Editor
	// list is a file, or a paste too long to edit, in place of typed words.
	list               []byte
	listName, listPath string
	// suggested is the size that the form itself last put in the fields.
	suggested [2]string
	sized     bool // by the user

	rules *rulesForm

	plan     plan
	planning activity.Job[plan]
	reading  activity.Job[[]byte]
}

const (
	defaultTitle                = "My Crozzle"
	pastedName                  = "Pasted words"
	longestTitle, longestNumber = 80, 8
	// The most characters of a list that are edited in place, and the most bytes that are checked within a frame.
	longestText, longestQuickText = 20_000, 2000
	mostNamed                     = 50 // unusable words; the rest are counted
)

// NewForm returns an empty form under the classic rules.
func NewForm(env *activity.Env, create func(Request)) *Form {
	f := &Form{env: env, create: create}
	f.rules = newRulesForm(env, f.replan)
	for _, number := range []*widget.Editor{&f.rows, &f.columns} {
		number.InputHint = key.HintNumeric
	}
	f.replan()
	return f
}

// Fill starts the form from a crozzle's title, size, rules and words.
func (f *Form) Fill(title string, p crozzle.Puzzle) {
	f.setTitle(title)
	f.rows.SetText(strconv.Itoa(p.Rows))
	f.columns.SetText(strconv.Itoa(p.Columns))
	f.words.SetText("")
	f.sized, f.rules.config = true, p.Config
	f.addWords("The words of "+title, strings.Join(p.Words.All(), ", "))
}

func (f *Form) setTitle(title string) {
	letters := []rune(title)
	f.title.SetText(string(letters[:min(len(letters), longestTitle)]))
}

// Show opens the dialog.
func (f *Form) Show() {
	action := func(label string, emphasis kit.Emphasis, generate bool) kit.Action {
		return kit.Action{
			Label: label, Emphasis: emphasis,
			Disabled: func() bool { return f.planning.Running() || f.reading.Running() || !f.plan.usable() },
			Run: func() {
				title := cmp.Or(strings.TrimSpace(f.title.Text()), defaultTitle)
				f.create(Request{Title: title, Puzzle: f.plan.puzzle, ListPath: f.listPath, Generate: generate})
			},
		}
	}
	dialog := &kit.Dialog{
		Title: "New Crozzle", Body: f.layout, Width: 560,
		Actions: []kit.Action{{Label: "Cancel"}, action("By Hand", kit.Normal, false), action("Generate", kit.Primary, true)},
	}
	if !f.env.Theme.Touch { // a soft keyboard would hide the form before it is seen
		dialog.Focus = &f.words
	}
	f.env.Show(dialog)
}

func (f *Form) replan() {
	in := input{words: f.list, config: f.rules.config}
	if f.list == nil {
		in.words = []byte(f.words.Text())
	}
	if f.sized {
		in.size = &[2]string{f.rows.Text(), f.columns.Text()}
	}
	adopt := func(p plan, _ error) {
		if f.plan = p; !f.sized {
			f.suggested = [2]string{strconv.Itoa(p.puzzle.Rows), strconv.Itoa(p.puzzle.Columns)}
			f.rows.SetText(f.suggested[0])
			f.columns.SetText(f.suggested[1])
		}
	}
	if len(in.words) <= longestQuickText {
		f.planning.Cancel()
		adopt(in.plan(), nil)
		return
	}
	f.planning.Start(f.env, func(context.Context, func(plan)) (plan, error) { return in.plan(), nil }, adopt)
}

func (f *Form) sizeEdited(string) {
	if f.sized || f.suggested != [2]string{f.rows.Text(), f.columns.Text()} {
		f.sized = true
		f.replan()
	}
}

func (f *Form) attach(name string, list []byte) {
	f.listName, f.listPath, f.list = name, "", list
	f.replan()
}

func (f *Form) paste(text string) { f.addWords(pastedName, text) }

// addWords adds to the typed words. If that makes too many to edit, they become a list with a name.
func (f *Form) addWords(name, text string) {
	if typed := strings.TrimSpace(f.words.Text()); typed != "" {
		text = typed + "\n" + text
	}
	if utf8.RuneCountInString(text) > longestText {
		f.attach(name, []byte(text))
		return
	}
	f.words.SetText(text)
	f.attach("", nil)
}

func (f *Form) openList() {
	f.env.PickSource(activity.Filter{Description: "Word lists", Extensions: []string{"txt", "csv"}}, func(source activity.Source) {
		read := func(context.Context, func([]byte)) ([]byte, error) { return ReadSource(source) }
		f.reading.Start(f.env, read, func(list []byte, err error) {
			if err != nil {
				f.env.Alert("The list can't be opened", prose.Printable(fmt.Sprintf("%s: %v.", source.Name, err)))
				return
			}
			if f.title.Len() == 0 {
				f.setTitle(prose.Printable(strings.TrimSuffix(source.Name, filepath.Ext(source.Name))))
			}
			f.attach(prose.Printable(source.Name), list)
			f.listPath = source.Path
		})
	})
}

// ReadSource reads a chosen file, within the limit for a crozzle's files.
func ReadSource(source activity.Source) ([]byte, error) {
	open := crozzle.Opener(crozzle.OpenDisk) // which refuses pipes and devices
	if source.Path == "" {
		open = func(string) (io.ReadCloser, string, error) { file, err := source.Open(); return file, source.Name, err }
	}
	content, _, err := open.Read(source.Path)
	return content, err
}

func (f *Form) layout(gtx kit.Context) kit.Dimensions {
	th := f.env.Theme
	size := kit.Tiles(kit.SpaceM, min(gtx.Metric.SpToDp(110), gtx.Metric.PxToDp(gtx.Constraints.Max.X))*2,
		kit.Field{Label: "Title", Hint: defaultTitle, Limit: longestTitle}.Widget(th, &f.title),
		pair(kit.Field{Label: "Rows", Limit: longestNumber, Problem: f.plan.sizeFaults[0], OnChange: f.sizeEdited}.Widget(th, &f.rows),
			kit.Field{Label: "Columns", Limit: longestNumber, Problem: f.plan.sizeFaults[1], OnChange: f.sizeEdited}.Widget(th, &f.columns)))
	change := kit.Button{Label: "Change Rules", Icon: icons.ImageTune, OnClick: f.rules.show}
	return kit.Column(kit.SpaceM,
		f.wordsSection(), kit.If(f.plan.listFault != "", th.Notice(th.Danger, icons.AlertError, f.plan.listFault)),
		size, th.Labelled(f.rules.summary(), change.Widget(th, &f.clicks)), f.unusable())(gtx)
}

// pair sets two fields side by side.
func pair(left, right layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		return layout.Flex{Gap: gtx.Dp(kit.SpaceM)}.Layout(kit.Loose(gtx), layout.Flexed(1, left), layout.Flexed(1, right))
	}
}

func (f *Form) wordsSection() layout.Widget {
	th := f.env.Theme
	field := kit.Field{
		Label: "Words", Hint: "Type or paste words, one on each line or with commas between them", Lines: 6, Limit: longestText,
		OnChange:   func(string) { f.replan() },
		OnOverflow: func(text string) { f.attach(pastedName, []byte(text)) },
	}
	if th.Touch {
		field.Lines = 4
	}
	words := field.Widget(th, &f.words)
	if f.list != nil {
		remove := kit.Button{Label: "Remove List", Icon: icons.NavigationClose, IconOnly: true, Emphasis: kit.Quiet}
		remove.OnClick = func() { f.attach("", nil) }
		name := kit.Column(0, th.Strong(f.listName).Lines(1).Layout,
			kit.If(len(f.list) > longestText, th.Caption("Too long to edit here, so it is taken as a whole.").Layout))
		words = th.Panel().Around(kit.Pad(kit.SpaceM, kit.SpaceS, kit.Spread(kit.SpaceS,
			th.Icon(icons.ActionDescription, kit.IconSize, th.Muted), name, remove.Widget(th, &f.clicks))))
	}
	count := th.Badge(th.Success, icons.NavigationCheck, prose.Count(f.plan.puzzle.Words.Len(), "word"))
	switch {
	case f.planning.Running() && f.list != nil || f.reading.Running():
		count = th.Caption("Reading the list…").Layout
	case f.plan.puzzle.Words.Len() == 0:
		count = nil
	}
	return kit.Column(kit.SpaceS, words, kit.Flow(kit.SpaceS, layout.Start,
		kit.Button{Label: "Paste", Icon: icons.ContentContentPaste, OnClick: func() { f.env.Paste(f.paste) }}.Widget(th, &f.clicks),
		kit.Button{Label: "Open List", Icon: icons.FileFolderOpen, OnClick: f.openList}.Widget(th, &f.clicks),
		count, kit.If(f.plan.leftOut() > 0, th.Badge(th.Warning, icons.AlertWarning, prose.Number(f.plan.leftOut())+" left out, below"))))
}

// unusable names the words that are left out, each with the reason.
func (f *Form) unusable() layout.Widget {
	th, total := f.env.Theme, f.plan.leftOut()
	var lines []string
	for _, omission := range f.plan.list.LeftOut {
		lines = append(lines, omission.Message(mostNamed))
	}
	return kit.If(total > 0, th.Notice(th.Warning, icons.AlertWarning, strings.Join(lines, "\n")))
}
