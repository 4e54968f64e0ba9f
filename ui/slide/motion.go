package slide

import (
	"image"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"

	"puzzlebox/model/slide"
	"puzzlebox/ui/kit"
)

const (
	// shuffleTime is for tiles that fly to a new deal, or back to the start.
	shuffleTime = 420 * time.Millisecond
	// The missing tile fades in, and then the seams fade out under a passing gleam.
	fillTime     = 400 * time.Millisecond
	seamFadeTime = 800 * time.Millisecond
)

// places holds each tile's column and row, by its number. In flight they are fractions.
type places [slide.MaxSize * slide.MaxSize]f32.Point

// pose is how a board looks in one frame.
type pose struct {
	board  slide.Board
	places places
	// After a win, filled rises from 0 to 1 as the missing tile fades in, and then mended as the seams fade out.
	filled, mended float32
}

func cellAt(b slide.Board, index int) image.Point { return image.Pt(index%b.Size(), index/b.Size()) }

func indexOf(b slide.Board, cell image.Point) int { return cell.Y*b.Size() + cell.X }

// restingPose shows a board with nothing moving.
func restingPose(b slide.Board) pose {
	p := pose{board: b}
	for index := range b.Cells() {
		p.places[b.Tile(index)] = layout.FPt(cellAt(b, index))
	}
	if b.Solved() {
		p.filled, p.mended = 1, 1
	}
	return p
}

// goalPose shows a board's tiles where they belong, and the missing one with them.
func goalPose(b slide.Board) *pose {
	return &pose{board: b, places: restingPose(slide.Ordered(b.Size(), b.Rule())).places, filled: 1}
}

// motion glides the tiles from wherever they were last drawn, so that a move
// made during another never waits and never jumps.
type motion struct {
	shown    pose
	from     places
	duration time.Duration

	glide, fill, mend kit.Animation
}

// advance returns how the board looks in this frame.
func (m *motion) advance(gtx kit.Context, th *kit.Theme, b slide.Board) *pose {
	m.shown = restingPose(b)
	if share := m.glide.Progress(gtx, th, m.duration); share < 1 {
		for tile, to := range m.shown.places[:b.Cells()] {
			m.shown.places[tile] = m.from[tile].Add(to.Sub(m.from[tile]).Mul(share))
		}
		m.shown.filled, m.shown.mended = 0, 0
	} else if b.Solved() {
		m.shown.filled, m.shown.mended = m.fill.Progress(gtx, th, fillTime), 0
		if m.shown.filled == 1 {
			m.shown.mended = m.mend.Progress(gtx, th, seamFadeTime)
		}
	}
	return &m.shown
}

// moveTo starts the tiles towards their places on a board, unless they are already going there.
func (m *motion) moveTo(b slide.Board) {
	before := m.shown.board
	if before == b {
		return
	}
	if before.Size() != b.Size() {
		*m = motion{shown: restingPose(b)}
		return
	}
	for _, move := range before.Push(b.GapCell()) {
		before, _ = before.Apply(move) // Push gives only legal moves
	}
	m.from, m.shown.board, m.duration = m.shown.places, b, shuffleTime
	if before == b { // one push leads there, so this is no new deal
		m.duration = kit.MoveTime
	}
	m.glide.Start()
	m.fill.Start()
	m.mend.Start()
}
