package crossword

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crossword/table"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/listimport"
)

//go:embed example.txt
var example string

// usualPick is how many answers are first offered from a long list. About so many fit on one page.
const usualPick = 20

// listPanel has the title and the table, and the ways to fill that.
type listPanel struct {
	env      *activity.Env
	item     *crossword.Item
	importer *listimport.Importer
	requests *activity.Queue[request]

	table *table.Table
	title widget.Editor
	// imported describes the last import, for as long as the table is as that left it.
	imported *imported
	pick     int

	clicks  kit.Clicks
	notices kit.List
}

// imported is a list that has been added to the table.
type imported struct {
	summary string
	// before and after are the table's rows on either side of the import, and title the one that the list gave.
	before, after []crossword.Row
	title         string
}

func newListPanel(
	env *activity.Env, item *crossword.Item, importer *listimport.Importer, requests *activity.Queue[request],
) *listPanel {
	l := &listPanel{
		env: env, item: item, importer: importer, requests: requests, table: table.New(env, item), pick: usualPick,
	}
	if item.Crossword().Blank() && !env.Theme.Touch { // An on-screen keyboard would hide the screen before it is seen.
		l.table.Edit(0, false)
	}
	return l
}

func (l *listPanel) update(gtx kit.Context) {
	for _, pasted := range l.table.Update(gtx) {
		l.importer.Paste(pasted.Text, l.add)
	}
	kit.ShowText(&l.title, l.item.Crossword().Settings.Title)
	if l.imported != nil && !slices.Equal(l.imported.after, l.item.Crossword().Rows) {
		l.imported = nil
	}
}

func (l *listPanel) paste() {
	l.env.Paste(func(text string) { l.importer.Paste(text, l.add) })
}

// add puts a list's rows at the end of the table.
func (l *listPanel) add(list listimport.Result) { l.addTo(l.item.Crossword(), list) }

func (l *listPanel) addTo(c crossword.Crossword, list listimport.Result) {
	next, err := c.WithList(list.List, list.Path)
	if err != nil {
		l.env.Alert("The list is too long", prose.Sentence(err)+" Nothing was added.")
		return
	}
	l.item.Change(next)
	l.imported = &imported{summary: list.Summary(), before: c.Rows, after: next.Rows}
	if c.Settings.Title == "" {
		l.imported.title = next.Settings.Title
	}
	l.table.ScrollTo(len(c.Rows))
}

// readAgain lets the user choose other columns, and puts the rows that they give in place of the last import's.
func (l *listPanel) readAgain() {
	last := *l.imported
	l.importer.ReadAgain(func(list listimport.Result) {
		c := l.item.Crossword()
		c.Rows = last.before
		if c.Settings.Title == last.title {
			c.Settings.Title = ""
		}
		l.addTo(c, list)
	})
}

func (l *listPanel) commands() []activity.Command {
	pick := activity.Command{
		Label: "Pick at Random…", Menu: activity.EditMenu, Disabled: len(l.item.Crossword().Rows) < 3, Run: l.askToPick,
	}
	return slices.Concat([]activity.Command{pasteCommand(l.paste), pick}, l.table.Commands())
}

func (l *listPanel) askToPick() {
	th, most := l.env.Theme, min(len(l.item.Crossword().Rows), entries.MaxUsed)
	var number widget.Editor
	kit.ShowText(&number, strconv.Itoa(min(l.pick, most)))
	number.SetCaret(number.Len(), 0)
	chosen := func() (n int, ok bool) {
		n, err := strconv.Atoi(strings.TrimSpace(number.Text()))
		return n, err == nil && 2 <= n && n <= most
	}
	field := kit.Field{Label: fmt.Sprintf("Number of answers, from 2 to %d", most), Limit: 10}
	l.env.Show(&kit.Dialog{
		Title: "Pick at Random", Focus: &number,
		Body: kit.Column(kit.SpaceM, field.Widget(th, &number), l.env.Paragraph("The other rows stay in the table.")),
		Actions: []kit.Action{{Label: "Cancel"}, {
			Label: "Pick", Emphasis: kit.Primary,
			Disabled: func() bool { _, ok := chosen(); return !ok },
			Run: func() {
				l.pick, _ = chosen()
				l.item.Change(l.item.Crossword().Picking(l.pick, l.env.Rand.Uint64()))
			},
		}},
	})
}

func (l *listPanel) layout(gtx kit.Context, p *crossword.Printout) {
	th := l.env.Theme
	setTitle := func(s *worksheet.Settings, text string) { s.Title = text }
	title := kit.Field{
		Label: "Title", HideLabel: true, Hint: "Title", Limit: worksheet.LongestTitle,
		OnChange: setting(l.item, crossword.Field{Name: "title"}, setTitle),
		OnSubmit: func() { l.table.Edit(len(l.item.Crossword().Rows), false) },
	}
	above := kit.Column(kit.SpaceS, append([]layout.Widget{title.Widget(th, &l.title)}, l.offers(p)...)...)
	head := func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Max.Y /= 2
		return l.notices.Around(th, func(gtx kit.Context) kit.Dimensions {
			return layout.Inset{Left: kit.SpaceS, Right: kit.SpaceS, Bottom: kit.SpaceS}.Layout(gtx, above)
		})(gtx)
	}
	// Above an on-screen keyboard, the table needs all the room.
	cramped := l.table.Focused() && gtx.Constraints.Max.Y < gtx.Sp(260)
	stack(kit.If(!cramped, kit.Column(0, head, th.Divider)), func(gtx kit.Context) kit.Dimensions {
		return l.table.Layout(gtx, p, l.ways())
	}, nil)(gtx)
}

// offers returns what this list calls for: another reading, fewer answers, or another spelling.
func (l *listPanel) offers(p *crossword.Printout) (widgets []layout.Widget) {
	th, c := l.env.Theme, l.item.Crossword()
	if l.imported != nil {
		var change kit.Button
		if l.importer.CanReadAgain() {
			change = kit.Button{Label: "Change", OnClick: l.readAgain}
		}
		widgets = append(widgets, notice(th, &l.clicks, th.Accent, l.imported.summary, change))
	}
	if used := c.Used(); used > entries.ShortList {
		message := prose.Count(used, "answer") + " make a very large puzzle."
		if used > entries.MaxUsed {
			message = prose.Count(used, "answer") + " are more than a puzzle can use."
		}
		pick := kit.Button{Label: "Pick at Random", OnClick: l.askToPick}
		widgets = append(widgets, notice(th, &l.clicks, th.Warning, message, pick))
	}
	if spelling := (switches{th, l.item, &l.clicks}).spelling(p); spelling != nil {
		widgets = append(widgets, kit.Flow(kit.SpaceM, layout.Start, spelling...))
	}
	return widgets
}

// ways follows the table's last row, with the other ways to fill it.
func (l *listPanel) ways() layout.Widget {
	th := l.env.Theme
	paste := pasteCommand(l.paste).Button()
	if len(l.item.Crossword().Rows) > 0 {
		paste.Emphasis = kit.Quiet
		return kit.Pad(kit.SpaceS, kit.SpaceS, kit.Row(0, paste.Widget(th, &l.clicks)))
	}
	paste.Emphasis = kit.Primary
	try := kit.Button{
		Label:    "Try an Example",
		Emphasis: kit.Quiet,
		OnClick:  func() { l.importer.Paste(example, l.add) },
	}
	advice := "Copy it from a document or a spreadsheet, or open a text, CSV, Excel or ipuz file."
	open := openCommand(l.requests).Button()
	return kit.Pad(kit.SpaceL, kit.SpaceXL, kit.Wide(kit.Column(kit.SpaceM,
		th.Heading("Already have a list?").Centred().Layout,
		th.Body(advice).In(th.Muted).Centred().Layout,
		kit.Flow(kit.SpaceS, layout.Middle, paste.Widget(th, &l.clicks), open.Widget(th, &l.clicks)),
		kit.Flow(0, layout.Middle, try.Widget(th, &l.clicks)))))
}
