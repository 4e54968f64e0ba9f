package document

import (
	"slices"
	"strings"
)

// header is what the format has no key for. It is kept in the comments that begin the crozzle file.
type header struct {
	Title  string `json:"title,omitempty"`
	Themed bool   `json:"themed,omitempty"`
}

// MaxTitle is the most characters of a title.
const MaxTitle = 80

const (
	titleLabel, lookLabel = "Title", "Look"
	appLook               = "Puzzlebox"
)

func cleanTitle(title string) string {
	letters := []rune(strings.Join(strings.Fields(title), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxTitle)]))
}

func readHeader(text string) header {
	lines, _ := leadingComments(text)
	var h header
	if i, title := findComment(lines, titleLabel); i >= 0 {
		h.Title = cleanTitle(title)
	}
	_, look := findComment(lines, lookLabel)
	h.Themed = strings.EqualFold(look, appLook)
	return h
}

// writeInto returns the text of a crozzle file with this header. Lines that still hold stay as typed.
func (h header) writeInto(text string) string {
	old := readHeader(text)
	lines, rest := leadingComments(text)
	switch {
	case h.Themed == old.Themed:
	case h.Themed:
		lines = slices.Insert(lines, 0, comment(lookLabel, appLook))
	default:
		i, _ := findComment(lines, lookLabel)
		lines = slices.Delete(lines, i, i+1)
	}
	switch i, _ := findComment(lines, titleLabel); {
	case h.Title == old.Title:
	case i < 0:
		lines = slices.Insert(lines, 0, comment(titleLabel, h.Title))
	default:
		lines[i] = comment(titleLabel, h.Title)
	}
	return strings.Join(lines, "") + rest
}

func comment(label, value string) string { return strings.TrimSpace("// "+label+": "+value) + "\n" }

// leadingComments splits a text before its first line that is neither blank nor a comment.
func leadingComments(text string) (lines []string, rest string) {
	rest = text
	for line := range strings.Lines(text) {
		if code := strings.TrimSpace(line); code != "" && !strings.HasPrefix(code, "//") {
			break
		}
		lines, rest = append(lines, line), rest[len(line):]
	}
	return lines, rest
}

// findComment returns the first comment with a label, and its value. The index is -1 if there is none.
func findComment(lines []string, label string) (index int, value string) {
	for i, line := range lines {
		before, after, found := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "//"), ":")
		if found && strings.EqualFold(strings.TrimSpace(before), label) {
			return i, strings.TrimSpace(after)
		}
	}
	return -1, ""
}
