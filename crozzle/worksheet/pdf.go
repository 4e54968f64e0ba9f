package worksheet

import (
	"bytes"
	"io"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"puzzlebox/fonts"
)

func (s *Sheet) writePDF(w io.Writer) error {
	if err := s.CheckFont(); err != nil {
		return err
	}
	pages := s.Layout().Pages
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: "mm", Size: fpdf.SizeType{Wd: pages[0].Width, Ht: pages[0].Height}})
	pdf.SetTitle(s.Title, true)
	pdf.SetCreator("Puzzlebox", true)
	pdf.SetLang(string(s.Language))
	// With a fixed order and fixed dates, a sheet gives the same bytes whenever it is saved.
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	// The library gets copies, as it writes in the bytes that it is given.
	pdf.AddUTF8FontFromBytes("Inter", "", bytes.Clone(fonts.Regular))
	pdf.AddUTF8FontFromBytes("Inter", "B", bytes.Clone(fonts.Bold))
	for _, page := range pages {
		pdf.AddPage()
		page.paintPDF(pdf)
	}
	return pdf.Output(w)
}

func (d *drawing) paintPDF(pdf *fpdf.Fpdf) {
	// Corners that are too small to see are left square, which takes a tenth of the bytes.
	const leastRounded = 1.5
	for i, b := range d.boxes {
		if i == 0 || b.boxStyle != d.boxes[i-1].boxStyle {
			pdf.SetLineWidth(b.outline)
			pdf.SetDrawColor(int(b.ink), int(b.ink), int(b.ink))
		}
		if b.side < leastRounded {
			pdf.Rect(b.x, b.y, b.side, b.side, "D")
		} else {
			pdf.RoundedRect(b.x, b.y, b.side, b.side, b.side*cornerOfSide, "1234", "D")
		}
	}
	for _, b := range d.bars {
		pdf.SetFillColor(int(b.ink), int(b.ink), int(b.ink))
		pdf.Rect(b.x, b.y, b.width, b.height, "F")
	}
	for i, t := range d.texts {
		if i == 0 || t.style != d.texts[i-1].style {
			weight := ""
			if t.bold {
				weight = "B"
			}
			pdf.SetFont("Inter", weight, t.size)
			// The fill is set too, or the library would switch colours round every piece of text.
			pdf.SetFillColor(int(t.ink), int(t.ink), int(t.ink))
			pdf.SetTextColor(int(t.ink), int(t.ink), int(t.ink))
		}
		pdf.Text(t.x, t.y, t.content)
	}
}
