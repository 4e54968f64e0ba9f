package worksheet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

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

// advance returns a character's width in ems. One that the font lacks gets enough room for a browser's own glyph.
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
		if r == ' ' && !staysWithLastWord(content[i+1:]) {
			lastSpace = i
		}
		used += m.advance(glyph{r, s.bold}) * s.em()
		for used > room && i > start && !unicode.IsMark(r) {
			end, next := i, i
			if lastSpace > start {
				end, next = lastSpace, lastSpace+1
			}
			lines, start = append(lines, content[start:end]), next
			used = m.width(content[start:max(start, i+len(string(r)))], s)
		}
	}
	return append(lines, content[start:])
}

// staysWithLastWord reports whether no line should begin with the rest of a text: with the punctuation that French
// sets after a space, with the dots that follow an article, or with the "(3,5)" that ends a clue.
func staysWithLastWord(rest string) bool {
	const longestLengths = 12
	first, _ := utf8.DecodeRuneInString(rest)
	return strings.ContainsRune("?!:;…", first) ||
		first == '(' && len(rest) <= longestLengths && strings.Trim(rest, "(0123456789,-)") == ""
}
