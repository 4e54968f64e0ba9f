package entries

import (
	"regexp"
	"strings"

	"puzzlebox/crozzle"
)

// A crozzle's word list file holds only the letters of each word, so the rest goes in a comment:
//
//	ICECREAM, // answer: ice cream | clue: A cold pudding
const (
	answerLabel = "// answer: "
	clueLabel   = " | clue: "
)

var annotated = regexp.MustCompile(`(?m)^\pL+,? *` + answerLabel)

// WordFile returns the entries as a crozzle's word list file, which [Annotated] reads back.
func WordFile(list []Entry) string {
	var b strings.Builder
	for i, e := range list {
		b.WriteString(e.Word)
		if i < len(list)-1 {
			b.WriteByte(',')
		}
		b.WriteString(" " + answerLabel + strings.Join(strings.Fields(e.Answer), " "))
		if clue := e.clueWithNotes(); clue != "" {
			b.WriteString(clueLabel + strings.Join(strings.Fields(clue), " "))
		}
		b.WriteByte('\n')
	}
	return b.String()
}

func isWordFile(text string) bool {
	return strings.Contains(text, answerLabel) && annotated.MatchString(text)
}

func readWordFile(text string) []Entry {
	var list []Entry
	for number, l := range strings.Split(text, "\n") {
		words, _, _ := strings.Cut(l, "//")
		note, found := strings.CutPrefix(l[len(words):], answerLabel)
		if !found {
			note = ""
		}
		answer, clue, _ := strings.Cut(note, clueLabel)
		for _, word := range strings.FieldsFunc(words, func(r rune) bool { return strings.ContainsRune(",; \t", r) }) {
			e := Entry{Answer: strings.TrimSpace(answer), Clue: strings.TrimSpace(clue), Word: crozzle.Fold(word)}
			e.Line = number + 1
			if !e.SpellsWord() { // Someone has changed the word, but not its comment.
				e.Answer = word
			}
			list = append(list, e)
		}
	}
	return list
}

// Annotated returns the entries of a word list file that [WordFile] wrote, or nil for any other.
func Annotated(text string) []Entry {
	if !isWordFile(text) {
		return nil
	}
	return readWordFile(text)
}

// Comments returns the comments of a word list file, but for those that hold its entries.
func Comments(text string) (comments []string) {
	for l := range strings.Lines(text) {
		if at := strings.Index(l, "//"); at >= 0 && !strings.HasPrefix(l[at:], answerLabel) {
			comments = append(comments, strings.TrimSpace(l[at:]))
		}
	}
	return comments
}
