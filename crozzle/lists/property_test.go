package lists_test

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
)

// randomEntries returns different answers in one alphabet, a few of them phrases, each with a clue.
func randomEntries(rng *rand.Rand) []entries.Entry {
	alphabets := []string{"bcdfgjkpqvwxz", "éèçàbcfgœ", "åæøbjkv", "бгджзкпфщ", "βγδζθλψ"}
	letters := []rune(alphabets[rng.IntN(len(alphabets))])
	word := func() string {
		var b strings.Builder
		for range 3 + rng.IntN(6) {
			b.WriteRune(letters[rng.IntN(len(letters))])
		}
		return b.String()
	}
	var list []entries.Entry
	for i := range 4 + rng.IntN(20) {
		e := entries.Entry{Answer: word() + string(rune('a'+i)), Clue: word()}
		if i%4 == 1 {
			e.Answer += []string{" ", "-", "'", "’"}[rng.IntN(4)] + word()
		}
		kinds := []int{7, 7, 12}[i%3] // A mark in most of the clues would make a third column of them.
		for range 2 + rng.IntN(6) {
			gaps := []string{" ", " ", " ", " ", " ", ", ", "; ", ": ", " - ", ` "x" `, " (y) ", " 12 "}
			e.Clue += gaps[rng.IntN(kinds)] + word()
		}
		list = append(list, e)
	}
	return list
}

func lines(list []entries.Entry, format func(n int, e entries.Entry) string) string {
	var b strings.Builder
	for i, e := range list {
		b.WriteString(format(i+1, e) + "\n")
	}
	return b.String()
}

func spreadsheet(list []entries.Entry, comma rune, columns ...string) string {
	var b strings.Builder
	w := csv.NewWriter(&b)
	w.Comma = comma
	rows := [][]string{columns}
	for i, e := range list {
		var row []string
		for _, name := range columns {
			row = append(row, map[string]string{"Word": e.Answer, "Clue": e.Clue, "No.": strconv.Itoa(i + 1)}[name])
		}
		rows = append(rows, row)
	}
	_ = w.WriteAll(rows) // a strings.Builder takes everything
	return b.String()
}

func TestEveryFormIsReadBack(t *testing.T) {
	for seed := range uint64(10) {
		list := randomEntries(rand.New(rand.NewPCG(seed, 0)))
		bare := slices.Clone(list)
		for i := range bare {
			bare[i].Clue = ""
		}
		check := func(want []entries.Entry, text string) {
			t.Helper()
			expected := lines(
				want,
				func(_ int, e entries.Entry) string { return strings.TrimSuffix(e.Answer+"="+e.Clue, "=") },
			)
			expected = strings.ReplaceAll(strings.TrimSpace(expected), "\n", "|")
			for text, want := range map[string]string{
				text: expected,
				"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"): expected,
				"Spelling words for week 3\n" + text:                  "[Spelling words for week 3] " + expected,
			} {
				if got := outcome([]byte(text), lists.Given{}); got != want {
					t.Fatalf("%q\n got %s\nwant %s", text, got, want)
				}
			}
		}
		for _, marker := range []string{"%.0s", "%s. ", "%s)\t", "•%.0s "} {
			prefix := func(n int) string { return fmt.Sprintf(marker, strconv.Itoa(n)) }
			check(bare, lines(list, func(n int, e entries.Entry) string { return prefix(n) + e.Answer }))
			for _, mark := range []string{": ", " - ", " – ", " = ", "\t"} {
				check(
					list,
					lines(list, func(n int, e entries.Entry) string { return prefix(n) + e.Answer + mark + e.Clue }),
				)
			}
		}
		words := lines(list, func(_ int, e entries.Entry) string { return e.Answer })
		check(bare, strings.ReplaceAll(strings.TrimSpace(words), "\n", ", "))
		for _, comma := range ",;\t" {
			check(list, spreadsheet(list, comma, "Word", "Clue"))
			check(list, spreadsheet(list, comma, "No.", "Clue", "Word"))
			_, headless, _ := strings.Cut(spreadsheet(list, comma, "Word", "Clue"), "\n")
			check(list, headless)
		}
	}
}

// FuzzRead checks that whatever is read, in any format, makes a valid word list file, from which it is read back.
func FuzzRead(f *testing.F) {
	for i, sample := range samples() {
		f.Add([]byte(sample.text), uint8(i))
	}
	f.Add([]byte(ipuz(ipuzSolution)), uint8(0))
	f.Add([]byte("CAT, // answer: cat | clue: purrs"), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		source, err := lists.Open(data, entries.MaxRows)
		if err != nil {
			return
		}
		var given lists.Given
		switch n := int(choice / 4); choice % 4 {
		case 1:
			given.As = lists.Readings[n%len(lists.Readings)]
		case 2:
			given.Separator = lists.Separators[n%len(lists.Separators)]
		case 3:
			given.Skip, given.Answers, given.Clues = new(
				n%4,
			), []string{"", "1", "2", "all"}[n/4%4], []string{"", "2", "none", "1"}[n/16]
		}
		guess, err := source.Guess(given)
		if err != nil {
			return
		}
		source.Preview(guess.Format)
		read, _ := source.Read(guess.Format)
		if strings.ContainsAny(read.Summary()+guess.Doubt, "\n\x1b") {
			t.Errorf("%q or %q is not one safe line", read.Summary(), guess.Doubt)
		}
		list := entries.UsableEntries(
			entries.Check(slices.Concat(read.Rows, lists.Typed(string(data))), entries.Spelling{}),
		)
		if len(list) == 0 {
			return
		}
		file := entries.WordFile(list)
		puzzle := crozzle.Puzzle{Rows: 1, Columns: 1}
		loader := crozzle.Loader{Open: crozzle.OpenMemory(map[string][]byte{
			"a.txt":     puzzle.Text("rules.txt", "words.txt"),
			"rules.txt": entries.Rules(list).Text(),
			"words.txt": []byte(file),
		})}
		result, err := loader.Load(t.Context(), "a.txt")
		if err != nil || !result.FilesValid() ||
			!slices.Equal(result.Puzzle.Words.All(), entries.Words(list).All()) {
			t.Fatalf("%q: %v %v", file, err, result.Problems)
		}
		same := func(a, b entries.Entry) bool {
			return a.Answer == b.Answer && a.Prompt() == b.Prompt() && a.Word == b.Word
		}
		if back := entries.Annotated(file); !slices.EqualFunc(back, list, same) {
			t.Errorf("%+v came back as %+v", list, back)
		}
	})
}
