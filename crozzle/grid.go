package crozzle

// Run is a word of the grid: two or more letters in a line, with an empty cell
// or the edge at each end. It need not be in the word list, or have been placed.
type Run struct {
	Placement
	Crossings int
	Group     int // counted from 0, in the order of Grid.Runs
}

// Grid is the letters of a crozzle and the words that they form.
type Grid struct {
	Rows, Columns int
	Runs          []Run // horizontal ones by row, then vertical ones by column
	Groups        int   // number of connected groups of runs

	letters []rune
	runAt   [2][]int32 // by Direction and cell: index in Runs plus 1, or 0
}

// NewGrid lays out the placements. Letters outside the grid are dropped, and
// where words disagree the first wins. A size that is not allowed gives a grid
// without cells.
func NewGrid(rows, columns int, placements []Placement) Grid {
	if !SizeAllowed(rows, columns) {
		return Grid{}
	}
	g := Grid{Rows: rows, Columns: columns, letters: make([]rune, rows*columns)}
	for _, p := range placements {
		for cell, letter := range p.Letters() {
			if g.Contains(cell) && g.At(cell) == 0 {
				g.letters[g.index(cell)] = letter
			}
		}
	}
	g.Runs = make([]Run, 0, len(placements))
	g.findRuns(Horizontal, rows, columns)
	g.findRuns(Vertical, columns, rows)
	g.connectRuns()
	return g
}

// Words returns the placements of the runs.
func (g *Grid) Words() []Placement {
	words := make([]Placement, len(g.Runs))
	for i, run := range g.Runs {
		words[i] = run.Placement
	}
	return words
}

// Contains reports whether c is a cell of the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.Row) < uint(g.Rows) && uint(c.Column) < uint(g.Columns)
}

// At returns the letter in c, or 0 if c is empty or outside the grid.
func (g *Grid) At(c Cell) rune {
	if !g.Contains(c) {
		return 0
	}
	return g.letters[g.index(c)]
}

// RunAt returns the run that passes through c in direction d, if there is one.
func (g *Grid) RunAt(c Cell, d Direction) (Run, bool) {
	i := g.runIndex(c, d)
	if i < 0 {
		return Run{}, false
	}
	return g.Runs[i], true
}

// Crossed reports whether c lies in two words.
func (g *Grid) Crossed(c Cell) bool {
	return g.runIndex(c, Horizontal) >= 0 && g.runIndex(c, Vertical) >= 0
}

// Group returns the group of the word in c, or -1 if c is in no word.
func (g *Grid) Group(c Cell) int {
	i := max(g.runIndex(c, Horizontal), g.runIndex(c, Vertical))
	if i < 0 {
		return -1
	}
	return g.Runs[i].Group
}

// Cells returns the cells of the placements that lie in the grid.
func (g *Grid) Cells(placements ...Placement) []Cell {
	var cells []Cell
	for _, p := range placements {
		for cell := range p.Letters() {
			if g.Contains(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

func (g *Grid) index(c Cell) int { return c.Row*g.Columns + c.Column }

func (g *Grid) runIndex(c Cell, d Direction) int {
	if !g.Contains(c) {
		return -1
	}
	return int(g.runAt[d][g.index(c)]) - 1
}

func (g *Grid) findRuns(d Direction, lines, length int) {
	g.runAt[d] = make([]int32, len(g.letters))
	var word []rune
	for line := range lines {
		first := Cell{}.Step(d.Other(), line)
		for i := 0; i <= length; i++ { // one past the edge, which ends the last run
			if letter := g.At(first.Step(d, i)); letter != 0 {
				word = append(word, letter)
				continue
			}
			if len(word) >= 2 {
				start := first.Step(d, i-len(word))
				g.Runs = append(g.Runs, Run{Placement: PlaceAt(string(word), start, d), Group: -1})
				for n := range word {
					g.runAt[d][g.index(start.Step(d, n))] = int32(len(g.Runs))
				}
			}
			word = word[:0]
		}
	}
}

// connectRuns counts each run's crossings and numbers the groups.
func (g *Grid) connectRuns() {
	var pending []int
	for first := range g.Runs {
		if g.Runs[first].Group >= 0 {
			continue
		}
		g.Runs[first].Group = g.Groups
		pending = append(pending, first)
		for len(pending) > 0 {
			run := &g.Runs[pending[len(pending)-1]]
			pending = pending[:len(pending)-1]
			for cell := range run.Letters() {
				other := g.runIndex(cell, run.Direction.Other())
				if other < 0 {
					continue
				}
				run.Crossings++
				if g.Runs[other].Group < 0 {
					g.Runs[other].Group = g.Groups
					pending = append(pending, other)
				}
			}
		}
		g.Groups++
	}
}

// score counts only the runs that are listed: a fragment earns nothing until it is a word.
func (g *Grid) score(config Config, listed []bool) Score {
	var s Score
	for _, isWord := range listed {
		if isWord {
			s.Words++
			s.WordPoints += config.PointsPerWord
		}
	}
	inWord := func(d Direction, cell int) bool { return g.runAt[d][cell] != 0 && listed[g.runAt[d][cell]-1] }
	for i, letter := range g.letters {
		switch across, down := inWord(Horizontal, i), inWord(Vertical, i); {
		case across && down:
			s.Crossings++
			s.CrossingPoints += config.Letters[letter].Crossing
		case across || down:
			s.Plain++
			s.PlainPoints += config.Letters[letter].Plain
		}
	}
	return s
}
