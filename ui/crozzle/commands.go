package crozzle

import (
	"path/filepath"
	"slices"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

const startLabel = "All Crozzles"

// Commands implements kit.Activity.
func (s *screen) Commands() []kit.Command {
	commands := s.fileCommands()
	if b := s.bench; b != nil {
		commands = slices.Concat(commands, b.editCommands(), b.playCommands(), b.viewCommands())
	}
	return append(commands, kit.BestScoresCommand(s.showBestScores))
}

func (s *screen) newCommand() kit.Command {
	command := kit.NewGameCommand(s.newCrozzle)
	command.Label = "New Crozzle…"
	return command
}

func (s *screen) openCommand() kit.Command {
	return kit.Command{Label: "Open…", Menu: kit.FileMenu, Keys: kit.Keys(kit.Ctrl("O")), Icon: icons.FileFolderOpen, Run: s.chooseFile}
}

func (s *screen) fileCommands() []kit.Command {
	recent := kit.Command{Label: "Open Recent", Menu: kit.FileMenu, Items: []kit.Command{}, Disabled: len(s.prefs.Recent) == 0}
	for _, path := range s.prefs.Recent {
		recent.Items = append(recent.Items, kit.Command{Label: s.recentLabel(path), Run: func() { s.OpenFile(path) }})
	}
	sample := kit.Command{Label: "Open Sample", Menu: kit.FileMenu}
	for _, each := range samples.All {
		sample.Items = append(sample.Items, kit.Command{Label: each.Title, Run: func() { s.openSample(each) }})
	}
	commands := []kit.Command{s.newCommand(), s.openCommand(), recent, sample}
	if s.env.Theme.Touch && len(s.prefs.Recent) == 0 { // Android has no paths to remember
		commands = slices.Delete(commands, 2, 3)
	}
	if s.bench == nil {
		return commands
	}
	b, doc := s.bench, s.bench.doc
	unsavable := doc.editor == nil || b.busy()
	commands = slices.Insert(commands, 1, kit.Command{Label: "New from These Words…", Menu: kit.FileMenu, Disabled: unsavable, Run: s.newFromThis})
	commands = append(commands,
		kit.Command{
			Label: "Reload", Menu: kit.FileMenu, Keys: kit.Keys(kit.Key(key.NameF5)), Icon: icons.NavigationRefresh,
			Disabled: !doc.hasFiles() || b.busy(), Run: s.reload,
		},
		kit.Command{
			Label: "Save", Menu: kit.FileMenu, NewGroup: true, Keys: kit.Keys(kit.Ctrl("S")), Icon: icons.ContentSave,
			InBar: !s.env.Theme.Touch && doc == s.work, Disabled: unsavable, Run: func() { s.save(doc, func() {}) },
		},
		s.saveAsCommand(),
	)
	if !s.env.Theme.Touch { // where every save is a zip
		commands = append(commands,
			kit.Command{Label: "Save as Zip…", Menu: kit.FileMenu, Disabled: unsavable, Run: func() { s.saveAs(doc, zipFiles, func() {}) }})
	}
	return append(commands,
		s.printCommand(),
		kit.Command{Label: "Export Report as HTML…", Menu: kit.FileMenu, Disabled: b.busy(), Run: func() { s.export(reportPage) }},
		kit.Command{
			Label: "Export Grid as PNG…", Menu: kit.FileMenu, Disabled: b.busy() || b.result.Grid.Rows == 0,
			Run: func() { s.export(gridPicture) },
		},
		kit.Command{
			Label: startLabel, Menu: kit.FileMenu, NewGroup: true, Keys: kit.Keys(kit.Ctrl("L")), Icon: icons.NavigationApps,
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

func (s *screen) saveAsCommand() kit.Command {
	doc := s.bench.doc
	return kit.Command{
		Label: "Save As…", Menu: kit.FileMenu, Keys: kit.Keys(kit.CtrlShift("S")), Disabled: doc.editor == nil || s.bench.busy(),
		Run: func() { s.saveAs(doc, s.filterFor(doc), func() {}) },
	}
}

func (s *screen) printCommand() kit.Command {
	return kit.Command{
		Label: "Printable Puzzle…", Menu: kit.FileMenu, NewGroup: true, Keys: kit.Keys(kit.Ctrl("P")), Icon: icons.ActionPrint,
		Disabled: s.bench.busy() || len(s.bench.result.Grid.Runs) == 0, Run: s.exportPuzzle,
	}
}

func (b *bench) editCommands() []kit.Command {
	editable, editor := b.editable(), b.doc.editor
	return []kit.Command{
		kit.UndoCommand(editable && editor.CanUndo(), func() { b.travel((*edit.Editor).Undo) }),
		kit.RedoCommand(editable && editor.CanRedo(), func() { b.travel((*edit.Editor).Redo) }),
		b.turnCommand(), b.pinCommand(), b.removeCommand(), b.placeCommand(+1), b.placeCommand(-1),
		{
			Label: "Find a Word", Menu: kit.EditMenu, NewGroup: true, Keys: kit.Keys(kit.Ctrl("F")), Icon: icons.ActionSearch,
			Disabled: !editable, Run: b.beginSearch,
		},
		{
			Label: "Next Fault", Menu: kit.EditMenu, Keys: kit.Keys(kit.Key(key.NameF8)), Icon: icons.AlertErrorOutline,
			Disabled: b.result.Valid() || b.generating(), Run: b.nextFault,
		},
	}
}

func (b *bench) hasSelected() bool { return b.editable() && b.selected != nowhere && b.held == "" }

func (b *bench) turnCommand() kit.Command {
	return kit.Command{
		Label: "Turn Word", Menu: kit.EditMenu, NewGroup: true, Keys: kit.Keys(kit.Ctrl("T")), Icon: icons.ImageRotateRight,
		Disabled: !b.hasSelected() && b.ghost == nowhere, Run: b.turn,
	}
}

func (b *bench) pinCommand() kit.Command {
	return kit.Command{
		Label: "Pin Word", Menu: kit.EditMenu, Keys: kit.Keys(kit.Ctrl("K")), Icon: icons.ActionLockOutline,
		Mark: kit.Check(b.hasSelected() && b.selectedIsPinned()), Disabled: !b.hasSelected(), Run: b.togglePin,
	}
}

func (b *bench) removeCommand() kit.Command {
	return kit.Command{
		Label: "Remove Word", Menu: kit.EditMenu, Keys: kit.Keys(kit.Key(key.NameDeleteForward)), Icon: icons.ActionDelete,
		Disabled: !b.hasSelected(), Run: b.remove,
	}
}

func (b *bench) placeCommand(step int) kit.Command {
	command := kit.Command{
		Label: "Next Place", Menu: kit.EditMenu, Keys: kit.Keys(kit.Key(key.NameF3), kit.Key("]")), Icon: icons.NavigationChevronRight,
		Disabled: b.held == "" || len(b.places()) == 0, Run: func() { b.nextPlace(step) },
	}
	if step < 0 {
		command.Label, command.Icon = "Previous Place", icons.NavigationChevronLeft
		command.Keys = kit.Keys(kit.Shortcut{Name: key.NameF3, Modifiers: key.ModShift}, kit.Key("["))
	}
	return command
}

func (b *bench) ready() bool { return b.doc.editor != nil && !b.busy() }

func (b *bench) generateCommand() kit.Command {
	return kit.Command{
		Label: "Generate…", Menu: kit.PlayMenu, Keys: kit.Keys(kit.Ctrl("G")), Icon: icons.ImageFlashOn,
		Disabled: !b.ready(), Run: func() { b.withHelp(b.askToGenerate) },
	}
}

func (b *bench) playCommands() []kit.Command {
	begun := b.ready() && len(b.result.Puzzle.Placements) > 0
	helped := b.doc.entry != nil && b.doc.entry.helped
	briefly := func(aim aim) func() {
		return func() { b.withHelp(func() { b.generate(aim, briefSearch) }) }
	}
	commands := []kit.Command{
		kit.RestartCommand(begun || helped && !b.busy(), b.restart),
		kit.HintCommand(b.ready(), func() { b.withHelp(b.giveHint) }),
		{
			Label: "Finish for Me", Menu: kit.PlayMenu, Keys: kit.Keys(kit.CtrlShift("H"), kit.CtrlShift("F")), Icon: icons.ActionDoneAll,
			Disabled: !begun, Run: briefly(finishing),
		},
		{
			Label: "Improve", Menu: kit.PlayMenu, Keys: kit.Keys(kit.Ctrl("I")), Icon: icons.ActionTrendingUp,
			Disabled: !begun, Run: briefly(improving),
		},
		b.generateCommand(),
	}
	if b.doc.entry != nil {
		commands = append(commands, b.handInCommand().InNewGroup())
	}
	return commands
}

func (b *bench) handInCommand() kit.Command {
	return kit.Command{
		Label: "Hand In", Menu: kit.PlayMenu, Keys: kit.Keys(kit.Ctrl(key.NameReturn)), Icon: icons.ContentFlag,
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

func (b *bench) zoomCommands() []kit.Command {
	const step = 1.4
	zoom := func(factor float64) func() { return func() { b.view.Zoom(factor) } }
	return []kit.Command{
		{Label: "Larger Cells", Menu: kit.ViewMenu, Keys: kit.Keys(kit.Key("+"), kit.Key("=")), Icon: icons.ActionZoomIn, Run: zoom(step)},
		{Label: "Smaller Cells", Menu: kit.ViewMenu, Keys: kit.Keys(kit.Key("-")), Icon: icons.ActionZoomOut, Run: zoom(1 / step)},
		{
			Label: "Whole Grid", Menu: kit.ViewMenu, Keys: kit.Keys(kit.Key("0")), Icon: icons.MapsZoomOutMap,
			Disabled: !b.view.Zoomed(), Run: b.view.ZoomToFit,
		},
		{Label: "Cells as Styled", Menu: kit.ViewMenu, Keys: kit.Keys(kit.Key("1")), Run: b.view.ZoomToActualSize},
	}
}

func (b *bench) viewCommands() []kit.Command {
	prefs := &b.screen.prefs
	sorting := kit.Command{Label: "Sort Words", Menu: kit.ViewMenu, Icon: icons.ContentSort, Disabled: b.doc.editor == nil}
	for i, name := range orders {
		order := edit.Order(i)
		sorting.Items = append(sorting.Items, kit.Command{Label: name, Mark: kit.Radio(prefs.Order == order), Run: func() { b.sortBy(order) }})
	}
	shading := kit.SwitchCommand("Shade Groups", &prefs.ShadeGroups, b.screen.savePrefs, kit.CtrlShift("G")).InNewGroup()
	return append(b.zoomCommands(), shading, sorting)
}
