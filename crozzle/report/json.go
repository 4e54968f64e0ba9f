package report

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
	"unicode/utf8"

	"puzzlebox/crozzle"
)

type jsonReport struct {
	File       string        `json:"file"`
	FilesValid bool          `json:"filesValid"`
	Valid      bool          `json:"valid"`
	Score      *int          `json:"score"`
	ScoreText  string        `json:"scoreText"`
	Rows       int           `json:"rows"`
	Columns    int           `json:"columns"`
	Grid       []string      `json:"grid"`
	Problems   []jsonProblem `json:"problems"`
	Omitted    int           `json:"omittedProblems,omitempty"`
}

type jsonProblem struct {
	Source  string       `json:"source"`
	File    string       `json:"file"`
	Line    int          `json:"line"`
	Column  int          `json:"column"`
	Code    crozzle.Code `json:"code"`
	Message string       `json:"message"`
	Cells   [][2]int     `json:"cells,omitempty"` // row and column, counted from 1
}

// JSON writes the report as one object on one line.
func JSON(w io.Writer, r *crozzle.Result) error {
	report := jsonReport{
		File: r.Name(), FilesValid: r.FilesValid(), Valid: r.Valid(), ScoreText: r.ScoreText(),
		Rows: r.Grid.Rows, Columns: r.Grid.Columns, Grid: r.Lines(),
		Problems: []jsonProblem{}, Omitted: r.Faults() - len(r.Problems),
	}
	if r.Valid() {
		report.Score = new(r.Score.Total())
	}
	for _, p := range r.Problems {
		problem := jsonProblem{
			Source: p.Source.String(), File: p.File, Line: p.Line, Column: p.Column, Code: p.Code, Message: p.Message,
		}
		for _, cell := range p.Cells {
			problem.Cells = append(problem.Cells, [2]int{cell.Row + 1, cell.Column + 1})
		}
		report.Problems = append(report.Problems, problem)
	}
	data, err := json.Marshal(report)
	if err != nil {
		return err
	}
	var line []byte
	for _, c := range string(data) {
		if c >= 0x7f && c <= 0xffff && !unicode.IsGraphic(c) {
			// JSON lets these control characters through, and a terminal may act on them.
			line = fmt.Appendf(line, `\u%04x`, c)
		} else {
			line = utf8.AppendRune(line, c)
		}
	}
	_, err = w.Write(append(line, '\n'))
	return err
}
