package corners

import (
	"fmt"
	"maps"
	"slices"

	"puzzlebox/model"
)

// Setting is what Corners deals with a board.
type Setting struct {
	// Run is the number of wins at par, one after another, that came before this board. Keeping it with the board
	// means that neither winning the board twice nor a crash can count a win twice.
	Run int `json:"run,omitempty"`
	// Timed is unset in a game that was begun by version 0.3.0 or earlier. That had no clock, so its time would be
	// too short to beat.
	Timed bool `json:"timed,omitempty"`
}

// Round is a game of Corners and how it came about.
type Round = model.Round[Board, Move, Setting]

// Run returns the run of wins at par as it would stand if the round were left now. A board that is left untouched
// does not end a run, so that the player can choose another level.
func Run(round Round) int {
	switch game := round.Game; {
	case game.First() == Board{}: // there was no round before the first
		return 0
	case game.WonAtPar() && Ranking().Counts(round):
		return round.Setting.Run + 1
	case game.Won() || game.UnderWay() || game.Helped():
		return 0
	}
	return round.Setting.Run
}

// LongestRun is the record of the most wins at par one after another, at any levels. Its Score is their number.
var LongestRun = model.Category{Key: "run", Title: "Longest run at par", ScoreUnit: "win"}

// Ranking keeps the longest run, and the best time at par for each grid and level. The fewest moves would be no
// record worth having, as par is soon reached and can't be beaten.
func Ranking() model.Ranking[Board, Move, Setting] {
	return model.Ranking[Board, Move, Setting]{
		Category: func(first Board, setting Setting) model.Category {
			if !setting.Timed {
				return fewestMoves(first.grid, first.level)
			}
			return bestTime(first.grid, first.level)
		},
		Categories: categories,
		Dealable:   Board.needsItsLevel,
		Also: func(round Round) (model.Category, model.Result, bool) {
			return LongestRun, model.Result{Score: Run(round)}, round.Game.WonAtPar()
		},
		Update: setAsideEasyDeals,
	}
}

func category(grid Grid, level int, key, title string) model.Category {
	return model.Category{
		Key:   fmt.Sprintf("%dx%d-level-%d%s", grid.Rows, grid.Cols, level, key),
		Title: fmt.Sprintf("Level %d, %v%s", level, grid, title),
		Unit:  "move",
	}
}

func bestTime(grid Grid, level int) model.Category {
	c := category(grid, level, "-time", "")
	c.Timed = true
	return c
}

// fewestMoves is the record that versions up to 0.3.0 kept. It is still shown, and only their games set it.
func fewestMoves(grid Grid, level int) model.Category { return category(grid, level, "", "") }

// easyDeal is for a record of fewer moves than its level, which version 0.2.0 allowed.
func easyDeal(grid Grid, level int) model.Category {
	return category(grid, level, "-easy", ", an easier deal")
}

func categories() []model.Category {
	var times, moves, easy []model.Category
	for _, grid := range Grids {
		for level := MinLevel; level <= MaxLevel; level++ {
			times = append(times, bestTime(grid, level))
			moves = append(moves, fewestMoves(grid, level))
			easy = append(easy, easyDeal(grid, level))
		}
	}
	return slices.Concat([]model.Category{LongestRun}, times, moves, easy)
}

// setAsideEasyDeals labels the records of fewer moves than their level as what they are.
func setAsideEasyDeals(records model.Records) model.Records {
	records = maps.Clone(records)
	for _, grid := range Grids {
		for level := MinLevel; level <= MaxLevel; level++ {
			key := fewestMoves(grid, level).Key
			if best, ok := records[key]; ok && best.Moves < level {
				delete(records, key)
				records.Add(easyDeal(grid, level).Key, best)
			}
		}
	}
	return records
}
