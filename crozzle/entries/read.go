package entries

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// Reading is a way to divide a list into entries. Its values are those of the flag --as.
type Reading string

// The readings. With none given, Read works out which fits.
const (
	AsWords      Reading = "words"
	AsLines      Reading = "lines"
	AsClues      Reading = "clues"
	AsCluesFirst Reading = "clues-first"
)

// Readings lists them all.
var Readings = []Reading{AsWords, AsLines, AsClues, AsCluesFirst}

// Meaning says what the reading does.
func (r Reading) Meaning() string {
	return map[Reading]string{
		AsWords:      "every word is an answer",
		AsLines:      "every line, or part between commas, is an answer",
		AsClues:      "an answer, then its clue",
		AsCluesFirst: "a clue, then its answer",
	}[r]
}

// Role is what the first line of a list is.
type Role string

// The roles. With none given, Read works out which fits.
const (
	Heading Role = "heading" // a title, or a table's header
	Content Role = "content"
)

// Options say how to read a list, and what it is for.
type Options struct {
	As           Reading
	FirstLine    Role
	PlainLetters bool
	// Worksheet lowers the limit to MaxWorksheet, and makes two columns as likely to be clues as words.
	Worksheet bool
	// Rules, if given, fix the alphabet, unless they are to gain the list's letters. Without them any letter of the
	// font will do.
	Rules       *crozzle.Config
	GainLetters bool
	// Longest, if given, is the most letters that fit in the grid.
	Longest int
}

// Limits of a worksheet.
const (
	MaxWorksheet     = 500 // entries
	LongestAnswer    = 40  // letters
	maxWorksheetSize = 1 << 20
)

// ShortList is the most words of a list whose every word is meant to be placed, as a week's spellings are.
const ShortList = 60

// List is what a text was read as.
type List struct {
	Title   string
	Entries []Entry
	LeftOut []Omission
	As      Reading
	// FirstLine is the role that was guessed for the first line, or "" if there is no doubt.
	FirstLine Role
	notes     []string
	noun      string
}

// Summary says in one line how the list was read: "20 answers with clues; the first row is a header".
func (l List) Summary() string {
	summary := prose.Count(len(l.Entries), l.noun)
	switch clued := Clued(l.Entries); {
	case clued == 0:
	case clued < len(l.Entries):
		summary += ", " + prose.Number(clued) + " of them with a clue"
	case clued == 1:
		summary += " with a clue"
	default:
		summary += " with clues"
	}
	if first := slices.IndexFunc(l.Entries, isPhrase); first >= 0 {
		switch phrases, example := count(l.Entries, isPhrase), Quote(l.Entries[first].Answer); phrases {
		case 1:
			summary += "; " + example + " is one answer"
		default:
			summary += "; " + prose.Number(phrases) + " are phrases, such as " + example
		}
	}
	return strings.Join(append([]string{summary}, l.notes...), "; ")
}

func isPhrase(e Entry) bool { return strings.Contains(e.Answer, " ") }

// Sample shows the first entries, to tell one reading from another.
func (l List) Sample() string {
	const shown = 3
	var samples []string
	for _, e := range l.Entries[:min(len(l.Entries), shown)] {
		sample := clip(e.Word)
		if e.Clue != "" {
			sample += " (" + clip(e.Clue) + ")"
		}
		samples = append(samples, sample)
	}
	if len(l.Entries) > shown {
		samples = append(samples, "…")
	}
	return prose.Count(len(l.Entries), l.noun) + ": " + strings.Join(samples, ", ")
}

// AmbiguousError is the error for a list that is likely to be meant in more than one way.
type AmbiguousError struct{ Choices []List }

func (e *AmbiguousError) Error() string { return "this list can be read in more than one way" }

// ErrTooLong is wrapped by the error for a list that is past the limit.
var ErrTooLong = errors.New("the list is too long")

func (o Options) limit() int {
	if o.Worksheet {
		return MaxWorksheet
	}
	return crozzle.MaxWords
}

func (o Options) tooLong() error {
	if o.Worksheet {
		return fmt.Errorf("%w: a worksheet takes up to %d entries, in up to 1 MiB", ErrTooLong, MaxWorksheet)
	}
	return fmt.Errorf(
		"%w: the limit is %s, in up to %d MiB",
		ErrTooLong,
		prose.Count(crozzle.MaxWords, "word"),
		crozzle.MaxFileSize>>20,
	)
}

// plainlyTooLong is checked first, as dividing a huge text would take much memory.
func (o Options) plainlyTooLong(data []byte) bool {
	const gapsPerEntry = 8
	if len(data) > crozzle.MaxFileSize || o.Worksheet && len(data) > maxWorksheetSize {
		return true
	}
	gaps := count(data, func(b byte) bool { return b == ',' || b == ';' || b == '|' || b <= ' ' && b != 0 })
	return gaps > gapsPerEntry*crozzle.MaxWords
}

// Read reads a list. It fails if that is no text, is too long or is ambiguous.
// An entry that cannot be used is no failure: it is in the List's LeftOut.
func Read(data []byte, o Options) (List, error) {
	if o.plainlyTooLong(data) {
		return List{}, o.tooLong()
	}
	text, err := crozzle.ListText(data)
	if err != nil {
		return List{}, err
	}
	if isWordFile(text) {
		return o.check(draft{as: AsClues, items: readWordFile(text)})
	}
	lines, declared := splitLines(text)
	t := newTable(lines, declared, o)
	readings := []Reading{o.As}
	if o.As == "" {
		readings = t.likelyReadings(o.Worksheet)
	}
	if len(readings) == 1 {
		return o.check(t.read(readings[0]))
	}

	var choices []List
	tooLong := false
	for _, reading := range readings {
		// A new table, so that choosing this reading gives just what was shown.
		o.As = reading
		list, err := o.check(newTable(lines, declared, o).read(o.As))
		tooLong = tooLong || err != nil
		same := func(other List) bool { return slices.Equal(other.Entries, list.Entries) }
		if len(list.Entries) > 0 && !slices.ContainsFunc(choices, same) {
			choices = append(choices, list)
		}
	}
	switch {
	case len(choices) > 1:
		return List{}, &AmbiguousError{choices}
	case len(choices) == 1 && !tooLong:
		return choices[0], nil
	case tooLong:
		return List{}, o.tooLong()
	default: // to say why nothing can be used
		return o.check(t.read(readings[0]))
	}
}

// Quote puts someone's text in quotes, cut short and safe to show.
func Quote(text string) string { return "“" + clip(text) + "”" }

func clip(text string) string { return prose.Printable(prose.Clip(text, 40)) }
