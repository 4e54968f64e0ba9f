// Package entries reads word lists as people paste and save them: with phrases,
// clues, numbering, a title, a table's columns, and letters of any alphabet.
//
// [Read] gives a [List] that says how it was read and what was left out. Where
// two readings are both likely it gives an [AmbiguousError], and does not guess.
package entries

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"puzzlebox/crozzle"
)

// Entry is an answer as it was typed, and perhaps a clue.
type Entry struct {
	Answer, Clue string
	// Word is the answer's letters in the grid, in the form of [crozzle.Fold].
	Word string
	// Line is where the entry stands in its list, counted from 1.
	Line int
}

// Lengths returns the lengths of the answer's parts: "3,5" for ice cream, and "4-5" for well-known.
func (e Entry) Lengths() string {
	// Plain letters can be more than those typed, as SS is for ß.
	s := speller{plain: utf8.RuneCountInString(e.Word) != utf8.RuneCountInString(speller{}.word(e.Answer))}
	var words []string
	for word := range strings.SplitSeq(e.Answer, " ") {
		var parts []string
		for part := range strings.FieldsFuncSeq(word, isBreak) {
			if n := utf8.RuneCountInString(s.word(part)); n > 0 {
				parts = append(parts, strconv.Itoa(n))
			}
		}
		if parts != nil {
			words = append(words, strings.Join(parts, "-"))
		}
	}
	return strings.Join(words, ",")
}

// SpellsWord reports whether the Word is the letters of the Answer, as typed or plain.
func (e Entry) SpellsWord() bool {
	spellers := []speller{{}, {turkish: true}, {plain: true}}
	return slices.ContainsFunc(spellers, func(s speller) bool { return s.word(e.Answer) == e.Word })
}

// Plain reports whether an answer has lost an accent, or the like, on its way into the grid.
func Plain(list []Entry) bool {
	return slices.ContainsFunc(list, func(e Entry) bool {
		return e.Word != speller{}.word(e.Answer) && e.Word != speller{turkish: true}.word(e.Answer)
	})
}

// Accented reports whether plain letters would differ from those typed.
func Accented(list []Entry) bool {
	return slices.ContainsFunc(
		list,
		func(e Entry) bool { return speller{}.word(e.Answer) != speller{plain: true}.word(e.Answer) },
	)
}

// Words returns the entries as a crozzle's list.
func Words(list []Entry) crozzle.WordList {
	words := make([]string, len(list))
	for i, e := range list {
		words[i] = e.Word
	}
	return crozzle.NewWordList(words...)
}

// SameWords reports whether two lists put the same words in a grid, in the same order.
func SameWords(a, b []Entry) bool {
	return slices.EqualFunc(a, b, func(a, b Entry) bool { return a.Word == b.Word })
}

// Clued returns the number of entries that have a clue.
func Clued(list []Entry) int { return count(list, func(e Entry) bool { return e.Clue != "" }) }

// Sort puts entries in the order of a dictionary.
func Sort(list []Entry) {
	var letters strings.Builder
	for _, e := range list {
		letters.WriteString(e.Word)
	}
	order := collate.New(languageOf(letters.String()))
	slices.SortStableFunc(list, func(a, b Entry) int { return order.CompareString(a.Word, b.Word) })
}

// languageOf names a language by a capital that only its alphabet has. These
// are the ones whose dictionaries put such letters in places of their own.
func languageOf(capitals string) language.Tag {
	for _, known := range []struct{ letters, tag string }{
		{"İĞ", "tr"}, {"Ø", "da"}, {"Ñ", "es"}, {"ŁŃŚŹŻ", "pl"}, {"ŘĚŮ", "cs"}, {"ŐŰ", "hu"}, {"ȘȚ", "ro"}, {"Þ", "is"},
	} {
		if strings.ContainsAny(capitals, known.letters) {
			return language.Make(known.tag)
		}
	}
	switch {
	case !strings.Contains(capitals, "Å"):
		return language.Und
	case strings.Contains(capitals, "Æ"):
		return language.Danish
	default:
		return language.Swedish
	}
}

// Rules returns the classic rules, with the letters of the entries added.
func Rules(list []Entry) crozzle.Config { return WithLetters(crozzle.Classic(), list) }

// WithLetters adds the letters of the entries to some rules. An accented
// letter scores as its base letter, and one that has none as A does.
func WithLetters(rules crozzle.Config, list []Entry) crozzle.Config {
	rules.Letters = maps.Clone(rules.Letters)
	for _, e := range list {
		for _, letter := range e.Word {
			if _, known := rules.Letters[letter]; known {
				continue
			}
			base, _ := utf8.DecodeRuneInString(plainLetters(string(letter)))
			if base < 'A' || base > 'Z' {
				base = 'A'
			}
			rules.Letters[letter] = rules.Letters[base]
		}
	}
	return rules
}

const (
	hyphens = "-‐‑‒–"
	// silent is what an answer may hold that neither goes in the grid nor divides it.
	silent = ".·'’‘ʼʻ`´"
)

func isBreak(r rune) bool { return r == ' ' || strings.ContainsRune(hyphens, r) }

// speller turns an answer into the letters of a grid.
type speller struct {
	plain bool
	// turkish keeps i and ı apart, as İ and I.
	turkish bool
}

func spellerFor(list []Entry, plain bool) speller {
	turkish := slices.ContainsFunc(list, func(e Entry) bool { return strings.ContainsAny(e.Answer, "ıİğĞ") })
	return speller{plain: plain, turkish: turkish}
}

// word keeps any character that is no letter and has no place in an answer, for the caller to refuse.
func (s speller) word(answer string) string {
	word := strings.Map(func(r rune) rune {
		if !isASCIILetter(r) && (isBreak(r) || strings.ContainsRune(silent, r)) {
			return -1
		}
		return r
	}, answer)
	if s.turkish {
		word = strings.ToUpperSpecial(unicode.TurkishCase, word)
	}
	word = crozzle.Fold(word)
	if s.plain {
		return plainLetters(word)
	}
	return word
}

func isASCIILetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

// undecomposed holds the capitals that Unicode does not write as a base letter and an accent.
var undecomposed = map[rune]string{
	'ß': "SS", 'Æ': "AE", 'Œ': "OE", 'Ĳ': "IJ", 'Þ': "TH", 'Ø': "O", 'Ł': "L", 'Đ': "D", 'Ð': "D", 'Ħ': "H",
	// These are letters in their own right, which Cyrillic crosswords keep.
	'Й': "Й", 'Ї': "Ї", 'Ў': "Ў", 'Ѓ': "Ѓ", 'Ќ': "Ќ",
}

// plainLetters drops the accents of a folded word.
func plainLetters(word string) string {
	var b strings.Builder
	for _, letter := range word {
		if plain, ok := undecomposed[letter]; ok {
			b.WriteString(plain)
			continue
		}
		for _, r := range norm.NFD.String(string(letter)) {
			if !unicode.Is(unicode.Mn, r) {
				b.WriteRune(unicode.ToUpper(r))
			}
		}
	}
	return b.String()
}

func count[T any](items []T, is func(T) bool) int {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// most reports whether something holds for two items in three, or more.
func most[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && 3*count(items, is) >= 2*len(items)
}

// half reports whether something holds for half of the items, or more.
func half[T any](items []T, is func(T) bool) bool {
	return len(items) > 0 && 2*count(items, is) >= len(items)
}

func all[T any](items []T, is func(T) bool) bool { return count(items, is) == len(items) }
