package crozzle

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

const notUTF8 = "has a character that is not UTF-8. Save the file with the UTF-8 encoding."

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// decode turns the bytes of a file into text whose lines end in "\n". Bytes
// that are not UTF-8 read as utf8.RuneError, and are faults where they matter.
func decode(data []byte) string {
	// These decoders replace what they cannot read, and never fail.
	text, _, _ := transform.Bytes(textunicode.BOMOverride(transform.Nop), data)
	return withoutEndMark(lineEndings.Replace(string(text)))
}

// withoutEndMark drops the Ctrl+Z with which DOS editors ended a file, and
// whatever padding follows it.
func withoutEndMark(text string) string {
	end := len(strings.TrimRight(text, "\x1a\x00\n\t "))
	if mark := strings.IndexByte(text[end:], '\x1a'); mark >= 0 {
		return text[:end+mark]
	}
	return text
}

// Fold returns a word in the one form in which words are held and compared:
// upper case, with accents composed.
func Fold(word string) string {
	// ß has no simple upper case, so its rare capital folds down to it.
	return strings.ReplaceAll(strings.ToUpper(norm.NFC.String(word)), "ẞ", "ß")
}

// numberedLines yields each line with its number, counted from 1.
func numberedLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.SplitSeq(text, "\n") {
			number++
			if !yield(number, line) {
				return
			}
		}
	}
}

// token is a piece of a line, with where it begins.
type token struct {
	text string
	at   position
}

// from returns the token without its first n bytes.
func (t token) from(n int) token {
	return token{t.text[n:], position{t.at.line, t.at.column + utf8.RuneCountInString(t.text[:n]), len(t.text) - n}}
}

func (t token) trimmed() token {
	t = t.from(len(t.text) - len(strings.TrimLeftFunc(t.text, unicode.IsSpace)))
	t.text = strings.TrimRightFunc(t.text, unicode.IsSpace)
	t.at.size = len(t.text)
	return t
}

// cut splits the token at the first of the ASCII separators, and trims both sides.
func (t token) cut(separators string) (before, after token, found bool) {
	i := strings.IndexAny(t.text, separators)
	if i < 0 {
		return t.trimmed(), token{}, false
	}
	return token{t.text[:i], t.at}.trimmed(), t.from(i + 1).trimmed(), true
}

// fields yields the trimmed pieces between commas.
func (t token) fields() iter.Seq[token] {
	return func(yield func(token) bool) {
		for more := true; more; {
			var field token
			field, t, more = t.cut(",")
			if !yield(field) {
				return
			}
		}
	}
}

// statements yields the lines that hold something, without comments or the
// space round them.
func statements(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		for number, line := range numberedLines(text) {
			statement := token{withoutComment(line), position{line: number, column: 1}}.trimmed()
			if statement.text != "" && !yield(statement) {
				return
			}
		}
	}
}

func withoutComment(line string) string {
	quoted := false
	for i := range len(line) {
		switch {
		case line[i] == '"':
			quoted = !quoted
		case !quoted && strings.HasPrefix(line[i:], "//"):
			return line[:i]
		}
	}
	return line
}
