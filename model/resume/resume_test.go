package resume

import "testing"

// moves is a game of that length, which is under way unless it is 0.
type moves int

func (m moves) Progress() (int, bool) { return int(m), m > 0 }

func TestOnlyGamesUnderWayAreKept(t *testing.T) {
	var slot Slot[moves]
	slot.Keep(5)
	slot.Keep(0)
	if got := slot.Swap(7); got != 5 {
		t.Errorf("resumed %d, want 5", got)
	}
	if got := slot.Swap(0); got != 7 || slot.Last != nil {
		t.Errorf("resumed %d and kept %v, want 7 and nothing", got, slot.Last)
	}
}

func TestAtRisk(t *testing.T) {
	for _, c := range []struct {
		kept, current moves
		want          bool
	}{{0, 1, false}, {19, 1, false}, {20, 0, false}, {20, 1, true}, {20, 9, true}, {20, 10, false}} {
		var slot Slot[moves]
		slot.Keep(c.kept)
		if got := slot.AtRisk(c.current) != nil; got != c.want {
			t.Errorf("a game of %d at risk from one of %d: %t, want %t", c.kept, c.current, got, c.want)
		}
	}
}
