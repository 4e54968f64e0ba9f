package entries

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebox/fonts"
	"puzzlebox/model/prose"
)

// Omission is the entries that were left out for one reason.
type Omission struct {
	Reason  Reason
	Entries []Entry
	// Why completes "Left out, ".
	Why string
}

// Message gives the reason, and names up to so many of the entries.
func (o Omission) Message(named int) string {
	return "Left out, " + o.Why + ": " + Names(o.Entries, named) + "."
}

// Names lists up to so many entries, each with its line if it has one, and counts the rest.
func Names(list []Entry, named int) string {
	var names []string
	for _, e := range list[:min(len(list), named)] {
		name := Quote(e.Answer)
		if e.Line > 0 {
			name += fmt.Sprintf(" (line %d)", e.Line)
		}
		names = append(names, name)
	}
	if len(list) > named {
		names = append(names, "and "+prose.Number(len(list)-named)+" more")
	}
	return strings.Join(names, ", ")
}

func (o Options) why(reason Reason) string {
	return map[Reason]string{
		NotAnAnswer:  "as a heading or a sentence",
		NoAnswer:     "as a clue with no answer",
		HasDigit:     "as a square cannot hold a digit",
		HasSymbol:    "as an answer may have only letters, spaces, hyphens, apostrophes and full stops",
		HasAccent:    "for accents that can be used only as plain letters",
		NotInFont:    "for letters that are not Latin, Greek or Cyrillic",
		NotInRules:   "for letters that have no points in the rules' letter tables",
		NotInPattern: "for not matching the rules' WORD_REGEX_PATTERN",
		TooShort:     "as an answer needs two letters or more",
		TooLong:      "as the grid has room for " + prose.Count(o.longest(), "letter"),
		Repeated:     "as already in the list",
		SameLetters:  "for having the same letters as an earlier answer",
	}[reason]
}

func (o Options) longest() int {
	if o.Worksheet && (o.Longest == 0 || o.Longest > LongestAnswer) {
		return LongestAnswer
	}
	return o.Longest
}

// draft is a list that has been divided into items, which are yet to be checked.
type draft struct {
	as        Reading
	title     string
	firstLine Role
	items     []Entry
	skipped   []Entry // headings and sentences
	notes     []string
}

// check sorts a draft's items into entries and omissions.
func (o Options) check(d draft) (List, error) {
	list := List{Title: d.title, As: d.as, FirstLine: d.firstLine, notes: d.notes}
	var omitted [Blank + 1][]Entry
	omitted[NotAnAnswer] = d.skipped
	c := checker{Options: o, speller: spellerFor(d.items, o.PlainLetters)}
	if o.Rules != nil {
		c.pattern = o.Rules.Pattern()
	}
	if len(d.items) > 2*o.limit() { // too many, even if some are repeats
		return List{}, o.tooLong()
	}
	list.Entries = d.items[:0] // in place, as a list may have a million
	index := make(map[string]int, len(d.items))
	for _, e := range d.items {
		e.Word = c.word(e.Answer)
		e.Clue = withoutLengths(e)
		reason := c.objection(e)
		if first, seen := index[e.Word]; seen {
			reason = repeat(&list.Entries[first], e)
		}
		if reason == NoAnswer {
			e.Answer = e.Clue
		}
		if reason != Usable {
			omitted[reason] = append(omitted[reason], e)
			continue
		}
		index[e.Word] = len(list.Entries)
		list.Entries = append(list.Entries, e)
	}
	if len(list.Entries) > o.limit() {
		return List{}, o.tooLong()
	}
	list.noun = "word"
	if o.Worksheet || Clued(list.Entries) > 0 || slices.ContainsFunc(list.Entries, isPhrase) {
		list.noun = "answer"
	}
	for reason, entries := range omitted {
		if len(entries) > 0 {
			slices.SortStableFunc(entries, func(a, b Entry) int { return a.Line - b.Line })
			list.LeftOut = append(list.LeftOut, Omission{Reason(reason), entries, o.why(Reason(reason))})
		}
	}
	return list, nil
}

type checker struct {
	Options
	speller
	pattern *regexp.Regexp
}

func (c checker) objection(e Entry) Reason {
	if e.Answer == "" {
		return NoAnswer
	}
	reason := c.letterObjection(e.Word)
	if reason != Usable && !c.plain && c.letterObjection(withoutAccents(e.Word, nil)) == Usable {
		return HasAccent
	}
	switch length := utf8.RuneCountInString(e.Word); {
	case reason != Usable:
		return reason
	case length < 2:
		return TooShort
	case c.longest() > 0 && length > c.longest():
		return TooLong
	case c.pattern != nil && !c.pattern.MatchString(e.Word):
		return NotInPattern
	}
	return Usable
}

func (c checker) letterObjection(word string) Reason {
	for _, r := range word {
		if c.Rules != nil {
			if _, known := c.Rules.Letters[r]; known {
				continue
			}
		}
		switch {
		case unicode.IsNumber(r):
			return HasDigit
		case !unicode.IsLetter(r):
			return HasSymbol
		case c.Rules != nil && !c.GainLetters:
			return NotInRules
		case !fonts.Has(r):
			return NotInFont
		}
	}
	return Usable
}

func spellerFor(list []Entry, plain bool) speller {
	turkish := slices.ContainsFunc(list, func(e Entry) bool { return strings.ContainsAny(e.Answer, "ıİğĞ") })
	return speller{plain: plain, turkish: turkish}
}
