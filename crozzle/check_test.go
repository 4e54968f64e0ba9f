package crozzle_test

import (
	"fmt"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/crozzletest"
)

func across(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column}
}

func down(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column, Direction: crozzle.Vertical}
}

func TestRules(t *testing.T) {
	type words = []crozzle.Placement
	type limits = crozzle.Range
	cat, cow := across("CAT", 0, 0), down("COW", 0, 0)
	for name, test := range map[string]struct {
		words words
		rules func(*crozzle.Config)
		want  []string // code and number of cells
	}{
		"crossing":              {words: words{cat, cow}},
		"diagonal":              {words: words{cat, down("COW", 1, 3)}},
		"listed without a line": {words: words{cat, across("OW", 1, 2)}},
		"not listed":            {words: words{across("CUT", 0, 0), cow}, want: []string{"not-in-list 3"}},
		"side by side":          {words: words{cat, across("COW", 1, 2)}, want: []string{"not-in-list 2"}},
		"conflict":              {words: words{cat, down("COW", 0, 1)}, want: []string{"conflict 1"}},
		"conflict in line":      {words: words{cat, across("COW", 0, 0)}, want: []string{"conflict 2"}},
		"conflict, overlapping": {words: words{cat, across("COW", 0, 2)}, want: []string{"conflict 1"}},
		"over the edge":         {words: words{across("CAT", 0, 4)}, want: []string{"over-edge 2"}},
		"one letter inside":     {words: words{down("CAT", 5, 0)}, want: []string{"over-edge 1"}},
		"starts outside":        {words: words{across("CAT", -1, 0)}, want: []string{"outside-grid 0"}},
		"lone letter":           {words: words{across("C", 0, 0)}, want: []string{"lone-letter 1"}},
		"placed twice":          {words: words{cat, cat}, want: []string{"not-whole-run 3"}},
		"inside another":        {words: words{cat, across("AT", 0, 1)}, want: []string{"not-whole-run 2"}},
		"abutting": {
			words: words{cat, across("COW", 0, 3)},
			want:  []string{"not-whole-run 3", "not-whole-run 3", "not-in-list 6"},
		},
		"repeated": {words: words{cat, down("CAT", 0, 0)}, want: []string{"same-word 5"}},
		"repeated too seldom": {
			words: words{cat, down("CAT", 0, 0), across("TO", 2, 0)},
			rules: func(c *crozzle.Config) { c.SameWord = limits{3, 4} }, want: []string{"same-word 5"},
		},
		"rows": {rules: func(c *crozzle.Config) { c.Rows.Max = 5 }, want: []string{"grid-size 0"}},
		"list": {rules: func(c *crozzle.Config) { c.UniqueWords.Min = 6 }, want: []string{"list-size 0"}},
		"a cut word still counts": {
			words: words{down("CAT", 4, 0)},
			rules: func(c *crozzle.Config) { c.Words[crozzle.Vertical].Max = 0 },
			want:  []string{"over-edge 2", "word-count 2"},
		},
		"crossings": {
			words: words{cat, cow},
			rules: func(c *crozzle.Config) { c.Crossings[crozzle.Vertical].Min = 2 }, want: []string{"crossings 3"},
		},
		"groups": {
			words: words{cat, cow, across("TO", 5, 3)},
			rules: func(c *crozzle.Config) { c.Groups.Max = 1 }, want: []string{"groups 2"},
		},
	} {
		config := crozzle.Classic()
		open := limits{0, 9}
		config.Words, config.Crossings, config.Groups = [2]limits{open, open}, [2]limits{open, open}, open
		if test.rules != nil {
			test.rules(&config)
		}
		var got []string
		for _, p := range crozzle.Check(crozzle.Puzzle{
			Rows: 6, Columns: 6, Config: config,
			Words: crozzle.NewWordList("CAT", "COW", "AT", "TO", "OW"), Placements: test.words,
		}).Problems {
			got = append(got, fmt.Sprint(p.Code, " ", len(p.Cells)))
		}
		expect(t, name, got, test.want)
	}
}

func TestScoreHasThreeParts(t *testing.T) {
	result := pets(t).edit(rulesFile, "E=0", "E=3", "H=0", "H=100", "UPPERCASE=true", "UPPERCASE=false").load(t)
	expect(t, "score", result.Score, crozzle.Score{
		Words: 4, WordPoints: 40, Crossings: 4, CrossingPoints: 4 + 16 + 8 + 16, Plain: 10, PlainPoints: 5 * 3,
	})
	expect(t, "first row", result.Lines()[0], "horse.")
}

// BenchmarkLoadFull reads and checks a full 400×800 crozzle against 100,000 words.
func BenchmarkLoadFull(b *testing.B) {
	p := crozzletest.Full(crozzletest.Largest)
	f := files{mainFile: p.Text(rulesFile, listFile), rulesFile: p.Config.Text(), listFile: p.Words.Text()}
	b.ReportAllocs()
	for b.Loop() {
		if result := f.load(b); !result.Valid() {
			b.Fatal(result.Problems[0])
		}
	}
}
