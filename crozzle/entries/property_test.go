package entries_test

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
		for range 2 + rng.IntN(6) {
			e.Clue += []string{" ", " ", " ", " ", " ", ", ", "; ", ": ", " - ", ` "x" `, " (y) ", " 12 "}[rng.IntN(12)] + word()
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
	for seed := range uint64(25) {
		list := randomEntries(rand.New(rand.NewPCG(seed, 0)))
		bare := slices.Clone(list)
		for i := range bare {
			bare[i].Clue = ""
		}
		check := func(want []entries.Entry, text string) {
			t.Helper()
			expected := strings.TrimSuffix(
				lines(
					want,
					func(_ int, e entries.Entry) string { return strings.TrimSuffix(e.Answer+"="+e.Clue, "=") },
				),
				"\n",
			)
			expected = strings.ReplaceAll(expected, "\n", "|")
			expectOutcomes(t, entries.Options{Worksheet: true}, [][2]string{
				{text, expected},
				{"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"), expected},
				{"Spelling words for week 3\n" + text, "[Spelling words for week 3] " + expected},
			})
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
		check(bare, strings.ReplaceAll(strings.TrimSpace(entries.Text(bare)), "\n", ", "))
		check(list, entries.Text(list))
		for _, comma := range ",;\t" {
			check(list, spreadsheet(list, comma, "Word", "Clue"))
			check(list, spreadsheet(list, comma, "No.", "Clue", "Word"))
			_, headless, _ := strings.Cut(spreadsheet(list, comma, "Word", "Clue"), "\n")
			check(list, headless)
		}
		if t.Failed() {
			t.Fatal("seed", seed)
		}
	}
}

// FuzzRead checks that whatever is read makes a valid word list file, from which it is read back.
func FuzzRead(f *testing.F) {
	for _, text := range []string{
		"1. cat\n2) “dog”; ice cream\t• hen. // note", "Pets,\nNo.,Word,Clue\n1,tiger,cat\n2,rose,\"A red,\nred flower\"",
		"Week 3\napple: red fruit\nStraße – road\nılık (warm)", "sep=;\nMot;Définition\ncœur;Il bat", "castle A home\notter A river animal",
		"CAT, // answer: cat | clue: purrs", "|Clue|Word|\n|a b|cd|", "a) What? cat\nb) Who? dog",
	} {
		f.Add([]byte(text), uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		o := entries.Options{
			As:           append([]entries.Reading{"", "", "", ""}, entries.Readings...)[choice%8],
			FirstLine:    []entries.Role{"", "", entries.Heading, entries.Content}[choice/8%4],
			PlainLetters: choice&32 != 0, Worksheet: choice&64 != 0,
		}
		list, err := entries.Read(data, o)
		if err != nil || len(list.Entries) == 0 {
			return
		}
		if strings.ContainsAny(list.Summary()+list.Sample(), "\n\x1b") {
			t.Errorf("%q is not one safe line", list.Summary())
		}
		file := entries.WordFile(list.Entries)
		puzzle := crozzle.Puzzle{Rows: 1, Columns: 1}
		loader := crozzle.Loader{Open: crozzle.OpenMemory(map[string][]byte{
			"a.txt": puzzle.Text(
				"rules.txt",
				"words.txt",
			),
			"rules.txt": entries.Rules(list.Entries).Text(),
			"words.txt": []byte(file),
		})}
		result, err := loader.Load(t.Context(), "a.txt")
		if err != nil || !result.FilesValid() ||
			!slices.Equal(result.Puzzle.Words.All(), entries.Words(list.Entries).All()) {
			t.Fatalf("%q: %v %v", file, err, result.Problems)
		}
		same := func(a, b entries.Entry) bool { return a.Answer == b.Answer && a.Clue == b.Clue && a.Word == b.Word }
		if back := entries.Annotated(file); !slices.EqualFunc(back, list.Entries, same) {
			t.Errorf("%+v came back as %+v", list.Entries, back)
		}
	})
}
