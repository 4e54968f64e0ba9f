package document

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"puzzlebox/crozzle"
)

// Snapshot identifies what a crozzle held at one moment. It is small, and can be compared with ==.
type Snapshot struct {
	// Grid and Title are the content of the crozzle file, and so are merged as one.
	Grid  Digest `json:"grid,omitempty"`
	Title string `json:"title,omitempty"`
	// Rules and List are the texts of the two other files.
	Rules Digest `json:"rules,omitempty"`
	List  Digest `json:"list,omitempty"`
}

func (s Snapshot) sameGrid(other Snapshot) bool {
	return s.Grid == other.Grid && s.Title == other.Title
}

func (s Snapshot) sameRules(other Snapshot) bool {
	return s.Rules == other.Rules && s.List == other.List
}

// Digest is a hash of some content, which stays the same from run to run, or one of the constants.
type Digest string

// These stand in for a hash where there is no content.
const (
	NoFile   Digest = ""         // the crozzle has never been saved
	Deleted  Digest = "deleted"  // the file has been moved or deleted
	Unusable Digest = "unusable" // the file has faults, or cannot be read
)

// State is how a document stands to its files. Those after Saved have something to save.
type State uint8

// The states.
const (
	Unread      State = iota // only the place of the files is known
	Faulty                   // a file has faults, so the crozzle can be shown but not edited
	Saved                    // saving would change nothing
	Edited                   // it has changes that are in no file
	New                      // it has never been saved
	Conflicting              // saving would replace another program's changes
	Missing                  // its file has been moved or deleted
	Unreadable               // it has no edits, and its file is there but can no longer be read
)

// needsConsent reports whether a save would replace something that the user has not seen.
func (s State) needsConsent() bool { return s == Conflicting || s == Unreadable }

func (s State) String() string {
	return [...]string{"unread", "faulty", "saved", "edited", "new", "conflicting", "missing", "unreadable"}[s]
}

// Merge is a three-way merge. Given the files as they were last read or saved (base), the user's version (mine) and
// the files as they are now (disk), it returns what the user should have, and the state that this leaves.
// Whatever the user has changed is kept, and the rest is taken from the disk.
func Merge(base, mine, disk Snapshot) (merged Snapshot, state State) {
	merged = mine
	if mine.sameRules(base) && disk.Rules != Unusable && disk.List != Unusable {
		merged.Rules, merged.List = disk.Rules, disk.List
	}
	if mine == base && disk.Grid != Deleted {
		merged.Grid, merged.Title = disk.Grid, disk.Title
	}
	switch {
	case merged.Grid == Unusable:
		return merged, Faulty
	case disk.Grid == NoFile:
		return merged, New
	case disk.Grid == Deleted:
		return merged, Missing
	case merged.sameGrid(disk) && mine.sameRules(base):
		return merged, Saved
	case merged.sameGrid(disk) || disk.sameGrid(base):
		return merged, Edited
	default:
		return merged, Conflicting
	}
}

func textDigest[T string | []byte](text T) Digest {
	sum := sha256.Sum256([]byte(text))
	return Digest(hex.EncodeToString(sum[:16]))
}

// gridDigest hashes what a save writes of a grid: its size, and its words and pins in any order. It needs the word
// list because a saved file also declares the listed words that other words happen to spell.
func gridDigest(r *crozzle.Result, list crozzle.WordList, pinned []crozzle.Placement) Digest {
	p := r.Puzzle
	p.Words = list
	var words, pins uint64
	for word := range p.Declared(&r.Grid) {
		words += wordHash(word)
	}
	counted := map[crozzle.Placement]bool{} // a word may be placed twice
	for _, word := range pinned {
		if !counted[word] {
			counted[word], pins = true, pins+wordHash(word)
		}
	}
	return textDigest(fmt.Sprintln(p.Rows, p.Columns, words, pins))
}

func wordHash(w crozzle.Placement) uint64 {
	line := binary.AppendVarint(binary.AppendVarint(make([]byte, 0, 64), int64(w.Row)), int64(w.Column))
	hash := fnv.New64a()
	hash.Write(append(append(line, byte(w.Direction)), w.Word...))
	// FNV gives similar words similar hashes, whose differences could cancel out in a sum. PCG scrambles them.
	return rand.NewPCG(0, hash.Sum64()).Uint64()
}
