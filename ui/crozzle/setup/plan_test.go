package setup

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/lists"
)

func TestTheSuggestedSizeHasRoomForAHandfulOfWords(t *testing.T) {
	rows := func() []entries.Row { return lists.Typed("horse, sheep, goat, hen, goose, pig, cow") }
	puzzle := input{rows: rows, config: crozzle.Classic()}.plan().puzzle
	puzzle.Config.PointsPerWord = 200 // so that words count for more than crossings
	best, err := generate.Run(t.Context(), puzzle, generate.Options{Steps: 5000, Threads: 1, Seed: 1})
	if err != nil || len(best.Placements) != puzzle.Words.Len() {
		t.Errorf("%d×%d took %d words: %v", puzzle.Rows, puzzle.Columns, len(best.Placements), err)
	}
}
