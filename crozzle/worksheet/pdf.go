package worksheet

import (
	"io"

	"codeberg.org/go-pdf/fpdf"

	"puzzlebox/fonts"
)

// The two inks besides black, as levels of grey.
const (
	greyText = 0x44
	greyLine = 0x77
)

func (s *Sheet) writePDF(w io.Writer) error {
	if err := s.CheckFont(); err != nil {
		return err
	}
	width, height := s.Paper.size()
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: width, Ht: height}})
	pdf.SetTitle(s.Title, true)
	pdf.SetCreator("Puzzlebox", true)
	pdf.SetCatalogSort(true)
	// Copies, as the library writes in the bytes that it is given.
	pdf.AddUTF8FontFromBytes("Inter", "", append([]byte(nil), fonts.Regular...))
	pdf.AddUTF8FontFromBytes("Inter", "B", append([]byte(nil), fonts.Bold...))
	for _, page := range s.Layout().Pages {
		pdf.AddPage()
		page.paint(&pdfCanvas{pdf: pdf})
	}
	return pdf.Output(w)
}

type pdfCanvas struct {
	pdf   *fpdf.Fpdf
	style style
}

func (c *pdfCanvas) text(x, baseline float64, s style, content string) {
	if s != c.style {
		weight, ink := "", 0
		if s.bold {
			weight = "B"
		}
		if s.grey {
			ink = greyText
		}
		c.style = s
		c.pdf.SetFont("Inter", weight, s.size)
		c.pdf.SetTextColor(ink, ink, ink)
	}
	c.pdf.Text(x, baseline, content)
}

func (c *pdfCanvas) pen(width float64, grey bool) {
	ink := 0
	if grey {
		ink = greyLine
	}
	c.pdf.SetLineWidth(width)
	c.pdf.SetDrawColor(ink, ink, ink)
}

func (c *pdfCanvas) box(x, y, side, corner, outline float64, grey bool) {
	c.pen(outline, grey)
	c.pdf.RoundedRect(x, y, side, side, corner, "1234", "D")
}

func (c *pdfCanvas) rule(r rule) {
	c.pen(thinLine, true)
	c.pdf.Line(r.x, r.y, r.x+r.length, r.y)
}
