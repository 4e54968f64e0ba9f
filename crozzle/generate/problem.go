package generate

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
	"puzzlebox/crozzle/generate/internal/tuning"
)

// problem is a puzzle with its letters and words numbered.
type problem struct {
	puzzle crozzle.Puzzle
	rules  beam.Rules
	tuning *tuning.Constants
	codes  map[rune]beam.Letter
	// A search may place only words[:listed]. Any later ones were on the grid already, and are not in the list.
	words  []beam.Word
	texts  []string
	listed int
	// partial is true if a word that fits the grid was left out, because it is too long for a board or takes the
	// alphabet past 255 letters. No result can then be proven best.
	partial bool
	// needed are words that every vocabulary should have: those that complete kept fragments.
	needed []int32
	// longest and shortest are the lengths of the listed words.
	longest, shortest int
	letters           int // in all the listed words
}

// otherLetter stands for every letter beyond those that can be numbered. No listed word has it.
const otherLetter = math.MaxUint8

func newProblem(puzzle crozzle.Puzzle) *problem {
	c := puzzle.Config
	p := &problem{
		puzzle: puzzle, tuning: &tuning.Default, codes: map[rune]beam.Letter{}, shortest: beam.MaxSide,
		rules: beam.Rules{Words: c.Words, Crossings: c.Crossings, SameWord: c.SameWord, Groups: c.Groups},
		words: make([]beam.Word, 0, puzzle.Words.Len()), texts: make([]string, 0, puzzle.Words.Len()),
	}
	room := max(puzzle.Rows, puzzle.Columns)
	for _, text := range puzzle.Words.All() {
		length := utf8.RuneCountInString(text)
		if length < 2 || length > room {
			continue
		}
		w := p.encode(text)
		if length > beam.MaxSide || slices.Contains(w.Letters, otherLetter) {
			p.partial = true
			continue
		}
		p.words, p.texts = append(p.words, w), append(p.texts, text)
		p.longest, p.shortest, p.letters = max(p.longest, length), min(p.shortest, length), p.letters+length
	}
	p.listed = len(p.words)
	return p
}

func (p *problem) encode(text string) beam.Word {
	w := beam.Word{Letters: make([]beam.Letter, 0, len(text)), Points: p.puzzle.Config.PointsPerWord}
	for _, r := range text {
		points := p.puzzle.Config.Letters[r]
		code, known := p.codes[r]
		if !known {
			code = beam.Letter(min(len(p.codes), otherLetter))
			p.codes[r] = code
			if len(p.rules.Gain) <= otherLetter {
				p.rules.Gain = append(p.rules.Gain, points.Crossing-2*points.Plain)
			}
		}
		w.Letters = append(w.Letters, code)
		w.Points += points.Plain
	}
	return w
}

// pieces numbers the words of placements, adding those that are not listed.
func (p *problem) pieces(placements []crozzle.Placement) []piece {
	if len(placements) == 0 {
		return nil
	}
	numbers := make(map[string]int32, len(placements))
	for _, placed := range placements {
		numbers[placed.Word] = -1
	}
	for i, text := range p.texts {
		if _, wanted := numbers[text]; wanted {
			numbers[text] = int32(i)
		}
	}
	pieces := make([]piece, len(placements))
	for i, placed := range placements {
		if numbers[placed.Word] < 0 {
			numbers[placed.Word] = int32(len(p.words))
			p.words, p.texts = append(p.words, p.encode(placed.Word)), append(p.texts, placed.Word)
		}
		pieces[i] = piece{
			Spot: beam.Spot{Row: placed.Row, Column: placed.Column, Direction: placed.Direction},
			word: numbers[placed.Word],
		}
	}
	return pieces
}

func (p *problem) placement(pc piece) crozzle.Placement {
	return crozzle.Placement{Word: p.texts[pc.word], Row: pc.Row, Column: pc.Column, Direction: pc.Direction}
}

// placements returns the pieces in reading order, into which it also sorts them.
func (p *problem) placements(pieces []piece) []crozzle.Placement {
	slices.SortFunc(pieces, func(a, b piece) int {
		if a.Direction != b.Direction {
			return int(a.Direction) - int(b.Direction)
		}
		if a.Direction == crozzle.Horizontal {
			return cmp.Or(a.Row-b.Row, a.Column-b.Column)
		}
		return cmp.Or(a.Column-b.Column, a.Row-b.Row)
	})
	placements := make([]crozzle.Placement, len(pieces))
	for i, pc := range pieces {
		placements[i] = p.placement(pc)
	}
	return placements
}

// cropped returns the same problem on a grid of another size.
func (p *problem) cropped(size area) *problem {
	other := *p
	other.puzzle.Rows, other.puzzle.Columns = size.rows(), size.columns()
	return &other
}

// filled returns the puzzle with these words in its grid.
func (p *problem) filled(pieces []piece) crozzle.Puzzle {
	puzzle := p.puzzle
	puzzle.Placements = p.placements(pieces)
	return puzzle
}

// cellsPerWord is about how much of a well-filled grid each word takes.
const cellsPerWord = 5.5

// capacity returns about how many words the grid has room for.
func (p *problem) capacity() float64 { return float64(p.puzzle.Rows*p.puzzle.Columns) / cellsPerWord }

// supply returns the most words that the rules and the list allow.
func (p *problem) supply() float64 {
	limits := p.rules.Words
	return min(float64(limits[0].Max)+float64(limits[1].Max), float64(p.listed)*float64(p.rules.MaxUses()))
}

// demand returns about how many cells the supply of words would cover, with a gap after each.
func (p *problem) demand() float64 {
	return p.supply() * float64(p.letters+p.listed) / float64(max(p.listed, 1))
}

// ampleRoom returns a corner of the grid beyond which more room would hardly help.
func (p *problem) ampleRoom() area {
	const ample, fewestCells = 3, 400 // cells for each that the words would cover, and cells in all
	cells := int(min(max(ample*p.demand(), fewestCells), crozzle.MaxCells))
	side := max(int(math.Sqrt(float64(cells))), 2*p.longest)
	// If the grid is narrower than that, the corner is made longer.
	return p.window(0, 0, max(side, cells/p.puzzle.Columns), max(side, cells/p.puzzle.Rows))
}

// piece is a word on the grid.
type piece struct {
	beam.Spot
	word   int32
	pinned bool
}

// transpose exchanges across and down.
func transpose(pieces []piece) {
	for i, pc := range pieces {
		pieces[i].Spot = beam.Spot{Row: pc.Column, Column: pc.Row, Direction: pc.Direction.Other()}
	}
}

func shift(pieces []piece, rows, columns int) {
	for i := range pieces {
		pieces[i].Row += rows
		pieces[i].Column += columns
	}
}
