package board

import (
	"slices"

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
	step := func(change func()) func() {
		return func() {
			s.Stop()
			s.tick()
			change()
			s.afterMove()
		}
	}
	undo := activity.UndoCommand(game.CanUndo(), step(func() { game.Undo() }))
	redo := activity.RedoCommand(game.CanRedo(), step(func() { game.Redo() }))
	restart := activity.RestartCommand(game.Moves() > 0, step(game.Restart))
	if s.IsDaily() {
		views := slices.DeleteFunc(own, func(c activity.Command) bool { return c.Menu != activity.ViewMenu })
		return append([]activity.Command{undo, redo, restart, s.hintCommand()}, views...)
	}
	resume := activity.ResumeCommand(s.replaced.Last != nil, s.resumeLast)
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
	hint := activity.HintCommand(!s.current.Game.Won() && !s.Solving(), func() {
		s.confirmHelp("Take a hint?", "Hint", s.stake(), s.solver.showHint)
	})
	hint.InBar = false // it has a button beside the board
	return hint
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
	give := func() {
		s.clock.paused = false
		help()
	}
	if stake == "" {
		give()
		return
	}
	s.env.Confirm(title, "With help, "+stake+".", kit.Action{Label: label, Emphasis: kit.Primary, Run: give})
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
