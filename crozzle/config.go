package crozzle

import (
	"image/color"
	"maps"
	"regexp"
	"regexp/syntax"
	"slices"
	"time"
)

// Range is an inclusive pair of limits.
type Range struct{ Min, Max int }

// Contains reports whether n is within the limits.
func (r Range) Contains(n int) bool { return r.Min <= n && n <= r.Max }

// LetterPoints is what one letter scores.
type LetterPoints struct {
	Crossing int // in a cell that lies in two words
	Plain    int // in any other cell
}

// Config is the content of a configuration file: limits, points and looks.
type Config struct {
	LogFile      string // as written in the file
	InvalidScore string // shown in place of the score of an invalid crozzle
	Uppercase    bool
	Style        string // as written, and not safe to put in a page
	EmptyColour  color.NRGBA
	FilledColour color.NRGBA

	UniqueWords   Range // size of the word list
	Rows, Columns Range
	Words         [2]Range // number of words, by Direction
	Crossings     [2]Range // crossings in each word, by Direction
	SameWord      Range    // uses of a word that is used more than once
	Groups        Range

	PointsPerWord int
	Letters       map[rune]LetterPoints // its keys are the alphabet

	RuntimeLimit time.Duration // the generator's default time; 0 if not given
	WordPattern  string        // a pattern that each word must match; "" if not given
}

// Classic returns the rules of the magazine contests: 10 points a word, points
// for letters only where they cross, one group, and no word twice.
func Classic() Config {
	letters := make(map[rune]LetterPoints)
	for letter := 'A'; letter <= 'X'; letter++ {
		letters[letter] = LetterPoints{Crossing: 2 << ((letter - 'A') / 6)}
	}
	letters['Y'] = LetterPoints{Crossing: 32}
	letters['Z'] = LetterPoints{Crossing: 64}
	return Config{
		LogFile:       "log.txt",
		InvalidScore:  "INVALID CROZZLE",
		Uppercase:     true,
		Style:         "<style> td { border: 1px solid #333; } </style>",
		EmptyColour:   color.NRGBA{R: 0x77, G: 0x77, B: 0x77, A: 0xff},
		FilledColour:  color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff},
		UniqueWords:   Range{1, MaxWords},
		Rows:          Range{1, 400},
		Columns:       Range{1, 800},
		Words:         [2]Range{{1, 100_000}, {1, 100_000}},
		Crossings:     [2]Range{{1, 100}, {1, 100}},
		SameWord:      Range{1, 1},
		Groups:        Range{1, 1},
		PointsPerWord: 10,
		Letters:       letters,
	}
}

// HasClassicLook reports whether the colours and the style are those of Classic, which means that nobody chose them.
func (c Config) HasClassicLook() bool {
	classic := Classic()
	return c.Style == classic.Style && c.EmptyColour == classic.EmptyColour && c.FilledColour == classic.FilledColour
}

// Alphabet returns the letters that words may use, in order.
func (c Config) Alphabet() []rune { return slices.Sorted(maps.Keys(c.Letters)) }

// compilePattern makes a WORD_REGEX_PATTERN match whole words in either case.
func compilePattern(pattern string) (*regexp.Regexp, error) {
	// The pattern is parsed before it is wrapped in brackets, which would make "a)(b" valid and appear in errors.
	parsed, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return nil, err
	}
	// Matching takes up to one step for each instruction and letter, so a large program would be slow on a long list.
	if program, err := syntax.Compile(parsed.Simplify()); err != nil || len(program.Inst) > maxPatternSteps {
		return nil, &syntax.Error{Code: syntax.ErrLarge, Expr: pattern}
	}
	return regexp.Compile(`(?i)^(?:` + pattern + `)$`)
}
