package editor

import (
	"slices"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Commands returns those of the Edit, Play and View menus.
func (e *Editor) Commands() []activity.Command {
	return slices.Concat(e.editCommands(), e.playCommands(), e.viewCommands())
}

func (e *Editor) editCommands() []activity.Command {
	g := e.grid
	editable, editor := g.editable(), g.editor
	return []activity.Command{
		activity.UndoCommand(editable && editor.CanUndo(), func() { g.undoOrRedo(undo) }),
		activity.RedoCommand(editable && editor.CanRedo(), func() { g.undoOrRedo(redo) }),
		turnCommand(g),
		pinCommand(g),
		removeCommand(g),
		placeCommand(g, +1),
		placeCommand(g, -1),
		moveAllCommand(g),
		{
			Label:    "Find a Word",
			Menu:     activity.EditMenu,
			Keys:     activity.Keys(activity.Ctrl("F")),
			Icon:     icons.ActionSearch,
			Disabled: !editable,
			Run: func() {
				e.show(wordsTab)
				e.words.beginSearch()
			},
		},
		{
			Label:    "Next Fault",
			Menu:     activity.EditMenu,
			Keys:     activity.Keys(activity.Key(key.NameF8)),
			Icon:     icons.AlertErrorOutline,
			Disabled: g.result.Valid() || g.locked,
			Run:      e.nextFault,
		},
	}
}

func turnCommand(g *grid) activity.Command {
	return activity.Command{
		Label:    "Turn Word",
		Menu:     activity.EditMenu,
		NewGroup: true,
		Keys:     activity.Keys(activity.Ctrl("T")),
		Icon:     icons.ImageRotateRight,
		Disabled: !g.hasWord() && !g.selection.Placeable(),
		Run:      g.turn,
	}
}

func pinCommand(g *grid) activity.Command {
	return activity.Command{
		Label:    "Pin Word",
		Menu:     activity.EditMenu,
		Keys:     activity.Keys(activity.Ctrl("K")),
		Icon:     icons.ActionLockOutline,
		Mark:     activity.Check(g.wordIsPinned()),
		Disabled: !g.hasWord(),
		Run:      g.togglePin,
	}
}

func removeCommand(g *grid) activity.Command {
	return activity.Command{
		Label:    "Remove Word",
		Menu:     activity.EditMenu,
		Keys:     activity.Keys(activity.Key(key.NameDeleteForward)),
		Icon:     icons.ActionDelete,
		Disabled: !g.hasWord(),
		Run:      g.remove,
	}
}

func placeCommand(g *grid, step int) activity.Command {
	places, _ := g.selection.Places()
	command := activity.Command{
		Label: "Next Place", Menu: activity.EditMenu, Keys: activity.Keys(activity.Key(key.NameF3), activity.Key("]")),
		Icon: icons.NavigationChevronRight, Disabled: len(places.Fits) == 0,
		Run: func() {
			g.selection.NextPlace(step)
			g.revealSelection()
		},
	}
	if step < 0 {
		command.Label, command.Icon = "Previous Place", icons.NavigationChevronLeft
		command.Keys = activity.Keys(activity.Shortcut{Name: key.NameF3, Modifiers: key.ModShift}, activity.Key("["))
	}
	return command
}

func (e *Editor) generateCommand() activity.Command {
	return activity.Command{
		Label: "Generate…", Menu: activity.PlayMenu, Keys: activity.Keys(activity.Ctrl("G")), Icon: icons.ImageFlashOn,
		Disabled: !e.Ready(), Run: func() { e.withHelp(e.generator.ask) },
	}
}

func (e *Editor) playCommands() []activity.Command {
	begun := e.Ready() && len(e.grid.result.Puzzle.Placements) > 0
	helped := e.entry != nil && e.entry.Helped()
	briefly := func(aim aim) func() {
		return func() { e.withHelp(func() { e.generator.begin(aim, briefRun) }) }
	}
	commands := []activity.Command{
		activity.RestartCommand(begun || helped && !e.Busy(), e.restart),
		activity.HintCommand(e.Ready(), func() { e.withHelp(e.generator.giveHint) }),
	}
	if e.entry == nil || !e.entry.IsDaily() {
		finish := activity.Command{
			Label: "Finish for Me",
			Menu:  activity.PlayMenu,
			Icon:  icons.ActionDoneAll,
			Keys: activity.Keys(
				activity.CtrlShift("H"),
				activity.CtrlShift("F"),
			),
			Disabled: !begun,
			Run:      briefly(finishing),
		}
		improve := activity.Command{
			Label: "Improve", Menu: activity.PlayMenu, Icon: icons.ActionTrendingUp,
			Keys: activity.Keys(activity.Ctrl("I")), Disabled: !begun, Run: briefly(improving),
		}
		commands = append(commands, finish, improve, e.generateCommand())
	}
	if e.entry != nil {
		commands = append(commands, e.handInCommand())
	}
	return commands
}

func (e *Editor) handInCommand() activity.Command {
	return activity.Command{
		Label: "Hand In", Menu: activity.PlayMenu, NewGroup: true, Icon: icons.ContentFlag,
		Keys:     activity.Keys(activity.Ctrl(key.NameReturn)),
		Disabled: !e.Ready() || len(e.grid.result.Grid.Runs) == 0, Run: e.handIn,
	}
}

func zoomCommands(g *grid) []activity.Command {
	const step = 1.4
	command := func(label string, icon kit.Icon, run func(), keys ...activity.Shortcut) activity.Command {
		return activity.Command{Label: label, Menu: activity.ViewMenu, Keys: keys, Icon: icon, Run: run}
	}
	whole := command("Whole Grid", icons.MapsZoomOutMap, g.view.ZoomToFit, activity.Key("0"))
	whole.Disabled = !g.view.Zoomed()
	return []activity.Command{
		command("Larger Cells", icons.ActionZoomIn, func() { g.view.Zoom(step) }, activity.Key("+"), activity.Key("=")),
		command("Smaller Cells", icons.ActionZoomOut, func() { g.view.Zoom(1 / step) }, activity.Key("-")),
		whole,
		command("Cells as Styled", nil, g.view.ZoomToActualSize, activity.Key("1")),
	}
}

func (e *Editor) viewCommands() []activity.Command {
	g := e.grid
	sorting := activity.Command{
		Label:    "Sort Words",
		Menu:     activity.ViewMenu,
		Icon:     icons.ContentSort,
		Disabled: g.editor == nil,
	}
	for i, name := range orderNames {
		order := edit.Order(i)
		choose := func() { e.options.Order = order }
		mark := activity.Radio(e.options.Order == order)
		sorting.Items = append(sorting.Items, activity.Command{Label: name, Mark: mark, Run: choose})
	}
	shade := activity.SwitchCommand("Shade Groups", &e.options.ShadeGroups, func() {}, activity.CtrlShift("G"))
	return append(zoomCommands(g), shade.InNewGroup(), sorting)
}

func zoomButtons(g *grid) []kit.Button {
	var buttons []kit.Button
	for _, command := range zoomCommands(g)[:3] {
		button := command.Button()
		// They are never disabled, as a disabled button loses the keyboard's focus.
		button.IconOnly, button.Emphasis, button.Disabled, button.TipRight = true, kit.Quiet, false, true
		buttons = append(buttons, button)
	}
	return buttons
}

// buttons returns those that suit what is chosen. The one most likely to be wanted comes last.
func (e *Editor) buttons() []kit.Button {
	g := e.grid
	button := func(label string, command activity.Command) kit.Button {
		button := command.Button()
		button.Label, button.OnClick = label, func() {
			g.takeKeys() // this button may be gone in the next frame
			command.Run()
		}
		return button
	}
	bare := func(button kit.Button) kit.Button { button.IconOnly = true; return button }
	primary := func(button kit.Button) kit.Button { button.Emphasis = kit.Primary; return button }
	closing := func(label string, run func()) kit.Button {
		return button(label, activity.Command{Icon: icons.NavigationClose, Run: run})
	}
	switch {
	case !g.editable() || e.generator.showing():
		return nil
	case g.selection.Mode() == edit.Holding:
		place := activity.Command{Icon: icons.NavigationCheck, Disabled: !g.canPlace(), Run: g.place}
		return []kit.Button{
			closing("Put Back", g.selection.Release),
			bare(button("Previous Place", placeCommand(g, -1))),
			bare(button("Next Place", placeCommand(g, +1))),
			button("Turn", turnCommand(g)),
			primary(button("Place", place)),
		}
	case g.selection.Mode() == edit.WholeGrid:
		var buttons []kit.Button
		for _, to := range sides {
			shift := shiftCommand(g, to.step)
			shift.Disabled = g.selection.Room(to.step) != to.step
			buttons = append(buttons, bare(button(shift.Label, shift)))
		}
		done := activity.Command{Icon: icons.NavigationCheck, Run: g.selection.Deselect}
		return append(buttons, primary(button("Done", done)))
	case g.selection.Mode() == edit.Idle:
		buttons := []kit.Button{e.mainCommand().Button()}
		adviceHolds := (g.result.Valid() || isLoneWord(g.result)) && !e.words.advising.Running()
		switch advice := e.words.advice; {
		case advice != nil && advice.Step == edit.StepMakeRoom && adviceHolds:
			shift := shiftCommand(g, advice.Shift)
			buttons = append(buttons, primary(button(shift.Label, shift)))
		case e.worthGold():
			buttons[0] = primary(buttons[0])
		}
		return buttons
	}
	buttons := []kit.Button{closing("Deselect", g.selection.Deselect)}
	if e.env.Theme.Touch {
		buttons = append(buttons, button("Type", activity.Command{Icon: icons.HardwareKeyboard, Run: e.askForLetters}))
	}
	if cell, _ := g.selection.Cursor(); g.result.Grid.At(cell) != 0 &&
		(!g.hasWord() || g.editor.State().IsLoose(cell)) {
		buttons = append(buttons, button("Erase", activity.Command{Icon: icons.ContentBackspace, Run: g.erase}))
	}
	if g.hasWord() {
		buttons = append(
			buttons,
			button("Pin", pinCommand(g)),
			button("Turn", turnCommand(g)),
			button("Remove", removeCommand(g)),
		)
	}
	return buttons
}

// mainCommand is what there is to do while nothing is chosen.
func (e *Editor) mainCommand() activity.Command {
	if e.entry != nil {
		return e.handInCommand()
	}
	return e.generateCommand()
}
