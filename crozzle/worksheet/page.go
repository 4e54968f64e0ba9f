package worksheet

// Lengths are in millimetres, and sizes of type in points.
const (
	point       = 25.4 / 72
	lineSpacing = 1.3
	capHeight   = 0.727 // of the font's size
	thinLine    = 0.2
	// cornerOfSide is the radius of a box's corners.
	cornerOfSide = 0.22
)

// The two inks besides black, as levels of grey.
const (
	greyText = 0x44
	greyLine = 0x77
)

// Page is one side of paper, with everything on it in its place.
type Page struct {
	Width, Height float64 // in millimetres
	drawing
	isKey bool
}

// drawing is the marks that make up a page or a part of one. A format has only to paint these three kinds.
type drawing struct {
	texts []text
	boxes []box
	bars  []bar
}

// text is one line, with the start of its baseline.
type text struct {
	style
	x, y    float64
	content string
}

// box is the outline of a square with round corners.
type box struct {
	boxStyle
	x, y float64
}

type boxStyle struct {
	side, outline float64
	ink           uint8
}

// bar is a filled rectangle, such as the rule under a heading.
type bar struct {
	x, y, width, height float64
	ink                 uint8
}

// style is a size and weight of type. Its ink is a level of grey, of which 0 is black.
type style struct {
	size float64
	bold bool
	ink  uint8
}

func (s style) em() float64         { return s.size * point }
func (s style) lineHeight() float64 { return s.em() * lineSpacing }

// baseline returns how far below the top of a line its letters stand.
func (s style) baseline() float64 { return (s.lineHeight() + s.em()*capHeight) / 2 }

// addLines adds lines of text from their top left corner, and returns where they end.
func (d *drawing) addLines(s style, x, top float64, lines ...string) (bottom float64) {
	for _, line := range lines {
		d.texts = append(d.texts, text{s, x, top + s.baseline(), line})
		top += s.lineHeight()
	}
	return top
}

func (d *drawing) addRule(x, y, length float64) {
	d.bars = append(d.bars, bar{x, y, length, thinLine, greyLine})
}

// add copies another drawing, with its origin at x and y.
func (d *drawing) add(part drawing, x, y float64) {
	for _, t := range part.texts {
		d.texts = append(d.texts, text{t.style, x + t.x, y + t.y, t.content})
	}
	for _, b := range part.boxes {
		d.boxes = append(d.boxes, box{b.boxStyle, x + b.x, y + b.y})
	}
	for _, b := range part.bars {
		d.bars = append(d.bars, bar{x + b.x, y + b.y, b.width, b.height, b.ink})
	}
}
