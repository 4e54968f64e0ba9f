package listbox

import (
	"cmp"
	"slices"
	"strconv"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// MostNamed is how many entries a message names. The rest are counted.
const MostNamed = 8

// problem is an omission, with the texts that would mend it. Each is "" if there is none.
type problem struct {
	entries.Omission
	message              string
	removed, lettersKept string
}

func newProblem(list entries.List, o entries.Omission, text string, editable bool) problem {
	const mostMended = 500
	p := problem{Omission: o, message: o.Message(MostNamed)}
	if !editable || len(o.Entries) > mostMended {
		return p
	}
	if mended := list.Remove(text, o); mended != text {
		p.removed = cmp.Or(mended, "\n")
	}
	if o.Reason == entries.HasSymbol || o.Reason == entries.HasDigit {
		if mended := list.KeepLetters(text, o); mended != text {
			p.lettersKept = mended
		}
	}
	return p
}

// Look is how an owner wants the box shown.
type Look struct {
	Label, Hint string
	Lines       int
	// Mend, if given, returns a further button for entries that were left out, or one with no label.
	Mend func(entries.Omission) kit.Button
}

// Widget returns the box, its buttons, and what there is to say about the list.
func (b *Box) Widget(look Look) layout.Widget {
	th := b.env.Theme
	field := kit.Field{
		Label:      look.Label,
		Hint:       look.Hint,
		Lines:      look.Lines,
		Limit:      LongestText,
		OnChange:   b.edited,
		OnOverflow: b.setText,
	}
	text := field.Area(th, &b.area)
	if b.attached != nil {
		remove := kit.Button{Label: "Remove List", Icon: icons.NavigationClose, IconOnly: true, Emphasis: kit.Quiet}
		remove.OnClick = func() { b.Set(Source{Text: b.source.Text}, "") }
		name := kit.Column(
			0,
			th.Strong(b.attachedName).Lines(1).Layout,
			th.Caption("Too long to edit here, so it is taken as a whole.").Layout,
		)
		text = th.Panel().Around(kit.Pad(kit.SpaceM, kit.SpaceS, kit.Spread(kit.SpaceS,
			th.Icon(icons.ActionDescription, kit.IconSize, th.Muted), name, remove.Widget(th, &b.clicks))))
	}
	plain := kit.Checkbox{Label: "Plain Letters", Checked: b.source.PlainLetters, OnChange: b.SetPlainLetters}
	rows := []layout.Widget{text, kit.Flow(kit.SpaceS, layout.Start,
		kit.Button{Label: "Paste", Icon: icons.ContentContentPaste, OnClick: b.Paste}.Widget(th, &b.clicks),
		kit.Button{Label: "Open List", Icon: icons.FileFolderOpen, OnClick: b.Open}.Widget(th, &b.clicks),
		kit.If(b.result.accented || plain.Checked, plain.Widget(th, &b.clicks)))}

	switch r := &b.result; {
	case b.opening.Running() || b.Busy() && b.attached != nil:
		rows = append(rows, th.Caption("Reading the list…").Layout)
	case b.Empty():
	case r.Err != nil:
		rows = append(rows, Notice(th, &b.clicks, "fault", th.Danger, prose.Sentence(r.Err)))
	case r.Choices != nil:
		rows = append(rows, b.choices(r.Choices))
	default:
		rows = append(rows, b.summary())
		for _, p := range r.problems {
			rows = append(
				rows,
				Notice(th, &b.clicks, strconv.Itoa(int(p.Reason)), th.Warning, p.message, b.mends(p, look)...),
			)
		}
	}
	return kit.Column(kit.SpaceS, rows...)
}

// Notice is a message with the buttons that deal with it. Their state is kept under an ID, and those with no label are
// left out.
func Notice(
	th *kit.Theme,
	clicks *kit.Clicks,
	id string,
	tone kit.Tone,
	message string,
	buttons ...kit.Button,
) layout.Widget {
	var row []layout.Widget
	for _, button := range buttons {
		if button.Label != "" {
			control := kit.Control{Label: button.Label, Fill: th.Surface, OnClick: button.OnClick}
			label := kit.Pad(kit.SpaceM, kit.SpaceXS, th.Strong(button.Label).Layout)
			row = append(row, func(gtx kit.Context) kit.Dimensions {
				return control.Layout(gtx, th, clicks.For(id+"/"+button.Label), label)
			})
		}
	}
	return kit.Box{
		Fill:   tone.Soft,
		Radius: kit.RadiusControl,
	}.Around(
		kit.Pad(kit.SpaceM, kit.SpaceS, kit.Wide(kit.Column(kit.SpaceS,
			th.Body(message).In(tone.Ink).Layout, kit.If(len(row) > 0, kit.Flow(kit.SpaceS, layout.Start, row...))))),
	)
}

func (b *Box) mends(p problem, look Look) (buttons []kit.Button) {
	rewrite := func(label, text string) {
		if text != "" {
			buttons = append(buttons, kit.Button{Label: label, OnClick: func() {
				if !b.Busy() { // or the text would be from before the last edit
					b.setText(text)
				}
			}})
		}
	}
	if look.Mend != nil {
		buttons = append(buttons, look.Mend(p.Omission))
	}
	if p.Reason == entries.HasAccent {
		buttons = append(buttons, kit.Button{Label: "Use Plain Letters", OnClick: func() { b.SetPlainLetters(true) }})
	}
	rewrite("Keep the Letters", p.lettersKept)
	rewrite("Remove", p.removed)
	if b.attached == nil {
		buttons = append(buttons, kit.Button{Label: "Show", OnClick: func() { b.Show(p.Entries[0]) }})
	}
	return buttons
}

// summary says how the list was read, with a way to have it otherwise.
func (b *Box) summary() layout.Widget {
	th := b.env.Theme
	other := kit.Button{
		Label:    "Read It Another Way",
		Icon:     icons.ActionSwapHoriz,
		IconOnly: true,
		Emphasis: kit.Quiet,
		OnClick:  b.showReadings,
	}
	first := kit.Button{Label: "Make It a Heading", OnClick: func() { b.chooseFirstLine(entries.Heading) }}
	return kit.Column(
		kit.SpaceXS,
		kit.Spread(
			kit.SpaceS,
			th.Icon(icons.NavigationCheck, kit.IconSize, th.Success.Ink),
			th.Body(b.result.summary).Layout,
			other.Widget(th, &b.clicks),
		),
		kit.If(b.result.FirstLine == entries.Content, kit.Row(0, first.Widget(th, &b.clicks))),
	)
}

func (b *Box) chooseFirstLine(role entries.Role) {
	b.source.FirstLine = role
	b.read()
}

func (b *Box) choose(as entries.Reading) {
	b.source.As = as
	b.read()
}

func (b *Box) choices(lists []entries.List) layout.Widget {
	th := b.env.Theme
	rows := []layout.Widget{
		th.Strong("This list can be read in more than one way. Which do you mean?").In(th.Accent.Ink).Layout,
	}
	for _, list := range lists {
		control := kit.Control{
			Label:   prose.Capitalised(list.As.Meaning()),
			Fill:    th.Surface,
			OnClick: func() { b.choose(list.As) },
		}
		text := kit.Pad(
			kit.SpaceM,
			kit.SpaceS,
			kit.Wide(kit.Column(0, th.Strong(control.Label).Layout, th.Caption(list.Sample()).Layout)),
		)
		rows = append(rows, func(gtx kit.Context) kit.Dimensions {
			return control.Layout(gtx, th, b.clicks.For(control.Label), text)
		})
	}
	return kit.Box{
		Fill:   th.Accent.Soft,
		Radius: kit.RadiusControl,
	}.Around(
		kit.Pad(kit.SpaceM, kit.SpaceM, kit.Wide(kit.Column(kit.SpaceS, rows...))),
	)
}

// showReadings offers every reading, for a list that has been read wrongly.
func (b *Box) showReadings() {
	dialog := &kit.Dialog{Title: "How to read the list", Actions: []kit.Action{kit.CloseAction()}}
	dialog.Body = func(gtx kit.Context) kit.Dimensions {
		th := b.env.Theme
		var rows []layout.Widget
		for _, as := range entries.Readings {
			option := kit.Choice{
				Name:     string(as),
				Options:  []string{prose.Capitalised(as.Meaning())},
				Chosen:   -1,
				OnChange: func(int) { b.choose(as) },
			}
			if as == b.result.As {
				option.Chosen = 0
			}
			rows = append(rows, option.Widget(th, &b.clicks))
		}
		roles := []entries.Role{"", entries.Heading, entries.Content}
		first := kit.Choice{
			Name:     "first",
			Options:  []string{"Work It Out", "A Heading", "Part of the List"},
			Chosen:   slices.Index(roles, b.source.FirstLine),
			OnChange: func(chosen int) { b.chooseFirstLine(roles[chosen]) },
		}
		return kit.Column(kit.SpaceM, kit.Column(kit.SpaceXS, rows...),
			kit.Column(kit.SpaceXS, th.Caption("The first line").Layout, first.Widget(th, &b.clicks)),
			kit.If(len(b.result.Entries) > 0, th.Body(b.result.Sample()).In(th.Muted).Layout))(gtx)
	}
	b.env.Show(dialog)
}
