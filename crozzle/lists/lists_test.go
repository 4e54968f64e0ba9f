package lists_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// outcome describes what a list is read as: "? [title] answer=clue|answer -unusable ~heading". The question mark means
// that the user is asked, and the rest is then the best guess.
func outcome(data []byte, given lists.Given) string {
	source, err := lists.Open(data, entries.MaxRows)
	if err != nil {
		return "error: " + err.Error()
	}
	guess, err := source.Guess(given)
	if err != nil {
		return "error: " + err.Error()
	}
	list, err := source.Read(guess.Format)
	if err != nil {
		return "error: " + err.Error()
	}
	var before, usable, after string
	if guess.Doubt != "" {
		before = "? "
	}
	if list.Title != "" {
		before += "[" + list.Title + "] "
	}
	for _, c := range entries.Check(list.Rows, entries.Spelling{}) {
		if c.Reason == entries.Usable {
			usable += "|" + strings.TrimSuffix(c.Answer+"="+c.Prompt(), "=")
		} else {
			after += " -" + c.Answer
		}
	}
	for _, heading := range list.Headings {
		after += " ~" + heading.Answer
	}
	return strings.TrimSpace(before + strings.TrimPrefix(usable, "|") + after)
}

// sampleList is a list from testdata, with its right outcome.
type sampleList struct{ text, want string }

// samples returns the lists in testdata. Each takes one line, with ⏎ for a line break and ⇥ for a tab, and is
// followed by a line with its outcome. A question mark alone means that the user is asked, whatever the best guess.
func samples() []sampleList {
	var found []sampleList
	for _, path := range must(filepath.Glob("testdata/*.txt")) {
		lines := strings.Split(string(must(os.ReadFile(path))), "\n")
		for i, line := range lines {
			if want, ok := strings.CutPrefix(line, "  → "); ok {
				found = append(found, sampleList{strings.NewReplacer("⏎", "\n", "⇥", "\t").Replace(lines[i-1]), want})
			}
		}
	}
	return found
}

func TestSamples(t *testing.T) {
	if len(samples()) < 200 {
		t.Fatal("the samples are missing")
	}
	for _, sample := range samples() {
		got, want := outcome([]byte(sample.text), lists.Given{}), strings.TrimSpace(sample.want)
		if got != want && (want != "?" || !strings.HasPrefix(got, "? ")) {
			t.Errorf("%q\n got %s\nwant %s", sample.text, got, sample.want)
		}
	}
}

func TestWhatTheUserGivesIsObeyed(t *testing.T) {
	const (
		castle = "castle A home\notter A river animal"
		table  = "Pets\nenglish,german,right\ncat,Katze,1\ndog,Hund,0"
	)
	for _, test := range []struct {
		text  string
		given lists.Given
		want  string
	}{
		{castle, lists.Given{As: lists.AsWords}, "castle|home|otter|river|animal -A -A"},
		{castle, lists.Given{As: lists.AsLines}, "castle A home|otter A river animal"},
		{castle, lists.Given{As: lists.AsClues}, "castle=A home|otter=A river animal"},
		{castle, lists.Given{As: lists.AsCluesFirst}, "home=castle A|animal=otter A river"},
		{
			"castle A big, old home\notter A sleek, wet animal", lists.Given{As: lists.AsClues},
			"castle=A big, old home|otter=A sleek, wet animal",
		},
		{"cat,chat\ndog,chien", lists.Given{As: lists.AsWords}, "cat|chat|dog|chien"},
		{"cat,chat\ndog,chien", lists.Given{As: lists.AsCluesFirst}, "chat=cat|chien=dog"},
		{"cat,chat", lists.Given{As: lists.AsClues}, "cat=chat"},
		{"apple-a red fruit\ntiger-a big cat", lists.Given{As: lists.AsClues}, "apple=a red fruit|tiger=a big cat"},
		{"Hastings,1066\nWaterloo,1815", lists.Given{As: lists.AsClues}, "Hastings=1066|Waterloo=1815"},
		{"Ice cream\ncow\npig", lists.Given{As: lists.AsLines}, "Ice cream|cow|pig"},
		{"Week 3\ncow\npig", lists.Given{As: lists.AsLines}, "[Week 3] cow|pig"},
		{"Word,Clue\ncat,pet", lists.Given{As: lists.AsWords}, "Word|Clue|cat|pet"},
		{"Word,Clue\ncat,pet", lists.Given{As: lists.AsLines}, "Word|Clue|cat|pet"},
		{"Word,Clue\ncat,pet", lists.Given{Answers: "2", Clues: "1"}, "pet=cat"},
		{"Word,Clue\ncat,pet", lists.Given{Answers: "2"}, "pet=cat"},
		{"Word,Clue\ncat,pet", lists.Given{Answers: "1", Skip: new(0)}, "Word=Clue|cat=pet"},
		{"Animals\ncow\npig", lists.Given{Skip: new(0)}, "Animals|cow|pig"},
		{"Animals\nCow\nPig", lists.Given{Skip: new(1)}, "[Animals] Cow|Pig"},
		{"cat\ndog\nTricky ones\nyacht", lists.Given{DropOdd: new(false)}, "cat|dog|Tricky ones|yacht"},
		{table, lists.Given{Answers: "German", Clues: "english"}, "[Pets] Katze=cat|Hund=dog"},
		{table, lists.Given{Answers: "2", Clues: "none"}, "[Pets] Katze|Hund"},
		{table, lists.Given{Answers: "4"}, "error: there is no column “4”: the list has 3 columns"},
		{table, lists.Given{Answers: "1", Clues: "1"}, "error: column 1 can't hold both the answers and the clues"},
		{"eng;rus\nwing;крыло", lists.Given{Answers: "2", Clues: "1", Skip: new(1)}, "крыло=wing"},
		{"night owl/////one who stays up late", lists.Given{Separator: "/////"}, "night owl=one who stays up late"},
		{
			"3\notter\nswims\nheron\nwades", lists.Given{Separator: lists.Pairs, Skip: new(1), Answers: "1"},
			"otter=swims|heron=wades ~3",
		},
	} {
		if got := outcome([]byte(test.text), test.given); got != test.want {
			t.Errorf("%q with %+v\n got %s\nwant %s", test.text, test.given, got, test.want)
		}
	}
}

func TestInvisibleCharactersChangeNothing(t *testing.T) {
	for _, text := range []string{
		"1. cat\r\n2) dog\r\n3.\then\r\n", "\uf0b7\tcat\no\tdog\n\uf0a7\then", "cat\vdog\u2028hen",
		"\u00a0cat\u200b\nd\u00adog\n\ufeffhen",
	} {
		if got := outcome([]byte(text), lists.Given{}); got != "cat|dog|hen" {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestFormatsIncludeEachWayToReadAList(t *testing.T) {
	source := must(lists.Open([]byte("Pets\ncat,chat,Katze\ndog,chien,Hund"), entries.MaxRows))
	var found []string
	for format := range source.Formats() {
		found = append(found, lists.TextOf(must(source.Read(format)).Rows))
	}
	for _, want := range []string{"Katze - chat\nHund - chien", "Pets, cat, chat, Katze, dog, chien, Hund"} {
		if !slices.Contains(found, want) {
			t.Errorf("no format gives %q", want)
		}
	}
}

func TestFilesThatAreNoList(t *testing.T) {
	const text = "Mot;Définition\nécole;On y apprend"
	encode := func(bom unicode.BOMPolicy) string {
		return must(unicode.UTF16(unicode.LittleEndian, bom).NewEncoder().String(text))
	}
	for file, want := range map[string]string{
		encode(unicode.UseBOM):                              "école=On y apprend",
		encode(unicode.IgnoreBOM):                           `"CSV UTF-8"`,
		must(charmap.Windows1252.NewEncoder().String(text)): `"CSV UTF-8"`,
		"PK\x03\x04\x14\x00":                                "not an .xlsx",
		"%PDF-1.4\n1 0 obj <<>>":                            "PDF",
		string(crozzle.Classic().Text()):                    "configuration",
		"cat - " + strings.Repeat("pet ", 300):              "up to 1,000 characters",
	} {
		if got := outcome([]byte(file), lists.Given{}); !strings.Contains(got, want) {
			t.Errorf("%.20q gave %s", file, got)
		}
	}
}

// manyWords returns so many different words, with a separator after each.
func manyWords(n int, separator string) []byte {
	var text []byte
	for i := range n {
		text = fmt.Appendf(text, "%c%c%c%c%c%s",
			'a'+i%26, 'a'+i/26%26, 'a'+i/676%26, 'a'+i/17576%26, 'a'+i/456976%26, separator)
	}
	return text
}

func read(data []byte, limit int) (lists.List, error) {
	source, err := lists.Open(data, limit)
	if err != nil {
		return lists.List{}, err
	}
	return source.Read(must(source.Guess(lists.Given{})).Format)
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]int{
		string(manyWords(entries.MaxRows, "\n")):                         entries.MaxRows,
		string(manyWords(400, ",a clue for it,3,4,five,six,7,8,nine\n")): 400,
	} {
		if list, err := read([]byte(text), entries.MaxRows); len(list.Rows) != want {
			t.Errorf("%.20q gave %d rows: %v", text, len(list.Rows), err)
		}
	}
	if _, err := read(manyWords(entries.MaxRows+1, ","), entries.MaxRows); !errors.Is(err, lists.ErrTooLong) {
		t.Error(err)
	}
	// These are refused on opening, before any line is split.
	for text, limit := range map[string]int{
		strings.Repeat("a,b\n", 60_000): entries.MaxRows, strings.Repeat(",", 9*crozzle.MaxWords): crozzle.MaxWords,
	} {
		if _, err := lists.Open([]byte(text), limit); !errors.Is(err, lists.ErrTooLong) {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string][]byte{
		"100000 on a line": manyWords(100_000, ","), "100000 lines": manyWords(100_000, "\n"),
		"5000 clues": manyWords(5000, ": a clue, of some length\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(read(text, crozzle.MaxWords))
			}
		})
	}
}
