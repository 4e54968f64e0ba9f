package crossword

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
)

// The reasons for which a crossword has no sheet, beside those of [worksheet.Arrange].
var (
	ErrTooMany    = fmt.Errorf("a puzzle can use up to %d answers at once", entries.MaxUsed)
	ErrUnarranged = errors.New("the answers are yet to be placed")
)

// Printout is all that follows from a crossword without a search.
type Printout struct {
	Of Crossword
	// Problems says, for each row, why it is not in the grid. It has "" for a row that is, or that is not used.
	Problems []string
	// Entries are the rows that can go in a grid.
	Entries []entries.Entry
	// HasArticles and HasAccents say whether those two switches of the spelling would change anything.
	HasArticles, HasAccents bool

	// Sheet is the puzzle, and Layout its pages. If the sheet is nil, Err says why.
	Sheet  *worksheet.Sheet
	Layout worksheet.Layout
	Err    error
	// Summary describes the sheet in a line, and Warnings say what may spoil it on paper.
	Summary  string
	Warnings []string
	// LeftOut has the used rows that are not in the grid, and Unclued the answers of a crossword that have no clue.
	LeftOut, Unclued []entries.Entry
}

// Print checks the rows and, if the grids are the ones for them, sets out the pages.
func (c Crossword) Print() *Printout {
	rows, checked := c.usedRows(), c.check()
	p := &Printout{
		Of: c, Problems: make([]string, len(rows)), Entries: entries.UsableEntries(checked),
		HasArticles: entries.HasArticles(rows), HasAccents: entries.HasAccents(rows, string(c.Settings.Language)),
	}
	for i, row := range checked {
		p.Problems[i] = row.Reason.Message()
	}
	if c.PrintOnly() {
		p.Entries = c.fixed
	}
	p.Sheet, p.Err = p.sheet()
	if p.Err != nil {
		return p
	}
	p.Layout, p.Summary, p.Unclued = p.Sheet.Layout(), p.Sheet.Summary(), p.Sheet.Unclued()
	for _, e := range p.Sheet.Unplaced() {
		p.Problems[e.Line-1] = "No place was found for it"
		if p.Sheet.Isolated(e) {
			p.Problems[e.Line-1] = "It shares no letter with the rest"
		}
	}
	for i, problem := range p.Problems {
		if problem != "" {
			p.LeftOut = append(p.LeftOut, entries.Entry{Answer: cmp.Or(rows[i].Answer, rows[i].Clue), Line: i + 1})
		}
	}
	if err := p.Sheet.CheckFont(); err != nil {
		p.Warnings = append(p.Warnings, prose.Sentence(err))
	}
	if advice := p.Layout.Advice(); advice != "" {
		p.Warnings = append(p.Warnings, advice)
	}
	return p
}

func (p *Printout) sheet() (*worksheet.Sheet, error) {
	a := p.Of.Arrangement
	switch {
	case p.Of.PrintOnly():
	case len(p.Entries) < 2:
		return nil, worksheet.ErrTooFew
	case len(p.Entries) > entries.MaxUsed:
		return nil, ErrTooMany
	case !slices.Equal(a.Words, p.Words()):
		return nil, ErrUnarranged
	case len(a.Grids) == 0:
		return nil, worksheet.ErrNoCrossing
	case len(a.Grids) < p.Versions():
		return nil, ErrUnarranged
	}
	var grids []*worksheet.Grid
	for _, placements := range a.Grids[:min(len(a.Grids), p.Versions())] {
		grid, err := worksheet.NewGrid(a.puzzle(placements))
		if err != nil {
			return nil, err
		}
		grids = append(grids, grid)
	}
	return worksheet.NewSheet(grids, p.Entries, p.Of.Settings), nil
}

// Words returns the sorted words that a grid is needed for.
func (p *Printout) Words() []string { return sortedWords(p.Entries) }

// Versions returns how many grids are needed.
func (p *Printout) Versions() int { return p.Of.Settings.Resolved(nil).Versions }

// Arrange searches for the grids that the crossword lacks. It keeps what it can of those that it has.
func (p *Printout) Arrange(ctx context.Context, search generate.Options) (Arrangement, error) {
	old := p.Of.Arrangement
	if len(old.Grids) > 0 && slices.Equal(old.Words, p.Words()) {
		var puzzles []crozzle.Puzzle
		for _, grid := range old.Grids {
			puzzles = append(puzzles, old.puzzle(grid))
		}
		return p.addVersions(ctx, search, nil, puzzles...)
	}
	first, err := worksheet.Rearrange(ctx, old.puzzle(old.First()), p.Entries, p.Of.Settings, search)
	return p.addVersions(ctx, search, err, first)
}

// Another searches for grids that differ from those that the crossword has.
func (p *Printout) Another(ctx context.Context, search generate.Options) (Arrangement, error) {
	old := p.Of.Arrangement
	first, err := worksheet.Another(ctx, old.puzzle(old.First()), p.Entries, p.Of.Settings, search)
	return p.addVersions(ctx, search, err, first)
}

// addVersions completes an arrangement, given the outcome of the search for its first grids.
func (p *Printout) addVersions(
	ctx context.Context, search generate.Options, err error, puzzles ...crozzle.Puzzle,
) (Arrangement, error) {
	if errors.Is(err, worksheet.ErrNoCrossing) {
		return arrangementOf(p.Entries), nil
	}
	if err == nil {
		puzzles, err = worksheet.ArrangeVersions(ctx, puzzles, p.Entries, p.Of.Settings, 0, 0, search)
	}
	return arrangementOf(p.Entries, puzzles...), err
}

// Encode returns the sheet as a file. The settings say whether a PDF has the key, and withAnswers whether a web page
// or a picture shows the answers.
func (p *Printout) Encode(format worksheet.Format, withAnswers bool) ([]byte, error) {
	sheet := *p.Sheet
	if withAnswers {
		sheet.Key = worksheet.WithKey
	}
	return format.Encode(&sheet)
}
