package document

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebox/crozzle"
)

// header holds what the file format has no key for. Like the pins, it is kept in the comments that begin the file.
type header struct {
	Title        string `json:"title,omitempty"`
	Themed       bool   `json:"themed,omitempty"`
	PrefersWords bool   `json:"prefersWords,omitempty"`
}

// MaxTitle is the most characters of a title.
const MaxTitle = 80

// The labels of the comments, and their fixed values.
const (
	titleLabel          = "Title"
	lookLabel, appLook  = "Look", "Puzzlebox"
	aimLabel, mostWords = "Aim", "most words"
	pinsLabel           = "Pinned"
)

func cleanTitle(title string) string {
	letters := []rune(strings.Join(strings.Fields(title), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxTitle)]))
}

func readHeader(text string) header {
	lines, _ := leadingComments(text)
	return header{
		Title:        cleanTitle(lines.value(titleLabel)),
		Themed:       strings.EqualFold(lines.value(lookLabel), appLook),
		PrefersWords: strings.EqualFold(lines.value(aimLabel), mostWords),
	}
}

// pinText names a pinned word as its own line does, such as "ROW=2,OSCAR,9".
func pinText(w crozzle.Placement) string {
	if w.Direction == crozzle.Horizontal {
		return fmt.Sprintf("ROW=%d,%s,%d", w.Row+1, w.Word, w.Column+1)
	}
	return fmt.Sprintf("COLUMN=%d,%s,%d", w.Column+1, w.Word, w.Row+1)
}

// readPins returns the placed words that a crozzle file pins. A word that has been moved by hand has lost its pin.
func readPins(files *crozzle.Result) []crozzle.Placement {
	lines, _ := leadingComments(files.Drafts().Crozzle)
	named := map[string]bool{}
	for pin := range strings.FieldsSeq(lines.value(pinsLabel)) {
		named[crozzle.Fold(pin)] = true
	}
	if len(named) == 0 {
		return nil
	}
	unpinned := func(w crozzle.Placement) bool { return !named[pinText(w)] }
	return slices.DeleteFunc(slices.Clone(files.Puzzle.Placements), unpinned)
}

// writeInto returns the text of a crozzle file with this header and these pins. Lines that still hold stay as typed.
func (h header) writeInto(text string, pinned []crozzle.Placement) string {
	old := readHeader(text)
	lines, rest := leadingComments(text)
	var pins []string
	for _, word := range pinned {
		pins = append(pins, pinText(word))
	}
	if list := strings.Join(pins, " "); list != lines.value(pinsLabel) {
		lines.set(pinsLabel, list, list != "")
	}
	if h.PrefersWords != old.PrefersWords {
		lines.set(aimLabel, mostWords, h.PrefersWords)
	}
	if h.Themed != old.Themed {
		lines.set(lookLabel, appLook, h.Themed)
	}
	if h.Title != old.Title {
		lines.set(titleLabel, h.Title, h.Title != "")
	}
	return strings.Join(lines, "") + rest
}

// comments is lines that are blank or begin with "//". Some have the form "// Label: value".
type comments []string

// leadingComments splits a text before its first line that is neither blank nor a comment.
func leadingComments(text string) (lines comments, rest string) {
	rest = text
	for line := range strings.Lines(text) {
		if code := strings.TrimSpace(line); code != "" && !strings.HasPrefix(code, "//") {
			break
		}
		lines, rest = append(lines, line), rest[len(line):]
	}
	return lines, rest
}

func hasLabel(label string) func(line string) bool {
	return func(line string) bool {
		before, _, found := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "//"), ":")
		return found && strings.EqualFold(strings.TrimSpace(before), label)
	}
}

// value returns that of the first comment with a label, or "".
func (c comments) value(label string) string {
	i := slices.IndexFunc(c, hasLabel(label))
	if i < 0 {
		return ""
	}
	_, value, _ := strings.Cut(c[i], ":")
	return strings.TrimSpace(value)
}

// set changes the first comment with a label, or adds one at the top. An unwanted value leaves the comment empty if
// there is a second with that label, which would otherwise come into force, and removes it if not.
func (c *comments) set(label, value string, wanted bool) {
	line := "// " + label + ": " + value + "\n"
	switch i := slices.IndexFunc(*c, hasLabel(label)); {
	case i < 0:
		*c = slices.Insert(*c, 0, line)
	case wanted:
		(*c)[i] = line
	case slices.ContainsFunc((*c)[i+1:], hasLabel(label)):
		(*c)[i] = "// " + label + ":\n"
	default:
		*c = slices.Delete(*c, i, i+1)
	}
}
