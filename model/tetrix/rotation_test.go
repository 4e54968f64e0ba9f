package tetrix

import (
	"fmt"
	"image"
	"slices"
	"testing"
)

type turning struct{ from, to int }

// The Super Rotation System as it is usually given: a piece turns within its
// box, then tries five kicks. The engine derives these from offsets instead.
var (
	commonKicks = map[turning][5]image.Point{
		{0, 1}: {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{1, 0}: {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{1, 2}: {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		{2, 1}: {{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		{2, 3}: {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		{3, 2}: {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		{3, 0}: {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
		{0, 3}: {{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
	}
	lineKicks = map[turning][5]image.Point{
		{0, 1}: {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{1, 0}: {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{1, 2}: {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		{2, 1}: {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		{2, 3}: {{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		{3, 2}: {{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		{3, 0}: {{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
		{0, 3}: {{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
	}
	boxes = map[Kind][]string{
		I: {"....", "####", "....", "...."},
		T: {".#.", "###", "..."},
		J: {"#..", "###", "..."},
		L: {"..#", "###", "..."},
		S: {".##", "##.", "..."},
		Z: {"##.", ".##", "..."},
	}
)

// inBox returns a kind's cells, turned within a box whose bottom left is at corner.
func inBox(kind Kind, turn int, corner image.Point) []image.Point {
	var cells []image.Point
	last := len(boxes[kind]) - 1
	for row, text := range boxes[kind] {
		for x, mark := range text {
			cell := image.Pt(x, last-row)
			for range turn {
				cell = image.Pt(cell.Y, last-cell.X)
			}
			if mark == '#' {
				cells = append(cells, cell.Add(corner))
			}
		}
	}
	return cells
}

func covers(p Piece, cells []image.Point) bool {
	own := p.Cells()
	return !slices.ContainsFunc(cells, func(cell image.Point) bool { return !slices.Contains(own[:], cell) })
}

func pieceOn(t *testing.T, kind Kind, turn int, cells []image.Point) Piece {
	t.Helper()
	for _, core := range cells {
		if p := (Piece{Block: Standard(kind), Core: core, Turn: turn}); covers(p, cells) {
			return p
		}
	}
	t.Fatalf("%v at turn %d does not have the shape %v", kind, turn, cells)
	return Piece{}
}

func solidBut(free []image.Point) Well {
	well := NewWell(StandardWidth)
	for y := range well.rows() {
		for x := range well.width {
			if !slices.Contains(free, image.Pt(x, y)) {
				well.cells[y][x] = Standard(O)
			}
		}
	}
	return well
}

// Room is made for every subset of the kicks, so their order is tested too.
func TestEveryWallKick(t *testing.T) {
	corner := image.Pt(3, 8)
	for kind := range boxes {
		table := commonKicks
		if kind == I {
			table = lineKicks
		}
		for turn, kicks := range table {
			t.Run(fmt.Sprintf("%v %d to %d", kind, turn.from, turn.to), func(t *testing.T) {
				start := inBox(kind, turn.from, corner)
				piece, quarters := pieceOn(t, kind, turn.from, start), (turn.to-turn.from+4)%4
				target := func(kick image.Point) []image.Point { return inBox(kind, turn.to, corner.Add(kick)) }
				for i := range 1 << len(kicks) {
					free := slices.Clone(start)
					for k, kick := range kicks {
						if i>>k&1 == 1 {
							free = append(free, target(kick)...)
						}
					}
					well := solidBut(free)
					want := slices.IndexFunc(kicks[:], func(kick image.Point) bool {
						return well.Fits(pieceOn(t, kind, turn.to, target(kick)))
					})
					got, _, ok := piece.rotated(&well, Marathon, quarters)
					if ok != (want >= 0) || ok && !covers(got, target(kicks[want])) {
						t.Fatalf("with room for kicks %05b: turned %v to %v, want kick %d", i, ok, got.Cells(), want)
					}
				}
			})
		}
	}
}

func TestWavesTurnsAboutTheCore(t *testing.T) {
	well, core := NewWell(StandardWidth), image.Pt(5, 5)
	for kind, turns := range map[Kind][4][]image.Point{
		I: {{{5, 6}, {5, 4}, {5, 3}}, {{6, 5}, {4, 5}, {3, 5}}, {{5, 4}, {5, 6}, {5, 7}}, {{4, 5}, {6, 5}, {7, 5}}},
		T: {{{5, 6}, {5, 4}, {6, 5}}, {{4, 5}, {6, 5}, {5, 4}}, {{5, 6}, {5, 4}, {4, 5}}, {{4, 5}, {6, 5}, {5, 6}}},
		L: {{{5, 6}, {5, 4}, {6, 4}}, {{4, 5}, {6, 5}, {4, 4}}, {{5, 6}, {5, 4}, {4, 6}}, {{4, 5}, {6, 5}, {6, 6}}},
		J: {{{5, 6}, {5, 4}, {6, 6}}, {{4, 5}, {6, 5}, {6, 4}}, {{5, 6}, {5, 4}, {4, 4}}, {{4, 5}, {6, 5}, {4, 6}}},
	} {
		piece := Piece{Block: Standard(kind), Core: core}
		for _, want := range turns {
			if piece, _, _ = piece.rotated(&well, Waves, 1); !covers(piece, append(want, core)) {
				t.Errorf("%v turned to %v, want the core and %v", kind, piece.Cells(), want)
			}
		}
	}
}

func TestWavesRotationNeedsRoom(t *testing.T) {
	well := NewWell(StandardWidth)
	well.cells[4][7] = Standard(O)
	for name, test := range map[string]struct {
		piece Piece
		turns bool
	}{
		"a square":       {Piece{Block: Standard(O), Core: image.Pt(4, 9)}, false},
		"at a wall":      {Piece{Block: Standard(T), Core: image.Pt(0, 9), Turn: 1}, false},
		"on the floor":   {Piece{Block: Standard(T), Core: image.Pt(4, 0)}, false},
		"on a block":     {Piece{Block: Standard(T), Core: image.Pt(7, 5)}, false},
		"above the well": {Piece{Block: Standard(I), Core: image.Pt(4, 19), Turn: 2}, true},
	} {
		if _, _, turned := test.piece.rotated(&well, Waves, 1); turned != test.turns {
			t.Errorf("%s: turned = %v", name, turned)
		}
	}
}
