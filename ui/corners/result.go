package corners

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/corners"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// outcome is the session's result, in which a win at par leads on to the next level.
func (s *screen) outcome() (result activity.Result, won bool) {
	result, won = s.session.Result()
	if level, ok := corners.NextLevel(s.Game()); ok && !s.IsDaily() {
		result.Others = []activity.Command{result.Next}
		result.Next = activity.Command{
			Label: levelName(level), Icon: icons.ActionTrendingUp,
			Run: func() { s.begin(s.Game().Board().Grid(), level) },
		}
	}
	return result, won
}

// Result implements [activity.Finisher]. The yellow label gives the number of moves, so the panel compares that
// with par. The classic window has the label alone.
func (s *screen) Result() (activity.Result, bool) {
	result, won := s.outcome()
	if !won || s.isClassic() {
		return result, false
	}
	game := s.Game()
	switch par, known := game.Par(); {
	case game.Helped() || !known:
		result.Headline = "Solved"
	case game.WonAtPar():
		result.Headline = "Solved at par!"
	default:
		result.Headline = fmt.Sprintf("Solved, %d over par", game.Steps()-par.Steps)
	}
	if game.WonAtPar() && !s.IsDaily() {
		// The run takes the place of par, which is the same as the moves.
		result.Figures = append(slices.Delete(result.Figures, 1, 2), runFigure(corners.Run(s.Round())))
	}
	return result, true
}

func runFigure(run int) kit.Figure { return kit.Figure{Name: "Run at par", Value: prose.Number(run)} }

// message is what the label under the grid says.
func (s *screen) message() message {
	outcome, won := s.outcome()
	if !won {
		return s.grid.input.message()
	}
	m := message{
		headline: outcome.Headline,
		advice:   "Every square is " + colourName(s.Game().Board(), corners.Square{}) + ".",
	}
	if s.isClassic() && outcome.Remark != "" {
		m.advice = outcome.Remark
	}
	m.won = true
	return m
}
