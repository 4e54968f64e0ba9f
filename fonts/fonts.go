// Package fonts embeds the Inter typeface, so that text looks the same
// everywhere and shows on a system with no fonts. OFL.txt is its licence, and
// scripts/convert-fonts.py makes the embedded files from the OpenType ones.
package fonts

import (
	_ "embed"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Regular is for ordinary text, in TrueType format. It is Inter Medium, because
// Gio blends in linear light, which thins dark text at low resolutions.
//
//go:embed Inter-Medium.ttf
var Regular []byte

// Bold is Inter Bold, in TrueType format.
//
//go:embed Inter-Bold.ttf
var Bold []byte

var regular, bold = parseOnce(Regular), parseOnce(Bold)

func parseOnce(file []byte) func() *sfnt.Font {
	return sync.OnceValue(func() *sfnt.Font {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the files are embedded
		}
		return face
	})
}

// Parsed returns Regular or Bold, for drawing text without Gio.
func Parsed(isBold bool) *sfnt.Font {
	if isBold {
		return bold()
	}
	return regular()
}

// Face returns Regular or Bold at a size in pixels, for drawing on an image.
func Face(isBold bool, pixels float64) font.Face {
	face, _ := opentype.NewFace(Parsed(isBold), &opentype.FaceOptions{Size: pixels, DPI: 72}) // it never fails
	return unkerned{face}
}

// unkerned turns off the library's kerning, which ignores the size and makes small letters overlap.
type unkerned struct{ font.Face }

func (unkerned) Kern(_, _ rune) fixed.Int26_6 { return 0 }

// Has reports whether a character can be shown and printed.
func Has(r rune) bool {
	if ' ' <= r && r <= '~' {
		return true
	}
	glyph, err := regular().GlyphIndex(nil, r)
	return err == nil && glyph != 0
}
