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
	rows         func() []entries.Row
	plainLetters bool
	config       crozzle.Config
	// size is the rows and columns as typed. If it is nil, a size is chosen to suit the words.
	size *[2]string
}

// plan is the puzzle that an input gives, or what is wrong with it.
type plan struct {
	puzzle     crozzle.Puzzle
	listFault  string
	sizeFaults [2]string
	// summary names the first words, and leftOut has a message for each reason why others can't be used.
	summary string
	leftOut []string
	// accented is true if Plain Letters would change a word.
	accented bool
	// widerColumns is the width that would make room for the words that are too long, or 0.
	widerColumns int
}

func (p plan) usable() bool {
	return p.puzzle.Words.Len() > 0 && p.listFault == "" && p.sizeFaults == [2]string{}
}

func (in input) limits() [2]crozzle.Range { return [2]crozzle.Range{in.config.Rows, in.config.Columns} }

// typedSize returns the size that was typed. A faulty side is taken as the largest allowed, so that no words are
// reported as too long because of it.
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

// allowedSize clamps a size to the rules' limits.
func (in input) allowedSize(size [2]int) [2]int {
	for i, limits := range in.limits() {
		size[i] = min(max(size[i], limits.Min), limits.Max)
	}
	return size
}

// longestWord is the most letters that a suggested size makes room for.
const longestWord = 30

// usableEntries returns the entries that suit the rules and the size, and notes in the plan those that it leaves out.
func (in input) usableEntries(p *plan) []entries.Entry {
	const named = 5
	size := in.allowedSize([2]int{longestWord, longestWord})
	if in.size != nil {
		size, _ = in.typedSize()
	}
	checker := entries.Checker{Rules: &in.config, GainLetters: true, Longest: max(size[0], size[1])}
	checker.PlainLetters = in.plainLetters
	rows := in.rows()
	checked := checker.Check(rows)
	p.accented = entries.HasAccents(rows, "")
	for _, omission := range entries.Omissions(checked) {
		p.leftOut = append(p.leftOut, omission.Message(named))
		for _, e := range omission.Entries {
			if n := utf8.RuneCountInString(e.Word); omission.Reason == entries.TooLong && n <= in.config.Columns.Max {
				p.widerColumns = max(p.widerColumns, n)
			}
		}
	}
	return entries.UsableEntries(checked)
}

func (in input) plan() plan {
	const named = 8
	var p plan
	list := in.usableEntries(&p)
	words := entries.Words(list)
	if all := words.All(); len(all) > 0 {
		p.summary = prose.Count(len(all), "word") + ": " + strings.Join(all[:min(len(all), named)], ", ")
		if len(all) > named {
			p.summary += ", …"
		}
	}
	size := in.allowedSize(roomFor(words))
	if in.size != nil {
		size, p.sizeFaults = in.typedSize()
	}
	p.puzzle = crozzle.Puzzle{
		Rows:    size[0],
		Columns: size[1],
		Config:  entries.WithLetters(in.config, list),
		Words:   words,
	}
	// A crossword that is made from this crozzle will want the clues and the phrases as they were typed.
	moreThanLetters := func(e entries.Entry) bool { return e.Clue != "" || !strings.EqualFold(e.Answer, e.Word) }
	if len(list) <= entries.MaxUsed && slices.ContainsFunc(list, moreThanLetters) {
		p.puzzle.Drafts.WordList = entries.WordFile(list)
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

// roomFor suggests rows and columns for a list. A short list, such as a week's spellings, gets room for every word.
// A long one is meant to be chosen from, and gets the size of a magazine contest.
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
