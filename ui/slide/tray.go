package slide

import (
	"image"
	"image/color"
	"slices"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

var (
	night     = kit.RGB(0x16142B)
	white     = kit.RGB(0xFFFFFF)
	blankTile = kit.RGB(0x6D68A3) // until the picture is ready
	// The floor shows in the gap.
	lightFloor, darkFloor = kit.RGB(0xD6D3EC), kit.RGB(0x0F0E17)
)

var arrowIcons = [...]kit.Icon{
	slide.Up: icons.NavigationArrowUpward, slide.Down: icons.NavigationArrowDownward,
	slide.Left: icons.NavigationArrowBack, slide.Right: icons.NavigationArrowForward,
}

// tray is one view of a board. It has the picture cut into tiles, and the same without seams for a win.
type tray struct{ tiles, mended canvas }

// scene is what a tray shows in one frame.
type scene struct {
	*pose
	numbers numbering
	// lit and hinted are cells: those that a click would shift, and those that the hint would.
	lit, hinted []int
	hint        slide.Move
	// paused hides the tiles.
	paused bool
}

// trayGrid returns the grid of a tray that fits in r, and the width of the tray's rim.
func trayGrid(gtx kit.Context, r image.Rectangle, size int) (grid kit.Grid, rim int) {
	rim = board.Rim(gtx, r)
	gap := max(1, min(r.Dx()/size/26, gtx.Dp(4)))
	return kit.FitGrid(r.Inset(rim+gap), size, size, gap), rim
}

// draw fills the square r, and returns where the tiles rest.
func (t *tray) draw(gtx kit.Context, lib *library, p picture.Picture, r image.Rectangle, s scene) kit.Grid {
	grid, rim := trayGrid(gtx, r, s.board.Size())
	c := tileCut(gtx, grid, s.numbers)
	th, floor := lib.env.Theme, lightFloor
	if th.Dark() {
		floor = darkFloor
	}
	board.DrawTray(gtx, floor, grid.Bounds().Inset(-grid.Gap), c.radius+grid.Gap, rim)
	if s.paused {
		drawPaused(gtx, th, grid.Bounds())
		return grid
	}
	if s.filled < 1 {
		drawGap(gtx, th, grid.Rect(cellAt(s.board, s.board.GapCell())), floor)
	}

	var whole sheet
	if s.board.Solved() {
		whole = t.mended.get(gtx, lib, p, wholeCut(c.side(), c.radius))
	} else {
		t.mended = canvas{} // or the next win might begin with this one's picture
	}
	if s.mended < 1 || !whole.ready() {
		pen := tilePen{scene: s, th: th, grid: grid, cut: c, tiles: t.tiles.get(gtx, lib, p, c)}
		pen.drawTiles(gtx)
	}
	if s.mended > 0 && whole.ready() {
		drawMended(gtx, whole, grid.Bounds(), s.mended)
	}
	return grid
}

// drawGap dots the floor in the gap like a pegboard, so that no plain tile, such as one of night sky, looks like it.
func drawGap(gtx kit.Context, th *kit.Theme, gap image.Rectangle, floor color.NRGBA) {
	const across = 4
	dots := kit.FitGrid(gap, across, across, 0)
	side, ink := max(2, dots.Cell/7), kit.Mix(floor, th.Text, 0.18)
	for i := range across * across {
		dot := kit.Centre(image.Pt(side, side), dots.Rect(image.Pt(i%across, i/across)))
		th.FillRoundedSquare(gtx, dot, side/2, ink)
	}
}

// drawPaused stands in for the tiles while the clock is stopped.
func drawPaused(gtx kit.Context, th *kit.Theme, tiles image.Rectangle) {
	advice := "Click here to go on"
	if th.Touch {
		advice = "Tap here to go on"
	}
	icon := kit.Centred(th.Icon(icons.AVPauseCircleOutline, 48, th.Accent.Ink))
	sign := kit.Column(kit.SpaceXS, icon, th.Title("Paused").Centred().Layout, th.Body(advice).Centred().Layout)
	kit.RecordAtWidth(gtx, tiles.Dx(), sign).DrawCentred(gtx, tiles)
}

// tilePen draws the tiles of one tray in one frame.
type tilePen struct {
	scene
	th    *kit.Theme
	grid  kit.Grid
	cut   cut
	tiles sheet
}

func (p *tilePen) drawTiles(gtx kit.Context) {
	for index := range p.board.Cells() {
		tile := p.board.Tile(index)
		if tile == slide.Gap {
			continue
		}
		r := p.grid.Rect(image.Point{}).Add(p.places[tile].Mul(float32(p.grid.Pitch())).Round())
		p.drawTile(gtx, tile, r)
		if slices.Contains(p.lit, index) {
			kit.FillRounded(gtx, r, p.cut.radius, kit.Fade(white, 0.1))
		}
		if slices.Contains(p.hinted, index) {
			p.drawHint(gtx, r, index == p.hinted[len(p.hinted)-1])
		}
	}
	if last := p.board.Cells(); p.filled > 0 {
		defer paint.PushOpacity(gtx.Ops, p.filled).Pop()
		p.drawTile(gtx, last, p.grid.Rect(cellAt(p.board, last-1)))
	}
}

func (p *tilePen) drawTile(gtx kit.Context, tile int, r image.Rectangle) {
	if p.tiles.grid.Columns == p.grid.Columns {
		p.tiles.drawTile(gtx, tile, r)
	} else {
		kit.Fill(gtx, r, blankTile)
	}
}

// drawHint outlines a tile. The one to press also gets an arrow.
func (p *tilePen) drawHint(gtx kit.Context, face image.Rectangle, toPress bool) {
	side, bevel := face.Dx(), p.cut.bevel
	kit.Outline(gtx, face, p.cut.radius, 2*bevel+1, night)
	kit.Outline(gtx, face, p.cut.radius, bevel*3/2+1, board.HintInk)
	if !toPress {
		return
	}
	across := min(side*3/5, max(side*2/5, gtx.Dp(32)))
	disc := kit.Centre(image.Pt(across, across), face)
	kit.FillRounded(gtx, disc.Inset(-bevel), side, night)
	kit.FillRounded(gtx, disc, side, board.HintInk)
	arrow := p.th.Icon(arrowIcons[p.hint.Direction], gtx.Metric.PxToDp(across*3/4), night)
	kit.Record(gtx, arrow).DrawCentred(gtx, disc)
}

// drawMended fades the uncut picture in over the tiles, as a gleam crosses it.
func drawMended(gtx kit.Context, whole sheet, r image.Rectangle, progress float32) {
	if progress == 1 {
		kit.DrawImage(gtx, whole.image, r)
		return
	}
	opacity := paint.PushOpacity(gtx.Ops, progress)
	kit.DrawImage(gtx, whole.image, r)
	opacity.Pop()

	defer clip.Rect(r).Push(gtx.Ops).Pop()
	side := float32(r.Dx())
	crest := f32.Pt(side*(2.2*progress-0.3), 0).Add(layout.FPt(r.Min))
	defer op.Affine(f32.AffineId().Shear(f32.Point{}, -0.5, 0).Offset(crest)).Push(gtx.Ops).Pop()
	// Layers soften its edges, since a gradient does not follow a shear.
	const layers = 12
	for layer := 1; layer <= layers; layer++ {
		reach := r.Dx() * layer / layers / 7
		kit.Fill(gtx, image.Rect(-reach, 0, reach, r.Dy()), kit.Fade(white, 0.05-0.0038*float32(layer)))
	}
}

// labelGoal tells tiles that are only shown in order from tiles that were put so.
func labelGoal(gtx kit.Context, th *kit.Theme, tiles image.Rectangle) {
	badge := kit.Record(gtx, th.Badge(th.Accent, icons.ImagePhoto, "The goal"))
	badge.DrawCentred(gtx, image.Rect(tiles.Min.X, tiles.Max.Y-badge.Size.Y*2/3, tiles.Max.X, tiles.Max.Y))
}
