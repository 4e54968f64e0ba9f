package entries

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// What a piece of text looks like: an answer, a name or a sentence.

func wordCount(text string) int {
	n := 0
	for range strings.FieldsSeq(text) {
		n++
	}
	return n
}

func isUpper(text string) bool { return strings.ToUpper(text) == text }

// isLowerCase reports whether a text begins with a small letter, after any quote that a spreadsheet put round it.
func isLowerCase(text string) bool { return startsWith(strings.TrimPrefix(text, `"`), unicode.IsLower) }

// isCapitalised reports whether a text begins with a capital, and is not all capitals.
func isCapitalised(text string) bool { return startsWith(text, unicode.IsUpper) && !isUpper(text) }

// isName reports whether a text could be one name, such as Rio de Janeiro.
func isName(text string) bool {
	const longest = 7
	words := strings.Fields(text)
	if len(words) == 0 || len(words) > longest || isUpper(text) {
		return false
	}
	last := words[len(words)-1]
	particle := func(word string) bool { return startsWith(word, unicode.IsUpper) || utf8.RuneCountInString(word) <= 3 }
	return startsWith(text, unicode.IsUpper) && strings.ContainsFunc(last, unicode.IsUpper) && all(words, particle) &&
		couldBeAnswer(text)
}

// isWordy reports whether a text has several words, and is no name.
func isWordy(text string) bool {
	text, _ = cutNote(text)
	return strings.Contains(text, " ") && !isName(text)
}

// isProse reports whether a text is more like a clue than a phrase to guess.
func isProse(text string) bool {
	return isWordy(text) && (wordCount(text) >= 3 || !couldBeAnswer(text))
}

// isSentence reports whether a line is an instruction or the like, to judge by its length and its end.
func isSentence(text string) bool {
	const shortest = 4
	return strings.ContainsAny(text[max(0, len(text)-1):], ".!") && wordCount(text) >= shortest && !isName(text)
}

func couldBeAnswer(text string) bool {
	answer, _ := cutNote(unquoted(text))
	word := speller{}.word(answer)
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
	length := utf8.RuneCountInString(word)
	return 2 <= length && length <= LongestAnswer && !strings.ContainsFunc(word, notLetter)
}

// isNumber reports whether a cell holds a number, a date, a tick or the like, and no letter.
func isNumber(cell string) bool { return cell != "" && !strings.ContainsFunc(cell, unicode.IsLetter) }

// hasSmallWord reports whether a line has one of the words that hold sentences together.
func hasSmallWord(text string) bool {
	const small = " a an the of to in on is it and or for with that you de la le les un une du et der die das ein eine und el los y il di и в на "
	return slices.ContainsFunc(
		strings.Fields(strings.ToLower(text)),
		func(word string) bool { return among(word, small) },
	)
}

// among reports whether a word is in a set that has a space round each of its words.
func among(word, set string) bool { return word != "" && strings.Contains(set, " "+word+" ") }

// unquoted strips the quotes, and the punctuation of a sentence, that stand round an answer.
func unquoted(text string) string {
	text = strings.Trim(text, " ,;:")
	if bare := strings.TrimSuffix(text, "."); !strings.Contains(bare, ".") {
		text = bare
	}
	if startsWith(text, unicode.IsLetter) {
		return text
	}
	for _, quotes := range []string{`""`, "''", "“”", "‘’", "„“", "«»", "»«", "__"} {
		_, size := utf8.DecodeRuneInString(quotes)
		inner, opened := strings.CutPrefix(text, quotes[:size])
		inner, closed := strings.CutSuffix(inner, quotes[size:])
		if opened && closed {
			return strings.Trim(inner, " ,")
		}
	}
	return text
}

// cutNote divides "run (verb)" into the answer and what is in brackets.
func cutNote(text string) (answer, note string) {
	answer, note, found := strings.Cut(text, " (")
	note, closed := strings.CutSuffix(note, ")")
	if !found || !closed {
		return text, ""
	}
	return answer, strings.TrimSpace(note)
}

// item makes an entry of a list's text. A note after the answer goes to the clue.
func item(answer, clue string, number int) Entry {
	answer, _, _ = cutMarker(singleSpaced(answer))
	answer, note := cutNote(unquoted(answer))
	clue = singleSpaced(clue)
	switch {
	case strings.Trim(note, "0123456789,- ") == "": // the answer's lengths
	case clue == "":
		clue = note
	default:
		clue = "(" + note + ") " + clue
	}
	return Entry{Answer: unquoted(answer), Clue: clue, Line: number}
}
