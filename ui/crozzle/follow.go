package crozzle

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/ui/crozzle/watch"
	"puzzlebox/ui/kit"
)

// watch follows the files of the document on show.
func (s *screen) watch() {
	defer s.stopWatching() // the old watcher, once the new one has begun
	doc := s.bench.doc
	if doc.Path == "" {
		return
	}
	paths := doc.inputs()
	if doc.read != nil {
		paths = doc.read.result.WatchPaths()
	}
	var err error
	if s.stopWatching, err = watch.Files(paths, func() { s.env.Post(s.refresh) }); err != nil {
		s.env.Toast("Changes to the files on the disk can't be followed. Use File > Reload to see them.")
	}
}

// verify catches a change that came after the files were read, but before they were watched.
func (s *screen) verify(read *crozzle.Result) {
	if s.work.Path == "" {
		return
	}
	look := func(context.Context, func(bool)) (bool, error) { return read.Outdated(), nil }
	s.verifying.Start(s.env, look, func(outdated bool, _ error) {
		if outdated {
			s.refresh()
		}
	})
}

// refresh catches up with the files on the disk, unless that would lose edits.
func (s *screen) refresh() {
	showing := s.shows(s.work) && s.work.hasFiles()
	if s.outdated = showing && s.occupied(); s.outdated || !showing {
		return
	}
	doc, from := s.work, s.work.origin
	if doc.conflict != "" && doc.conflictDigest != "" {
		from.Digest = doc.conflictDigest // its faults are already in the log
	}
	s.load(func() (origin, error) { return from, nil }, func(l loaded, err error) {
		if s.outdated = s.occupied(); !s.outdated && s.shows(doc) {
			s.reconcile(doc, l, err)
		}
	})
}

// occupied reports whether something counts on the document staying as it is.
func (s *screen) occupied() bool {
	return s.waiting.active() || s.writing.Running() || s.env.Dialog() != nil
}

func (s *screen) reconcile(doc *document, l loaded, err error) {
	doc.Missing = false
	edited := doc.unsaved() || s.bench.busy()
	if err == nil {
		doc.noteDrafts(l.reading)
		defer s.verify(l.result)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		doc.conflict, doc.Missing = "The file has been moved or deleted.", true
	case err != nil:
		doc.conflict = prose.Sentence(err)
	case l.digest == doc.Digest:
		doc.read, doc.conflict = l.reading, ""
		s.bench.update()
	case edited && len(l.result.NeedsNetwork()) > 0: // there is no telling whether they changed
	case edited:
		doc.conflict, doc.conflictDigest = "The files have changed on the disk. Your edits are kept.", l.digest
	default:
		doc.adopt(l.reading)
		s.bench.replaced()
	}
	s.noteLog(l.log)
	s.watch()
	s.remember(doc)
}

// reload reads the files again, in place of any edits.
func (s *screen) reload() {
	doc := s.work
	reopen := func() { s.open(doc.origin, asked) }
	if !doc.unsaved() {
		reopen()
		return
	}
	s.env.Confirm("Reload from the disk?", fmt.Sprintf("Your changes to “%s” will be lost.", doc.title()),
		kit.Action{Label: "Discard and Reload", Emphasis: kit.Destructive, Run: reopen})
}
