package entries_test

import (
	"fmt"
	"slices"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

func checkOne(answer, clue string, spelling entries.Spelling) entries.Checked {
	return entries.Check([]entries.Row{{Answer: answer, Clue: clue}}, spelling)[0]
}

func TestWordsAndPrompts(t *testing.T) {
	for _, test := range []struct{ answer, clue, word, prompt string }{
		{"otter", "The otter swam. Otters do; two otters' holt.", "OTTER", "The ____ swam. ____s do; two ____s' holt."},
		{"cat", "Hidden in education", "CAT", "Hidden in education"},
		{"ice cream", "An ice-cream van sells ice", "ICECREAM", "An ____ van sells ice"},
		{"hotel", "Hotel", "HOTEL", ""},
		{"der Apfel", "Ein Apfel ist rot", "APFEL", "Ein ____ ist rot [der …]"},
		{"l’école", "school", "ÉCOLE", "school [l’…]"},
		{"el/la estudiante", "student", "ESTUDIANTE", "student [el/la …]"},
		{"to wait", "warten", "WAIT", "warten [to …]"},
		{"(to) wait", "warten", "WAIT", "warten [to]"},
		{"I think", "je pense", "ITHINK", "je pense"},
		{"porta f. (portae)", "das Tor", "PORTA", "das Tor [f. (portae)]"},
		{"porta, portae f.", "gate", "PORTA", "gate [portae f.]"},
		{"der Lehrer, die Lehrer", "teacher", "LEHRER", "teacher [der … die ____]"},
		{"der Hund, -e", "dog", "HUND", "dog [der … -e]"},
		{"bueno/a", "good", "BUENO", "good [/a]"},
		{"¿Cómo estás?", "How are you?", "CÓMOESTÁS", "How are you?"},
		{"rock n roll", "music", "ROCKNROLL", "music"},
		{"run (verb)", "go fast", "RUN", "go fast [verb]"},
		{"apple (red fruit)", "", "APPLE", "red fruit"},
		{"ice cream (3,5)", "cold (3,5)", "ICECREAM", "cold"},
		{" “dog”, ", " it\nbarks ", "DOG", "it barks"},
		{"\u00a0ﬁ\u00adsh\u200b", "", "FISH", ""},
		{"ко\u0301шка", "", "КОШКА", ""},
	} {
		got := checkOne(test.answer, test.clue, entries.Spelling{DropArticles: true})
		if got.Reason != entries.Usable || got.Word != test.word || got.Prompt() != test.prompt {
			t.Errorf("%q, %q: %+v has the prompt %q", test.answer, test.clue, got, got.Prompt())
		}
	}
}

func TestPlainLettersFollowTheLanguage(t *testing.T) {
	for _, test := range []struct{ language, answer, word, lengths string }{
		{"", "el año pasó", "ELAÑOPASO", "2,3,4"},
		{"de", "süße Äpfel", "SUESSEAEPFEL", "6,6"},
		{"fr", "süße Äpfel", "SUSSEAPFEL", "5,5"},
		{"sv", "blåbärs-idé", "BLÅBÄRSIDE", "7-3"},
	} {
		got := checkOne(test.answer, "", entries.Spelling{Language: test.language, PlainLetters: true})
		if got.Word != test.word || got.Lengths() != test.lengths || !got.SpellsWord() {
			t.Errorf("%s in %q: %+v (%s)", test.answer, test.language, got, got.Lengths())
		}
	}
}

func TestSwitchesAreOfferedWhereTheyMatter(t *testing.T) {
	rows := []entries.Row{{Answer: "año", Clue: "the café"}, {Answer: "the"}, {Answer: "bär"}}
	if entries.HasArticles(rows) || entries.HasAccents(rows, "sv") || !entries.HasAccents(rows, "de") ||
		!entries.HasArticles([]entries.Row{{Answer: "L'eau"}}) {
		t.Error("a switch is offered wrongly")
	}
}

func TestEachReasonIsGivenOnce(t *testing.T) {
	rows := rowsOf("cat", "R2D2", "a+b", "B52", "a", "猫咪", "Cat", "it's", "its", "hippopotamus", "ọ̀ba", "")
	checked := entries.Checker{Longest: 8}.Check(append(rows, entries.Row{Clue: "Hm"}))
	var got []string
	for _, omission := range entries.Omissions(checked) {
		got = append(got, omission.Message(10))
	}
	want := []string{
		"Left out “Hm” (line 13). A clue needs an answer.",
		"Left out “R2D2” (line 2), “B52” (line 4). A square can't hold a digit.",
		"Left out “a+b” (line 3). A square can't hold a symbol.",
		"Left out “ọ̀ba” (line 11). An accent here needs Plain Letters.",
		"Left out “猫咪” (line 6). A square takes only Latin, Greek or Cyrillic letters.",
		"Left out “a” (line 5). An answer needs two letters or more.",
		"Left out “hippopotamus” (line 10). It has more letters than the grid has room for.",
		"Left out “Cat” (line 7). It is already in the list.",
		"Left out “its” (line 9). An earlier answer has the same letters.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestGivenRulesFixTheAlphabet(t *testing.T) {
	rules := crozzle.Classic()
	rules.Letters['Ä'], rules.WordPattern = crozzle.LetterPoints{}, ".{3,5}"
	var got []entries.Reason
	for _, c := range (entries.Checker{Rules: &rules}).Check(rowsOf("bär", "café", "кот", "ox")) {
		got = append(got, c.Reason)
	}
	want := []entries.Reason{entries.Usable, entries.HasAccent, entries.NotInRules, entries.NotInPattern}
	if !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestPick(t *testing.T) {
	items := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	var times [10]int
	for seed := range uint64(1000) {
		picked := entries.Pick(items, 3, seed)
		if len(picked) != 3 || !slices.IsSorted(picked) || !slices.Equal(picked, entries.Pick(items, 3, seed)) {
			t.Fatalf("seed %d picks %v", seed, picked)
		}
		for _, item := range picked {
			times[item]++
		}
	}
	if slices.Min(times[:]) < 250 || slices.Max(times[:]) > 350 || len(entries.Pick(items, 11, 0)) != 10 {
		t.Errorf("the items were picked %v times", times)
	}
}

func BenchmarkCheck(b *testing.B) {
	rows := make([]entries.Row, entries.MaxRows)
	for i := range rows {
		word := fmt.Sprintf("%c%c%cung", 'A'+i%26, 'a'+i/26%26, 'a'+i/676)
		rows[i] = entries.Row{Answer: []string{"", "die ", "die Über"}[i%3] + word, Clue: "a clue of some length"}
	}
	for b.Loop() {
		entries.Check(rows, entries.Spelling{DropArticles: true})
	}
}
