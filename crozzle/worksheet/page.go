package worksheet

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

// Lengths are in millimetres, and sizes of type in points.
const (
	point       = 25.4 / 72
	lineSpacing = 1.3
	capHeight   = 0.727 // of the font's size
	thinLine    = 0.2
	tickSide    = 0.7 // of the font's size
)

// Page is one side of paper, with everything on it in its place.
type Page struct {
	Width, Height float64 // in millimetres

	texts []text
	rules []rule
	ticks []tick
	grid  *placedGrid
}

type style struct {
	size       float64
	bold, grey bool
}

func (s style) em() float64         { return s.size * point }
func (s style) lineHeight() float64 { return s.em() * lineSpacing }

// baseline returns how far below the top of a line its letters stand.
func (s style) baseline() float64 { return (s.lineHeight() + s.em()*capHeight) / 2 }

// text is lines that have been wrapped, with their top left corner.
type text struct {
	style
	x, y    float64
	lines   []string
	heading bool
}

// rule is a level line.
type rule struct{ x, y, length float64 }

// tick is a box in which to tick off a word.
type tick struct{ x, y, side float64 }

// placedGrid is a grid with its top left corner, and the distance from one square to the next.
type placedGrid struct {
	x, y, pitch float64
	squares     [][]*square
}

// Each square stands a little apart from the next, with round corners. With shared
// sides, a gap that has squares all round it would look like one more, unless it was inked in.
const (
	sideOfPitch    = 0.91
	narrowestGap   = 0.35
	cornerOfPitch  = 0.2
	outlineOfPitch = 0.03
)

// side narrows the gap where that keeps a square large enough to write in.
func (g *placedGrid) side() float64 {
	if g.pitch < smallestPitch {
		return g.pitch * sideOfPitch
	}
	return max(g.pitch*sideOfPitch, SmallestSquare)
}

func (g *placedGrid) outline() float64 { return min(g.pitch*outlineOfPitch, 0.3) }

func (g *placedGrid) letterStyle() style { return style{size: 0.48 * g.pitch / point, bold: true} }

func (g *placedGrid) numberStyle() style {
	return style{size: min(0.22*g.pitch+0.45, 2.6) / point}
}

// canvas is what a page can be painted on.
type canvas interface {
	text(x, baseline float64, s style, content string)
	// box draws the outline of a square with round corners.
	box(x, y, side, corner, outline float64, grey bool)
	rule(r rule)
}

func (p *Page) paint(c canvas) {
	for _, t := range p.texts {
		for i, line := range t.lines {
			c.text(t.x, t.y+float64(i)*t.lineHeight()+t.baseline(), t.style, line)
		}
	}
	for _, r := range p.rules {
		c.rule(r)
	}
	for _, t := range p.ticks {
		c.box(t.x, t.y, t.side, t.side/5, thinLine, true)
	}
	if p.grid != nil {
		p.grid.paint(c)
	}
}

func (g *placedGrid) paint(c canvas) {
	side, letters, numbers := g.side(), g.letterStyle(), g.numberStyle()
	var m measurer
	for row, squares := range g.squares {
		for column, q := range squares {
			if q == nil {
				continue
			}
			x, y := g.x+float64(column)*g.pitch+(g.pitch-side)/2, g.y+float64(row)*g.pitch+(g.pitch-side)/2
			c.box(x, y, side, g.pitch*cornerOfPitch, g.outline(), false)
			if q.number > 0 {
				c.text(x+0.09*g.pitch, y+0.09*g.pitch+numbers.em()*capHeight, numbers, strconv.Itoa(q.number))
			}
			if q.letter != "" {
				// Below the middle, to clear the number and leave room for an accent.
				c.text(x+(side-m.width(q.letter, letters))/2, y+0.6*side+letters.em()*capHeight/2, letters, q.letter)
			}
		}
	}
}

// measurer gives the width of text. The zero value is ready to use.
type measurer struct {
	buffer   sfnt.Buffer
	advances map[glyph]float64
}

type glyph struct {
	letter rune
	bold   bool
}

func (m *measurer) width(content string, s style) float64 {
	ems := 0.0
	for _, r := range content {
		ems += m.advance(glyph{r, s.bold})
	}
	return ems * s.em()
}

// advance returns a character's width in ems. One that the font lacks is left room for a browser's own.
func (m *measurer) advance(g glyph) float64 {
	if width, known := m.advances[g]; known {
		return width
	}
	const unitsPerEm = 1000
	width, face := 1.1, fonts.Parsed(g.bold)
	if index, err := face.GlyphIndex(&m.buffer, g.letter); err == nil && index != 0 {
		advance, _ := face.GlyphAdvance(&m.buffer, index, fixed.I(unitsPerEm), font.HintingNone) // the glyph is there
		width = float64(advance) / 64 / unitsPerEm
	}
	if m.advances == nil {
		m.advances = map[glyph]float64{}
	}
	m.advances[g] = width
	return width
}

// wrap breaks a text into lines at its spaces, and inside a word that is wider than a line.
func (m *measurer) wrap(content string, s style, room float64) (lines []string) {
	start, used, lastSpace := 0, 0.0, -1
	for i, r := range content {
		// French has a space before these, and the lengths belong with the clue's last word.
		if r == ' ' && !strings.ContainsAny(content[i+1:min(i+2, len(content))], "?!:;") && !isLengths(content[i+1:]) {
			lastSpace = i
		}
		used += m.advance(glyph{r, s.bold}) * s.em()
		if used <= room || i == start || unicode.IsMark(r) {
			continue
		}
		end, next := i, i
		if lastSpace > start {
			end, next = lastSpace, lastSpace+1
		}
		lines, start = append(lines, content[start:end]), next
		used = m.width(content[start:max(start, i+len(string(r)))], s)
	}
	return append(lines, content[start:])
}

// isLengths reports whether a text is only the "(3,5)" that ends a clue.
func isLengths(text string) bool {
	const longest = 12
	return len(text) <= longest && strings.HasPrefix(text, "(") && strings.Trim(text, "(0123456789,-)") == ""
}
