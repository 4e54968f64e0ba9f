package edit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"puzzlebox/crozzle"
)

// State is a grid under construction. It is immutable.
//
// It holds placed words, and loose letters: those typed into the grid that do
// not yet spell a word of the list.
type State struct {
	table *table
	// pieces holds the placed words, in order. They are mostly slices of earlier
	// states' pieces, so that a step of a large grid's history costs little.
	pieces [][]placed
	loose  map[crozzle.Cell]rune // never a cell of a placed word
	// cost is the total of the moves that have led here, by which the history is limited.
	cost int64
}

type placed struct {
	crozzle.Placement
	Pinned bool `json:"pinned,omitempty"`
}

// table holds a grid's size, rules and list. The states of a history share one until Load changes the size.
type table struct {
	crozzle.Puzzle // without placements
	lexicon        func() *lexicon
}

// newState checks a puzzle as strictly as a saved one is checked, so that
// whatever can be edited can also be restored.
func newState(p crozzle.Puzzle, pinned ...crozzle.Placement) (State, error) {
	placements := p.Placements
	p.Placements = nil
	if err := checkSize(p.Rows, p.Columns); err != nil {
		return State{}, err
	}
	if _, err := parseRules(p.Config.Text()); err != nil {
		return State{}, err
	}
	t := &table{Puzzle: p, lexicon: sync.OnceValue(func() *lexicon { return newLexicon(p) })}
	for _, word := range p.Words.All() {
		if err := t.checkWord(word); err != nil {
			return State{}, err
		}
	}
	first := sketch{table: t}
	err := first.replace(placements, pinned)
	return first.state(nil), err
}

func checkSize(rows, columns int) error {
	if !crozzle.SizeAllowed(rows, columns) {
		return fmt.Errorf("a grid of %d × %d cannot be edited", rows, columns)
	}
	return nil
}

// resized returns the table for a grid of the given size, which is t itself if that is its size.
func (t *table) resized(rows, columns int) (*table, error) {
	if rows == t.Rows && columns == t.Columns {
		return t, nil
	}
	other := *t
	other.Rows, other.Columns = rows, columns
	return &other, checkSize(rows, columns)
}

func parseRules(text []byte) (crozzle.Config, error) {
	config, problems := crozzle.ParseConfig("", text)
	if len(problems) > 0 {
		return config, errors.New("the rules have a fault: " + problems[0].Message)
	}
	return config, nil
}

func (t *table) contains(c crozzle.Cell) bool {
	return c.Row >= 0 && c.Row < t.Rows && c.Column >= 0 && c.Column < t.Columns
}

func (t *table) checkCell(c crozzle.Cell) error {
	if !t.contains(c) {
		return fmt.Errorf("%v is outside the grid", c)
	}
	return nil
}

func (t *table) checkLetter(letter rune) error {
	if _, known := t.Config.Letters[letter]; !known {
		return fmt.Errorf("%q is not a letter of this crozzle's alphabet", letter)
	}
	return nil
}

func (t *table) checkWord(word string) error {
	length := 0
	for _, letter := range word {
		if err := t.checkLetter(letter); err != nil {
			return err
		}
		length++
	}
	if length < 2 {
		return errors.New("a word has two letters or more")
	}
	return nil
}

// checkPlacement refuses only what a crozzle file could not hold.
func (t *table) checkPlacement(p crozzle.Placement) error {
	if p.Direction != crozzle.Horizontal && p.Direction != crozzle.Vertical {
		return errors.New("a word is horizontal or vertical")
	}
	return cmp.Or(t.checkCell(p.Start()), t.checkWord(p.Word))
}

// Placed returns the placed words, without the loose letters.
func (s State) Placed() []crozzle.Placement {
	count := 0
	for _, piece := range s.pieces {
		count += len(piece)
	}
	return s.appendWords(make([]crozzle.Placement, 0, count), func(placed) bool { return true })
}

// Words returns the placed words, and the words of the list that loose letters
// have come to spell, as when a word is placed across their end. If the grid is
// valid, they hold all its letters.
func (s State) Words() []crozzle.Placement {
	placed := s.Placed()
	if len(s.loose) == 0 {
		return placed
	}
	words := placed
	for _, run := range s.Puzzle().Placements[len(placed):] {
		extended := func(w crozzle.Placement) bool { return w.Direction == run.Direction && run.Covers(w.Start()) }
		if s.table.Words.Contains(run.Word) && !slices.ContainsFunc(placed, extended) {
			words = append(words, run)
		}
	}
	return words
}

// Pinned returns the words that are pinned.
func (s State) Pinned() []crozzle.Placement {
	return s.appendWords(nil, func(w placed) bool { return w.Pinned })
}

func (s State) appendWords(all []crozzle.Placement, chosen func(placed) bool) []crozzle.Placement {
	for _, piece := range s.pieces {
		for _, w := range piece {
			if chosen(w) {
				all = append(all, w.Placement)
			}
		}
	}
	return all
}

// Equal reports whether two states have the same size, words, pins and letters.
func (s State) Equal(other State) bool {
	return s.table.Rows == other.table.Rows && s.table.Columns == other.table.Columns && s.sketch().equals(other)
}

// IsLoose reports whether a cell holds a typed letter that is in no placed word.
func (s State) IsLoose(c crozzle.Cell) bool { return s.loose[c] != 0 }

func (s State) looseCells() []crozzle.Cell {
	return slices.SortedFunc(maps.Keys(s.loose), func(a, b crozzle.Cell) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	})
}

// Puzzle returns the grid for the checker and for saving. Loose letters are in
// it as the runs that they are part of or, if they touch nothing, one by one.
func (s State) Puzzle() crozzle.Puzzle {
	p := s.table.Puzzle
	p.Placements = s.Placed()
	if len(s.loose) == 0 {
		return p
	}
	var singles []crozzle.Placement
	for _, cell := range s.looseCells() {
		singles = append(singles, crozzle.PlaceAt(string(s.loose[cell]), cell, crozzle.Horizontal))
	}
	grid := crozzle.NewGrid(p.Rows, p.Columns, slices.Concat(p.Placements, singles))
	added := map[crozzle.Placement]bool{}
	for _, single := range singles {
		if grid.Group(single.Start()) < 0 {
			p.Placements = append(p.Placements, single)
		}
		for _, d := range crozzle.Directions {
			if run, ok := grid.RunAt(single.Start(), d); ok && !added[run.Placement] {
				added[run.Placement] = true
				p.Placements = append(p.Placements, run.Placement)
			}
		}
	}
	return p
}

// savedState is the JSON form of a State. It needs no other file.
type savedState struct {
	Rows    int           `json:"rows"`
	Columns int           `json:"columns"`
	Rules   string        `json:"rules"` // the text of a configuration file
	List    []string      `json:"list"`
	Words   []placed      `json:"words,omitempty"`
	Loose   []savedLetter `json:"loose,omitempty"`
}

type savedLetter struct {
	crozzle.Cell
	Letter rune `json:"letter"`
}

// MarshalJSON writes the state with its rules and word list.
func (s State) MarshalJSON() ([]byte, error) {
	saved := savedState{
		Rows: s.table.Rows, Columns: s.table.Columns,
		Rules: string(s.table.Config.Text()), List: s.table.Words.All(), Words: slices.Concat(s.pieces...),
	}
	for _, cell := range s.looseCells() {
		saved.Loose = append(saved.Loose, savedLetter{cell, s.loose[cell]})
	}
	return json.Marshal(saved)
}

// UnmarshalJSON reads and checks a state. On an error it leaves s as it was.
func (s *State) UnmarshalJSON(data []byte) error {
	var saved savedState
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	config, err := parseRules([]byte(saved.Rules))
	if err != nil {
		return err
	}
	state, err := newState(crozzle.Puzzle{
		Rows: saved.Rows, Columns: saved.Columns, Config: config, Words: crozzle.NewWordList(saved.List...),
	})
	if err != nil {
		return err
	}
	content := &sketch{table: state.table, words: saved.Words, loose: map[crozzle.Cell]rune{}}
	for _, l := range saved.Loose {
		content.loose[l.Cell] = l.Letter
	}
	state, err = state.filled(content)
	if err != nil {
		return err
	}
	*s = state
	return nil
}

// filled returns a state with the rules and list of s, and the size, words and letters of a sketch.
func (s State) filled(content *sketch) (_ State, err error) {
	if s.table, err = s.table.resized(content.table.Rows, content.table.Columns); err != nil {
		return State{}, err
	}
	for _, w := range content.words {
		if err := s.table.checkPlacement(w.Placement); err != nil {
			return State{}, err
		}
	}
	for cell, letter := range content.loose {
		if err := cmp.Or(s.table.checkCell(cell), s.table.checkLetter(letter)); err != nil {
			return State{}, err
		}
	}
	content.table = s.table
	content.dropCoveredLetters()
	return content.state(nil), nil
}
