package crozzle_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

const draft = `// My pets.
configuration_file = ".\rules.txt"  // shared
WORDLIST_FILE="words.txt"
ROWS=6 // tall enough
COLUMNS=6

// Across
row = 1, horse, 1   // the first
ROW=3,NEWT,1

// Down
COLUMN=1,HEN,1 // she lays
COLUMN=4,SETTER,1
// The end.
`

func drafted() crozzle.Puzzle {
	return crozzle.Puzzle{
		Rows:    6,
		Columns: 6,
		Config:  crozzle.Classic(),
		Drafts:  crozzle.Drafts{Crozzle: draft},
		Placements: []crozzle.Placement{
			{Word: "HORSE"}, {Word: "NEWT", Row: 2},
			{Word: "HEN", Direction: crozzle.Vertical}, {Word: "SETTER", Column: 3, Direction: crozzle.Vertical},
		},
	}
}

func TestWritingKeepsADraft(t *testing.T) {
	type puzzle = crozzle.Puzzle
	for name, c := range map[string]struct {
		edit    func(*puzzle)
		changes []string // pairs of old and new text
	}{
		"nothing": {func(*puzzle) {}, nil},
		"resized": {func(p *puzzle) { p.Rows = 7 }, []string{"ROWS=6", "ROWS=7"}},
		"moved":   {func(p *puzzle) { p.Placements[0].Row = 4 }, []string{"row = 1, horse, 1", "ROW=5,HORSE,1"}},
		"removed": {
			func(p *puzzle) { p.Placements = p.Placements[:2] },
			[]string{"COLUMN=1", "// COLUMN=1", "COLUMN=4,SETTER,1\n", ""},
		},
		"senseless": {
			func(p *puzzle) { p.Drafts.Crozzle += "ROWS=9\nwhat?\n" },
			[]string{"end.\n", "end.\n// ROWS=9\n// what?\n"},
		},
		"no size": {
			func(p *puzzle) { p.Drafts.Crozzle = strings.Replace(draft, "COLUMNS=6\n", "", 1) },
			[]string{"COLUMNS=6\n", "", "// My", "COLUMNS=6\n// My"},
		},
		"fetched": {
			func(p *puzzle) { p.Drafts.Crozzle = strings.Replace(draft, "words.txt", "https://example.org/w", 1) },
			[]string{"WORDLIST", "// WORDLIST_FILE=\"https://example.org/w\"\nWORDLIST"},
		},
		"added": {
			func(p *puzzle) {
				p.Placements = append(p.Placements, crozzle.Placement{Word: "RAT", Row: 5, Column: 3})
			},
			[]string{"NEWT,1\n", "NEWT,1\nROW=6,RAT,4\n"},
		},
		"turned": {
			func(p *puzzle) {
				p.Placements[1].Direction, p.Placements[2].Direction = crozzle.Vertical, crozzle.Horizontal
			},
			[]string{"ROW=3,NEWT,1\n", "", "COLUMN=1,HEN", "ROW=1,HEN", "SETTER,1\n", "SETTER,1\nCOLUMN=1,NEWT,3\n"},
		},
	} {
		p := drafted()
		c.edit(&p)
		want := strings.NewReplacer(c.changes...).Replace(draft)
		if got := string(p.Text("rules.txt", "words.txt")); got != want {
			t.Errorf("%s: the file is\n%s\nwant\n%s", name, got, want)
		}
	}
}

func TestADraftOfOtherRulesOrWordsIsNotWritten(t *testing.T) {
	p := pets(t).load(t).Puzzle
	p.Drafts = crozzle.Drafts{Config: "// mine\n" + string(p.Config.Text()), WordList: "hen // mine\n"}
	p.Config.PointsPerWord++
	expect(t, "rules", string(p.ConfigText()), string(p.Config.Text()))
	expect(t, "words", string(p.WordListText()), string(p.Words.Text()))
}

// Whatever the draft, the file that is written over it gives the same crozzle.
func FuzzDraft(f *testing.F) {
	f.Add(draft)
	f.Add("ROWS=6\n// " + strings.Repeat("-", 480) + "\x00") // saving moves the NUL past the 512 bytes that are sniffed
	f.Add("ROW=1,HORSE,1 // a\nROW=1,HORSE,1\nROWS=\"6 // b\n=\nCOLUMN=,,\nWORDLIST_FILE=\"./words.txt")
	f.Fuzz(func(t *testing.T, text string) {
		p := drafted()
		files := map[string][]byte{
			"a.txt":     []byte(text),
			"rules.txt": crozzle.Classic().Text(),
			"words.txt": []byte("horse,newt,hen,setter"),
		}
		loader := crozzle.Loader{Open: crozzle.OpenMemory(files)}
		before, err := loader.Load(t.Context(), "a.txt")
		if err != nil {
			return
		}
		p.Drafts = before.Drafts()
		files["a.txt"] = p.Text("rules.txt", "words.txt")
		after, err := loader.Load(t.Context(), "a.txt")
		if err != nil {
			t.Fatal(err)
		}
		if !after.Valid() || !slices.Equal(after.Lines(), crozzle.Check(p).Lines()) {
			t.Errorf("%q gives %v and %v", files["a.txt"], after.Lines(), after.Problems)
		}
	})
}

func TestTextDeclaresWordsThatArise(t *testing.T) {
	p := crozzle.Puzzle{
		Rows: 2, Columns: 4, Words: crozzle.NewWordList("AS", "TO", "AT", "SO"),
		Placements: []crozzle.Placement{across("TO", 1, 0), across("AS", 0, 0), across("X", 0, 3)},
	}
	_, words, _ := strings.Cut(string(p.Text("a", "b")), "COLUMNS=4\n\n")
	expect(t, "lines", words, "ROW=1,AS,1\nROW=2,TO,1\n\nCOLUMN=1,AT,1\nCOLUMN=2,SO,1\n")
}
