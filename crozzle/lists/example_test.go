package lists_test

import (
	"fmt"
	"log"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
)

func Example() {
	source, err := lists.Open([]byte("English;German\napple;der Apfel\ncup;die Tasse"), entries.MaxRows)
	if err != nil {
		log.Fatal(err)
	}
	guess, err := source.Guess(lists.Given{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(guess.Doubt)

	// Asked that, the user chooses the second column.
	guess.Answers, guess.Clues = 1, 0
	list, err := source.Read(guess.Format)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(list.Summary())
	for _, e := range entries.Check(list.Rows, entries.Spelling{DropArticles: true}) {
		fmt.Println(e.Word, "-", e.Prompt())
	}
	// Output:
	// It is not clear which column holds the answers, and which the clues.
	// 2 answers with clues; “English, German” is a header
	// APFEL - apple [der …]
	// TASSE - cup [die …]
}
