package crozzle

import (
	"context"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebox/model/prose"
)

// speller decides what is a word. The zero value accepts any letter, which suits
// a crozzle whose configuration could not be read.
type speller struct {
	letters map[rune]LetterPoints
	pattern *regexp.Regexp
}

func (c Config) speller() speller {
	s := speller{letters: c.Letters}
	if c.WordPattern != "" {
		s.pattern, _ = compilePattern(c.WordPattern) // the reader stores only patterns that compile
	}
	return s
}

// objection says why a folded text is not a word, or returns "". It completes
// a sentence that begins with the text.
func (s speller) objection(word string) string {
	for _, r := range word {
		if _, known := s.letters[r]; known || s.letters == nil && unicode.IsLetter(r) {
			continue
		}
		switch {
		case r == utf8.RuneError:
			return notUTF8
		case unicode.IsSpace(r):
			return "has a space in it. Join the parts, or put a comma between them."
		case r == '"':
			return "has quotes. Write words without them."
		case r == '\'' || r == '’':
			return "has an apostrophe. Write it without one."
		case r == '-':
			return "has a hyphen. Join the parts, or put a comma between them."
		case unicode.IsLetter(r):
			const format = "has the letter %c, which is not in the rules' alphabet. " +
				"Give it points in both letter tables."
			return fmt.Sprintf(format, r)
		default:
			return fmt.Sprintf("is not a word: “%c” is not a letter.", r)
		}
	}
	switch {
	case utf8.RuneCountInString(word) < 2:
		return "is too short: a word has two letters or more."
	case s.pattern != nil && !s.pattern.MatchString(word):
		return "does not match the rules' WORD_REGEX_PATTERN."
	}
	return ""
}

// word folds a token and reports it if it is not a word.
func (f *faults) word(t token, s speller) (string, bool) {
	word := Fold(t.text)
	objection := s.objection(word)
	if objection == "" {
		return word, true
	}
	code := CodeBadWord
	if objection == notUTF8 {
		code = CodeEncoding
	}
	f.addf(t.at, code, "%s %s", quote(t.text), objection)
	return word, false
}

const listSeparators = ",;\t"

// listFields yields the fields of a word list. Where two words on a line have empty fields between them, it yields one
// token with no text.
func listFields(text string) iter.Seq[token] {
	inGap := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	return func(yield func(token) bool) {
		for number, line := range numberedLines(text) {
			line, _, _ = strings.Cut(line, "//")
			rest := token{strings.TrimRightFunc(line, inGap), position{line: number, column: 1}}
			for first := true; rest.text != ""; first = false {
				gap := rest.text[:len(rest.text)-len(strings.TrimLeftFunc(rest.text, inGap))]
				if !first && holdsEmptyField(gap) && !yield(token{at: position{number, rest.at.column + 1, 1}}) {
					return
				}
				rest = rest.from(len(gap))
				end := strings.IndexAny(rest.text, listSeparators)
				if end < 0 {
					end = len(rest.text)
				}
				if !yield(token{rest.text[:end], rest.at}.trimmed()) {
					return
				}
				rest = rest.from(end)
			}
		}
	}
}

// holdsEmptyField reports whether the gap between two words has two
// separators. Beside a comma or a semicolon, tabs are only space.
func holdsEmptyField(gap string) bool {
	if marks := strings.Count(gap, ",") + strings.Count(gap, ";"); marks > 0 {
		return marks > 1
	}
	return strings.Count(gap, "\t") > 1
}

func readWordList(ctx context.Context, text string, s speller, size Range, f *faults) WordList {
	// The table is allocated once, because growing it is slow for a long list.
	room := min(strings.Count(text, ",")+strings.Count(text, "\n"), len(text)/3, MaxWords)
	list := WordList{words: make([]string, 0, room)}
	list.makeRoom(room)
	firstSeen := make([]position, 0, room)
	fields, faulty := 0, 0
	for field := range listFields(text) {
		if ctx.Err() != nil {
			break
		}
		if field.text == "" {
			f.addf(field.at, CodeEmptyField, "There is an empty field between two words. Remove the extra separator.")
			continue
		}
		fields++
		if fields > MaxWords {
			f.refuse(position{}, tooManyWords)
			return WordList{}
		}
		word, ok := f.word(field, s)
		if !ok {
			faulty++
			continue
		}
		index := list.add(word)
		if index == len(firstSeen) {
			firstSeen = append(firstSeen, field.at)
			continue
		}
		f.addf(field.at, CodeDuplicateWord, "%s is already in the list, at line %d, column %d.",
			clip(word), firstSeen[index].line, firstSeen[index].column)
	}
	// A misspelt word is one fault: it does not also make the list too short.
	if n := list.Len(); n+faulty < size.Min || n > size.Max {
		f.addf(position{}, CodeListSize, "The list has %s; the rules %s.", prose.Count(n, "word"), size.broken(n))
	}
	return list
}

var tooManyWords = "The list has more than " + prose.Count(MaxWords, "word") + ", which is the limit."
