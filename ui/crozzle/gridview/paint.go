package gridview

import (
	"image"
	"image/color"
	"strconv"
	"unicode"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

// Limits on detail, which bound the cost of a frame.
const (
	mostTiles      = 1000   // cells in view that are drawn one by one
	mostLetters    = 12_000 // cells in view that show their letters
	smallestLetter = 6      // pixels
	smallestNote   = 30     // dp of a cell that has room for a number in its corner
)

// painter draws one frame of a picture.
type painter struct {
	*Picture
	gtx     kit.Context
	th      *kit.Theme
	view    *View
	camera  *camera
	visible image.Rectangle

	side        int // the shorter side of a cell, in pixels
	gap, radius int // between tiles and of their corners; 0 in a table
	letter      int // the font size, or 0 for no letters
}

func newPainter(gtx kit.Context, th *kit.Theme, view *View, picture *Picture) *painter {
	camera := &view.camera
	p := &painter{Picture: picture, gtx: gtx, th: th, view: view, camera: camera, visible: camera.visible()}
	p.side = int(min(camera.pitch(0), camera.pitch(1)))
	inView := p.visible.Dx() * p.visible.Dy()
	if p.Look.tiled && inView <= mostTiles && p.side >= gtx.Dp(12) {
		p.gap, p.radius = max(1, p.side/16), p.side/7
	}
	size := int(float64(p.Look.fontSize) * camera.scale)
	if p.Look.tiled && inView <= mostTiles { // a tile too small for its points has room for a larger letter
		size = max(size, min(p.side*2/3, gtx.Dp(16)))
	}
	if size >= smallestLetter && inView <= mostLetters {
		p.letter = size
	}
	return p
}

// face returns the pixels of a block of cells, without the gap round it.
func (p *painter) face(cells image.Rectangle) image.Rectangle {
	r := p.camera.rect(cells)
	r.Max = r.Max.Sub(image.Pt(p.gap, p.gap))
	return r.Add(image.Pt(p.gap/2, p.gap/2))
}

// board returns the pixels of the whole grid, with a rim.
func (p *painter) board() image.Rectangle {
	return p.camera.rect(p.camera.whole()).Inset(-min(p.camera.margin[0]-p.gtx.Dp(2), max(p.gtx.Dp(3), p.side/5)))
}

func (p *painter) drawGrid() {
	if p.Result.Grid.Rows == 0 {
		return
	}
	if p.Look.tiled {
		nearby := image.Rectangle{Max: p.gtx.Constraints.Max}.Inset(-p.gtx.Dp(kit.SpaceXL))
		card := kit.Box{Fill: p.th.Surface, Border: p.th.Border, Radius: kit.RadiusControl}
		card.Draw(p.gtx, p.board().Intersect(nearby))
	}
	if p.gap == 0 {
		p.view.overview.draw(p.gtx, p.Picture, p.camera)
		p.drawLines()
	}
	if p.gap == 0 && p.letter == 0 {
		return
	}
	first := p.face(block(crozzle.Cell{Row: p.visible.Min.Y, Column: p.visible.Min.X}))
	pitch := image.Pt(int(p.camera.pitch(0)), int(p.camera.pitch(1)))
	// One shape, moved from cell to cell, is built once here and once on the GPU.
	tile := kit.Shape(p.gtx, kit.Rounded(image.Rectangle{Max: first.Size()}, p.radius))
	for y := range p.visible.Dy() {
		for x := range p.visible.Dx() {
			cell := crozzle.Cell{Row: p.visible.Min.Y + y, Column: p.visible.Min.X + x}
			p.drawCell(cell, first.Add(image.Pt(x*pitch.X, y*pitch.Y)), tile)
		}
	}
}

func (p *painter) drawCell(cell crozzle.Cell, r image.Rectangle, tile clip.Op) {
	letter := p.Result.Grid.At(cell)
	if letter == 0 && p.gap == 0 {
		return
	}
	fill, ink := p.colours(cell)
	if p.gap > 0 {
		offset := op.Offset(r.Min).Push(p.gtx.Ops)
		paint.FillShape(p.gtx.Ops, fill, tile)
		offset.Pop()
	}
	if letter == 0 {
		return
	}
	p.drawLetter(letter, r, ink)
	if mark := p.Marks.At(cell); mark != Unmarked && p.side >= p.gtx.Dp(14) {
		p.drawMark(mark, r)
	}
	if p.side < p.gtx.Dp(smallestNote) && (!p.ShadeGroups || p.side < p.gtx.Dp(20)) {
		return
	}
	if note := p.note(cell); note > 0 {
		size, inset := p.side/6+p.gtx.Dp(3), p.side/20
		text := strconv.Itoa(note)
		corner := image.Rectangle{Min: r.Max.Sub(image.Pt(len(text)*size*2/3, size)), Max: r.Max}
		kit.Stamp{Text: text, Pixels: size, Color: ink}.Draw(p.gtx, p.th, corner.Sub(image.Pt(inset, inset)))
	}
}

// note returns the number for a cell's corner, its group or its points, or 0 for none.
func (p *painter) note(cell crozzle.Cell) int {
	grid := &p.Result.Grid
	switch points := p.Result.Puzzle.Config.Letters[grid.At(cell)]; {
	case p.ShadeGroups:
		return grid.Group(cell) + 1
	case !p.Look.tiled || p.Marks.At(cell) == Chosen || max(points.Crossing, points.Plain) > 999:
		return 0
	case grid.Crossed(cell):
		return points.Crossing
	default:
		return points.Plain
	}
}

func (p *painter) drawLetter(letter rune, r image.Rectangle, ink color.NRGBA) {
	if p.letter == 0 {
		return
	}
	if !p.Result.Puzzle.Config.Uppercase {
		letter = unicode.ToLower(letter)
	}
	kit.Stamp{Text: letterText(letter), Pixels: p.letter, Bold: p.Look.bold, Color: ink}.Draw(p.gtx, p.th, r)
}

// letterText returns a letter as a string without allocating, since a frame may draw thousands.
func letterText(letter rune) string {
	const ascii = "ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz"
	if 'A' <= letter && letter <= 'z' {
		return ascii[letter-'A':][:1]
	}
	return string(letter)
}

// drawMark gives each kind of mark a shape, so that none is told by colour alone.
func (p *painter) drawMark(mark Mark, r image.Rectangle) {
	ink, thickness := markInks[mark], max(2, p.side/14)
	switch mark {
	case Unfinished:
		kit.Fill(p.gtx, image.Rect(r.Min.X+p.side/5, r.Min.Y+thickness, r.Max.X-p.side/5, r.Min.Y+thickness*7/4), ink)
	case Faulty:
		corner, size := layout.FPt(image.Pt(r.Max.X-p.radius/2, r.Min.Y+p.radius/2)), float32(p.side)/4
		p.drawTriangle(ink, corner, corner.Add(f32.Pt(0, size)), corner.Sub(f32.Pt(size, 0)))
	default:
		p.drawFrame(r, thickness, ink)
	}
}

func (p *painter) drawTriangle(ink color.NRGBA, a, b, c f32.Point) {
	var path clip.Path
	path.Begin(p.gtx.Ops)
	path.MoveTo(a)
	path.LineTo(b)
	path.LineTo(c)
	path.Close()
	paint.FillShape(p.gtx.Ops, ink, clip.Outline{Path: path.End()}.Op())
}

// drawFrame draws a square-cornered line just inside r, much faster than kit.Outline.
func (p *painter) drawFrame(r image.Rectangle, width int, ink color.NRGBA) {
	kit.Fill(p.gtx, image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+width), ink)
	kit.Fill(p.gtx, image.Rect(r.Min.X, r.Max.Y-width, r.Max.X, r.Max.Y), ink)
	kit.Fill(p.gtx, image.Rect(r.Min.X, r.Min.Y, r.Min.X+width, r.Max.Y), ink)
	kit.Fill(p.gtx, image.Rect(r.Max.X-width, r.Min.Y, r.Max.X, r.Max.Y), ink)
}

// drawLines draws the borders of a table and of its cells.
func (p *painter) drawLines() {
	pixels := func(dp float32) int { return max(1, int(float64(dp)*p.camera.scale)) }
	area := p.camera.rect(p.visible)
	if line := p.Look.line; line.Width > 0 && p.side >= 2*wholePitch {
		width := pixels(line.Width)
		area = area.Sub(image.Pt(width/2, width/2))
		for column := p.visible.Min.X; column <= p.visible.Max.X; column++ {
			x := p.camera.edge(0, column) - width/2
			kit.Fill(p.gtx, image.Rect(x, area.Min.Y, x+width, area.Max.Y+width), line.Colour)
		}
		for row := p.visible.Min.Y; row <= p.visible.Max.Y; row++ {
			y := p.camera.edge(1, row) - width/2
			kit.Fill(p.gtx, image.Rect(area.Min.X, y, area.Max.X+width, y+width), line.Colour)
		}
	}
	if frame := p.Look.frame; frame.Width > 0 {
		width := pixels(frame.Width)
		table := p.camera.rect(p.visible.Inset(-1).Intersect(p.camera.whole())).Sub(image.Pt(width/2, width/2))
		table.Max = table.Max.Add(image.Pt(width, width))
		p.drawFrame(table, width, frame.Colour)
	}
}

// drawPosition shows, as scroll bars would, which part of the grid is in view.
func (p *painter) drawPosition() {
	room, thickness := p.gtx.Constraints.Max, p.gtx.Dp(4)
	thumb := func(from, to, cells, pixels int) (start, end int) {
		least := p.gtx.Dp(kit.SpaceXL)
		return (pixels - least) * from / cells, (pixels-least)*to/cells + least
	}
	whole, ink := p.camera.whole(), kit.Fade(p.th.Accent.Ink, 0.8)
	if p.visible.Dx() < whole.Dx() {
		start, end := thumb(p.visible.Min.X, p.visible.Max.X, whole.Dx(), room.X)
		kit.FillRounded(p.gtx, image.Rect(start, room.Y-thickness, end, room.Y), thickness, ink)
	}
	if p.visible.Dy() < whole.Dy() {
		start, end := thumb(p.visible.Min.Y, p.visible.Max.Y, whole.Dy(), room.Y)
		kit.FillRounded(p.gtx, image.Rect(room.X-thickness, start, room.X, end), thickness, ink)
	}
}
