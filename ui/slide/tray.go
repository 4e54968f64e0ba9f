package slide

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/slide"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

var (
	trayTop, trayBottom = kit.RGB(0x4B4680), kit.RGB(0x2F2B57)
	well                = kit.RGB(0x16142B)
	blankTile           = kit.RGB(0x6D68A3) // until the picture is ready
	white               = kit.RGB(0xFFFFFF)
	black               = kit.RGB(0x000000)
)

var arrowIcons = [...]kit.Icon{
	slide.Up: icons.NavigationArrowUpward, slide.Down: icons.NavigationArrowDownward,
	slide.Left: icons.NavigationArrowBack, slide.Right: icons.NavigationArrowForward,
}

// tray is one view of a board: a picture cut into tiles.
type tray struct {
	canvas canvas
	cut    cut
}

// scene is what a tray shows in one frame.
type scene struct {
	*pose
	numbers bool
	// lit and hinted are cells: those that a click would shift, and those that the hint would.
	lit, hinted []int
	hint        slide.Move
}

// cut is the shapes that all of a tray's tiles share. They last from frame to
// frame, so that the GPU prepares each only once.
type cut struct {
	side, radius, depth int
	fontSize            int
	plateSize           image.Point
	face, rim, plate    clip.Op
}

func newCut(gtx kit.Context, side int) cut {
	c := cut{side: side, radius: min(side/9, gtx.Dp(10)), depth: max(1, min(side/40, gtx.Dp(3)))}
	c.fontSize = max(1, min(max(side*17/100, gtx.Sp(12)), side*2/5))
	c.plateSize = image.Pt(c.fontSize*17/10+c.depth, c.fontSize*13/10+c.depth)

	ops, face := new(op.Ops), kit.Rounded(image.Rect(0, 0, side, side), c.radius)
	c.face = face.Op(ops)
	c.rim = clip.Stroke{Path: face.Path(ops), Width: float32(2 * c.depth)}.Op()
	c.plate = clip.RRect{Rect: image.Rectangle{Max: c.plateSize}, SE: c.fontSize / 2}.Op(ops)
	return c
}

// trayGrid returns the grid of a tray that fits in r, and the width of the tray's rim.
func trayGrid(gtx kit.Context, r image.Rectangle, size int) (grid kit.Grid, rim int) {
	rim = max(2, min(r.Dx()/36, gtx.Dp(16)))
	gap := max(1, min(r.Dx()/size/26, gtx.Dp(4)))
	return kit.FitGrid(r.Inset(rim+gap), size, size, gap), rim
}

// draw fills the square r, and returns where the tiles rest.
func (t *tray) draw(gtx kit.Context, env *kit.Env, art *artwork, r image.Rectangle, s scene) kit.Grid {
	grid, rim := trayGrid(gtx, r, s.board.Size())
	if t.cut.side != grid.Cell {
		t.cut = newCut(gtx, grid.Cell)
	}
	drawCase(gtx, grid.Bounds().Inset(-grid.Gap), t.cut.radius+grid.Gap, rim)

	img, ready := t.canvas.at(env, art, grid.Bounds().Dx())
	pen := tilePen{cut: &t.cut, th: env.Theme, grid: grid, scene: s, picture: img, ready: ready}
	if s.mended < 1 || !ready {
		pen.drawTiles(gtx)
	}
	if s.mended > 0 && ready {
		pen.drawMended(gtx)
	}
	return grid
}

// drawCase draws the tray itself around the well that holds the tiles.
func drawCase(gtx kit.Context, inside image.Rectangle, radius, rim int) {
	outside := inside.Inset(-rim)
	kit.Shadow(gtx, outside, radius+rim, gtx.Metric.PxToDp(rim/2))
	shape := kit.Rounded(outside, radius+rim).Push(gtx.Ops)
	shade(gtx, layout.FPt(outside.Min), trayTop, layout.FPt(outside.Max), trayBottom)
	shape.Pop()
	kit.FillRounded(gtx, inside, radius, well)
}

// shade fills the clip area with a gradient.
func shade(gtx kit.Context, from f32.Point, first color.NRGBA, to f32.Point, last color.NRGBA) {
	paint.LinearGradientOp{Stop1: from, Color1: first, Stop2: to, Color2: last}.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}

// tilePen draws the tiles of one tray in one frame.
type tilePen struct {
	*cut
	scene
	th      *kit.Theme
	grid    kit.Grid
	picture paint.ImageOp
	ready   bool
}

func (p *tilePen) drawTiles(gtx kit.Context) {
	for index := range p.board.Cells() {
		tile := p.board.Tile(index)
		if tile == slide.Gap {
			continue
		}
		offset := op.Offset(p.grid.Origin.Add(p.places[tile].Mul(float32(p.grid.Pitch())).Round())).Push(gtx.Ops)
		p.drawTile(gtx, tile, p.numbers)
		if slices.Contains(p.lit, index) {
			paint.FillShape(gtx.Ops, kit.Fade(white, 0.07), p.face)
		}
		if slices.Contains(p.hinted, index) {
			p.drawHint(gtx, index == p.hinted[len(p.hinted)-1])
		}
		offset.Pop()
	}
	if last := p.board.Cells(); p.filled > 0 {
		defer op.Offset(p.grid.Rect(cellAt(p.board, last-1)).Min).Push(gtx.Ops).Pop()
		defer paint.PushOpacity(gtx.Ops, p.filled).Pop()
		p.drawTile(gtx, last, false)
	}
}

// drawTile draws a tile with its top left corner at 0, 0.
func (p *tilePen) drawTile(gtx kit.Context, tile int, numbered bool) {
	defer p.face.Push(gtx.Ops).Pop()
	if p.ready {
		kit.DrawImage(gtx, p.picture, p.grid.Bounds().Sub(p.grid.Rect(cellAt(p.board, tile-1)).Min))
	} else {
		paint.Fill(gtx.Ops, blankTile)
	}
	if numbered {
		paint.FillShape(gtx.Ops, kit.Fade(well, 0.96), p.plate)
		number := kit.Stamp{Text: strconv.Itoa(tile), Pixels: p.fontSize, Bold: true, Color: white}
		number.Draw(gtx, p.th, image.Rectangle{Min: image.Pt(p.depth, p.depth), Max: p.plateSize})
	}
	// Light from above catches the top of the bevel and leaves its foot in shadow.
	defer p.rim.Push(gtx.Ops).Pop()
	side := float32(p.side)
	shade(gtx, f32.Point{}, kit.Fade(white, 0.17), f32.Pt(side/8, side/2), kit.Fade(white, 0))
	shade(gtx, f32.Pt(side/3, side/3), kit.Fade(black, 0), f32.Pt(side/2, side), kit.Fade(black, 0.62))
}

// drawHint outlines a tile. The one to press also gets an arrow.
func (p *tilePen) drawHint(gtx kit.Context, toPress bool) {
	face := image.Rect(0, 0, p.side, p.side)
	kit.Outline(gtx, face, p.radius, 2*p.depth+1, well)
	kit.Outline(gtx, face, p.radius, p.depth*3/2+1, board.HintInk)
	if !toPress {
		return
	}
	across := min(p.side*3/5, max(p.side*2/5, gtx.Dp(32)))
	disc := kit.Centre(image.Pt(across, across), face)
	kit.FillRounded(gtx, disc.Inset(-p.depth), p.side, well)
	kit.FillRounded(gtx, disc, p.side, board.HintInk)
	arrow := p.th.Icon(arrowIcons[p.hint.Direction], gtx.Metric.PxToDp(across*3/4), well)
	kit.Record(gtx, arrow).DrawCentred(gtx, disc)
}

// drawMended lays the uncut picture over the tiles, as a gleam crosses it.
func (p *tilePen) drawMended(gtx kit.Context) {
	whole := p.grid.Bounds()
	defer kit.Rounded(whole, p.radius).Push(gtx.Ops).Pop()
	if p.mended == 1 {
		kit.DrawImage(gtx, p.picture, whole)
		return
	}
	opacity := paint.PushOpacity(gtx.Ops, p.mended)
	kit.DrawImage(gtx, p.picture, whole)
	opacity.Pop()

	side := float32(whole.Dx())
	across := f32.Pt(side*(2.2*p.mended-0.3), 0).Add(layout.FPt(whole.Min))
	defer op.Affine(f32.AffineId().Shear(f32.Point{}, -0.5, 0).Offset(across)).Push(gtx.Ops).Pop()
	// Layers soften its edges, since a gradient does not follow a shear.
	const layers = 12
	for layer := 1; layer <= layers; layer++ {
		reach := whole.Dx() * layer / layers / 7
		kit.Fill(gtx, image.Rect(-reach, 0, reach, whole.Dy()), kit.Fade(white, 0.05-0.0038*float32(layer)))
	}
}
