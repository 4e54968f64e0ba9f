package generate_test

import (
	"context"
	"fmt"
	"log"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
)

// A list this short is searched exhaustively, so the search ends as soon as it has proven a grid best.
func ExampleRun() {
	words := crozzle.NewWordList("ZOO", "ZIP", "OAR", "PER", "CAT")
	puzzle := crozzle.Puzzle{Rows: 3, Columns: 3, Config: crozzle.Classic(), Words: words}
	best, err := generate.Run(context.Background(), puzzle, generate.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Score, "points; proven best:", best.Proven)
	fmt.Println("left out:", best.Unplaced())
	// Output:
	// 128 points; proven best: true
	// left out: [CAT]
}

// Steps, a seed and one thread give the same grid every time.
func ExamplePack() {
	words := crozzle.NewWordList("MARS", "EARTH", "SATURN", "VENUS", "IO")
	options := generate.Options{Steps: 500, Seed: 1, Threads: 1}
	best, err := generate.Pack(context.Background(), crozzle.Classic(), words, 1, options)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(best.Placements), "words; left out:", best.Unplaced())
	// Output: 4 words; left out: [IO]
}
