package kit

import (
	"image"
	"slices"
	"strings"

	"gioui.org/op"
	"gioui.org/text"
	"golang.org/x/image/math/fixed"

	"puzzlebox/ui/kit/internal/textbuf"
)

// textView is a TextArea's text in rows, and the part of them that is in view.
type textView struct {
	th     *Theme
	buffer *textbuf.Buffer
	// area is where the text goes in the box, and top how far it has scrolled.
	area image.Rectangle
	top  int
	// reveal scrolls to the caret at the next update.
	reveal bool

	em, rowHeight, ascent int
	rows                  textbuf.Rows
	// wrapped is the version, size of type and width that the rows are for.
	wrapped [3]int
	// The widths of characters, in 64ths of a pixel: of the commonest in a table, for speed.
	common   []int
	uncommon map[rune]int

	glyphs  []text.Glyph
	offsets []int
}

func (v *textView) fit(gtx Context, th *Theme, buffer *textbuf.Buffer, area image.Rectangle) {
	const latinGreekCyrillic = 0x530
	v.th, v.buffer, v.area = th, buffer, area
	if em := gtx.Sp(bodySize); em != v.em {
		v.em, v.rowHeight = em, int(float32(em)*lineHeight)
		v.common, v.uncommon = make([]int, latinGreekCyrillic), map[rune]int{}
		v.ascent = int(v.shape("A")[0].Y)
	}
	v.wrap()
}

// shape returns the glyphs of one row, which last until the next call.
func (v *textView) shape(row string) []text.Glyph {
	v.th.shaper().LayoutString(text.Parameters{
		Font: inter(
			false,
		),
		PxPerEm:          fixed.I(v.em),
		MaxWidth:         Unbounded,
		LineHeightScale:  lineHeight,
		DisableSpaceTrim: true,
	}, strings.Map(shownAs, row))
	v.glyphs = v.glyphs[:0]
	for g, ok := v.th.shaper().NextGlyph(); ok; g, ok = v.th.shaper().NextGlyph() {
		v.glyphs = append(v.glyphs, g)
	}
	return v.glyphs
}

func (v *textView) advance(r rune) int {
	if int(r) < len(v.common) && v.common[r] > 0 {
		return v.common[r]
	}
	width, known := v.uncommon[r]
	if !known {
		for _, g := range v.shape(string(r)) {
			width += int(g.Advance)
		}
		v.uncommon[r] = width
	}
	if int(r) < len(v.common) {
		v.common[r] = width
	}
	return width
}

func (v *textView) wrap() {
	if now := [3]int{v.buffer.Version, v.em, v.area.Dx()}; now != v.wrapped || v.rows == nil {
		// A little short, as kerning can make a row wider than its letters.
		v.rows, v.wrapped = v.buffer.Wrap(v.rows, 63*v.area.Dx(), v.advance), now
	}
}

// hidden returns the height of the text that does not fit.
func (v *textView) hidden() int { return max(0, len(v.rows)*v.rowHeight-v.area.Dy()-v.rowHeight/3) }

func (v *textView) update() {
	v.wrap()
	if v.reveal {
		caret, _ := v.buffer.Caret()
		y := v.rows.At(caret) * v.rowHeight
		v.top, v.reveal = min(max(v.top, y+v.rowHeight-v.area.Dy()), y), false
	}
	v.top = min(max(v.top, 0), v.hidden())
}

// measure shapes a row, and returns where it starts and how far along it each position is.
func (v *textView) measure(row int) (start int, offsets []int) {
	start, end, _ := v.buffer.Row(v.rows, row)
	v.offsets = append(v.offsets[:0], 0)
	var from fixed.Int26_6
	for _, g := range v.shape(string(v.buffer.Runes()[start:end])) {
		to := g.X + g.Advance
		for i := range int(g.Runes) { // several share a ligature
			v.offsets = append(v.offsets, (from + (to-from)*fixed.Int26_6(i+1)/fixed.Int26_6(g.Runes)).Round())
		}
		if g.Runes > 0 {
			from = to
		}
	}
	for len(v.offsets) <= end-start {
		v.offsets = append(v.offsets, from.Round())
	}
	return start, v.offsets[:end-start+1]
}

// pointOf returns the top of the caret at a position, in the box.
func (v *textView) pointOf(position int) image.Point {
	v.wrap()
	row := v.rows.At(position)
	start, offsets := v.measure(row)
	return v.area.Min.Add(image.Pt(min(offsets[position-start], v.area.Dx()), row*v.rowHeight-v.top))
}

// positionAt returns the position nearest to a point in the box.
func (v *textView) positionAt(point image.Point) int {
	v.wrap()
	point = point.Sub(v.area.Min).Add(image.Pt(0, v.top))
	row := min(max(point.Y/v.rowHeight, 0), len(v.rows)-1)
	start, offsets := v.measure(row)
	nearest := 0
	for nearest+1 < len(offsets) && offsets[nearest]+offsets[nearest+1] < 2*point.X {
		nearest++
	}
	_, _, last := v.buffer.Row(v.rows, row)
	return min(start+nearest, last)
}

func (v *textView) draw(gtx Context, caretShows bool) {
	const glyphsInRun = 32
	th := v.th
	from, to := v.buffer.Selection()
	// The margins show the text that scrolls through them.
	for row := max(0, (v.top-v.area.Min.Y)/v.rowHeight); row < len(v.rows) && row*v.rowHeight-v.top < v.area.Max.Y; row++ {
		start, offsets := v.measure(row)
		end := start + len(offsets) - 1
		moved := op.Offset(v.area.Min.Add(image.Pt(0, row*v.rowHeight-v.top))).Push(gtx.Ops)
		if from < to && from <= end && to > start {
			right := offsets[min(to, end)-start]
			if to > end { // the line break
				right += v.em / 4
			}
			Fill(
				gtx,
				image.Rect(offsets[max(from, start)-start], 0, right, v.rowHeight),
				Mix(th.Accent.Soft, th.Accent.Ink, 0.2),
			)
		}
		for run := range slices.Chunk(v.glyphs, glyphsInRun) {
			if end > start {
				th.Body("").paint(gtx, run)
			}
		}
		moved.Pop()
	}
	if caretShows {
		caret, _ := v.buffer.Caret()
		Fill(gtx, image.Rect(0, 0, Hairline(gtx), v.rowHeight).Add(v.pointOf(caret)), th.Text)
	}
}
