package crozzle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/setup"
	"puzzlebox/ui/kit"
)

var crozzleFiles = activity.Filter{Description: "Crozzles", Extensions: []string{"txt", "czl", "zip"}}

// loaded is a reading, with what became of its faults.
type loaded struct {
	*reading
	origin origin
	log    report.Logged
}

// occasion is why files are opened.
type occasion int

const (
	asked   occasion = iota // the user chose them just now
	resumed                 // they were open in the last run
)

// OpenFile implements activity.FileOpener.
func (s *screen) OpenFile(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	s.withWork(func() {
		if s.work.unsaved() && s.work.Path == path {
			s.resumeWork()
			s.env.Toast("This file is open already, with your unsaved changes.")
			return
		}
		s.replaceWork(func() { s.openPath(path) })
	})
}

func (s *screen) openPath(path string) {
	s.open(origin{Name: filepath.Base(path), Path: path}, asked)
}

func (s *screen) openSample(sample samples.Sample) {
	s.replaceWork(func() { s.open(origin{Name: sample.Title, Sample: sample.File}, asked) })
}

func (s *screen) chooseFile() {
	s.replaceWork(func() {
		s.env.PickSource(crozzleFiles, func(source activity.Source) {
			if source.Path != "" {
				s.openPath(source.Path)
			} else {
				s.openPicked(origin{Name: source.Name}, source.Name, source)
			}
		})
	})
}

// replaceWork calls replace once nothing unsaved would be lost by it, or the
// user has said that it may be. Until something takes its place, the work stays.
func (s *screen) replaceWork(replace func()) {
	if s.bench != nil {
		s.bench.keepBestSoFar()
	}
	s.withWork(func() {
		if !s.work.unsaved() {
			replace()
			return
		}
		s.env.Show(&kit.Dialog{
			Title: "Save your changes?",
			Body:  s.env.Paragraph(fmt.Sprintf("“%s” has changes that are in no file yet. Another crozzle will take its place.", s.work.title())),
			Actions: []kit.Action{
				{Label: "Cancel"},
				{Label: "Discard", Emphasis: kit.Destructive, Run: replace},
				{Label: "Save", Emphasis: kit.Primary, Run: func() { s.save(s.work, replace) }},
			},
		})
	})
}

// load reads files on another goroutine, and logs their faults unless those
// were logged when the files were last read.
func (s *screen) load(prepare func() (origin, error), done func(loaded, error)) {
	folder := s.env.Store.Dir()
	s.loading.Start(s.env, func(ctx context.Context, _ func(loaded)) (l loaded, err error) {
		if l.origin, err = prepare(); err != nil {
			return l, err
		}
		if l.reading, err = l.origin.load(ctx); err == nil && l.digest != l.origin.Digest {
			l.log = report.Log(l.result, time.Now(), func() (string, error) { return folder, nil })
		}
		return l, err
	}, done)
}

func (s *screen) cancelLoading() {
	s.loading.Cancel()
	s.waiting.end()
}

func (s *screen) open(from origin, why occasion) {
	s.openWith(from.title(), why, func() (origin, error) { return from, nil })
}

// openPicked opens a crozzle with one more file from a phone's picker.
func (s *screen) openPicked(from origin, name string, source activity.Source) {
	s.openWith(from.title(), asked, func() (origin, error) {
		content, err := setup.ReadSource(source)
		return from.withPicked(name, content), err
	})
}

func (s *screen) openWith(title string, why occasion, prepare func() (origin, error)) {
	s.waiting.begin("Opening "+title, s.loading.Cancel)
	s.load(prepare, func(l loaded, err error) {
		s.waiting.end()
		if err != nil {
			s.failedToOpen(l.origin, why, err)
			return
		}
		if fault, wrong := wrongKind(l.result); wrong && why == asked {
			s.env.Alert(title+" is not a crozzle", fault.Message)
			return
		}
		s.closeBench()
		s.work = &document{origin: l.origin}
		s.work.adopt(l.reading)
		s.work.Overwritable = s.work.Overwritable || l.result.Archive == ""
		if s.work.Path != "" {
			s.prefs.addRecent(s.work.Path)
		}
		s.show(s.work)
		s.verify(l.result)
		s.noteLog(l.log)
		if ask := s.missingStep(); why == asked && ask != nil {
			ask()
		}
	})
}

func wrongKind(r *crozzle.Result) (crozzle.Problem, bool) {
	if r.Valid() {
		return crozzle.Problem{}, false
	}
	first := r.Problems[0]
	return first, first.Source == crozzle.SourceCrozzle && first.Code == crozzle.CodeWrongKind
}

func (s *screen) failedToOpen(from origin, why occasion, err error) {
	if errors.Is(err, fs.ErrNotExist) {
		s.prefs.forgetRecent(from.Path)
	}
	if why == resumed {
		s.work, s.prefs.Last, s.preview = nil, glance{}, preview{}
		s.rememberWork()
	}
	s.savePrefs()
	s.env.Alert("The crozzle can't be opened", prose.Sentence(err))
}

func (s *screen) noteLog(log report.Logged) {
	switch {
	case log.Notice != "":
		s.work.logged = log.Notice
		if s.work.Path != "" { // the others have no folder, so theirs is no surprise
			s.env.Toast(log.Notice)
		}
	case log.Path != "":
		s.work.logged = "The faults are logged in " + prose.Printable(log.Path)
	}
}

// missingStep returns what asks the user for a file that only they can get, or nil.
func (s *screen) missingStep() func() {
	doc := s.work
	if doc.read == nil {
		return nil
	}
	result := doc.read.result
	for source, file := range result.Files {
		switch {
		case file.State == crozzle.FileNeedsNetwork:
			return func() { s.askToFetch(doc.origin, result.NeedsNetwork()) }
		case doc.picked == nil || result.Archive != "" || file.Remote:
		case file.State == crozzle.FileMissing || isWrongFile(result, crozzle.Source(source)):
			return func() { s.askForFile(doc.origin, crozzle.Source(source), file.BaseName()) }
		}
	}
	return nil
}

func isWrongFile(r *crozzle.Result, source crozzle.Source) bool {
	return slices.ContainsFunc(r.Problems, func(p crozzle.Problem) bool { return p.Source == source && p.Code == crozzle.CodeWrongKind })
}

func (s *screen) askToFetch(from origin, addresses []string) {
	shown := make([]string, len(addresses))
	for i, address := range addresses {
		shown[i] = prose.Printable(address)
	}
	message := "This crozzle names files on the network. Fetching them tells their server that you opened it.\n\n"
	from.allowed = addresses
	s.env.Confirm("Fetch from the network?", message+strings.Join(shown, "\n"),
		kit.Action{Label: "Fetch", Emphasis: kit.Primary, Run: func() { s.open(from, asked) }})
}

func (s *screen) askForFile(from origin, source crozzle.Source, name string) {
	choose := func() {
		s.env.PickSource(activity.Filter{Description: name}, func(picked activity.Source) { s.openPicked(from, name, picked) })
	}
	message := fmt.Sprintf("This crozzle needs its %s, “%s”. Files can only be chosen one at a time here; a zip of all three opens in one go.",
		source.Noun(), prose.Printable(name))
	s.env.Confirm("Choose the "+source.Noun(), message, kit.Action{Label: "Choose File", Emphasis: kit.Primary, Run: choose})
}
