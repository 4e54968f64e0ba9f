package lists

import (
	"regexp"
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
	top, body := t.cut(f.Skip)
	roles, usual := make([]role, 0, len(t)), body.usualLine(f)
	for i, l := range top {
		if i == len(top)-1 && isDivided(l) && (f.Separator.makesColumns() || len(l.named(columnNames)) > 1) ||
			wordCount(l.text) == 1 && names(l.first(), answerNames+clueNames) {
			roles = append(roles, header)
		} else {
			roles = append(roles, heading)
		}
	}
	for i, l := range body {
		l.afterGap = l.afterGap && i > 0
		if len(top) > 0 && isDivided(l) && slices.Equal(l.cells, top[len(top)-1].cells) {
			roles = append(roles, header) // It was repeated on each page.
		} else {
			roles = append(roles, usual.roleOf(l))
		}
	}
	return roles
}

// usualLine describes what most of a list's lines are like.
type usualLine struct {
	Format
	marker string
	clued  bool
	// These say whether the answers are short, single words, capitalised, and all in capitals.
	short, single, capitalised, inCapitals bool
	// uses counts the lines that have each answer. One that many have is a label, such as "Example".
	uses map[string]int
	// grouped is true if empty lines divide the list into groups, and do not merely space it.
	grouped bool
}

func (t table) usualLine(f Format) usualLine {
	t = sample(t)
	u := usualLine{Format: f, uses: map[string]int{}}
	for _, l := range t {
		u.uses[u.answer(l)]++
	}
	if len(t) == 0 {
		return u
	}
	frequency := func(of line) int { return count(t, func(l line) bool { return l.marker == of.marker }) }
	u.marker = slices.MaxFunc(t[:min(len(t), 10)], func(a, b line) int { return frequency(a) - frequency(b) }).marker
	gaps := count(t[1:], func(l line) bool { return l.afterGap })
	u.grouped = gaps > 0 && 2*gaps < len(t)
	u.single = most(t, func(l line) bool { return wordCount(u.answer(l)) == 1 })
	u.clued = half(t, func(l line) bool { return l.cell(f.Clues) != "" })
	u.short = half(t, func(l line) bool { return isShort(u.answer(l)) })
	u.capitalised = most(t, func(l line) bool { return isCapitalised(u.answer(l)) })
	u.inCapitals = half(t, func(l line) bool { return isInCapitals(u.answer(l)) })
	return u
}

func (u usualLine) answer(l line) string {
	if u.Answers == EveryColumn {
		return l.first()
	}
	return l.cell(u.Answers)
}

// abbreviation matches capitals that are too few to be a heading, such as NASA and U.S.A.
var abbreviation = regexp.MustCompile(`^(\pL\.?){1,4}$`)

// roleOf compares a line with the usual one.
func (u usualLine) roleOf(l line) role {
	marked := l.marker != u.marker && strings.HasPrefix(l.marker, "#")
	endsInColon := !isDivided(l) && strings.HasSuffix(strings.TrimRight(l.text, ",;\t\" "), ":")
	switch {
	case marked, endsInColon && isCapitalised(l.text):
		return heading
	case u.differsInForm(l), isCapitalised(l.first()) && u.looksLikeHeading(l):
		return odd
	}
	return entry
}

// differsInForm reports whether a line lacks the number or the clue that the others have or, in a list of words
// alone, whether it is much longer or begins a group.
func (u usualLine) differsInForm(l line) bool {
	if (l.marker == "") != (u.marker == "") {
		return true
	}
	if u.clued {
		return len(l.cells) == 1
	}
	answer := u.answer(l)
	return u.grouped && l.afterGap || u.short && fits(answer) && wordCount(answer) > 3
}

// looksLikeHeading has the weaker signs, which count only in a line that begins with a capital, as headings do.
func (u usualLine) looksLikeHeading(l line) bool {
	answer := u.answer(l)
	words, labelled := wordCount(answer), mentions(answer, labels+titleWords)
	switch {
	case l.marker != u.marker, u.uses[answer] > 2:
		return true
	case u.clued:
		return l.cell(u.Clues) == "" || u.grouped && l.afterGap && !u.capitalised || u.Separator == Mark && labelled
	case labelled && (!u.capitalised || words > 1):
		return true
	case isInCapitals(answer):
		return !u.inCapitals && !abbreviation.MatchString(answer)
	case all(strings.Fields(firstPart(answer)), isCapitalised): // It is a name, such as New York.
		return false
	}
	return u.short && !u.capitalised || u.single && words > 2
}

// firstRole is roleOf for a table's first line, which is the likeliest to be a title or a header.
func (t table) firstRole(f Format) role {
	first, rest := t[0], sample(t[1:])
	first.afterGap = false
	usual := rest.usualLine(f)
	role := usual.roleOf(first)
	// A title is alone on its line, although splitting at every space makes cells of its words.
	text, alone := first.first(), !isDivided(first)
	if f.Separator == Words {
		text, alone = first.text, !strings.ContainsAny(first.text, ",;\t")
	}
	switch {
	case role == heading, hasTitleLabel(first.text):
		return heading
	case first.marker == numbered:
		return entry
	case first.marker != "" && usual.marker != "":
		return role
	case alone && usual.isTitle(text, rest):
		return heading
	case role == odd, alone && usual.mayBeTitle(text, rest), usual.mayBeHeader(first, rest), t.beginsWithNames():
		return odd
	}
	return entry
}

// isTitle reports whether a text that is alone on the line above the rest can only be their title.
func (u usualLine) isTitle(text string, rest table) bool {
	aboveTable := u.Answers != EveryColumn && half(rest, isDivided)
	if u.marker != "" || aboveTable && !hasLetter(text) {
		return true
	}
	return isCapitalised(text) && (aboveTable || !fits(text) && findMark(text) == nil || mentions(text, titleWords))
}

// mayBeTitle reports whether such a text is longer than every answer, is set apart, or speaks of words.
func (u usualLine) mayBeTitle(text string, rest table) bool {
	longest := all(rest, func(l line) bool { return wordCount(l.first()) < wordCount(text) })
	setApart := u.grouped || rest[0].afterGap && !most(rest, func(l line) bool { return l.afterGap })
	return isCapitalised(text) && (longest || setApart) || wordCount(text) > 1 && mentions(text, titleWords)
}

// mayBeHeader reports whether the first line alone has a capital, or has a name where the rest have long clues.
func (u usualLine) mayBeHeader(first line, rest table) bool {
	clue := first.cell(u.Clues)
	isName := wordCount(clue) <= 2 && all(strings.Fields(clue), isCapitalised)
	return isCapitalised(u.answer(first)) && !u.capitalised ||
		isName && most(rest.column(u.Clues), func(cell string) bool { return wordCount(cell) > 2 })
}

// beginsWithNames reports whether the first of several lines has the name of a column, which the next lacks.
func (t table) beginsWithNames() bool {
	return t[0].named(columnNames) != nil && t[0].first() != t[1].first() && (!isDivided(t[0]) || isDivided(t[1]))
}
