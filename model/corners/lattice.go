package corners

import (
	"iter"
	"math/bits"
)

// lattice is a board seen at the crossings of its grid lines. A crossing is
// marked when an odd number of the four squares around it are red. A move then
// flips just four crossings, the rectangle's corners, however large it is, and
// the board is all blue when none is marked. Every line has an even number of marks.
type lattice [maxSide + 1]uint16

// minSpan is the least distance between a rectangle's opposite sides.
const minSpan = 2

// rectangle is a move as two horizontal grid lines and a bit for each of two vertical ones.
type rectangle struct {
	rowA, rowB uint8
	cols       uint16
}

func newRectangle(rowA, rowB, colA, colB int) rectangle {
	return rectangle{rowA: uint8(rowA), rowB: uint8(rowB), cols: 1<<colA | 1<<colB}
}

func (r rectangle) move() Move {
	return Move{
		Top: int(min(r.rowA, r.rowB)), Left: bits.TrailingZeros16(r.cols),
		Bottom: int(max(r.rowA, r.rowB)) - 1, Right: bits.Len16(r.cols) - 2,
	}
}

// goals returns what must be cleared to make the board all blue, and all red.
func (b Board) goals() [2]lattice {
	var blue lattice
	for r, row := range b.red[:b.grid.Rows] {
		edges := row ^ row<<1
		blue[r] ^= edges
		blue[r+1] ^= edges
	}
	red := blue
	red.flip(newRectangle(0, b.grid.Rows, 0, b.grid.Cols))
	return [2]lattice{blue, red}
}

func (l *lattice) flip(r rectangle) {
	l[r.rowA] ^= r.cols
	l[r.rowB] ^= r.cols
}

func (l *lattice) marks() int {
	marks := 0
	for _, row := range l {
		marks += bits.OnesCount16(row)
	}
	return marks
}

// gain returns how many fewer marks there are once r is flipped: 4, 2, 0, -2 or -4.
func (l *lattice) gain(r rectangle) int {
	return 2*(bits.OnesCount16(l[r.rowA]&r.cols)+bits.OnesCount16(l[r.rowB]&r.cols)) - 4
}

// lowerBound returns a number of moves that the lattice cannot be cleared in
// fewer than. A move touches four marks, two rows and two columns, and changes
// the rank of the lattice, as a matrix of bits, by at most one.
func (l *lattice) lowerBound() int {
	rows, cols := 0, uint16(0)
	for _, row := range l {
		rows += int(min(row, 1))
		cols |= row
	}
	return max((l.marks()+3)/4, (rows+1)/2, (bits.OnesCount16(cols)+1)/2, l.rank())
}

// rank returns the number of rows that are independent under exclusive or.
func (l *lattice) rank() int {
	var basis lattice
	rank := 0
	for _, row := range l {
		for _, vector := range basis[:rank] {
			row = min(row, row^vector)
		}
		if row != 0 {
			basis[rank] = row
			rank++
		}
	}
	return rank
}

// throughFirstMark yields the legal rectangles with a corner on the first
// mark. Moves can be made in any order, so some best solution starts with one.
func (l *lattice) throughFirstMark(grid Grid) iter.Seq[rectangle] {
	return func(yield func(rectangle) bool) {
		row := 0
		for l[row] == 0 {
			row++
		}
		col := bits.TrailingZeros16(l[row])
		for otherRow := range grid.Rows + 1 {
			if !apart(row, otherRow) {
				continue
			}
			for otherCol := range grid.Cols + 1 {
				if apart(col, otherCol) && !yield(newRectangle(row, otherRow, col, otherCol)) {
					return
				}
			}
		}
	}
}

// markRemoving yields the legal rectangles with three or four corners on marks.
func (l *lattice) markRemoving() iter.Seq[rectangle] {
	return func(yield func(rectangle) bool) {
		for rowA := range len(l) {
			for rowB := rowA + minSpan; rowB < len(l); rowB++ {
				either := l[rowA] | l[rowB]
				for both := l[rowA] & l[rowB]; both != 0; both &= both - 1 {
					col := both & -both
					either &^= col // so that no pair comes twice
					for others := either &^ (col<<1 | col>>1); others != 0; others &= others - 1 {
						if !yield(rectangle{uint8(rowA), uint8(rowB), col | others&-others}) {
							return
						}
					}
				}
			}
		}
	}
}

func apart(a, b int) bool { return max(a-b, b-a) >= minSpan }

// sweep clears any lattice at once, though wastefully. It pushes each mark
// onto the last row and column, where the marks must cancel. The line next to
// the last is too close for that, so it goes first, by way of line 0.
func (l lattice) sweep(grid Grid) []rectangle {
	push := func(turn, last int) (from, to int) {
		if turn == 0 {
			return last - 1, 0
		}
		return turn - 1, last
	}
	var solution []rectangle
	for i := range grid.Rows {
		row, toRow := push(i, grid.Rows)
		for j := range grid.Cols {
			if col, toCol := push(j, grid.Cols); l[row]>>col&1 == 1 {
				r := newRectangle(row, toRow, col, toCol)
				l.flip(r)
				solution = append(solution, r)
			}
		}
	}
	return solution
}
