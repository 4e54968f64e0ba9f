package worksheet

const columnGap = 7.0

// block is a piece of a column that is not divided: a heading, a clue, or a row of a word bank.
type block struct {
	drawing
	height float64
	// above is the space before it.
	above float64
}

// listing is blocks that run down one column after another. Each column begins with the heading.
type listing struct {
	heading block
	blocks  []block
	// x is where the first column begins, from the margin, and width is that of each.
	x, width float64
	columns  int
}

// band is lists that stand side by side.
type band []listing

func columnWidth(width float64, columns int) float64 {
	return (width - float64(columns-1)*columnGap) / float64(columns)
}

// fill divides the blocks into columns no taller than a limit. It returns the height of the tallest, and the blocks
// that are left over. A column takes one block however tall that is, so that a list always comes to an end.
func (l listing) fill(limit float64) (columns [][]block, tallest float64, rest []block) {
	rest = l.blocks
	for len(columns) < l.columns && len(rest) > 0 {
		n, height := 0, l.heading.height
		for ; n < len(rest); n++ {
			next := height + rest[n].above + rest[n].height
			if next > limit && n > 0 {
				break
			}
			height = next
		}
		columns, tallest, rest = append(columns, rest[:n]), max(tallest, height), rest[n:]
	}
	return columns, tallest, rest
}

// evenHeight returns the least height at which the columns hold every block.
func (l listing) evenHeight() float64 {
	const unlimited, precision = 1e12, 0.1
	_, high, _ := l.fill(unlimited)
	for low := 0.0; l.columns > 1 && high-low > precision; {
		if _, _, rest := l.fill((low + high) / 2); len(rest) == 0 {
			high = (low + high) / 2
		} else {
			low = (low + high) / 2
		}
	}
	_, height, _ := l.fill(high)
	return height
}

// draw sets as much of the list as fits between two heights. It returns where it ends, and the list of what is left.
func (l listing) draw(p *Page, top, bottom float64) (end float64, rest listing) {
	limit := bottom - top
	if _, _, over := l.fill(limit); len(over) == 0 {
		limit = l.evenHeight()
	}
	columns, height, over := l.fill(limit)
	if height > bottom-top && top > margin+runningHeadHeight {
		return top, l // it will have more room on a new page
	}
	for i, blocks := range columns {
		x, y := margin+l.x+float64(i)*(l.width+columnGap), top+l.heading.height
		p.add(l.heading.drawing, x, top)
		for _, b := range blocks {
			p.add(b.drawing, x, y+b.above)
			y += b.above + b.height
		}
	}
	l.blocks = over
	return top + height, l
}

// gap is the space before the band.
func (b band) gap() float64 { return b[0].heading.above }

// heightOf includes the gap before each band.
func heightOf(bands []band) (total float64) {
	for _, b := range bands {
		tallest := 0.0
		for _, l := range b {
			tallest = max(tallest, l.evenHeight())
		}
		total += b.gap() + tallest
	}
	return total
}
