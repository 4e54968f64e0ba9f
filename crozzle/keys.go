package crozzle

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"puzzlebox/model/prose"
)

// keySet is the keys of one kind of file.
type keySet struct {
	required, optional, repeatable []string
}

func (k keySet) has(key string) bool {
	return slices.Contains(k.repeatable, key) || slices.Contains(k.required, key) || slices.Contains(k.optional, key)
}

// entry is a KEY=value line.
type entry struct {
	key   string
	at    position
	value token
}

// keyReader reads KEY=value lines and reports the faults of their keys.
type keyReader struct {
	*faults
	keys     keySet
	single   map[string]entry
	repeated []entry
	// excused holds keys that a faulty line was meant to give: that one mistake
	// should not also be reported as a missing key.
	excused map[string]bool
}

func readKeys(text string, keys keySet, f *faults) *keyReader {
	r := &keyReader{faults: f, keys: keys, single: map[string]entry{}, excused: map[string]bool{}}
	if len(keys.repeatable) > 0 {
		r.repeated = make([]entry, 0, min(strings.Count(text, "="), len(text)/len("ROW=1,AB,1"), MaxWords))
	}
	var unknown []token
	for statement := range statements(text) {
		name, value, found := statement.cut("=")
		e := entry{strings.ToUpper(name.text), statement.at, value}
		first, seen := r.single[e.key]
		switch {
		case !found || !keys.has(e.key):
			// These are reported last, because a missing key is the best guess at what was meant.
			if len(unknown) < MaxProblems {
				unknown = append(unknown, statement)
			} else {
				r.omitted++
			}
		case slices.Contains(keys.repeatable, e.key):
			if len(r.repeated) == MaxWords {
				r.refuse(e.at, "The file places more than "+prose.Count(MaxWords, "word")+", which is the limit.")
				r.repeated = nil
				return r
			}
			r.repeated = append(r.repeated, e)
		case seen:
			r.addf(e.at, CodeRepeatedKey, "%s is already given on line %d. Keep one of the two.", e.key, first.at.line)
		default:
			r.single[e.key] = e
		}
	}
	for _, statement := range unknown {
		r.reportUnknown(statement)
	}
	for _, key := range keys.required {
		if r.missing(key) {
			r.addf(position{}, CodeMissingKey, "%s is missing. Add a line that begins %s=", key, key)
		}
	}
	return r
}

func (r *keyReader) missing(key string) bool {
	_, given := r.single[key]
	return !given && !r.excused[key] && slices.Contains(r.keys.required, key)
}

func (r *keyReader) reportUnknown(statement token) {
	lead, _, _ := statement.cut("=: \t\"#,")
	if key := strings.ToUpper(lead.text); r.keys.has(key) {
		r.excused[key] = true
		r.addf(statement.at, CodeSyntax, "%s must be followed by “=” and its value.", key)
		return
	}
	name, _, found := statement.cut("=")
	if !found || name.text == "" {
		const format = "%s is not of the form KEY=value. A comment begins with //."
		r.addf(statement.at, CodeSyntax, format, quote(statement.text))
		return
	}
	key := strings.ToUpper(clip(name.text))
	nearest, distance := r.nearest(key)
	switch {
	case crozzleKeys.has(key):
		r.addf(name.at, CodeUnknownKey, "%s belongs in the crozzle file.", key)
	case configKeys.has(key):
		r.addf(name.at, CodeUnknownKey, "%s belongs in the configuration file.", key)
	case distance <= max(2, len(nearest)/3):
		r.excused[nearest] = true
		r.addf(name.at, CodeUnknownKey, "Unknown key %s: did you mean %s?", quote(name.text), nearest)
	default:
		r.addf(name.at, CodeUnknownKey, "Unknown key %s. The nearest is %s.", quote(name.text), nearest)
	}
}

// nearest returns the key most like name. Among equally similar keys it prefers one that is missing.
func (r *keyReader) nearest(name string) (nearest string, distance int) {
	distance = math.MaxInt
	for _, key := range slices.Concat(r.keys.repeatable, r.keys.required, r.keys.optional) {
		if d := levenshtein.ComputeDistance(name, key); d < distance || d == distance && r.missing(key) {
			nearest, distance = key, d
		}
	}
	return nearest, distance
}

// value returns the value of a key, if it is there and is quoted as it should be.
func (r *keyReader) value(key string, quoted bool) (token, bool) {
	e, given := r.single[key]
	if !given {
		return token{}, false
	}
	text, code, fault := e.value.text, CodeBadValue, ""
	switch quotes := strings.Count(text, `"`); {
	case text == "":
		fault = "has no value."
	case strings.ContainsRune(text, utf8.RuneError):
		code, fault = CodeEncoding, notUTF8
	case !quoted && quotes > 0:
		fault = "must be written without quotes."
	case !quoted:
		return e.value, true
	case quotes == 0 && strings.ContainsAny(text, "“”„"):
		fault = `has curly quotes. Use straight ones: "…"`
	case text[0] != '"':
		fault = `must be in double quotes: "…"`
	case quotes == 1:
		fault = "has no closing quote."
	case quotes > 2:
		fault = "cannot have a double quote inside its value."
	case text[len(text)-1] != '"':
		fault = "has text after its closing quote. A comment begins with //."
	default:
		return token{text[:len(text)-1], e.value.at}.from(1), true
	}
	r.addf(e.value.at, code, "%s %s", key, fault)
	return token{}, false
}

// parseNumber reads an integer. Its error completes a sentence about the value.
func parseNumber(text string, limits Range) (int, error) {
	n, err := strconv.Atoi(text) // out of range, n is the nearest int
	switch {
	case text == "":
		return 0, errors.New("is missing")
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("must be a whole number in plain digits, not %s", quote(text))
	case n < limits.Min:
		return 0, fmt.Errorf("must be %d or more, not %s", limits.Min, clip(text))
	case n > limits.Max:
		return 0, fmt.Errorf("must be at most %s, not %s", prose.Number(limits.Max), clip(text))
	case err != nil:
		return 0, fmt.Errorf("is too large: %s", clip(text))
	}
	return n, nil
}

var (
	positive   = Range{1, math.MaxInt}
	zeroOrMore = Range{0, math.MaxInt}
	pointRange = Range{0, MaxPoints}
)

// number reads an integer, and reports a fault under the given name.
func (f *faults) number(name string, t token, limits Range) (int, bool) {
	n, err := parseNumber(t.text, limits)
	if err != nil {
		f.addf(t.at, CodeBadValue, "%s %v.", name, err)
	}
	return n, err == nil
}
