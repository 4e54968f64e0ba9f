package crozzle

import (
	"encoding/hex"
	"errors"
	"fmt"
	"image/color"
	"regexp/syntax"
	"strconv"
	"strings"
	"time"

	"puzzlebox/model/prose"
)

const (
	keyLogFile        = "LOGFILE_NAME"
	keyCrossingPoints = "INTERSECTING_POINTS_PER_LETTER"
	keyPlainPoints    = "NON_INTERSECTING_POINTS_PER_LETTER"
	minimumPrefix     = "MINIMUM_"
	maximumPrefix     = "MAXIMUM_"
	maxPatternSteps   = 2500
	maxPatternLength  = 1000
)

// setting is one key of a configuration file, bound to its place in a Config.
// The reader, the writer and the rules form all work from this one table.
type setting struct {
	key, label       string
	section          string
	quoted, optional bool
	format           func() string
	// parse stores a value. Its error completes a sentence that begins with the
	// key. It is nil for the letter tables, which are read as a pair.
	parse func(text string) error
}

// limit is a pair of MINIMUM_ and MAXIMUM_ keys.
type limit struct {
	suffix, label string
	allowed       Range
	value         *Range
}

func (c *Config) limits() []limit {
	return []limit{
		{"NUMBER_OF_UNIQUE_WORDS", "words in the list", positive, &c.UniqueWords},
		{"NUMBER_OF_ROWS", "rows", zeroOrMore, &c.Rows},
		{"NUMBER_OF_COLUMNS", "columns", zeroOrMore, &c.Columns},
		{"HORIZONTAL_WORDS", "horizontal words", zeroOrMore, &c.Words[Horizontal]},
		{"VERTICAL_WORDS", "vertical words", zeroOrMore, &c.Words[Vertical]},
		{"INTERSECTIONS_IN_HORIZONTAL_WORDS", "crossings in a horizontal word", zeroOrMore, &c.Crossings[Horizontal]},
		{"INTERSECTIONS_IN_VERTICAL_WORDS", "crossings in a vertical word", zeroOrMore, &c.Crossings[Vertical]},
		{"NUMBER_OF_THE_SAME_WORD", "uses of a repeated word", zeroOrMore, &c.SameWord},
		{"NUMBER_OF_GROUPS", "groups", zeroOrMore, &c.Groups},
	}
}

func (c *Config) settings() []setting {
	var all []setting
	add := func(section string, settings ...setting) {
		for _, s := range settings {
			s.section = section
			all = append(all, s)
		}
	}
	add("Points",
		numberSetting("POINTS_PER_WORD", "Points for a word", &c.PointsPerWord, pointRange),
		c.tableSetting(keyCrossingPoints, "Points for a crossed letter",
			func(p LetterPoints) int { return p.Crossing }),
		c.tableSetting(keyPlainPoints, "Points for any other letter", func(p LetterPoints) int { return p.Plain }))
	for _, l := range c.limits() {
		add("Limits",
			numberSetting(minimumPrefix+l.suffix, "Fewest "+l.label, &l.value.Min, l.allowed),
			numberSetting(maximumPrefix+l.suffix, "Most "+l.label, &l.value.Max, l.allowed))
	}
	add("Display",
		textSetting("INVALID_CROZZLE_SCORE", "Score of an invalid crozzle", &c.InvalidScore, nil),
		boolSetting("UPPERCASE", "Capital letters", &c.Uppercase),
		textSetting("STYLE", "Style of the grid", &c.Style, nil),
		colourSetting("BGCOLOUR_EMPTY_TD", "Colour of an empty cell", &c.EmptyColour),
		colourSetting("BGCOLOUR_NON_EMPTY_TD", "Colour of a letter's cell", &c.FilledColour))
	pattern := textSetting("WORD_REGEX_PATTERN", "Pattern of a word", &c.WordPattern, checkPattern)
	pattern.optional = true
	add("Other",
		textSetting(keyLogFile, "Log file", &c.LogFile, checkFileName),
		secondsSetting("RUNTIME_LIMIT", "Seconds to generate for", &c.RuntimeLimit),
		pattern)
	return all
}

var configKeys = func() (keys keySet) {
	for _, s := range new(Config).settings() {
		if s.optional {
			keys.optional = append(keys.optional, s.key)
		} else {
			keys.required = append(keys.required, s.key)
		}
	}
	return keys
}()

func numberSetting(key, label string, value *int, allowed Range) setting {
	return setting{
		key: key, label: label,
		format: func() string { return strconv.Itoa(*value) },
		parse: func(text string) error {
			n, err := parseNumber(text, allowed)
			if err == nil {
				*value = n
			}
			return err
		},
	}
}

func secondsSetting(key, label string, value *time.Duration) setting {
	return setting{
		key: key, label: label, optional: true,
		format: func() string {
			if *value == 0 {
				return ""
			}
			return strconv.Itoa(int(*value / time.Second))
		},
		parse: func(text string) error {
			n, err := parseNumber(text, Range{0, 1_000_000_000})
			*value = time.Duration(n) * time.Second
			return err
		},
	}
}

func textSetting(key, label string, value *string, check func(string) error) setting {
	return setting{
		key: key, label: label, quoted: true,
		format: func() string { return *value },
		parse: func(text string) error {
			if check != nil {
				if err := check(text); err != nil {
					return err
				}
			}
			*value = text
			return nil
		},
	}
}

func checkFileName(name string) error {
	if strings.TrimSpace(name) == "" {
		return errors.New("must name a file")
	}
	return nil
}

func checkPattern(pattern string) error {
	if len(pattern) > maxPatternLength {
		return fmt.Errorf("is longer than the limit of %s", prose.Count(maxPatternLength, "byte"))
	}
	_, err := compilePattern(pattern)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		return fmt.Errorf("is not a usable pattern: %s in %s", fault.Code, quote(fault.Expr))
	}
	return err
}

func boolSetting(key, label string, value *bool) setting {
	return setting{
		key: key, label: label,
		format: func() string { return strconv.FormatBool(*value) },
		parse: func(text string) error {
			if !strings.EqualFold(text, "true") && !strings.EqualFold(text, "false") {
				return fmt.Errorf("must be true or false, not %s", quote(text))
			}
			*value = strings.EqualFold(text, "true")
			return nil
		},
	}
}

func colourSetting(key, label string, value *color.NRGBA) setting {
	return setting{
		key: key, label: label,
		format: func() string { return FormatColour(*value) },
		parse: func(text string) error {
			colour, ok := ParseColour(text)
			if !ok {
				return fmt.Errorf("must be # and 3 or 6 hexadecimal digits, such as #ffcc00, not %s", quote(text))
			}
			*value = colour
			return nil
		},
	}
}

// ParseColour reads #rrggbb or #rgb.
func ParseColour(text string) (color.NRGBA, bool) {
	digits, found := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if !found || err != nil || len(rgb) != 3 {
		return color.NRGBA{}, false
	}
	return color.NRGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, true
}

// FormatColour writes #rrggbb.
func FormatColour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func (c *Config) tableSetting(key, label string, points func(LetterPoints) int) setting {
	return setting{
		key: key, label: label, quoted: true,
		format: func() string {
			var pairs []string
			for _, letter := range c.Alphabet() {
				pairs = append(pairs, fmt.Sprintf("%c=%d", letter, points(c.Letters[letter])))
			}
			return strings.Join(pairs, ",")
		},
	}
}
