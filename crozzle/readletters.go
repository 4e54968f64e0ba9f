package crozzle

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// letterTable is one of the two tables of points.
type letterTable struct {
	key    string
	at     position
	read   bool
	points map[rune]int
	// excused holds letters that a faulty entry was meant to give: that one
	// mistake should not also be reported as a missing letter.
	excused map[rune]bool
}

func (t letterTable) lacks(letter rune) bool {
	_, given := t.points[letter]
	return t.read && !given && !t.excused[letter]
}

// excuse notes the letters that a faulty entry was probably meant to give: the first of each word in it.
func (t letterTable) excuse(text string) {
	for word := range strings.FieldsFuncSeq(Fold(text), func(r rune) bool { return !unicode.IsLetter(r) }) {
		letter, _ := utf8.DecodeRuneInString(word)
		t.excused[letter] = true
	}
}

// readLetters builds the alphabet. A letter that only one table gives is one
// fault, and is kept so that the words that use it are not faults too.
func (r *configReader) readLetters() {
	crossing, plain := r.readTable(keyCrossingPoints), r.readTable(keyPlainPoints)
	for _, table := range []letterTable{crossing, plain} {
		for letter := range table.points {
			r.config.Letters[letter] = LetterPoints{Crossing: crossing.points[letter], Plain: plain.points[letter]}
		}
	}
	for _, table := range []letterTable{crossing, plain} {
		var missing []string
		for _, letter := range slices.Sorted(maps.Keys(r.config.Letters)) {
			if table.lacks(letter) {
				missing = append(missing, string(letter))
			}
		}
		if len(missing) > 0 {
			const format = "%s gives no points for %s. Both tables need A to Z and the same further letters."
			r.addf(table.at, CodeBadValue, format, table.key, clip(strings.Join(missing, ", ")))
		}
	}
}

func (r *configReader) readTable(key string) letterTable {
	value, ok := r.read[key]
	table := letterTable{key: key, at: value.at, read: ok, points: map[rune]int{}, excused: map[rune]bool{}}
	type repeat struct {
		letter rune
		at     position
	}
	var repeats []repeat
	for field := range value.fields() {
		if field.text == "" {
			continue
		}
		name, points, found := field.cut("=")
		folded := Fold(name.text)
		letter, size := utf8.DecodeRuneInString(folded)
		_, repeated := table.points[letter]
		switch {
		case !found || size != len(folded) || !unicode.IsLetter(letter):
			table.excuse(field.text)
			r.addf(field.at, CodeBadValue, "%s has %s where a letter and its points, such as A=1, should be.",
				key, quote(field.text))
		case repeated && len(repeats) == MaxProblems:
			r.omitted++
		case repeated:
			repeats = append(repeats, repeat{letter, field.at})
		default:
			table.points[letter], _ = r.number(key+": the value of "+folded, points, pointRange)
			if strings.Contains(points.text, "=") { // a comma is missing
				table.excuse(points.text)
			}
		}
	}
	for _, again := range repeats {
		r.reportRepeat(table, again.letter, again.at)
	}
	return table
}

// reportRepeat reports a letter that is given twice. If its neighbour in the alphabet is missing, the two faults are
// probably one slip, and get one message.
func (r *configReader) reportRepeat(table letterTable, letter rune, at position) {
	for _, meant := range []rune{letter - 1, letter + 1} {
		if 'A' <= meant && meant <= 'Z' && table.lacks(meant) {
			table.excused[meant] = true
			r.addf(at, CodeBadValue, "%s gives the letter %c twice, and no points for %c.", table.key, letter, meant)
			return
		}
	}
	r.addf(at, CodeBadValue, "%s gives the letter %c twice.", table.key, letter)
}
