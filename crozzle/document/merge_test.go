package document_test

import (
	"strings"
	"testing"

	"puzzlebox/crozzle/document"
)

// snapshot reads a short form: the grid, the title, the rules and the list, with spaces between them.
func snapshot(text string) document.Snapshot {
	parts := strings.Split(text, " ")
	special := map[string]document.Digest{"none": document.NoFile, "gone": document.Deleted, "bad": document.Unusable}
	digest := func(part string) document.Digest {
		if d, found := special[part]; found {
			return d
		}
		return document.Digest(part)
	}
	return document.Snapshot{Grid: digest(parts[0]), Title: parts[1], Rules: digest(parts[2]), List: digest(parts[3])}
}

// TestMerge has the rows of the manual's table "When another program changes the files", in its order.
// The files were read as "g t r l". G, T, R and L are the other program's versions, and m is the user's.
func TestMerge(t *testing.T) {
	const asRead = "g t r l"
	for _, c := range []struct {
		theyDid, mine, disk, want string
		state                     document.State
	}{
		{"nothing", "g t r l", "g t r l", "g t r l", document.Saved},
		{"nothing", "m t r l", "g t r l", "m t r l", document.Edited},
		{"nothing", "g m r l", "g t r l", "g m r l", document.Edited},

		{"changed the list", "g t r l", "g t r L", "g t r L", document.Saved},
		{"changed the list", "m t r l", "g t r L", "m t r L", document.Edited},
		{"changed the rules", "g t r l", "g t R l", "g t R l", document.Saved},
		{"changed the rules", "m t r l", "g t R l", "m t R l", document.Edited},
		{"changed a list that has my clues", "g t r m", "g t r L", "g t r m", document.Edited},

		{"changed the grid", "g t r l", "G t r l", "G t r l", document.Saved},
		{"changed the grid", "m t r l", "G t r l", "m t r l", document.Conflicting},
		{"changed the grid", "g m r l", "G t r l", "g m r l", document.Conflicting},
		{"changed the title", "g t r l", "g T r l", "g T r l", document.Saved},
		{"changed the title", "m t r l", "g T r l", "m t r l", document.Conflicting},
		{"changed the grid and the list", "m t r l", "G t r L", "m t r L", document.Conflicting},
		{"made the same change as I did", "m t r l", "m t r l", "m t r l", document.Saved},

		{"left a fault in the crozzle file", "g t r l", "bad t r l", "bad t r l", document.Faulty},
		{"left a fault in the crozzle file", "m t r l", "bad t r l", "m t r l", document.Conflicting},

		{"left a fault in the list", "g t r l", "g t r bad", "g t r l", document.Saved},
		{"left a fault in the rules", "m t r l", "g t bad L", "m t r l", document.Edited},

		{"deleted the crozzle file", "g t r l", "gone t r l", "g t r l", document.Missing},
		{"deleted it and changed the list", "m t r l", "gone t r L", "m t r L", document.Missing},
	} {
		merged, state := document.Merge(snapshot(asRead), snapshot(c.mine), snapshot(c.disk))
		if merged != snapshot(c.want) || state != c.state {
			t.Errorf("I have %q and they %s: got %v, %v; want %q, %v",
				c.mine, c.theyDid, merged, state, c.want, c.state)
		}
	}
}

func TestACrozzleThatWasNeverSavedIsNew(t *testing.T) {
	none, mine := snapshot("none  r l"), snapshot("m t r l")
	if merged, state := document.Merge(none, mine, none); merged != mine || state != document.New {
		t.Errorf("got %v, %v", merged, state)
	}
}
