package crozzle

import (
	"fmt"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// faultList is the panel's report: the score, the files and the faults.
type faultList struct {
	list   kit.PickList
	chosen int
}

const noFault = -1

// chooseFault marks the cells of every fault, and those of one of them more boldly.
func (b *bench) chooseFault(chosen int) {
	b.faults.chosen = chosen
	b.markFaults()
	if chosen == noFault {
		return
	}
	if cells := b.result.Problems[chosen].Cells; len(cells) > 0 {
		b.view.Reveal(cells[0], cells[len(cells)-1])
	}
}

// markFaults leaves a large grid's old marks on show until the new ones are made.
func (b *bench) markFaults() {
	result := b.result
	if b.marking.Cancel(); result.Valid() {
		b.marks = nil
		return
	}
	kinds := make([]gridview.Mark, len(result.Problems))
	for i, fault := range result.Problems {
		if kinds[i] = b.markOf(fault); i == b.faults.chosen {
			kinds[i] = gridview.Chosen
		}
	}
	mark := func() (*gridview.Marks, error) {
		marks := gridview.NewMarks(&result.Grid)
		for i, fault := range result.Problems {
			marks.Add(kinds[i], fault.Cells)
		}
		return marks, nil
	}
	compute(b.env, &b.marking, b.small(), mark, func(marks *gridview.Marks, _ error) { b.marks = marks })
}

// markOf is gentle with the faults that every grid has while it is being built.
func (b *bench) markOf(fault crozzle.Problem) gridview.Mark {
	switch code := fault.Code; {
	case code == crozzle.CodeWordCount: // it would cover half the grid and hide the others
		return gridview.Unmarked
	case b.doc.asRead():
		return gridview.Faulty
	case code == crozzle.CodeCrossings && len(b.result.Grid.Runs) == 1:
		return gridview.Unmarked
	case code == crozzle.CodeNotInList, code == crozzle.CodeLoneLetter, code == crozzle.CodeCrossings, code == crozzle.CodeGroups:
		return gridview.Unfinished
	default:
		return gridview.Faulty
	}
}

func (b *bench) nextFault() {
	b.search, b.tab = nil, reportTab
	b.chooseFault((b.faults.chosen + 1) % len(b.result.Problems))
	b.faults.list.Reveal(1 + b.faults.chosen) // after the head
}

// verdict sums a result up for a badge.
func (b *bench) verdict(r *crozzle.Result) (kit.Tone, kit.Icon, string) {
	switch {
	case r.Valid():
		return b.th.Success, icons.ActionCheckCircle, "Valid"
	case r.FilesValid() && len(r.Puzzle.Placements) == 0:
		return b.th.Accent, nil, "Empty grid"
	case b.doc.asRead():
		return b.th.Danger, icons.AlertError, prose.Count(r.Faults(), "fault")
	default:
		return b.th.Warning, icons.AlertWarning, "Not valid yet"
	}
}

func (b *bench) layoutReport(gtx kit.Context) kit.Dimensions {
	head := kit.Pad(kit.SpaceM, kit.SpaceS, kit.Column(kit.SpaceL, b.scoreSection(), b.pointsSection(), b.filesSection(), b.faultsHeading()))
	// With large text in a small window a whole fault would overflow the list, so it gets a dialog.
	cramped, faults := gtx.Constraints.Max.Y < gtx.Sp(150), b.result.Problems
	row := func(i int) (string, layout.Widget) {
		if cramped {
			return faults[i].Message, fitted(b.th.Caption(faults[i].Message).In(b.th.Text), 4)
		}
		return faults[i].Message, b.faultText(i)
	}
	choose := func(i int) {
		if i >= len(b.result.Problems) { // the grid has just changed
			return
		}
		if b.chooseFault(i); cramped {
			b.env.Present("", b.faultText(i))
		}
	}
	return b.layoutList(gtx, &b.faults.list, b.controls(),
		kit.Picks{Count: len(faults), Chosen: b.faults.chosen, Head: head, Row: row, OnChoose: choose})
}

func (b *bench) scoreSection() layout.Widget {
	th, result := b.th, b.result
	if !result.FilesValid() {
		return th.Body("The crozzle can be checked, scored and edited once its three files have no faults.").In(th.Muted).Layout
	}
	var lines []layout.Widget
	for _, part := range report.ScoreParts(result.Score) {
		lines = append(lines, kit.Spread(kit.SpaceS, nil, th.Body(part.Label).Layout, th.Body(prose.Number(part.Points)).Layout))
	}
	total := "Score"
	if !result.Valid() {
		total = "Score if it were valid"
	}
	lines = append(lines, th.Divider, kit.Spread(kit.SpaceS, nil, th.Strong(total).Layout, th.Strong(prose.Number(result.Score.Total())).Layout))
	return kit.Column(kit.SpaceXS, lines...)
}

func (b *bench) filesSection() layout.Widget {
	if b.doc.read == nil {
		return nil
	}
	th := b.th
	var rows []layout.Widget
	for source, file := range b.doc.read.result.Files {
		tone, icon, state := th.Danger, icons.AlertError, prose.Capitalised(file.State.String())
		switch {
		case file.State == crozzle.FileInvalid:
			state = "Invalid, " + prose.Count(file.Faults, "fault")
		case file.State != crozzle.FileValid:
		case crozzle.Source(source) == crozzle.SourceCrozzle && b.doc.Missing:
			state = "Missing"
		case crozzle.Source(source) == crozzle.SourceCrozzle && b.doc.unsaved():
			tone, icon, state = th.Warning, icons.EditorModeEdit, "Edited"
		default:
			tone, icon = th.Success, icons.ActionCheckCircle
		}
		kind := th.Caption(prose.Capitalised(crozzle.Source(source).Noun()) + ": " + state).In(tone.Ink)
		name := fitted(th.Body(prose.Printable(file.BaseName())), 1)
		rows = append(rows, kit.Spread(kit.SpaceS, th.Icon(icon, kit.IconSize, tone.Ink),
			kit.Column(0, kit.If(file.Name != "", name), kind.Layout), nil))
	}
	return kit.Column(kit.SpaceS, rows...)
}

func (b *bench) faultsHeading() layout.Widget {
	th, result := b.th, b.result
	if result.Valid() {
		return th.Notice(th.Success, icons.ActionCheckCircle, "The crozzle keeps every rule.")
	}
	lines := []layout.Widget{th.Heading(prose.Count(result.Faults(), "fault")).Layout}
	for source, omitted := range result.Omitted {
		if omitted > 0 {
			lines = append(lines, th.Caption(report.OmittedText(crozzle.Source(source), omitted)).Layout)
		}
	}
	if b.doc.asRead() && b.doc.logged != "" {
		lines = append(lines, th.Caption(b.doc.logged).Layout)
	}
	return kit.Column(2, lines...)
}

// faultText is a fault with its place and, once it is chosen, its line.
func (b *bench) faultText(i int) layout.Widget {
	th, fault := b.th, b.result.Problems[i]
	place := ""
	if fault.Source != crozzle.SourceRules || fault.Line > 0 {
		if place = prose.Capitalised(fault.Source.File().Noun()); fault.Line > 0 {
			place += fmt.Sprintf(", line %d, column %d", fault.Line, fault.Column)
		}
	}
	var line layout.Widget
	if i == b.faults.chosen && fault.Line > 0 && b.doc.asRead() {
		line = b.excerpt(b.doc.read.excerpts[i])
	}
	return kit.Column(2, kit.If(place != "", th.Caption(place).Layout), th.Body(fault.Message).Lines(12).Layout, line)
}

// excerpt is a fault's line, marked from where the fault begins.
func (b *bench) excerpt(e crozzle.Excerpt) layout.Widget {
	th := b.th
	after := kit.Box{Fill: th.Danger.Soft, Border: th.Danger.Ink, Radius: kit.SpaceXS}.Around(
		kit.Pad(kit.SpaceXS, 2, th.Strong(e.After).In(th.Danger.Ink).Layout))
	return kit.Pad(0, kit.SpaceXS, kit.Box{Fill: th.Surface, Radius: kit.RadiusControl}.Around(kit.Pad(kit.SpaceS, kit.SpaceS,
		kit.Flow(1, layout.Start, kit.If(e.Before != "", th.Body(e.Before).Layout), after))))
}
