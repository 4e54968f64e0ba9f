package gridview

import (
	"image"
	"math"

	"gioui.org/f32"

	"puzzlebox/crozzle"
)

// camera decides which part of a grid is in view, and how large.
type camera struct {
	// zoomed is false while the scale is whatever fits the whole grid.
	zoomed bool
	scale  float64 // pixels for each dp of the look
	// centre is the place in the grid, in cells, at the middle of the room.
	centre [2]float64

	// The fields below describe the last frame, and room is the view's size in pixels. Arrays hold X, then Y.
	room, margin, cells [2]int
	gutter              [2]int     // at the left and the top, for the numbers
	cell                [2]float64 // at actual size, in dp
	pxPerDp             float64
}

const (
	// Cells of wholePitch pixels or more are rounded to a whole number of pixels, so that all look alike.
	wholePitch = 5
	// A cell is at most largestFit dp when the whole grid is fitted to the view, and largestZoom when zoomed in.
	largestFit, largestZoom = 84, 160
	// Letters are too small to read in a cell of less than unreadable dp, and easy to read in one of readable dp.
	unreadable, readable = 11, 32
)

// setFrame records this frame's sizes.
func (c *camera) setFrame(room, gutter image.Point, margin int, grid *crozzle.Grid, cell f32.Point, pxPerDp float32) {
	c.room, c.margin = [2]int{room.X, room.Y}, [2]int{margin, margin}
	c.gutter = [2]int{gutter.X, gutter.Y}
	c.cells = [2]int{max(grid.Columns, 1), max(grid.Rows, 1)}
	c.cell, c.pxPerDp = [2]float64{float64(cell.X), float64(cell.Y)}, float64(pxPerDp)
	c.clamp()
}

// scaleFor returns the scale at which a cell's longer side is so many dp.
func (c *camera) scaleFor(side float64) float64 { return side * c.pxPerDp / max(c.cell[0], c.cell[1]) }

func (c *camera) fitScale() float64 { return c.scaleToFit(c.cells) }

func (c *camera) scaleToFit(cells [2]int) float64 {
	scale := c.scaleFor(largestFit)
	for axis := range 2 {
		scale = min(scale, c.free(axis)/float64(cells[axis])/c.cell[axis])
	}
	return scale
}

// free returns the pixels along an axis that the gutter and the margins leave for cells.
func (c *camera) free(axis int) float64 {
	return float64(max(1, c.room[axis]-c.gutter[axis]-2*c.margin[axis]))
}

// mid returns the middle pixel of the space that is left for cells.
func (c *camera) mid(axis int) float64 { return float64(c.room[axis]+c.gutter[axis]) / 2 }

// clamp keeps the scale within its limits. It stops panning at the grid's edges, and centres a grid that fits.
func (c *camera) clamp() {
	if !c.zoomed {
		c.scale = c.fitScale()
	}
	c.scale = min(max(c.scale, min(c.fitScale(), c.pxPerDp)), max(c.scaleFor(largestZoom), c.pxPerDp))
	for axis := range 2 {
		half, cells := c.free(axis)/2/c.pitch(axis), float64(c.cells[axis])
		if 2*half >= cells {
			c.centre[axis] = cells / 2
		} else {
			c.centre[axis] = min(max(c.centre[axis], half), cells-half)
		}
	}
}

// pitch is the distance in pixels from one cell to the next.
func (c *camera) pitch(axis int) float64 {
	pitch := c.scale * c.cell[axis]
	if pitch >= wholePitch {
		return math.Floor(pitch + 1e-6)
	}
	return pitch
}

// edge returns the pixel at which a column or a row begins.
func (c *camera) edge(axis, index int) int {
	origin := math.Round(c.mid(axis) - c.centre[axis]*c.pitch(axis))
	return int(math.Round(origin + float64(index)*c.pitch(axis)))
}

// rect returns the pixels of a block of cells, whose X counts columns.
func (c *camera) rect(cells image.Rectangle) image.Rectangle {
	return image.Rect(c.edge(0, cells.Min.X), c.edge(1, cells.Min.Y), c.edge(0, cells.Max.X), c.edge(1, cells.Max.Y))
}

func (c *camera) whole() image.Rectangle { return image.Rect(0, 0, c.cells[0], c.cells[1]) }

// cellAt returns the cell under a point, which may be outside the grid.
func (c *camera) cellAt(p f32.Point) crozzle.Cell {
	index := func(axis int, at float32) int {
		return int(math.Floor((float64(at) - float64(c.edge(axis, 0))) / c.pitch(axis)))
	}
	return crozzle.Cell{Row: index(1, p.Y), Column: index(0, p.X)}
}

// visible returns the block of cells in view.
func (c *camera) visible() image.Rectangle {
	first, last := c.cellAt(f32.Point{}), c.cellAt(f32.Pt(float32(c.room[0]), float32(c.room[1])))
	return block(first).Union(block(last)).Intersect(c.whole())
}

func (c *camera) showsAll() bool { return c.scale <= c.fitScale() }

func (c *camera) pan(by f32.Point) {
	c.centre[0] -= float64(by.X) / c.pitch(0)
	c.centre[1] -= float64(by.Y) / c.pitch(1)
	c.clamp()
}

// edgeDepth is for scrolling during a drag. If a point is within zone pixels of an edge that hides more of the grid, it
// returns how deep in that zone it is, with the sign of the pan that would show more. Otherwise it returns 0.
func (c *camera) edgeDepth(axis int, at, zone float32) float32 {
	switch room := float32(c.room[axis]); {
	case at < zone && c.edge(axis, 0) < 0:
		return min(zone-at, 3*zone)
	case at > room-zone && c.edge(axis, c.cells[axis]) > c.room[axis]:
		return max(room-zone-at, -3*zone)
	default:
		return 0
	}
}

// zoom multiplies the scale, keeping still whatever lies at a point.
func (c *camera) zoom(factor float64, at f32.Point) {
	offset := [2]float64{float64(at.X) - c.mid(0), float64(at.Y) - c.mid(1)}
	before := [2]float64{c.pitch(0), c.pitch(1)}
	centre := c.centre
	c.scale *= factor
	c.zoomed = !c.showsAll()
	c.clamp()
	for axis := range 2 {
		c.centre[axis] = centre[axis] + offset[axis]/before[axis] - offset[axis]/c.pitch(axis)
	}
	c.clamp()
}

func (c *camera) middle() f32.Point { return f32.Pt(float32(c.mid(0)), float32(c.mid(1))) }

// reveal brings a block of cells into view, or its beginning if it is too large, and zooms in if letters are too small
// to read. It centres a block that is far away, but pans as little as it can for one that is near.
func (c *camera) reveal(cells image.Rectangle) {
	from, to := [2]int{cells.Min.X, cells.Min.Y}, [2]int{cells.Max.X, cells.Max.Y}
	far := !cells.Overlaps(c.visible().Inset(-2))
	if c.scale < c.scaleFor(unreadable) {
		c.zoomed, c.scale, far = true, c.scaleFor(readable), true
	}
	if far {
		c.centreOn(cells)
	}
	for axis := range 2 {
		half := c.free(axis) / 2 / c.pitch(axis)
		c.centre[axis] = min(max(c.centre[axis], float64(to[axis])-half), float64(from[axis])+half)
	}
	c.clamp()
}

// zoomInOn zooms in on a block of cells, if letters are unreadable in the whole grid but readable in the block alone.
func (c *camera) zoomInOn(cells image.Rectangle) {
	least := c.scaleFor(unreadable)
	if scale := c.scaleToFit([2]int{cells.Dx(), cells.Dy()}); c.fitScale() < least && scale >= least {
		c.zoomed, c.scale = true, min(scale, c.scaleFor(readable))
		c.centreOn(cells)
		c.clamp()
	}
}

func (c *camera) centreOn(cells image.Rectangle) {
	c.centre = [2]float64{float64(cells.Min.X+cells.Max.X) / 2, float64(cells.Min.Y+cells.Max.Y) / 2}
}

// block returns the block of cells that holds only c. A block's X counts columns, and its Y rows.
func block(c crozzle.Cell) image.Rectangle { return image.Rect(c.Column, c.Row, c.Column+1, c.Row+1) }

// span returns the block of cells that a word covers.
func span(p crozzle.Placement) image.Rectangle {
	return block(p.Start()).Union(block(p.Start().Step(p.Direction, p.Len()-1)))
}
