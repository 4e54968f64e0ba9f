package worksheet

import (
	"bytes"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// Format is a kind of file that a sheet can be saved as.
type Format struct {
	Name string
	// Extensions are in lower case, with no dot. The first is the usual one.
	Extensions []string
	// Paged is whether it sets the puzzle out on paper.
	Paged bool
	write func(*Sheet, io.Writer) error
}

// The formats.
var (
	PDF     = Format{"PDF", []string{"pdf"}, true, (*Sheet).writePDF}
	WebPage = Format{"Web Page", []string{"html", "htm"}, true, (*Sheet).writeHTML}
	PNG     = Format{"PNG Picture", []string{"png"}, false, (*Sheet).writePNG}
	SVG     = Format{"SVG Picture", []string{"svg"}, false, (*Sheet).writeSVG}
	Ipuz    = Format{"ipuz", []string{"ipuz"}, false, (*Sheet).writeIpuz}
)

// Formats lists them all.
var Formats = []Format{PDF, WebPage, PNG, SVG, Ipuz}

// FormatOf returns the format that a file's name asks for.
func FormatOf(name string) (Format, bool) {
	extension := strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))
	i := slices.IndexFunc(Formats, func(f Format) bool { return slices.Contains(f.Extensions, extension) })
	return Formats[max(i, 0)], i >= 0
}

// Encode returns the sheet as a file.
func (f Format) Encode(s *Sheet) ([]byte, error) {
	var file bytes.Buffer
	err := f.write(s, &file)
	return file.Bytes(), err
}
