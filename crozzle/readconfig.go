package crozzle

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// configReader reads a configuration. What cannot be read stays as in Classic.
type configReader struct {
	*keyReader
	config Config
	read   map[string]token // the values that were read without a fault
}

func readConfig(text string, f *faults) *configReader {
	r := &configReader{keyReader: readKeys(text, configKeys, f), config: Classic(), read: map[string]token{}}
	for _, s := range r.config.settings() {
		value, ok := r.value(s.key, s.quoted)
		if !ok {
			continue
		}
		if s.parse != nil {
			if err := s.parse(value.text); err != nil {
				r.addf(value.at, CodeBadValue, "%s %v.", s.key, err)
				continue
			}
		}
		r.read[s.key] = value
	}
	r.checkLimits()
	r.readLetters()
	return r
}

func (r *configReader) checkLimits() {
	for _, l := range r.config.limits() {
		minimum, maximum := minimumPrefix+l.suffix, maximumPrefix+l.suffix
		_, hasMinimum := r.read[minimum]
		value, hasMaximum := r.read[maximum]
		if hasMinimum && hasMaximum && l.value.Min > l.value.Max {
			r.addf(value.at, CodeMinAboveMax, "%s is %d, which is below the minimum of %d.",
				maximum, l.value.Max, l.value.Min)
			delete(r.read, minimum)
			delete(r.read, maximum)
		}
	}
}

// listSize returns the limits on the word list, leaving open a faulty one.
func (r *configReader) listSize() Range {
	size := zeroOrMore
	if _, ok := r.read[minimumPrefix+"NUMBER_OF_UNIQUE_WORDS"]; ok {
		size.Min = r.config.UniqueWords.Min
	}
	if _, ok := r.read[maximumPrefix+"NUMBER_OF_UNIQUE_WORDS"]; ok {
		size.Max = r.config.UniqueWords.Max
	}
	return size
}

// letterTable is one of the two tables of points.
type letterTable struct {
	key    string
	at     position
	points map[rune]int
	// legible is true if every entry names a letter of its own. Otherwise a
	// letter that seems to be missing may be the entry already reported.
	legible bool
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
			if _, given := table.points[letter]; !given {
				missing = append(missing, string(letter))
			}
		}
		if table.legible && len(missing) > 0 {
			r.addf(table.at, CodeBadValue, "%s gives no points for %s. Both tables need A to Z and the same further letters.",
				table.key, clip(strings.Join(missing, ", ")))
		}
	}
}

func (r *configReader) readTable(key string) letterTable {
	value, ok := r.read[key]
	table := letterTable{key: key, at: value.at, points: map[rune]int{}, legible: ok}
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
			table.legible = false
			r.addf(field.at, CodeBadValue, "%s has %s where a letter and its points, such as A=1, should be.",
				key, quote(field.text))
		case repeated:
			table.legible = false
			r.addf(field.at, CodeBadValue, "%s gives the letter %c twice.", key, letter)
		default:
			table.points[letter], _ = r.number(key+": the value of "+folded, points, pointRange)
			table.legible = table.legible && !strings.Contains(points.text, "=")
		}
	}
	return table
}
