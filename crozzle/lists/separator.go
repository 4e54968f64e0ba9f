package lists

import (
	"bufio"
	"regexp"
	"slices"
	"strings"
)

// firstSeparator returns the separator that a line seems to use, or "". Of several it is the first, because the others
// are then in the clue. A comma or semicolon with a space after it is punctuation, and so the last resort.
func firstSeparator(text string) Separator {
	text = strings.TrimRight(comment.ReplaceAllString(firstPart(text), ""), ", ")
	mask := masked(text)
	best, bestAt := Separator(""), 3*len(text)
	for _, s := range []Separator{Tab, Bar, Semicolon, Mark, Comma} {
		at := strings.Index(mask, string(s))
		if marks := findMarks(text); s == Mark && marks != nil {
			at = marks[0][0]
		}
		switch {
		case at < 0:
			continue
		case s == Tab || s == Bar:
			return s
		case s == Comma && (best == Semicolon && bestAt < len(text) || strings.HasPrefix(mask[at:], ", ")):
			at = 2 * len(text)
		case s == Semicolon && strings.HasPrefix(mask[at:], "; "):
			at += len(text)
		}
		if at < bestAt {
			best, bestAt = s, at
		}
	}
	return best
}

// guessSeparator returns the separator that a text seems to use, and whether it is one to rely on.
func (s sheet) guessSeparator(skip int) (separator Separator, sure bool) {
	if s.declared != "" || s.name != "" {
		return s.declared, true
	}
	_, lines := table(s.lines).cut(skip)
	s.lines = sample(lines)
	for _, separator := range []Separator{Tab, Bar, Semicolon, Comma, Mark, Gaps} {
		if t := s.split(separator, 0); t.findHeader() >= 0 {
			return s.refined(separator)
		}
	}
	if _, found := s.pairedAfter(); found {
		return Pairs, true
	}
	if s.isRunOfWords() {
		return Phrases, true
	}
	votes := map[Separator]int{}
	for _, l := range s.lines {
		votes[firstSeparator(l.text)]++
	}
	best := slices.MaxFunc([]Separator{Tab, Bar, Semicolon, Mark, Comma}, func(a, b Separator) int {
		return votes[a] - votes[b]
	})
	// Commas in a few of the lines, or after several words, are those of sentences.
	inSentences := best == Comma && !most(s.split(Comma, 0), func(l line) bool {
		return !isWordy(l.first()) || !strings.Contains(l.text, ", ") || isDivided(l) && isShort(l.cell(len(l.cells)-1))
	})
	if votes[best] > 0 && 2*votes[best] >= len(s.lines)-1 && !inSentences {
		return s.refined(best)
	}
	return s.unusualSeparator(best, votes[best])
}

// refined returns a separator that suits the lines better than the one that they seem to use, or else that one.
func (s sheet) refined(separator Separator) (refined Separator, sure bool) {
	t := s.split(separator, 0)
	named := t.findHeader()
	rows := slices.DeleteFunc(slices.Clone(t), func(l line) bool { return !isDivided(l) })
	isPair := func(l line) bool { return l.filled() == 2 }
	switch separator {
	case Tab:
		if named < 0 && all(rows, isPair) && rows.width() > 2 { // Tabs line the clues up.
			return Gaps, true
		}
	case Comma:
		// A clue's own commas have a space after them. That tells them apart only if the first comma has none.
		spaced := func(l line) bool { return strings.Count(l.text, ",")-strings.Count(l.text, ", ") <= 1 }
		tight := func(l line) bool { return strings.Index(l.text, ",") != strings.Index(l.text, ", ") }
		if !all(rows, isPair) && all(rows, spaced) &&
			(named >= 0 && isPair(t[named]) || named < 0 && (all(rows, tight) || half(rows.column(1), isWordy))) {
			return FirstComma, named >= 0 || all(rows, tight)
		}
	case Mark:
		for _, dash := range []Separator{" - ", " – ", " = "} {
			if most(rows, func(l line) bool { return strings.Count(l.text, string(dash)) > 1 }) {
				return dash, false
			}
		}
		if named < 0 && !half(rows.column(0), isShort) && most(s.split(LastMark, 0).column(1), isShort) {
			return LastMark, true
		}
		isGroup := func(cell string) bool {
			return strings.Count(cell, ",") > 1 && !slices.ContainsFunc(Phrases.split(cell, nil), isWordy)
		}
		if named < 0 && half(rows.column(1), isGroup) { // as in "Fruit: apple, pear, plum"
			return Phrases, len(s.lines) == 1
		}
		return Mark, named >= 0 || !most(rows.column(1), func(cell string) bool { return clearMark.MatchString(cell) })
	}
	return separator, true
}

// isRunOfWords reports whether the lines are answers that run on from comma to comma, and so are no table.
func (s sheet) isRunOfWords() bool {
	t := s.split(Phrases, 0)
	for len(t) > 1 && !isDivided(t[0]) && !strings.HasSuffix(t[0].text, ",") && len(s.lines)-len(t) < 2 {
		t = t[1:] // It may be a title.
	}
	runsOn := func(l line) bool {
		text := strings.TrimSpace(comment.ReplaceAllString(firstPart(l.text), ","))
		return strings.HasSuffix(text, ",") && (!isDivided(l) || strings.Contains(text, ", ") || l.filled() > 9)
	}
	if len(t) == 0 || len(t) > 1 && !all(t[:len(t)-1], runsOn) || len(t) == 1 && !isDivided(t[0]) {
		return false
	}
	if pair := t[0].cells; len(t) == 1 && len(pair) == 2 &&
		(len(s.lines) > 1 || hasGender(pair[0]) || findMarks(t[0].text) != nil) {
		return false
	}
	return all(t, func(l line) bool { return most(sample(l.cells), func(cell string) bool { return !isWordy(cell) }) })
}

var symbols = regexp.MustCompile(` ?[^\pL\pM\pN\s'’()"]+ ?`)

// unusualSeparator chooses for lines that mostly have no usual separator. Of those, likeliest was in the most lines.
func (s sheet) unusualSeparator(likeliest Separator, votes int) (separator Separator, sure bool) {
	cluesFirst := func(l line) bool { return isDivided(l) && strings.Contains(l.cell(0), " ") && isShort(l.cell(1)) }
	switch {
	case most(s.split(Gaps, 0), isDivided):
		return Gaps, true
	case most(s.split(LastMark, 0), cluesFirst) && !most(s.lines, func(l line) bool { return isName(l.text) }):
		return LastMark, true
	}
	wordy := half(s.split(Phrases, 0), func(l line) bool { return isWordy(l.first()) })
	for _, l := range s.lines[:min(len(s.lines), 3)] {
		// Quizlet exports with any separator that its user types.
		own := Separator(symbols.FindString(masked(firstPart(l.text))))
		if t := s.split(own, 0); own != "" && most(t, isDivided) && (wordy || len(t) > 3 && all(t, isDivided)) {
			return own, false
		}
	}
	switch {
	case votes > 1 && likeliest != Comma:
		return likeliest, false
	case !wordy:
		return Phrases, true
	case len(s.lines) == 1, len(s.lines) == 2 && mentions(s.lines[0].text, titleWords):
		return Words, !isSentence(s.lines[len(s.lines)-1].text)
	case half(s.lines, func(l line) bool {
		return wordCount(l.text) == 2 || mentions(l.text, " A AN THE OF TO IT IS THAT ")
	}):
		return FirstSpace, false
	}
	return Words, false
}

// pairedAfter reports whether answers and clues take turns line by line, and how many lines at the top come before.
func (s sheet) pairedAfter() (skip int, found bool) {
	const mostAbove = 3
	for above := range min(mostAbove, len(s.lines)-1) {
		if above > 0 {
			skip = s.lines[above-1].number
		}
		_, pairs := sheet{lines: sample(s.lines[above:])}.split(Pairs, 0).cut(0)
		pairs = slices.DeleteFunc(pairs, func(l line) bool { return !isDivided(l) })
		if len(pairs) == 0 || s.lines[above].marker == numbered && s.lines[above+1].marker == numbered {
			break
		}
		plain := func(cell string) bool { return !isWordy(cell) && firstSeparator(strings.TrimSuffix(cell, ":")) == "" }
		isEntry := func(cell string) bool {
			separator := firstSeparator(cell)
			return separator != "" && separator != Comma && isShort(separator.split(cell, bufio.NewReader(nil))[0])
		}
		takeTurns := func(answers, clues []string) bool {
			return plain(answers[0]) && most(answers, plain) && most(clues, isWordy) && !most(clues, isEntry) &&
				(len(pairs) > 1 || isSentence(clues[0]) && firstSeparator(clues[0]) == "")
		}
		inTwos := len(pairs) > 1 && (len(s.lines)-above)%2 == 0 && s.lines[above].afterGap == (above > 0) &&
			all(pairs[1:], func(l line) bool { return l.afterGap }) &&
			!s.lines[above+1].afterGap
		unlike := len(pairs) > 2 && all(pairs, func(l line) bool {
			return caseOf(l.cells[0]) == caseOf(pairs[0].cells[0]) && caseOf(l.cells[1]) != caseOf(l.cells[0])
		})
		if pairs.findHeader() == 0 && len(pairs) > 1 || takeTurns(pairs.column(0), pairs.column(1)) ||
			(len(s.lines)-above)%2 == 0 && len(pairs) > 1 && takeTurns(pairs.column(1), pairs.column(0)) ||
			(inTwos || unlike) && most(pairs.column(0), plain) {
			return skip, true
		}
	}
	return 0, false
}
