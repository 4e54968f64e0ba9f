package tetrix

import (
	"fmt"
	"image"
	"math/rand/v2"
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

func TestWavesStepsSidewaysToRotate(t *testing.T) {
	const stuck = 99
	for name, test := range map[string]struct {
		kind       Kind
		x, y, turn int
		blocks     []image.Point
		step       int
	}{
		"in the open":                {T, 4, 9, 0, nil, 0},
		"above the well":             {I, 4, 19, 2, nil, 0},
		"at the left wall":           {T, 0, 9, 1, nil, 1},
		"at the right wall":          {L, 9, 9, 3, nil, -1},
		"a Line at the left wall":    {I, 0, 9, 1, nil, 2},
		"a Line at the right wall":   {I, 9, 9, 3, nil, -2},
		"beside a block":             {T, 4, 9, 3, []image.Point{{5, 9}}, -1},
		"on a block":                 {T, 7, 5, 0, []image.Point{{7, 4}}, 1},
		"a Square":                   {O, 4, 9, 0, nil, stuck},
		"on the floor":               {T, 4, 0, 0, nil, stuck},
		"in a shaft":                 {I, 0, 9, 1, []image.Point{{1, 9}}, stuck},
		"a T two columns from room":  {T, 4, 5, 0, []image.Point{{3, 4}, {4, 4}, {5, 4}}, stuck},
		"a Line beyond its own cell": {I, 4, 5, 0, []image.Point{{3, 4}, {4, 4}, {5, 4}, {6, 4}}, stuck},
	} {
		well := NewWell(StandardWidth)
		for _, cell := range test.blocks {
			well.cells[cell.Y][cell.X] = Standard(O)
		}
		from := Piece{Block: Standard(test.kind), Core: image.Pt(test.x, test.y), Turn: test.turn}
		want := from
		if test.step != stuck {
			want.Core.X, want.Turn = test.x+test.step, (test.turn+1)%4
		}
		if got, _, ok := from.rotated(&well, Waves, 1); got != want || ok != (test.step != stuck) {
			t.Errorf("%s: turned = %v, to %v, want %v", name, ok, got, want)
		}
	}
}

func TestNoRotationInWavesJumpsOverABlock(t *testing.T) {
	random, steps := rand.New(rand.NewPCG(1, 1)), 0
	for range 20_000 {
		from := Piece{Block: Waves.shape(random.Uint64(), 0), Core: image.Pt(random.IntN(6), 4), Turn: random.IntN(4)}
		well := NewWell(MinWidth)
		for range 8 {
			well.cells[2+random.IntN(5)][random.IntN(MinWidth)] = Standard(O)
		}
		to, _, ok := from.rotated(&well, Waves, 1+2*random.IntN(2))
		if !ok || !well.Fits(from) {
			continue
		}
		if to.Core != from.Core {
			steps++
		}
		old, cells := from.Cells(), to.Cells()
		wasCovered := func(cell image.Point) bool { return slices.Contains(old[:], cell) }
		keepsACell := slices.ContainsFunc(cells[:], wasCovered)
		if !well.Fits(to) || !keepsACell || to.Core.Y != from.Core.Y {
			t.Fatalf("%v went from %v to %v", from.Kind, old, cells)
		}
	}
	if steps < 500 {
		t.Errorf("only %d rotations stepped sideways", steps)
	}
}
