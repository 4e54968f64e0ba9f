package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"path/filepath"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/style"
	"puzzlebox/model/prose"
)

//go:embed *.html
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "*.html"))

type htmlReport struct {
	*crozzle.Result
	ID, Title, Verdict, Shown string
	Parts                     []ScorePart
	CSS                       template.CSS
	Table                     template.HTML
	Sections                  []htmlSection
}

// htmlSection is a file, or the crozzle itself, with its faults.
type htmlSection struct {
	Noun, Name, State string
	Valid             bool
	Faults            []htmlFault
	More              string
}

type htmlFault struct {
	crozzle.Problem
	crozzle.Excerpt
}

// HTML writes the reports as one page that needs no other file and runs no script.
func HTML(w io.Writer, results ...*crozzle.Result) error {
	reports := make([]htmlReport, len(results))
	for i, r := range results {
		id := fmt.Sprintf("grid%d", i+1)
		reports[i] = htmlReport{
			Result:   r,
			ID:       id,
			Title:    title(r),
			Verdict:  prose.Capitalised(Verdict(r)),
			Shown:    prose.Printable(r.ScoreText()),
			Parts:    ScoreParts(r.Score),
			CSS:      gridCSS(r.Puzzle.Config, "#"+id),
			Table:    markedTable(r),
			Sections: sections(r),
		}
	}
	return templates.ExecuteTemplate(w, "report.html", reports)
}

func title(r *crozzle.Result) string {
	if r.Name() == "" {
		return "Crozzle"
	}
	return prose.Printable(filepath.Base(r.Name()))
}

func gridCSS(config crozzle.Config, scope string) template.CSS {
	sheet := style.Parse(config.Style)
	const format = `%[1]s { color: %[2]s; }
%[3]s%[1]s td.e { background: %[4]s; }
%[1]s td:not(.e) { background: %[5]s; }`
	return template.CSS(fmt.Sprintf(format,
		scope, crozzle.FormatColour(style.Look{}.Ink(config.FilledColour)), sheet.CSS(scope),
		crozzle.FormatColour(config.EmptyColour), crozzle.FormatColour(config.FilledColour)))
}

// markedTable is the grid with the cells of its faults marked. A wrong number of words is not marked, because that
// would cover half the grid and hide the other faults.
func markedTable(r *crozzle.Result) template.HTML {
	marked := map[crozzle.Cell]bool{}
	for _, p := range r.Problems {
		if p.Code == crozzle.CodeWordCount {
			continue
		}
		for _, cell := range p.Cells {
			marked[cell] = true
		}
	}
	// The table is built by hand, because a template would take seconds over the largest grids.
	var b strings.Builder
	b.WriteString("<table>\n")
	for row := range r.Grid.Rows {
		b.WriteString("<tr>")
		for column := range r.Grid.Columns {
			cell := crozzle.Cell{Row: row, Column: column}
			switch letter := r.Shown(cell); {
			case letter == 0:
				b.WriteString(`<td class="e">`)
			case marked[cell]:
				b.WriteString(`<td class="x">` + template.HTMLEscapeString(string(letter)))
			default:
				b.WriteString("<td>" + template.HTMLEscapeString(string(letter)))
			}
			b.WriteString("</td>")
		}
		b.WriteString("</tr>\n")
	}
	b.WriteString("</table>")
	return template.HTML(b.String())
}

func sections(r *crozzle.Result) []htmlSection {
	all := make([]htmlSection, len(r.Omitted))
	for i, file := range r.Files {
		all[i] = htmlSection{State: file.State.String(), Valid: file.State == crozzle.FileValid}
		if file.Name != "" {
			// The page may be passed on, so it names no folder of this machine.
			all[i].Name = prose.Printable(file.BaseName())
		}
	}
	switch rules := &all[crozzle.SourceRules]; {
	case r.Valid():
		rules.State, rules.Valid = "valid", true
	case r.FilesValid():
		rules.State = "invalid"
	default:
		rules.State = "not checked"
	}
	for i, excerpt := range r.Excerpts(excerptWidth) {
		p := r.Problems[i]
		all[p.Source].Faults = append(all[p.Source].Faults, htmlFault{p, excerpt})
	}
	for i, omitted := range r.Omitted {
		all[i].Noun = prose.Capitalised(crozzle.Source(i).Noun())
		if omitted > 0 {
			all[i].More = OmittedText(crozzle.Source(i), omitted)
		}
	}
	return all
}
