// Package tetrixtest sets up and plays games of Tetrix for tests.
package tetrixtest

import (
	"encoding/json"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"puzzlebox/model/tetrix"
)

// Well returns a well drawn as rows from the top down, with # for a block and a dot for none.
func Well(tb testing.TB, rows ...string) tetrix.Well {
	tb.Helper()
	var well tetrix.Well
	text := strings.NewReplacer(".", "..", "#", "O1").Replace(`["` + strings.Join(rows, `","`) + `"]`)
	if err := json.Unmarshal([]byte(text), &well); err != nil {
		tb.Fatal(err)
	}
	return well
}

// Plan returns actions that put the falling piece somewhere low that leaves few
// holes. That is good enough to clear rows for a long time.
func Plan(game *tetrix.Game) []tetrix.Action {
	best, leastCost := []tetrix.Action{}, math.MaxInt
	for turns := range 4 {
		for _, side := range []tetrix.Action{tetrix.Left, tetrix.Right} {
			trial := *game
			trial.ReleaseAll()
			plan := slices.Repeat([]tetrix.Action{tetrix.RotateRight}, turns)
			for _, action := range plan {
				trial.Do(action)
			}
			for previous := (tetrix.Piece{}); trial.Piece != previous && trial.Dealt == game.Dealt; {
				if c := cost(&trial.Well, trial.Well.Dropped(trial.Piece)); c < leastCost {
					best, leastCost = slices.Clone(plan), c
				}
				previous, plan = trial.Piece, append(plan, side)
				trial.Do(side)
			}
		}
	}
	return append(best, tetrix.HardDrop)
}

func cost(well *tetrix.Well, landed tetrix.Piece) int {
	cells, total := landed.Cells(), 0
	open := func(cell image.Point) bool { return well.Free(cell) && !slices.Contains(cells[:], cell) }
	for _, cell := range cells {
		total += cell.Y
		if open(cell.Sub(image.Pt(0, 1))) {
			total += 12
		}
		for _, side := range []int{-1, 1} {
			if open(cell.Add(image.Pt(side, 0))) {
				total++
			}
		}
	}
	return total
}
