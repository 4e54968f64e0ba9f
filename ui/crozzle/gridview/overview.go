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
	// changed is set once the picture has changed. The patches are marked as out of date only when all those in view
	// have been painted, because otherwise the generator's quick changes would keep the last from ever being reached.
	changed, passing bool
}

// painted is the image of a patch. One that is not current stands in until it is painted again.
type painted struct {
	paint.ImageOp
	current bool
}

// patch is a square of patchSide pixels, each standing for stride cells each way.
type patch struct {
	first  image.Point
	stride int
}

const (
	patchSide = 128
	// mostPainted is the pixels that one frame may paint. The rest wait for the next.
	mostPainted = 2 * patchSide * patchSide
)

// setPicture notes this frame's picture, and marks the patches as out of date if it has changed.
func (o *overview) setPicture(picture *Picture) {
	grid := &picture.Result.Grid
	if o.patches == nil || grid.Rows != o.of.Result.Grid.Rows || grid.Columns != o.of.Result.Grid.Columns {
		o.patches = map[patch]painted{}
	}
	o.changed = o.changed || o.of != *picture
	if o.changed && !o.passing {
		for key, img := range o.patches {
			o.patches[key] = painted{ImageOp: img.ImageOp}
		}
		o.changed = false
	}
	o.of, o.passing = *picture, false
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
				o.passing = true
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
	if o.passing || o.changed {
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
