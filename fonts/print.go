package fonts

import (
	_ "embed"
	"sync"

	"golang.org/x/image/font/sfnt"
)

// PrintRegular is Regular with TrueType outlines, the only kind that the PDF
// library takes. scripts/print-fonts.py makes it.
//
//go:embed Inter-Medium.ttf
var PrintRegular []byte

// PrintBold is to Bold as PrintRegular is to Regular.
//
//go:embed Inter-Bold.ttf
var PrintBold []byte

var parsed = sync.OnceValue(func() (faces [2]*sfnt.Font) {
	for i, file := range [][]byte{PrintRegular, PrintBold} {
		face, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the files are embedded
		}
		faces[i] = face
	}
	return faces
})

// Print returns PrintRegular or PrintBold, parsed.
func Print(bold bool) *sfnt.Font {
	if bold {
		return parsed()[1]
	}
	return parsed()[0]
}

// Has reports whether a character can be shown and printed.
func Has(r rune) bool {
	if ' ' <= r && r <= '~' {
		return true
	}
	glyph, err := Print(false).GlyphIndex(nil, r)
	return err == nil && glyph != 0
}
