package worksheet_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/worksheet"
)

// The checker makes sheets from random lists and settings, and reads their PDFs as a pupil and a teacher would. It
// works out for itself what they should show, from the list and the words' places.

// item is an entry of a random list, with what the page should make of it.
type item struct {
	article, answer, clue string
	// printed is the clue with its answer blanked.
	printed string
	lengths []int
}

func (it item) enumeration() string {
	return "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(it.lengths), "[]"), " ", ",") + ")"
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

// prose returns up to so many words. Each has a q, which no answer does.
func prose(r *rand.Rand, most int) string {
	words := make([]string, 1+r.IntN(most))
	for i := range words {
		words[i] = pick(r, "quay", "Iraq", "équipe", "q", "antiques,", "quoi ?", "<q>", "(qq)", "WWWQWWW", "q\\й")
		if r.IntN(100) == 0 {
			words[i] = strings.Repeat("mq", 40)
		}
	}
	return strings.Join(words, " ")
}

// randomItems returns entries by the words that they put in the grid.
func randomItems(r *rand.Rand, withArticles bool) map[string]item {
	letters := pick(r, "eeeaaarriioottnnsslcudpmhgwk", "eeaaorrinslcñáéümw", "ооееаанитсрвлжщйё", "ααεοιτνσρλμ")
	alphabet := []rune(letters)
	longest, clueWords := pick(r, 5, 7, 9, 9, 16), pick(r, 1, 4, 8, 8, 14, 14, 40)
	count := pick(r, 3, 6, 10, 15, 20, 20, 30, 45)
	switch r.IntN(40) {
	case 0:
		count = 130
	case 1:
		count, clueWords = 3, 900
	}
	items := map[string]item{}
	for len(items) < count {
		var it item
		var parts []string
		for range pick(r, 1, 1, 1, 1, 1, 1, 1, 2) {
			part := make([]rune, 4+r.IntN(longest-3))
			for i := range part {
				part[i] = pick(r, alphabet...)
			}
			parts, it.lengths = append(parts, string(part)), append(it.lengths, len(part))
		}
		it.answer, it.clue = strings.Join(parts, " "), prose(r, clueWords)
		it.printed = it.clue
		if r.IntN(8) == 0 {
			it.clue, it.printed = it.clue+" "+it.answer+" q", it.clue+" ____ q"
		}
		if withArticles && r.IntN(2) == 0 {
			it.article = pick(r, "der", "la", "el/la")
			it.printed += " [" + it.article + " …]"
		}
		items[strings.ToUpper(strings.Join(parts, ""))] = it
	}
	return items
}

func randomSettings(r *rand.Rand) worksheet.Settings {
	return worksheet.Settings{
		Title:        "Q " + prose(r, pick(r, 2, 9)),
		Instruction:  pick(r, "", "", prose(r, 50)),
		Kind:         pick(r, worksheet.Crossword, worksheet.Crossword, worksheet.FillIn),
		Paper:        pick(r, worksheet.Papers...),
		Language:     pick(r, worksheet.Languages...),
		DropArticles: r.IntN(3) == 0,
		WordBank:     r.IntN(3) == 0,
		Given:        pick(r, worksheet.NoLetters, worksheet.FirstLetters, worksheet.SomeLetters),
		LargePrint:   r.IntN(4) == 0,
		Versions:     pick(r, 1, 1, 1, 1, 1, 2, 2, 4),
		Key:          pick(r, worksheet.UsualKey, worksheet.WithKey, worksheet.WithoutKey),
		NoNameLine:   r.IntN(3) == 0,
	}
}

func TestRandomSheets(t *testing.T) {
	var phrases map[worksheet.Language]map[string]string
	if err := json.Unmarshal(must(os.ReadFile("translations.json")), &phrases); err != nil {
		t.Fatal(err)
	}
	sheets := uint64(250)
	if testing.Short() {
		sheets = 25
	}
	for seed := range sheets {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(seed, 0))
			settings := randomSettings(r)
			c := checker{t, settings, phrases[settings.Language], randomItems(r, settings.DropArticles)}
			c.check(c.makeSheet())
		})
	}
}

type checker struct {
	*testing.T
	worksheet.Settings
	phrases map[string]string
	items   map[string]item
}

func (c checker) makeSheet() (*worksheet.Sheet, []crozzle.Puzzle) {
	var rows []entries.Row
	for _, word := range slices.Sorted(maps.Keys(c.items)) {
		it := c.items[word]
		rows = append(rows, entries.Row{Answer: it.article + " " + it.answer, Clue: it.clue})
	}
	list := entries.UsableEntries(entries.Check(rows, c.Spelling()))
	// Each version is arranged as the first is, because the search for unlike ones takes long and has its own test.
	var puzzles []crozzle.Puzzle
	var grids []*worksheet.Grid
	for seed := range uint64(c.Versions) {
		search := generate.Options{Steps: 1, Threads: 1, Seed: seed}
		p, err := worksheet.Arrange(c.Context(), list, c.Settings, 0, 0, search)
		if err != nil {
			c.Fatal(err)
		}
		puzzles, grids = append(puzzles, p), append(grids, must(worksheet.NewGrid(p)))
	}
	return worksheet.NewSheet(grids, list, c.Settings), puzzles
}

func (c checker) check(sheet *worksheet.Sheet, puzzles []crozzle.Puzzle) {
	// A page with a grid begins a part, which is a puzzle or a key.
	var parts [][]printedPage
	for i, page := range readPDF(must(worksheet.PDF.Encode(sheet))) {
		c.checkNothingIsCutOrCovered(i+1, page)
		if len(page.squares) > 0 {
			parts = append(parts, nil)
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], page)
	}
	if want := len(puzzles) * map[bool]int{true: 1, false: 2}[c.Key == worksheet.WithoutKey]; len(parts) != want {
		c.Fatalf("%d grids, not %d", len(parts), want)
	}
	for i, pages := range parts {
		version, isKey := i%len(puzzles), i >= len(puzzles)
		words := puzzles[version].Placements
		c.checkHeads(pages, version, isKey)
		c.checkGrid(pages[0], words, isKey)
		if c.Kind == worksheet.Crossword {
			c.checkClues(pages, words, isKey)
		}
		if !isKey {
			c.checkBank(pages, words)
			for _, page := range pages {
				c.checkNoAnswerIn("a pupil's page", strings.Join(contents(outsideSquares(page)), " "))
			}
		}
	}
	c.checkNoAnswerIn("the copied clues", sheet.Clues())
	if c.Key != worksheet.WithKey {
		c.checkNoAnswerIn("the web page", string(must(worksheet.WebPage.Encode(sheet))))
	}
}

func contents(texts []printedText) (all []string) {
	for _, t := range texts {
		all = append(all, t.content)
	}
	return all
}

func withoutSpaces(text string) string { return strings.ReplaceAll(text, " ", "") }

func outsideSquares(page printedPage) []printedText {
	return slices.DeleteFunc(slices.Clone(page.texts), func(t printedText) bool {
		return slices.ContainsFunc(page.squares, t.ink.overlaps)
	})
}

func (c checker) listsAnswers() bool { return c.WordBank || c.Kind == worksheet.FillIn }

// checkNoAnswerIn passes over short answers, which may by chance be words of the page's own.
func (c checker) checkNoAnswerIn(where, text string) {
	text = strings.ToUpper(text)
	for word, it := range c.items {
		found := strings.Contains(text, word) || strings.Contains(text, strings.ToUpper(it.answer))
		if found && len([]rune(word)) > 5 && !c.listsAnswers() {
			c.Errorf("%s has the answer %s", where, word)
		}
	}
}

func (c checker) checkNothingIsCutOrCovered(number int, page printedPage) {
	const printersMargin = 32
	printable := rect{printersMargin, printersMargin, page.width - printersMargin, page.height - printersMargin}
	shapes := slices.Concat(page.squares, page.ticks, page.rules)
	for i, shape := range shapes {
		if !printable.holds(shape) || slices.ContainsFunc(shapes[:i], shape.overlaps) {
			c.Fatalf("page %d: the shape at %v is cut or covered", number, shape)
		}
	}
	shapes = append(shapes, page.bars...)
	for i, text := range page.texts {
		touches := func(r rect) bool { return text.ink.overlaps(r) && slices.ContainsFunc(text.glyphs, r.overlaps) }
		crosses := func(shape rect) bool { return touches(shape) && !shape.holds(text.ink) }
		covers := func(other printedText) bool {
			return other.ink.overlaps(text.ink) && slices.ContainsFunc(other.glyphs, touches)
		}
		if !printable.holds(text.ink) || slices.ContainsFunc(shapes, crosses) ||
			slices.ContainsFunc(page.texts[:i], covers) {
			c.Fatalf("page %d: %q at %v is cut or covered", number, text.content, text.ink)
		}
	}
}

func (c checker) checkHeads(pages []printedPage, version int, isKey bool) {
	name := strings.Replace(c.phrases["version"], "#", "ABCD"[version:version+1], 1)
	for _, page := range pages {
		if slices.Contains(contents(page.texts), name) != (c.Versions > 1) {
			c.Errorf("%q is missing, or is not wanted", name)
		}
	}
	texts := contents(pages[0].texts)
	if slices.Contains(texts, c.phrases["name"]) != (!isKey && !c.NoNameLine) {
		c.Error("the name line is missing, or is not wanted")
	}
	if slices.Contains(texts, c.phrases["answers"]) != isKey {
		c.Error("the wrong page is called the key")
	}
	title := []rune(c.Title)
	if !strings.HasPrefix(withoutSpaces(strings.Join(texts, "")), withoutSpaces(string(title[:min(len(title), 70)]))) {
		c.Errorf("the title is not whole: %.200q", texts)
	}
}

// numbersOf numbers the words' first squares in reading order.
func numbersOf(words []crozzle.Placement) map[crozzle.Cell]int {
	var starts []crozzle.Cell
	for _, w := range words {
		starts = append(starts, w.Start())
	}
	slices.SortFunc(starts, func(a, b crozzle.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	numbers := map[crozzle.Cell]int{}
	for i, start := range slices.Compact(starts) {
		numbers[start] = i + 1
	}
	return numbers
}

// printedGrid is what a page shows in its squares. A bar is named by twice the row and column of its middle.
type printedGrid struct {
	letters map[crozzle.Cell]string
	numbers map[crozzle.Cell]int
	bars    map[crozzle.Cell]bool
}

func readGrid(page printedPage, columns int) printedGrid {
	all := nowhere
	for _, s := range page.squares {
		all = all.with((s.left+s.right)/2, (s.top+s.bottom)/2)
	}
	pitch := (all.right - all.left) / float64(columns-1)
	cellAt := func(r rect, scale float64) crozzle.Cell {
		return crozzle.Cell{
			Row:    int(math.Round(scale * ((r.top+r.bottom)/2 - all.top) / pitch)),
			Column: int(math.Round(scale * ((r.left+r.right)/2 - all.left) / pitch)),
		}
	}
	g := printedGrid{map[crozzle.Cell]string{}, map[crozzle.Cell]int{}, map[crozzle.Cell]bool{}}
	for _, square := range page.squares {
		cell := cellAt(square, 1)
		g.letters[cell] = ""
		for _, text := range page.texts {
			if !square.holds(text.ink) {
				continue
			}
			if number, err := strconv.Atoi(text.content); err == nil {
				g.numbers[cell] = number
			} else {
				g.letters[cell] += text.content
			}
		}
	}
	for _, bar := range page.bars {
		g.bars[cellAt(bar, 2)] = true
	}
	return g
}

func (c checker) checkGrid(page printedPage, words []crozzle.Placement, isKey bool) {
	solution, bars, columns := map[crozzle.Cell]rune{}, map[crozzle.Cell]bool{}, 0
	for _, w := range words {
		for cell, letter := range w.Letters() {
			solution[cell], columns = letter, max(columns, cell.Column+1)
		}
		if lengths := c.items[w.Word].lengths; len(lengths) > 1 {
			bars[crozzle.Cell{Row: 2 * w.Row, Column: 2 * w.Column}.Step(w.Direction, 2*lengths[0]-1)] = true
		}
	}
	g, numbers := readGrid(page, columns), numbersOf(words)
	if len(page.squares) != len(solution) || !maps.Equal(g.bars, bars) {
		c.Errorf("%d squares for %d letters, and bars at %v for %v", len(page.squares), len(solution), g.bars, bars)
	}
	if c.Kind == worksheet.Crossword && !maps.Equal(g.numbers, numbers) ||
		c.Kind == worksheet.FillIn && len(g.numbers) > 0 {
		c.Errorf("the numbers are %v, not %v", g.numbers, numbers)
	}
	// A fill-in may add starters to the letters that were asked for.
	mayHaveMore := c.Given == worksheet.SomeLetters || c.Kind == worksheet.FillIn
	for cell, letter := range solution {
		got, isSquare := g.letters[cell]
		wanted := isKey || c.Given == worksheet.FirstLetters && numbers[cell] > 0
		if right := got == string(letter) && (wanted || mayHaveMore) || got == "" && !wanted; !isSquare || !right {
			c.Fatalf("%v has %q for %c", cell, got, letter)
		}
	}
	if !isKey && c.Given == worksheet.SomeLetters {
		c.checkAThirdIsGiven(g, words)
	}
}

func (c checker) checkAThirdIsGiven(g printedGrid, words []crozzle.Placement) {
	shown := len([]rune(strings.Join(slices.Collect(maps.Values(g.letters)), "")))
	// Each word's share is rounded up, so a grid of a few short words may come near a half.
	if share := float64(shown) / float64(len(g.letters)); share < 0.2 || share > 0.5 {
		c.Errorf("%d of %d letters are given", shown, len(g.letters))
	}
	for _, w := range words {
		blanks := 0
		for cell := range w.Letters() {
			blanks += 1 - len([]rune(g.letters[cell]))
		}
		if 2*blanks < w.Len() && c.Kind == worksheet.Crossword {
			c.Errorf("most of %s is given", w.Word)
		}
	}
}

// under returns the lines under each of a page's headings of some name, from left to right. A column is as wide as the
// rule under its heading, and ends at the next rule.
func under(page printedPage, heading string) (lines []printedText) {
	for _, rule := range page.rules {
		var above string
		var column []printedText
		end := page.height
		for _, next := range page.rules {
			if next.top > rule.top+1 && next.left < rule.right && rule.left < next.right {
				end = min(end, next.top)
			}
		}
		for _, t := range page.texts {
			switch isHeading := t.bold && !unicode.IsDigit([]rune(t.content)[0]); {
			case t.ink.left < rule.left-2 || t.ink.left > rule.right:
			case isHeading && t.y < rule.top && t.y > rule.top-t.size:
				above = t.content
			case !isHeading && t.y > rule.top && t.y < end:
				column = append(column, t)
			}
		}
		if above == heading {
			slices.SortFunc(column, func(a, b printedText) int {
				return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.x, b.x))
			})
			lines = append(lines, column...)
		}
	}
	return lines
}

func (c checker) checkClues(pages []printedPage, words []crozzle.Placement, isKey bool) {
	numbers := numbersOf(words)
	words = slices.SortedFunc(slices.Values(words), func(a, b crozzle.Placement) int {
		return numbers[a.Start()] - numbers[b.Start()]
	})
	headings := map[crozzle.Direction]string{crozzle.Horizontal: "across", crozzle.Vertical: "down"}
	for direction, heading := range headings {
		var got, want string
		for _, w := range words {
			if it := c.items[w.Word]; w.Direction == direction && isKey {
				want += fmt.Sprint(numbers[w.Start()], it.article, it.answer)
			} else if w.Direction == direction {
				want += fmt.Sprint(numbers[w.Start()], it.printed, it.enumeration())
			}
		}
		for _, page := range pages {
			for _, line := range under(page, c.phrases[heading]) {
				got += line.content
				if c.LargePrint && !isKey && line.size < 18 || line.size < 8 {
					c.Fatalf("%q is in %g points", line.content, line.size)
				}
			}
		}
		// A key with a large grid has no room for its lists.
		if withoutSpaces(got) != withoutSpaces(want) && (!isKey || got != "" || len(words) <= 10) {
			c.Errorf("%s reads\n%.600s\nnot\n%.600s", heading, got, want)
		}
	}
}

func (c checker) checkBank(pages []printedPage, words []crozzle.Placement) {
	var got, want []string
	for _, w := range words {
		it := c.items[w.Word]
		text := it.answer
		if it.article != "" && c.Kind == worksheet.FillIn {
			text = "[" + it.article + "]" + text
		}
		if len(it.lengths) > 1 {
			text += it.enumeration()
		}
		if c.listsAnswers() {
			want = append(want, withoutSpaces(text))
		}
	}
	for _, page := range pages {
		// A line belongs to the nearest box to tick that is just to its left, and level with it or above.
		listed := make([]string, len(page.ticks))
		for _, t := range page.texts {
			for i, tick := range slices.Backward(page.ticks) {
				if t.x > tick.right && t.x < tick.right+t.size/2 && t.y > tick.top {
					listed[i] += withoutSpaces(t.content)
					break
				}
			}
		}
		got = append(got, listed...)
		for i := 2; i < len(page.ticks); i++ {
			row := page.ticks[i-2 : i+1]
			if row[0].top == row[2].top && math.Abs(row[0].left+row[2].left-2*row[1].left) > 0.1 {
				c.Errorf("the bank's columns are uneven: %v", row)
			}
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		c.Errorf("the bank has %v, not %v", got, want)
	}
}
