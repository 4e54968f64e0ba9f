package editor

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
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
	case g.content.Editing:
		return "Checking the grid…", th.Muted
	case g.selection.Mode() == edit.Holding:
		return heldStatus(th, g)
	case g.selection.Mode() == edit.AtCursor:
		return cursorStatus(th, g, &e.report)
	case g.selection.Mode() == edit.WholeGrid:
		return "Drag the words, or use the arrows, to move them all together.", th.Text
	case e.report.chosen != noFault:
		return result.Problems[e.report.chosen].Message, th.Danger.Ink
	case g.editor == nil && g.content.Document.Source().Path == "":
		return "This is as much of the grid as the files give.", th.Muted
	case g.editor == nil:
		return "Correct the faults in a text editor. This view changes as you save the files.", th.Muted
	case empty && e.entry != nil:
		return "Begin with any word. Words score 10, and crossings from 2 for an A to 64 for a Z.", th.Muted
	case empty:
		return "Pick a word from the list to begin, or pick a cell and type.", th.Muted
	case g.asRead && !result.Valid():
		return "Choose a fault in the report to see its cells.", th.Muted
	default:
		return e.advice()
	}
}

// advice says what to do next with a grid that has words in it.
func (e *Editor) advice() (string, color.NRGBA) {
	th, result, advice := e.env.Theme, e.grid.result, e.words.advice
	marked := func(p crozzle.Problem) bool { return e.report.markOf(p) != gridview.Unmarked }
	fault := slices.IndexFunc(result.Problems, marked)
	loneWord := isLoneWord(result) && fault < 0
	switch {
	case advice != nil && advice.Step == edit.StepMend:
		word := cased(result, advice.Fits[0].Word)
		return "The marked letters spell no word yet. " + word + " comes next.", th.Warning.Ink
	case advice != nil && advice.Step == edit.StepTakeBack && e.entry != nil:
		return "The marked letters spell no word, and no word mends that. Undo, or build round them.", th.Warning.Ink
	case !result.Valid() && !loneWord:
		return result.Problems[max(fault, 0)].Message, th.Warning.Ink
	case advice == nil || e.tab == reportTab && advice.Step == edit.StepAdd:
		return "Pick a word to add, or a cell to see what fits there.", th.Muted
	case advice.Step == edit.StepAdd && e.options.Order == byFit && loneWord:
		return "Now cross it. The list shows what each word would gain, the best first.", th.Muted
	case advice.Step == edit.StepAdd && e.options.Order == byFit && e.entry != nil && e.entry.Won() == contests.Bronze:
		return "The top word gains most now. Silver takes planning: leave letters that others can cross.", th.Muted
	case advice.Step == edit.StepAdd && e.options.Order == byFit:
		return "The top word gains most now. Pick a word in bold, or a cell to see what fits there.", th.Muted
	case advice.Step == edit.StepAdd:
		return "The words in bold fit somewhere. Pick one, or a cell to see what fits there.", th.Muted
	case advice.Step == edit.StepMakeRoom:
		side := strings.ToLower(sideOf(advice.Shift).name)
		return "No more words fit here. Moving the whole grid " + side + " makes room.", th.Text
	case e.worthGold():
		return "No more words fit. Hand this grid in, or rework it for a higher score.", th.Muted
	case advice.Step == edit.StepDone:
		return "Every word of the list is in the grid.", th.Muted
	case len(advice.Fits) > 0 && advice.Fits[0].Unfinished > 0:
		return "No word fits on its own. Try one with a star, which others can finish, or take a word out.", th.Muted
	default:
		return "No more words fit. Take out one that earns little, and see what fits in its place.", th.Muted
	}
}

// isLoneWord reports whether a grid has just one word, which can't be valid until another crosses it.
func isLoneWord(r *crozzle.Result) bool {
	return len(r.Grid.Runs) == 1 && len(r.Puzzle.Placements) == 1
}

func heldStatus(th *kit.Theme, g *grid) (string, color.NRGBA) {
	word := cased(g.result, g.selection.Held())
	places, known := g.selection.Places()
	fits, i := places.Fits, places.Index(g.selection.Ghost())
	switch {
	case !known || !g.selection.Placeable():
		return "Looking for places for " + word + "…", th.Muted
	case len(g.result.Puzzle.Placements) == 0:
		return word + " can go anywhere. Place it here, or choose the cell for its first letter.", th.Text
	case !g.canPlace():
		return word + " fits nowhere yet. Pick another word, or move this one to where you want it.", th.Warning.Ink
	case len(fits) == 0:
		return word + " breaks a rule here. You can still place it and build round it.", th.Warning.Ink
	case i < 0:
		return word + " breaks a rule here. It fits in " + prose.Count(len(fits), "marked place") + ".", th.Warning.Ink
	}
	score := fmt.Sprintf("%s scores %+d here", word, fits[i].Gain)
	which := fmt.Sprintf("Place %d of %d.", i+1, len(fits))
	switch {
	case fits[i].Unfinished > 0:
		left := prose.Count(fits[i].Unfinished, "word")
		return score + ", and leaves " + left + " to finish. " + which, th.Warning.Ink
	case fits[i].Mended > 0:
		return score + ", and finishes the marked letters. " + which, th.Text
	default:
		return score + ". " + which, th.Text
	}
}

func cursorStatus(th *kit.Theme, g *grid, report *reportPanel) (string, color.NRGBA) {
	cell, _ := g.selection.Cursor()
	if report.marks.At(cell) != gridview.Unmarked {
		for _, fault := range g.result.Problems {
			if report.markOf(fault) != gridview.Unmarked &&
				slices.Contains(fault.Cells[:min(len(fault.Cells), 100)], cell) {
				return fault.Message, th.Warning.Ink
			}
		}
	}
	place := prose.Capitalised(cell.String())
	switch word := g.selection.Word(); {
	case g.editor == nil:
		return place, th.Text
	case word != edit.Nowhere:
		name := cased(g.result, word.Word) + ", " + directionNames[word.Direction]
		return place + ": " + name + ". Drag it to move it.", th.Text
	default:
		return place + ": pick a word that fits, or type " + directionNames[g.selection.Direction] + ".", th.Text
	}
}
