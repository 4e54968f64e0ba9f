package worksheet

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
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

type ipuzSquare struct{ *square }

func (q ipuzSquare) MarshalJSON() ([]byte, error) {
	switch {
	case q.square == nil:
		return json.Marshal(ipuzBlock)
	case q.letter == "":
		return []byte(strconv.Itoa(q.number)), nil
	default:
		return json.Marshal(struct {
			Cell  int    `json:"cell"`
			Value string `json:"value"`
		}{q.number, q.letter})
	}
}

// ipuzText escapes what readers, which take text as HTML, would otherwise act on.
var ipuzText = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace

// writeIpuz writes the sheet for a program to solve it in.
func (s *Sheet) writeIpuz(w io.Writer) error {
	file := ipuzFile{
		Version: "http://ipuz.org/v2",
		Kind:    []string{"http://ipuz.org/crossword#1"},
		Title:   ipuzText(s.Title),
		Intro:   s.intro(),
	}
	file.Dimensions.Width, file.Dimensions.Height = s.grid.Columns, s.grid.Rows
	key := s.squares(true)
	for row, squares := range s.squares(false) {
		puzzle, solution := make([]ipuzSquare, len(squares)), make([]string, len(squares))
		for column, q := range squares {
			puzzle[column], solution[column] = ipuzSquare{q}, ipuzBlock
			if q != nil {
				solution[column] = key[row][column].letter
			}
		}
		file.Puzzle = append(file.Puzzle, puzzle)
		file.Solution = append(file.Solution, solution)
	}
	if s.Kind == Crossword {
		file.ShowEnumerations, file.Clues = true, map[string][]ipuzClue{}
		for _, a := range s.answers {
			name := directionNames[a.direction]
			file.Clues[name] = append(file.Clues[name], ipuzClue{a.number, ipuzText(a.clue()), a.Lengths()})
		}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(file)
}

// intro returns the instruction, and the words if the page lists them.
func (s *Sheet) intro() string {
	lines := []string{ipuzText(s.Instruction)}
	add := func(label string, list []entries.Entry) {
		words := make([]string, len(list))
		for i, e := range list {
			words[i] = bankText(e)
		}
		lines = append(lines, label+": "+ipuzText(strings.Join(words, ", ")))
	}
	switch {
	case s.Kind == FillIn:
		for _, group := range s.byLength() {
			add(prose.Count(letterCount(group[0]), "letter"), group)
		}
	case s.WordBank:
		add("Word bank", s.bank)
	}
	return strings.Join(lines, " <br/> ")
}
