package main

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
)

// set is a set of weights, and the kind of task that it is for.
type set struct {
	weights func() beam.Weights
	draw    func(lists [][]string, random *rand.Rand) problem
	// width is that of the searches by which the weights are judged.
	width float32
}

var sets = map[string]set{
	"crowded": {beam.Crowded, drawCrowded, 8},
	"rich":    {beam.Rich, drawRich, 3},
	"matched": {beam.Matched, drawMatched, 6},
	"roomy":   {beam.Roomy, drawRoomy, 6},
	"packing": {beam.Packing, drawPacking, 6},
}

// problem is an empty board and its words.
type problem struct {
	rows, columns int
	words         []beam.Word
	rules         beam.Rules
}

// readLists reads a folder's lists of words, which are in capitals with commas between.
func readLists(folder string) ([][]string, error) {
	paths, _ := filepath.Glob(filepath.Join(folder, "*-words.txt"))
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s has no file named NAME-words.txt", folder)
	}
	lists := make([][]string, len(paths))
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		lists[i] = strings.FieldsFunc(string(text), func(r rune) bool { return r < 'A' || r > 'Z' })
	}
	return lists, nil
}

// drawWords returns up to n words from a few of the lists.
func drawWords(lists [][]string, random *rand.Rand, n int) []string {
	var words []string
	for range 1 + n/60 {
		words = append(words, lists[random.IntN(len(lists))]...)
	}
	words = slices.Compact(slices.Sorted(slices.Values(words)))
	random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	return words[:min(n, len(words))]
}

// makeUpWords returns n different words, whose mean length varies from call to call. Each
// joins the head of a listed word to the tail of another, at a letter that both have.
func makeUpWords(lists [][]string, random *rand.Rand, n int) []string {
	listed, spread := slices.Concat(lists...), 1+random.IntN(8)
	made := make(map[string]bool, n)
	var words []string
	for len(words) < n {
		shortest, word := 3+random.IntN(spread), ""
		for len(word) < shortest || made[word] {
			head, tail := listed[random.IntN(len(listed))], listed[random.IntN(len(listed))]
			cut := random.IntN(len(head))
			if join := strings.IndexByte(tail, head[cut]); join >= 0 {
				word = head[:cut] + tail[join:]
			}
		}
		made[word] = true
		words = append(words, word)
	}
	return words
}

func classic(rows, columns int, words []string) problem {
	c := crozzle.Classic()
	p := problem{
		rows:    rows,
		columns: columns,
		rules:   beam.Rules{Words: c.Words, Crossings: c.Crossings, SameWord: c.SameWord, Groups: c.Groups},
	}
	for _, letter := range c.Alphabet() {
		p.rules.Gain = append(p.rules.Gain, c.Letters[letter].Crossing)
	}
	for _, text := range words {
		w := beam.Word{Points: c.PointsPerWord}
		for _, letter := range text {
			w.Letters = append(w.Letters, beam.Letter(letter-'A'))
		}
		p.words = append(p.words, w)
	}
	slices.SortStableFunc(
		p.words,
		func(a, b beam.Word) int { return cmp.Compare(p.rules.Promise(b), p.rules.Promise(a)) },
	)
	return p
}

func drawCrowded(lists [][]string, random *rand.Rand) problem {
	return classic(10+random.IntN(4), 15, drawWords(lists, random, 90+random.IntN(50)))
}

func drawRich(lists [][]string, random *rand.Rand) problem {
	side := 21 + random.IntN(10)
	return classic(side, side, makeUpWords(lists, random, 600+random.IntN(2000)))
}

func drawMatched(lists [][]string, random *rand.Rand) problem {
	return square(makeUpWords(lists, random, 70+random.IntN(80)), 0.5+0.9*random.Float64())
}

func drawRoomy(lists [][]string, random *rand.Rand) problem {
	return square(makeUpWords(lists, random, 30+random.IntN(90)), 1.8+1.4*random.Float64())
}

// square returns a board with so many cells for each letter, and for the gap after each word.
func square(words []string, cellsPerLetter float64) problem {
	side := int(math.Sqrt(cellsPerLetter * float64(len(strings.Join(words, " ")))))
	return classic(side, side, words)
}

// drawPacking returns a frame that is a little too small for all the words.
func drawPacking(lists [][]string, random *rand.Rand) problem {
	const cellsPerLetter = 1.38
	words := drawWords(lists, random, 18+random.IntN(5)*random.IntN(9))
	cells := cellsPerLetter * float64(len(strings.Join(words, "")))
	rows := int(math.Sqrt(cells))
	p := classic(rows, int(math.Round(cells/float64(rows))), words)
	clear(p.rules.Gain)
	for i := range p.words {
		p.words[i].Points = beam.PackingPoints * len(p.words[i].Letters)
	}
	return p
}
