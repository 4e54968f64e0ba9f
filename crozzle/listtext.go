package crozzle

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"
)

// ErrNotUnicode is the error for a list in one of the older encodings, which cannot be told apart.
var ErrNotUnicode = errors.New(`this file is not Unicode, so its letters cannot be read. ` +
	`Save it again, and choose "CSV UTF-8" in a spreadsheet or "UTF-8" in a text editor`)

// settingLine matches a line such as POINTS_PER_WORD=10. Without one, a text that looks like a crozzle file may just be
// a list with a line such as "row: a line of seats".
var settingLine = regexp.MustCompile(`(?m)^\s*[[:alpha:]]+_\w+\s*=`)

// ListText returns the text of a list that someone has pasted or saved, with
// "\n" after each line. It fails if that is some other kind of file.
func ListText(data []byte) (string, error) {
	text := decode(data)
	kind, known := textKind(text)
	foreign := foreignKind(data, text, known)
	switch {
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xD0\xCF\x11\xE0"):
		return "", errors.New("this is a spreadsheet, a document or a zip. " +
			`Copy its words and paste them, or save it as "CSV UTF-8" or as text`)
	case foreign != "" && !strings.HasPrefix(foreign, "binary"):
		return "", errors.New("this is " + foreign + ", not a list of words")
	case strings.ContainsRune(text, utf8.RuneError),
		10*strings.Count(text, "\x00") > len(text): // UTF-16 without a byte order mark is full of NULs.
		return "", ErrNotUnicode
	case kind != SourceWordList && settingLine.MatchString(text):
		return "", errors.New("this is a " + kind.Noun() + ", not a list of words")
	}
	return text, nil
}

// Pattern returns the WordPattern, made to match whole words in either case, or nil if there is none.
func (c Config) Pattern() *regexp.Regexp { return c.speller().pattern }
