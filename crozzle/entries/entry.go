// Package entries turns the rows of a word list into entries for a grid. It spells each answer in letters, says why a
// row can't be used, and words a clue for the page. Package lists reads the rows from a text or a file.
package entries

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"puzzlebox/crozzle"
)

// Entry is an answer that can go in a grid, with its clue if it has one.
type Entry struct {
	// Answer is the answer as it was typed, without its Article and Note.
	Answer, Clue string
	// Word is the answer's letters in the grid, in the form of [crozzle.Fold].
	Word string
	// Line is where the entry stands in its list, counted from 1.
	Line int
	// Article is the article that was kept out of the grid, such as "der" or "el/la".
	Article string
	// Note is the grammar that stood beside the answer, such as the "f. (portae)" of "porta f. (portae)".
	Note string
}

// Break is the end of one part of a phrase.
type Break struct {
	// After is the number of the Word's letters that come before the break.
	After int
	// Hyphen is true for a hyphen, and false for a space.
	Hyphen bool
}

// Breaks returns the places in the Word at which the answer has a space or a hyphen.
func (e Entry) Breaks() []Break {
	// Plain letters can outnumber those typed, as SS does ß, so the parts are counted in the Word's own spelling.
	length := utf8.RuneCountInString(e.Word)
	var spelling speller
	for _, spelling = range []speller{{}, {plain: true}, {plain: true, language: "de"}} {
		if utf8.RuneCountInString(spelling.word(e.Answer)) == length {
			break
		}
	}
	var breaks []Break
	letters := 0
	for word := range strings.FieldsSeq(e.Answer) {
		hyphen := false
		for part := range strings.FieldsFuncSeq(word, isBreak) {
			n := utf8.RuneCountInString(spelling.word(part))
			if n > 0 && 0 < letters && letters < length {
				breaks = append(breaks, Break{After: letters, Hyphen: hyphen})
			}
			letters, hyphen = letters+n, true
		}
	}
	return breaks
}

// Lengths returns the lengths of the answer's parts: "3,5" for ice cream, and "4-5" for well-known.
func (e Entry) Lengths() string {
	lengths, start := "", 0
	for _, b := range e.Breaks() {
		mark := ","
		if b.Hyphen {
			mark = "-"
		}
		lengths += strconv.Itoa(b.After-start) + mark
		start = b.After
	}
	return lengths + strconv.Itoa(utf8.RuneCountInString(e.Word)-start)
}

// WithArticle returns the answer with any article that was kept out of the grid, as a key or a word bank shows it.
func (e Entry) WithArticle() string { return afterArticle(e.Article, e.Answer) }

// Prompt returns the clue as a solver is to see it. The answer is blanked wherever the clue holds it, and any article
// and note follow in square brackets: "The ____ swam", "apple [der …]", "das Tor [f. (portae)]".
func (e Entry) Prompt() string {
	_, bare := cutArticle(e.Answer)
	return blank(blank(e.clueWithNotes(), e.Answer), bare)
}

func (e Entry) clueWithNotes() string {
	notes := unbracketed(e.Note)
	if e.Article != "" {
		notes = strings.TrimSpace(afterArticle(e.Article, "… ") + notes)
	}
	if notes == "" {
		return e.Clue
	}
	return strings.TrimSpace(e.Clue + " [" + notes + "]")
}

var letterRun = regexp.MustCompile(`[\pL\pM]+`)

// blank replaces an answer by a gap wherever a text has it as whole words, in either case. It also finds the plural
// in -s, which gives an answer away just as well.
func blank(text, answer string) string {
	wanted := letterRun.FindAllString(answer, -1)
	words := letterRun.FindAllStringIndex(text, -1)
	var b strings.Builder
	copied := 0
	for i := 0; len(wanted) > 0 && i+len(wanted) <= len(words); i++ {
		end := 0
		for j, want := range wanted {
			start := words[i+j][0]
			word := text[start:words[i+j][1]]
			if j == len(wanted)-1 && len(want) > 2 && !strings.EqualFold(word, want) {
				word = strings.TrimSuffix(word, "s")
			}
			if end = start + len(word); !strings.EqualFold(word, want) {
				end = 0
				break
			}
		}
		if end > 0 {
			b.WriteString(text[copied:words[i][0]] + "____")
			copied, i = end, i+len(wanted)-1
		}
	}
	return b.String() + text[copied:]
}

// SpellsWord reports whether the Word is the letters of the Answer, as typed or in any plain spelling.
func (e Entry) SpellsWord() bool {
	return withoutAccents(e.Word, nil) == withoutAccents(speller{}.word(e.Answer), nil) ||
		e.Word == speller{plain: true, language: "de"}.word(e.Answer)
}

// Pick returns n items chosen at random, in their order, or all if there are no more. A seed always picks the same.
func Pick[T any](items []T, n int, seed uint64) []T {
	random := rand.New(rand.NewPCG(seed, 0))
	var picked []T
	for i, item := range items {
		if random.IntN(len(items)-i) < n-len(picked) {
			picked = append(picked, item)
		}
	}
	return picked
}

// Plain reports whether an answer has lost an accent, or the like, on its way into the grid.
func Plain(list []Entry) bool {
	return slices.ContainsFunc(list, func(e Entry) bool {
		return e.Word != speller{}.word(e.Answer) && e.Word != speller{turkish: true}.word(e.Answer)
	})
}

// Words returns the entries as a crozzle's list.
func Words(list []Entry) crozzle.WordList {
	words := make([]string, len(list))
	for i, e := range list {
		words[i] = e.Word
	}
	return crozzle.NewWordList(words...)
}

// Clued returns the number of entries that have a clue.
func Clued(list []Entry) int {
	n := 0
	for _, e := range list {
		if e.Clue != "" {
			n++
		}
	}
	return n
}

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
			base, _ := utf8.DecodeRuneInString(withoutAccents(string(letter), nil))
			if base < 'A' || base > 'Z' {
				base = 'A'
			}
			rules.Letters[letter] = rules.Letters[base]
		}
	}
	return rules
}
