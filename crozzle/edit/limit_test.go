package edit_test

import (
	"encoding/json"
	"runtime"
	"slices"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model"
)

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// generated returns an editor whose grid has been replaced so many times, each with one word fewer.
func generated(tb testing.TB, p crozzle.Puzzle, times int) *edit.Editor {
	tb.Helper()
	e, err := edit.New(p)
	must(tb, err)
	must(tb, e.Do(edit.Pin(p.Placements[len(p.Placements)-1])))
	for i := range times {
		must(tb, e.Do(edit.Replace(p.Placements[i+1:])))
	}
	return e
}

func saved(tb testing.TB, snapshot edit.Snapshot) []byte {
	tb.Helper()
	data, err := json.Marshal(snapshot)
	must(tb, err)
	return data
}

func TestALargeGridsHistoryForgetsItsEarliestMoves(t *testing.T) {
	const times, kept = 7, 4
	p := crozzletest.Full(crozzletest.Size{Rows: 400, Columns: 800})
	e, err := restore(saved(t, generated(t, p, times).Snapshot()))
	must(t, err)
	expect(t, "moves", e.Snapshot().History.Cursor(), kept)
	for e.CanUndo() {
		e.Undo()
	}
	if !slices.Equal(e.State().Placed(), p.Placements[times-kept:]) {
		t.Error("the history does not begin with the grid before its first move")
	}
	expect(t, "pinned", e.State().Pinned(), p.Placements[len(p.Placements)-1:])
}

func TestTheLastMoveStaysHoweverLarge(t *testing.T) {
	many := slices.Repeat([]crozzle.Placement{across("TO", 0, 0)}, 300_000)
	e := play(t, edit.Type(cell(1, 1), 'x'), edit.Replace(many))
	e.Undo()
	expect(t, "grid", picture(e), "..... .X... .....")
	expect(t, "further moves", e.CanUndo(), false)
}

func TestAnOrdinaryGridForgetsNothing(t *testing.T) {
	p := crozzletest.Full(crozzletest.Size{Rows: 12, Columns: 18})
	e := generated(t, p, 0)
	for i := range 3000 {
		must(t, e.Do(edit.Replace(p.Placements[1+i%2:])))
	}
	expect(t, "moves", e.Snapshot().History.Cursor(), 3001)
}

func TestAHistorySavedPastTheLimitOpensWhole(t *testing.T) {
	history := model.NewHistory(play(t).State())
	for _, word := range []string{"TO", "ON"} {
		must(t, history.Do(edit.Replace(slices.Repeat([]crozzle.Placement{across(word, 0, 0)}, 130_000))))
	}
	e, err := restore(saved(t, edit.Snapshot{History: &history}))
	must(t, err)
	expect(t, "moves", e.Snapshot().History.Cursor(), 2)
}

func TestAGridBuiltWordByWordHoldsLittleForEach(t *testing.T) {
	p := crozzletest.Full(crozzletest.Size{Rows: 100, Columns: 120})
	words := p.Placements
	p.Placements = nil
	e, err := edit.New(p)
	must(t, err)
	history, before := model.NewHistory(e.State()), heapInUse()
	for _, word := range words {
		must(t, history.Do(edit.Place(word)))
	}
	if grown := heapInUse() - before; grown > 10<<20 { // a piece for each word in each state would be 50 MB
		t.Errorf("%d moves hold %d bytes", len(words), grown)
	}
	expect(t, "words", history.Current().Placed(), words)
}

func TestALargeGridsHistoryHoldsOnlyWhatChanges(t *testing.T) {
	puzzle := crozzle.Puzzle{Rows: 400, Columns: 200, Config: crozzle.Classic(), Words: crozzle.NewWordList("CAT")}
	for i := range 10_000 {
		puzzle.Placements = append(puzzle.Placements, across("CAT", i/50*2, i%50*4))
	}
	e, err := edit.New(puzzle)
	must(t, err)
	states, before := []edit.State{e.State()}, heapInUse()
	for i := range 20 {
		word := puzzle.Placements[i*400]
		for _, move := range []edit.Move{edit.Pin(word), edit.Shift(word, cell(word.Row+1, word.Column))} {
			next, err := states[len(states)-1].Apply(move)
			must(t, err)
			states = append(states, next)
		}
	}
	if grown := heapInUse() - before; grown > 1<<20 { // a copy of the words for each step would be 19 MB
		t.Errorf("40 moves hold %d bytes", grown)
	}
	expect(t, "the first state", states[0].Placed(), puzzle.Placements)
	expect(t, "pinned at last", len(states[40].Pinned()), 20)
	runtime.KeepAlive(e)
}

// BenchmarkFullHistory saves and loads the largest grid once its history is past the limit.
func BenchmarkFullHistory(b *testing.B) {
	p := crozzletest.Full(crozzletest.Largest)
	typeIn := func() *edit.Editor {
		e := generated(b, p, 0)
		for i := range 500 {
			must(b, e.Do(edit.Type(cell(5, i), 'A')))
		}
		return e
	}
	generate := func() *edit.Editor { return generated(b, p, 100) }
	for name, fill := range map[string]func() *edit.Editor{"typed": typeIn, "generated": generate} {
		before := heapInUse()
		e := fill()
		held, data := heapInUse()-before, saved(b, e.Snapshot())
		b.Run(name+"/save", func(b *testing.B) {
			for b.Loop() {
				saved(b, e.Snapshot())
			}
			b.ReportMetric(float64(held)/1e6, "MB-held")
			b.ReportMetric(float64(len(data))/1e6, "MB-saved")
		})
		b.Run(name+"/load", func(b *testing.B) {
			for b.Loop() {
				_, err := restore(data)
				must(b, err)
			}
		})
	}
}
