package kit

import (
	"image"
	"math"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op/clip"
)

// Shape is shape.Op with fewer curves: Gio gives even the smallest corner
// several, and rasterises each of them in every frame.
func Shape(gtx Context, shape clip.RRect) clip.Op {
	if shape == (clip.RRect{Rect: shape.Rect}) {
		return clip.Rect(shape.Rect).Op()
	}
	var path clip.Path
	path.Begin(gtx.Ops)
	addContour(&path, shape, clockwise)
	return clip.Outline{Path: path.End()}.Op()
}

// winding is the direction of a contour. One inside another of the opposite winding makes a hole.
type winding int

const clockwise, anticlockwise winding = 1, -1

// addContour adds the edge of a rounded rectangle to a path.
func addContour(path *clip.Path, shape clip.RRect, way winding) {
	r := shape.Rect
	if r.Empty() {
		return
	}
	corners := [4]image.Point{r.Min, {X: r.Max.X, Y: r.Min.Y}, r.Max, {X: r.Min.X, Y: r.Max.Y}}
	radii := [4]int{shape.NW, shape.NE, shape.SE, shape.SW}
	in, out := f32.Pt(0, -1), f32.Pt(1, 0) // the directions of the sides that meet at a corner
	if way == anticlockwise {
		in, out = f32.Pt(-1, 0), f32.Pt(0, 1)
	}
	for step := range 4 {
		i := (4 + step*int(way)) % 4
		radius := float32(radii[i])
		start := layout.FPt(corners[i]).Sub(in.Mul(radius))
		if step == 0 {
			path.MoveTo(start)
		} else {
			path.LineTo(start)
		}
		addQuarterCircle(path, start, in.Mul(radius), out.Mul(radius), radii[i])
		in, out = out, in.Mul(-1)
	}
	path.Close()
}

// addQuarterCircle turns from one direction to another. Both are given with the radius as their length.
func addQuarterCircle(path *clip.Path, start, in, out f32.Point, radius int) {
	if radius == 0 {
		return
	}
	// A quarter circle of n curves is out by less than radius / (16 n⁴), which is kept to a tenth of a pixel.
	curves := math.Ceil(math.Sqrt(math.Sqrt(float64(radius) / 1.6)))
	turn := math.Pi / 2 / curves
	at := func(angle, reach float64) f32.Point {
		sin, cos := math.Sincos(angle)
		return start.Add(in.Mul(float32(sin * reach))).Add(out.Mul(float32(1 - cos*reach)))
	}
	for i := 1.0; i <= curves; i++ {
		path.QuadTo(at((i-0.5)*turn, 1/math.Cos(turn/2)), at(i*turn, 1))
	}
}
