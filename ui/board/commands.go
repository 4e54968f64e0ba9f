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
func (s *Session[B, M, S]) CommandsWith(own ...activity.Command) []activity.Command {
	game := &s.current.Game
	travel := func(step func()) func() {
		return func() {
			s.Stop()
			step()
			s.moved()
		}
	}
	return slices.Concat([]activity.Command{
		activity.NewGameCommand(s.NewGame),
		activity.ResumeCommand(s.last != nil, s.resumeLast),
		activity.UndoCommand(game.CanUndo(), travel(func() { game.Undo() })),
		activity.RedoCommand(game.CanRedo(), travel(func() { game.Redo() })),
		{
			Label: "Copy Game ID", Menu: activity.EditMenu, NewGroup: true, Keys: activity.Keys(activity.Ctrl("C")),
			Icon: icons.ContentContentCopy, Run: s.copyID,
		},
		{
			Label: "Paste Game ID", Menu: activity.EditMenu, Keys: activity.Keys(activity.Ctrl("V")),
			Icon: icons.ContentContentPaste, Run: s.pasteID,
		},
		{Label: "Enter Game ID…", Menu: activity.EditMenu, Icon: icons.EditorModeEdit, Run: s.askForID},
		activity.RestartCommand(game.Moves() > 0, travel(game.Restart)),
		s.hintCommand(),
		s.solveCommand(),
	}, own, []activity.Command{activity.BestScoresCommand(s.showRecords)})
}

func (s *Session[B, M, S]) hintCommand() activity.Command {
	return activity.HintCommand(!s.current.Game.Won() && !s.solving, func() { s.advise(model.HintTime) })
}

func (s *Session[B, M, S]) solveCommand() activity.Command {
	solve := activity.Command{
		Label: "Solve", Menu: activity.PlayMenu, Keys: activity.Keys(activity.CtrlShift("H")), Icon: icons.AVPlayArrow,
		Disabled: s.current.Game.Won(), Run: s.solve,
	}
	if s.solving {
		solve.Label, solve.Icon, solve.Run = "Stop", icons.AVStop, s.Stop
	}
	return solve
}

// Buttons returns Hint, Solve or Stop, and New Game, for a screen with room for them.
func (s *Session[B, M, S]) Buttons() []kit.Button {
	hint, solve, deal := s.hintCommand().Button(), s.solveCommand().Button(), activity.NewGameCommand(s.NewGame).Button()
	if s.solving {
		solve.Emphasis = kit.Primary
	}
	if s.current.Game.Won() {
		deal.Emphasis = kit.Primary
	}
	return []kit.Button{hint, solve, deal}
}

// EnterDeals is the key of [Session.DealOnEnter], for the sheet of shortcuts.
var EnterDeals = activity.KeyUse{Action: "New Game, after a win", Keys: "Enter"}

// DealOnEnter makes Enter press the New Game button of a win.
func (s *Session[B, M, S]) DealOnEnter(gtx kit.Context) {
	if s.current.Game.Won() && gtx.Focused(nil) { // a button that has the focus takes Enter itself
		for range kit.KeyPresses(gtx, nil, key.NameReturn, key.NameEnter) {
			kit.AfterLayout(gtx, s.NewGame)
		}
	}
}

func (s *Session[B, M, S]) copyID() {
	s.env.Copy(s.current.Game.ID())
	s.env.Toast("Game ID copied.")
}

func (s *Session[B, M, S]) pasteID() {
	s.env.Paste(func(id string) {
		if err := s.beginID(id); err != nil {
			s.env.Alert("Can't play that ID", prose.Sentence(err))
		}
	})
}

func (s *Session[B, M, S]) beginID(id string) error {
	first, setting, err := s.config.Parse(id, s.current.Setting)
	if err == nil {
		s.Begin(first, setting)
	}
	return err
}

// askForID starts with the current ID selected, to be read out or typed over.
func (s *Session[B, M, S]) askForID() {
	editor := new(widget.Editor)
	editor.SetText(s.current.Game.ID())
	editor.SetCaret(0, editor.Len())
	var problem error
	field := kit.Field{Label: "Game ID", HideLabel: true, Limit: model.MaxIDLength, OnChange: func(string) { problem = nil }}

	dialog := &kit.Dialog{Title: "Enter Game ID", Focus: editor, Body: func(gtx kit.Context) kit.Dimensions {
		return kit.Column(kit.SpaceS, field.Widget(s.env.Theme, editor), Problem(s.env.Theme, problem))(gtx)
	}}
	dialog.Actions = []kit.Action{{Label: "Cancel"}, {Label: "Play", Emphasis: kit.Primary, KeepOpen: true, Run: func() {
		if problem = s.beginID(editor.Text()); problem == nil {
			dialog.Close()
		}
	}}}
	s.env.Show(dialog)
}

// Problem shows an error under a field. It returns nil if there is none.
func Problem(th *kit.Theme, err error) layout.Widget {
	if err == nil {
		return nil
	}
	return th.Notice(th.Danger, icons.AlertErrorOutline, prose.Sentence(err))
}
