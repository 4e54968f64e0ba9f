package document

import (
	"encoding/json"
	"io/fs"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// Store keeps one document from run to run, with its edits and their history.
type Store struct{ file store.File[stored] }

// stored is the format of that file. It is all in one, so that a crash can't leave its parts at odds.
type stored struct {
	Source *Source `json:"source,omitempty"`
	Header header  `json:"header,omitzero"`
	Logged digest  `json:"logged,omitempty"`
	// Work is left out for files that can be read again, and have not been edited.
	Work *storedWork `json:"work,omitempty"`

	// pending, if not nil, is written in place of the rest.
	pending *Pending
}

type storedWork struct {
	Editor     edit.Snapshot  `json:"editor"`
	Drafts     crozzle.Drafts `json:"drafts,omitzero"`
	Companions Companions     `json:"companions,omitzero"`
	Base       digest         `json:"base,omitempty"`
	Written    digest         `json:"written,omitempty"`
	Revised    [2]digest      `json:"revised,omitzero"`
	Conflict   bool           `json:"conflict,omitempty"`
	Missing    bool           `json:"missing,omitempty"`
}

// NewStore names the file in s. It reads nothing yet.
func NewStore(s *store.Store) Store {
	migrate := func(old storedV1, value *stored) error { return old.migrate(s, value) }
	return Store{store.NewFile(s, "crozzle-work", 2, store.From(1, migrate))}
}

// Save is what a [Session] stores through. The slow part is left to the store's own goroutine.
func (s Store) Save(p Pending) { s.file.Save(stored{pending: &p}) }

// Clear forgets the document.
func (s Store) Clear() { s.file.Save(stored{}) }

// Load returns the document, if there is one. It is slow for a large one, and safe on any goroutine.
func (s Store) Load() (d Document, found bool) {
	s.file.Load(stored{}, func(saved stored) (err error) {
		if saved.Source != nil {
			d, err = saved.document()
			found = err == nil && (d.editor != nil || d.source.Readable())
		}
		return err
	})
	return d, found
}

func (s stored) MarshalJSON() ([]byte, error) {
	if s.pending != nil {
		s = s.pending.Document().stored()
	}
	type plain stored
	return json.Marshal(plain(s))
}

func (d Document) stored() stored {
	s := stored{Source: &d.source, Header: d.header, Logged: d.log.faults}
	e, onlyCopy := d.editor, d.source.Path == "" && d.source.Sample == ""
	if e != nil && (onlyCopy || d.Unsaved() || d.hasHistory()) {
		s.Work = &storedWork{e.Snapshot(), d.drafts, d.companions, d.base, d.written, d.revised, d.conflict, d.gone()}
	}
	return s
}

func (s stored) document() (Document, error) {
	d := Document{source: *s.Source, header: s.Header, log: faultLog{faults: s.Logged}}
	w := s.Work
	if w == nil {
		return d, nil
	}
	editor, err := edit.Restore(w.Editor)
	if err != nil {
		return Document{}, err
	}
	d.base, d.written, d.revised, d.conflict = w.Base, w.Written, w.Revised, w.Conflict
	if w.Missing {
		d.readErr = fs.ErrNotExist
	}
	return d.withFiles(w.Drafts, w.Companions, nil).withEditor(editor), nil
}
