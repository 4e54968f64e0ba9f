package generate

import (
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
	"puzzlebox/crozzle/generate/internal/tuning"
)

const (
	// A word gains a premium for each search that leaves it out, and premiums fade once the words are joined.
	premiumRise, premiumKept = 1.5, 0.96
	// packTemperature is the typical loss of points that a packer accepts in one step, as in simulated annealing.
	packTemperature = 2
	// wholeFrame is the most cells that a packer searches at once. Beyond that it takes windows of packWindow a side.
	wholeFrame, packWindow = 1200, 22
)

// packer tries to get every word into one frame, by ruining and rebuilding it.
// A word that is left out gains a premium, until it is worth the place of
// others that are easier to fit.
type packer struct {
	problem  *problem
	worker   *worker
	grid     *layout
	premiums []float64 // by word of the problem
	joining  bool      // it is looking for the first grid with every word, however loose
	frames   int       // how many frames it has tried
	patience int       // how many more searches this frame gets
}

func newPacker(p *problem, w *worker) *packer {
	return &packer{problem: p, worker: w, premiums: make([]float64, len(p.words))}
}

func (pk *packer) cells() int { return pk.grid.whole().cells() }

func (pk *packer) isStuck() bool { return pk.patience <= 0 }

// reframe starts on another frame, with as much of a grid as fits in it.
func (pk *packer) reframe(frame area, pieces []piece) {
	const searchesPerWord = 2
	framed := pk.problem.cropped(frame)
	pk.grid = newLayout(framed)
	pk.frames++
	pk.patience = searchesPerWord * len(pk.premiums)

	all := framed.bounds(pieces)
	offset := func(spare int) int { return spare * pk.worker.random.IntN(2) }
	pieces = slices.Clone(pieces)
	shift(pieces, offset(frame.rows()-all.rows())-all.top, offset(frame.columns()-all.columns())-all.left)
	pk.grid.set(slices.DeleteFunc(pieces, func(pc piece) bool { return !frame.contains(framed.areaOf(pc)) }))
	pk.grid.prune()
}

// fill adds what words it can to the whole frame, with a narrow beam.
func (pk *packer) fill() {
	w, grid := pk.worker, pk.grid
	for _, board := range grid.cover(area{}) {
		grid.countGroups(board)
		grid.fillTask(&w.task, board, w.vocabulary)
		w.task.Width, w.task.Focus = 2, beam.FocusFor(board.rows(), board.columns())
		fresh := pk.search(nil)
		shift(fresh, board.top, board.left)
		grid.swap(board, nil, fresh)
	}
	w.task.Focus = 0
}

// step ruins and rebuilds the grid, and keeps the result unless it is much worse.
func (pk *packer) step() {
	w, grid := pk.worker, pk.grid
	window, flaws := grid.whole(), grid.standing().flaws
	var old, fresh []piece
	if window.cells() <= wholeFrame && max(window.rows(), window.columns()) <= beam.MaxSide {
		old, fresh = pk.rebuildWhole()
	} else {
		window, old, fresh = pk.rebuildWindow()
	}
	gain := pk.worth(fresh) - pk.worth(old) + packTemperature*w.random.ExpFloat64()
	if (gain >= 0 || flaws > 0) && grid.swap(window, old, fresh) && grid.standing().flaws > flaws {
		grid.swap(window, fresh, old)
	}
	pk.patience--
	for word := range pk.premiums {
		if !pk.joining {
			pk.premiums[word] *= premiumKept
		}
		pk.premiums[word] += premiumRise * float64(oneIf(grid.uses[word] == 0))
	}
}

// rebuildWhole returns the words of the grid, and those of a variation on it.
func (pk *packer) rebuildWhole() (old, fresh []piece) {
	const afreshChance, cellsSquaredPerSearch = 0.15, 200_000
	w, grid := pk.worker, pk.grid
	old = grid.appendPieces(nil)
	if w.random.Float64() < afreshChance {
		grid.set(nil)
	} else {
		grid.ruin(w.random, old, tuning.Ruin{Least: 0.1, Most: 0.55, MoveChance: 0.2})
	}
	cells := float32(pk.cells())
	w.task.Width = min(max(cellsSquaredPerSearch/cells/cells, 0.5), 8)
	grid.fillTask(&w.task, grid.whole(), w.vocabulary)
	fresh = pk.search(grid.appendPieces(nil))
	grid.set(old)
	return old, fresh
}

// wantedCell returns a random cell at which a word that is left out could cross, or any cell if it finds none.
// A word of rare letters may have only one such cell in a large grid.
func (pk *packer) wantedCell() (row, column int) {
	w, grid := pk.worker, pk.grid
	var wanted [otherLetter + 1]bool
	for _, word := range w.vocabulary.words {
		for _, letter := range grid.words[word].Letters {
			wanted[letter] = wanted[letter] || grid.uses[word] == 0
		}
	}
	for range pk.cells() {
		row, column = w.random.IntN(grid.puzzle.Rows), w.random.IntN(grid.puzzle.Columns)
		if c := grid.cells[grid.index(row, column)]; c.filled() && wanted[c.letter] {
			break
		}
	}
	return row, column
}

// rebuildWindow returns a random window, some words in it, and others to take their place.
func (pk *packer) rebuildWindow() (window area, old, fresh []piece) {
	w, grid := pk.worker, pk.grid
	row, column := w.random.IntN(grid.puzzle.Rows), w.random.IntN(grid.puzzle.Columns)
	if pk.joining {
		row, column = pk.wantedCell()
	}
	side := min(max(packWindow, grid.longest+4), beam.MaxSide)
	window = grid.window(row-side/2, column-side/2, side, side)
	old = grid.appendPatch(nil, w.random, window, row, column)
	grid.swap(window, old, nil)
	grid.fillTask(&w.task, window, w.vocabulary)
	grid.swap(window, nil, old)
	w.task.Width = 2
	fresh = pk.search(nil)
	shift(fresh, window.top, window.left)
	return window, old, fresh
}

func (pk *packer) search(pieces []piece) []piece {
	t := &pk.worker.task
	t.Weights, t.Noise, t.Foresight, t.Urgency = beam.Packing(), 0.3, 1, 4
	t.Premiums = t.Premiums[:0]
	for _, word := range pk.worker.vocabulary.words {
		t.Premiums = append(t.Premiums, int(pk.premiums[word]))
	}
	t.NewGroups = t.Groups < max(1, pk.grid.rules.Groups.Min)
	return pk.worker.search(pieces)
}

func (pk *packer) worth(pieces []piece) (sum float64) {
	for _, pc := range pieces {
		sum += float64(pk.grid.words[pc.word].Points) + pk.premiums[pc.word]
	}
	return sum
}
