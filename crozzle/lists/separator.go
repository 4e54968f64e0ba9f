package lists

import (
	"regexp"
	"slices"
	"strings"
)

// candidates are the separators that are looked for, the likeliest first. A comma or semicolon with a space after it
// is punctuation, and so the last resort.
var candidates = []struct {
	Separator
	isIn func(text string) bool
}{
	{Tab, func(text string) bool { return strings.Contains(text, "\t") }},
	{Bar, func(text string) bool { return strings.Contains(text, "|") }},
	{Semicolon, regexp.MustCompile(`;(\S|$)`).MatchString},
	{Comma, regexp.MustCompile(`,\S`).MatchString},
	{Mark, func(text string) bool { return findMark(text) != nil }},
	{Semicolon, func(text string) bool { return strings.Contains(text, ";") }},
	{Comma, func(text string) bool { return strings.Contains(text, ",") }},
}

// ownSeparator matches what a program such as Quizlet lets its user choose.
var ownSeparator = regexp.MustCompile(` ?[^\pL\pM\pN\s'’()".,]+ ?`)

// labelledGroup matches a line such as "Monday: because, friend, people".
var labelledGroup = regexp.MustCompile(`^\p{Lu}[^:]*: \pL+(, \pL+){2,}$`)

// guessSeparator returns the separator that a text seems to use, and whether it is one to rely on. Clued is set if the
// user has said that there are clues.
func (s sheet) guessSeparator(skip int, clued bool) (separator Separator, sure bool) {
	if s.declared != "" || s.name != "" {
		return s.declared, true
	}
	_, lines := table(s.lines).cut(skip)
	s.lines = sample(lines)
	if _, sure, found := s.pairedAfter(); found {
		return Pairs, sure
	}
	if !clued && s.isRunOfWords() {
		return Phrases, true
	}
	votes := 0
	for _, c := range candidates {
		if n := count(s.lines, func(l line) bool { return c.isIn(masked(firstPart(l.text))) }); n > votes {
			separator, votes = c.Separator, n
		}
	}
	if votes > 0 && 2*votes >= len(s.lines) {
		return s.refined(separator)
	}
	wordy := half(s.lines, func(l line) bool { return isWordy(l.text) })
	if len(s.lines) > 0 {
		own := Separator(ownSeparator.FindString(firstPart(s.lines[len(s.lines)-1].text)))
		if t := s.split(own, 0); own != "" && most(t, isDivided) && (wordy || len(t) > 3) {
			return own, false
		}
	}
	switch {
	case !wordy:
		return Phrases, true
	case len(s.lines) == 1:
		return Words, !isSentence(s.lines[0].text)
	case half(s.lines, func(l line) bool { return !isShort(l.text) }):
		return FirstSpace, false
	}
	return Phrases, false
}

// refined tells the commas of a table, whose rows are all as long, from those that were typed.
func (s sheet) refined(separator Separator) (refined Separator, sure bool) {
	t := s.split(separator, 0)
	rows := slices.DeleteFunc(slices.Clone(t), func(l line) bool { return !isDivided(l) })
	ragged := slices.ContainsFunc(rows, func(l line) bool { return len(l.cells) != len(rows[0].cells) })
	isTyped := func(l line) bool { return strings.Contains(l.text, l.first()+", ") }
	typedWords := func(l line) bool { return l.filled() > 2 && isTyped(l) && !isWordy(l.cell(1)) }
	inSentence := func(l line) bool { return isWordy(l.first()) && isTyped(l) }
	switch at := t.findHeader(); {
	case separator == Mark && most(rows, func(l line) bool { return labelledGroup.MatchString(l.text) }):
		return Phrases, false
	case separator != Comma:
	case at >= 0 && len(t[at].cells) == 2 && ragged:
		return FirstComma, names(t[at].cells[0], answerNames)
	case at < 0 && most(rows, inSentence):
		return FirstSpace, false
	case at < 0 && most(rows, typedWords):
		return Phrases, false
	case at < 0 && ragged && slices.ContainsFunc(rows, func(l line) bool { return len(l.cells) == 2 }):
		return FirstComma, false
	}
	return separator, true
}

// isRunOfWords reports whether the lines, after any title, are answers that run on from comma to comma.
func (s sheet) isRunOfWords() bool {
	t := s.split(Phrases, 0)
	runsOn := func(l line) bool {
		return strings.HasSuffix(
			strings.TrimSpace(comment.ReplaceAllString(l.text[max(0, len(l.text)-200):], ",")),
			",",
		)
	}
	if len(t) > 1 && !isDivided(t[0]) && !runsOn(t[0]) {
		t = t[1:]
	}
	// Two cells are an answer and its clue if they have a title or a dictionary's note, or are a header.
	isEntry := len(t) == 1 && t[0].filled() == 2 && (len(s.lines) > 1 || hasNote(t[0].first()) || t.findHeader() == 0)
	if len(t) == 0 || isEntry || len(t) == 1 && !isDivided(t[0]) || len(t) > 1 && !all(t[:len(t)-1], runsOn) {
		return false
	}
	// A spreadsheet whose last column is empty has commas at the ends too, but none with a space after it.
	return (len(t) == 1 || !isDivided(t[0]) || strings.Contains(t[0].text, ", ") || t[0].filled() > 9) &&
		all(t, func(l line) bool { return !half(sample(l.cells), isWordy) })
}

// pairedAfter finds lines that take turns to be an answer and its clue, and returns the number of the line above them.
func (s sheet) pairedAfter() (skip int, sure, found bool) {
	for above := range min(len(s.lines), 3) {
		if above > 0 {
			skip = s.lines[above-1].number
		}
		var pairs [][]line
		for pair := range slices.Chunk(sample(s.lines[above:]), 2) {
			if len(pair) == 2 && (pairs != nil || !names(pair[1].text, clueNames)) {
				pairs = append(pairs, pair)
			}
		}
		clued := func(p []line) bool {
			return isShort(p[0].text) && isWordy(p[1].text) && wordCount(p[1].text) > 1 && findMark(p[1].text) == nil
		}
		if most(pairs, clued) && (len(pairs) > 1 || above == 0 && isSentence(pairs[0][1].text)) {
			return skip, all(pairs, clued) && (len(s.lines)-above)%2 == 0, true
		}
		// Two languages on alternate lines show only in their looks, or in the empty lines between the pairs.
		unlike := func(p []line) bool {
			first, second := looksOf(p[0].text), looksOf(p[1].text)
			return first != second && first == looksOf(pairs[0][0].text) && second == looksOf(pairs[0][1].text)
		}
		apart := func(p []line) bool { return p[0].afterGap && !p[1].afterGap }
		answered := func(p []line) bool { return isShort(p[0].text) }
		if len(pairs) > 2 && all(pairs, answered) && (all(pairs, unlike) || all(pairs[1:], apart)) {
			return skip, false, true
		}
	}
	return 0, false, false
}
