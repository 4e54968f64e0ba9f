package entries

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/fonts"
)

// The limits of a crossword. A crozzle's list may have [crozzle.MaxWords].
const (
	// MaxRows is the most rows in a table.
	MaxRows = 5000
	// MaxUsed is the most entries in a grid.
	MaxUsed = 500
	// LongestAnswer is the most letters in an answer.
	LongestAnswer = 40
	// ShortList is the most words of a list whose every word is meant to be placed, as a week's spellings are.
	ShortList = 60
)

// Row is an answer and its clue exactly as someone wrote them.
type Row struct {
	Answer, Clue string
	// Line is where the row stands in the text that it came from. If it is 0, the row's place in its table is used.
	Line int
}

// Reason is why a row cannot go in a grid.
type Reason uint8

// The reasons.
const (
	Usable Reason = iota
	NoAnswer
	HasDigit
	HasSymbol
	HasAccent // The letter could be used without its accent.
	NotInFont
	NotInRules
	NotInPattern
	TooShort
	TooLong
	Repeated
	SameLetters
	Blank // The row has neither an answer nor a clue.
)

// Message returns a short sentence to show beside the row, with no full stop. It is empty for Usable and Blank.
func (r Reason) Message() string {
	return [Blank + 1]string{
		NoAnswer:     "A clue needs an answer",
		HasDigit:     "A square can't hold a digit",
		HasSymbol:    "A square can't hold a symbol",
		HasAccent:    "An accent here needs Plain Letters",
		NotInFont:    "A square takes only Latin, Greek or Cyrillic letters",
		NotInRules:   "A letter has no points in the rules",
		NotInPattern: "It doesn't match the rules' WORD_REGEX_PATTERN",
		TooShort:     "An answer needs two letters or more",
		TooLong:      "It has more letters than the grid has room for",
		Repeated:     "It is already in the list",
		SameLetters:  "An earlier answer has the same letters",
	}[r]
}

// Checked is a row as an entry, with the reason if it cannot be used.
type Checked struct {
	Entry
	Reason Reason
}

// Check returns a result for each row of a crossword.
func Check(rows []Row, spelling Spelling) []Checked {
	return Checker{Spelling: spelling, Longest: LongestAnswer}.Check(rows)
}

// UsableEntries returns the entries that can go in a grid.
func UsableEntries(checked []Checked) []Entry {
	list := make([]Entry, 0, len(checked))
	for _, c := range checked {
		if c.Reason == Usable {
			list = append(list, c.Entry)
		}
	}
	return list
}

// Checker says what a grid can hold.
type Checker struct {
	Spelling
	// Rules, if given, fix the alphabet, unless they are to gain the list's letters. Without them any letter of the
	// font will do.
	Rules       *crozzle.Config
	GainLetters bool
	// Longest, if given, is the most letters that fit in the grid.
	Longest int
}

// Check returns a result for each row. Of rows with the same letters, only the first is usable.
func (c Checker) Check(rows []Row) []Checked {
	// The letters tell a Turkish list, and not the language, because a Turkish page may teach English.
	turkish := slices.ContainsFunc(rows, func(row Row) bool { return strings.ContainsAny(row.Answer, "ıİğĞ") })
	spelling := speller{plain: c.PlainLetters, language: c.Language, turkish: turkish}
	var pattern *regexp.Regexp
	if c.Rules != nil {
		pattern = c.Rules.Pattern()
	}
	checked := make([]Checked, len(rows))
	firstWith := make(map[string]int, len(rows))
	for i, row := range rows {
		e := c.entry(row, spelling)
		e.Line = cmp.Or(row.Line, i+1)
		reason := c.objection(e, pattern)
		if first, seen := firstWith[e.Word]; seen {
			reason = repeat(&checked[first].Entry, e)
		} else if reason == Usable {
			firstWith[e.Word] = i
		}
		checked[i] = Checked{e, reason}
	}
	return checked
}

func (c Checker) entry(row Row, spelling speller) Entry {
	e := Entry{Clue: visible(row.Clue)}
	e.Answer, e.Note = SplitAnswer(row.Answer)
	// No grid can hold "el/la", so a choice of articles is always kept out.
	if article, rest := cutArticle(e.Answer); c.DropArticles || strings.Contains(article, "/") {
		e.Article, e.Answer = article, rest
	}
	e.Word = spelling.word(e.Answer)
	switch inner := unbracketed(e.Note); {
	case strings.Trim(inner, "0123456789,- ") == "" && (inner == "" || inner == e.Lengths()):
		e.Note = ""
	case e.Clue == "" && inner != e.Note && len(inner) > 2 && !onlyGrammar.MatchString(inner) && !isArticle(inner):
		e.Clue, e.Note = inner, "" // as in "apple (red fruit)"
	}
	e.Clue = withoutLengths(e)
	if strings.EqualFold(e.Clue, e.Answer) { // Blanking would leave nothing of it.
		e.Clue = ""
	}
	return e
}

// withoutLengths returns the clue without the "(3,5)" that the page will add again.
func withoutLengths(e Entry) string {
	if !strings.HasSuffix(e.Clue, ")") {
		return e.Clue
	}
	return strings.TrimSpace(strings.TrimSuffix(e.Clue, "("+e.Lengths()+")"))
}

// repeat says why a second entry with the same letters is left out. The first gains its clue, if it has none.
func repeat(first *Entry, second Entry) Reason {
	if !strings.EqualFold(first.Answer, second.Answer) {
		return SameLetters
	}
	first.Clue = cmp.Or(first.Clue, second.Clue)
	return Repeated
}

func (c Checker) objection(e Entry, pattern *regexp.Regexp) Reason {
	reason := c.letterObjection(e.Word)
	switch length := utf8.RuneCountInString(e.Word); {
	case e.Answer == "" && e.Clue == "":
		return Blank
	case e.Answer == "":
		return NoAnswer
	case reason != Usable && !c.PlainLetters &&
		c.letterObjection(speller{plain: true, language: c.Language}.word(e.Word)) == Usable:
		return HasAccent
	case reason != Usable:
		return reason
	case length < 2:
		return TooShort
	case c.Longest > 0 && length > c.Longest:
		return TooLong
	case pattern != nil && !pattern.MatchString(e.Word):
		return NotInPattern
	}
	return Usable
}

func (c Checker) letterObjection(word string) Reason {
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
