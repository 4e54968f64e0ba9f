package worksheet

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"strings"
)

const pageStart = `<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=840">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
@page { size: %[2]gmm %[3]gmm; margin: 0; }
body { margin: 0; color: #000; font: 500 10pt/%[4]g Inter, Helvetica, Arial, sans-serif; }
section { position: relative; width: %[2]gmm; height: calc(%[3]gmm - 1mm); background: #fff; overflow: hidden; }
section + section { break-before: page; }
section > * { position: absolute; box-sizing: border-box; margin: 0; white-space: pre; }
hr { border: 0; border-top: .2mm solid #777; }
i { border: .2mm solid #777; border-radius: 20%%; }
td { position: relative; width: var(--pitch); min-width: var(--pitch); height: var(--pitch); padding: 0; }
td div { position: absolute; inset: var(--inset); padding-top: 18%%; display: grid; place-content: center; line-height: 0;
  border: var(--outline) solid #000; border-radius: 22%%; font-size: var(--letter); font-weight: 700; }
td small { position: absolute; left: 13%%; top: 10%%; font-size: var(--number); line-height: 1; }
@media screen {
  body { background: #e9e8e4; }
  section { margin: 8mm auto; box-shadow: 0 1px 6px #0003; }
}
</style>
</head>
<body>
`

// writeHTML writes a web page that needs no other file.
func (s *Sheet) writeHTML(w io.Writer) error {
	out := new(bytes.Buffer)
	width, height := s.Paper.size()
	fmt.Fprintf(out, pageStart, html.EscapeString(s.Title), width, height, lineSpacing)
	for _, page := range s.Layout().Pages {
		page.writeHTML(out)
	}
	out.WriteString("</body>\n</html>\n")
	_, err := out.WriteTo(w)
	return err
}

func (p *Page) writeHTML(out *bytes.Buffer) {
	out.WriteString("<section>\n")
	for _, t := range p.texts {
		tag, look := "p", ""
		if t.heading {
			tag = "h2"
		}
		if t.bold {
			look += ";font-weight:700"
		}
		if t.grey {
			look += ";color:#444"
		}
		fmt.Fprintf(out, "<%s dir=\"auto\" style=\"left:%.2fmm;top:%.2fmm;font-size:%gpt%s\">%s</%[1]s>\n",
			tag, t.x, t.y, t.size, look, html.EscapeString(strings.Join(t.lines, "\n")))
	}
	for _, r := range p.rules {
		fmt.Fprintf(out, "<hr style=\"left:%.2fmm;top:%.2fmm;width:%.2fmm\">\n", r.x, r.y, r.length)
	}
	for _, t := range p.ticks {
		fmt.Fprintf(
			out,
			"<i style=\"left:%.2fmm;top:%.2fmm;width:%.2[3]fmm;height:%.2[3]fmm\"></i>\n",
			t.x,
			t.y,
			t.side,
		)
	}
	if p.grid != nil {
		p.grid.writeHTML(out)
	}
	out.WriteString("</section>\n")
}

func (g *placedGrid) writeHTML(out *bytes.Buffer) {
	fmt.Fprintf(
		out,
		"<table style=\"left:%.2fmm;top:%.2fmm;border-spacing:0;--pitch:%.2fmm;--inset:%.2fmm;--outline:%.2fmm;--letter:%.1fpt;--number:%.1fpt\">",
		g.x,
		g.y,
		g.pitch,
		(g.pitch-g.side()-g.outline())/2,
		g.outline(),
		g.letterStyle().size,
		g.numberStyle().size,
	)
	for _, row := range g.squares {
		out.WriteString("\n<tr>")
		for _, q := range row {
			out.WriteString("<td>")
			if q != nil && q.number > 0 {
				fmt.Fprintf(out, "<small>%d</small>", q.number)
			}
			if q != nil {
				out.WriteString("<div>" + html.EscapeString(q.letter) + "</div>")
			}
			out.WriteString("</td>")
		}
		out.WriteString("</tr>")
	}
	out.WriteString("</table>\n")
}
