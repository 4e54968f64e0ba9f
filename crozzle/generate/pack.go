package generate

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate/internal/beam"
)

// DefaultPackTime is how long Pack searches if the options do not say.
const DefaultPackTime = 2 * time.Second

// shapeLeeway is the factor by which a grid's shape may differ from the one asked for.
const shapeLeeway = 1.25

// Pack searches for the smallest crozzle that has every word of a list once, in one group.
//
// It first joins the words in a roomy grid. That takes no notice of Time, Steps or Threads, so the words that are left
// out (see [Best.Unplaced]) depend on neither the budget nor the machine. The budget goes on making the grid smaller.
// If ctx ends before the words are joined, Pack returns its error; after that, the best so far.
//
// The shape is the columns ÷ rows to aim for, or 0 for a square. The result has no empty margin, unless the rules ask
// for more rows or columns. Points play no part, and nor do the options Aim, Keep and Start.
func Pack(
	ctx context.Context,
	config crozzle.Config,
	words crozzle.WordList,
	shape float64,
	opts Options,
) (Best, error) {
	if opts.Time <= 0 && opts.Steps <= 0 {
		opts.Time = DefaultPackTime
	}
	budget := newBudget(opts.Time, opts.Steps)
	const longestSide = 2000 // of a square of crozzle.MaxCells
	rows, columns := min(config.Rows.Max, longestSide), min(config.Columns.Max, longestSide)
	p := newProblem(crozzle.Puzzle{Rows: rows, Columns: columns, Config: config, Words: words})
	p.rules.SameWord.Max, p.rules.Groups.Max = 1, min(max(1, config.Groups.Min), config.Groups.Max)
	if err := cmp.Or(checkSize(p.puzzle), p.checkRules()); err != nil {
		return Best{}, err
	}
	search := newPacking(p, budget, cmp.Or(shape, 1))
	search.join(newWorker(ctx, newBudget(0, 0), opts.Seed, 0, 1))
	if err := ctx.Err(); err != nil {
		return Best{}, err
	}
	done := startWorkers(ctx, search, budget, opts)
	r := reporter{puzzle: search.trimmed, budget: budget, search: search, progress: opts.Progress}
	return r.run(done)
}

// packing is the strategy of Pack. Each worker has a packer, which tries to get
// as many words as the record has into a smaller frame.
type packing struct {
	*problem
	budget     *budget
	shape      float64
	vocabulary *vocabulary
	letters    int // in the vocabulary

	mu     sync.Mutex
	record member // its score is minus the cells of its frame
}

func newPacking(p *problem, b *budget, shape float64) *packing {
	// A word is worth the room that it takes, so that long ones are not left till last.
	for i := range p.words {
		p.words[i].Points = beam.PackingPoints * len(p.words[i].Letters)
	}
	clear(p.rules.Gain)
	words := p.joinable()
	slices.SortStableFunc(words, func(a, b int32) int { return p.words[b].Points - p.words[a].Points })
	k := &packing{problem: p, budget: b, shape: shape, vocabulary: p.newVocabulary(words, maxIndexBytes)}
	k.record.standing = worst
	p.longest = 0
	for _, word := range k.vocabulary.words {
		k.letters += len(p.words[word].Letters)
		p.longest = max(p.longest, len(p.words[word].Letters))
	}
	return k
}

// joinable returns the largest set of listed words that shared letters link together.
func (p *problem) joinable() []int32 {
	var family [math.MaxUint8 + 1]beam.Letter // by letter: one letter that stands for all those linked to it by words
	for letter := range family {
		family[letter] = beam.Letter(letter)
	}
	for _, w := range p.words[:p.listed] {
		for _, letter := range w.Letters {
			from, to := family[letter], family[w.Letters[0]]
			for i := 0; i < len(family) && from != to; i++ {
				if family[i] == from {
					family[i] = to
				}
			}
		}
	}
	members := make([][]int32, len(family))
	for i, w := range p.words[:p.listed] {
		f := family[w.Letters[0]]
		members[f] = append(members[f], int32(i))
	}
	return slices.MaxFunc(members, func(a, b []int32) int { return len(a) - len(b) })
}

func (k *packing) best(func(standing) bool) ([]piece, standing) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.Clone(k.record.pieces), k.record.standing
}

// trimmed returns the puzzle that just holds the words.
func (k *packing) trimmed(pieces []piece) crozzle.Puzzle {
	all := k.bounds(pieces)
	shift(pieces, -all.top, -all.left)
	puzzle := k.filled(pieces)
	puzzle.Rows, puzzle.Columns = max(all.rows(), puzzle.Config.Rows.Min), max(all.columns(), puzzle.Config.Columns.Min)
	return puzzle
}

// join looks for a first grid that has every word, in ever roomier frames. Some lists have no such grid, though shared
// letters link all their words, so it gives up when much work has not added a word.
func (k *packing) join(w *worker) {
	// The more words a grid has, the more ways there are to rearrange it, so each earns joinWork, up to mostWords.
	const joinWork, mostWords = 200 * workPerStep, 100
	const mostSearches = 40 // in one frame
	w.use(k.vocabulary)
	pk := newPacker(k.problem, w)
	pk.joining = true
	for giveUp := joinWork; k.record.words < len(k.vocabulary.words) && w.work < giveUp && w.spend(0); {
		if pk.isStuck() {
			pk.reframe(k.roomyFrame(pk.frames), nil)
			pk.fill()
			pk.patience = min(pk.patience, mostSearches)
		} else {
			pk.step()
		}
		before := k.record.words
		if k.offer(pk.grid); k.record.words > before {
			giveUp = w.work + joinWork*min(k.record.words, mostWords)
		}
	}
}

func (k *packing) improve(w *worker) {
	if w.packer == nil {
		w.use(k.vocabulary)
		w.packer = newPacker(k.problem, w)
	}
	k.mu.Lock()
	record := k.record
	k.mu.Unlock()

	// Under rules so tight that join found no valid grid, the workers go on looking for one.
	pk, valid := w.packer, record.flaws == 0
	switch {
	case !valid && pk.isStuck():
		pk.reframe(k.roomyFrame(pk.frames), nil)
	case valid && (pk.isStuck() || pk.cells() >= -record.score):
		frames := k.framesBelow(-record.score)
		if len(frames) == 0 {
			w.mustFinish = false
			k.budget.end()
			return
		}
		pk.reframe(frames[w.random.IntN(len(frames))], record.pieces)
	}
	pk.step()
	k.offer(pk.grid)
}

// offer makes a grid the record, if it is better.
func (k *packing) offer(grid *layout) {
	k.mu.Lock()
	defer k.mu.Unlock()
	s := standing{flaws: grid.standing().flaws, words: grid.distinct}
	if s.flaws > 0 || s.words < k.record.words {
		return
	}
	pieces := grid.appendPieces(nil)
	s.score = -k.frameOf(k.bounds(pieces)).cells()
	if s.beats(k.record.standing) {
		k.record = member{pieces, s}
	}
}

// frameOf returns the smallest frame of a fitting shape that holds an area.
func (k *packing) frameOf(a area) area {
	rows := max(a.rows(), int(float64(a.columns())/k.shape/shapeLeeway+0.5))
	columns := max(a.columns(), int(float64(a.rows())*k.shape/shapeLeeway+0.5))
	return area{bottom: rows, right: columns}.within(k.whole())
}

// roomyFrame returns a frame that should hold every word. It is larger after each that did not.
func (k *packing) roomyFrame(failures int) area {
	const firstCellsPerLetter, mostFailures = 2, 8
	cells := float64(k.letters * (firstCellsPerLetter + min(failures, mostFailures)))
	side := func(squared float64) int { return max(k.longest, int(math.Ceil(math.Sqrt(squared)))) }
	// Where the rules limit the columns, more rows make up for them.
	columns := min(side(cells*k.shape), k.puzzle.Columns)
	return area{bottom: side(cells * cells / float64(columns*columns)), right: columns}.within(k.whole())
}

// framesBelow returns the two largest frames of a fitting shape that have fewer cells.
func (k *packing) framesBelow(cells int) (frames []area) {
	for rows := 1; rows <= min(cells, k.puzzle.Rows); rows++ {
		widest := min((cells-1)/rows, k.puzzle.Columns)
		for columns := widest; max(rows, columns) >= k.longest && columns > 0; columns-- {
			if a := (area{bottom: rows, right: columns}); k.frameOf(a) == a {
				frames = append(frames, a)
				break
			}
		}
	}
	slices.SortStableFunc(frames, func(a, b area) int { return b.cells() - a.cells() })
	return frames[:min(len(frames), 2)]
}
