// Package exact tries every way of filling a small board, a cell at a time.
//
// What can follow in the rest of a board depends only on the words that are
// under way, how they are connected, and which words have been used. The best
// that can follow is kept for each such state, so most are searched only once.
package exact

import (
	"math"
	"math/rand/v2"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
)

// MaxColumns is the most columns of a board. Fewer columns and more rows are quicker than the reverse.
const MaxColumns = 16

// What a cell of a Task must hold, if not a certain letter.
const (
	Anything = -1
	Nothing  = -2
)

// Task is a board to fill.
type Task struct {
	Rows, Columns int
	// Cells says, by row, what each must hold: a beam.Letter, Anything or Nothing. It may be empty.
	Cells []int
	// Transposed means that the rules for words across apply to words down, and the reverse.
	Transposed bool
	Work       int // the most that it may take
	Seed       uint64
}

// Result is the best valid grid that a search found.
type Result struct {
	Words    []beam.Placed
	Found    bool
	Complete bool // every grid was tried
}

const (
	impossible  = math.MinInt64 / 2 // the worth of a state that leads to no valid grid
	workPerCell = 3
	reportEvery = 4096
)

// run is the cells of one line, up to the cell that is being filled.
type run struct {
	// node is that of the word under way. It is 0 after an empty cell, and lone after a letter that is in no word of
	// this line.
	node      int32
	crossings int32
}

const lone = -1

// state is what the next cell depends on, beyond the solver's own fields.
type state struct {
	row, column int
	across      run
	groups      groups
	score       int64
}

type solver struct {
	*Trie
	task     Task
	rules    beam.Rules // as the board sees them
	capacity int        // more words than the board can hold
	spend    func(work int) bool
	work     int
	stopped  bool
	turns    []int32 // by cell: which letter to try first
	memo     memo

	down     [MaxColumns]run
	words    []beam.Placed
	counts   [2]int
	uses     []int32 // by word
	usesHash uint64
	scant    int // the flaws of words that appear fewer times than the rules ask

	best   int64
	result Result
}

// Search returns the best grid, ranked as the rules say. It calls spend with the
// work that it has done since the last call, and stops early if that returns false.
func (t *Trie) Search(task Task, spend func(work int) bool) Result {
	s := solver{
		Trie: t, task: task, rules: *t.rules, capacity: task.Rows * task.Columns, spend: spend,
		memo: newMemo(task.Work / workPerCell), uses: make([]int32, len(t.words)), best: impossible / 2,
	}
	if task.Transposed {
		slices.Reverse(s.rules.Words[:])
		slices.Reverse(s.rules.Crossings[:])
	}
	random := rand.New(rand.NewPCG(task.Seed, 0))
	for range s.capacity {
		s.turns = append(s.turns, random.Int32N(1<<20))
	}
	s.visit(state{})
	spend(s.work % reportEvery)
	s.result.Complete = !s.stopped
	return s.result
}

// visit returns the highest score of the grids that follow from a state.
// Below the board lies one more row, and to its right one more column, where words end.
func (s *solver) visit(st state) int64 {
	s.work += workPerCell
	if s.work%reportEvery < workPerCell {
		s.stopped = s.stopped || !s.spend(reportEvery) || s.work > s.task.Work
	}
	switch {
	case s.stopped:
		return impossible
	case st.column == s.task.Columns:
		return s.nextRow(st)
	case st.row == s.task.Rows:
		return s.leaveEmpty(st)
	case st.across.node != 0:
		return s.fill(st)
	}
	// A state that leads to a better grid is followed again, to find its words.
	key := s.key(st)
	if rest, known := s.memo.get(key); known && st.score+rest <= s.best {
		return max(st.score+rest, impossible)
	}
	best := s.fill(st)
	s.memo.put(key, best-st.score)
	return best
}

func (s *solver) nextRow(st state) int64 {
	placed := len(s.words)
	best := int64(impossible)
	if s.end(&st, crozzle.Horizontal, st.across) {
		// A grid that is free to move can be taken to touch the top.
		adrift := st.row == 0 && st.groups == groups{} && len(s.task.Cells) == 0
		if st.row == s.task.Rows || adrift {
			best = s.finish(st)
		} else {
			best = s.visit(state{row: st.row + 1, groups: st.groups, score: st.score})
		}
	}
	s.takeBack(placed)
	return best
}

// finish judges a whole grid.
func (s *solver) finish(st state) int64 {
	r := &s.rules
	if s.scant > 0 || !r.Groups.Contains(st.groups.closed) || !r.Words[0].Contains(s.counts[0]) ||
		!r.Words[1].Contains(s.counts[1]) {
		return impossible
	}
	if st.score > s.best {
		s.best, s.result = st.score, Result{Words: slices.Clone(s.words), Found: true}
	}
	return st.score
}

// fill tries all that the next cell can hold.
func (s *solver) fill(st state) int64 {
	must := Anything
	if len(s.task.Cells) > 0 {
		must = s.task.Cells[st.row*s.task.Columns+st.column]
	}
	best := int64(impossible)
	across, down := st.across.node, s.down[st.column].node
	if must != Nothing && across != lone && down != lone && st.groups.closed < s.rules.Groups.Max {
		best = s.tryLetters(st, must, true, true)
		if down == 0 {
			best = max(best, s.tryLetters(st, must, true, false))
		}
		if across == 0 {
			best = max(best, s.tryLetters(st, must, false, true))
		}
	}
	if must < 0 {
		best = max(best, s.leaveEmpty(st))
	}
	return best
}

func (s *solver) leaveEmpty(st state) int64 {
	placed, down := len(s.words), s.down[st.column]
	best := int64(impossible)
	st.groups = st.groups.without(st.column)
	if st.groups.fewest() <= s.rules.Groups.Max && s.end(&st, crozzle.Horizontal, st.across) &&
		s.end(&st, crozzle.Vertical, down) {
		s.down[st.column] = run{}
		best = s.visit(state{row: st.row, column: st.column + 1, groups: st.groups, score: st.score})
		s.down[st.column] = down
	}
	s.takeBack(placed)
	return best
}

// tryLetters tries each letter that lies in a word across, in one down, or in both.
func (s *solver) tryLetters(st state, must int, inAcross, inDown bool) int64 {
	best, above := int64(impossible), s.down[st.column]
	parent := &s.nodes[above.node]
	if inAcross {
		parent = &s.nodes[st.across.node]
	}
	crossing, children := inAcross && inDown, parent.last-parent.first
	next := state{row: st.row, column: st.column + 1, across: run{node: lone}, groups: st.groups.with(st.column)}
	for i := range children {
		child := parent.first + (i+s.turns[st.row*s.task.Columns+st.column])%children
		letter := s.nodes[child].letter
		if must != Anything && must != int(letter) {
			continue
		}
		down := run{node: lone}
		next.score = st.score
		switch {
		case crossing:
			next.across = run{child, st.across.crossings + 1}
			down = run{s.child(above.node, letter), above.crossings + 1}
			next.score += int64(s.rules.Gain[letter])
		case inAcross:
			next.across = run{child, st.across.crossings}
		default:
			down = run{child, above.crossings}
		}
		if s.canEnd(crozzle.Horizontal, next.across, s.task.Columns-next.column) &&
			s.canEnd(crozzle.Vertical, down, s.task.Rows-st.row-1) {
			s.down[st.column] = down
			best = max(best, s.claim(next, down))
		}
	}
	s.down[st.column] = above
	return best
}

// canEnd reports whether a run can become a word with enough crossings, within so many more cells.
func (s *solver) canEnd(d crozzle.Direction, r run, room int) bool {
	if r.node <= 0 {
		return r.node == lone
	}
	limits := s.rules.Crossings[d]
	wanting := max(0, limits.Min-int(r.crossings))
	return int(r.crossings) <= limits.Max && s.nodes[r.node].rests&(2<<room-1)>>wanting != 0
}

// claim visits the next state, unless the list has no unused word that begins as the run across or the run down does.
func (s *solver) claim(next state, down run) int64 {
	// A lone letter claims the root, which never runs out.
	a, b := &s.nodes[max(next.across.node, 0)], &s.nodes[max(down.node, 0)]
	best := int64(impossible)
	a.spare--
	b.spare--
	if a.spare >= 0 && b.spare >= 0 {
		best = s.visit(next)
	}
	a.spare++
	b.spare++
	return best
}

// end ends a run before the state's cell, and reports whether the rules allow that.
func (s *solver) end(st *state, d crozzle.Direction, r run) bool {
	if r.node <= 0 {
		return true
	}
	word := s.nodes[r.node].word
	if word < 0 || int(r.crossings) < s.rules.Crossings[d].Min || int(s.uses[word]) >= s.rules.MaxUses() ||
		s.counts[d] >= s.rules.Words[d].Max {
		return false
	}
	w := s.Trie.words[word]
	st.score += int64(w.Points)
	if s.rules.WordsFirst && s.uses[word] == 0 {
		st.score += beam.WordRank
	}
	start := crozzle.Cell{Row: st.row, Column: st.column}.Step(d, -len(w.Letters))
	placed := beam.Placed{Spot: beam.Spot{Row: start.Row, Column: start.Column, Direction: d}, Word: int(word)}
	s.words = append(s.words, placed)
	s.count(placed, 1)
	return true
}

// takeBack removes the words that were ended after the first n.
func (s *solver) takeBack(n int) {
	for _, placed := range s.words[n:] {
		s.count(placed, -1)
	}
	s.words = s.words[:n]
}

func (s *solver) count(placed beam.Placed, sign int) {
	before := int(s.uses[placed.Word])
	s.uses[placed.Word] += int32(sign)
	s.counts[placed.Direction] += sign
	s.scant += s.rules.RepeatFlaws(before+sign) - s.rules.RepeatFlaws(before)
	s.usesHash += mix(0, uint64(placed.Word)+1) * uint64(s.usesThatMatter(before+sign)-s.usesThatMatter(before))
}
