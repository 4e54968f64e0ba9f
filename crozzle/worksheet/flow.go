package worksheet

import "slices"

// block is a piece of a column that is not divided: a heading, a clue, or a line of a word bank.
type block struct {
	height float64
	// above is the space before it, except at the top of a column.
	above   float64
	heading bool
	draw    func(p *Page, x, y float64)
}

// section is blocks that run down one column after another.
type section struct {
	columns int
	blocks  []block
	// split is the block that begins the second column, if that is fixed.
	split int
}

const columnGap = 7.0

func columnWidth(width float64, columns int) float64 {
	return (width - float64(columns-1)*columnGap) / float64(columns)
}

func heightOf(blocks []block) float64 {
	height := 0.0
	for i, b := range blocks {
		height += b.height
		if i > 0 {
			height += b.above
		}
	}
	return height
}

// fill returns columns that are no taller than a limit, and the blocks that are left over.
func (s section) fill(limit float64) (columns [][]block, rest []block) {
	rest = s.blocks
	for range s.columns {
		n, height := 0, 0.0
		for ; n < len(rest); n++ {
			height += rest[n].height + rest[n].above*float64(min(n, 1))
			if height > limit {
				break
			}
		}
		if n > 0 && n < len(rest) && rest[n-1].heading {
			n--
		}
		columns, rest = append(columns, rest[:n]), rest[n:]
	}
	return columns, rest
}

// fits reports whether the balanced columns are within a height.
func (s section) fits(limit float64) bool {
	if s.split > 0 {
		_, height := s.balanced()
		return height <= limit
	}
	_, rest := s.fill(limit)
	return len(rest) == 0
}

// balanced returns all of the blocks in columns that are as even as they can be, and the height of the tallest.
func (s section) balanced() (columns [][]block, height float64) {
	if s.split > 0 {
		columns = [][]block{s.blocks[:s.split], s.blocks[s.split:]}
		return columns, max(heightOf(columns[0]), heightOf(columns[1]))
	}
	const precision = 0.1
	low, high := 0.0, heightOf(s.blocks)+precision
	for high-low > precision {
		middle := (low + high) / 2
		if s.fits(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	columns, _ = s.fill(high)
	return columns, heightOf(
		slices.MaxFunc(columns, func(a, b []block) int { return int(1000 * (heightOf(a) - heightOf(b))) }),
	)
}

// drawColumns sets columns side by side from a height on, across the width between the margins.
func drawColumns(p *Page, columns [][]block, top float64) {
	step := columnWidth(p.Width-2*margin, len(columns)) + columnGap
	for i, blocks := range columns {
		y := top
		for j, b := range blocks {
			if j > 0 {
				y += b.above
			}
			b.draw(p, margin+float64(i)*step, y)
			y += b.height
		}
	}
}
