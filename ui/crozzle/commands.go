package crozzle

import (
	"path/filepath"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
)

const (
	startLabel     = "All Crozzles"
	crosswordLabel = "Make a Crossword"
)

// fileCommand returns a command of the File menu. Its icon may be nil.
func fileCommand(label string, icon kit.Icon, enabled bool, run func(), keys ...activity.Shortcut) activity.Command {
	return activity.Command{Label: label, Menu: activity.FileMenu, Icon: icon, Disabled: !enabled, Run: run, Keys: keys}
}

func (s *screen) showCrosswords() { s.events.Push(activity.ShowGame{ID: activity.CrosswordsID}) }

// openCommands returns the commands that make or open a crozzle.
func (s *screen) openCommands() []activity.Command {
	o, create := s.opener, activity.NewGameCommand(s.opener.newCrozzle)
	create.Label = "New Crozzle…"
	commands := []activity.Command{create}
	if shown := s.editor(); shown != nil {
		newFrom := func() { o.newFrom(asDocument(shown.Content())) }
		commands = append(commands, fileCommand("New from These Words…", nil, shown.CanSave(), newFrom))
	}
	commands = append(commands,
		fileCommand(crosswordLabel, nil, true, s.showCrosswords),
		fileCommand("Open…", icons.FileFolderOpen, true, o.chooseFile, activity.Ctrl("O")),
	)
	if s.env.Files.HasPaths() {
		recent := fileCommand("Open Recent", nil, len(s.prefs.Recent) > 0, nil)
		recent.Items = []activity.Command{}
		for _, path := range s.prefs.Recent {
			label := recentLabel(path, s.prefs.Recent)
			recent.Items = append(recent.Items, activity.Command{Label: label, Run: func() { o.openFile(path) }})
		}
		commands = append(commands, recent)
	}
	sample := fileCommand("Open Sample", nil, true, nil)
	for _, each := range samples.All {
		sample.Items = append(sample.Items, activity.Command{Label: each.Title, Run: func() { o.openSample(each) }})
	}
	return append(commands, sample)
}

// recentLabel is a file's name, with its folder if another has the same name.
func recentLabel(path string, recent []string) string {
	name := filepath.Base(path)
	if slices.ContainsFunc(recent, func(other string) bool { return other != path && filepath.Base(other) == name }) {
		name += " in " + filepath.Dir(path)
	}
	return prose.Printable(name)
}

// fileCommands returns the commands of the File menu that act on the crozzle on show.
func (s *screen) fileCommands(shown *editor.Editor) (commands []activity.Command) {
	content, ready, idle := shown.Content(), shown.CanSave(), !shown.Busy()
	doc, own := content.Document, content.Entry == nil
	if own {
		canReload := doc.Source().Readable() && idle
		reload := fileCommand("Reload", icons.NavigationRefresh, canReload, s.opener.reload, activity.Key(key.NameF5))
		commands = append(commands, reload)
	}
	save := fileCommand("Save", icons.ContentSave, ready, func() { s.saver.save(content, nil) }, activity.Ctrl("S"))
	save.NewGroup, save.InBar = true, own && !s.env.Theme.Touch
	commands = append(commands, save, s.saveAsCommand(shown))
	if s.env.Files.HasPaths() { // without paths, every save is a zip already
		saveZip := func() { s.saver.saveAs(content, zipFiles, nil) }
		commands = append(commands, fileCommand("Save as Zip…", nil, ready, saveZip))
	}
	if own {
		commands = append(commands, fileCommand("Change Title…", nil, ready, s.askForTitle), activity.Command{
			Label: "File's Own Look", Menu: activity.ViewMenu, Mark: activity.Check(!doc.Themed()),
			Run: func() { s.own.edit(document.SetThemed(!doc.Themed())) },
		})
	}
	export := func(form export) func() { return func() { s.saver.export(content, form) } }
	return append(commands,
		s.printCommand(shown),
		fileCommand("Export Report as HTML…", nil, idle, export(reportPage)),
		fileCommand("Export Grid as PNG…", nil, idle && content.Result().Grid.Rows > 0, export(gridPicture)),
		s.startCommand(),
	)
}

func (s *screen) saveAsCommand(shown *editor.Editor) activity.Command {
	content := shown.Content()
	saveAs := func() { s.saver.saveAs(content, s.saver.filterFor(content.Document), nil) }
	return fileCommand("Save As…", nil, shown.CanSave(), saveAs, activity.CtrlShift("S"))
}

func (s *screen) printCommand(shown *editor.Editor) activity.Command {
	enabled := !shown.Busy() && len(shown.Content().Result().Grid.Runs) > 0
	send := func() { s.sendToCrosswords(asDocument(shown.Content())) }
	return fileCommand("Printable Puzzle…", icons.ActionPrint, enabled, send, activity.Ctrl("P")).InNewGroup()
}

func (s *screen) startCommand() activity.Command {
	leave := s.navigation.Pusher(toStart)
	return fileCommand(startLabel, icons.NavigationApps, true, leave, activity.Ctrl("L")).InNewGroup()
}

func (s *screen) sendToCrosswords(doc document.Document) {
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

func (s *screen) askForTitle() {
	doc, title := s.own.doc(), new(widget.Editor)
	title.SetText(doc.Title())
	title.SetCaret(title.Len(), 0)
	field := kit.Field{Label: "Title", Hint: prose.Printable(doc.Source().Name), Limit: document.MaxTitle}
	change := func() { s.own.edit(document.SetTitle(title.Text())) }
	s.env.Show(&kit.Dialog{
		Title: "Change Title", Focus: title, Body: field.Widget(s.env.Theme, title),
		Actions: []kit.Action{{Label: "Cancel"}, {Label: "Change", Emphasis: kit.Primary, Run: change}},
	})
}

// banner returns a warning about a document's files, with the button that deals with it, or nil.
func (s *screen) banner(doc document.Document) layout.Widget {
	message, action := "", kit.Button{Label: "Reload", OnClick: s.opener.reload}
	_, needed := doc.Need()
	switch {
	case doc.State() == document.Missing:
		message = "The file has been moved or deleted."
		action = kit.Button{Label: "Save Again", OnClick: func() { s.saver.save(s.own.content(), nil) }}
	case doc.ReadError() != nil:
		message = prose.Sentence(doc.ReadError())
	case doc.State() == document.Conflicting:
		message = "The files have changed on the disk. Your edits are kept."
	case needed && !doc.Unsaved():
		message = "A file is still needed."
		action = kit.Button{Label: "Get It", OnClick: func() { s.opener.askForNeed(doc) }}
	case !needed && doc.Editor() != nil && doc.RulesUnusable():
		message = "The rules or the list on the disk can't be used. Your edits are kept."
	default:
		return nil
	}
	th := s.env.Theme
	action.Emphasis = kit.Primary
	text, button := th.Body(message).In(th.Warning.Ink).Layout, action.Widget(th, &s.clicks)
	content := func(gtx kit.Context) kit.Dimensions {
		if gtx.Constraints.Max.X < gtx.Sp(240) {
			return kit.Wide(kit.Column(kit.SpaceS, text, kit.Row(0, button)))(gtx)
		}
		return kit.Spread(kit.SpaceS, nil, text, button)(gtx)
	}
	return kit.Box{Fill: th.Warning.Soft, Radius: kit.RadiusControl}.Around(kit.Pad(kit.SpaceM, kit.SpaceS, content))
}
