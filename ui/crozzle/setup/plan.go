package setup

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// input is what the form holds.
type input struct {
	words  []byte
	config crozzle.Config
	// size is the rows and columns as typed, or nil to suit the words.
	size *[2]string
}

// plan is the puzzle that an input gives, or what is wrong with it.
type plan struct {
	puzzle     crozzle.Puzzle
	list       entries.List
	listFault  string
	sizeFaults [2]string
}

func (p plan) usable() bool {
	return p.puzzle.Words.Len() > 0 && p.listFault == "" && p.sizeFaults == [2]string{}
}

func (p plan) leftOut() int {
	n := 0
	for _, omission := range p.list.LeftOut {
		n += len(omission.Entries)
	}
	return n
}

func (in input) plan() plan {
	var p plan
	limits := [2]crozzle.Range{in.config.Rows, in.config.Columns}
	size := [2]int{limits[0].Max, limits[1].Max} // so that a faulty size costs no words
	if in.size != nil {
		for i, text := range in.size {
			least := max(limits[i].Min, 1)
			if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && n >= least && n <= limits[i].Max {
				size[i] = n
			} else {
				p.sizeFaults[i] = fmt.Sprintf("From %s to %s", prose.Number(least), prose.Number(limits[i].Max))
			}
		}
	}
	options := entries.Options{Longest: max(size[0], size[1])}
	classic := bytes.Equal(in.config.Text(), classicText())
	if !classic {
		options.Rules = &in.config
	}
	var err error
	p.list, err = entries.Read(in.words, options)
	if in.size == nil {
		for i, n := range roomFor(entries.Words(p.list.Entries)) {
			size[i] = min(max(n, limits[i].Min), limits[i].Max)
		}
		// Again, for the words that are too long for that size.
		options.Longest = max(size[0], size[1])
		p.list, err = entries.Read(in.words, options)
	}
	p.puzzle = crozzle.Puzzle{Rows: size[0], Columns: size[1], Config: in.config, Words: entries.Words(p.list.Entries)}
	if classic {
		p.puzzle.Config = entries.Rules(p.list.Entries)
	}

	switch words, allowed := p.puzzle.Words.Len(), in.config.UniqueWords; {
	case strings.TrimSpace(string(in.words)) == "":
	case err != nil:
		p.listFault = prose.Sentence(err)
	case !allowed.Contains(words):
		p.listFault = fmt.Sprintf("The list has %s that can be used; the rules need from %s to %s.",
			prose.Count(words, "word"), prose.Number(allowed.Min), prose.Number(allowed.Max))
	}
	if p.sizeFaults == [2]string{} && !crozzle.SizeAllowed(size[0], size[1]) {
		p.sizeFaults[1] = "From 1 to " + prose.Number(crozzle.MaxCells) + " cells in all"
	}
	return p
}

// ShortList is the most words of a list whose every word is meant to be placed.
const ShortList = 60

// roomFor returns rows and columns for a list: enough for every word of a short
// one, such as a week's spellings, and a contest's size for one to choose from.
func roomFor(list crozzle.WordList) [2]int {
	const (
		cellsPerLetter = 1.9
		longestWord    = 30
		handful        = 10
	)
	letters, longest := 0, 0
	for _, word := range list.All() {
		n := utf8.RuneCountInString(word)
		letters, longest = letters+n, max(longest, min(n, longestWord))
	}
	if list.Len() == 0 || list.Len() > ShortList {
		return [2]int{10, max(15, longest)}
	}
	side := max(int(math.Ceil(math.Sqrt(cellsPerLetter*float64(letters)))), longest+2)
	if list.Len() < handful { // few words have few ways to join, so they sprawl
		side += 2
	}
	return [2]int{side, side}
}
