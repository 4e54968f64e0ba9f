package crozzle

import (
	"iter"
	"net/http"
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
			if number++; !yield(number, line) {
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
	return token{t.text[n:], position{t.at.line, t.at.column + utf8.RuneCountInString(t.text[:n])}}
}

func (t token) trimmed() token {
	t = t.from(len(t.text) - len(strings.TrimLeftFunc(t.text, unicode.IsSpace)))
	t.text = strings.TrimRightFunc(t.text, unicode.IsSpace)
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
			if field, t, more = t.cut(","); !yield(field) {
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
			statement := token{withoutComment(line), position{number, 1}}.trimmed()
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

// foreignKind describes a file that is not plain text, or returns "". A file
// that reads as one of ours is not made foreign by a stray tag or NUL.
func foreignKind(data []byte, text string, ours bool) string {
	// Sniffing alone would take a list that begins with BMW for a bitmap.
	binary := strings.ContainsRune(text, 0)
	switch sniffed := http.DetectContentType(data); {
	case ours && (!binary || sniffed == "application/octet-stream" || strings.HasPrefix(sniffed, "text/plain")):
		return ""
	case strings.HasPrefix(sniffed, "text/html"), strings.HasPrefix(sniffed, "text/xml"):
		return "a web page or XML"
	case sniffed == "application/pdf":
		return "a PDF document"
	case strings.HasPrefix(text, `{\rtf`):
		return "rich text (save it as plain text)"
	case !binary:
		return ""
	case strings.HasPrefix(sniffed, "image/"):
		return "a picture"
	case sniffed == "application/zip":
		return "a zip, a spreadsheet or a word processor's document"
	default:
		return "binary data or text in an unknown encoding (save text as UTF-8)"
	}
}

// textKind tells which of the three files a text is, by its keys.
func textKind(text string) (kind Source, known bool) {
	const enough = 10_000
	var lines, crozzle, config, assignments int
	for statement := range statements(text) {
		name, _, assigns := statement.cut("=:")
		key := strings.ToUpper(name.text)
		switch {
		case assigns && crozzleKeys.has(key):
			crozzle++
		case assigns && configKeys.has(key):
			config++
		case strings.Contains(statement.text, "="):
			assignments++
		}
		if lines++; lines == enough {
			break
		}
	}
	switch {
	case config > crozzle:
		return SourceConfiguration, true
	case crozzle > 0:
		return SourceCrozzle, true
	default:
		return SourceWordList, assignments == 0 && looksLikeWords(text)
	}
}

// looksLikeWords reports whether most of the first fields are words.
func looksLikeWords(text string) bool {
	var fields, words int
	for field := range listFields(text) {
		if (speller{}).objection(Fold(field.text)) == "" {
			words++
		}
		if fields++; fields == 100 {
			break
		}
	}
	return words*2 > fields
}

// wrongKind says why a file is not of the kind wanted, or returns "".
func wrongKind(data []byte, text string, want Source) string {
	kind, known := textKind(text)
	switch foreign := foreignKind(data, text, known); {
	case foreign != "":
		return "This is " + foreign + ", not a " + want.Noun() + "."
	case kind == want:
		return ""
	case known && want == SourceCrozzle:
		return "This is a " + kind.Noun() + ", not a crozzle file. Open the crozzle file that names it."
	case known:
		return "This is a " + kind.Noun() + ", not a " + want.Noun() + "."
	case strings.TrimSpace(text) == "":
		return "The " + want.Noun() + " is empty."
	case want == SourceCrozzle:
		return "This is not a crozzle file: it has no line such as ROWS=10."
	default:
		return "This is not a configuration file: it has no line such as POINTS_PER_WORD=10."
	}
}
