package gridview

import (
	"image"
	"image/color"

	"gioui.org/op/paint"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

// overview holds the colours of a picture's cells as images with one pixel for each cell, so that a frame
// costs the same however many cells are in view. They are made in patches as
// they come into view, since a grid may be larger than any texture.
type overview struct {
	of      Picture
	patches map[patch]painted
	// changed is set when the picture has changed but the patches are not yet marked as out of date. That waits while
	// unfinished is set, which means that some patches in view have yet to be painted. Otherwise the generator's quick
	// changes would restart the painting in every frame, and the last patches would never be reached.
	changed, unfinished bool
}

// painted is the image of a patch. One that is out of date is still drawn, until it has been painted again.
type painted struct {
	paint.ImageOp
	current bool
}

// patch identifies a square image of patchSide pixels, by its first cell. Each pixel stands for stride × stride cells.
type patch struct {
	first  image.Point
	stride int
}

const (
	patchSide = 128
	// mostPainted is how many pixels one frame may paint. Further patches wait for the next frame.
	mostPainted = 2 * patchSide * patchSide
)

// setPicture notes this frame's picture, and marks the patches as out of date if it has changed.
func (o *overview) setPicture(picture *Picture) {
	grid := &picture.Result.Grid
	if o.patches == nil || grid.Rows != o.of.Result.Grid.Rows || grid.Columns != o.of.Result.Grid.Columns {
		o.patches = map[patch]painted{}
	}
	o.changed = o.changed || o.of != *picture
	if o.changed && !o.unfinished {
		for key, img := range o.patches {
			o.patches[key] = painted{ImageOp: img.ImageOp}
		}
		o.changed = false
	}
	o.of, o.unfinished = *picture, false
}

func (o *overview) draw(gtx kit.Context, picture *Picture, camera *camera) {
	o.setPicture(picture)
	pitch, stride := min(camera.pitch(0), camera.pitch(1)), 1
	for pitch*float64(stride) < 0.5 {
		stride *= 2
	}
	side, visible, spare := patchSide*stride, camera.visible(), mostPainted
	for y := visible.Min.Y / side * side; y < visible.Max.Y; y += side {
		for x := visible.Min.X / side * side; x < visible.Max.X; x += side {
			key, cells := patch{image.Pt(x, y), stride}, image.Rect(x, y, x+side, y+side).Intersect(camera.whole())
			img, made := o.patches[key]
			switch {
			case img.current:
			case spare > 0:
				img, made = painted{o.paint(cells, stride), true}, true
				o.patches[key], spare = img, spare-img.Size().X*img.Size().Y
			default:
				o.unfinished = true
			}
			if pitch >= wholePitch {
				img.Filter = paint.FilterNearest
			}
			r := camera.rect(cells)
			r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
			if made {
				kit.DrawImage(gtx, img.ImageOp, r)
			} else {
				kit.Fill(gtx, r, picture.Look.empty)
			}
		}
	}
	if o.unfinished || o.changed {
		kit.Redraw(gtx)
	}
}

func (o *overview) paint(cells image.Rectangle, stride int) paint.ImageOp {
	size := cells.Size().Add(image.Pt(stride-1, stride-1)).Div(stride)
	img := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			fill, _ := o.of.colours(crozzle.Cell{Row: cells.Min.Y + y*stride, Column: cells.Min.X + x*stride})
			img.SetRGBA(x, y, color.RGBA(fill)) // every fill is opaque
		}
	}
	return paint.NewImageOp(img)
}
