package editor

import (
	"fmt"
	"image/color"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// status says what is going on, or what to do next.
func (e *Editor) status() (string, color.NRGBA) {
	th, g := e.env.Theme, e.grid
	result, empty := g.result, len(g.result.Puzzle.Placements) == 0
	switch {
	case e.generator.showing():
		return e.generator.status(), th.Muted
	case e.generator.hint.Running():
		return "Looking for the best next word…", th.Muted
	case g.session.Editing():
		return "Checking the grid…", th.Muted
	case g.selection.Mode() == edit.Holding:
		return heldStatus(th, g)
	case g.selection.Mode() == edit.AtCursor:
		return cursorStatus(th, g, &e.report)
	case e.report.chosen != noFault:
		return result.Problems[e.report.chosen].Message, th.Danger.Ink
	case g.doc.Editor() == nil && g.doc.Source().Path == "":
		return "This is as much of the grid as the files give.", th.Muted
	case g.doc.Editor() == nil:
		return "Correct the faults in a text editor. This view follows the files as you save them.", th.Muted
	case empty && e.entry != nil:
		return "Pick a word to begin. Words score 10, and crossings from 2 for an A to 64 for a Z.", th.Muted
	case empty:
		return "Pick a word from the list to begin, or pick a cell and type.", th.Muted
	case g.doc.AsRead() && !result.Valid():
		return "Choose a fault in the report to see its cells.", th.Muted
	case len(result.Grid.Runs) == 1 && len(result.Puzzle.Placements) == 1:
		return "Now pick a word to cross it, or a letter to see what crosses there.", th.Muted
	case !result.Valid():
		i := slices.IndexFunc(result.Problems, func(p crozzle.Problem) bool { return e.report.markOf(p) != gridview.Unmarked })
		return result.Problems[max(i, 0)].Message, th.Warning.Ink
	case e.tab == reportTab || e.words.placeable == nil:
		return "Pick a word to add, or a cell to see what fits there.", th.Muted
	case e.words.placeable.Len() > 0:
		return "The words in bold fit somewhere. Pick one, or pick a cell to see what fits there.", th.Muted
	case len(result.Grid.Runs) == result.Puzzle.Words.Len() && result.Puzzle.Config.SameWord.Max <= 1:
		return "Every word of the list is in the grid.", th.Muted
	default:
		return "No more words fit on their own. Moving or removing one may make room.", th.Muted
	}
}

func heldStatus(th *kit.Theme, g *grid) (string, color.NRGBA) {
	word := cased(g.result, g.selection.Held())
	places, known := g.selection.Places()
	fits, i := places.Fits, places.Index(g.selection.Ghost())
	switch {
	case !known || !g.selection.Placeable():
		return "Looking for places for " + word + "…", th.Muted
	case len(g.result.Puzzle.Placements) == 0:
		return word + " can go anywhere: choose the cell for its first letter.", th.Text
	case len(fits) == 0:
		return word + " fits nowhere yet. You can still place it and build round it.", th.Warning.Ink
	case i < 0:
		return fmt.Sprintf("%s breaks a rule here. It fits in %s.", word, prose.Count(len(fits), "marked place")), th.Warning.Ink
	case fits[i].Unfinished > 0:
		return fmt.Sprintf("%s scores %+d here, and leaves %s to finish. Place %d of %d.",
			word, fits[i].Gain, prose.Count(fits[i].Unfinished, "word"), i+1, len(fits)), th.Warning.Ink
	default:
		return fmt.Sprintf("%s scores %+d here. Place %d of %d.", word, fits[i].Gain, i+1, len(fits)), th.Text
	}
}

func cursorStatus(th *kit.Theme, g *grid, report *reportPanel) (string, color.NRGBA) {
	cell, _ := g.selection.Cursor()
	if report.marks.At(cell) != gridview.Unmarked {
		for _, fault := range g.result.Problems {
			if report.markOf(fault) != gridview.Unmarked && slices.Contains(fault.Cells[:min(len(fault.Cells), 100)], cell) {
				return fault.Message, th.Warning.Ink
			}
		}
	}
	place := prose.Capitalised(cell.String())
	switch word := g.selection.Word(); {
	case g.doc.Editor() == nil:
		return place, th.Text
	case word != edit.Nowhere:
		return fmt.Sprintf("%s: %s, %s. Drag it to move it.", place, cased(g.result, word.Word), directionNames[word.Direction]), th.Text
	default:
		return fmt.Sprintf("%s: pick a word that fits, or type %s.", place, directionNames[g.selection.Direction]), th.Text
	}
}
