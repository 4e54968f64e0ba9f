package crozzle

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
	"puzzlebox/ui/kit"
)

var (
	zipFiles  = kit.Filter{Description: "Zip files", Extensions: []string{"zip"}}
	pageFiles = kit.Filter{Description: "Web pages", Extensions: []string{"html", "htm"}}
	pngFiles  = kit.Filter{Description: "PNG pictures", Extensions: []string{"png"}}
)

// save writes a document to its file, asking for one if need be, and then calls then.
func (s *screen) save(doc *document, then func()) {
	if doc.Path == "" || !doc.Overwritable {
		s.saveAs(doc, s.filterFor(doc), then)
		return
	}
	target := kit.Target{Name: doc.Name, Path: doc.Path}
	known, from := doc.Digest, doc.origin
	// The watcher's word is not enough: it rests while the document is not on show.
	differs := func(ctx context.Context) bool {
		now, err := from.load(ctx)
		return err == nil && now.digest != known && len(now.result.NeedsNetwork()) == 0
	}
	var changed bool
	s.write("Saving "+doc.title(), func(ctx context.Context) error { changed = differs(ctx); return nil }, func() {
		if !changed {
			s.saveTo(doc, target, then)
			return
		}
		s.env.Show(&kit.Dialog{
			Title: "Replace the changed file?",
			Body:  s.env.Paragraph(fmt.Sprintf("“%s”, its rules or its words have changed on the disk since you began to edit it.", doc.title())),
			Actions: []kit.Action{
				{Label: "Cancel"},
				{Label: "Replace", Emphasis: kit.Destructive, Run: func() { s.saveTo(doc, target, then) }},
				{Label: "Save As", Emphasis: kit.Primary, Run: func() { s.saveAs(doc, s.filterFor(doc), then) }},
			},
		})
	})
}

// filterFor offers a zip on a phone, where one file can't be put beside another.
func (s *screen) filterFor(doc *document) kit.Filter {
	if s.env.Theme.Touch || isZip(doc.Name) {
		return zipFiles
	}
	return crozzleFiles
}

func (s *screen) saveAs(doc *document, filter kit.Filter, then func()) {
	s.env.PickTarget(s.suggestedName(doc, "", filter), filter, func(target kit.Target) { s.saveTo(doc, target, then) })
}

// suggestedName is beside one of the document's files, or else the one last used.
func (s *screen) suggestedName(doc *document, suffix string, filter kit.Filter) string {
	name := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, doc.stem()) + suffix
	if near := slices.Concat(doc.inputs(), s.prefs.Recent); len(near) > 0 {
		name = filepath.Join(filepath.Dir(near[0]), name)
	}
	extension := "." + filter.Extensions[0]
	if name+extension == doc.Companions.WordList { // a new crozzle is named after its list
		name += " crozzle"
	}
	return name + extension
}

func (s *screen) saveTo(doc *document, target kit.Target, then func()) {
	result, from := doc.editor.Result(), doc.origin
	to := origin{Name: target.Name, Path: target.Path, Overwritable: true, Themed: from.Themed}
	write := func(context.Context) (err error) {
		to.Digest = digest(result.Puzzle)
		if target.Path != "" && !isZip(target.Path) {
			to.Companions, err = crozzle.Save(target.Path, result.Puzzle, from.Companions)
			return err
		}
		archive, err := result.Puzzle.Zip(target.Name, time.Now())
		if err != nil {
			return err
		}
		return writeTarget(target, archive, from.Companions.Config, from.Companions.WordList)
	}
	s.write("Saving "+to.title(), write, func() {
		if to.Path != "" {
			s.prefs.addRecent(to.Path)
			s.savePrefs()
		}
		if doc == s.work { // a contest stays a contest, and its file is a copy
			s.saved(to, result)
		}
		message := "Saved " + to.title() + "."
		if slices.ContainsFunc(result.Problems, func(p crozzle.Problem) bool { return p.Code == crozzle.CodeLoneLetter }) {
			message += " A file can't hold letters that stand alone, so those are not in it."
		}
		s.env.Toast(message)
		then()
	})
}

// saved makes a file the work's own.
func (s *screen) saved(to origin, result *crozzle.Result) {
	doc := s.work
	doc.origin, doc.read, doc.conflict, doc.logged = to, nil, "", ""
	if doc.editor.Result() == result {
		doc.editor.MarkSaved()
	} else { // it was edited meanwhile
		doc.editor.MarkUnsaved()
	}
	if s.bench == nil || s.bench.doc != doc {
		s.rememberWork()
		return
	}
	s.bench.update()
	s.remember()
	s.refresh()
}

func writeTarget(target kit.Target, content []byte, inputs ...string) error {
	if target.Path == "" {
		return target.Write(content)
	}
	if target.Write == nil { // the document's own file
		return crozzle.WriteFile(target.Path, content, inputs...)
	}
	if err := crozzle.CheckOutput(target.Path, inputs...); err != nil {
		return err
	}
	return target.Write(content)
}

// write does slow work on files, and calls done if it succeeds.
func (s *screen) write(title string, work func(context.Context) error, done func()) {
	s.loading.Cancel() // what it reads may be about to change
	s.waiting.begin(title, s.writing.Cancel)
	run := func(ctx context.Context, _ func(struct{})) (struct{}, error) { return struct{}{}, work(ctx) }
	s.writing.Start(s.env, run, func(_ struct{}, err error) {
		s.waiting.end()
		if err != nil {
			s.env.Alert("The file was not saved", sentence(err))
			return
		}
		done()
	})
}

// export is a form in which a grid can leave the app.
type export struct {
	suffix, advice string
	filter         kit.Filter
	render         func(w io.Writer, r *crozzle.Result, title string) error
}

var (
	printablePuzzle = export{" puzzle", " Open it in a web browser to print it.", pageFiles, report.FillIn}
	reportPage      = export{" report", "", pageFiles, func(w io.Writer, r *crozzle.Result, _ string) error { return report.HTML(w, r) }}
	gridPicture     = export{"", "", pngFiles, func(w io.Writer, r *crozzle.Result, _ string) error { return report.PNG(w, r) }}
)

func (s *screen) export(form export) {
	doc := s.bench.doc
	s.env.PickTarget(s.suggestedName(doc, form.suffix, form.filter), form.filter, func(target kit.Target) {
		result, title, inputs := doc.result(), doc.stem(), doc.inputs()
		name := crozzle.Printable(target.Name)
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
		fmt.Sprintf("It has %s, so the puzzle may hold words that are not in your list.", kit.Count(result.Faults(), "fault")),
		kit.Action{Label: "Export Anyway", Run: func() { s.export(printablePuzzle) }})
}
