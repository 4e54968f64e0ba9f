package worksheet

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// Kind is the kind of puzzle. Its values are those of the flag --kind.
type Kind string

// The kinds.
const (
	Crossword Kind = "crossword"
	FillIn    Kind = "fill-in"
)

// Kinds lists them all.
var Kinds = []Kind{Crossword, FillIn}

// Given says which letters are printed in the grid as help. Its values are those of the flag --given.
type Given string

// The choices of given letters.
const (
	NoLetters    Given = ""
	FirstLetters Given = "first"
	SomeLetters  Given = "some" // about a third
)

// Givens lists the choices that give any letters.
var Givens = []Given{FirstLetters, SomeLetters}

// Key says whether a file has the answers. A picture that has them shows the key in place of the empty grid.
type Key string

// The choices of key.
const (
	UsualKey   Key = "" // in a PDF, but not in a web page or a picture
	WithKey    Key = "with"
	WithoutKey Key = "without"
)

// Limits of the settings. Lengths are in characters.
const (
	LongestTitle       = 80
	LongestInstruction = 400
	MostVersions       = 4
)

// Settings are what can be chosen about a sheet. The zero value of each is its default. They are stored as JSON.
type Settings struct {
	Title       string   `json:"title,omitempty"`
	Instruction string   `json:"instruction,omitempty"`
	Kind        Kind     `json:"kind,omitempty"`
	Paper       Paper    `json:"paper,omitempty"`
	Language    Language `json:"language,omitempty"`
	// DropArticles and PlainLetters say how answers are spelt in the grid. They reach the page through the entries,
	// which the caller spells with [Settings.Spelling].
	DropArticles bool `json:"dropArticles,omitempty"`
	PlainLetters bool `json:"plainLetters,omitempty"`
	// WordBank lists a crossword's answers under its clues.
	WordBank   bool  `json:"wordBank,omitempty"`
	Given      Given `json:"given,omitempty"`
	LargePrint bool  `json:"largePrint,omitempty"`
	// Versions is how many grids [ArrangeVersions] makes. A sheet prints as many as it is given.
	Versions   int  `json:"versions,omitempty"`
	Key        Key  `json:"key,omitempty"`
	NoNameLine bool `json:"noNameLine,omitempty"`
}

// Resolved returns the settings with the defaults filled in. The kind is a crossword if half of the entries have
// clues, and the paper and the language are the system's.
func (s Settings) Resolved(list []entries.Entry) Settings {
	if !slices.Contains(Kinds, s.Kind) {
		s.Kind = FillIn
		if clued := entries.Clued(list); clued > 0 && 2*clued >= len(list) {
			s.Kind = Crossword
		}
	}
	if !slices.Contains(Papers, s.Paper) {
		s.Paper = LocalPaper()
	}
	if !slices.Contains(Givens, s.Given) {
		s.Given = NoLetters
	}
	s.Language = s.Language.orLocal()
	words := translations[s.Language]
	title, instruction := words.FillIn, words.FillInInstruction
	if s.Kind == Crossword {
		title, instruction = words.Crossword, words.CrosswordInstruction
	}
	s.Title = cmp.Or(prose.Clip(oneLine(s.Title), LongestTitle), title)
	s.Instruction = cmp.Or(prose.Clip(oneLine(s.Instruction), LongestInstruction), instruction)
	s.Versions = min(max(s.Versions, 1), MostVersions)
	return s
}

// Spelling returns how the settings spell answers in the grid.
func (s Settings) Spelling() entries.Spelling {
	return entries.Spelling{
		Language:     string(s.Language.orLocal()),
		PlainLetters: s.PlainLetters,
		DropArticles: s.DropArticles,
	}
}

// oneLine makes a space of each run of spaces and control characters.
func oneLine(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }
	return strings.Join(strings.FieldsFunc(text, isGap), " ")
}
