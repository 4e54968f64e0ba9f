package edit_test

import (
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
)

func TestTheListSortsByGain(t *testing.T) {
	e := play(t, edit.Place(across("CAT", 0, 0)))
	advice := e.Advise(t.Context())
	first := func() string { return e.Search(edit.Query{Order: edit.ByWorth, Advice: advice}).Entries.At(0).Word }
	expect(t, "first", first(), "ON")
	must(t, e.Do(edit.Place(advice.Fits[0].Placement)))
	expect(t, "still first, by the old advice", first() == "ON", false)
}

func TestAdvice(t *testing.T) {
	type words = []crozzle.Placement
	for name, test := range map[string]struct {
		list   []string
		placed words
		step   edit.Step
		first  string
		shift  crozzle.Cell
	}{
		"the richest word begins": {[]string{"CAT", "ZOO"}, nil, edit.StepBegin, "ZOO", cell(0, 0)},
		"the highest gain":        {[]string{"CAT", "COW", "TO"}, words{across("CAT", 0, 0)}, edit.StepAdd, "TO", cell(0, 0)},
		"a fragment comes first": {
			[]string{"CAT", "ON", "ANT", "TOY", "CO"}, words{across("CAT", 0, 0), across("ON", 1, 0)}, edit.StepMend, "TOY", cell(0, 0),
		},
		"a dead end":     {[]string{"CAT", "ZOO"}, words{across("CAT", 0, 0), across("ZOO", 1, 0)}, edit.StepTakeBack, "", cell(0, 0)},
		"room above":     {[]string{"CAT", "COW"}, words{across("CAT", 2, 0)}, edit.StepMakeRoom, "", cell(-2, 0)},
		"no room at all": {[]string{"CAT", "ZOO"}, words{across("CAT", 1, 1)}, edit.StepRework, "", cell(0, 0)},
		"every word":     {[]string{"CAT", "COW"}, words{across("CAT", 0, 0), down("COW", 0, 0)}, edit.StepDone, "", cell(0, 0)},
	} {
		e, err := edit.New(crozzle.Puzzle{
			Rows:       3,
			Columns:    5,
			Config:     crozzle.Classic(),
			Words:      crozzle.NewWordList(test.list...),
			Placements: test.placed,
		})
		must(t, err)
		before, advice := picture(e), e.Advise(t.Context())
		expect(t, name, advice.Step, test.step)
		expect(t, name, advice.Shift, test.shift)
		if test.first != "" {
			expect(t, name, advice.Fits[0].Word, test.first)
		}
		expect(t, name, picture(e), before)
	}
}
