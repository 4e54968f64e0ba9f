package lists

import (
	"slices"
	"strings"
)

// role is what a line is in its list.
type role uint8

const (
	entry role = iota
	// An odd line is unlike the rest. It may be a heading or an entry, so the user is asked.
	odd
	// A heading is a title, a sub-heading or a note.
	heading
	// A header names the columns.
	header
)

func (r role) isRead(f Format) bool { return r == entry || r == odd && !f.DropOdd }

// roles returns the role of each line.
func (t table) roles(f Format) []role {
	roles := make([]role, len(t))
	top, body := t.cut(f.Skip)
	var names line
	for i, l := range top {
		roles[i] = heading
		if i == len(top)-1 && isDivided(l) && f.Separator.makesColumns() ||
			f.Separator != Words &&
				all(sample(l.cells), func(cell string) bool { return cell == "" || isNamed(cell, columnNames) }) {
			roles[i], names = header, l
		}
	}
	usual := body.usualLine(f)
	for i, l := range body {
		switch {
		case isDivided(l) && slices.Equal(l.cells, names.cells): // The header was repeated on each page.
			roles[len(top)+i] = header
		case usual.isHeading(l), i == len(body)-1 && usual.isRemark(l):
			roles[len(top)+i] = heading
		case usual.isOdd(l):
			roles[len(top)+i] = odd
		}
	}
	return roles
}

// usualLine describes what most of a list's lines are like.
type usualLine struct {
	Format
	letterCase letterCase
	// marker and mark are nil if the lines have no usual one.
	marker, mark *string
	clued, short bool
	// grouped is true if empty lines divide the list into groups, and do not merely space it.
	grouped bool
}

func (t table) usualLine(f Format) usualLine {
	u := usualLine{Format: f}
	if len(t) == 0 {
		return u
	}
	gaps := count(t[1:], func(l line) bool { return l.afterGap })
	u.grouped = gaps > 0 && 2*gaps <= len(t)-1
	t = sample(t)
	u.marker = majority(t, func(l line) string { return l.marker })
	u.mark = majority(t, markOf)
	if usual := majority(t, func(l line) letterCase { return caseOf(u.answer(l)) }); usual != nil {
		u.letterCase = *usual
	}
	u.clued = half(t, func(l line) bool { return l.cell(f.Clues) != "" })
	u.short = half(t, func(l line) bool { return isShort(u.answer(l)) })
	return u
}

// majority returns the value that more than half of the lines have, or nil.
func majority[T comparable](t table, of func(line) T) *T {
	counts := map[T]int{}
	for _, l := range t {
		value := of(l)
		if counts[value]++; 2*counts[value] > len(t) {
			return &value
		}
	}
	return nil
}

// markOf returns the first mark in a line. All dashes are alike, because word processors change some of them.
func markOf(l line) string {
	marks := findMarks(l.text)
	if marks == nil {
		return ""
	}
	return strings.Trim(l.text[marks[0][0]:marks[0][1]], " -–—‒−")
}

func (u usualLine) answer(l line) string {
	if u.Answers == EveryColumn {
		return l.first()
	}
	return l.cell(u.Answers)
}

// isHeading reports whether a line is plainly no entry.
func (u usualLine) isHeading(l line) bool {
	text := l.first()
	switch {
	case strings.HasPrefix(l.marker, "#") && (u.marker == nil || *u.marker != l.marker):
		return true
	case isDivided(l) || l.marker != "" && u.marker != nil && *u.marker == l.marker:
		return false
	case strings.HasSuffix(strings.TrimRight(l.text, ",;\t\" "), ":"):
		// Among lines such as "apple: red fruit", the line "pear:" is an answer that lacks its clue.
		return !u.clued || u.mark == nil || *u.mark != ":" || wordCount(text) > 1 && caseOf(text) != lowerCase
	}
	return false
}

// isRemark reports whether a line is a sentence, in a list that is not one of sentences.
func (u usualLine) isRemark(l line) bool {
	return (u.short || u.clued) && !isDivided(l) && l.marker == "" && isSentence(l.first()) &&
		wordCount(l.first()) >= 4 && findMarks(l.first()) == nil
}

// isOdd reports whether a line is unlike the rest in a way that headings and notes are.
func (u usualLine) isOdd(l line) bool {
	answer := u.answer(l)
	letterCase, words := caseOf(answer), wordCount(answer)
	switch {
	case u.marker != nil && l.marker != *u.marker:
		return true
	case u.clued && l.cell(u.Clues) == "":
		// Headings have capitals, so "rue;" is an answer whose clue is still to be written.
		return letterCase != lowerCase || len(l.cells) == 1
	case !u.clued && u.short && (words > 3 && !isName(answer) || words > 1 && mentions(answer, titleWords)):
		return true
	case letterCase == lowerCase || answer == "":
		return false
	case u.grouped && l.afterGap && (!u.clued || letterCase != u.letterCase):
		return true
	case u.clued && u.Separator == Mark && u.mark != nil && markOf(l) != *u.mark:
		return true
	case u.clued:
		return isNamed(answer, answerNames+clueNames) && isNamed(l.cell(u.Clues), answerNames+clueNames) ||
			u.Separator == Mark && (isNamed(answer, labels) || words > 1 && mentions(answer, titleWords))
	case words == 1:
		// In a list that is all in capitals, TEST and CLASS are no more than words.
		return letterCase != u.letterCase &&
			(letterCase == allCapitals && len(keyWords(answer)[0]) > 4 || isNamed(answer, labels+titleWords))
	}
	return couldBeAnswer(answer) && (mentions(answer, labels+titleWords) ||
		u.short && !isName(answer) && (words > 2 || letterCase != u.letterCase))
}

// namedColumns returns the columns that a header names as answers and as clues. A name of one word, such as "Word",
// is preferred to one such as "Word class".
func namedColumns(l line) (answers, clues []int) {
	find := func(set string) (columns []int) {
		for _, matches := range []func(cell, set string) bool{isNamed, mentions} {
			for i, cell := range l.cells[:min(len(l.cells), MaxColumns)] {
				if isColumnName(cell) && matches(cell, set) && !slices.Contains(clues, i) &&
					!mentions(cell, " CLASS TYPE NUMBER NO ID COUNT LENGTH LEVEL LIST ") {
					columns = append(columns, i)
				}
			}
			if columns != nil {
				break
			}
		}
		return columns
	}
	clues = find(clueNames)
	return find(answerNames), clues
}

// findHeader returns the index of the first line that names both the answers and the clues, or -1.
func (t table) findHeader() int {
	const furthest = 8
	for i, l := range t[:min(len(t), furthest)] {
		// With nothing below it, "word, clue, answer, grid" is a list.
		if answers, clues := namedColumns(l); answers != nil && clues != nil && (i < len(t)-1 || l.filled() == 2) {
			return i
		}
		if isDivided(l) && caseOf(l.first()) == lowerCase { // A header is never below an entry.
			break
		}
	}
	return -1
}

// firstRole weighs whether the first line of a table is a title or a header, in words that may not be known. It
// returns heading if that is plain, and odd if it is likely.
func (t table) firstRole(f Format) role {
	if len(t) < 2 {
		return entry
	}
	first, rest := t[0], sample(t[1:])
	usual := rest.usualLine(f)
	text := first.first()
	lone := !isDivided(first)
	if f.Separator == Words {
		text, lone = first.text, true
	}
	unmarked := usual.marker != nil && *usual.marker != "" && first.marker != *usual.marker
	switch {
	case usual.isHeading(first), usual.isRemark(first), !usual.clued && titleOf(first.text) != first.text &&
		strings.Contains(first.text, ": "), lone && unmarked && (len(rest) > 1 || caseOf(text) != lowerCase):
		return heading
	case first.marker != "" && usual.marker != nil && first.marker == *usual.marker:
		return entry
	case lone && findMarks(text) == nil && !couldBeAnswer(text) && (usual.clued || usual.short && wordCount(text) > 1),
		lone && usual.clued && !hasLetter(text),
		lone && mentions(text, titleWords) && caseOf(text) == capitalised && (usual.clued || usual.short),
		lone && usual.clued && caseOf(text) != lowerCase && wordCount(text) > 1 && !isShort(text) && findMarks(text) == nil:
		return heading
	}
	answer, clue := usual.answer(first), first.cell(f.Clues)
	setApart := rest[0].afterGap && len(rest) > 1 && !rest[1].afterGap
	standsOut := caseOf(answer) != lowerCase && usual.letterCase != caseless && caseOf(answer) != usual.letterCase
	overNumbers := false
	for i, cell := range first.cells[:min(len(first.cells), MaxColumns)] {
		overNumbers = overNumbers ||
			hasLetter(cell) && all(rest.column(i), func(c string) bool { return !hasLetter(c) })
	}
	switch {
	case usual.isOdd(first), standsOut, overNumbers, setApart && caseOf(text) != lowerCase,
		lone && isNamed(text, titleWords),
		lone && caseOf(text) != lowerCase && (usual.grouped || isNamed(text, answerNames+otherNames)),
		lone && caseOf(text) != lowerCase && wordCount(text) > 1 && len(rest) > 2 &&
			all(rest, func(l line) bool { return wordCount(l.first()) == 1 }),
		!lone && most(rest, isDivided) && t.hasNamedHeader(),
		caseOf(clue) == capitalised && !isSentence(clue) && among(keyWords(clue)[0], " WHAT"+clueNames),
		!lone && f.Separator == Mark && !couldBeAnswer(answer) && usual.short,
		hasLetter(clue) && len(rest) > 1 && (wordCount(clue) == 1 || isName(clue)) && most(rest.column(f.Clues), isWordy):
		return odd
	}
	return entry
}
