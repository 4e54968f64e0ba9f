package tetrix

import (
	"puzzlebox/model/sound"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
)

// sounds remembers a game's last state, to play an effect for each change. A piece that falls by itself makes none.
type sounds struct {
	piece        tetrix.Piece
	landed, left int
	holdUsed     bool
}

func newSounds(game *tetrix.Game) sounds {
	return sounds{piece: game.Piece, landed: game.Shapes(), left: game.Progress().Left, holdUsed: game.HoldUsed}
}

func (s *sounds) update(env *activity.Env, game *tetrix.Game) {
	const lastSeconds = 5
	before, landing := *s, &game.Landing
	*s = newSounds(game)
	switch landed := s.landed != before.landed; {
	case landed && (landing.Rows() >= 4 || landing.Spin != tetrix.NoSpin || landing.LevelUp):
		env.Play(sound.Feat)
	case landed && landing.Rows() > 0:
		env.Play(sound.Clear)
	case landed:
		env.Play(sound.Drop)
	case s.holdUsed != before.holdUsed || s.piece.Turn != before.piece.Turn:
		env.Play(sound.Turn)
	case s.piece.Core.X != before.piece.Core.X:
		env.Play(sound.Move)
	}
	if game.Rules.Mode == tetrix.Ultra && s.left != before.left && s.left <= lastSeconds {
		env.Play(sound.Count)
	}
}
