package crozzle_test

import (
	"context"
	"fmt"
	"strings"

	"puzzlebox/crozzle"
)

func ExampleCheck() {
	result := crozzle.Check(crozzle.Puzzle{
		Rows: 3, Columns: 4, Config: crozzle.Classic(), Words: crozzle.NewWordList("maze", "zoo"),
		Placements: []crozzle.Placement{
			{Word: "MAZE"},
			{Word: "ZOO", Column: 2, Direction: crozzle.Vertical},
		},
	})
	fmt.Println(strings.Join(result.Lines(), "\n"))
	fmt.Println(result.Valid(), result.ScoreText())
	// Output:
	// MAZE
	// ..O.
	// ..O.
	// true 84
}

// A Loader reads from the disk unless it is given another Opener. Faults in the files are data, not errors.
func ExampleLoader_Load() {
	files := map[string][]byte{
		"rules.txt": crozzle.Classic().Text(),
		"words.txt": []byte("MAZE,ZOO,R2D2"),
		"maze.txt": []byte(`CONFIGURATION_FILE="rules.txt"
WORDLIST_FILE="words.txt"
ROWS=3
COLUMNS=4
ROW=1,MAZE,1
COLUM=3,ZOO,1`),
	}
	result, err := crozzle.Loader{Open: crozzle.OpenMemory(files)}.Load(context.Background(), "maze.txt")
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, problem := range result.Problems {
		fmt.Println(problem.Place(), problem.Code)
	}
	fmt.Println(result.ScoreText())
	// Output:
	// maze.txt:6:1 unknown-key
	// words.txt:1:10 bad-word
	// INVALID CROZZLE
}
