package editor

import (
	"fmt"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// reportPanel is the score, the files and the faults, with the faults' marks on the grid.
type reportPanel struct {
	env  *activity.Env
	grid *grid

	// result is the grid that the marks are for, and points the key to its points, once that has been needed.
	result *crozzle.Result
	points string

	events  activity.Queue[Event]
	list    kit.PickList
	chosen  int
	marks   *gridview.Marks
	marking activity.Job[*gridview.Marks]
}

const noFault = -1

func (r *reportPanel) update() []Event {
	if old, now := r.result, r.grid.result; now != old {
		if old != nil && (now.Grid.Rows != old.Grid.Rows || now.Grid.Columns != old.Grid.Columns) {
			r.marks = nil
		}
		r.result, r.points = now, ""
		r.choose(noFault)
	}
	return r.events.Take()
}

// choose marks the cells of every fault, and those of one of them more boldly.
// A large grid's old marks stay on show until the new ones are made.
func (r *reportPanel) choose(chosen int) {
	result := r.result
	r.chosen = chosen
	if result.Valid() {
		r.marking.Cancel()
		r.marks = nil
		return
	}
	kinds := make([]gridview.Mark, len(result.Problems))
	for i, fault := range result.Problems {
		kinds[i] = r.markOf(fault)
	}
	if chosen != noFault {
		kinds[chosen] = gridview.Chosen
		if cells := result.Problems[chosen].Cells; len(cells) > 0 {
			r.events.Push(cellsRevealed{cells[0], cells[len(cells)-1]})
		}
	}
	r.marking.Compute(r.env, func() *gridview.Marks {
		marks := gridview.NewMarks(&result.Grid)
		for i, fault := range result.Problems {
			marks.Add(kinds[i], fault.Cells)
		}
		return marks
	}, func(marks *gridview.Marks) { r.marks = marks })
}

// markOf returns a fault's mark, which is a mild one for the faults that every grid has while it is being built.
func (r *reportPanel) markOf(fault crozzle.Problem) gridview.Mark {
	switch code := fault.Code; {
	case code == crozzle.CodeWordCount: // it would cover half the grid and hide the others
		return gridview.Unmarked
	case r.grid.asRead:
		return gridview.Faulty
	case code == crozzle.CodeCrossings && len(r.result.Grid.Runs) == 1:
		return gridview.Unmarked
	case code == crozzle.CodeNotInList,
		code == crozzle.CodeLoneLetter,
		code == crozzle.CodeCrossings,
		code == crozzle.CodeGroups:
		return gridview.Unfinished
	default:
		return gridview.Faulty
	}
}

func (r *reportPanel) next() {
	r.choose((r.chosen + 1) % len(r.result.Problems))
	r.list.Reveal(1 + r.chosen) // the list's first line is its heading
}

func (r *reportPanel) layout(gtx kit.Context, frame panelFrame) kit.Dimensions {
	th := r.env.Theme
	sections := func(all ...layout.Widget) layout.Widget {
		return kit.Pad(kit.SpaceM, kit.SpaceS, kit.Column(kit.SpaceL, all...))
	}
	faults := r.result.Problems
	picks := kit.Picks{Chosen: r.chosen}
	switch {
	case r.result.Valid():
		valid := th.Notice(th.Success, icons.ActionCheckCircle, "The crozzle keeps every rule.")
		picks.Head = sections(r.scoreSection(), r.pointsSection(), r.filesSection(), valid)
	case r.result.FilesValid() && len(r.result.Puzzle.Placements) == 0: // its only fault is that it has no words
		picks.Head = sections(r.pointsSection(), r.filesSection(), r.logNote(), r.faultsHeading())
	default:
		picks.Head = sections(r.faultsHeading())
		picks.Foot = sections(th.Divider, r.filesSection(), r.scoreSection(), r.pointsSection(), r.logNote())
	}
	// With large text in a small window a whole fault would overflow the list, so it gets a dialog.
	cramped := gtx.Constraints.Max.Y < gtx.Sp(150)
	row := func(i int) (string, layout.Widget) {
		if cramped {
			return faults[i].Message, kit.Fitted(th.Caption(faults[i].Message).In(th.Text), 4)
		}
		return faults[i].Message, r.faultText(i)
	}
	choose := func(i int) {
		r.choose(i)
		if cramped {
			r.env.Present("", r.faultText(i))
		}
	}
	picks.Count, picks.Row, picks.OnChoose = len(faults), row, choose
	return frame.layoutList(gtx, &r.list, frame.controls(), picks)
}

func (r *reportPanel) scoreSection() layout.Widget {
	th, result := r.env.Theme, r.result
	if !result.FilesValid() {
		const noScore = "The crozzle can be checked, scored and edited once its three files have no faults."
		return th.Body(noScore).In(th.Muted).Layout
	}
	line := func(style func(string) kit.Text, label string, points int) layout.Widget {
		return kit.Spread(kit.SpaceS, nil, style(label).Layout, style(prose.Number(points)).Layout)
	}
	var lines []layout.Widget
	for _, part := range report.ScoreParts(result.Score) {
		lines = append(lines, line(th.Body, part.Label, part.Points))
	}
	total := "Score"
	if !result.Valid() {
		total = "Points so far"
	}
	lines = append(lines, th.Divider, line(th.Strong, total, result.Score.Total()))
	return kit.Column(kit.SpaceXS, lines...)
}

// pointsSection is the key to what each letter scores. It is left out while a file that has faults is being checked.
func (r *reportPanel) pointsSection() layout.Widget {
	if r.grid.asRead && !r.result.Valid() {
		return nil
	}
	if r.points == "" {
		r.points = pointsKey(r.result.Puzzle.Config)
	}
	th := r.env.Theme
	return kit.Column(2, th.Strong("Points").Layout, th.Caption(r.points).Layout)
}

func (r *reportPanel) filesSection() layout.Widget {
	th, doc := r.env.Theme, r.grid.content.Document
	if doc.Files() == nil {
		return nil
	}
	var rows []layout.Widget
	for i, file := range doc.Files().Files {
		source := crozzle.Source(i)
		tone, icon, state := th.Danger, icons.AlertError, prose.Capitalised(file.State.String())
		switch {
		case source == crozzle.SourceCrozzle && doc.State() == document.Missing:
			state = "Missing"
		case file.State == crozzle.FileInvalid:
			state = "Invalid, " + prose.Count(file.Faults, "fault")
		case file.State != crozzle.FileValid:
		case source == crozzle.SourceCrozzle && doc.Unsaved():
			tone, icon, state = th.Warning, icons.EditorModeEdit, "Edited"
		default:
			tone, icon = th.Success, icons.ActionCheckCircle
		}
		kind := th.Caption(prose.Capitalised(source.Noun()) + ": " + state).In(tone.Ink)
		name := kit.Fitted(th.Body(prose.Printable(file.BaseName())), 1)
		rows = append(rows, kit.Spread(kit.SpaceS, th.Icon(icon, kit.IconSize, tone.Ink),
			kit.Column(0, kit.If(file.Name != "", name), kind.Layout), nil))
	}
	return kit.Column(kit.SpaceS, rows...)
}

func (r *reportPanel) faultsHeading() layout.Widget {
	th, result := r.env.Theme, r.result
	lines := []layout.Widget{th.Heading(prose.Count(result.Faults(), "fault")).Layout}
	for source, omitted := range result.Omitted {
		if omitted > 0 {
			lines = append(lines, th.Caption(report.OmittedText(crozzle.Source(source), omitted)).Layout)
		}
	}
	return kit.Column(2, lines...)
}

func (r *reportPanel) logNote() layout.Widget {
	switch log := r.grid.content.Document.Logged(); {
	case !r.grid.asRead:
	case log.Notice != "":
		return r.env.Theme.Caption(log.Notice).Layout
	case log.Path != "":
		return r.env.Theme.Caption("The faults are logged in " + prose.Printable(log.Path)).Layout
	}
	return nil
}

// faultText is a fault with its place and, once it is chosen, its line.
func (r *reportPanel) faultText(i int) layout.Widget {
	th, fault := r.env.Theme, r.result.Problems[i]
	place := ""
	if fault.Source != crozzle.SourceRules {
		place = prose.Capitalised(fault.Source.Noun())
	}
	var line layout.Widget
	// Once the grid is edited, its faults are no longer those of any line.
	if fault.Line > 0 && r.grid.asRead {
		file := prose.Capitalised(fault.Source.File().Noun())
		place = fmt.Sprintf("%s, line %d, column %d", file, fault.Line, fault.Column)
		line = kit.If(i == r.chosen, excerpt(th, r.grid.content.Document.Excerpt(i)))
	}
	return kit.Column(2, kit.If(place != "", th.Caption(place).Layout), th.Body(fault.Message).Lines(12).Layout, line)
}

// excerpt shows a fault's line, with the faulty part marked.
func excerpt(th *kit.Theme, e crozzle.Excerpt) layout.Widget {
	plain := func(text string) layout.Widget { return kit.If(text != "", th.Body(text).Layout) }
	mark := kit.Box{Fill: th.Danger.Soft, Border: th.Danger.Ink, Radius: kit.SpaceXS}
	fault := mark.Around(kit.Pad(kit.SpaceXS, 2, th.Strong(e.Fault).In(th.Danger.Ink).Layout))
	line := kit.Pad(kit.SpaceS, kit.SpaceS, kit.Flow(1, layout.Start, plain(e.Before), fault, plain(e.After)))
	return kit.Pad(0, kit.SpaceXS, kit.Box{Fill: th.Surface, Radius: kit.RadiusControl}.Around(line))
}
