package entries

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// likelyReadings returns the reading that fits the table, or all that are likely if none stands out.
func (t *table) likelyReadings(worksheet bool) []Reading {
	columns := t.usedColumns()
	switch {
	case t.header != nil:
		return []Reading{AsClues}
	case len(columns) == 0:
		return []Reading{AsLines}
	case len(columns) == 1 && t.inPairs():
		if most(slices.Collect(slices.Chunk(t.rows, 2)), func(pair []row) bool { return isWordy(pair[1].text) }) {
			return []Reading{AsClues}
		}
		return []Reading{AsLines, AsClues}
	case len(columns) == 1:
		return likelyOfLines(column(t.rows, columns[0]))
	case t.separator == byMark && most(t.rows, func(r row) bool { return isWordSeries(r.cell(1)) }):
		// "Fruit: apple, pear, plum" has the form of "big: large, huge, vast".
		if len(t.rows) == 1 {
			return []Reading{AsLines}
		}
		return []Reading{AsLines, AsClues}
	case t.separator == byMark:
		return t.likelyOrder(0, 1)
	case len(t.rows) == 1 && endsInAnd(t.rows[0].filled()):
		return []Reading{AsWords, AsLines}
	case len(t.rows) == 1:
		return []Reading{AsLines}
	default:
		return t.likelyOfColumns(columns, worksheet)
	}
}

// endsInAnd reports whether a series is like "apple, pear and plum", which has the form of "pie, fish and chips".
func endsInAnd(parts []string) bool {
	last := strings.Fields(parts[len(parts)-1])
	return len(last) == 3 && among(last[1], conjunctions) && !slices.ContainsFunc(parts[:len(parts)-1], isWordy)
}

const conjunctions = " and & et und y "

// likelyOfColumns tells a table with clues from several answers on each line.
func (t *table) likelyOfColumns(columns []int, worksheet bool) []Reading {
	wordiest := t.wordiest(columns)
	cells := column(t.rows, wordiest)
	verdict := unlikely
	switch pair := len(columns) == 2; {
	case 2*len(cells) < len(t.rows):
	case most(cells, isProse),
		pair && slices.ContainsFunc(cells, func(cell string) bool { return isProse(cell) && !couldBeAnswer(cell) }):
		verdict = sure
	case pair && most(cells, isWordy) && !most(column(t.rows, columns[0]+columns[1]-wordiest), isWordy):
		verdict = sure
	case most(cells, func(cell string) bool { return isWordy(cell) && hasSmallWord(cell) }):
		verdict = sure
	case half(cells, isProse), most(cells, isWordy), most(cells, isNumber):
		verdict = possible
	case pair && (worksheet || half(cells, func(cell string) bool { return strings.Contains(cell, " ") })):
		verdict = possible
	}
	switch {
	case verdict == unlikely:
		return []Reading{AsLines}
	case verdict == possible && all(t.rows, func(r row) bool { return !strings.Contains(strings.Join(r.cells, ""), " ") }):
		return []Reading{AsWords, AsClues, AsCluesFirst}
	case verdict == possible:
		return []Reading{AsLines, AsClues, AsCluesFirst}
	case len(columns) == 2:
		return t.likelyOrder(columns[0], columns[1])
	case wordiest == columns[0]:
		return []Reading{AsCluesFirst}
	default:
		return []Reading{AsClues}
	}
}

// isWordSeries reports whether a text is three or more words with commas between them.
func isWordSeries(text string) bool {
	parts := splitAny(text, ",;")
	return len(parts) >= 3 && most(parts, func(part string) bool { return wordCount(part) == 1 })
}

// wordiest returns the column with the most words in a cell, and the last of two that are alike.
func (t *table) wordiest(columns []int) int {
	best, bestWords := -1, 0
	for _, i := range columns {
		words := 0
		for _, r := range t.rows {
			words += wordCount(r.cell(i))
		}
		if words >= bestWords {
			best, bestWords = i, words
		}
	}
	return best
}

// likelyOrder tells whether the answers or the clues come first.
func (t *table) likelyOrder(left, right int) []Reading {
	rows := slices.DeleteFunc(
		slices.Clone(t.rows),
		func(r row) bool { return r.cell(left) == "" || r.cell(right) == "" },
	)
	lastCell := func(r row) string {
		if t.separator == byMark {
			return cutAtMark(r.text, true)[1]
		}
		return r.cell(right)
	}
	switch {
	case most(rows, func(r row) bool { return !couldBeAnswer(r.cell(left)) && couldBeAnswer(lastCell(r)) }):
		return []Reading{AsCluesFirst}
	case !half(rows, func(r row) bool { return isWordy(r.cell(left)) && wordCount(r.cell(left)) > wordCount(lastCell(r)) }):
		return []Reading{AsClues}
	case half(rows, func(r row) bool { return isProse(r.cell(left)) }) && most(rows, func(r row) bool { return !isWordy(strings.TrimSpace(lastCell(r))) }):
		return []Reading{AsCluesFirst}
	default: // "give up: quit" has the form of "big cat: tiger"
		return []Reading{AsClues, AsCluesFirst}
	}
}

// likelyOfLines judges a list whose lines have only spaces between their words.
func likelyOfLines(lines []string) []Reading {
	var spaced []string
	words, letters := 0, 0
	for _, text := range lines {
		text, _ = cutNote(splitAny(text, ",;\t")[0])
		// A line with a clue of its own is divided in the same way by any reading.
		if strings.Contains(text, " ") && findMarks(text) == nil {
			spaced = append(spaced, text)
			words += wordCount(text)
			letters += utf8.RuneCountInString(text)
		}
	}
	const longPhrase, longLine = 5, 30
	rambles := func(text string) bool { return wordCount(text) >= longPhrase && !isName(text) }
	switch {
	case len(spaced) == 0:
		return []Reading{AsLines}
	case most(lines, endsInAnswer):
		return []Reading{AsCluesFirst}
	case len(lines) == 1:
		return []Reading{AsWords}
	case most(lines, startsClue):
		return []Reading{AsWords, AsLines, AsClues}
	case words-len(spaced) <= len(lines) && !slices.ContainsFunc(spaced, rambles), areNames(lines):
		return []Reading{AsLines}
	case letters > longLine*len(spaced) && words >= longPhrase*len(spaced) && 10*count(spaced, hasSmallWord) < len(spaced) && len(lines) > 2:
		return []Reading{AsWords} // a long list, wrapped
	default:
		return []Reading{AsWords, AsLines, AsClues}
	}
}

// endsInAnswer reports whether a line is like "What purrs? cat" or "The ___ sat on the mat. (cat)".
func endsInAnswer(text string) bool {
	clue, answer := cutLastAnswer(text)
	return isProse(clue) && (strings.HasSuffix(clue, "?") || strings.HasSuffix(text, ")") && !couldBeAnswer(clue)) &&
		couldBeAnswer(answer)
}

// cutLastAnswer divides a line before what is in brackets, or else after its question, or else before its last word.
func cutLastAnswer(text string) (clue, answer string) {
	clue, answer = cutNote(text)
	if answer != "" {
		return clue, answer
	}
	at := strings.LastIndex(text, "? ") + 1
	if at == 0 {
		at = strings.LastIndex(text, " ") + 1
	}
	return text[:at], text[at:]
}

// startsClue reports whether a line's second word begins something new, as in "castle A home" and "CASTLE home".
func startsClue(text string) bool {
	first, rest, _ := strings.Cut(text, " ")
	return wordCount(rest) > 1 && isLowerCase(first) && startsWith(rest, unicode.IsUpper) ||
		len(first) > 2 && isUpper(first) && !isUpper(rest)
}

// areNames reports whether each line is one name. Rows of names, such as "Anna Ben Carl", are all about as long.
func areNames(lines []string) bool {
	hasParticle := func(text string) bool { return slices.ContainsFunc(strings.Fields(text), isLowerCase) }
	return all(lines, func(text string) bool { return wordCount(text) <= 2 || isName(text) }) &&
		(slices.ContainsFunc(lines, hasParticle) || slices.ContainsFunc(lines[:len(lines)-1], func(text string) bool { return wordCount(text) <= 2 }))
}

// inPairs reports whether each answer may have its clue on the line below, as flash cards are copied.
func (t *table) inPairs() bool {
	if len(t.rows) < 4 || len(t.rows)%2 == 1 || len(t.rows) > 2*MaxWorksheet {
		return false
	}
	pairs := slices.Collect(slices.Chunk(t.rows, 2))
	spaced := all(pairs[:len(pairs)-1], func(pair []row) bool { return !pair[0].apart && pair[1].apart })
	return spaced && (len(pairs) > 2 || isWordy(t.rows[1].text)) ||
		all(pairs, func(pair []row) bool {
			return !isProse(pair[0].text) && wordCount(pair[1].text) > wordCount(pair[0].text)
		}) &&
			most(pairs, func(pair []row) bool { return isProse(pair[1].text) })
}
