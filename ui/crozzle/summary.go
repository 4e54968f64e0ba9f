package crozzle

import (
	"fmt"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// summary is enough of the last crozzle for Home, which must not wait for its files.
type summary struct {
	Status   string `json:"status"`
	UnderWay bool   `json:"underWay,omitempty"`
	// The grid is left out if it is too large to make out.
	Rows    int                 `json:"rows,omitempty"`
	Columns int                 `json:"columns,omitempty"`
	Words   []crozzle.Placement `json:"words,omitempty"`
}

func previewable(rows, columns int) bool {
	return crozzle.SizeAllowed(rows, columns) && rows*columns <= 2500
}

func summarise(content editor.Content) summary {
	doc, result, name := content.Document, content.Result(), prose.Printable(content.Name())
	s := summary{
		Status:   fmt.Sprintf("%s · %s", name, prose.Count(result.Score.Total(), "point")),
		UnderWay: doc.Unsaved(),
	}
	if content.Entry != nil {
		s.UnderWay = len(result.Puzzle.Placements) > 0
	}
	if doc.AsRead() && !result.Valid() {
		s.Status = fmt.Sprintf("%s · %s", name, prose.Count(result.Faults(), "fault"))
	}
	if grid := &result.Grid; previewable(grid.Rows, grid.Columns) && len(grid.Runs) > 0 {
		s.Rows, s.Columns, s.Words = grid.Rows, grid.Columns, grid.Words()
	}
	return s
}

// emblem stands in for a grid that is empty or too large.
var emblem = summary{Rows: 5, Columns: 7, Words: []crozzle.Placement{
	{Word: "CROZZLE", Row: 2},
	{Word: "WORDS", Column: 1, Direction: crozzle.Vertical},
	{Word: "MAZES", Column: 4, Direction: crozzle.Vertical},
	{Word: "GEM", Row: 1, Column: 6, Direction: crozzle.Vertical},
}}

// preview draws a summary's grid. The zero value is ready to use.
type preview struct {
	result *crozzle.Result
	view   gridview.View
}

func (p *preview) layout(gtx kit.Context, th *kit.Theme, s summary) kit.Dimensions {
	if s.Rows == 0 {
		s = emblem
	}
	if old := p.result; old == nil || old.Grid.Rows != s.Rows || old.Grid.Columns != s.Columns ||
		!slices.Equal(old.Puzzle.Placements, s.Words) {
		puzzle := crozzle.Puzzle{Rows: s.Rows, Columns: s.Columns, Config: crozzle.Classic(), Placements: s.Words}
		p.result = crozzle.Check(puzzle)
	}
	return p.view.Thumbnail(gtx, th, gridview.Picture{Result: p.result, Look: gridview.Themed(th)})
}
