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
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

var (
	zipFiles  = activity.Filter{Description: "Zip files", Extensions: []string{"zip"}}
	pageFiles = activity.Filter{Description: "Web pages", Extensions: []string{"html", "htm"}}
	pngFiles  = activity.Filter{Description: "PNG pictures", Extensions: []string{"png"}}
)

// saver writes a session's document to files, with the dialogs on the way.
type saver struct {
	env      *activity.Env
	prefs    *preferences
	progress *progress
}

type saveable struct {
	*document.Session
	// contest is set for a crozzle that stays where it is, and whose file is only a copy.
	contest bool
}

// save writes a document to its file, asking for one if need be, and then calls then.
func (s saver) save(from saveable, then func()) {
	if doc := from.Document(); doc.Source().Path == "" {
		s.saveAs(from, s.filterFor(doc), then)
		return
	}
	s.saveOver(from, "", then)
}

func (s saver) saveOver(from saveable, agreed document.Version, then func()) {
	source := from.Document().Source()
	target := document.Target{Name: source.Name, Path: source.Path}
	s.writeCrozzle(from, target, then, func(ctx context.Context, done func(error)) { from.Save(ctx, agreed, done) })
}

func (s saver) saveAs(from saveable, filter activity.Filter, then func()) {
	write := from.SaveAs
	if from.contest {
		write = from.SaveCopy
	}
	s.env.PickTarget(s.suggestedName(from.Document(), "", filter), filter, func(chosen activity.Target) {
		target := document.Target(chosen)
		s.writeCrozzle(from, target, then, func(ctx context.Context, done func(error)) { write(ctx, target, done) })
	})
}

func (s saver) writeCrozzle(
	from saveable,
	target document.Target,
	then func(),
	write func(context.Context, func(error)),
) {
	name, before := prose.Printable(target.Name), from.Document()
	s.write(name, write, func(err error, waiting bool) {
		doc := from.Document()
		saveAs := kit.Action{Label: "Save As…", Run: func() { s.saveAs(from, s.filterFor(doc), then) }}
		conflict, changed := errors.AsType[*document.ConflictError](err)
		switch {
		case changed:
			saveAs.Emphasis = kit.Primary
			replace := kit.Action{
				Label:    "Replace",
				Emphasis: kit.Destructive,
				Run:      func() { s.saveOver(from, conflict.Version, then) },
			}
			s.env.Show(&kit.Dialog{
				Title: "Replace the changed file?", AppWide: true,
				Body:    s.env.Paragraph(fmt.Sprintf("“%s” has changed on the disk since you began to edit it.", name)),
				Actions: []kit.Action{{Label: "Cancel"}, replace, saveAs},
			})
		case err != nil:
			s.reportFailure(err, saveAs)
		default:
			s.prefs.addRecent(target.Path)
			s.env.Toast(savedMessage(name, before, doc) + loneLetterNote(doc.Result()))
			if waiting {
				then()
			}
		}
	})
}

// savedMessage names a list that has gone to a new file, or the user would go on editing the old one.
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

// write holds up the exit while a file is written, and then calls done unless Cancel came in time.
// If that came too late, the user is no longer waiting, but must still be told.
func (s saver) write(name string, write func(context.Context, func(error)), done func(err error, waiting bool)) {
	ctx, cancel := context.WithCancel(context.Background())
	wait, release := s.progress.begin("Saving "+name, cancel), s.env.HoldExit()
	wait.writing = true
	write(ctx, func(err error) {
		cancel()
		release()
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

// suggestedName is beside one of the document's files, or else the one last used.
func (s saver) suggestedName(doc document.Document, suffix string, filter activity.Filter) string {
	name := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, cmp.Or(stem(doc), doc.Title(), gameName)) + suffix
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
	render func(io.Writer, document.Document) error
}

var (
	reportPage = export{
		" report",
		pageFiles,
		func(w io.Writer, doc document.Document) error { return report.HTML(w, doc.Result()) },
	}
	gridPicture = export{
		"",
		pngFiles,
		func(w io.Writer, doc document.Document) error { return report.PNG(w, doc.Result()) },
	}
)

func (s saver) export(from *document.Session, form export) {
	s.env.PickTarget(
		s.suggestedName(from.Document(), form.suffix, form.filter),
		form.filter,
		func(target activity.Target) {
			name := prose.Printable(target.Name)
			write := func(ctx context.Context, done func(error)) {
				from.Export(ctx, document.Target(target), form.render, done)
			}
			s.write(name, write, func(err error, _ bool) {
				if err != nil {
					s.reportFailure(err)
					return
				}
				s.env.Toast("Saved " + name + ".")
			})
		},
	)
}
