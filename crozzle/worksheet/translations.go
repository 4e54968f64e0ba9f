package worksheet

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"

	"puzzlebox/crozzle"
)

// wording is every word that a page, a file or the web page shows in one language. A # stands for a number or a letter.
type wording struct {
	Language             string `json:"language"`
	Crossword            string `json:"crossword"`
	CrosswordInstruction string `json:"crosswordInstruction"`
	FillIn               string `json:"fillIn"`
	FillInInstruction    string `json:"fillInInstruction"`
	Across               string `json:"across"`
	Down                 string `json:"down"`
	Name                 string `json:"name"`
	Answers              string `json:"answers"`
	WordBank             string `json:"wordBank"`
	Version              string `json:"version"`
	Letters              string `json:"letters"`
	Unscramble           string `json:"unscramble"`
	GivenLetters         string `json:"givenLetters"`
	Square               string `json:"square"`
	// The rest are on the web page alone.
	Check         string `json:"check"`
	Clear         string `json:"clear"`
	ClearQuestion string `json:"clearQuestion"`
	Print         string `json:"print"`
	Previous      string `json:"previous"`
	Next          string `json:"next"`
	Wrong         string `json:"wrong"`
	WrongWords    string `json:"wrongWords"`
	RightWords    string `json:"rightWords"`
	NotQuite      string `json:"notQuite"`
	Solved        string `json:"solved"`
}

// translationsFile is the one table of the page's words. All but the English are model-made.
//
//go:embed translations.json
var translationsFile []byte

var translations = func() (all map[Language]wording) {
	if err := json.Unmarshal(translationsFile, &all); err != nil {
		panic(err) // the file is embedded
	}
	return all
}()

func (w wording) direction(d crozzle.Direction) string {
	if d == crozzle.Vertical {
		return w.Down
	}
	return w.Across
}

// withNumbers puts numbers in the place of each # of a phrase, in turn.
func withNumbers(phrase string, numbers ...int) string {
	for _, n := range numbers {
		phrase = strings.Replace(phrase, "#", strconv.Itoa(n), 1)
	}
	return phrase
}
