package crozzle

import (
	"path/filepath"
	"slices"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
)

const startLabel = "All Crozzles"

// Commands implements activity.Activity.
func (s *screen) Commands() []activity.Command {
	commands := s.fileCommands()
	if b := s.bench; b != nil {
		commands = slices.Concat(commands, b.editCommands(), b.playCommands(), b.viewCommands())
	}
	return append(commands, activity.BestScoresCommand(s.showBestScores))
}

func (s *screen) newCommand() activity.Command {
	command := activity.NewGameCommand(s.newCrozzle)
	command.Label = "New Crozzle…"
	return command
}

func (s *screen) openCommand() activity.Command {
	return activity.Command{Label: "Open…", Menu: activity.FileMenu, Keys: activity.Keys(activity.Ctrl("O")), Icon: icons.FileFolderOpen, Run: s.chooseFile}
}

func (s *screen) fileCommands() []activity.Command {
	recent := activity.Command{Label: "Open Recent", Menu: activity.FileMenu, Items: []activity.Command{}, Disabled: len(s.prefs.Recent) == 0}
	for _, path := range s.prefs.Recent {
		recent.Items = append(recent.Items, activity.Command{Label: s.recentLabel(path), Run: func() { s.OpenFile(path) }})
	}
	sample := activity.Command{Label: "Open Sample", Menu: activity.FileMenu}
	for _, each := range samples.All {
		sample.Items = append(sample.Items, activity.Command{Label: each.Title, Run: func() { s.openSample(each) }})
	}
	commands := []activity.Command{s.newCommand(), s.openCommand(), recent, sample}
	if s.env.Theme.Touch && len(s.prefs.Recent) == 0 { // Android has no paths to remember
		commands = slices.Delete(commands, 2, 3)
	}
	if s.bench == nil {
		return commands
	}
	b, doc := s.bench, s.bench.doc
	unsavable := doc.editor == nil || b.busy()
	commands = slices.Insert(commands, 1, activity.Command{Label: "New from These Words…", Menu: activity.FileMenu, Disabled: unsavable, Run: s.newFromThis})
	commands = append(commands,
		activity.Command{
			Label: "Reload", Menu: activity.FileMenu, Keys: activity.Keys(activity.Key(key.NameF5)), Icon: icons.NavigationRefresh,
			Disabled: !doc.hasFiles() || b.busy(), Run: s.reload,
		},
		activity.Command{
			Label: "Save", Menu: activity.FileMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("S")), Icon: icons.ContentSave,
			InBar: !s.env.Theme.Touch && doc == s.work, Disabled: unsavable, Run: func() { s.save(doc, func() {}) },
		},
		s.saveAsCommand(),
	)
	if !s.env.Theme.Touch { // where every save is a zip
		commands = append(commands,
			activity.Command{Label: "Save as Zip…", Menu: activity.FileMenu, Disabled: unsavable, Run: func() { s.saveAs(doc, zipFiles, func() {}) }})
	}
	return append(commands,
		s.printCommand(),
		activity.Command{Label: "Export Report as HTML…", Menu: activity.FileMenu, Disabled: b.busy(), Run: func() { s.export(reportPage) }},
		activity.Command{
			Label: "Export Grid as PNG…", Menu: activity.FileMenu, Disabled: b.busy() || b.result.Grid.Rows == 0,
			Run: func() { s.export(gridPicture) },
		},
		activity.Command{
			Label: startLabel, Menu: activity.FileMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("L")), Icon: icons.NavigationApps,
			Run: s.showStart,
		},
	)
}

// recentLabel is a file's name, with its folder if another has the same name.
func (s *screen) recentLabel(path string) string {
	name := filepath.Base(path)
	if slices.ContainsFunc(s.prefs.Recent, func(other string) bool { return other != path && filepath.Base(other) == name }) {
		name += " in " + filepath.Dir(path)
	}
	return prose.Printable(name)
}

func (s *screen) saveAsCommand() activity.Command {
	doc := s.bench.doc
	return activity.Command{
		Label: "Save As…", Menu: activity.FileMenu, Keys: activity.Keys(activity.CtrlShift("S")), Disabled: doc.editor == nil || s.bench.busy(),
		Run: func() { s.saveAs(doc, s.filterFor(doc), func() {}) },
	}
}

func (s *screen) printCommand() activity.Command {
	return activity.Command{
		Label: "Printable Puzzle…", Menu: activity.FileMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("P")), Icon: icons.ActionPrint,
		Disabled: s.bench.busy() || len(s.bench.result.Grid.Runs) == 0, Run: s.exportPuzzle,
	}
}

func (b *bench) editCommands() []activity.Command {
	editable, editor := b.editable(), b.doc.editor
	return []activity.Command{
		activity.UndoCommand(editable && editor.CanUndo(), func() { b.travel((*edit.Editor).Undo) }),
		activity.RedoCommand(editable && editor.CanRedo(), func() { b.travel((*edit.Editor).Redo) }),
		b.turnCommand(), b.pinCommand(), b.removeCommand(), b.placeCommand(+1), b.placeCommand(-1),
		{
			Label: "Find a Word", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("F")), Icon: icons.ActionSearch,
			Disabled: !editable, Run: b.beginSearch,
		},
		{
			Label: "Next Fault", Menu: activity.EditMenu, Keys: activity.Keys(activity.Key(key.NameF8)), Icon: icons.AlertErrorOutline,
			Disabled: b.result.Valid() || b.generating(), Run: b.nextFault,
		},
	}
}

func (b *bench) hasSelected() bool { return b.editable() && b.selected != nowhere && b.held == "" }

func (b *bench) turnCommand() activity.Command {
	return activity.Command{
		Label: "Turn Word", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("T")), Icon: icons.ImageRotateRight,
		Disabled: !b.hasSelected() && b.ghost == nowhere, Run: b.turn,
	}
}

func (b *bench) pinCommand() activity.Command {
	return activity.Command{
		Label: "Pin Word", Menu: activity.EditMenu, Keys: activity.Keys(activity.Ctrl("K")), Icon: icons.ActionLockOutline,
		Mark: activity.Check(b.hasSelected() && b.selectedIsPinned()), Disabled: !b.hasSelected(), Run: b.togglePin,
	}
}

func (b *bench) removeCommand() activity.Command {
	return activity.Command{
		Label: "Remove Word", Menu: activity.EditMenu, Keys: activity.Keys(activity.Key(key.NameDeleteForward)), Icon: icons.ActionDelete,
		Disabled: !b.hasSelected(), Run: b.remove,
	}
}

func (b *bench) placeCommand(step int) activity.Command {
	command := activity.Command{
		Label: "Next Place", Menu: activity.EditMenu, Keys: activity.Keys(activity.Key(key.NameF3), activity.Key("]")), Icon: icons.NavigationChevronRight,
		Disabled: b.held == "" || len(b.places()) == 0, Run: func() { b.nextPlace(step) },
	}
	if step < 0 {
		command.Label, command.Icon = "Previous Place", icons.NavigationChevronLeft
		command.Keys = activity.Keys(activity.Shortcut{Name: key.NameF3, Modifiers: key.ModShift}, activity.Key("["))
	}
	return command
}

func (b *bench) ready() bool { return b.doc.editor != nil && !b.busy() }

func (b *bench) generateCommand() activity.Command {
	return activity.Command{
		Label: "Generate…", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("G")), Icon: icons.ImageFlashOn,
		Disabled: !b.ready(), Run: func() { b.withHelp(b.askToGenerate) },
	}
}

func (b *bench) playCommands() []activity.Command {
	begun := b.ready() && len(b.result.Puzzle.Placements) > 0
	helped := b.doc.entry != nil && b.doc.entry.helped
	briefly := func(aim aim) func() {
		return func() { b.withHelp(func() { b.generate(aim, briefSearch) }) }
	}
	commands := []activity.Command{
		activity.RestartCommand(begun || helped && !b.busy(), b.restart),
		activity.HintCommand(b.ready(), func() { b.withHelp(b.giveHint) }),
		{
			Label: "Finish for Me", Menu: activity.PlayMenu, Keys: activity.Keys(activity.CtrlShift("H"), activity.CtrlShift("F")), Icon: icons.ActionDoneAll,
			Disabled: !begun, Run: briefly(finishing),
		},
		{
			Label: "Improve", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("I")), Icon: icons.ActionTrendingUp,
			Disabled: !begun, Run: briefly(improving),
		},
		b.generateCommand(),
	}
	if b.doc.entry != nil {
		commands = append(commands, b.handInCommand().InNewGroup())
	}
	return commands
}

func (b *bench) handInCommand() activity.Command {
	return activity.Command{
		Label: "Hand In", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl(key.NameReturn)), Icon: icons.ContentFlag,
		Disabled: !b.ready() || len(b.result.Grid.Runs) == 0, Run: b.handIn,
	}
}

func (b *bench) restart() {
	if entry := b.doc.entry; entry != nil && entry.helped {
		b.restartEntry()
		return
	}
	b.release()
	b.deselect()
	b.do(edit.Replace(nil), func() { b.tab = wordsTab; b.env.Toast("The grid is empty again. Undo brings it back.") })
}

func (b *bench) zoomCommands() []activity.Command {
	const step = 1.4
	zoom := func(factor float64) func() { return func() { b.view.Zoom(factor) } }
	return []activity.Command{
		{Label: "Larger Cells", Menu: activity.ViewMenu, Keys: activity.Keys(activity.Key("+"), activity.Key("=")), Icon: icons.ActionZoomIn, Run: zoom(step)},
		{Label: "Smaller Cells", Menu: activity.ViewMenu, Keys: activity.Keys(activity.Key("-")), Icon: icons.ActionZoomOut, Run: zoom(1 / step)},
		{
			Label: "Whole Grid", Menu: activity.ViewMenu, Keys: activity.Keys(activity.Key("0")), Icon: icons.MapsZoomOutMap,
			Disabled: !b.view.Zoomed(), Run: b.view.ZoomToFit,
		},
		{Label: "Cells as Styled", Menu: activity.ViewMenu, Keys: activity.Keys(activity.Key("1")), Run: b.view.ZoomToActualSize},
	}
}

func (b *bench) viewCommands() []activity.Command {
	prefs := &b.screen.prefs
	sorting := activity.Command{Label: "Sort Words", Menu: activity.ViewMenu, Icon: icons.ContentSort, Disabled: b.doc.editor == nil}
	for i, name := range orders {
		order := edit.Order(i)
		sorting.Items = append(sorting.Items, activity.Command{Label: name, Mark: activity.Radio(prefs.Order == order), Run: func() { b.sortBy(order) }})
	}
	shading := activity.SwitchCommand("Shade Groups", &prefs.ShadeGroups, b.screen.savePrefs, activity.CtrlShift("G")).InNewGroup()
	return append(b.zoomCommands(), shading, sorting)
}
