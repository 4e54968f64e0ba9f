package setup

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

func TestTheSuggestedSizeHasRoomForAHandfulOfWords(t *testing.T) {
	list, err := entries.Read([]byte("horse, sheep, goat, hen, goose, pig, cow"), entries.Options{})
	if err != nil {
		t.Fatal(err)
	}
	puzzle := input{list: list.Entries, config: crozzle.Classic()}.plan().puzzle
	puzzle.Config.PointsPerWord = 200 // so that words count for more than crossings
	best, err := generate.Run(t.Context(), puzzle, generate.Options{Steps: 5000, Threads: 1, Seed: 1})
	if err != nil || len(best.Placements) != puzzle.Words.Len() {
		t.Errorf("%d×%d took %d words: %v", puzzle.Rows, puzzle.Columns, len(best.Placements), err)
	}
}
