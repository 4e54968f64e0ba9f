package worksheet

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"puzzlebox/crozzle"
)

type ipuzFile struct {
	Version    string   `json:"version"`
	Kind       []string `json:"kind"`
	Title      string   `json:"title"`
	Intro      string   `json:"intro"`
	Dimensions struct {
		Width  int `json:"width"`
		Height int `json:"height"`
	} `json:"dimensions"`
	Puzzle           [][]ipuzSquare        `json:"puzzle"`
	Solution         [][]string            `json:"solution"`
	ShowEnumerations bool                  `json:"showenumerations,omitempty"`
	Clues            map[string][]ipuzClue `json:"clues,omitempty"`
}

type ipuzClue struct {
	Number      int    `json:"number"`
	Clue        string `json:"clue"`
	Enumeration string `json:"enumeration"`
}

const ipuzBlock = "#"

// ipuzSquare is a square of the empty puzzle. The zero value is a block.
type ipuzSquare struct {
	open   bool
	Number int    `json:"cell"`
	Given  string `json:"value"`
}

func (q ipuzSquare) MarshalJSON() ([]byte, error) {
	type plain ipuzSquare
	switch {
	case !q.open:
		return []byte(strconv.Quote(ipuzBlock)), nil
	case q.Given == "":
		return []byte(strconv.Itoa(q.Number)), nil
	default:
		return json.Marshal(plain(q))
	}
}

// ipuzText escapes what readers, which take text as HTML, would otherwise act on.
var ipuzText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace

// writeIpuz writes the first version, for a program to solve it in.
func (s *Sheet) writeIpuz(w io.Writer) error {
	v := s.versions[0]
	file := ipuzFile{
		Version: "http://ipuz.org/v2",
		Kind:    []string{"http://ipuz.org/crossword#1"},
		Title:   ipuzText(s.Title),
		Intro:   s.intro(v),
	}
	file.Dimensions.Width, file.Dimensions.Height = v.Columns, v.Rows
	for range v.Rows {
		file.Puzzle = append(file.Puzzle, make([]ipuzSquare, v.Columns))
		file.Solution = append(file.Solution, slices.Repeat([]string{ipuzBlock}, v.Columns))
	}
	for cell, letter := range v.squares {
		q := ipuzSquare{open: true}
		if s.Kind == Crossword {
			q.Number = v.numbers[cell]
		}
		if v.shown[cell] {
			q.Given = string(letter)
		}
		file.Puzzle[cell.Row][cell.Column], file.Solution[cell.Row][cell.Column] = q, string(letter)
	}
	if s.Kind == Crossword {
		file.ShowEnumerations, file.Clues = true, map[string][]ipuzClue{}
		// These names are the format's, and so are not translated.
		names := [...]string{crozzle.Horizontal: "Across", crozzle.Vertical: "Down"}
		for _, a := range v.answers {
			name := names[a.place.Direction]
			file.Clues[name] = append(file.Clues[name], ipuzClue{a.number, ipuzText(a.clue), a.lengths})
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(file)
}

// intro returns the instruction, the words if the page lists them, and the given letters, which some readers ignore.
func (s *Sheet) intro(v *version) string {
	lines := []string{ipuzText(s.Instruction)}
	for _, bank := range v.banks {
		lines = append(lines, ipuzText(bank.heading+": "+strings.Join(bank.texts(), ", ")))
	}
	var given []string
	for cell, letter := range v.squares {
		if v.shown[cell] {
			given = append(given, string(letter)+" ("+withNumbers(s.words.Square, cell.Row+1, cell.Column+1)+")")
		}
	}
	if given != nil {
		lines = append(lines, ipuzText(s.words.GivenLetters+": "+strings.Join(given, ", ")))
	}
	return strings.Join(lines, " <br/> ")
}
