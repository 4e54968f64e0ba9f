package model

import "time"

// Round is a game and how it came about. S is whatever else is dealt with a
// board and saved with it, such as its picture.
type Round[B Board[B, M], M Move, S comparable] struct {
	Game    Game[B, M] `json:"game"`
	Setting S          `json:"setting,omitzero"`
	// Pasted is set if the board came from a game ID, and not from a deal.
	Pasted bool `json:"pasted,omitempty"`
}

// Progress implements resume.Game.
func (r Round[B, M, S]) Progress() (moves int, underWay bool) {
	return r.Game.Moves(), r.Game.UnderWay()
}

// NoSetting is the setting of a game whose board says all there is to say.
type NoSetting struct{}

// Category is something that has its own record, such as a level or a picture.
type Category struct {
	// Key is saved, so it never changes. Title is for the player.
	Key, Title string
	// Unit is what a result's Moves count: "move" or "step".
	Unit string
	// ScoreUnit is what a result's Score counts, if not points.
	ScoreUnit string
	// Timed takes only wins at par, which leaves their times to tell them apart.
	Timed bool
}

// Ranking is one game's rules for its records.
type Ranking[B Board[B, M], M Move, S comparable] struct {
	// Category names the record that a game competes for.
	Category func(first B, setting S) Category
	// Categories lists the records in the order in which they are shown.
	Categories func() []Category
	// Dealable, if given, reports whether a deal can give this board. It keeps
	// out the easy boards in saves of version 0.2.0, which don't say if they were pasted.
	Dealable func(first B) bool
	// Score, if given, scores a win.
	Score func(first B, moves int, elapsed time.Duration) int
	// Also, if given, may return a second record for a win that competes for its Category.
	Also func(Round[B, M, S]) (Category, Result, bool)
	// Update, if given, brings loaded records into line with today's rules.
	Update func(Records) Records
}

// Counts reports whether a round can set a record: its board was dealt, and no help was taken.
func (r Ranking[B, M, S]) Counts(round Round[B, M, S]) bool {
	return !round.Pasted && !round.Game.Helped() && (r.Dealable == nil || r.Dealable(round.Game.First()))
}

// Result returns the scored result of a game that was won without help.
func (r Ranking[B, M, S]) Result(game Game[B, M]) (result Result, ok bool) {
	result, ok = game.Result()
	if ok && r.Score != nil {
		result.Score = r.Score(game.First(), result.Moves, result.Elapsed)
	}
	return result, ok
}

// Enter adds a round to the records if it is a win that counts, and reports whether it is a new best.
func (r Ranking[B, M, S]) Enter(records *Records, round Round[B, M, S]) bool {
	result, won := r.Result(round.Game)
	category := r.Category(round.Game.First(), round.Setting)
	if !won || !r.Counts(round) || category.Timed && !round.Game.WonAtPar() {
		return false
	}
	isBest := records.Add(category.Key, result)
	if r.Also != nil {
		category, result, ok := r.Also(round)
		isBest = ok && records.Add(category.Key, result) || isBest
	}
	return isBest
}
