package sheet

import (
	"errors"
	"image"
	"slices"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/listbox"
	"puzzlebox/ui/kit"
)

// The parts of the screen, of which a narrow one shows one at a time.
const (
	listTab = iota
	optionsTab
	previewTab
)

var tabNames = []string{"Words", "Options", "Preview"}

// view is the state of the screen's controls.
type view struct {
	tab     int
	clicks  kit.Clicks
	panels  [previewTab]kit.List
	preview preview
	notes   kit.List
}

const listHint = "Paste or type a list, one answer on each line.\n\nFor a crossword, add clues:\napple - a red fruit\nice cream - a cold pudding"

// Layout fills the room that it is given. The owner's commands become buttons beside the screen's own.
func (s *Screen) Layout(gtx kit.Context, owners ...activity.Command) kit.Dimensions {
	const panelWidth, leastPreview = 380, 360
	room := image.Rectangle{Max: gtx.Constraints.Max}
	if room.Dx() < gtx.Sp(panelWidth+leastPreview) {
		s.layoutNarrow(gtx, owners)
		return kit.Dimensions{Size: room.Max}
	}
	th := s.env.Theme
	panel := room
	panel.Max.X = min(gtx.Sp(panelWidth)+(room.Dx()-gtx.Sp(panelWidth+leastPreview))/5, gtx.Sp(560))
	room.Min.X = panel.Max.X + kit.Hairline(gtx)
	kit.Fill(gtx, room, th.Sunken)
	kit.Fill(gtx, image.Rect(panel.Max.X, 0, room.Min.X, room.Max.Y), th.Border)
	const besideList = 400
	kit.Place(
		gtx,
		panel,
		s.scrolling(listTab, kit.Column(kit.SpaceL, s.list(gtx, room.Dy()-gtx.Sp(besideList)), s.options())),
	)
	kit.Place(gtx, room, func(gtx kit.Context) kit.Dimensions {
		return layout.Flex{
			Axis: layout.Vertical,
		}.Layout(
			gtx,
			layout.Rigid(s.actions(owners)),
			layout.Rigid(th.Divider),
			layout.Flexed(1, s.pages),
		)
	})
	return kit.Dimensions{Size: gtx.Constraints.Max}
}

func (s *Screen) layoutNarrow(gtx kit.Context, owners []activity.Command) {
	th, v := s.env.Theme, &s.view
	first := listTab
	if s.box == nil {
		first = optionsTab
	}
	tabs := kit.Choice{
		Name:     "tab",
		Options:  tabNames[first:],
		Chosen:   v.tab - first,
		OnChange: func(chosen int) { v.tab = first + chosen },
	}
	head := kit.Pad(kit.SpaceL, kit.SpaceS, tabs.Widget(th, &v.clicks))
	next := kit.Button{
		Label:    "See the Puzzle",
		Emphasis: kit.Primary,
		Disabled: len(s.builder.list) < 2,
		OnClick:  func() { v.tab = previewTab },
	}
	foot := kit.Pad(kit.SpaceL, kit.SpaceS, kit.Wide(next.Widget(th, &v.clicks)))
	const besideList = 430
	body := s.pages
	switch v.tab {
	case listTab:
		body = s.scrolling(listTab, s.list(gtx, gtx.Constraints.Max.Y-gtx.Sp(besideList)))
	case optionsTab:
		body = s.scrolling(optionsTab, s.options())
	default:
		foot = s.actions(owners)
	}
	// With large type or a keyboard, bars above and below would leave no room between them.
	if gtx.Constraints.Max.Y < gtx.Sp(300) && v.tab != previewTab {
		foot = func(kit.Context) kit.Dimensions { return kit.Dimensions{} }
	}
	gtx.Constraints.Min = gtx.Constraints.Max
	layout.Flex{Axis: layout.Vertical}.Layout(gtx, layout.Rigid(head), layout.Flexed(1, body), layout.Rigid(foot))
}

func (s *Screen) scrolling(tab int, content layout.Widget) layout.Widget {
	return s.view.panels[tab].Around(s.env.Theme, kit.Pad(kit.SpaceL, kit.SpaceM, content))
}

// list returns the box, with about so many pixels for its text.
func (s *Screen) list(gtx kit.Context, height int) layout.Widget {
	const rowHeight, fewestRows, mostRows = 19, 5, 30
	if s.box == nil {
		return nil
	}
	rows := min(max(height/gtx.Sp(rowHeight), fewestRows), mostRows)
	return s.box.Widget(listbox.Look{Label: "Answers and clues", Hint: listHint, Lines: rows})
}

func (s *Screen) options() layout.Widget {
	th, clicks := s.env.Theme, &s.view.clicks
	// What shows in an empty field is what the page has in its place.
	blank := s.effective()
	blank.Instruction = ""
	shown := blank.Resolved(s.builder.list)
	change := func(change func()) {
		change()
		s.changed()
	}
	title := kit.Field{Label: "Title", Hint: shown.Title, Limit: worksheet.LongestTitle, OnChange: func(text string) {
		change(func() { s.settings.Title = text })
	}}
	instruction := kit.Field{
		Label: "Instruction",
		Hint:  shown.Instruction,
		Limit: worksheet.LongestInstruction,
		OnChange: func(text string) {
			change(func() { s.settings.Instruction = text })
		},
	}
	kind := kit.Choice{
		Name:    "kind",
		Options: []string{"Crossword", "Fill-in"},
		Chosen:  slices.Index(worksheet.Kinds, shown.Kind),
		OnChange: func(i int) {
			s.setKind(worksheet.Kinds[i])
		},
	}
	paper := kit.Choice{
		Name:    "paper",
		Options: []string{"A4", "Letter"},
		Chosen:  slices.Index(worksheet.Papers, shown.Paper),
		OnChange: func(i int) {
			change(func() { s.settings.Paper = worksheet.Papers[i] })
		},
	}
	bank := kit.Checkbox{
		Label:    "Word Bank",
		Checked:  shown.WordBank || shown.Kind == worksheet.FillIn,
		Disabled: shown.Kind == worksheet.FillIn,
		OnChange: func(on bool) {
			change(func() { s.settings.WordBank = on })
		},
	}
	return kit.Column(
		kit.SpaceM,
		title.Widget(th, &s.title),
		instruction.Widget(th, &s.instruction),
		kit.If(
			s.box != nil || shown.Kind == worksheet.Crossword,
			kit.Flow(kit.SpaceM, layout.Start, kind.Widget(th, clicks), bank.Widget(th, clicks)),
		),
		th.Labelled("Paper", paper.Widget(th, clicks)),
	)
}

func (s *Screen) setKind(kind worksheet.Kind) {
	s.settings.Kind = kind
	s.changed()
}

func (s *Screen) actions(owners []activity.Command) layout.Widget {
	th := s.env.Theme
	return kit.Box{
		Fill: th.Window,
	}.Around(
		kit.Pad(kit.SpaceL, kit.SpaceS, kit.Wide(func(gtx kit.Context) kit.Dimensions {
			const roomForLabels = 480
			commands := slices.Clone(owners)
			if s.box != nil {
				commands = append(commands, s.anotherCommand())
			}
			var buttons []layout.Widget
			for _, command := range commands {
				button := command.Button()
				button.IconOnly = gtx.Constraints.Max.X < gtx.Sp(roomForLabels) && command.Label != "Another Layout" ||
					gtx.Constraints.Max.X < gtx.Sp(260)
				if !button.IconOnly && gtx.Constraints.Max.X < gtx.Sp(roomForLabels) {
					button.Icon = nil
				}
				buttons = append(buttons, button.Widget(th, &s.view.clicks))
			}
			save := s.saveCommand(worksheet.PDF).Button()
			save.Label, save.Emphasis = "Save PDF", kit.Primary
			if gtx.Constraints.Max.X < gtx.Sp(roomForLabels) {
				save.Icon = nil
			}
			return kit.Flow(kit.SpaceS, layout.End, append(buttons, save.Widget(th, &s.view.clicks))...)(gtx)
		})),
	)
}

// pages is the preview, under what there is to say about it.
func (s *Screen) pages(gtx kit.Context) kit.Dimensions {
	th, room := s.env.Theme, image.Rectangle{Max: gtx.Constraints.Max}
	above := kit.Loose(gtx)
	above.Constraints.Max.Y /= 2
	room.Min.Y = s.view.notes.Around(
		th,
		kit.Pad(kit.SpaceL, kit.SpaceS, kit.Narrow(widestPage, kit.Column(kit.SpaceS, s.notes()...))),
	)(
		above,
	).Size.Y
	switch printout := s.builder.printout; {
	case printout != nil:
		kit.Place(
			gtx,
			room,
			func(gtx kit.Context) kit.Dimensions { return s.view.preview.layout(gtx, s.env, printout.layout.Pages) },
		)
	case !s.builder.busy() && s.builder.err == nil && room.Dy() > gtx.Sp(160):
		kit.Place(gtx, room, kit.Centred(kit.Pad(kit.SpaceL, 0, func(gtx kit.Context) kit.Dimensions {
			return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle, Gap: gtx.Dp(kit.SpaceS)}.Layout(gtx,
				layout.Rigid(th.Icon(icons.ImageGridOn, 48, th.Disabled)),
				layout.Rigid(th.Body("The puzzle appears here once the list has been read.").In(th.Muted).Layout))
		})))
	}
	if s.builder.placing.Running() && s.builder.printout != nil {
		// No moving bar: without a graphics card, its frames would take the search's time.
		kit.Fill(gtx, room, kit.Fade(th.Sunken, 0.6))
	}
	return kit.Dimensions{Size: room.Max}
}

func (s *Screen) notes() (notes []layout.Widget) {
	th, p := s.env.Theme, s.builder.printout
	note := func(id string, tone kit.Tone, message string, buttons ...kit.Button) {
		notes = append(notes, listbox.Notice(th, &s.view.clicks, id, tone, message, buttons...))
	}
	again := kit.Button{Label: "Lay Out Afresh", OnClick: s.anotherCommand().Run}
	switch {
	case s.builder.placing.Running():
		return []layout.Widget{th.Strong("Placing " + prose.Count(len(s.builder.list), "answer") + "…").Layout}
	case errors.Is(s.builder.err, worksheet.ErrCannotKeep):
		note("fault", th.Danger, prose.Sentence(s.builder.err), again)
	case s.builder.err != nil:
		note("fault", th.Danger, prose.Sentence(s.builder.err))
	}
	if p == nil {
		return notes
	}
	notes = append(notes, th.Caption(p.summary).Layout)
	if saved := s.saver.saved; saved != nil {
		open := kit.Button{OnClick: s.saver.open}
		if saved.Path != "" {
			open.Label = "Open to Print"
		}
		note("saved", th.Success, "Saved "+prose.Printable(saved.Name)+".", open)
	}
	if unplaced := p.Unplaced(); len(unplaced) > 0 && s.box != nil {
		why, mend := "as they could not be joined to the rest", kit.Button{}
		switch {
		case s.builder.keepsGrid:
			why, mend = "as the grid does not have them", again
		case p.plainLettersMayFit:
			mend = kit.Button{Label: "Use Plain Letters", OnClick: func() { s.box.SetPlainLetters(true) }}
		}
		note(
			"unplaced",
			th.Warning,
			entries.Omission{Entries: unplaced, Why: why}.Message(listbox.MostNamed),
			mend,
			s.showButton(unplaced[0]),
		)
	}
	if len(p.unclued) > 0 {
		fillIn := kit.Button{Label: "Make a Fill-in", OnClick: func() { s.setKind(worksheet.FillIn) }}
		note("unclued", th.Warning, p.uncluedMessage, s.showButton(p.unclued[0]), fillIn)
	}
	if p.fontErr != nil {
		note("font", th.Warning, prose.Sentence(p.fontErr), s.saveCommand(worksheet.WebPage).Button())
	}
	if advice := p.layout.Advice(); advice != "" {
		note("small", th.Warning, advice)
	}
	return notes
}

func (s *Screen) showButton(e entries.Entry) kit.Button {
	if s.box == nil {
		return kit.Button{}
	}
	return kit.Button{Label: "Show", OnClick: func() {
		s.view.tab = listTab
		s.view.panels[listTab] = kit.List{}
		s.box.Show(e)
	}}
}
