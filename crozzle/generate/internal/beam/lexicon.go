package beam

import "slices"

// Lexicon indexes words by the letters at which they can cross. It is not
// changed once made, so searches may share it.
//
// An occurrence is one letter of one word. For each letter, the lexicon holds
// bit sets of its occurrences, one for each thing that could lie at each distance
// from it: a wall, a given letter, or a letter in a neighbouring line. A set has
// the occurrences whose word allows that thing there. The words that fit through a letter on
// the board are the intersection of a few such sets.
type Lexicon struct {
	rules   *Rules
	words   []entry
	letters []letterIndex
	// occurrences is indexed by bit number. Each letter begins a new block of 64.
	occurrences []occurrence
	sets        []uint64
	every       []uint64 // by block: all its occurrences
	longest     int
	kinds       int     // number of things that a cell can hold
	unit        float32 // points of a typical word with its crossings
}

type entry struct {
	Word
	bits []uint32 // the bit number of each letter's occurrence
}

type occurrence struct {
	word           uint16
	offset, length uint8
}

type letterIndex struct {
	first, blocks int     // its blocks of occurrences
	centre        int     // index in sets of the first set for a distance of 0
	common        float32 // 1 if it makes up a sixteenth of the words
}

// What a cell can hold, as a word passing through it sees it. All but the wall
// take a letter: see kind.
const (
	holdsLetter  = iota // the word has that letter there, or ends a cell short of it
	followsSide         // the letter lies in the line before; the word stops short, or can follow it
	precedesSide        // the letter lies in the line after
	wall                // the word stops short
)

func kind(what int, c Letter) int { return int(c)*wall + what + 1 }

const wallKind = 0

// MaxWords is the most words that a Lexicon can hold.
const MaxWords = 1 << 16

// IndexSize returns roughly how many bytes a Lexicon takes for each letter of its words.
func IndexSize(alphabet, longest int) int { return (2*longest+1)*(wall*alphabet+1)/8 + 8 }

// NewLexicon indexes at most MaxWords words, of 2 to MaxSide letters each.
// A search may pass over the later words of a long list, so those of most Promise should come first.
func NewLexicon(rules *Rules, words []Word) *Lexicon {
	alphabet := len(rules.Gain)
	x := &Lexicon{
		rules: rules, words: make([]entry, len(words)),
		letters: make([]letterIndex, alphabet), kinds: wall*alphabet + 1,
	}
	counts, total := make([]int, alphabet), 0
	for _, w := range words {
		x.longest = max(x.longest, len(w.Letters))
		total += len(w.Letters)
		for _, c := range w.Letters {
			counts[c]++
		}
	}
	blocks, perBlock := 0, (2*x.longest+1)*x.kinds
	for c, n := range counts {
		size := (n + 63) / 64
		x.letters[c] = letterIndex{first: blocks, blocks: size, centre: blocks*perBlock + x.longest*x.kinds*size}
		x.letters[c].common = float32(n) / float32(max(total, 1)) * 16
		blocks += size
	}
	x.occurrences = make([]occurrence, blocks*64)
	x.every = make([]uint64, blocks)
	x.sets = make([]uint64, blocks*perBlock)
	x.number(words, total)
	x.index()
	x.unit = typicalPoints(rules, words)
	return x
}

// TypicalPoints returns about what a word earns, with its crossings.
func (x *Lexicon) TypicalPoints() float32 { return x.unit }

// number gives each occurrence its bit.
func (x *Lexicon) number(words []Word, total int) {
	next := make([]int, len(x.letters))
	bits := make([]uint32, 0, total)
	for i, w := range words {
		for offset, c := range w.Letters {
			bit := x.letters[c].first*64 + next[c]
			next[c]++
			x.occurrences[bit] = occurrence{uint16(i), uint8(offset), uint8(len(w.Letters))}
			x.every[bit/64] |= 1 << (bit % 64)
			bits = append(bits, uint32(bit))
		}
		x.words[i] = entry{w, bits[len(bits)-len(w.Letters):]}
	}
}

// set returns the occurrences of c whose word agrees with a kind of cell at a distance.
func (x *Lexicon) set(c Letter, distance, kind int) []uint64 {
	l := x.letters[c]
	return x.sets[l.centre+(distance*x.kinds+kind)*l.blocks:][:l.blocks]
}

func (x *Lexicon) index() {
	followers := make([][]Letter, len(x.letters))
	for _, w := range x.words {
		for i, c := range w.Letters {
			bit := int(w.bits[i]) - x.letters[c].first*64
			for j, other := range w.Letters {
				x.set(c, j-i, kind(holdsLetter, other))[bit/64] |= 1 << (bit % 64)
			}
			if i > 0 && !slices.Contains(followers[w.Letters[i-1]], c) {
				followers[w.Letters[i-1]] = append(followers[w.Letters[i-1]], c)
			}
		}
	}
	for c := range x.letters {
		for distance := 1; distance <= x.longest; distance++ {
			x.complete(Letter(c), distance, distance-1, followers)
			x.complete(Letter(c), -distance, 1-distance, followers)
		}
	}
}

// complete derives all the sets for one letter and distance from those that
// say which letter each word has there. The nearer distance is already done.
func (x *Lexicon) complete(c Letter, distance, nearer int, followers [][]Letter) {
	short := x.set(c, distance, wallKind)
	copy(short, x.every[x.letters[c].first:])
	for other := range x.letters {
		for i, reaching := range x.set(c, distance, kind(holdsLetter, Letter(other))) {
			short[i] &^= reaching
		}
	}
	for first, seconds := range followers {
		for _, second := range seconds {
			unite(x.set(c, distance, kind(followsSide, Letter(first))), x.set(c, distance, kind(holdsLetter, second)))
			unite(x.set(c, distance, kind(precedesSide, second)), x.set(c, distance, kind(holdsLetter, Letter(first))))
		}
	}
	for other := range x.letters {
		unite(x.set(c, distance, kind(followsSide, Letter(other))), short)
		unite(x.set(c, distance, kind(precedesSide, Letter(other))), short)
		unite(x.set(c, distance, kind(holdsLetter, Letter(other))), x.set(c, nearer, wallKind))
	}
}

func unite(into, from []uint64) {
	for i, set := range from {
		into[i] |= set
	}
}

// typicalPoints gives the scale on which a search weighs points against area,
// so that one set of weights serves any table of points.
func typicalPoints(rules *Rules, words []Word) float32 {
	var points, gains, letters float64
	for _, w := range words {
		points += float64(max(w.Points, -w.Points))
		for _, c := range w.Letters {
			gains += float64(max(rules.Gain[c], 0))
			letters++
		}
	}
	if points+gains == 0 {
		return 1
	}
	const crossingsPerWord = 2
	return float32(points/float64(len(words)) + crossingsPerWord*gains/letters)
}
