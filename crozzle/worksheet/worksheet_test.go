package worksheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func list(text string) []entries.Entry {
	return must(entries.Read([]byte(text), entries.Options{Worksheet: true})).Entries
}

var briefly = generate.Options{Steps: 3000, Threads: 1, Seed: 1}

func arranged(t *testing.T, text string, settings Settings) *Sheet {
	t.Helper()
	puzzle := must(Arrange(t.Context(), list(text), settings, 0, 0, briefly))
	return New(must(NewGrid(puzzle)), list(text), settings)
}

// pets has CAT across and COW down from one square, in a grid with room to spare.
func pets(text string, settings Settings) *Sheet {
	corner := crozzle.Cell{Row: 2, Column: 1}
	return New(must(NewGrid(crozzle.Puzzle{Rows: 9, Columns: 9, Placements: []crozzle.Placement{
		crozzle.PlaceAt("CAT", corner, crozzle.Horizontal), crozzle.PlaceAt("COW", corner, crozzle.Vertical),
		crozzle.PlaceAt("X", crozzle.Cell{Row: 8, Column: 8}, crozzle.Horizontal),
	}})), list(text), settings)
}

func encode(s *Sheet, name string) string {
	format, _ := FormatOf(name)
	return string(must(format.Encode(s)))
}

func (p *Page) words() string {
	var lines []string
	for _, t := range p.texts {
		lines = append(lines, t.lines...)
	}
	return strings.Join(lines, " ")
}

func TestIpuz(t *testing.T) {
	const common = `"version":"http://ipuz.org/v2","kind":["http://ipuz.org/crossword#1"],"title":"Pets &lt;3","dimensions":{"width":3,"height":3},
		"solution":[["C","A","T"],["O","#","#"],["W","#","#"]],`
	for text, want := range map[string]string{
		"cat: It purrs & <b>naps\nc-ow: It moos": `"intro":"Go","showenumerations":true,"puzzle":[[1,0,0],[0,"#","#"],[0,"#","#"]],"clues":{
			"Across":[{"number":1,"clue":"It purrs &amp; &lt;b&gt;naps","enumeration":"3"}],"Down":[{"number":1,"clue":"It moos","enumeration":"1-2"}]}`,
		"cow, cat": `"intro":"Go <br/> 3 letters: cat, cow","puzzle":[[0,{"cell":0,"value":"A"},0],[0,"#","#"],[0,"#","#"]]`,
	} {
		var got, wanted map[string]json.RawMessage
		file := encode(pets(text, Settings{Title: "Pets <3", Instruction: "Go"}), "a.ipuz")
		var compact bytes.Buffer
		if err := errors.Join(
			json.Unmarshal([]byte(file), &got),
			json.Compact(&compact, []byte("{"+common+want+"}")),
			json.Unmarshal(compact.Bytes(), &wanted),
		); err != nil {
			t.Fatal(err)
		}
		if !cmp.Equal(got, wanted) {
			t.Errorf("got  %s\nwant %s", file, &compact)
		}
	}
}

func TestNumbersRunInReadingOrder(t *testing.T) {
	at := func(word string, row, column int, d crozzle.Direction) crozzle.Placement {
		return crozzle.PlaceAt(word, crozzle.Cell{Row: row, Column: column}, d)
	}
	grid := must(NewGrid(crozzle.Puzzle{Rows: 5, Columns: 6, Placements: []crozzle.Placement{
		at(
			"NEWT",
			2,
			0,
			crozzle.Horizontal,
		),
		at("SETTER", 0, 3, crozzle.Vertical),
		at("HEN", 0, 0, crozzle.Vertical),
		at("HORSE", 0, 0, crozzle.Horizontal),
	}}))
	s := New(grid, list("horse: It neighs\nhen: It clucks\nnewt: It swims\nsette"), Settings{WordBank: true})
	const want = "Across 1 It neighs (5) 3 It swims (4) Down 1 It clucks (3) 2 Unscramble: E E S T T (5) Word bank hen horse newt sette"
	if got := s.Layout().Pages[0].words(); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
	if got := s.UncluedMessage(5); !strings.Contains(got, "“sette” (line 4)") {
		t.Errorf("got %q", got)
	}
}

func TestThePuzzlesPageGivesNothingAway(t *testing.T) {
	pages := pets("cat: It purrs\ncow: It moos", Settings{}).Layout().Pages
	letters := func(p *Page) (shown string) {
		for _, q := range slices.Concat(p.grid.squares...) {
			if q != nil {
				shown += q.letter
			}
		}
		return shown
	}
	if len(pages) != 2 || letters(pages[0]) != "" || strings.Contains(pages[0].words(), "cat") ||
		letters(pages[1]) != "CATOW" {
		t.Errorf("%d pages: %q, then %q", len(pages), letters(pages[0]), letters(pages[len(pages)-1]))
	}
}

func TestAFillInListsItsAnswersByLengthAsTyped(t *testing.T) {
	s := arranged(t, "zèbre, ice cream, école, Etage, tea", Settings{})
	const want = "3 letters tea 5 letters école Etage zèbre 8 letters ice cream (3,5)"
	if got := s.Layout().Pages[0].words(); s.Kind != FillIn || !strings.HasSuffix(got, want) {
		t.Errorf("a %s: %s", s.Kind, got)
	}
}

func TestRhymesGetStarters(t *testing.T) {
	s := arranged(
		t,
		"light night right sight might fight tight bright flight fright knight slight high sigh thigh tonight delight mighty lightning midnight",
		Settings{},
	)
	if n := len(
		s.starters(),
	); len(s.Unplaced()) > 0 || n == 0 || n > 10 ||
		strings.Count(encode(s, "a.ipuz"), `"value"`) != n {
		t.Errorf("%s; unplaced %v", s.Summary(), s.Unplaced())
	}
}

func TestWhatCannotBeJoinedIsNamed(t *testing.T) {
	if got := arranged(t, "horse, hen, newt, fizz", Settings{}).Unplaced(); len(got) != 1 || got[0].Answer != "fizz" {
		t.Errorf("unplaced: %v", got)
	}
	for text, want := range map[string]error{"cat": ErrTooFew, "cat, dog": ErrNoCrossing} {
		if _, err := Arrange(t.Context(), list(text), Settings{}, 0, 0, briefly); !errors.Is(err, want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// clued returns so many made-up answers, each with a clue of about so many characters.
func clued(n, length int) string {
	const letters = "eeeeeeaaaarrriiiiooottttnnnsssllccuuddpmhgbfywkv"
	rng := rand.New(rand.NewPCG(1, 1))
	var b strings.Builder
	for i := range n {
		for range 4 + rng.IntN(6) {
			b.WriteByte(letters[rng.IntN(len(letters))])
		}
		fmt.Fprintf(&b, ": Clue%d %s\n", i, strings.Repeat("is this long ", length/13))
	}
	return b.String()
}

// area is where something lies on a page, in tenths of a millimetre, less a little for rounding.
func area(x, y, width, height float64) image.Rectangle {
	return image.Rect(int(10*x), int(10*y), int(10*(x+width)), int(10*(y+height))).Inset(2)
}

func expectTidy(t *testing.T, p *Page) {
	t.Helper()
	var m measurer
	var areas []image.Rectangle
	if g := p.grid; g != nil {
		areas = append(areas, area(g.x, g.y, g.pitch*float64(len(g.squares[0])), g.pitch*float64(len(g.squares))))
	}
	for _, text := range p.texts {
		for i, line := range text.lines {
			areas = append(
				areas,
				area(text.x, text.y+float64(i)*text.lineHeight(), m.width(line, text.style), text.lineHeight()),
			)
		}
	}
	inside := area(margin, margin, p.Width-2*margin, p.Height-2*margin).Inset(-15)
	for i, a := range areas {
		if !a.In(inside) || slices.ContainsFunc(areas[:i], a.Overlaps) {
			t.Fatalf("%v is off the page or on something else: %.80s", a, p.words())
		}
	}
}

func TestLayoutsAreTidyAndWhole(t *testing.T) {
	long := strings.Repeat("A very long title ", 20)
	for _, test := range []struct {
		entries, clue, pages int
		settings             Settings
	}{
		{5, 13, 2, Settings{Title: long, Instruction: long + strings.Repeat("x", 150)}},
		{30, 65, 2, Settings{Paper: A4}},
		{30, 65, 2, Settings{Paper: Letter}},
		{30, 40, 2, Settings{Paper: Letter, WordBank: true}},
		{40, 0, 2, Settings{Paper: A4, Kind: FillIn}},
		{3, 20_000, 0, Settings{}},
		{120, 40, 0, Settings{WordBank: true}},
	} {
		s := arranged(t, clued(test.entries, test.clue), test.settings)
		layout := s.Layout()
		if test.pages > 0 && (len(layout.Pages) != test.pages || layout.Advice() != "") {
			t.Errorf("%+v: %d pages, with squares of %.1f mm", test, len(layout.Pages), layout.Square)
		}
		var all string
		for _, p := range layout.Pages {
			expectTidy(t, p)
			all += " " + p.words()
		}
		for _, a := range s.answers {
			if s.Kind == Crossword && !strings.Contains(all, a.Clue+" ("+a.Lengths()+")") {
				t.Fatalf("%+v: the clue %.20q is not whole", test, a.Clue)
			}
		}
	}
}

func TestTextStaysText(t *testing.T) {
	page := encode(
		pets("cat: <script>alert(1)</script>\ncow: a & b", Settings{Title: "</title><img src=x>\x1b"}),
		"a.HTML",
	)
	if strings.Contains(page, "<script") || strings.Contains(page, "<img") || strings.Contains(page, "\x1b") ||
		!strings.Contains(page, "a &amp; b") {
		t.Error(page)
	}
}

func TestPDF(t *testing.T) {
	for paper, box := range map[Paper]string{A4: "595.28 841.89", Letter: "612.00 792.00"} {
		file := encode(pets("cat: Кошка, mèo, H₂O\ncow: It moos", Settings{Paper: paper}), "a.pdf")
		if !strings.HasPrefix(file, "%PDF-") || !strings.Contains(file, "/MediaBox [0 0 "+box) ||
			!strings.Contains(file, "/Count 2") ||
			!strings.Contains(file, "/ToUnicode") {
			t.Errorf("%s: %.600q", paper, file)
		}
	}
	_, err := PDF.Encode(pets("cat: 猫\ncow: It moos", Settings{}))
	if err == nil || !strings.Contains(err.Error(), "the clue for “cat”") {
		t.Errorf("a character that the font lacks gave %v", err)
	}
}

func TestEmptySquaresTakeNoInk(t *testing.T) {
	page := pets("cat, cow", Settings{Paper: A4}).Layout().Pages[0]
	picture, g := page.Picture(4*int(page.Width)), page.grid
	inked := func(row, column float64) bool {
		square := area(g.x+column*g.pitch, g.y+row*g.pitch, g.pitch, g.pitch)
		for y := square.Min.Y; y < square.Max.Y; y++ {
			for x := square.Min.X; x < square.Max.X; x++ {
				if picture.RGBAAt(x*4/10, y*4/10).R < 0xff {
					return true
				}
			}
		}
		return false
	}
	if !inked(0, 2) || inked(1, 1) || inked(2, 2) {
		t.Errorf("inked: a square %t, gaps %t and %t", inked(0, 2), inked(1, 1), inked(2, 2))
	}
}

func TestThePreviewSpacesLettersAsThePDFDoes(t *testing.T) {
	const letters, pixels = "AVAVAVAVAVAV", 4 // in a millimetre
	s := style{size: 10}
	page := Page{Width: 100, Height: 10, texts: []text{{style: s, lines: []string{letters}}}}
	picture, inked := page.Picture(100*pixels), image.Rectangle{}
	for i := 0; i < len(picture.Pix); i += 4 {
		if picture.Pix[i] < 0xff {
			x := i % picture.Stride / 4
			inked = inked.Union(image.Rect(x, 0, x+1, 1))
		}
	}
	if want := int(new(measurer).width(letters, s) * pixels); inked.Dx() < want-2 || inked.Dx() > want+2 {
		t.Errorf("the text is %d pixels wide, not %d", inked.Dx(), want)
	}
}

func TestLocalPaper(t *testing.T) {
	for _, test := range []struct {
		all, paper, lang string
		want             Paper
	}{
		{"", "", "en_US.UTF-8", Letter}, {"", "", "fr_CA", Letter}, {"", "", "en_GB.UTF-8", A4}, {"", "", "C.UTF-8", A4}, {"", "", "en", A4},
		{"", "de_DE@euro", "en_US.UTF-8", A4}, {"es_MX.UTF-8", "de_DE", "de_DE", Letter}, {"POSIX", "", "en_US", A4},
	} {
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_PAPER", test.paper)
		t.Setenv("LANG", test.lang)
		if got := LocalPaper(); got != test.want {
			t.Errorf("%+v: %s", test, got)
		}
	}
}
