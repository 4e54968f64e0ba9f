package edit_test

import (
	"encoding/json"
	"errors"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

func TestShiftAll(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 0, 0)), edit.Place(down("TO", 0, 2)), edit.Pin(down("TO", 0, 2)),
		edit.Type(cell(1, 3), 'N'), edit.Type(cell(1, 0), 'O'))
	must(t, e.Do(edit.ShiftAll(cell(1, 1))))
	expect(t, "grid", picture(e), "..... .CAT. .O.ON")
	expect(t, "pin", e.Pinned(), []crozzle.Placement{down("TO", 1, 3)})
	expect(t, "loose letter", e.State().IsLoose(cell(2, 1)), true)
	for _, by := range []crozzle.Cell{cell(1, 0), cell(0, 1), cell(-2, 0), cell(0, -2)} {
		expect(t, "over the edge", e.Do(edit.ShiftAll(by)) != nil, true)
	}
	expect(t, "no shift", errors.Is(e.Do(edit.ShiftAll(cell(0, 0))), edit.ErrNoChange), true)

	data, err := json.Marshal(e.Snapshot())
	must(t, err)
	var snapshot edit.Snapshot
	must(t, json.Unmarshal(data, &snapshot))
	restored, err := edit.Restore(snapshot)
	must(t, err)
	expect(t, "restored", picture(restored), picture(e))
	restored.Undo()
	expect(t, "undone in one step", picture(restored), "CAT.. O.ON. .....")
}

func TestShiftAllBringsAWordBackOverTheEdge(t *testing.T) {
	e := play(t, edit.Place(across("CATS", 0, 3)))
	must(t, e.Do(edit.ShiftAll(cell(1, -1))))
	must(t, e.Do(edit.ShiftAll(cell(0, -1))))
	expect(t, "grid", picture(e), "..... .CATS .....")
}
