package worksheet

import (
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

// version is what a sheet says about one of its grids. Every format takes its content from here, so that they agree.
type version struct {
	*Grid
	// letter is "B" and name "Version B", or both are "" if the sheet has one grid.
	letter, name string
	// answers holds the grid's words, by number.
	answers []*answer
	// shown holds the squares whose letters the empty puzzle has.
	shown map[crozzle.Cell]bool
	// clues is a crossword's Across and Down. A fill-in has none.
	clues []group
	// banks is a crossword's word bank, if it has one, or a fill-in's words of each length.
	banks []group
}

// answer is an entry in its place in a grid.
type answer struct {
	entry entries.Entry
	place crozzle.Placement
	// number and clue are 0 and "" in a fill-in.
	number int
	clue   string
	// lengths is "3,5" for ice cream, and listed is the answer as a bank shows it.
	lengths, listed string
}

// group is answers under a heading.
type group struct {
	heading string
	answers []*answer
}

func (s *Sheet) newVersion(grid *Grid) *version {
	v := &version{Grid: grid, shown: grid.given(s.Given)}
	rank := make(map[string]int, len(s.placed))
	for i, e := range s.placed {
		rank[e.Word] = i
	}
	for _, place := range grid.words {
		e := s.placed[rank[place.Word]]
		a := &answer{entry: e, place: place, lengths: e.Lengths(), listed: e.Answer}
		if s.Kind == Crossword {
			a.number, a.clue = grid.numbers[place.Start()], s.words.clueFor(e)
		} else if e.Article != "" { // with no clue to stand beside, it is shown here
			a.listed = "[" + e.Article + "] " + a.listed
		}
		if strings.ContainsAny(a.lengths, ",-") {
			a.listed += " (" + a.lengths + ")"
		}
		v.answers = append(v.answers, a)
	}
	// A bank is in the order of a dictionary, as the grid's order would give the answers away.
	bank := slices.Clone(v.answers)
	slices.SortFunc(bank, func(a, b *answer) int { return rank[a.entry.Word] - rank[b.entry.Word] })
	if s.Kind == FillIn {
		v.banks = s.words.byLength(bank)
		for _, cell := range grid.starters[s.Given]() {
			v.shown[cell] = true
		}
		return v
	}
	v.clues = s.words.byDirection(v.answers)
	if s.WordBank {
		v.banks = []group{{s.words.WordBank, bank}}
	}
	return v
}

// clueFor returns an entry's clue or, if it has none, one that can be solved all the same.
func (w wording) clueFor(e entries.Entry) string {
	if oneLine(e.Clue) != "" {
		return oneLine(e.Prompt())
	}
	letters := strings.Split(e.Word, "")
	slices.Sort(letters)
	if strings.Join(letters, "") == e.Word {
		slices.Reverse(letters)
	}
	return oneLine(w.Unscramble + " " + strings.Join(letters, " ") + " " + e.Prompt())
}

// byDirection returns Across and Down, without either if it is empty.
func (w wording) byDirection(answers []*answer) (groups []group) {
	for _, d := range crozzle.Directions {
		own := slices.DeleteFunc(slices.Clone(answers), func(a *answer) bool { return a.place.Direction != d })
		if len(own) > 0 {
			groups = append(groups, group{w.direction(d), own})
		}
	}
	return groups
}

// byLength returns groups of one length, the shortest first.
func (w wording) byLength(answers []*answer) (groups []group) {
	slices.SortStableFunc(answers, func(a, b *answer) int { return a.place.Len() - b.place.Len() })
	for i, a := range answers {
		if i == 0 || a.place.Len() != answers[i-1].place.Len() {
			groups = append(groups, group{heading: withNumbers(w.Letters, a.place.Len())})
		}
		last := &groups[len(groups)-1]
		last.answers = append(last.answers, a)
	}
	return groups
}

func (a *answer) clueWithLengths() string { return a.clue + " (" + a.lengths + ")" }

// breaks returns the squares of the answer that begin a new word of its phrase.
func (a *answer) breaks() (cells []crozzle.Cell) {
	if !strings.ContainsAny(a.lengths, ",-") {
		return nil
	}
	for _, b := range a.entry.Breaks() {
		cells = append(cells, a.place.Start().Step(a.place.Direction, b.After))
	}
	return cells
}

// texts returns the answers as a bank shows them.
func (g group) texts() []string {
	texts := make([]string, len(g.answers))
	for i, a := range g.answers {
		texts[i] = a.listed
	}
	return texts
}
