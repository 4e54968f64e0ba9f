// Package gridview draws a crozzle's grid, of any size and at any zoom, and
// turns the pointer's movements over it into zooming, panning, taps and drags.
package gridview

import (
	"fmt"
	"image"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/io/semantic"
	"gioui.org/op/clip"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// Scene is a picture with what an editor shows over it. A placement with no word is not shown.
type Scene struct {
	Picture
	// Cursor, if not nil, is where typing goes, in the direction Typing.
	Cursor *crozzle.Cell
	Typing crozzle.Direction
	// Selected is a word of the grid, and Ghost one that is about to be placed.
	Selected, Ghost crozzle.Placement
	// Misfit greys the ghost, as it would break a rule.
	Misfit bool
	// Landed is a word that has just been placed, and Landing the progress of its animation, from 0 to 1.
	Landed  crozzle.Placement
	Landing float32
	Pinned  []crozzle.Placement
	// Spots are places where a word fits. Each has its gain in its first cell; where two share that, the earlier shows.
	Spots []edit.Fit
	// Block, if not empty, is the block of cells that holds all the letters, and is outlined. Its X counts columns.
	// Carried is how far it has been dragged, and the letters are also shown at that offset.
	Block   image.Rectangle
	Carried crozzle.Cell
	// Numbered puts the rows' and columns' numbers along the edges.
	Numbered bool
}

// View is the state of a grid on the screen, and its tag for the keyboard's
// focus. The zero value shows the whole grid.
type View struct {
	camera   camera
	overview overview
	gesture  gesture
	// pending holds the camera's moves until the next Layout, when the sizes of the grid and the view are known.
	pending []func()
}

// margin returns the pixels round the grid. A phone has few to spare.
func margin(gtx kit.Context, width int) int {
	if width < gtx.Dp(420) {
		return gtx.Dp(kit.SpaceXS)
	}
	return gtx.Dp(kit.SpaceS)
}

// Layout fills the room that it is given with the scene.
func (v *View) Layout(gtx kit.Context, th *kit.Theme, scene Scene) kit.Dimensions {
	room, grid := gtx.Constraints.Max, &scene.Result.Grid
	v.camera.setFrame(room, scene.gutter(gtx), margin(gtx, room.X), grid, scene.Look.cell, gtx.Metric.PxPerDp)
	for _, move := range v.pending {
		move()
	}
	v.pending = nil

	defer clip.Rect{Max: room}.Push(gtx.Ops).Pop()
	focused := kit.Focusable(gtx, v)
	semantic.LabelOp(Label(grid)).Add(gtx.Ops)
	if v.gesture.dragging {
		pointer.CursorGrabbing.Add(gtx.Ops)
	}
	p := newPainter(gtx, th, v, &scene.Picture)
	p.drawGrid()
	p.drawOverlays(&scene, focused)
	if scene.Numbered {
		p.drawNumbers(&scene)
	}
	p.drawPosition()
	return kit.Dimensions{Size: room}
}

// Thumbnail fills the room that it is given with the whole picture, and takes no input.
func (v *View) Thumbnail(gtx kit.Context, th *kit.Theme, picture Picture) kit.Dimensions {
	return v.Still(gtx, th, Scene{Picture: picture})
}

// Still draws a whole scene as Thumbnail draws a picture, taking no input.
func (v *View) Still(gtx kit.Context, th *kit.Theme, scene Scene) kit.Dimensions {
	room := gtx.Constraints.Max
	v.camera.setFrame(room, image.Point{}, gtx.Dp(kit.SpaceXS), &scene.Result.Grid, scene.Look.cell, gtx.Metric.PxPerDp)
	p := newPainter(gtx, th, v, &scene.Picture)
	p.drawGrid()
	p.drawOverlays(&scene, false)
	return kit.Dimensions{Size: room}
}

// DrawTile draws one letter as the app's own look has it.
func DrawTile(gtx kit.Context, th *kit.Theme, letter rune, crossed bool, r image.Rectangle) {
	look := Themed(th)
	fill := look.filled
	if crossed {
		fill = look.crossed
	}
	kit.FillRounded(gtx, r, r.Dx()/6, fill)
	kit.Stamp{Text: letterText(letter), Pixels: r.Dx() * 7 / 10, Bold: true, Color: look.ink}.Draw(gtx, th, r)
}

// Label is what a screen reader calls the grid.
func Label(grid *crozzle.Grid) string {
	return fmt.Sprintf("Grid of %s and %s", prose.Count(grid.Rows, "row"), prose.Count(grid.Columns, "column"))
}

// HeightFor returns the height in pixels that shows the whole picture at a width.
func (p Picture) HeightFor(gtx kit.Context, width int) int {
	grid, edges := &p.Result.Grid, 2*margin(gtx, width)
	shape := float32(grid.Rows) * p.Look.cell.Y / (float32(max(grid.Columns, 1)) * p.Look.cell.X)
	return int(float32(width-edges)*min(shape, 4)) + edges
}

// HeightFor is [Picture.HeightFor] with room for the numbers.
func (s Scene) HeightFor(gtx kit.Context, width int) int {
	gutter := s.gutter(gtx)
	return s.Picture.HeightFor(gtx, width-gutter.X) + gutter.Y
}

// Zoom multiplies the size of the cells.
func (v *View) Zoom(factor float64) {
	v.pending = append(v.pending, func() { v.camera.zoom(factor, v.camera.middle()) })
}

// ZoomToFit shows the whole grid.
func (v *View) ZoomToFit() { v.camera.zoomed = false }

// ZoomToActualSize gives cells the size that their look asks for.
func (v *View) ZoomToActualSize() { v.camera.zoomed, v.camera.scale = true, v.camera.pxPerDp }

// Reveal brings the cells from first to last into view, at a size that can be read.
func (v *View) Reveal(first, last crozzle.Cell) {
	v.pending = append(v.pending, func() { v.camera.reveal(block(first).Union(block(last))) })
}

// ShowWords zooms in on the words of a grid that is too large to read whole, if they lie close enough together.
func (v *View) ShowWords(grid *crozzle.Grid) {
	var words image.Rectangle
	for _, run := range grid.Runs {
		const mostReadable = 500 // cells across the largest screen
		words = words.Union(span(run.Placement))
		if max(words.Dx(), words.Dy()) > mostReadable {
			return
		}
	}
	if !words.Empty() {
		v.pending = append(v.pending, func() { v.camera.zoomInOn(words) })
	}
}

// Visible returns the block of cells in view. Its X counts columns.
func (v *View) Visible() image.Rectangle { return v.camera.visible() }

// CellAt returns the cell that was last drawn at a point of the view. It may be outside the grid.
func (v *View) CellAt(at f32.Point) crozzle.Cell { return v.camera.cellAt(at) }

// Rect returns where a cell was last drawn.
func (v *View) Rect(c crozzle.Cell) image.Rectangle { return v.camera.rect(block(c)) }
