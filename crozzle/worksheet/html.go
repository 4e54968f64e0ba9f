package worksheet

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"hash/fnv"
	"html/template"
	"io"
	"maps"
	"regexp"
	"slices"
	"sync"
	"unicode"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

var (
	//go:embed web/page.html
	pageSource string
	//go:embed web/page.css
	styleSource string
	//go:embed web/solve.js
	scriptSource string

	pageTemplate = sync.OnceValue(func() *template.Template {
		return template.Must(template.New("").Parse(pageSource))
	})
	// forDevelopers matches indentation, and comments that have lines to themselves, which the page does without.
	forDevelopers = regexp.MustCompile(`(?m)^ *(?://.*|/\*(?s:.*?)\*/)\n|^ +|^\n`)
)

// webPage is what page.html is filled in from.
type webPage struct {
	Settings
	Words  wording
	Policy string
	Style  template.CSS
	Script template.JS
	// Puzzle is nil if the grid is too large to solve on a screen. The page is then only for printing.
	Puzzle *webPuzzle
	Pages  []printedPage
	HasKey bool
}

type printedPage struct {
	SVG   template.HTML
	IsKey bool
}

// webPuzzle is what the script is told. It describes these types in its own comments.
type webPuzzle struct {
	Wording  wording      `json:"wording"`
	Letters  string       `json:"letters"`
	Plain    bool         `json:"plain"`
	Versions []webVersion `json:"versions"`
}

type webVersion struct {
	Name    string         `json:"name"`
	Letter  string         `json:"letter"`
	Rows    int            `json:"rows"`
	Columns int            `json:"columns"`
	Given   map[int]string `json:"given"`
	Words   []webWord      `json:"words"`
	Banks   []webBank      `json:"banks,omitempty"`
}

type webWord struct {
	Number int    `json:"number,omitempty"`
	Clue   string `json:"clue"`
	Down   bool   `json:"down,omitempty"`
	Start  int    `json:"start"`
	Length int    `json:"length"`
	Breaks []int  `json:"breaks,omitempty"`
	Hash   uint32 `json:"hash"`
}

type webBank struct {
	Heading string `json:"heading"`
	// Words holds each answer as the bank shows it, and as the grid spells it.
	Words [][2]string `json:"words"`
}

// writeHTML writes a web page that needs no other file. A script makes the puzzle that is solved on the screen. The
// layout's pages are there for printing, and for viewers that run no scripts.
func (s *Sheet) writeHTML(w io.Writer) error {
	page := webPage{Settings: s.Settings, Words: s.words, HasKey: s.Key == WithKey}
	pages := s.layout(page.HasKey).Pages
	for i, p := range pages {
		page.Pages = append(page.Pages, printedPage{template.HTML(p.svg(fmt.Sprintf("%d-", i))), p.isKey})
	}
	paper := fmt.Sprintf("@page { size: %gmm %gmm; margin: 0; }\n", pages[0].Width, pages[0].Height)
	page.Style = template.CSS(paper + forDevelopers.ReplaceAllString(styleSource, ""))
	page.Script = template.JS(forDevelopers.ReplaceAllString(scriptSource, ""))
	digest := sha256.Sum256([]byte(page.Script))
	page.Policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
		base64.StdEncoding.EncodeToString(digest[:]) + "'"
	if len(s.placed) <= entries.MaxUsed {
		page.Puzzle = &webPuzzle{Wording: s.words, Letters: specialLetters(s.placed), Plain: s.PlainLetters}
		for _, v := range s.versions {
			page.Puzzle.Versions = append(page.Puzzle.Versions, s.webVersion(v))
		}
	}
	return pageTemplate().Execute(w, page)
}

// specialLetters returns the letters other than A to Z that the answers use, for solvers whose keyboards lack them.
func specialLetters(list []entries.Entry) string {
	letters := map[rune]bool{}
	for _, e := range list {
		for _, letter := range e.Word {
			if letter > unicode.MaxASCII {
				letters[letter] = true
			}
		}
	}
	return string(slices.Sorted(maps.Keys(letters)))
}

func (s *Sheet) webVersion(v *version) webVersion {
	web := webVersion{Name: v.name, Letter: v.letter, Rows: v.Rows, Columns: v.Columns, Given: map[int]string{}}
	index := func(c crozzle.Cell) int { return c.Row*v.Columns + c.Column }
	for cell := range v.shown {
		web.Given[index(cell)] = string(v.letters.At(cell))
	}
	for _, a := range v.answers {
		word := webWord{
			Number: a.number,
			Clue:   a.clueWithLengths(),
			Down:   a.place.Direction == crozzle.Vertical,
			Start:  index(a.place.Start()),
			Length: a.place.Len(),
		}
		if s.Kind == FillIn {
			word.Clue = withNumbers(s.words.Letters, word.Length)
		}
		for _, cell := range a.breaks() {
			word.Breaks = append(word.Breaks, index(cell))
		}
		// The script checks a word by its hash, so that the page need not hold the answer.
		hash := fnv.New32a()
		fmt.Fprintf(hash, "%d%s", word.Start, a.place.Word)
		word.Hash = hash.Sum32()
		web.Words = append(web.Words, word)
	}
	for _, bank := range v.banks {
		words := make([][2]string, len(bank.answers))
		for i, a := range bank.answers {
			words[i] = [2]string{a.listed, a.place.Word}
		}
		web.Banks = append(web.Banks, webBank{bank.heading, words})
	}
	return web
}
