package crozzle

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

var zipFiles = activity.Filter{Description: "Zip files", Extensions: []string{"zip"}}

// save writes a document to its file, asking for one if need be, and then calls then.
func (s *screen) save(doc *document, then func()) {
	if doc.Path == "" || !doc.Overwritable {
		s.saveAs(doc, s.filterFor(doc), then)
		return
	}
	target := activity.Target{Name: doc.Name, Path: doc.Path}
	known, from := doc.Digest, doc.origin
	// The watcher's word is not enough: it rests while the document is not on show.
	var now *reading
	look := func(ctx context.Context) error {
		now, _ = from.load(ctx) // a file that can't be read has no changes to lose
		return nil
	}
	s.write("Saving "+doc.title(), look, func() {
		if now != nil {
			doc.noteDrafts(now)
		}
		if now == nil || now.digest == known || len(now.result.NeedsNetwork()) > 0 {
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
func (s *screen) filterFor(doc *document) activity.Filter {
	if s.env.Theme.Touch || crozzle.IsZipName(doc.Name) {
		return zipFiles
	}
	return crozzleFiles
}

func (s *screen) saveAs(doc *document, filter activity.Filter, then func()) {
	s.env.PickTarget(s.suggestedName(doc, "", filter), filter, func(target activity.Target) { s.saveTo(doc, target, then) })
}

// suggestedName is beside one of the document's files, or else the one last used.
func (s *screen) suggestedName(doc *document, suffix string, filter activity.Filter) string {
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

func (s *screen) saveTo(doc *document, target activity.Target, then func()) {
	result, from := doc.editor.Result(), doc.origin
	to := origin{Name: target.Name, Path: target.Path, Overwritable: true, Themed: from.Themed}
	puzzle := result.Puzzle
	puzzle.Drafts = doc.drafts
	write := func(context.Context) (err error) {
		to.Digest = digest(result.Puzzle)
		if target.Path != "" && !crozzle.IsZipName(target.Path) {
			to.Companions, err = crozzle.Save(target.Path, puzzle, from.Companions)
			return err
		}
		archive, err := puzzle.Zip(target.Name, time.Now())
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
	}, kit.Action{Label: "Save As…", Run: func() { s.saveAs(doc, s.filterFor(doc), then) }})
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
	if doc.checking() { // on a copy of the editor, which knows nothing of this save
		doc.queue = append(doc.queue, change{do: func(e *edit.Editor) error { e.MarkUnsaved(); return nil }})
	}
	if !s.shows(doc) {
		s.rememberWork()
		return
	}
	s.bench.update()
	s.remember(doc)
	s.refresh()
}

func writeTarget(target activity.Target, content []byte, inputs ...string) error {
	if target.Path == "" {
		return target.Write(content)
	}
	if target.Write == nil { // the document's own file
		return safefile.Write(target.Path, content, inputs...)
	}
	if err := safefile.Check(target.Path, inputs...); err != nil {
		return err
	}
	return target.Write(content)
}

// write does slow work on files, and calls done if it succeeds. If it fails, it offers any other ways.
func (s *screen) write(title string, work func(context.Context) error, done func(), otherWays ...kit.Action) {
	s.loading.Cancel() // what it reads may be about to change
	s.waiting.begin(title, s.writing.Cancel)
	run := func(ctx context.Context, _ func(struct{})) (struct{}, error) { return struct{}{}, work(ctx) }
	s.writing.Start(s.env, run, func(_ struct{}, err error) {
		s.waiting.end()
		if err != nil {
			s.env.Show(&kit.Dialog{
				Title: "The file was not saved", Body: s.env.Paragraph(prose.Sentence(err)),
				Actions: append(otherWays, kit.Action{Label: "OK", Emphasis: kit.Primary}),
			})
			return
		}
		done()
	})
}
