package entries

import (
	"slices"
	"strings"
	"unicode"
)

// Remove returns the text of the list without the entries that were left out for a reason.
func (l List) Remove(text string, o Omission) string {
	return l.rewrite(text, o, func(Entry) string { return "" })
}

// KeepLetters returns the text of the list with those entries' digits and symbols dropped, so that “because*” is
// “because”.
func (l List) KeepLetters(text string, o Omission) string {
	return l.rewrite(text, o, func(e Entry) string {
		return singleSpaced(strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) || unicode.IsMark(r) || isBreak(r) || strings.ContainsRune(silent, r) {
				return r
			}
			return -1
		}, e.Answer))
	})
}

// rewrite replaces entries where they stand. One that is replaced by nothing takes its line with it, unless it shares
// that.
func (l List) rewrite(text string, o Omission, replacement func(Entry) string) string {
	const gone = "\x00"
	onLine := map[int]int{}
	for _, e := range l.Entries {
		onLine[e.Line]++
	}
	for _, other := range l.LeftOut {
		for _, e := range other.Entries {
			onLine[e.Line]++
		}
	}
	lines := strings.Split(text, "\n")
	for _, e := range o.Entries {
		if e.Line > len(lines) {
			continue
		}
		line, with := &lines[e.Line-1], replacement(e)
		at := lastWhole(*line, e.Answer)
		switch {
		case with == "" && onLine[e.Line] == 1:
			*line = gone
		case at < 0:
		case with == "" && at > 0:
			*line = strings.TrimRight((*line)[:at], " \t,;") + (*line)[at+len(e.Answer):]
		case with == "":
			*line = strings.TrimLeft((*line)[len(e.Answer):], " \t,;:")
		default:
			*line = (*line)[:at] + with + (*line)[at+len(e.Answer):]
		}
	}
	return strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == gone }), "\n")
}

// lastWhole returns where a line last has an answer between separators, and so not as part of another, or -1.
func lastWhole(line, answer string) int {
	spaced := !strings.ContainsAny(line, ",;\t:")
	apart := func(side string, atEnd bool) bool {
		if !spaced {
			side = strings.Trim(side, " ")
		}
		letters := []rune(side)
		if len(letters) == 0 {
			return true
		}
		next := letters[0]
		if atEnd {
			next = letters[len(letters)-1]
		}
		return next == ' ' || strings.ContainsRune(",;\t:.)\"|•=–—", next)
	}
	for at := strings.LastIndex(line, answer); at >= 0; at = strings.LastIndex(line[:at], answer) {
		if apart(line[:at], true) && apart(line[at+len(answer):], false) {
			return at
		}
	}
	return -1
}
