package board

import (
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// CommandsWith returns the commands that all board games have, around a game's own.
// A daily puzzle keeps only those that leave its board in place.
func (s *Session[B, M, S]) CommandsWith(own ...activity.Command) []activity.Command {
	game := &s.current.Game
	travel := func(step func()) func() {
		return func() {
			s.Stop()
			step()
			s.moved()
		}
	}
	undo := activity.UndoCommand(game.CanUndo(), travel(func() { game.Undo() }))
	redo := activity.RedoCommand(game.CanRedo(), travel(func() { game.Redo() }))
	restart := activity.RestartCommand(game.Moves() > 0, travel(game.Restart))
	if s.IsDaily() {
		views := slices.DeleteFunc(own, func(c activity.Command) bool { return c.Menu != activity.ViewMenu })
		return append([]activity.Command{undo, redo, restart, s.hintCommand()}, views...)
	}
	resume := activity.ResumeCommand(s.left.Last != nil, s.resumeLast)
	for _, c := range []*activity.Command{&resume, &restart} {
		if c.Disabled && s.env.Theme.Touch { // where an idle row would push Help out of the menu's view
			c.Menu = ""
		}
	}
	return slices.Concat([]activity.Command{
		activity.NewGameCommand(s.NewGame), resume,
		undo, redo,
		{
			Label: "Copy Game ID", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("C")),
			Icon: icons.ContentContentCopy, Run: s.copyID,
		},
		{
			Label: "Paste Game ID", Menu: activity.EditMenu, Keys: activity.Keys(activity.Ctrl("V")),
			Icon: icons.ContentContentPaste, Run: s.pasteID,
		},
		{Label: "Enter Game ID…", Menu: activity.EditMenu, Icon: icons.EditorModeEdit, Run: s.askForID},
		restart, s.hintCommand(), s.solveCommand(),
	}, own, []activity.Command{activity.BestScoresCommand(s.showRecords)})
}

func (s *Session[B, M, S]) hintCommand() activity.Command {
	return activity.HintCommand(!s.current.Game.Won() && !s.Solving(), func() {
		s.confirmHelp("Take a hint?", "Hint", s.stake(), s.solver.showHint)
	})
}

const solveLabel, stopLabel = "Solve", "Stop"

func (s *Session[B, M, S]) solveCommand() activity.Command {
	solve := activity.Command{
		Label:    solveLabel,
		Menu:     activity.PlayMenu,
		Keys:     activity.Keys(activity.CtrlShift("H")),
		Icon:     icons.ImageFlashOn,
		Disabled: s.current.Game.Won(),
		Run: func() {
			stake := s.stake()
			if stake == "" && s.current.Game.UnderWay() && s.config.Ranking.Counts(s.current) {
				stake = "this game sets no record"
			}
			s.confirmHelp("Play the solution?", solveLabel, stake, s.solver.solve)
		},
	}
	if s.Solving() {
		solve.Label, solve.Icon, solve.Run = stopLabel, icons.AVStop, s.Stop
	}
	return solve
}

// stake says what the player would lose by taking help now, besides a record, or returns "".
func (s *Session[B, M, S]) stake() string {
	switch {
	case s.current.Game.Helped():
	case s.IsDaily() && !s.config.Daily.Done():
		return "the day's result is marked as helped"
	case s.config.Stake != nil:
		return s.config.Stake(s.current.Setting)
	}
	return ""
}

// confirmHelp asks first, if something is at stake.
func (s *Session[B, M, S]) confirmHelp(title, label, stake string, help func()) {
	if stake == "" {
		help()
		return
	}
	s.env.Confirm(title, "With help, "+stake+".", kit.Action{Label: label, Emphasis: kit.Primary, Run: help})
}

// buttons returns the panel's buttons. The last leads to the next game.
func (s *Session[B, M, S]) buttons() []kit.Button {
	hint, solve, deal := s.hintCommand().
		Button(),
		s.solveCommand().
			Button(),
		activity.NewGameCommand(s.NewGame).
			Button()
	switch won := s.current.Game.Won(); {
	case s.IsDaily() && won:
		return dailyButtons(s.config.Daily)
	case s.IsDaily():
		return []kit.Button{hint}
	case won:
		deal.Emphasis = kit.Primary
		return []kit.Button{deal}
	case s.Solving():
		solve.Emphasis = kit.Primary
	}
	return []kit.Button{hint, solve, deal}
}

// EnterGoesOn is the key of [GoOnWithEnter], for the sheet of shortcuts.
var EnterGoesOn = activity.KeyUse{Action: "Play on, after a win", Keys: "Enter"}

// GoOnWithEnter makes Enter press the last of a win's buttons, which is the way on.
func GoOnWithEnter(gtx kit.Context, panel Panel) {
	if panel.Headline != "" && gtx.Focused(nil) { // a button that has the focus takes Enter itself
		for range kit.KeyPresses(gtx, nil, key.NameReturn, key.NameEnter) {
			kit.AfterLayout(gtx, panel.Buttons[len(panel.Buttons)-1].OnClick)
			break
		}
	}
}

func (s *Session[B, M, S]) copyID() {
	s.env.Copy(s.current.Game.ID())
	s.env.Toast("Game ID copied.")
}

func (s *Session[B, M, S]) pasteID() {
	s.env.Paste(func(id string) {
		err := s.beginID(id)
		if err != nil {
			s.env.Alert("Can't play that ID", prose.Sentence(err))
		}
	})
}

func (s *Session[B, M, S]) beginID(id string) error {
	first, setting, err := s.config.Parse(id, s.current.Setting)
	if err == nil {
		s.Begin(model.Round[B, M, S]{Game: model.NewGame(first), Setting: setting, Pasted: true})
	}
	return err
}

// askForID starts with the current ID selected, to be read out or typed over.
func (s *Session[B, M, S]) askForID() {
	editor := new(widget.Editor)
	editor.SetText(s.current.Game.ID())
	editor.SetCaret(0, editor.Len())
	var problem error
	field := kit.Field{
		Label:     "Game ID",
		HideLabel: true,
		Limit:     model.MaxIDLength,
		OnChange:  func(string) { problem = nil },
	}

	dialog := &kit.Dialog{Title: "Enter Game ID", Focus: editor, Body: func(gtx kit.Context) kit.Dimensions {
		return kit.Column(kit.SpaceS, field.Widget(s.env.Theme, editor), Problem(s.env.Theme, problem))(gtx)
	}}
	dialog.Actions = []kit.Action{
		{Label: "Cancel"},
		{Label: "Play", Emphasis: kit.Primary, KeepOpen: true, Run: func() {
			problem = s.beginID(editor.Text())
			if problem == nil {
				dialog.Close()
			}
		}},
	}
	s.env.Show(dialog)
}

// Problem shows an error under a field. It returns nil if there is none.
func Problem(th *kit.Theme, err error) layout.Widget {
	if err == nil {
		return nil
	}
	return th.Notice(th.Danger, icons.AlertErrorOutline, prose.Sentence(err))
}
