package crossword

import (
	"image"
	"image/draw"

	"gioui.org/op/paint"
	"gioui.org/unit"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/crossword"
	"puzzlebox/ui/kit"
)

// thumbnails draws the shapes of crosswords' grids, each of which is made into an image once.
type thumbnails struct {
	images kit.Recent[thumbnailKey, paint.ImageOp]
}

type thumbnailKey struct {
	item     *crossword.Item
	revision int
	size     image.Point
	tone     kit.Tone
}

func (t *thumbnails) layout(gtx kit.Context, th *kit.Theme, item *crossword.Item, size image.Point) kit.Dimensions {
	const mostKept = 100
	bounds := image.Rectangle{Max: size}
	kit.FillRounded(gtx, bounds, gtx.Dp(kit.RadiusControl), th.Accent.Soft)
	bounds = bounds.Inset(gtx.Dp(5))
	t.images.AgeBeyond(mostKept)
	kit.DrawImage(gtx, t.images.Get(thumbnailKey{item, item.Revision(), size, th.Accent}, func() paint.ImageOp {
		picture := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
		words := item.Crossword().Arrangement.First()
		first, end := crozzle.Bounds(words)
		columns, rows := max(end.Column-first.Column, 1), max(end.Row-first.Row, 1)
		gap := min(picture.Rect.Dx()/max(columns, rows)/3, 1)
		grid := kit.FitGrid(picture.Rect, columns, rows, gap)
		for _, word := range words {
			for cell := range word.Letters() {
				square := grid.Rect(image.Pt(cell.Column-first.Column, cell.Row-first.Row))
				draw.Draw(picture, square, image.NewUniform(th.Accent.Ink), image.Point{}, draw.Src)
			}
		}
		return paint.NewImageOp(picture)
	}), bounds)
	return kit.Dimensions{Size: size}
}

// emblem is the grid on Home's card.
var emblem = []string{
	"  W  ",
	"CROSS",
	"L R  ",
	"U D  ",
	"EASY ",
}

// layoutEmblem draws a small crossword in the middle of the room.
func layoutEmblem(gtx kit.Context, th *kit.Theme) kit.Dimensions {
	line := kit.Hairline(gtx)
	grid := kit.FitGrid(image.Rectangle{Max: gtx.Constraints.Max}.Inset(line), len(emblem[0]), len(emblem), line)
	for y, row := range emblem {
		for x, letter := range row {
			if letter == ' ' {
				continue
			}
			square := grid.Rect(image.Pt(x, y))
			kit.Fill(gtx, square.Inset(-line), th.Text)
			kit.Fill(gtx, square, th.Surface)
			text := th.Strong(string(letter))
			text.Size = unit.Sp(0.6 * float32(grid.Cell) / gtx.Metric.PxPerSp)
			kit.Record(kit.Loose(gtx), text.Layout).DrawCentred(gtx, square)
		}
	}
	return kit.Dimensions{Size: gtx.Constraints.Max}
}
