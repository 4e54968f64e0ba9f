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

// roleOf compares a line with the usual one. Headings and notes begin with a capital, so other lines are let be.
func (u usualLine) roleOf(l line) role {
	answer := u.answer(l)
	isName := all(strings.Fields(firstPart(answer)), isCapitalised)
	unclued := u.clued && l.cell(u.Clues) == ""
	switch {
	case l.marker != u.marker && strings.HasPrefix(l.marker, "#"),
		!isDivided(l) && isCapitalised(l.text) && strings.HasSuffix(strings.TrimRight(l.text, ",;\t\" "), ":"):
		return heading
	case (l.marker == "") != (u.marker == ""),
		unclued && len(l.cells) == 1,
		!u.clued && u.short && fits(answer) && wordCount(answer) > 3:
		return odd
	case u.grouped && l.afterGap && !u.clued:
		return odd
	case !isCapitalised(l.first()):
		return entry
	case unclued, u.uses[answer] > 2, l.marker != u.marker, u.grouped && l.afterGap && !u.capitalised:
		return odd
	case u.clued && u.Separator != Mark:
		return entry
	case mentions(answer, labels+titleWords) && (u.clued || !u.capitalised || wordCount(answer) > 1),
		!u.clued && u.short && !u.capitalised && wordCount(answer) > 1 && !isName,
		!u.clued && !u.inCapitals && isInCapitals(answer) && !abbreviation.MatchString(answer),
		!u.clued && u.single && wordCount(answer) > 2 && !isName:
		return odd
	}
	return entry
}

// firstRole is roleOf for a table's first line, which is the likeliest to be a title or a header.
func (t table) firstRole(f Format) role {
	first, rest := t[0], sample(t[1:])
	first.afterGap = false
	usual := rest.usualLine(f)
	role, text, lone := usual.roleOf(first), first.first(), !isDivided(first)
	if f.Separator == Words {
		text, lone = first.text, !strings.ContainsAny(first.text, ",;\t")
	}
	clue := first.cell(f.Clues)
	hasGap := func(l line) bool { return l.afterGap }
	longest := all(rest, func(l line) bool { return wordCount(l.first()) < wordCount(text) })
	switch {
	case role == heading, hasTitleLabel(first.text):
		return heading
	case first.marker == numbered:
		return entry
	case first.marker != "" && usual.marker != "":
		return role
	case lone && (f.Answers != EveryColumn && half(rest, isDivided) && (isCapitalised(text) || !hasLetter(text)) || usual.marker != "" ||
		isCapitalised(text) && (!fits(text) && findMark(text) == nil || mentions(text, titleWords))):
		return heading
	case role == odd, isCapitalised(usual.answer(first)) && !usual.capitalised,
		lone && isCapitalised(text) && (longest || usual.grouped || rest[0].afterGap && !most(rest, hasGap)),
		lone && wordCount(text) > 1 && mentions(text, titleWords),
		t.beginsWithNames(),
		wordCount(clue) <= 2 && all(strings.Fields(clue), isCapitalised) &&
			most(rest.column(f.Clues), func(cell string) bool { return wordCount(cell) > 2 }):
		return odd
	}
	return entry
}

// beginsWithNames reports whether the first of several lines has the name of a column, which the next lacks.
func (t table) beginsWithNames() bool {
	return t[0].named(columnNames) != nil && t[0].first() != t[1].first() && (!isDivided(t[0]) || isDivided(t[1]))
}
