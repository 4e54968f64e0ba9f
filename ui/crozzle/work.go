package crozzle

import (
	"cmp"
	"context"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// savedWork is the stored form of the crozzle that is no contest.
type savedWork struct {
	Origin *origin      `json:"origin,omitempty"`
	Editor *savedEditor `json:"editor,omitempty"`
	Draft  string       `json:"draft,omitempty"`
}

// savedDrafts is the text of the work's two other files. It may be long and no
// edit changes it, so it is stored apart.
type savedDrafts struct {
	Config   string `json:"config,omitempty"`
	WordList string `json:"wordList,omitempty"`
}

// workFiles is where the work is stored.
type workFiles struct {
	work   store.File[savedWork]
	drafts store.File[savedDrafts]
	// stored is what drafts holds, or nil if that is not known.
	stored *savedDrafts
}

func newWorkFiles(s *store.Store) workFiles {
	return workFiles{work: store.NewFile[savedWork](s, "crozzle-work", 1), drafts: store.NewFile[savedDrafts](s, "crozzle-drafts", 1)}
}

// restore returns nil if there is nothing to go back to. It may be slow.
func (f workFiles) restore() (doc *document) {
	var drafts savedDrafts
	f.drafts.Load(drafts, func(saved savedDrafts) error { drafts = saved; return nil })
	f.work.Load(savedWork{}, func(saved savedWork) error {
		switch {
		case saved.Origin == nil:
		case saved.Editor != nil:
			editor, err := edit.Restore(saved.Editor.Snapshot)
			if err != nil {
				return err
			}
			doc = &document{origin: *saved.Origin, editor: editor}
			doc.drafts = crozzle.Drafts{Crozzle: saved.Draft, Config: drafts.Config, WordList: drafts.WordList}
		case saved.Origin.hasFiles():
			doc = &document{origin: *saved.Origin}
		}
		return nil
	})
	return doc
}

func (s *screen) rememberWork() {
	saved, drafts := savedWork{}, savedDrafts{}
	if doc := s.work; doc != nil {
		saved.Origin = new(doc.origin)
		if doc.needsCopy() {
			saved.Editor, saved.Draft = &savedEditor{doc.editor.Snapshot(), slices.Clone(doc.queue)}, doc.drafts.Crozzle
			drafts = savedDrafts{doc.drafts.Config, doc.drafts.WordList}
		}
	}
	files := &s.workFiles
	if files.work.Save(saved); files.stored == nil || *files.stored != drafts {
		files.drafts.Save(drafts)
		files.stored = &drafts
	}
}

// needsCopy is false for files that can be read again and have not been edited.
func (d *document) needsCopy() bool {
	e := d.editor
	return e != nil && (d.unsaved() || d.checking() || e.CanUndo() || e.CanRedo() || cmp.Or(d.Path, d.Sample) == "")
}

// withWork calls then once the last run's crozzle is back and up to date, so that
// nothing replaces unsaved work unasked. A later call takes the place of one that waits.
func (s *screen) withWork(then func()) {
	if s.restored && !s.work.checking() {
		then()
		return
	}
	s.afterWork = then
	s.waiting.begin("Getting your crozzle ready", func() { s.afterWork = nil })
	if s.restored || s.restoring.Running() {
		return
	}
	files := s.workFiles
	restore := func(context.Context, func(*document)) (*document, error) { return files.restore(), nil }
	s.restoring.Start(s.env, restore, func(doc *document, _ error) {
		s.work, s.restored = doc, true
		s.workIsReady()
	})
}

func (s *screen) workIsReady() {
	if then := s.afterWork; then != nil {
		s.afterWork = nil
		s.waiting.end()
		then()
	}
}
