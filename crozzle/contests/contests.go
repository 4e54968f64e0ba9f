// Package contests holds the built-in crozzle contests: themed word lists under
// the classic rules, each with a grid by the generator whose score is the target.
//
// A contest is two ordinary files in the folder files: ID-words.txt, and the
// computer's crozzle ID.txt, which names that list and the shared rules.txt.
package contests

import (
	"context"
	"embed"
	"fmt"
	"slices"

	"puzzlebox/crozzle"
)

//go:embed files/*.txt
var files embed.FS

// Contest describes one contest, with all that a list of them needs to show.
type Contest struct {
	ID            string // never changes, so saves and records may hold it
	Title         string
	Blurb         string // one sentence
	Rows, Columns int
	Target        int // the score of the computer's grid
}

// All lists the contests from the smallest to the largest, and reads no file.
func All() []Contest {
	// scripts/contest-targets.sh rewrites the last number of each line.
	return []Contest{
		{"farm", "On the Farm", "A small field to learn in, with plenty of short words.", 7, 9, 412},
		{"seaside", "At the Seaside", "Buckets, spades and a lazy breeze.", 8, 10, 540},
		{"kitchen", "In the Kitchen", "Stir in pizza and pretzel for a tasty score.", 8, 12, 668},
		{"animals", "Wild Animals", "Round them all up, from alpaca to zebu.", 10, 15, 768},
		{"garden", "In the Garden", "Plant your words in tidy beds.", 10, 15, 928},
		{"weather", "Wind and Weather", "Hazy, breezy or frozen: the outlook is rich in Zs.", 10, 15, 946},
		{"music", "Making Music", "Bring jazz, waltz and kazoo into harmony.", 10, 15, 874},
		{"space", "Outer Space", "Count down to zero and aim for the zenith.", 10, 15, 922},
		{"sport", "Sports Day", "Go for gold on track, field and court.", 10, 15, 894},
		{"birds", "Birds of a Feather", "A big aviary, with a whole flock to fit in.", 13, 15, 944},
		{"tales", "Fairy Tales", "Wizards, dragons and a maze of a grid.", 13, 15, 1064},
		{"travel", "Grand Tour", "The long way round, by tram, yacht and zeppelin.", 13, 15, 1164},
	}
}

// Find returns the contest with the given ID.
func Find(id string) (Contest, bool) {
	all := All()
	index := slices.IndexFunc(all, func(c Contest) bool { return c.ID == id })
	if index < 0 {
		return Contest{}, false
	}
	return all[index], true
}

// Puzzle returns the empty grid that a player starts from, with its words and
// rules. It fails only if c is not one of All.
func (c Contest) Puzzle() (crozzle.Puzzle, error) {
	best, err := c.Best()
	if err != nil {
		return crozzle.Puzzle{}, err
	}
	puzzle := best.Puzzle
	puzzle.Placements = nil
	return puzzle, nil
}

// Best returns the computer's grid, checked and scored. It fails only if c is
// not one of All.
func (c Contest) Best() (*crozzle.Result, error) {
	loader := crozzle.Loader{Open: crozzle.OpenFS(files)}
	best, err := loader.Load(context.Background(), "files/"+c.ID+".txt")
	if err != nil {
		return nil, fmt.Errorf("contest %q: %w", c.ID, err)
	}
	return best, nil
}
