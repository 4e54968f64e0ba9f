package worksheet_test

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

// This file reads the marks back out of a PDF, for the checker. Lengths are in points, from the top left of the page.

type rect struct{ left, top, right, bottom float64 }

var nowhere = rect{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}

func (r rect) with(x, y float64) rect {
	return rect{min(r.left, x), min(r.top, y), max(r.right, x), max(r.bottom, y)}
}

func (r rect) overlaps(s rect) bool {
	return r.left < s.right && s.left < r.right && r.top < s.bottom && s.top < r.bottom
}

func (r rect) holds(s rect) bool {
	return r.left <= s.left && s.right <= r.right && r.top <= s.top && s.bottom <= r.bottom
}

type printedText struct {
	content    string
	x, y, size float64
	bold       bool
	// glyphs holds the ink of each character, and ink that of them all.
	glyphs []rect
	ink    rect
}

// printedPage has the outlines and the filled rectangles by their colour: black ones belong to the grid.
type printedPage struct {
	width, height               float64
	texts                       []printedText
	squares, ticks, bars, rules []rect
}

var (
	mediaBox    = regexp.MustCompile(`/MediaBox \[0 0 (\S+) (\S+)\]`)
	pageStream  = regexp.MustCompile(`/Contents \d+ 0 R>>\nendobj\n\d+ 0 obj\n<<.*/Length (\d+)>>\nstream\n`)
	fontObject  = regexp.MustCompile(`(\d+) 0 obj\n<</Type /Font\n/Subtype /Type0\n/BaseFont /utf8interB\n`)
	pdfUnescape = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readPDF(file []byte) (pages []printedPage) {
	size := mediaBox.FindSubmatch(file)
	width, height := must(strconv.ParseFloat(string(size[1]), 64)), must(strconv.ParseFloat(string(size[2]), 64))
	boldObject := string(fontObject.FindSubmatch(file)[1])
	boldName := regexp.MustCompile(`(/F\w+) ` + boldObject + ` 0 R`).FindSubmatch(file)[1]
	for _, at := range pageStream.FindAllIndex(file, -1) {
		page := printedPage{width: width, height: height}
		page.run(must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(file[at[1]:]))))), string(boldName))
		pages = append(pages, page)
	}
	return pages
}

// tokens yields the words of a page's content. A string in brackets is one word.
func tokens(content string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, inString := 0, false
		for i := 0; i < len(content); i++ {
			switch content[i] {
			case '\\':
				i++
			case '(', ')':
				inString = content[i] == '('
			case ' ', '\n':
				if inString {
					continue
				}
				if i > start && !yield(content[start:i]) {
					return
				}
				start = i + 1
			}
		}
	}
}

// run follows the operators of a page's content.
func (p *printedPage) run(content []byte, boldName string) {
	var operands []float64
	var text printedText
	var blackStroke, blackFill bool
	path := nowhere
	for token := range tokens(string(content)) {
		if n, err := strconv.ParseFloat(token, 64); err == nil {
			operands = append(operands, n)
			continue
		}
		switch token {
		case "m", "l", "c":
			path = path.with(operands[len(operands)-2], p.height-operands[len(operands)-1])
		case "re":
			x, y := operands[0], p.height-operands[1]
			path = path.with(x, y).with(x+operands[2], y-operands[3])
		case "G":
			blackStroke = operands[0] == 0
		case "g":
			blackFill = operands[0] == 0
		case "S":
			to := map[bool]*[]rect{true: &p.squares, false: &p.ticks}[blackStroke]
			*to, path = append(*to, path), nowhere
		case "f":
			to := map[bool]*[]rect{true: &p.bars, false: &p.rules}[blackFill]
			*to, path = append(*to, path), nowhere
		case "Tf":
			text.size = operands[0]
		case "Td":
			text.x, text.y = operands[0], p.height-operands[1]
		}
		switch token[0] {
		case '/':
			text.bold = token == boldName
		case '(':
			p.texts = append(p.texts, text.showing(pdfUnescape.Replace(token[1:len(token)-1])))
		}
		operands = nil
	}
}

// showing returns the text with a string of UTF-16 as its content.
func (t printedText) showing(encoded string) printedText {
	const em = 1000
	units := make([]uint16, len(encoded)/2)
	must(binary.Decode([]byte(encoded), binary.BigEndian, units))
	t.content, t.ink = string(utf16.Decode(units)), nowhere
	face, x := fonts.Parsed(t.bold), t.x
	points := func(n fixed.Int26_6) float64 { return float64(n) / 64 / em * t.size }
	for _, r := range t.content {
		b, advance, _ := face.GlyphBounds(nil, must(face.GlyphIndex(nil, r)), fixed.I(em), font.HintingNone)
		if !b.Empty() {
			g := rect{x + points(b.Min.X), t.y + points(b.Min.Y), x + points(b.Max.X), t.y + points(b.Max.Y)}
			t.glyphs, t.ink = append(t.glyphs, g), t.ink.with(g.left, g.top).with(g.right, g.bottom)
		}
		x += points(advance)
	}
	return t
}
