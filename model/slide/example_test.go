package slide_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/slide"
)

// A board is its tiles by rows, with 0 for the gap. The solver returns the best solution that it finds within the
// budget, and says whether none can be shorter.
func ExampleBoard_Solve() {
	board, err := slide.ParseTiles("4 1 3  7 2 6  0 5 8", slide.Adjacent)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := board.Solve(context.Background(), model.Budget{Time: time.Minute})
	if err != nil {
		log.Fatal(err)
	}
	var tiles []int
	for _, move := range solution.Moves {
		tiles = append(tiles, board.Tile(board.Moved(move)[0]))
		if board, err = board.Apply(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println("slide", tiles, "optimal:", solution.Optimal, "solved:", board.Solved())
	// Output: slide [7 4 1 2 5 8] optimal: true solved: true
}
