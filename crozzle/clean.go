package crozzle

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"puzzlebox/model/prose"
)

// CleanList is a word list with what had to be left out of it.
type CleanList struct {
	Words    WordList
	Unusable []Problem // each names a word and the reason; at most MaxProblems
	Omitted  int       // unusable words beyond those
}

// LoadWords reads a file, and cleans it as [CleanWords] does.
func (l Loader) LoadWords(name string, config Config, rows, columns int) (CleanList, error) {
	data, found, err := l.read(name)
	if err != nil {
		return CleanList{}, err
	}
	list, err := cleanWords(found, data, config, max(rows, columns))
	if err != nil {
		return CleanList{}, fmt.Errorf("%s: %w", prose.Printable(found), err)
	}
	return list, nil
}

// CleanWords takes the usable words from a list as someone pasted or saved it,
// for a grid of the given size. Beyond what a word list file allows, it accepts
// numbered and bulleted lists, quotes round words, a closing full stop, and a
// list that has only spaces between its words. It fails, with a sentence for the
// user, only if the text is no list at all or is past a limit.
func CleanWords(data []byte, config Config, rows, columns int) (CleanList, error) {
	return cleanWords("", data, config, max(rows, columns))
}

// sentenceError is a message for the user, in whole sentences.
type sentenceError string

func (e sentenceError) Error() string { return string(e) }

func cleanWords(name string, data []byte, config Config, longest int) (CleanList, error) {
	if len(data) > MaxFileSize {
		return CleanList{}, sentenceError("The list cannot be read: " + ErrTooLarge.Error() + ".")
	}
	text := decode(data)
	if reason := wrongKind(data, text, SourceWordList); reason != "" {
		return CleanList{}, sentenceError(reason)
	}
	if spaceSeparated(text) {
		text = strings.ReplaceAll(text, " ", ",")
	}
	text = numberColumn.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat(" ", len(s)) })
	var list WordList
	f := faults{source: SourceWordList, file: name}
	spelling := config.speller()
	for field := range listFields(text) {
		if field = undecorated(field); field.text == "" {
			continue
		}
		if list.Len()+f.count() == MaxWords {
			return CleanList{}, sentenceError(tooManyWords)
		}
		word, ok := f.word(field, spelling)
		switch length := utf8.RuneCountInString(word); {
		case !ok:
		case list.Contains(word):
			f.addf(field.at, CodeDuplicateWord, "%s is already in the list.", quote(field.text))
		case length > longest:
			f.addf(field.at, CodeOverEdge, "%s has %s, and the grid has room for %d.",
				quote(field.text), prose.Count(length, "letter"), longest)
		default:
			list.add(word)
		}
	}
	return CleanList{Words: list, Unusable: f.listed, Omitted: f.omitted}, nil
}

var listMarker = regexp.MustCompile(`^(\(?\d+[.):]|\d+\s|[-*•◦▪·–—])`)

// numberColumn matches the number that a spreadsheet has before the word of a row.
var numberColumn = regexp.MustCompile(`(?m)^\d+\t`)

// undecorated strips what a document or a spreadsheet puts round a word.
func undecorated(field token) token {
	field = field.from(len(listMarker.FindString(field.text))).trimmed()
	if word := strings.TrimSuffix(field.text, "."); !strings.Contains(word, ".") {
		field.text = word
	}
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opened := strings.CutPrefix(field.text, quotes[0])
		if inner, closed := strings.CutSuffix(inner, quotes[1]); opened && closed {
			return token{inner, field.from(len(quotes[0])).at}.trimmed()
		}
	}
	return field
}

// spaceSeparated reports whether spaces are the list's separator: it has no
// other, and averages more words a line than names such as "ice cream" explain.
func spaceSeparated(text string) bool {
	var lines, words int
	for statement := range statements(text) {
		if strings.ContainsAny(statement.text, listSeparators) {
			return false
		}
		lines++
		for range strings.FieldsSeq(undecorated(statement).text) {
			words++
		}
	}
	return words > 2*lines
}
