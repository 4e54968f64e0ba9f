package crozzle

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// prefs is the options, and where the user was.
type prefs struct {
	// Showing is "" before the first visit, which leads straight into a contest.
	Showing string `json:"showing,omitempty"`
	// Contest is the ID of the one last played.
	Contest     string     `json:"contest,omitempty"`
	Last        glance     `json:"last,omitzero"`
	Recent      []string   `json:"recent,omitempty"`
	ShadeGroups bool       `json:"shadeGroups,omitempty"`
	Order       edit.Order `json:"order"`
	// Seconds is the time last chosen for generating, or 0.
	Seconds int `json:"seconds,omitempty"`
}

const (
	showingStart   = "start"
	showingWork    = "work"
	showingContest = "contest"
	mostRecent     = 8
)

func (p prefs) check() error {
	switch {
	case int(p.Order) >= len(orders):
		return errors.New("unknown order of words")
	case p.Seconds != 0 && !slices.Contains(searchTimes, time.Duration(p.Seconds)*time.Second):
		return errors.New("unknown time for generating")
	case p.Last.Rows != 0 && !glanceable(p.Last.Rows, p.Last.Columns):
		return errors.New("the last grid has an impossible size")
	}
	return nil
}

func (p *prefs) forgetRecent(path string) {
	p.Recent = slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
}

func (p *prefs) addRecent(path string) {
	p.forgetRecent(path)
	p.Recent = append([]string{path}, p.Recent[:min(len(p.Recent), mostRecent-1)]...)
}

// glance is enough of the last crozzle for Home, which must not wait for its files.
type glance struct {
	Status   string `json:"status"`
	UnderWay bool   `json:"underWay,omitempty"`
	// The grid is left out if it is too large to make out.
	Rows    int                 `json:"rows,omitempty"`
	Columns int                 `json:"columns,omitempty"`
	Words   []crozzle.Placement `json:"words,omitempty"`
}

func glanceable(rows, columns int) bool {
	return crozzle.SizeAllowed(rows, columns) && rows*columns <= 2500
}

func glanceAt(doc *document) glance {
	grid := &doc.result().Grid
	g := glance{Status: fmt.Sprintf("%s · %s", doc.title(), prose.Count(doc.result().Score.Total(), "point")), UnderWay: doc.unsaved()}
	if doc.asRead() && !doc.result().Valid() {
		g.Status = fmt.Sprintf("%s · %s", doc.title(), prose.Count(doc.result().Faults(), "fault"))
	}
	if glanceable(grid.Rows, grid.Columns) && len(grid.Runs) > 0 {
		g.Rows, g.Columns = grid.Rows, grid.Columns
		for _, run := range grid.Runs {
			g.Words = append(g.Words, run.Placement)
		}
	}
	return g
}

// emblem stands in for a grid that is empty or too large.
var emblem = glance{Rows: 5, Columns: 7, Words: []crozzle.Placement{
	{Word: "CROZZLE", Row: 2},
	{Word: "WORDS", Column: 1, Direction: crozzle.Vertical},
	{Word: "MAZES", Column: 4, Direction: crozzle.Vertical},
	{Word: "GEM", Row: 1, Column: 6, Direction: crozzle.Vertical},
}}

// preview is a glance made ready to draw. The zero value is not yet.
type preview struct {
	result *crozzle.Result
	view   gridview.View
}

func (p *preview) layout(gtx kit.Context, th *kit.Theme, g glance) kit.Dimensions {
	if p.result == nil {
		p.result = crozzle.Check(crozzle.Puzzle{Rows: g.Rows, Columns: g.Columns, Config: crozzle.Classic(), Placements: g.Words})
	}
	return p.view.Thumbnail(gtx, th, gridview.Picture{Result: p.result, Look: gridview.Themed(th)})
}

// Preview implements activity.Activity.
func (s *screen) Preview(gtx kit.Context) kit.Dimensions {
	if s.prefs.Last.Rows == 0 {
		return s.preview.layout(gtx, s.env.Theme, emblem)
	}
	return s.preview.layout(gtx, s.env.Theme, s.prefs.Last)
}

// Summary implements activity.Activity.
func (s *screen) Summary() activity.Summary {
	return activity.Summary{UnderWay: s.prefs.Last.UnderWay, Status: prose.Printable(s.prefs.Last.Status), Best: s.bestSummary()}
}
