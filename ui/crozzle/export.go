package crozzle

import (
	"bytes"
	"context"
	"fmt"
	"io"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

var (
	pageFiles = activity.Filter{Description: "Web pages", Extensions: []string{"html", "htm"}}
	pngFiles  = activity.Filter{Description: "PNG pictures", Extensions: []string{"png"}}
)

// export is a form in which a grid can leave the app.
type export struct {
	suffix, advice string
	filter         activity.Filter
	render         func(w io.Writer, r *crozzle.Result, title string) error
}

var (
	printablePuzzle = export{" puzzle", " Open it in a web browser to print it.", pageFiles, report.FillIn}
	reportPage      = export{" report", "", pageFiles, func(w io.Writer, r *crozzle.Result, _ string) error { return report.HTML(w, r) }}
	gridPicture     = export{"", "", pngFiles, func(w io.Writer, r *crozzle.Result, _ string) error { return report.PNG(w, r) }}
)

func (s *screen) export(form export) {
	doc := s.bench.doc
	s.env.PickTarget(s.suggestedName(doc, form.suffix, form.filter), form.filter, func(target activity.Target) {
		result, title, inputs := doc.result(), doc.stem(), doc.inputs()
		name := prose.Printable(target.Name)
		s.write("Saving "+name, func(ctx context.Context) error {
			var content bytes.Buffer
			if err := form.render(&content, result, title); err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			return writeTarget(target, content.Bytes(), inputs...)
		}, func() { s.env.Toast("Saved " + name + "." + form.advice) })
	})
}

func (s *screen) exportPuzzle() {
	result := s.bench.doc.result()
	if result.Valid() {
		s.export(printablePuzzle)
		return
	}
	s.env.Confirm("This crozzle is not valid",
		fmt.Sprintf("It has %s, so the puzzle may hold words that are not in your list.", prose.Count(result.Faults(), "fault")),
		kit.Action{Label: "Export Anyway", Run: func() { s.export(printablePuzzle) }})
}
