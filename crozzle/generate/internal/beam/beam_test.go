package beam

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebox/crozzle"
)

func looseRules(alphabet int) *Rules {
	loose := crozzle.Range{Max: 1000}
	return &Rules{
		Words: [2]crozzle.Range{loose, loose}, Crossings: [2]crozzle.Range{loose, loose},
		Groups: crozzle.Range{Min: 1, Max: 1}, Gain: slices.Repeat([]int{3}, alphabet),
	}
}

func wordsOver(alphabet int) *rapid.Generator[[]Word] {
	letters := rapid.SliceOfN(rapid.Uint8Range(0, uint8(alphabet-1)), 2, 7)
	return rapid.SliceOfN(rapid.Map(letters, func(l []Letter) Word { return Word{l, 10} }), 20, 90)
}

// The sets of the lexicon must say just what their kinds claim.
func TestLexiconSets(t *testing.T) {
	const alphabet = 9
	rapid.Check(t, func(t *rapid.T) {
		words := wordsOver(alphabet).Draw(t, "words")
		x := NewLexicon(looseRules(alphabet), words)
		pairs := map[[2]Letter]bool{}
		for _, w := range words {
			for i := range w.Letters[1:] {
				pairs[[2]Letter(w.Letters[i:])] = true
			}
		}
		distance := rapid.IntRange(1, x.longest).Draw(t, "distance") * rapid.SampledFrom([]int{-1, 1}).Draw(t, "side")
		other := rapid.Uint8Range(0, alphabet-1).Draw(t, "letter")
		for _, w := range x.words {
			for offset, c := range w.Letters {
				at := offset + distance
				reaches, abuts := at >= 0 && at < len(w.Letters), at == -1 || at == len(w.Letters)
				for k, want := range map[int]bool{
					wallKind:                  !reaches,
					kind(holdsLetter, other):  reaches && w.Letters[at] == other || !reaches && !abuts,
					kind(followsSide, other):  !reaches || pairs[[2]Letter{other, w.Letters[at]}],
					kind(precedesSide, other): !reaches || pairs[[2]Letter{w.Letters[at], other}],
				} {
					bit := int(w.bits[offset]) - 64*x.letters[c].first
					if got := x.set(c, distance, k)[bit/64]>>(bit%64)&1 != 0; got != want {
						t.Fatalf("letter %d of %v, kind %d: got %v", offset, w.Letters, k, got)
					}
				}
			}
		}
	})
}

func TestTrimKeepsTheBestInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b bucket
		for i, v := range rapid.SliceOf(rapid.IntRange(-5, 5)).Draw(t, "values") {
			b.states = append(b.states, state{value: float32(v), parent: int32(i)})
		}
		width := rapid.IntRange(1, 10).Draw(t, "width")
		want := slices.Clone(b.states)
		slices.SortStableFunc(want, func(a, b state) int { return cmp.Compare(b.value, a.value) })
		want = want[:min(width, len(want))]
		slices.SortFunc(want, func(a, b state) int { return cmp.Compare(a.parent, b.parent) })
		if b.trim(width, new([]float32)); !slices.Equal(b.states, want) {
			t.Fatalf("kept %v, want %v", b.states, want)
		}
	})
}

// What the program that fits the weights is told of a state must be what the search went by.
func TestRivalsHaveTheValuesThatTheyWereOfferedWith(t *testing.T) {
	const alphabet = 12
	words := wordsOver(alphabet).Example(1)
	s := new(Searcher)
	s.Use(NewLexicon(looseRules(alphabet), words))
	task := &Task{
		Rows:      8,
		Columns:   10,
		Uses:      make([]int32, len(words)),
		Weights:   Packing(),
		Width:     4,
		Foresight: 1,
		NewGroups: true,
	}
	// Stop part of the way, so that states of every tier are waiting.
	s.Search(task, func(int) bool { return s.step < 40 })
	var waiting []state
	for step := s.step + 1; step <= s.waiting; step++ {
		for _, b := range s.buckets[step%horizon] {
			waiting = append(waiting, b.states...)
		}
	}
	for _, st := range waiting {
		s.nodes = append(s.nodes, node{st.parent, st.move, s.nodes[st.parent].depth + 1})
		r := s.explain(int32(len(s.nodes) - 1))
		if got := r.Value(&task.Weights) * s.scale; math.Abs(float64(got-st.value)) > 0.05 {
			t.Errorf("a state worth %v is explained as worth %v", st.value, got)
		}
	}
	if len(waiting) < 20 {
		t.Errorf("only %d states were waiting", len(waiting))
	}
}

// A window is drawn while searches run, so they must not feed the collector.
func TestSearchingMakesNoGarbage(t *testing.T) {
	const alphabet = 12
	words := wordsOver(alphabet).Example(1)
	s := new(Searcher)
	s.Use(NewLexicon(looseRules(alphabet), words))
	task := &Task{
		Rows:      8,
		Columns:   10,
		Uses:      make([]int32, len(words)),
		Weights:   Crowded(),
		Width:     10,
		Foresight: 1,
		Urgency:   1,
		NewGroups: true,
	}
	var placed int
	search := func() { placed = len(s.Search(task, func(int) bool { return true })) }
	for range 10 {
		search() // until its buffers have grown
	}
	// The count is of the whole process, and its mean is rounded down, so many runs hide what the runtime allocates.
	if allocations := testing.AllocsPerRun(100, search); allocations > 0 || placed < 5 {
		t.Errorf("%v allocations in a search that placed %d words", allocations, placed)
	}
}
