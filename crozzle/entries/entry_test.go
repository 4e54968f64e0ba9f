package entries_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

func rowsOf(answers ...string) (rows []entries.Row) {
	for _, answer := range answers {
		rows = append(rows, entries.Row{Answer: answer})
	}
	return rows
}

func listOf(answers ...string) []entries.Entry {
	return entries.UsableEntries(entries.Check(rowsOf(answers...), entries.Spelling{}))
}

func TestAWordFileOfAnEarlierVersionKeepsItsSpelling(t *testing.T) {
	list := entries.Annotated("ELANO, // answer: el año | clue: the year\nCOW // answer: cat\n")
	if len(list) != 2 || list[0].Answer != "el año" || list[0].Lengths() != "2,3" || list[1].Answer != "COW" {
		t.Errorf("%+v", list)
	}
}

func TestLettersAndLengths(t *testing.T) {
	for _, test := range []struct{ answer, word, lengths, plainWord, plainLengths string }{
		{"ice cream", "ICECREAM", "3,5", "ICECREAM", "3,5"},
		{"well-known", "WELLKNOWN", "4-5", "WELLKNOWN", "4-5"},
		{"aujourd’hui", "AUJOURDHUI", "10", "AUJOURDHUI", "10"},
		{"St. Mary's-by-Sea", "STMARYSBYSEA", "2,5-2-3", "STMARYSBYSEA", "2,5-2-3"},
		{"große Straße", "GROßESTRAßE", "5,6", "GROSSESTRASSE", "6,7"},
		{"cœur brisé", "CŒURBRISÉ", "4,5", "COEURBRISE", "5,5"},
		{"ёжик мой", "ЁЖИКМОЙ", "4,3", "ЕЖИКМОЙ", "4,3"},
		{"γάτος", "ΓΆΤΟΣ", "5", "ΓΑΤΟΣ", "5"},
		{"ılık içki", "ILIKİÇKİ", "4,4", "ILIKICKI", "4,4"},
	} {
		wants := map[bool][2]string{false: {test.word, test.lengths}, true: {test.plainWord, test.plainLengths}}
		for plain, want := range wants {
			e := checkOne(test.answer, "", entries.Spelling{PlainLetters: plain})
			if got := [2]string{e.Word, e.Lengths()}; got != want || e.Answer != test.answer || !e.SpellsWord() {
				t.Errorf("%s, plain %t: %+v is %v, want %v", test.answer, plain, e, got, want)
			}
		}
	}
}

func TestTurkishKeepsItsTwoLettersApart(t *testing.T) {
	list := listOf("sıra", "sira", "kir", "kır")
	if got := strings.Join(entries.Words(list).All(), " "); got != "SIRA SİRA KİR KIR" {
		t.Error(got)
	}
}

func TestSortIsADictionarys(t *testing.T) {
	for _, sorted := range []string{
		"eau école écrire enfant zèbre", "Apfel Ärger Arm Zug", "zebra ærlig øl ål", "zon år ägg öl",
		"nube ñandú oso", "ırmak iğne şeker", "ежевика ёжик жук",
	} {
		words := strings.Fields(sorted)
		list := listOf(append(words[1:], words[0])...)
		entries.Sort(list)
		if got := entries.Words(list).All(); !slices.Equal(got, entries.Words(listOf(words...)).All()) {
			t.Errorf("got %v, want %s", got, sorted)
		}
	}
}

func TestRulesGainTheListsLetters(t *testing.T) {
	list := listOf("école", "żubr", "smør", "кот")
	rules, classic := entries.Rules(list), crozzle.Classic()
	for letter, base := range map[rune]rune{'É': 'E', 'Ż': 'Z', 'Ø': 'O', 'К': 'A'} {
		if rules.Letters[letter] != classic.Letters[base] {
			t.Errorf("%c scores %v", letter, rules.Letters[letter])
		}
	}
	if _, problems := crozzle.ParseConfig("", rules.Text()); len(problems) > 0 || len(rules.Letters) != 26+6 {
		t.Errorf("%d letters: %v", len(rules.Letters), problems)
	}
}
