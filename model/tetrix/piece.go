package tetrix

import "image"

// Kind is a shape of four blocks. The zero value is no shape.
type Kind uint8

// The kinds. Waves calls I the Line, O the Square, and both J and L the Angle.
const (
	I Kind = iota + 1
	O
	T
	J
	L
	S
	Z
)

const (
	kindLetters = "IOTJLSZ"
	// Colours is the number of colours. Under modern rules each kind has its own.
	Colours = 7
)

// String returns the kind's letter.
func (k Kind) String() string { return kindLetters[k-1 : k] }

// Block is what a shape is made of. The zero value is an empty cell.
type Block struct {
	Kind   Kind  `json:"kind"`
	Colour uint8 `json:"colour"`
}

// Standard returns the kind in the colour that the modern rules give it.
func Standard(k Kind) Block { return Block{Kind: k, Colour: uint8(k - I)} }

// Empty reports whether there is no block.
func (b Block) Empty() bool { return b.Kind == 0 }

// Piece is a shape in the well.
type Piece struct {
	Block
	// Core is the cell of the block that the shape turns about.
	Core image.Point `json:"core"`
	// Turn counts quarter turns clockwise, from 0 to 3.
	Turn int `json:"turn"`
}

// shapes holds each kind's blocks as it enters, relative to its core.
var shapes = [...][4]image.Point{
	I: {{-1, 0}, {0, 0}, {1, 0}, {2, 0}},
	O: {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
	T: {{-1, 0}, {0, 0}, {1, 0}, {0, 1}},
	J: {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
	L: {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
	S: {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
	Z: {{0, 0}, {1, 0}, {-1, 1}, {0, 1}},
}

// turnedShapes holds shapes by kind and turn.
var turnedShapes = func() (turned [len(shapes)][4][4]image.Point) {
	for kind, cells := range shapes {
		for turn := range 4 {
			turned[kind][turn] = cells
			for i, cell := range cells {
				cells[i] = image.Pt(cell.Y, -cell.X)
			}
		}
	}
	return turned
}()

// Cells returns where the piece's blocks are.
func (p Piece) Cells() [4]image.Point {
	cells := turnedShapes[p.Kind][p.Turn]
	for i := range cells {
		cells[i] = cells[i].Add(p.Core)
	}
	return cells
}

// Bounds is the smallest rectangle that holds the piece's cells.
func (p Piece) Bounds() image.Rectangle {
	var low, high image.Point
	for _, cell := range &turnedShapes[p.Kind][p.Turn] {
		low = image.Pt(min(low.X, cell.X), min(low.Y, cell.Y))
		high = image.Pt(max(high.X, cell.X), max(high.Y, cell.Y))
	}
	return image.Rectangle{Min: low, Max: high.Add(image.Pt(1, 1))}.Add(p.Core)
}

var down = image.Pt(0, -1)

func (p Piece) moved(by image.Point) Piece {
	p.Core = p.Core.Add(by)
	return p
}

// The Super Rotation System as offsets by turn. After turning about its core, a
// piece tries each offset of its old turn less the same offset of its new one.
var (
	commonOffsets = [4][5]image.Point{
		1: {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		3: {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	lineOffsets = [4][5]image.Point{
		{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
		{{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
		{{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
		{{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}},
	}
)

// longKick is the last of a quarter turn's five, which takes a T two rows up or down and one across.
const longKick = 4

// halfTurnKicks are tried in turn, since the Super Rotation System has no half turn.
var halfTurnKicks = [...]image.Point{{0, 0}, {0, 1}, {1, 0}, {-1, 0}}

// sidestepped is the wall kick of Waves. It returns the turned piece in the nearest column where it has room. Only a
// Line may step two columns, and every piece must keep one of its old cells, so that none jumps over a block.
func (p Piece) sidestepped(well *Well, turned Piece) (Piece, bool) {
	steps := []int{0, 1, -1, 2, -2}
	if p.Kind != I {
		steps = steps[:3]
	}
	for _, step := range steps {
		if to := turned.moved(image.Pt(step, 0)); well.Fits(to) && to.Bounds().Overlaps(p.Bounds()) {
			return to, true
		}
	}
	return p, false
}

// rotated returns the piece after so many quarter turns clockwise, if it has room,
// and which of the kicks, counted from 0, gave it that room.
func (p Piece) rotated(well *Well, mode Mode, quarters int) (turned Piece, kick int, ok bool) {
	if p.Kind == O {
		return p, 0, false
	}
	turned = p
	turned.Turn = (p.Turn + quarters) % 4
	if mode == Waves {
		turned, ok = p.sidestepped(well, turned)
		return turned, 0, ok
	}
	offsets := &commonOffsets
	if p.Kind == I {
		offsets = &lineOffsets
	}
	var kicks [longKick + 1]image.Point
	for i := range kicks {
		kicks[i] = offsets[p.Turn][i].Sub(offsets[turned.Turn][i])
	}
	tried := kicks[:]
	if quarters == 2 {
		// The first offset is no kick: it makes a Line turn about its middle.
		turned, tried = turned.moved(kicks[0]), halfTurnKicks[:]
	}
	for kick, by := range tried {
		if kicked := turned.moved(by); well.Fits(kicked) {
			return kicked, kick, true
		}
	}
	return p, 0, false
}
