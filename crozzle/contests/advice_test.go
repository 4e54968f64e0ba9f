package contests

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

// follow plays a puzzle by the advice alone, from the nth word of the list as
// sorted by fit, put in the middle. It returns the score.
func follow(t *testing.T, puzzle crozzle.Puzzle, nth int) int {
	t.Helper()
	editor, err := edit.New(puzzle)
	for err == nil {
		switch advice := editor.Advise(t.Context()); advice.Step {
		case edit.StepBegin:
			word := advice.Fits[nth].Word
			middle := crozzle.Cell{Row: puzzle.Rows / 2, Column: puzzle.Columns/2 - len(word)/2}
			err = editor.Do(edit.Place(crozzle.PlaceAt(word, middle, crozzle.Horizontal)))
		case edit.StepAdd:
			err = editor.Do(edit.Place(advice.Fits[0].Placement))
		case edit.StepMakeRoom:
			err = editor.Do(edit.ShiftAll(advice.Shift))
		default:
			if !editor.Result().Valid() {
				return 0
			}
			return editor.Result().Score.Total()
		}
	}
	t.Fatal(err)
	return 0
}

func TestFollowingTheAdviceWinsBronzeInTheFirstContest(t *testing.T) {
	contest := All()[0]
	puzzle, err := contest.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	// The advice is to begin with a word near the top of the list.
	for nth := range 10 {
		if score := follow(t, puzzle, nth); contest.Medal(score) < Bronze {
			t.Errorf("from word %d: %d points, and bronze needs %d", nth+1, score, contest.ScoreFor(Bronze))
		}
	}
}

func BenchmarkAdvise(b *testing.B) {
	best, err := All()[len(All())-1].Best()
	if err != nil {
		b.Fatal(err)
	}
	half := best.Puzzle
	half.Placements = half.Placements[:len(half.Placements)/2]
	editor, err := edit.New(half)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		editor.Advise(b.Context())
	}
}
