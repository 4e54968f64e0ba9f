package crossword

import (
	"slices"

	"gioui.org/layout"
	"gioui.org/widget"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui/kit"
)

// optionsPanel has the page's settings.
type optionsPanel struct {
	th          *kit.Theme
	item        *crossword.Item
	instruction widget.Editor
	clicks      kit.Clicks
	scroll      kit.List
}

// update gives the field the crossword's text, which Undo or an import may have changed.
func (o *optionsPanel) update() {
	kit.ShowText(&o.instruction, o.item.Crossword().Settings.Instruction)
}

// setting returns a control's OnChange, which changes one of a crossword's settings.
func setting[T bool | int | string](
	item *crossword.Item, field crossword.Field, set func(*worksheet.Settings, T),
) func(T) {
	return func(value T) {
		c := item.Crossword()
		set(&c.Settings, value)
		item.Type(c, field)
	}
}

// switches makes the checkboxes of a crossword's settings.
type switches struct {
	th     *kit.Theme
	item   *crossword.Item
	clicks *kit.Clicks
}

func (s switches) checkbox(label string, on bool, set func(*worksheet.Settings, bool)) layout.Widget {
	box := kit.Checkbox{Label: label, Checked: on, OnChange: setting(s.item, crossword.Field{}, set)}
	return box.Widget(s.th, s.clicks)
}

// spelling returns the switches for articles and accents, but only those that would change an answer.
func (s switches) spelling(p *crossword.Printout) (widgets []layout.Widget) {
	now := s.item.Crossword().Settings
	if p != nil && p.HasArticles {
		widgets = append(widgets, s.checkbox("Leave Out Articles", now.DropArticles,
			func(s *worksheet.Settings, on bool) { s.DropArticles = on }))
	}
	if p != nil && p.HasAccents {
		widgets = append(widgets, s.checkbox("Plain Letters (no accents)", now.PlainLetters,
			func(s *worksheet.Settings, on bool) { s.PlainLetters = on }))
	}
	return widgets
}

func (o *optionsPanel) choice(
	name string, options []string, chosen int, set func(*worksheet.Settings, int),
) layout.Widget {
	choice := kit.Choice{
		Name:     name,
		Options:  options,
		Chosen:   chosen,
		OnChange: setting(o.item, crossword.Field{}, set),
	}
	return o.th.Labelled(name, choice.Widget(o.th, &o.clicks))
}

func (o *optionsPanel) layout(gtx kit.Context, p *crossword.Printout) {
	var list []entries.Entry
	if p != nil {
		list = p.Entries
	}
	// An empty field shows what the page has in its place.
	unworded := o.item.Crossword().Settings
	unworded.Instruction = ""
	now := unworded.Resolved(list)
	sections := kit.Column(kit.SpaceL, o.forPupils(now), o.th.Divider, o.forThePage(now))
	o.scroll.Around(o.th, kit.Pad(kit.SpaceL, kit.SpaceM, sections))(gtx)
}

func (o *optionsPanel) forPupils(now worksheet.Settings) layout.Widget {
	type settings = worksheet.Settings
	s := switches{o.th, o.item, &o.clicks}
	givens := []worksheet.Given{worksheet.NoLetters, worksheet.FirstLetters, worksheet.SomeLetters}
	return kit.Column(kit.SpaceM,
		o.choice("Puzzle", []string{"Crossword", "Fill-in"}, slices.Index(worksheet.Kinds, now.Kind),
			func(s *settings, i int) { s.Kind = worksheet.Kinds[i] }),
		o.choice("Letters given", []string{"None", "First", "A third"}, slices.Index(givens, now.Given),
			func(s *settings, i int) { s.Given = givens[i] }),
		kit.If(!o.item.Crossword().PrintOnly(),
			o.choice("Versions", []string{"1", "2", "3", "4"}, now.Versions-1,
				func(s *settings, i int) { s.Versions = i + 1 })),
		kit.Flow(kit.SpaceM, layout.Start,
			kit.If(now.Kind == worksheet.Crossword,
				s.checkbox("Word Bank", now.WordBank, func(s *settings, on bool) { s.WordBank = on })),
			s.checkbox("Large Print", now.LargePrint, func(s *settings, on bool) { s.LargePrint = on })),
	)
}

func (o *optionsPanel) forThePage(now worksheet.Settings) layout.Widget {
	type settings = worksheet.Settings
	s := switches{o.th, o.item, &o.clicks}
	var languages []string
	for _, language := range worksheet.Languages {
		languages = append(languages, language.Name())
	}
	instruction := kit.Field{
		Label: "Instruction", Hint: now.Instruction, Limit: worksheet.LongestInstruction,
		OnChange: setting(o.item, crossword.Field{Name: "instruction"},
			func(s *settings, text string) { s.Instruction = text }),
	}
	keys := map[bool]worksheet.Key{true: worksheet.UsualKey, false: worksheet.WithoutKey}
	return kit.Column(kit.SpaceM,
		o.choice("Language of the page", languages, slices.Index(worksheet.Languages, now.Language),
			func(s *settings, i int) { s.Language = worksheet.Languages[i] }),
		instruction.Widget(o.th, &o.instruction),
		kit.Flow(kit.SpaceM, layout.Start,
			s.checkbox("Answer Key", now.Key != worksheet.WithoutKey, func(s *settings, on bool) { s.Key = keys[on] }),
			s.checkbox("Name Line", !now.NoNameLine, func(s *settings, on bool) { s.NoNameLine = !on })),
		o.choice("Paper", []string{"A4", "Letter"}, slices.Index(worksheet.Papers, now.Paper),
			func(s *settings, i int) { s.Paper = worksheet.Papers[i] }),
	)
}
