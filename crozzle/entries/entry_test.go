package entries_test

import (
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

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
		for plain, want := range map[bool][2]string{false: {test.word, test.lengths}, true: {test.plainWord, test.plainLengths}} {
			e := read(t, test.answer, entries.Options{As: entries.AsLines, PlainLetters: plain}).Entries[0]
			if got := [2]string{e.Word, e.Lengths()}; got != want || e.Answer != test.answer || !e.SpellsWord() {
				t.Errorf("%s, plain %t: %+v is %v, want %v", test.answer, plain, e, got, want)
			}
		}
	}
}

func TestTurkishKeepsItsTwoLettersApart(t *testing.T) {
	list := read(t, "sıra, sira, kir, kır", entries.Options{})
	if got := strings.Join(entries.Words(list.Entries).All(), " "); got != "SIRA SİRA KİR KIR" {
		t.Error(got)
	}
}

func TestSortIsADictionarys(t *testing.T) {
	for _, sorted := range []string{
		"eau école écrire enfant zèbre", "Apfel Ärger Arm Zug", "zebra ærlig øl ål", "zon år ägg öl", "nube ñandú oso", "ırmak iğne şeker", "ежевика ёжик жук",
	} {
		words := strings.Fields(sorted)
		list := read(t, strings.Join(append(words[1:], words[0]), ","), entries.Options{}).Entries
		entries.Sort(list)
		if got := strings.Fields(entries.Text(list)); strings.Join(got, " ") != sorted {
			t.Errorf("got %v, want %s", got, sorted)
		}
	}
}

func TestRulesGainTheListsLetters(t *testing.T) {
	list := read(t, "école, żubr, smør, кот", entries.Options{}).Entries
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
