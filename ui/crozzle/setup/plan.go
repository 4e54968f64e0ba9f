package setup

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// input is what the form holds.
type input struct {
	list   []entries.Entry
	config crozzle.Config
	// size is the rows and columns as typed, or nil to suit the words.
	size *[2]string
}

// plan is the puzzle that an input gives, or what is wrong with it.
type plan struct {
	puzzle     crozzle.Puzzle
	listFault  string
	sizeFaults [2]string
}

func (p plan) usable() bool {
	return p.puzzle.Words.Len() > 0 && p.listFault == "" && p.sizeFaults == [2]string{}
}

func (in input) limits() [2]crozzle.Range { return [2]crozzle.Range{in.config.Rows, in.config.Columns} }

// typedSize returns the size that was typed. A side that is faulty is the largest allowed, so that it costs no words.
func (in input) typedSize() (size [2]int, faults [2]string) {
	for i, limits := range in.limits() {
		least := max(limits.Min, 1)
		n, err := strconv.Atoi(strings.TrimSpace(in.size[i]))
		if err != nil || n < least || n > limits.Max {
			n, faults[i] = limits.Max, fmt.Sprintf("From %s to %s", prose.Number(least), prose.Number(limits.Max))
		}
		size[i] = n
	}
	return size, faults
}

// allowedSize returns the size that the rules allow that is nearest to one.
func (in input) allowedSize(size [2]int) [2]int {
	for i, limits := range in.limits() {
		size[i] = min(max(size[i], limits.Min), limits.Max)
	}
	return size
}

// longestWord is the most letters that a suggested size makes room for.
const longestWord = 30

// readingOptions holds a list to the rules and the size.
func (in input) readingOptions() entries.Options {
	size := in.allowedSize([2]int{longestWord, longestWord})
	if in.size != nil {
		size, _ = in.typedSize()
	}
	return entries.Options{Rules: &in.config, GainLetters: true, Longest: max(size[0], size[1])}
}

func (in input) plan() plan {
	var p plan
	words := entries.Words(in.list)
	size := in.allowedSize(roomFor(words))
	if in.size != nil {
		size, p.sizeFaults = in.typedSize()
	}
	p.puzzle = crozzle.Puzzle{
		Rows:    size[0],
		Columns: size[1],
		Config:  entries.WithLetters(in.config, in.list),
		Words:   words,
	}
	// A worksheet will want the clues and the phrases as they were typed.
	moreThanLetters := func(e entries.Entry) bool { return e.Clue != "" || !strings.EqualFold(e.Answer, e.Word) }
	if len(in.list) <= entries.MaxWorksheet && slices.ContainsFunc(in.list, moreThanLetters) {
		p.puzzle.Drafts.WordList = entries.WordFile(in.list)
	}

	if allowed := in.config.UniqueWords; words.Len() > 0 && !allowed.Contains(words.Len()) {
		p.listFault = fmt.Sprintf("The list has %s that can be used; the rules need from %s to %s.",
			prose.Count(words.Len(), "word"), prose.Number(allowed.Min), prose.Number(allowed.Max))
	}
	if p.sizeFaults == [2]string{} && !crozzle.SizeAllowed(size[0], size[1]) {
		p.sizeFaults[1] = "From 1 to " + prose.Number(crozzle.MaxCells) + " cells in all"
	}
	return p
}

// roomFor returns rows and columns for a list: enough for every word of a short
// one, such as a week's spellings, and a contest's size for one to choose from.
func roomFor(list crozzle.WordList) [2]int {
	const (
		cellsPerLetter = 1.9
		handful        = 10
	)
	letters, longest := 0, 0
	for _, word := range list.All() {
		n := utf8.RuneCountInString(word)
		letters, longest = letters+n, max(longest, min(n, longestWord))
	}
	if list.Len() == 0 || list.Len() > entries.ShortList {
		return [2]int{10, max(15, longest)}
	}
	side := max(int(math.Ceil(math.Sqrt(cellsPerLetter*float64(letters)))), longest+2)
	if list.Len() < handful { // few words have few ways to join, so they sprawl
		side += 2
	}
	return [2]int{side, side}
}
