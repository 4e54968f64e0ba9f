// Package search finds short solutions to sliding puzzles.
package search

const (
	maxSize  = 10
	maxCells = maxSize * maxSize
)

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

// neighbours lists the cells next to each cell of a board.
func neighbours(size int) [][]uint8 {
	next := make([][]uint8, size*size)
	for cell := range next {
		for other := range next {
			if distance(size, cell, other) == 1 {
				next[cell] = append(next[cell], uint8(other))
			}
		}
	}
	return next
}

// distance returns the number of steps between two cells.
func distance(size, a, b int) int {
	return abs(a/size-b/size) + abs(a%size-b%size)
}

func abs(n int) int { return max(n, -n) }
