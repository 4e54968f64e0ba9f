package crozzle

import (
	"fmt"
	"image/color"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/gridview"
)

// status says what is going on, or what to do next.
func (b *bench) status() (string, color.NRGBA) {
	th, grid := b.th, &b.result.Grid
	switch {
	case b.generating():
		return "This is the best grid found so far.", th.Muted
	case b.search != nil:
		return "This is the best grid found. Undo brings back the one before.", th.Muted
	case b.hint.Running():
		return "Looking for the best next word…", th.Muted
	case b.doc.checking():
		return "Checking the grid…", th.Muted
	case b.held != "":
		return b.heldStatus()
	case b.cursor != nil:
		return b.cursorStatus()
	case b.faults.chosen != noFault:
		return b.result.Problems[b.faults.chosen].Message, th.Danger.Ink
	case b.doc.editor == nil && b.doc.Path == "":
		return "This is as much of the grid as the files give.", th.Muted
	case b.doc.editor == nil:
		return "Correct the faults in a text editor. This view follows the files as you save them.", th.Muted
	case len(b.result.Puzzle.Placements) == 0 && b.doc.entry != nil:
		return "Pick a word to begin. Words score 10, and crossings from 2 for an A to 64 for a Z.", th.Muted
	case len(b.result.Puzzle.Placements) == 0:
		return "Pick a word from the list to begin, or pick a cell and type.", th.Muted
	case b.doc.asRead() && !b.result.Valid():
		return "Choose a fault in the report to see its cells.", th.Muted
	case len(grid.Runs) == 1 && len(b.result.Puzzle.Placements) == 1:
		return "Now pick a word to cross it, or a letter to see what crosses there.", th.Muted
	case !b.result.Valid():
		i := slices.IndexFunc(b.result.Problems, func(p crozzle.Problem) bool { return b.markOf(p) != gridview.Unmarked })
		return b.result.Problems[max(i, 0)].Message, th.Warning.Ink
	default:
		return b.invitation(), th.Muted
	}
}

func (b *bench) invitation() string {
	switch placeable := b.words.placeable; {
	case b.tab == reportTab || placeable == nil:
		return "Pick a word to add, or a cell to see what fits there."
	case len(placeable.words) > 0:
		return "The words in bold fit somewhere. Pick one, or pick a cell to see what fits there."
	case len(b.result.Grid.Runs) == b.result.Puzzle.Words.Len() && b.result.Puzzle.Config.SameWord.Max <= 1:
		return "Every word of the list is in the grid."
	default:
		return "No more words fit on their own. Moving or removing one may make room."
	}
}

func (b *bench) heldStatus() (string, color.NRGBA) {
	word, places := b.cased(b.held), b.places()
	i := b.placeIndex(b.shownGhost())
	switch {
	case b.ghost == nowhere || b.words.held != b.held:
		return "Looking for places for " + word + "…", b.th.Muted
	case len(b.result.Puzzle.Placements) == 0:
		return word + " can go anywhere: choose the cell for its first letter.", b.th.Text
	case len(places) == 0:
		return word + " fits nowhere yet. You can still place it and build round it.", b.th.Warning.Ink
	case i < 0:
		return fmt.Sprintf("%s breaks a rule here. It fits in %s.", word, prose.Count(len(places), "marked place")), b.th.Warning.Ink
	case places[i].Unfinished > 0:
		return fmt.Sprintf("%s scores %+d here, and leaves %s to finish. Place %d of %d.",
			word, places[i].Gain, prose.Count(places[i].Unfinished, "word"), i+1, len(places)), b.th.Warning.Ink
	default:
		return fmt.Sprintf("%s scores %+d here. Place %d of %d.", word, places[i].Gain, i+1, len(places)), b.th.Text
	}
}

func (b *bench) cursorStatus() (string, color.NRGBA) {
	cell := *b.cursor
	if b.marks.At(cell) != gridview.Unmarked {
		for _, fault := range b.result.Problems {
			if mark := b.markOf(fault); mark != gridview.Unmarked && slices.Contains(fault.Cells[:min(len(fault.Cells), 100)], cell) {
				return fault.Message, b.th.Warning.Ink
			}
		}
	}
	place := prose.Capitalised(cell.String())
	switch {
	case b.doc.editor == nil:
		return place, b.th.Text
	case b.selected != nowhere:
		return fmt.Sprintf("%s: %s, %s. Drag it to move it.", place, b.cased(b.selected.Word), directionNames[b.selected.Direction]), b.th.Text
	default:
		return fmt.Sprintf("%s: pick a word that fits, or type %s.", place, directionNames[b.direction]), b.th.Text
	}
}
