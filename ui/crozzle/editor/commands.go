package editor

import (
	"cmp"
	"slices"
	"strings"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Commands returns those of the Edit, Play and View menus.
func (e *Editor) Commands() []activity.Command {
	return slices.Concat(
		inMenu(activity.EditMenu, e.editCommands()),
		inMenu(activity.PlayMenu, e.playCommands()),
		inMenu(activity.ViewMenu, e.viewCommands()),
	)
}

// inMenu puts commands into a menu, unless they have one already.
func inMenu(menu activity.Menu, commands []activity.Command) []activity.Command {
	for i := range commands {
		commands[i].Menu = cmp.Or(commands[i].Menu, menu)
	}
	return commands
}

func command(label string, icon kit.Icon, enabled bool, run func(), keys ...activity.Shortcut) activity.Command {
	return activity.Command{Label: label, Icon: icon, Disabled: !enabled, Run: run, Keys: keys}
}

func (e *Editor) editCommands() []activity.Command {
	g, editable := e.grid, e.grid.editable()
	find := func() {
		e.show(wordsTab)
		e.words.beginSearch()
	}
	hasWords, hasFaults := len(g.result.Puzzle.Placements) > 0, !g.result.Valid() && !g.locked
	moveAll := command("Move Whole Grid", icons.ActionOpenWith, editable && hasWords, g.selectAll, activity.Ctrl("A"))
	return []activity.Command{
		activity.UndoCommand(editable && g.editor.CanUndo(), func() { g.undoOrRedo(undo) }),
		activity.RedoCommand(editable && g.editor.CanRedo(), func() { g.undoOrRedo(redo) }),
		turnCommand(g).InNewGroup(),
		pinCommand(g),
		removeCommand(g),
		nextPlaceCommand(g),
		previousPlaceCommand(g),
		moveAll.InNewGroup(),
		command("Find a Word", icons.ActionSearch, editable, find, activity.Ctrl("F")),
		command("Next Fault", icons.AlertErrorOutline, hasFaults, e.nextFault, activity.Key(key.NameF8)),
	}
}

func turnCommand(g *grid) activity.Command {
	enabled := g.hasWord() || g.selection.Placeable()
	return command("Turn Word", icons.ImageRotateRight, enabled, g.turn, activity.Ctrl("T"))
}

func pinCommand(g *grid) activity.Command {
	pin := command("Pin Word", icons.ActionLockOutline, g.hasWord(), g.togglePin, activity.Ctrl("K"))
	pin.Mark = activity.Check(g.wordIsPinned())
	return pin
}

func removeCommand(g *grid) activity.Command {
	return command("Remove Word", icons.ActionDelete, g.hasWord(), g.remove, activity.Key(key.NameDeleteForward))
}

func nextPlaceCommand(g *grid) activity.Command {
	next, f3 := func() { g.stepPlace(+1) }, activity.Key(key.NameF3)
	return command("Next Place", icons.NavigationChevronRight, g.hasPlaces(), next, f3, activity.Key("]"))
}

func previousPlaceCommand(g *grid) activity.Command {
	back, shiftF3 := func() { g.stepPlace(-1) }, activity.Shortcut{Name: key.NameF3, Modifiers: key.ModShift}
	return command("Previous Place", icons.NavigationChevronLeft, g.hasPlaces(), back, shiftF3, activity.Key("["))
}

func (e *Editor) playCommands() []activity.Command {
	begun := e.ready() && len(e.grid.result.Puzzle.Placements) > 0
	helped := e.entry != nil && e.entry.Helped()
	finish := e.withHelp(func() { e.generator.begin(finishing, briefRun) })
	improve := e.withHelp(func() { e.generator.begin(improving, briefRun) })
	commands := []activity.Command{
		activity.RestartCommand(begun || helped && !e.Busy(), e.restart),
		activity.HintCommand(e.ready(), e.withHelp(e.generator.giveHint)),
	}
	if e.entry == nil || !e.entry.IsDaily() {
		commands = append(commands,
			command("Finish for Me", icons.ActionDoneAll, begun, finish,
				activity.CtrlShift("H"), activity.CtrlShift("F")),
			command("Improve", icons.ActionTrendingUp, begun, improve, activity.Ctrl("I")),
			e.generateCommand())
	}
	if e.entry != nil {
		commands = append(commands, e.handInCommand().InNewGroup())
	}
	return commands
}

func (e *Editor) generateCommand() activity.Command {
	return command("Generate…", icons.ImageFlashOn, e.ready(), e.withHelp(e.generator.ask), activity.Ctrl("G"))
}

func (e *Editor) handInCommand() activity.Command {
	enabled := e.ready() && len(e.grid.result.Grid.Runs) > 0
	return command("Hand In", icons.ContentFlag, enabled, e.handIn, activity.Ctrl(key.NameReturn))
}

func zoomCommands(g *grid) []activity.Command {
	const step = 1.4
	zoomIn, zoomOut := func() { g.view.Zoom(step) }, func() { g.view.Zoom(1 / step) }
	return []activity.Command{
		command("Larger Cells", icons.ActionZoomIn, true, zoomIn, activity.Key("+"), activity.Key("=")),
		command("Smaller Cells", icons.ActionZoomOut, true, zoomOut, activity.Key("-")),
		command("Whole Grid", icons.MapsZoomOutMap, true, g.view.ZoomToFit, activity.Key("0")),
		command("Cells as Styled", nil, true, g.view.ZoomToActualSize, activity.Key("1")),
	}
}

func (e *Editor) viewCommands() []activity.Command {
	sorting := command("Sort Words", icons.ContentSort, e.grid.editor != nil, nil)
	for i, name := range orderNames {
		order := edit.Order(i)
		choose, mark := func() { e.options.Order = order }, activity.Radio(e.options.Order == order)
		sorting.Items = append(sorting.Items, activity.Command{Label: name, Mark: mark, Run: choose})
	}
	shade := activity.SwitchCommand("Shade Groups", &e.options.ShadeGroups, func() {}, activity.CtrlShift("G"))
	return append(zoomCommands(e.grid), shade.InNewGroup(), sorting)
}

func zoomButtons(g *grid) []kit.Button {
	var buttons []kit.Button
	for _, command := range zoomCommands(g)[:3] {
		button := command.Button()
		button.IconOnly, button.Emphasis, button.TipRight = true, kit.Quiet, true
		buttons = append(buttons, button)
	}
	return buttons
}

// buttons returns those that suit what is chosen. The one most likely to be wanted comes last.
func (e *Editor) buttons() (buttons []kit.Button) {
	g := e.grid
	// add returns the button, so that it can be adjusted before the next is added.
	add := func(c activity.Command) *kit.Button {
		button := c.Button()
		button.Label, button.OnClick = strings.TrimSuffix(button.Label, " Word"), func() {
			g.takeKeys() // this button may be gone in the next frame
			c.Run()
		}
		buttons = append(buttons, button)
		return &buttons[len(buttons)-1]
	}
	switch mode := g.selection.Mode(); {
	case !g.editable() || e.generator.showing():
	case mode == edit.Holding:
		add(command("Put Back", icons.NavigationClose, true, g.selection.Release))
		add(previousPlaceCommand(g)).IconOnly = true
		add(nextPlaceCommand(g)).IconOnly = true
		add(turnCommand(g))
		add(command("Place", icons.NavigationCheck, g.canPlace(), g.place)).Emphasis = kit.Primary
	case mode == edit.WholeGrid:
		for _, to := range sides {
			add(shiftCommand(g, to.step, g.selection.Room(to.step) == to.step)).IconOnly = true
		}
		add(command("Done", icons.NavigationCheck, true, g.selection.Deselect)).Emphasis = kit.Primary
	case mode == edit.AtCursor:
		add(command("Deselect", icons.NavigationClose, true, g.selection.Deselect))
		if e.env.Theme.Touch {
			add(command("Type", icons.HardwareKeyboard, true, e.askForLetters))
		}
		cell, _ := g.selection.Cursor()
		if g.result.Grid.At(cell) != 0 && (!g.hasWord() || g.editor.State().IsLoose(cell)) {
			add(command("Erase", icons.ContentBackspace, true, g.erase))
		}
		if g.hasWord() {
			add(pinCommand(g))
			add(turnCommand(g))
			add(removeCommand(g))
		}
	default:
		main := e.generateCommand()
		if e.entry != nil {
			main = e.handInCommand()
		}
		button, advice := add(main), e.words.advice
		adviceHolds := advice != nil && (g.result.Valid() || isLoneWord(g.result)) && !e.words.advising.Running()
		if adviceHolds && advice.Step == edit.StepMakeRoom {
			add(shiftCommand(g, advice.Shift, true)).Emphasis = kit.Primary
		} else if e.worthGold() {
			button.Emphasis = kit.Primary
		}
	}
	return buttons
}
