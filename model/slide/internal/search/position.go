// Package search finds short solutions to sliding puzzles.
//
// It works from both sides. A line-by-line solver and beam searches find ever
// shorter paths, and iterative deepening raises a lower bound. Where the two
// meet, the path is proven optimal. A search uses one thread, except to build
// its tables.
package search

const (
	maxSize  = 10
	maxCells = maxSize * maxSize
)

// nowhere stands for no cell.
const nowhere = 0xFF

// Position is a solvable board. Cells are numbered by rows, tile t belongs in
// cell t−1, and tile 0 is the gap.
type Position struct {
	Size  int
	Tiles [maxCells]uint8
	Gap   uint8
}

// Path lists the cells that the gap moves to, one for each step.
type Path []uint8

// slide moves the tile in a cell next to the gap.
func (p *Position) slide(cell uint8) {
	p.Tiles[p.Gap], p.Tiles[cell] = p.Tiles[cell], 0
	p.Gap = cell
}

// Distance returns the sum of the tiles' distances, in steps, from where they belong.
func (p Position) Distance() int {
	sum := 0
	for cell, tile := range p.Tiles {
		if tile != 0 {
			sum += distance(p.Size, cell, int(tile)-1)
		}
	}
	return sum
}

// distance returns the number of steps between two cells.
func distance(size, a, b int) int {
	return abs(a/size-b/size) + abs(a%size-b%size)
}

func abs(n int) int { return max(n, -n) }

// The two axes. A cell's coordinate on the rows axis is its row.
const (
	rows = iota
	cols
)

// geometry holds what the searches would otherwise divide to find. Its tables
// are long enough for any uint8, which spares their bounds checks.
type geometry struct {
	size  int
	next  [256][]uint8  // the cells next to each cell
	coord [2][256]uint8 // each cell's row and column
	home  [2][256]uint8 // each tile's own row and column; the gap's are nowhere
}

func newGeometry(size int) *geometry {
	g := &geometry{size: size}
	for cell := range size * size {
		g.coord[rows][cell], g.coord[cols][cell] = uint8(cell/size), uint8(cell%size)
		g.home[rows][cell+1], g.home[cols][cell+1] = uint8(cell/size), uint8(cell%size)
		for other := range size * size {
			if distance(size, cell, other) == 1 {
				g.next[cell] = append(g.next[cell], uint8(other))
			}
		}
	}
	g.home[rows][0], g.home[cols][0] = nowhere, nowhere
	return g
}

// axisBetween returns the axis on which two neighbouring cells differ.
func (g *geometry) axisBetween(a, b uint8) int {
	if g.coord[rows][a] != g.coord[rows][b] {
		return rows
	}
	return cols
}

// line returns the first cell of a row or column, and the stride to the next.
func (g *geometry) line(axis int, index uint8) (first, stride int) {
	if axis == rows {
		return int(index) * g.size, 1
	}
	return int(index), g.size
}

// nthLine returns the cells of the nth line in the order that boards are solved
// in: the top row, the rest of the left column, and so on inwards.
func (g *geometry) nthLine(n int) []uint8 {
	first, stride := g.line(n%2, uint8(n/2))
	var cells []uint8
	for i := (n + 1) / 2; i < g.size; i++ {
		cells = append(cells, uint8(first+i*stride))
	}
	return cells
}
