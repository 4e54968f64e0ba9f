package document

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// storedV1 is version 1 of the file. The text of the rules and the list was in a second one.
type storedV1 struct {
	Origin *struct {
		Source
		Companions Companions `json:"companions"`
		Missing    bool       `json:"missing"`
		Themed     bool       `json:"themed"`
	} `json:"origin"`
	Editor *struct {
		edit.Snapshot
		// Saved is the SHA-256 of the letters that were last saved, or "" if none were.
		Saved string `json:"saved"`
	} `json:"editor"`
	Draft string `json:"draft"`
}

func (old storedV1) migrate(s *store.Store, value *stored) error {
	if old.Origin == nil {
		return nil
	}
	value.Source, value.Header = &old.Origin.Source, header{
		Title:  readHeader(old.Draft).Title,
		Themed: old.Origin.Themed,
	}
	if old.Editor == nil {
		return nil
	}
	w := &storedWork{Editor: old.Editor.Snapshot, Companions: old.Origin.Companions, Missing: old.Origin.Missing}
	value.Work = w
	store.NewFile[crozzle.Drafts](s, "crozzle-drafts", 1).Load(w.Drafts, func(drafts crozzle.Drafts) error {
		w.Drafts = drafts
		return nil
	})
	w.Drafts.Crozzle = old.Draft
	if old.Editor.Saved == "" && !value.Source.Readable() {
		value.Header.Title, value.Source.Name = cleanTitle(value.Source.Name), ""
	}
	if old.Editor.Saved == "" || w.Editor.History == nil {
		return nil
	}
	// If the saved grid has left the history there is no base, and Save asks before it replaces the file.
	for state := range w.Editor.States() {
		result := crozzle.Check(state.Puzzle())
		if sum := sha256.Sum256(
			[]byte(strings.Join(result.Lines(), "")),
		); hex.EncodeToString(
			sum[:],
		) == old.Editor.Saved {
			w.Base = contentDigest(result, result.Puzzle.Words, value.Header.Title)
			break
		}
	}
	return nil
}
