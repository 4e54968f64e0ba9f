package gridview

import (
	"image"
	"strconv"

	"gioui.org/op/clip"
	"gioui.org/unit"

	"puzzlebox/crozzle"
	"puzzlebox/ui/kit"
)

const numberSize unit.Dp = 11

// numberRoom returns the pixels that the numbers up to n need.
func numberRoom(gtx kit.Context, n int) image.Point {
	size := gtx.Dp(numberSize)
	return image.Pt(len(strconv.Itoa(n))*size*5/8+size/3, size*3/2)
}

// gutter returns the room for the numbers, at the left and the top.
func (s *Scene) gutter(gtx kit.Context) image.Point {
	if !s.Numbered {
		return image.Point{}
	}
	return numberRoom(gtx, s.Result.Grid.Rows)
}

// numberStep returns how many cells apart the numbers must be so as not to overlap, from the series 1, 2, 5, 10, 20…
// length is a number's size in pixels.
func numberStep(length int, pitch float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if float64(step)*pitch >= float64(length) {
				return step
			}
		}
	}
}

// drawNumbers numbers the columns and rows beside the board or, where that is
// out of view, along the edge of the room. Those of the cursor stand out.
func (p *painter) drawNumbers(scene *Scene) {
	gutter, board, room := scene.gutter(p.gtx), p.board(), image.Rectangle{Max: p.gtx.Constraints.Max}
	corner := image.Pt(max(board.Min.X, gutter.X), max(board.Min.Y, gutter.Y))
	top := image.Rect(corner.X-gutter.X, corner.Y-gutter.Y, board.Max.X, corner.Y).Intersect(room)
	left := image.Rect(top.Min.X, top.Min.Y, corner.X, board.Max.Y).Intersect(room)
	if corner.Y > board.Min.Y {
		kit.Fill(p.gtx, top, p.th.Window)
	}
	if corner.X > board.Min.X {
		kit.Fill(p.gtx, left, p.th.Window)
	}
	top.Min.X, left.Min.Y = corner.X, corner.Y

	marked := crozzle.Cell{Row: -1, Column: -1}
	if scene.Cursor != nil {
		marked = *scene.Cursor
	}
	area := clip.Rect(top).Push(p.gtx.Ops)
	step := numberStep(numberRoom(p.gtx, p.visible.Max.X).X, p.camera.pitch(0))
	for n := (p.visible.Min.X/step + 1) * step; n <= p.visible.Max.X; n += step {
		r := image.Rect(p.camera.edge(0, n-1), top.Min.Y, p.camera.edge(0, n), top.Max.Y)
		p.drawNumber(n, n-1 == marked.Column, r, top)
	}
	area.Pop()
	area = clip.Rect(left).Push(p.gtx.Ops)
	step = numberStep(gutter.Y, p.camera.pitch(1))
	for n := (p.visible.Min.Y/step + 1) * step; n <= p.visible.Max.Y; n += step {
		r := image.Rect(left.Min.X, p.camera.edge(1, n-1), left.Max.X, p.camera.edge(1, n))
		p.drawNumber(n, n-1 == marked.Row, r, left)
	}
	area.Pop()
}

// drawNumber centres a number in r, unless the end of its strip would cut it.
func (p *painter) drawNumber(n int, marked bool, r, strip image.Rectangle) {
	stamp := kit.Stamp{Text: strconv.Itoa(n), Pixels: p.gtx.Dp(numberSize), Color: p.th.Muted}
	if marked {
		stamp.Bold, stamp.Color = true, p.th.Accent.Ink
	}
	if kit.Centre(image.Pt(len(stamp.Text)*stamp.Pixels*5/8, stamp.Pixels*3/4), r).In(strip) {
		stamp.Draw(p.gtx, p.th, r)
	}
}
