package worksheet

import (
	"fmt"
	"html"
	"io"
	"strings"
)

// svgUnits is how many of an SVG's units make a millimetre. Whole numbers of these keep the file short.
const svgUnits = 40

// svgFonts names a font on each system that is no wider than Inter, in which the text was measured.
const svgFonts = "Inter, Helvetica, Arial, Roboto, Liberation Sans, Nimbus Sans, sans-serif"

func units(millimetres float64) int { return round(millimetres * svgUnits) }

// writeSVG writes the grid as a drawing.
func (s *Sheet) writeSVG(w io.Writer) error {
	// Word processors know only SVG 1.1, whose links are longer than those that browsers take.
	older := strings.NewReplacer("<svg ", `<svg xmlns:xlink="http://www.w3.org/1999/xlink" `, "<use ", "<use xlink:")
	_, err := older.WriteString(w, s.gridsAlone().svg("s"))
	return err
}

// svg returns the page as an SVG element. The names that it defines begin with id, so that pages can share a document.
func (p *Page) svg(id string) string {
	var b strings.Builder
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" `+
		`width="%.1fmm" height="%.1fmm" viewBox="0 0 %d %d" font-family="%s">`+
		`<rect width="%[3]d" height="%[4]d" fill="#fff"/>`,
		p.Width, p.Height, units(p.Width), units(p.Height), svgFonts)
	shapes := 0
	for i, box := range p.boxes {
		if i == 0 || box.boxStyle != p.boxes[i-1].boxStyle {
			shapes++
			fmt.Fprintf(&b, "\n"+`<defs><rect id="%s%d" width="%d" height="%[3]d" rx="%d" fill="none" stroke="%s" `+
				`stroke-width="%.1f"/></defs>`,
				id, shapes, units(box.side), units(box.side*cornerOfSide), svgColor(box.ink), box.outline*svgUnits)
		}
		fmt.Fprintf(&b, `<use href="#%s%d" x="%d" y="%d"/>`, id, shapes, units(box.x), units(box.y))
	}
	for _, bar := range p.bars {
		fmt.Fprintf(&b, "\n"+`<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>`,
			units(bar.x), units(bar.y), units(bar.width), units(bar.height), svgColor(bar.ink))
	}
	// Texts of one style share a group, in the order in which the styles first appear.
	var styles []style
	byStyle := map[style][]byte{}
	for _, t := range p.texts {
		if byStyle[t.style] == nil {
			styles = append(styles, t.style)
		}
		const element = `<text x="%d" y="%d">%s</text>`
		byStyle[t.style] = fmt.Appendf(byStyle[t.style], element, units(t.x), units(t.y), html.EscapeString(t.content))
	}
	for _, s := range styles {
		weight := "normal"
		if s.bold {
			weight = "bold"
		}
		fmt.Fprintf(&b, "\n"+`<g font-size="%.1f" font-weight="%s" fill="%s">%s</g>`,
			s.em()*svgUnits, weight, svgColor(s.ink), byStyle[s])
	}
	b.WriteString("</svg>\n")
	return b.String()
}

func svgColor(grey uint8) string { return fmt.Sprintf("#%02x%02[1]x%02[1]x", grey) }
