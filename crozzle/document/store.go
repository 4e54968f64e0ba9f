package document

import (
	"encoding/json"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// stored is the format in which a document is kept from run to run. It is all in one file, so that a crash cannot
// leave its parts at odds.
type stored struct {
	Source *Source `json:"source,omitempty"`
	Header header  `json:"header,omitzero"`
	Logged Digest  `json:"logged,omitempty"`
	// Work is left out if the user has not touched the crozzle, and its files can be read again.
	Work *storedWork `json:"work,omitempty"`

	// compute gives the document to write. The other fields are used only in reading.
	compute func() Document
}

type storedWork struct {
	Editor     edit.Snapshot  `json:"editor"`
	Drafts     crozzle.Drafts `json:"drafts,omitzero"`
	Companions Companions     `json:"companions,omitzero"`
	Protected  []string       `json:"protected,omitempty"`
	Base       Snapshot       `json:"asRead"`
	Mine       Snapshot       `json:"mine"`
	Disk       Snapshot       `json:"disk"`
}

func newStoredFile(s *store.Store) store.File[stored] {
	fromV1 := func(old storedV1, value *stored) error { return old.migrate(s, value) }
	return store.NewFile(s, "crozzle-work", 3, store.From(1, fromV1), store.From(2, storedV2.migrate))
}

func (s stored) MarshalJSON() ([]byte, error) {
	type plain stored
	d := s.compute()
	saved := plain{Source: &d.source, Header: d.header, Logged: d.log.faults}
	onlyCopy := d.source.Path == "" && d.source.Sample == ""
	if d.editor != nil && (onlyCopy || d.touched || d.Unsaved()) {
		saved.Work = &storedWork{d.editor.Snapshot(), d.drafts, d.companions, d.protected, d.base, d.mine, d.disk}
	}
	return json.Marshal(saved)
}

// storedAlike reports whether storing one document in place of the other would change nothing.
func (d Document) storedAlike(other Document) bool {
	return d.content == other.content && d.base == other.base && d.disk == other.disk &&
		d.source.Path == other.source.Path && d.source.Name == other.source.Name && d.log.faults == other.log.faults
}

// load returns the stored document, or the zero one. It is slow for a large crozzle.
func load(file store.File[stored]) (d Document) {
	file.Load(stored{}, func(saved stored) error {
		w := saved.Work
		if saved.Source == nil || w == nil && !saved.Source.Readable() {
			return nil
		}
		loaded := Document{source: *saved.Source, log: faultLog{faults: saved.Logged}}
		loaded.header = saved.Header
		if w != nil {
			editor, err := edit.Restore(w.Editor)
			if err != nil {
				return err
			}
			loaded.content = content{editor, true, saved.Header, w.Drafts, w.Companions}
			loaded.protected, loaded.base, loaded.mine, loaded.disk = w.Protected, w.Base, w.Mine, w.Disk
			if w.Mine.Grid != Unusable {
				loaded = loaded.withEditor(editor)
			}
		}
		d = loaded
		return nil
	})
	return d
}
