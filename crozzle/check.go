package crozzle

import (
	"fmt"
	"slices"

	"puzzlebox/model/prose"
)

// Check lays out a puzzle, finds its faults and scores it. It does not check the configuration or the list themselves,
// and its problems have no file or line.
func Check(p Puzzle) *Result {
	r := layOut(p)
	r.checkRules(sourceMap{})
	return r
}

func layOut(p Puzzle) *Result {
	return &Result{Puzzle: p, Grid: NewGrid(p.Rows, p.Columns, p.Placements)}
}

// sourceMap says where in the crozzle file the parts of a puzzle stand.
type sourceMap struct {
	rows, columns position
	placements    []position
}

// checker finds the faults of a crozzle.
type checker struct {
	faults
	Puzzle
	grid  *Grid
	where sourceMap

	// These are indexed by cell, or like Grid.Runs. Indexes of placements are stored plus 1, so that 0 means none.
	owners   []int32 // for each cell, the first placement that covers it
	placedAs []int32 // for each run, the placement that is the whole of it
	excused  []bool  // for each run, whether a conflict or the edge has misspelt it, which is then its only fault
	listed   []bool  // for each run, whether it is a word of the list
	// spelling gives each run a number for its word: the word's index in the list or, for any other word, a number
	// past the list's end. uses counts the runs that have each number.
	spelling, uses []int32
}

func (r *Result) checkRules(where sourceMap) {
	c := checker{
		faults: faults{source: SourceRules, file: r.Files[SourceCrozzle].Path},
		Puzzle: r.Puzzle, grid: &r.Grid, where: where,
		owners:   make([]int32, len(r.Grid.letters)),
		placedAs: make([]int32, len(r.Grid.Runs)),
		excused:  make([]bool, len(r.Grid.Runs)),
		listed:   make([]bool, len(r.Grid.Runs)),
	}
	if SizeAllowed(c.Rows, c.Columns) {
		c.lookUpRuns()
		c.checkSize()
		c.checkPlacements(c.checkConflicts())
		c.checkWordCounts()
		c.checkGroups()
		c.checkRuns()
		c.checkRepeats()
		r.Score, r.uses = r.Grid.score(c.Config, c.listed), c.uses
	} else {
		c.addf(position{}, CodeTooLarge, "%s", sizeRefusal(c.Rows, c.Columns))
	}
	r.include(&c.faults)
}

func sizeRefusal(rows, columns int) string {
	return fmt.Sprintf("A grid of %d × %d cannot be used: it must have from 1 to %s.",
		rows, columns, prose.Count(MaxCells, "cell"))
}

// lookUpRuns finds each run in the list, once, as that is the slowest part of checking a large grid.
func (c *checker) lookUpRuns() {
	c.spelling = make([]int32, len(c.grid.Runs))
	for i := range c.grid.Runs {
		c.spelling[i] = int32(c.Words.Index(c.grid.Runs[i].Word))
	}
	var unlisted WordList
	for i, index := range c.spelling {
		c.listed[i] = index >= 0
		if index < 0 {
			c.spelling[i] = int32(c.Words.Len() + unlisted.add(c.grid.Runs[i].Word))
		}
	}
	c.uses = make([]int32, c.Words.Len()+unlisted.Len())
	for _, spelling := range c.spelling {
		c.uses[spelling]++
	}
}

func (c *checker) placementPosition(i int) position {
	if i < 0 || i >= len(c.where.placements) {
		return position{}
	}
	return c.where.placements[i]
}

// runPosition is the line that placed a run or, if none did, the last line that added to it.
func (c *checker) runPosition(run int) position {
	placement := c.placedAs[run]
	if placement == 0 {
		for cell := range c.grid.Runs[run].Letters() {
			placement = max(placement, c.owners[c.grid.index(cell)])
		}
	}
	return c.placementPosition(int(placement) - 1)
}

func (c *checker) cellsOf(p Placement) func() []Cell {
	return func() []Cell { return c.grid.Cells(p) }
}

// cellsOfRuns returns the cells of the runs for which chosen is true. A cell where two of them cross is given once.
func (c *checker) cellsOfRuns(runs []Run, chosen func(Run) bool) []Cell {
	var cells []Cell
	for _, run := range runs {
		if !chosen(run) {
			continue
		}
		for cell := range run.Letters() {
			across, crossed := c.grid.RunAt(cell, Horizontal)
			if run.Direction == Horizontal || !crossed || !chosen(across) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// String names the word and its place, as messages do.
func (p Placement) String() string {
	return fmt.Sprintf("%s (%s at %v)", clip(p.Word), [...]string{"across", "down"}[p.Direction], p.Start())
}

func (c *checker) checkSize() {
	check := func(at position, n int, noun string, limits Range) {
		if !limits.Contains(n) {
			c.addf(at, CodeGridSize, "The grid has %s; the rules %s.", prose.Count(n, noun), limits.broken(n))
		}
	}
	check(c.where.rows, c.Rows, "row", c.Config.Rows)
	check(c.where.columns, c.Columns, "column", c.Config.Columns)
	if n, limits := c.Words.Len(), c.Config.UniqueWords; !limits.Contains(n) {
		c.addf(position{}, CodeListSize, "The word list has %s; the rules %s.",
			prose.Count(n, "word"), limits.broken(n))
	}
}

// checkConflicts reports each pair of words that disagree, and returns which
// placements are in such a pair.
func (c *checker) checkConflicts() []bool {
	conflicted := make([]bool, len(c.Placements))
	for i, p := range c.Placements {
		var rivals []int
		disputed := map[int][]Cell{}
		for cell, letter := range p.Letters() {
			if !c.grid.Contains(cell) {
				continue
			}
			owner := &c.owners[c.grid.index(cell)]
			if *owner == 0 {
				*owner = int32(i + 1)
			}
			if rival := int(*owner) - 1; letter != c.grid.At(cell) {
				if disputed[rival] == nil {
					rivals = append(rivals, rival)
				}
				disputed[rival] = append(disputed[rival], cell)
				c.excuse(cell, Horizontal)
				c.excuse(cell, Vertical)
			}
		}
		for _, rival := range rivals {
			conflicted[i], conflicted[rival] = true, true
			cells := disputed[rival]
			c.addCellsf(c.placementPosition(i), CodeConflict, func() []Cell { return cells },
				"%s does not fit at %v, where %s has the letter %c.",
				clip(p.Word), cells[0], clip(c.Placements[rival].Word), c.grid.At(cells[0]))
		}
	}
	return conflicted
}

func (c *checker) excuse(cell Cell, d Direction) {
	if run := c.grid.runIndex(cell, d); run >= 0 {
		c.excused[run] = true
	}
}

func (c *checker) checkPlacements(conflicted []bool) {
	for i, p := range c.Placements {
		at, start, length := c.placementPosition(i), p.Start(), p.Len()
		run := c.grid.runIndex(start, p.Direction)
		whole := run >= 0 && c.grid.Runs[run].Start() == start &&
			c.grid.At(start.Step(p.Direction, length)) == 0
		twice := whole && c.placedAs[run] != 0
		if whole && !twice {
			c.placedAs[run] = int32(i + 1)
		}
		switch last := start.Step(p.Direction, length-1); {
		case !c.grid.Contains(start):
			c.addf(at, CodeOutsideGrid, "%v starts outside the grid.", p)
		case length < 2:
			c.addCellsf(at, CodeLoneLetter, c.cellsOf(p), "The letter %s at %v is not part of a word.", p.Word, start)
		case !c.grid.Contains(last):
			c.excuse(start, p.Direction)
			over := [...]int{last.Column + 1 - c.Columns, last.Row + 1 - c.Rows}[p.Direction]
			c.addCellsf(at, CodeOverEdge, c.cellsOf(p), "%v runs over the %s edge by %s.",
				p, [...]string{"right", "bottom"}[p.Direction], prose.Count(over, "letter"))
		case conflicted[i]:
		case twice && c.Placements[c.placedAs[run]-1] == p:
			c.addCellsf(at, CodeNotWholeRun, c.cellsOf(p), "%v is placed twice in the same cells.", p)
		case !whole && run >= 0:
			c.addCellsf(at, CodeNotWholeRun, c.cellsOf(p),
				"%v is only part of %s: a word needs an empty cell or the edge at each end.",
				p, clip(c.grid.Runs[run].Word))
		}
	}
}

func (c *checker) checkRuns() {
	for i, run := range c.grid.Runs {
		if !c.excused[i] && !c.listed[i] {
			format := "%v is not in the word list."
			if c.placedAs[i] == 0 {
				format = "Letters that touch spell %v, which is not in the word list."
			}
			c.addCellsf(c.runPosition(i), CodeNotInList, c.cellsOf(run.Placement), format, run.Placement)
		}
		if limits := c.Config.Crossings[run.Direction]; !limits.Contains(run.Crossings) {
			c.addCellsf(c.runPosition(i), CodeCrossings, c.cellsOf(run.Placement), "%v has %s; the rules %s.",
				run.Placement, prose.Count(run.Crossings, "crossing"), limits.broken(run.Crossings))
		}
	}
}

func (c *checker) checkWordCounts() {
	var counts [2]int
	for _, run := range c.grid.Runs {
		counts[run.Direction]++
	}
	for _, d := range Directions {
		if limits := c.Config.Words[d]; !limits.Contains(counts[d]) {
			inDirection := func(run Run) bool { return run.Direction == d }
			cells := func() []Cell { return c.cellsOfRuns(c.grid.Runs, inDirection) }
			c.addCellsf(position{}, CodeWordCount, cells, "The crozzle has %s; the rules %s.",
				prose.Count(counts[d], d.String()+" word"), limits.broken(counts[d]))
		}
	}
}

// checkRepeats reports each word that is used more or less often than the rules allow, once, at its last use.
func (c *checker) checkRepeats() {
	repeated := map[int32][]Run{}
	for i, spelling := range c.spelling {
		count := int(c.uses[spelling])
		if count == 1 || c.Config.SameWord.Contains(count) {
			continue
		}
		repeated[spelling] = append(repeated[spelling], c.grid.Runs[i])
		runs := repeated[spelling]
		if len(runs) < count {
			continue
		}
		word := runs[0].Word
		slices.Reverse(runs) // so that the cells begin where the fault is reported
		cells := func() []Cell { return c.cellsOfRuns(runs, func(other Run) bool { return other.Word == word }) }
		c.addCellsf(c.runPosition(i), CodeSameWord, cells, "%s appears %s; the rules %s.",
			clip(word), prose.Count(count, "time"), c.Config.SameWord.broken(count))
	}
}

// checkGroups checks the number of groups. If there are too many, it marks all but the largest.
func (c *checker) checkGroups() {
	groups, limits := c.grid.Groups, c.Config.Groups
	if limits.Contains(groups) {
		return
	}
	largest := -1
	if groups > max(limits.Max, 1) {
		sizes := make([]int, groups)
		for _, run := range c.grid.Runs {
			sizes[run.Group]++
		}
		largest = slices.Index(sizes, slices.Max(sizes))
	}
	cells := func() []Cell { return c.cellsOfRuns(c.grid.Runs, func(run Run) bool { return run.Group != largest }) }
	c.addCellsf(position{}, CodeGroups, cells,
		"The crozzle has %s of connected words; the rules %s.", prose.Count(groups, "group"), limits.broken(groups))
}
