package crozzle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/kit"
)

var (
	zipFiles  = activity.Filter{Description: "Zip files", Extensions: []string{"zip"}}
	pageFiles = activity.Filter{Description: "Web pages", Extensions: []string{"html", "htm"}}
	pngFiles  = activity.Filter{Description: "PNG pictures", Extensions: []string{"png"}}
)

// saver writes the crozzle on show to files, with the dialogs on the way. Its methods call then, if that is not nil,
// after a save that the user was still waiting for.
type saver struct {
	env      *activity.Env
	prefs    *preferences
	progress *progress
	own      *workspace
}

// asDocument returns the user's own crozzle, or a copy of a contest's grid.
func asDocument(content editor.Content) document.Document {
	if content.Entry == nil {
		return content.Document
	}
	return document.FromEditor(content.Name(), content.Editor())
}

// save writes a crozzle to its file, asking for one if it has none.
func (s saver) save(content editor.Content, then func()) {
	if content.Document.Source().Path == "" {
		s.saveAs(content, s.filterFor(content.Document), then)
		return
	}
	s.saveOver(content, "", then)
}

func (s saver) saveOver(content editor.Content, agreed document.Version, then func()) {
	source := content.Document.Source()
	save := func(ctx context.Context, doc document.Document) (document.Document, error) {
		return doc.Save(ctx, agreed)
	}
	s.writeCrozzle(content, document.Target{Name: source.Name, Path: source.Path}, save, then)
}

func (s saver) saveAs(content editor.Content, filter activity.Filter, then func()) {
	s.env.PickTarget(s.suggestedName(asDocument(content), "", filter), filter, func(chosen activity.Target) {
		target := document.Target(chosen)
		s.writeCrozzle(content, target, func(ctx context.Context, doc document.Document) (document.Document, error) {
			return doc.SaveAs(ctx, target)
		}, then)
	})
}

// writeFunc writes a file, and returns the document to go on with.
type writeFunc func(context.Context, document.Document) (document.Document, error)

func (s saver) writeCrozzle(content editor.Content, target document.Target, write writeFunc, then func()) {
	name, before := prose.Printable(target.Name), s.own.doc()
	s.write(content, name, write, func(err error, waiting bool) {
		saveAs := kit.Action{Label: "Save As…", Run: func() { s.saveAs(content, s.filterFor(content.Document), then) }}
		conflict, changed := errors.AsType[*document.ConflictError](err)
		switch {
		case changed:
			saveAs.Emphasis = kit.Primary
			replace := func() { s.saveOver(content, conflict.Version, then) }
			reason := "has changed on the disk since you began to edit it"
			if s.own.doc().ReadError() != nil {
				reason = "can't be read, so it may hold changes that you have not seen"
			}
			s.env.Show(&kit.Dialog{
				Title: "Replace the changed file?", AppWide: true,
				Body: s.env.Paragraph(fmt.Sprintf("“%s” %s.", name, reason)),
				Actions: []kit.Action{
					{Label: "Cancel"}, {Label: "Replace", Emphasis: kit.Destructive, Run: replace}, saveAs,
				},
			})
		case err != nil:
			s.reportFailure(err, saveAs)
		default:
			s.prefs.addRecent(target.Path)
			s.env.Toast(savedMessage(name, before, s.own.doc()) + loneLetterNote(content.Result()))
			if waiting && then != nil {
				then()
			}
		}
	})
}

// savedMessage names a list that has gone to a new file, because the user might otherwise go on editing the old one.
func savedMessage(name string, before, after document.Document) string {
	old, list := before.Companions().WordList, after.Companions().WordList
	if old != "" && list != "" && list != old {
		return "Saved, with its list in " + prose.Printable(filepath.Base(list)) + "."
	}
	return "Saved " + name + "."
}

func loneLetterNote(r *crozzle.Result) string {
	if slices.ContainsFunc(r.Problems, func(p crozzle.Problem) bool { return p.Code == crozzle.CodeLoneLetter }) {
		return " A file can't hold letters that stand alone, so those are not in it."
	}
	return ""
}

// write queues the writing of a file, and calls done after it unless Cancel came in time. If that came too late, the
// user is no longer waiting, but must still be told. A contest is written as a copy, which is then forgotten.
func (s saver) write(content editor.Content, name string, write writeFunc, done func(err error, waiting bool)) {
	ctx, cancel := context.WithCancel(context.Background())
	operation := func(own document.Document) (document.Document, error) { return write(ctx, own) }
	if content.Entry != nil {
		contest := asDocument(content)
		operation = func(own document.Document) (document.Document, error) {
			_, err := write(ctx, contest)
			return own, err
		}
	}
	wait := s.progress.begin("Saving "+name, cancel)
	wait.writing = true
	s.own.write(operation, func(err error) {
		cancel()
		waiting := wait.end()
		if !errors.Is(err, context.Canceled) {
			done(err, waiting)
		}
	})
}

// reportFailure stays until it has been seen, whatever becomes of the screen.
func (s saver) reportFailure(err error, otherWays ...kit.Action) {
	s.env.Show(&kit.Dialog{
		Title: "The file was not saved", Body: s.env.Paragraph(prose.Sentence(err)), AppWide: true,
		Actions: append(otherWays, kit.Action{Label: "OK", Emphasis: kit.Primary}),
	})
}

// filterFor offers a zip where one file can't be put beside another.
func (s saver) filterFor(doc document.Document) activity.Filter {
	if !s.env.Files.HasPaths() || document.IsZipName(doc.Source().Name) {
		return zipFiles
	}
	return crozzleFiles
}

// stem is the name of a document's file without its extension, or "" if it has none.
func stem(doc document.Document) string {
	name := doc.Source().Name
	if extension := filepath.Ext(name); document.IsZipName(name) || strings.EqualFold(extension, ".txt") {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// heading is what to call a document on a page.
func heading(doc document.Document) string { return cmp.Or(doc.Title(), stem(doc)) }

// suggestedName returns a path in the folder of the document's files, or else of the file last used.
func (s saver) suggestedName(doc document.Document, suffix string, filter activity.Filter) string {
	name := cmp.Or(safefile.CleanName(cmp.Or(stem(doc), doc.Title())), gameName) + suffix
	if near := slices.Concat(doc.Inputs(), s.prefs.Recent); len(near) > 0 {
		name = filepath.Join(filepath.Dir(near[0]), name)
	}
	extension := "." + filter.Extensions[0]
	if name+extension != doc.Source().Path &&
		slices.Contains(doc.Inputs(), name+extension) { // a new crozzle is named after its list
		name += " crozzle"
	}
	return name + extension
}

// export is a form in which a grid can leave the app.
type export struct {
	suffix string
	filter activity.Filter
	render func(io.Writer, *crozzle.Result) error
}

var (
	reportPage  = export{" report", pageFiles, func(w io.Writer, r *crozzle.Result) error { return report.HTML(w, r) }}
	gridPicture = export{"", pngFiles, report.PNG}
)

func (s saver) export(content editor.Content, form export) {
	suggested := s.suggestedName(asDocument(content), form.suffix, form.filter)
	s.env.PickTarget(suggested, form.filter, func(target activity.Target) {
		name := prose.Printable(target.Name)
		write := func(ctx context.Context, doc document.Document) (document.Document, error) {
			return doc, doc.Export(ctx, document.Target(target), form.render)
		}
		s.write(content, name, write, func(err error, _ bool) {
			if err != nil {
				s.reportFailure(err)
				return
			}
			s.env.Toast("Saved " + name + ".")
		})
	})
}
