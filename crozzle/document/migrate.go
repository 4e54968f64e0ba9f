package document

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

// unknownGrid is the base of a migrated document that does not say which grid its file had. It matches no grid, so
// Save asks before it replaces the file.
const unknownGrid Digest = "unknown"

// storedV2 is version 2 of the stored file.
type storedV2 struct {
	stored
	Work *struct {
		storedWork
		// Saved is not empty if the crozzle has been in a file, whose text is then that of Drafts.
		Saved string `json:"base"`
		// Revised has, for rules or a list that the user has edited, the digest of the file's text.
		Revised [2]Digest `json:"revised"`
		Missing bool      `json:"missing"`
	} `json:"work"`
}

func (old storedV2) migrate(value *stored) error {
	*value = old.stored
	value.Header.PrefersWords = value.Header.Title != ""
	if old.Work == nil || old.Source == nil {
		return nil
	}
	w := &old.Work.storedWork
	value.Work = w
	grid := NoFile
	if old.Work.Saved != "" && w.Editor.History != nil {
		file, err := loadText(context.Background(), "saved.txt", w.Drafts.Crozzle, crozzle.OpenMemory(nil))
		if err != nil {
			return err
		}
		grid = gridDigest(file, w.Editor.History.Current().Puzzle().Words, nil)
	}
	w.setBase(grid, readHeader(w.Drafts.Crozzle).Title, *old.Source, old.Work.Missing)
	w.Base.Rules, w.Base.List = cmp.Or(old.Work.Revised[0], w.Base.Rules), cmp.Or(old.Work.Revised[1], w.Base.List)
	return nil
}

// setBase fills in the snapshots, given the grid and the title that were last saved.
func (w *storedWork) setBase(grid Digest, title string, source Source, missing bool) {
	if grid == NoFile && source.Path != "" {
		grid = unknownGrid
	}
	w.Mine = rulesSnapshot(w.Drafts)
	w.Base = Snapshot{grid, title, w.Mine.Rules, w.Mine.List}
	w.Disk = w.Base
	if missing {
		w.Disk.Grid = Deleted
	}
}

// storedV1 is version 1 of the stored file. The text of the rules and the list was in a second one.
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
	value.Source = &old.Origin.Source
	value.Header = header{Title: readHeader(old.Draft).Title, Themed: old.Origin.Themed}
	if old.Editor == nil {
		return nil
	}
	w := &storedWork{Editor: old.Editor.Snapshot, Companions: old.Origin.Companions}
	value.Work = w
	w.Drafts = store.NewFile[crozzle.Drafts](s, "crozzle-drafts", 1).Read(w.Drafts)
	w.Drafts.Crozzle = old.Draft
	if old.Editor.Saved == "" && !value.Source.Readable() {
		value.Header.Title, value.Header.PrefersWords, value.Source.Name = cleanTitle(value.Source.Name), true, ""
	}
	w.setBase(savedGrid(w.Editor, old.Editor.Saved), value.Header.Title, *value.Source, old.Origin.Missing)
	return nil
}

// savedGrid looks in a history for the grid whose letters have a SHA-256.
func savedGrid(history edit.Snapshot, sum string) Digest {
	if sum == "" || history.History == nil {
		return NoFile
	}
	for state := range history.States() {
		result := crozzle.Check(state.Puzzle())
		if fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(result.Lines(), "")))) == sum {
			return gridDigest(result, result.Puzzle.Words, nil)
		}
	}
	return unknownGrid
}
