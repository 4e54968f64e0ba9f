package setup

import (
	"cmp"
	"slices"
	"strings"

	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/listimport"
)

// longestTyped is the most characters in the box. Gio's editor shapes them all at each key.
const longestTyped = 4096

// wordsBox is the part of the form that gathers the words: those typed, and one list that was pasted or opened.
type wordsBox struct {
	env      *activity.Env
	changed  func()
	clicks   kit.Clicks
	importer *listimport.Importer

	typed widget.Editor
	list  *importedList
	// origin has the title and the file of the last list, which are still used after its words have moved to the box.
	origin       listimport.Result
	plainLetters bool
}

// importedList is a list that is shown as a card, and not as text in the box.
type importedList struct {
	name, summary string
	rows          []entries.Row
	// canReadAgain is false for the words of a crozzle.
	canReadAgain bool
}

func newWordsBox(env *activity.Env, changed func()) *wordsBox {
	return &wordsBox{env: env, changed: changed, importer: listimport.New(env, crozzle.MaxWords)}
}

// rows returns a function that gives all the rows, and which may run on any goroutine.
func (b *wordsBox) rows() func() []entries.Row {
	text, list := b.typed.Text(), b.list
	return func() []entries.Row {
		if list == nil {
			return lists.Typed(text)
		}
		return slices.Concat(lists.Typed(text), list.rows)
	}
}

// fill starts the box from a crozzle's words.
func (b *wordsBox) fill(title string, p crozzle.Puzzle) {
	annotated := entries.Annotated(p.Drafts.WordList)
	var list lists.List
	for _, e := range annotated {
		list.Rows = append(list.Rows, entries.Row{Answer: e.Answer, Clue: e.Clue})
	}
	if annotated == nil {
		for _, word := range p.Words.All() {
			list.Rows = append(list.Rows, entries.Row{Answer: word})
		}
	}
	b.plainLetters = entries.Plain(annotated)
	b.list = &importedList{name: "The words of " + title, summary: list.Summary(), rows: list.Rows}
	b.edit()
}

func (b *wordsBox) use(r listimport.Result) {
	b.list = &importedList{cmp.Or(r.Name, "Pasted words"), r.Summary(), r.Rows, b.importer.CanReadAgain()}
	b.origin = r
	b.changed()
}

// paste imports a pasted list. Any earlier list is first moved into the box, if it fits, so that both are used.
func (b *wordsBox) paste(text string) {
	b.importer.Paste(text, func(r listimport.Result) {
		b.edit()
		b.use(r)
	})
}

// editable returns the box's text with the list added, and whether there is a list and room for it.
func (b *wordsBox) editable() (text string, ok bool) {
	if b.list == nil || len(b.list.rows) > longestTyped/4 {
		return "", false
	}
	text = strings.TrimSpace(b.typed.Text() + "\n" + lists.TextOf(b.list.rows))
	return text, len([]rune(text)) <= longestTyped
}

// edit moves the list into the box, if it fits.
func (b *wordsBox) edit() {
	if text, ok := b.editable(); ok {
		b.typed.SetText(text)
		b.typed.SetCaret(b.typed.Len(), b.typed.Len())
		b.list = nil
	}
	b.changed()
}

func (b *wordsBox) widget(accented bool) layout.Widget {
	th := b.env.Theme
	field := kit.Field{
		Label: "Words", Hint: "Type or paste words, one on each line or with commas between them",
		Lines: 4, Limit: longestTyped, OnChange: func(string) { b.changed() }, OnPasteList: b.paste,
	}
	paste := kit.Button{Label: "Paste", Icon: icons.ContentContentPaste, OnClick: func() { b.env.Paste(b.paste) }}
	open := kit.Button{Label: "Open List", Icon: icons.FileFolderOpen, OnClick: func() { b.importer.ChooseFile(b.use) }}
	plain := kit.Checkbox{Label: "Plain Letters", Checked: b.plainLetters, OnChange: func(checked bool) {
		b.plainLetters = checked
		b.changed()
	}}
	return kit.Column(kit.SpaceS,
		field.Widget(th, &b.typed),
		kit.Flow(kit.SpaceS, layout.Start, paste.Widget(th, &b.clicks), open.Widget(th, &b.clicks),
			kit.If(accented || b.plainLetters, plain.Widget(th, &b.clicks))),
		kit.If(b.importer.Busy(), th.Caption("Reading the list…").Layout),
		b.listCard())
}

func (b *wordsBox) listCard() layout.Widget {
	if b.list == nil {
		return nil
	}
	th := b.env.Theme
	remove := kit.Button{Label: "Remove List", Icon: icons.NavigationClose}.AsIcon()
	remove.OnClick = func() {
		b.list, b.origin = nil, listimport.Result{}
		b.changed()
	}
	again := kit.Button{Label: "Read It Another Way", OnClick: func() { b.importer.ReadAgain(b.use) }}
	edit := kit.Button{Label: "Edit", OnClick: b.edit}
	_, editable := b.editable()
	name := kit.Column(0, th.Strong(b.list.name).Lines(1).Layout, th.Caption(b.list.summary).Layout)
	buttons := kit.Flow(kit.SpaceS, layout.Start,
		kit.If(editable, edit.Widget(th, &b.clicks)), kit.If(b.list.canReadAgain, again.Widget(th, &b.clicks)))
	return th.Panel().Around(kit.Pad(kit.SpaceM, kit.SpaceS, kit.Column(kit.SpaceS,
		kit.Spread(kit.SpaceS, nil, name, remove.Widget(th, &b.clicks)),
		kit.If(editable || b.list.canReadAgain, buttons))))
}
