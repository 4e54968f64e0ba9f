package crozzle

import (
	"net/http"
	"strings"
)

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
	default:
		return otherFormat(want)
	}
}

// otherFormat is the message for a text that is none of the three files. It names the year, because the university
// course that the format comes from used a different one each year.
func otherFormat(want Source) string {
	form := [...]string{
		SourceCrozzle:       "lines such as ROWS=10 and ROW=2,OSCAR,9",
		SourceConfiguration: "lines such as POINTS_PER_WORD=10 and MINIMUM_NUMBER_OF_ROWS=4",
		SourceWordList:      "only words, with commas or line breaks between them",
	}[want]
	return "This is not a " + want.Noun() + " in the format that Puzzlebox reads. " +
		"That is the 2017 format of Deakin University's unit SIT323, which has " + form + "."
}

// foreignKind describes a file that is not plain text, or returns "". ours says that the text looks like one of a
// crozzle's three files, in which case a stray HTML tag or NUL is not held against it.
func foreignKind(data []byte, text string, ours bool) string {
	// The first bytes alone are not enough: a list that begins with BMW would pass for a bitmap.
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

// census counts the first statements of a text by their form.
type census struct {
	lines           int
	crozzle, config keyCount
	assignments     int // with a key of neither file
	records         int // such as HORIZONTAL,1,1,CAT
}

// keyCount counts the lines that give one kind of file's keys.
type keyCount struct {
	lines int
	keys  map[string]bool
}

func (k *keyCount) add(key string) {
	k.lines++
	k.keys[key] = true
}

// fits reports whether a text of so many lines is meant as a file with these keys. One known key is not enough,
// because other formats use a few of the same keys among many lines of their own.
func (k keyCount) fits(keys keySet, lines int) bool {
	const manyOthers = 5
	others := lines - k.lines
	return k.lines > 0 && (2*len(k.keys) > len(keys.required) || others < max(manyOthers, 2*k.lines))
}

func takeCensus(text string) census {
	const enough = 10_000
	c := census{crozzle: keyCount{keys: map[string]bool{}}, config: keyCount{keys: map[string]bool{}}}
	for statement := range statements(text) {
		name, _, assigns := statement.cut("=:")
		key := strings.ToUpper(name.text)
		switch {
		case assigns && crozzleKeys.has(key):
			c.crozzle.add(key)
		case assigns && configKeys.has(key):
			c.config.add(key)
		case strings.Contains(statement.text, "="):
			c.assignments++
		case isRecord(statement):
			c.records++
		}
		c.lines++
		if c.lines == enough {
			break
		}
	}
	return c
}

// isRecord reports whether a line has a few fields, two or more of them numbers.
func isRecord(line token) bool {
	const mostFields = 10
	var fields, numbers int
	for field := range line.fields() {
		fields++
		if fields > mostFields {
			return false
		}
		if field.text != "" && strings.Trim(field.text, "0123456789") == "" {
			numbers++
		}
	}
	return numbers >= 2
}

// textKind tells which of the three files a text is. For a text that is none of them, it returns SourceWordList and
// false.
func textKind(text string) (kind Source, known bool) {
	switch c := takeCensus(text); {
	case c.config.lines > c.crozzle.lines && c.config.fits(configKeys, c.lines):
		return SourceConfiguration, true
	case c.crozzle.fits(crozzleKeys, c.lines):
		return SourceCrozzle, true
	default:
		return SourceWordList, c.notWords() == 0 && looksLikeWords(text)
	}
}

// notWords returns the number of lines whose form no word list has.
func (c census) notWords() int { return c.crozzle.lines + c.config.lines + c.assignments + c.records }

// isOtherList reports whether a text has too many settings or records to be a
// word list with some mistakes in it.
func isOtherList(text string) bool {
	c := takeCensus(text)
	return c.notWords() >= 2 && 3*c.notWords() > c.lines
}

// looksLikeWords reports whether most of the first fields are words.
func looksLikeWords(text string) bool {
	var fields, words int
	for field := range listFields(text) {
		if (speller{}).objection(Fold(field.text)) == "" {
			words++
		}
		fields++
		if fields == 100 {
			break
		}
	}
	return words*2 > fields
}
