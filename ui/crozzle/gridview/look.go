package gridview

import (
	"cmp"
	"image/color"

	"gioui.org/f32"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/style"
	"puzzlebox/ui/kit"
)

// Look is how a grid is drawn. Its lengths are dp at the grid's actual size,
// and grow and shrink with the zoom.
type Look struct {
	cell     f32.Point // from one cell to the next
	fontSize float32
	bold     bool
	// tiled draws letters on rounded tiles that show their points, not in a table.
	tiled bool

	empty, filled, crossed, ink color.NRGBA
	line, frame                 style.Border
}

// Themed returns the app's own look.
func Themed(th *kit.Theme) Look {
	look := Look{
		cell: f32.Pt(36, 36), fontSize: 19, bold: true, tiled: true,
		empty: th.Sunken, filled: kit.RGB(0xFCE9BE), crossed: kit.RGB(0xF9C757), ink: kit.RGB(0x35270B),
		line: style.Border{Width: 1, Colour: th.Surface},
	}
	if th.Dark() {
		look.empty, look.filled, look.crossed = th.Border, kit.RGB(0xE2D5B4), kit.RGB(0xEDBA4E)
	}
	return look
}

// Configured returns the look that a configuration's colours and STYLE ask for,
// with a table laid out much as a browser would.
func Configured(config crozzle.Config, rows, columns int) Look {
	const browserFontSize, padding, lineHeight = 16, 2, 1.15
	sheet := style.Parse(config.Style).Look()
	look := Look{
		fontSize: cmp.Or(sheet.FontSize, browserFontSize),
		bold:     sheet.Bold,
		empty:    config.EmptyColour,
		filled:   config.FilledColour,
		crossed:  config.FilledColour,
		ink:      sheet.Ink(config.FilledColour),
		line:     sheet.Cell.Border,
		frame:    sheet.Table.Border,
	}
	look.line.Colour, look.frame.Colour = cmp.Or(look.line.Colour, look.ink), cmp.Or(look.frame.Colour, look.ink)

	width := cmp.Or(sheet.Cell.Width, sheet.Table.Width/float32(max(columns, 1)))
	height := cmp.Or(sheet.Cell.Height, sheet.Table.Height/float32(max(rows, 1)))
	width, height = cmp.Or(width, height, 1.6*look.fontSize), cmp.Or(height, width, 1.6*look.fontSize)
	around := padding + look.line.Width
	look.cell = f32.Pt(max(width, look.fontSize)+around, max(height, look.fontSize*lineHeight)+around)
	return look
}

// These fills carry a meaning, so they are the same in every look. Letters on them are in darkInk.
var (
	darkInk     = kit.RGB(0x1E1B33)
	markFills   = [...]color.NRGBA{Unfinished: kit.RGB(0xFFD0A6), Faulty: kit.RGB(0xFFC2BC), Chosen: kit.RGB(0xFF8D82)}
	markInks    = [...]color.NRGBA{Unfinished: kit.RGB(0xB45309), Faulty: kit.RGB(0xB42318), Chosen: kit.RGB(0x7A130B)}
	selectedInk = kit.RGB(0x4F46E5)
	groupFills  = [...]color.NRGBA{
		kit.RGB(0xBFDBFE), kit.RGB(0xBBF0C8), kit.RGB(0xFDE68A), kit.RGB(0xE9CFFC),
		kit.RGB(0xA5EDF0), kit.RGB(0xFBCFE8), kit.RGB(0xDCEB9B), kit.RGB(0xD9D4CE),
	}
)

// Mark is a way to highlight a cell. Where a cell has several, the one with the highest value shows.
type Mark uint8

// The marks.
const (
	Unmarked   Mark = iota
	Unfinished      // wrong for now, but more words may put it right
	Faulty
	Chosen // part of the fault that the user has selected
)

// Marks holds a Mark for each cell of a grid. A nil *Marks leaves every cell unmarked.
type Marks struct {
	columns int
	cells   []Mark
}

// NewMarks returns the marks of a grid, with every cell unmarked.
func NewMarks(grid *crozzle.Grid) *Marks {
	return &Marks{grid.Columns, make([]Mark, grid.Rows*grid.Columns)}
}

// Add marks cells of the grid. Do not call it once the marks have been drawn, as cached images would not be updated.
func (m *Marks) Add(mark Mark, cells []crozzle.Cell) {
	for _, c := range cells {
		i := c.Row*m.columns + c.Column
		m.cells[i] = max(m.cells[i], mark)
	}
}

// At returns the mark of a cell of the grid.
func (m *Marks) At(c crozzle.Cell) Mark {
	if m == nil {
		return Unmarked
	}
	return m.cells[c.Row*m.columns+c.Column]
}

// Picture is a grid without a selection. It is comparable, so that the images made of it are kept until it changes.
type Picture struct {
	Result      *crozzle.Result
	Look        Look
	Marks       *Marks
	ShadeGroups bool
}

// colours returns the fill of a cell, and the ink of its letter.
func (p *Picture) colours(c crozzle.Cell) (fill, ink color.NRGBA) {
	grid := &p.Result.Grid
	switch {
	case grid.At(c) == 0:
		return p.Look.empty, p.Look.ink
	case p.Marks.At(c) == Chosen, p.Marks.At(c) != Unmarked && !p.ShadeGroups:
		return markFills[p.Marks.At(c)], darkInk
	case p.ShadeGroups && grid.Group(c) >= 0:
		return groupFills[grid.Group(c)%len(groupFills)], darkInk
	case grid.Crossed(c):
		return p.Look.crossed, p.Look.ink
	default:
		return p.Look.filled, p.Look.ink
	}
}
