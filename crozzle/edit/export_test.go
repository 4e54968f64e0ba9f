package edit

import (
	"context"

	"puzzlebox/crozzle"
)

func (e *Editor) BestFits(ctx context.Context) []Fit         { return e.bestFits(ctx) }
func (e *Editor) FitsAt(c crozzle.Cell) []Fit                { return e.fitsAt(c) }
func (e *Editor) WordsAt(c crozzle.Cell) []crozzle.Placement { return e.wordsAt(c) }
