package crozzle

import (
	"cmp"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/document"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/kit"
)

const startLabel = "All Crozzles"

// saveable is the crozzle on show, as the saver takes it.
func (s *screen) saveable() saveable { return saveable{s.editor.Session(), s.entry != nil} }

func (s *screen) newFromThisCommand() []activity.Command {
	doc := s.editor.Session().Document()
	return []activity.Command{
		{
			Label:    "New from These Words…",
			Menu:     activity.FileMenu,
			Disabled: !s.editor.Ready(),
			Run:      func() { s.opener.newFrom(doc) },
		},
	}
}

// fileCommands are those for the crozzle on show.
func (s *screen) fileCommands() []activity.Command {
	shown := s.saveable()
	doc, ready, busy := shown.Document(), s.editor.Ready(), s.editor.Busy()
	commands := []activity.Command{
		{
			Label:    "Reload",
			Menu:     activity.FileMenu,
			Keys:     activity.Keys(activity.Key(key.NameF5)),
			Icon:     icons.NavigationRefresh,
			Disabled: !doc.Source().Readable() || busy,
			Run:      s.opener.reload,
		},
		{
			Label:    "Save",
			Menu:     activity.FileMenu,
			NewGroup: true,
			Keys:     activity.Keys(activity.Ctrl("S")),
			Icon:     icons.ContentSave,
			InBar: !s.env.Theme.Touch &&
				s.entry == nil,
			Disabled: !ready,
			Run:      func() { s.saver.save(shown, func() {}) },
		},
		s.saveAsCommand(),
	}
	if s.env.Files.HasPaths() { // without paths, every save is a zip already
		commands = append(commands, activity.Command{
			Label:    "Save as Zip…",
			Menu:     activity.FileMenu,
			Disabled: !ready,
			Run:      func() { s.saver.saveAs(shown, zipFiles, func() {}) },
		})
	}
	if s.entry == nil {
		commands = append(commands, activity.Command{
			Label:    "Change Title…",
			Menu:     activity.FileMenu,
			Disabled: !ready,
			Run:      func() { askForTitle(s.env, shown.Session) },
		})
	}
	return append(commands,
		s.printCommand(),
		activity.Command{
			Label:    "Export Report as HTML…",
			Menu:     activity.FileMenu,
			Disabled: busy,
			Run:      func() { s.saver.export(shown.Session, reportPage) },
		},
		activity.Command{
			Label: "Export Grid as PNG…", Menu: activity.FileMenu, Disabled: busy || doc.Result().Grid.Rows == 0,
			Run: func() { s.saver.export(shown.Session, gridPicture) },
		},
		s.startCommand(),
	)
}

func (s *screen) saveAsCommand() activity.Command {
	shown := s.saveable()
	return activity.Command{
		Label:    "Save As…",
		Menu:     activity.FileMenu,
		Keys:     activity.Keys(activity.CtrlShift("S")),
		Disabled: !s.editor.Ready(),
		Run:      func() { s.saver.saveAs(shown, s.saver.filterFor(shown.Document()), func() {}) },
	}
}

func (s *screen) printCommand() activity.Command {
	session := s.editor.Session()
	return activity.Command{
		Label:    "Printable Puzzle…",
		Menu:     activity.FileMenu,
		NewGroup: true,
		Keys:     activity.Keys(activity.Ctrl("P")),
		Icon:     icons.ActionPrint,
		Disabled: s.editor.Busy() ||
			len(session.Document().Result().Grid.Runs) == 0,
		Run: func() { s.print(session.Document()) },
	}
}

// print sends a copy of the grid to Crosswords.
func (s *screen) print(doc document.Document) {
	send := s.events.Pusher(activity.SendGrid{
		To: activity.CrosswordsID, Title: heading(doc), Puzzle: doc.Puzzle(), Inputs: doc.Inputs(),
	})
	if doc.Result().Valid() {
		send()
		return
	}
	faults := prose.Count(doc.Result().Faults(), "fault")
	s.env.Confirm("This crozzle is not valid",
		"It has "+faults+", so the puzzle may hold words that are not in your list.",
		kit.Action{Label: "Go On", Emphasis: kit.Primary, Run: send})
}

// ReceiveGrid implements activity.GridReceiver.
func (s *screen) ReceiveGrid(grid activity.SendGrid) {
	request := setup.Request{Title: grid.Title, Puzzle: grid.Puzzle, ListPath: cmp.Or(grid.Inputs...)}
	s.opener.begin(func() { s.opener.create(request) })
}

func (s *screen) startCommand() activity.Command {
	return activity.Command{
		Label:    startLabel,
		Menu:     activity.FileMenu,
		NewGroup: true,
		Keys:     activity.Keys(activity.Ctrl("L")),
		Icon:     icons.NavigationApps,
		Run: func() {
			s.progress.leave()
			s.prefs.showStart()
		},
	}
}

func (s *screen) handInCommand() activity.Command {
	entry := s.entry
	return handInCommand(s.env, s.editor, func() {
		onward := kit.Action{Label: startLabel, Run: s.prefs.showStart}
		if next, found := s.records.Next(entry.Contest); found {
			onward = kit.Action{Label: "Next Contest", Run: func() { s.prefs.showContest(next) }}
		}
		showResult(s.env, entry, onward)
	})
}

func askForTitle(env *activity.Env, session *document.Session) {
	title := new(widget.Editor)
	title.SetText(session.Document().Title())
	title.SetCaret(title.Len(), 0)
	change := func() { session.Do(document.SetTitle(title.Text()), nil) }
	env.Show(&kit.Dialog{
		Title: "Change Title",
		Focus: title,
		Body: kit.Field{
			Label: "Title",
			Hint:  prose.Printable(session.Document().Source().Name),
			Limit: document.MaxTitle,
		}.Widget(
			env.Theme,
			title,
		),
		Actions: []kit.Action{{Label: "Cancel"}, {Label: "Change", Emphasis: kit.Primary, Run: change}},
	})
}

// banner is something about the files of the user's own crozzle that they should act on, or nil.
func (s *screen) banner() layout.Widget {
	shown := s.saveable()
	doc := shown.Document()
	message, action := "", kit.Button{Label: "Reload", OnClick: s.opener.reload}
	_, needed := doc.Need()
	switch {
	case doc.State() == document.Missing:
		message = "The file has been moved or deleted."
		action = kit.Button{Label: "Save Again", OnClick: func() { s.saver.save(shown, func() {}) }}
	case doc.ReadError() != nil:
		message = prose.Sentence(doc.ReadError())
	case doc.State() == document.Conflicting:
		message = "The files have changed on the disk. Your edits are kept."
	case needed && !doc.Unsaved():
		message, action = "A file is still needed.", kit.Button{
			Label:   "Get It",
			OnClick: func() { s.opener.askForNeed(doc) },
		}
	case !needed && doc.Editor() != nil && doc.Files() != nil && !doc.Files().FilesValid():
		message = "The rules or the list on the disk can't be used. Your edits are kept."
	default:
		return nil
	}
	th := s.env.Theme
	action.Emphasis = kit.Primary
	text, button := th.Body(message).In(th.Warning.Ink).Layout, action.Widget(th, &s.clicks)
	return kit.Box{
		Fill:   th.Warning.Soft,
		Radius: kit.RadiusControl,
	}.Around(
		kit.Pad(kit.SpaceM, kit.SpaceS, func(gtx kit.Context) kit.Dimensions {
			if gtx.Constraints.Max.X < gtx.Sp(240) {
				return kit.Wide(kit.Column(kit.SpaceS, text, kit.Row(0, button)))(gtx)
			}
			return kit.Spread(kit.SpaceS, nil, text, button)(gtx)
		}),
	)
}
