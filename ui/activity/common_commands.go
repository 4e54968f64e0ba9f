package activity

import (
	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/resume"
	"puzzlebox/ui/kit"
)

// NewGameCommand is New Game, with the same words, key and place in every game.
func NewGameCommand(run func()) Command {
	return Command{
		Label: "New Game",
		Menu:  FileMenu,
		Keys:  Keys(Ctrl("N")),
		Icon:  icons.ContentAddCircleOutline,
		Run:   run,
	}
}

// ResumeLabel names the command that undoes a New Game.
const ResumeLabel = "Resume Last Game"

// ResumeNotice is the toast for a new game that replaces an unfinished one.
const ResumeNotice = "“" + ResumeLabel + "” undoes this."

// ResumeCommand is Resume Last Game, with the same words and place in every game.
func ResumeCommand(enabled bool, run func()) Command {
	return Command{Label: ResumeLabel, Menu: FileMenu, Icon: icons.ActionHistory, Disabled: !enabled, Run: run}
}

// ConfirmReplacing runs replace, which puts the current game in the slot. It asks
// first if the game there is at risk, giving that a name such as "game of 40 moves".
func ConfirmReplacing[G resume.Game](env *Env, slot *resume.Slot[G], current G, name func(*G) string, replace func()) {
	earlier := slot.AtRisk(current)
	if earlier == nil {
		replace()
		return
	}
	env.Confirm(
		"Give up your earlier game?",
		"“"+ResumeLabel+"” keeps one game. This one would replace your "+name(earlier)+".",
		kit.Action{Label: "Give Up", Emphasis: kit.Destructive, Run: replace},
	)
}

// RestartCommand is Restart, with the same words, key and place in every game.
func RestartCommand(enabled bool, run func()) Command {
	return Command{
		Label:    "Restart",
		Menu:     PlayMenu,
		Keys:     Keys(Ctrl("R")),
		Icon:     icons.AVReplay,
		Disabled: !enabled,
		Run:      run,
	}
}

// BestScoresCommand is Best Scores, which comes last in Play in every game.
func BestScoresCommand(run func()) Command {
	return Command{Label: bestScoresTitle + "…", Menu: PlayMenu, NewGroup: true, Icon: icons.ToggleStar, Run: run}
}

const bestScoresTitle = "Best Scores"

// ShowBestScores shows a game's table, with a button that asks and then runs forget.
func (env *Env) ShowBestScores(table layout.Widget, forget func()) {
	ask := func() {
		env.Confirm("Clear the best scores?", "Every record of this game will go. This can't be undone.",
			kit.Action{Label: "Clear", Emphasis: kit.Destructive, Run: forget})
	}
	actions := []kit.Action{{Label: "Clear…", Run: ask}, kit.CloseAction()}
	env.Show(&kit.Dialog{Title: bestScoresTitle, Body: table, Actions: actions})
}

// ShowNoScores is Best Scores for a game that has none. The advice says how to set one.
func (env *Env) ShowNoScores(advice string) { env.Present(bestScoresTitle, env.Theme.NoScores(advice)) }

// SwitchCommand is a command of the View menu that turns an option on or off, and then saves.
func SwitchCommand(label string, on *bool, save func(), keys ...Shortcut) Command {
	return Command{Label: label, Menu: ViewMenu, Keys: keys, Mark: Check(*on), Run: func() {
		*on = !*on
		save()
	}}
}

// UndoCommand is Undo, with the same words, key and place in every game.
func UndoCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Undo", Menu: EditMenu, Keys: Keys(Ctrl("Z")), Icon: icons.ContentUndo,
		InBar: true, Disabled: !enabled, Run: run,
	}
}

// RedoCommand is Redo, with the same words, keys and place in every game.
func RedoCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Redo", Menu: EditMenu, Keys: Keys(Ctrl("Y"), CtrlShift("Z")), Icon: icons.ContentRedo,
		InBar: true, Disabled: !enabled, Run: run,
	}
}

// HintKey is another key on a Mac, where Command+H hides the app.
var HintKey = Ctrl("H").OrOnMac(Ctrl("J"))

// HintCommand is Hint, with the same words, key and place in every game.
func HintCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Hint", Menu: PlayMenu, Keys: Keys(HintKey), Icon: icons.ActionLightbulbOutline,
		InBar: true, Disabled: !enabled, Run: run,
	}
}
