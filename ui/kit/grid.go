package kit

import "image"

// Grid is the geometry of a board of square cells. It is in whole pixels, so
// that cells and the lines between them are even and sharp at any scale.
type Grid struct {
	Origin        image.Point // of the first cell
	Columns, Rows int
	Cell, Gap     int
}

// FitGrid returns the largest grid that fits in the middle of an area.
func FitGrid(area image.Rectangle, columns, rows, gap int) Grid {
	cell := max(1, min((area.Dx()+gap)/columns, (area.Dy()+gap)/rows)-gap)
	grid := Grid{Columns: columns, Rows: rows, Cell: cell, Gap: gap}
	grid.Origin = Centre(grid.Bounds().Size(), area).Min
	return grid
}

// Pitch is the distance from one cell to the next.
func (g Grid) Pitch() int { return g.Cell + g.Gap }

// Bounds is the smallest rectangle around all the cells.
func (g Grid) Bounds() image.Rectangle {
	return image.Rect(0, 0, g.Columns*g.Pitch()-g.Gap, g.Rows*g.Pitch()-g.Gap).Add(g.Origin)
}

// Rect is the square of a cell: X is its column and Y its row, counted from 0.
func (g Grid) Rect(cell image.Point) image.Rectangle {
	return image.Rect(0, 0, g.Cell, g.Cell).Add(g.Origin.Add(cell.Mul(g.Pitch())))
}

// At returns the cell under a point. A gap belongs to the nearer cell.
func (g Grid) At(p image.Point) (cell image.Point, ok bool) {
	p = p.Sub(g.Origin).Add(image.Pt(g.Gap/2, g.Gap/2))
	cell = p.Div(g.Pitch())
	return cell, p.X >= 0 && p.Y >= 0 && cell.X < g.Columns && cell.Y < g.Rows
}
