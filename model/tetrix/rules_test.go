package tetrix_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"puzzlebox/model/tetrix"
	"puzzlebox/model/tetrix/tetrixtest"
)

const ms = time.Millisecond

var (
	waves    = tetrix.DefaultRules()
	marathon = tetrix.Rules{Mode: tetrix.Marathon, StartLevel: 1, Width: 10}
	sprint   = tetrix.Rules{Mode: tetrix.Sprint, StartLevel: 1, Width: 10}
	ultra    = tetrix.Rules{Mode: tetrix.Ultra, StartLevel: 1, Width: 10}
)

func piece(kind tetrix.Kind, x, y, turn int) tetrix.Piece {
	return tetrix.Piece{Block: tetrix.Standard(kind), Core: image.Pt(x, y), Turn: turn}
}

// arrange returns a game like g, but with this piece over these rows.
func arrange(t *testing.T, g *tetrix.Game, p tetrix.Piece, rows ...string) *tetrix.Game {
	t.Helper()
	state := g.State
	state.Piece, state.Motion = p, tetrix.Motion{Lowest: p.Bounds().Min.Y}
	state.Well = tetrix.NewWell(state.Rules.Width)
	if len(rows) > 0 {
		state.Well = tetrixtest.Well(t, rows...)
	}
	arranged, err := tetrix.Restore(state)
	if err != nil {
		t.Fatal(err)
	}
	return arranged
}

func position(t *testing.T, rules tetrix.Rules, p tetrix.Piece, rows ...string) *tetrix.Game {
	t.Helper()
	return arrange(t, tetrix.New(rules, 1), p, rows...)
}

func do(g *tetrix.Game, actions ...tetrix.Action) {
	for _, action := range actions {
		g.Do(action)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// shaft is so many rows that lack only their last block.
func shaft(rows int) []string { return slices.Repeat([]string{"#########."}, rows) }

var lineInShaft = piece(tetrix.I, 9, 2, 1)

func TestShapesEnterAtTheTopCentre(t *testing.T) {
	for width := tetrix.MinWidth; width <= tetrix.MaxWidth; width++ {
		for seed := range uint64(30) {
			g := tetrix.New(tetrix.Rules{Mode: tetrix.Waves, StartLevel: 1, Width: width}, seed)
			box := g.Piece.Bounds()
			if spare := width - box.Max.X - box.Min.X; box.Max.Y != 2*width || spare < 0 || spare > 1 {
				t.Fatalf("at width %d, %v enters at %v", width, g.Piece.Kind, box)
			}
		}
	}
}

func TestWavesDealsFourTypesInRandomColours(t *testing.T) {
	const shapes = 56_000
	g, counts := tetrix.New(waves, 7), map[tetrix.Block]int{}
	for n := range shapes {
		counts[g.Next(n)]++
	}
	expect(t, "different blocks", len(counts), 5*tetrix.Colours)
	eighths := map[tetrix.Kind]int{tetrix.O: 2, tetrix.I: 2, tetrix.T: 2, tetrix.J: 1, tetrix.L: 1}
	for block, count := range counts {
		if want := shapes / 8 / tetrix.Colours * eighths[block.Kind]; count < want*88/100 || count > want*112/100 {
			t.Errorf("%v came %d times, want about %d", block, count, want)
		}
	}
}

func TestMarathonDealsFromABag(t *testing.T) {
	g, orders := tetrix.New(marathon, 3), map[[7]tetrix.Kind]bool{}
	for bag := range 50 {
		var order [7]tetrix.Kind
		for i := range order {
			order[i] = g.Next(7*bag + i - 1).Kind
		}
		orders[order] = true
		slices.Sort(order[:])
		expect(t, "sorted bag", order, [7]tetrix.Kind{1, 2, 3, 4, 5, 6, 7})
	}
	if len(orders) < 45 {
		t.Errorf("50 bags came in only %d orders", len(orders))
	}
}

func TestFallingSpeed(t *testing.T) {
	for _, test := range []struct {
		rules  tetrix.Rules
		level  int
		micros time.Duration
	}{
		{waves, 1, 1_000_000}, {waves, 2, 850_000}, {waves, 3, 722_500},
		{marathon, 1, 1_000_000}, {marathon, 2, 793_000}, {marathon, 5, 355_197}, {marathon, 15, 7_059},
	} {
		test.rules.StartLevel = test.level
		g := tetrix.New(test.rules, 1)
		start := g.Piece.Core.Y
		g.Advance(3*test.micros*time.Microsecond - 1)
		expect(t, "rows fallen just before the third", start-g.Piece.Core.Y, 2)
		g.Advance(1)
		expect(t, "rows fallen", start-g.Piece.Core.Y, 3)
	}
}

func TestWaveProgression(t *testing.T) {
	g, square := tetrix.New(waves, 1), piece(tetrix.O, 0, 9, 0)
	for i, wave := range []struct {
		length  int
		rowTime time.Duration
	}{{20, 1000 * ms}, {30, 850 * ms}, {40, 722500 * time.Microsecond}} {
		for left := wave.length; left > 0; left-- {
			expect(t, "progress", g.Progress(), tetrix.Progress{Level: i + 1, Left: left, Length: wave.length})
			expect(t, "time a row", g.Due(), wave.rowTime)
			g = arrange(t, g, square)
			g.Do(tetrix.HardDrop)
			expect(t, "level up", g.Landing.LevelUp, left == 1)
		}
	}
	expect(t, "squares, blocks and score", [3]int{g.Landed[tetrix.O], g.Blocks(), g.Score}, [3]int{90, 360, 360})
}

func TestRowsScoreByLevel(t *testing.T) {
	for rows, points := range map[int]int{1: 100, 2: 300, 3: 500, 4: 800} {
		for rules, perBlock := range map[tetrix.Rules]int{waves: 1, marathon: 0} {
			rules.StartLevel = 3
			g := position(t, rules, lineInShaft, shaft(rows)...)
			g.Do(tetrix.HardDrop)
			expect(t, "score", g.Score, 3*points+4*perBlock)
			expect(t, "rows", g.Rows, rows)
			expect(t, "what is left of the line", g.Well.Top(), 4-rows)
		}
	}
}

func TestMarathonLevelsEveryTenRows(t *testing.T) {
	g := tetrix.New(marathon, 1)
	for _, want := range []struct{ level, left int }{{1, 6}, {1, 2}, {2, 8}, {2, 4}, {3, 10}} {
		g = arrange(t, g, lineInShaft, shaft(4)...)
		g.Do(tetrix.HardDrop)
		expect(t, "progress", g.Progress(), tetrix.Progress{Level: want.level, Left: want.left, Length: 10})
	}
}

func TestCascade(t *testing.T) {
	loose := []string{"#.....", "#####.", ".#####"}
	tall := slices.Concat(
		slices.Repeat([]string{"#....."}, 5),
		[]string{"#####."},
		slices.Repeat([]string{".#####"}, 5),
	)
	for name, test := range map[string]struct {
		cascade      bool
		rows, after  []string
		clears, wins int
		fall         int
	}{
		"off":               {false, loose, []string{".....#", ".....#", "#....#", ".#####"}, 1, 100, 1},
		"on":                {true, loose, []string{".....#", ".....#", ".....#"}, 2, 200, 2},
		"five rows at once": {true, tall, []string{".....#", ".....#", ".....#"}, 2, 100 + 800 + 100, 6},
		"only after a clear": {
			true, []string{"#.....", ".#####"}, []string{".....#", ".....#", ".....#", "#....#", ".#####"}, 0, 0, 0,
		},
	} {
		t.Run(name, func(t *testing.T) {
			rules := tetrix.Rules{Mode: tetrix.Waves, StartLevel: 1, Width: 6, Cascade: test.cascade}
			g := position(t, rules, piece(tetrix.I, 5, 10, 1), test.rows...)
			g.Do(tetrix.HardDrop)
			want := tetrixtest.Well(t, test.after...)
			if got := cells(&g.Well); !slices.Equal(got, cells(&want)) {
				t.Errorf("blocks are at %v, want %q", got, test.after)
			}
			expect(t, "clears", len(g.Landing.Clears), test.clears)
			expect(t, "score", g.Score, 4+test.wins)
			if test.clears > 0 {
				topLeft := image.Pt(0, len(test.rows)-1)
				expect(t, "fall of the top left block", g.Landing.Clears[0].Fall(topLeft), test.fall)
			}
		})
	}
}

func cells(well *tetrix.Well) []image.Point {
	var all []image.Point
	for y, row := range well.Rows() {
		for x, block := range row {
			if !block.Empty() {
				all = append(all, image.Pt(x, y))
			}
		}
	}
	return all
}

var (
	doubleSlot = []string{"####......", "###...####", "####.#####"}
	overSlot   = piece(tetrix.T, 4, 1, 1)
)

func TestTSpins(t *testing.T) {
	turn := []tetrix.Action{tetrix.RotateRight}
	for name, test := range map[string]struct {
		piece   tetrix.Piece
		actions []tetrix.Action
		rows    []string
		spin    tetrix.Spin
		points  int
	}{
		"no rows": {overSlot, turn, []string{"####......", ".##...####", ".###.#####"}, tetrix.FullSpin, 400},
		"single":  {overSlot, turn, []string{"####......", ".##...####", "####.#####"}, tetrix.FullSpin, 800},
		"double":  {overSlot, turn, doubleSlot, tetrix.FullSpin, 1200},
		"triple": {
			piece(tetrix.T, 2, 3, 0), turn,
			[]string{"##........", "#.........", "#.########", "#..#######", "#.########"}, tetrix.FullSpin, 1600,
		},
		"mini, no rows": {piece(tetrix.T, 1, 1, 0), turn, []string{".########."}, tetrix.MiniSpin, 100},
		"mini single":   {piece(tetrix.T, 1, 1, 0), turn, []string{".#########"}, tetrix.MiniSpin, 200},
		"mini double": {
			piece(tetrix.T, 1, 3, 2), []tetrix.Action{tetrix.RotateLeft},
			[]string{".#........", "..........", "#.........", "#..#######", "#.########"}, tetrix.MiniSpin, 400,
		},
		"a long kick is no mini": {
			piece(tetrix.T, 2, 3, 0), turn,
			[]string{"##........", "#.........", "#.########", "#..#######", "#..#######"}, tetrix.FullSpin, 1200,
		},
		"two corners": {overSlot, turn, doubleSlot[1:], tetrix.NoSpin, 300},
		"not turned":  {piece(tetrix.T, 4, 1, 2), nil, doubleSlot, tetrix.NoSpin, 300},
		"fell after turning": {
			piece(tetrix.T, 4, 6, 0), turn, []string{"####......", "####..####", "####.#####"}, tetrix.NoSpin, 300,
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := position(t, marathon, test.piece, test.rows...)
			do(g, test.actions...)
			g.Do(tetrix.HardDrop)
			expect(t, "T-spin", g.Landing.Spin, test.spin)
			expect(t, "points", g.Landing.Points, test.points)
		})
	}
	g := position(t, waves, overSlot, doubleSlot...)
	do(g, tetrix.RotateRight, tetrix.HardDrop)
	expect(t, "points for a T-spin in Waves", g.Landing.Points, 300)
}

func TestBackToBackAndCombos(t *testing.T) {
	type play struct {
		piece tetrix.Piece
		rows  []string
	}
	square := piece(tetrix.O, 8, 0, 0)
	var (
		four      = play{lineInShaft, shaft(4)}
		two       = play{square, []string{"########..", "########.."}}
		nothing   = play{square, nil}
		spin      = play{overSlot, doubleSlot}
		emptySpin = play{overSlot, []string{"####......", ".##...####", ".###.#####"}}
	)
	for name, test := range map[string]struct {
		plays  []play
		points []int
	}{
		"combo":                    {[]play{two, two, two, nothing, two}, []int{300, 350, 400, 0, 300}},
		"back to back":             {[]play{four, nothing, four}, []int{800, 0, 1200}},
		"both":                     {[]play{four, spin, four}, []int{800, 1850, 1300}},
		"an easy clear breaks it":  {[]play{four, two, nothing, four}, []int{800, 350, 0, 800}},
		"an empty T-spin keeps it": {[]play{spin, emptySpin, spin}, []int{1200, 400, 1800}},
	} {
		t.Run(name, func(t *testing.T) {
			rules := marathon
			rules.StartLevel = 2
			g, total := tetrix.New(rules, 1), 0
			for i, p := range test.plays {
				if g = arrange(t, g, p.piece, p.rows...); p.piece.Kind == tetrix.T {
					g.Do(tetrix.RotateRight)
				}
				g.Do(tetrix.HardDrop)
				total += 2 * test.points[i]
				expect(t, "score", g.Score, total)
			}
		})
	}
}

func TestDropsScoreOnlyInMarathon(t *testing.T) {
	for rules, want := range map[tetrix.Rules]int{marathon: 3 + 2*6, waves: 4} {
		g := position(t, rules, piece(tetrix.O, 4, 10, 0))
		g.Advance(time.Second)
		g.Press(tetrix.SoftDrop)
		g.Advance(70 * ms)
		g.Release(tetrix.SoftDrop)
		g.Advance(500 * ms)
		expect(t, "row", g.Piece.Core.Y, 6)
		g.Do(tetrix.HardDrop)
		expect(t, "score", g.Score, want)
	}
}

func TestHoldOnceAPiece(t *testing.T) {
	g := tetrix.New(marathon, 1)
	first, second, third := g.Piece, g.Next(0), g.Next(1)
	do(g, tetrix.Left, tetrix.RotateRight, tetrix.Hold, tetrix.Hold)
	expect(t, "held and falling", [2]tetrix.Block{g.Held, g.Piece.Block}, [2]tetrix.Block{first.Block, second})
	do(g, tetrix.HardDrop, tetrix.Hold)
	expect(t, "held", g.Held, third)
	expect(t, "the piece back from hold", g.Piece, first)

	g = tetrix.New(waves, 1)
	g.Do(tetrix.Hold)
	expect(t, "state after Hold in Waves", g.State == tetrix.New(waves, 1).State, true)
}

func TestGameOver(t *testing.T) {
	tower := func(rows int) []string { return slices.Repeat([]string{"...####..."}, rows) }
	for name, test := range map[string]struct {
		rules tetrix.Rules
		piece tetrix.Piece
		rows  []string
		over  bool
	}{
		"Waves, room":          {waves, piece(tetrix.O, 0, 0, 0), tower(18), false},
		"Waves, no room":       {waves, piece(tetrix.O, 0, 0, 0), tower(20), true},
		"Marathon, room above": {marathon, piece(tetrix.O, 0, 0, 0), tower(20), false},
		"Marathon, no room":    {marathon, piece(tetrix.O, 0, 0, 0), tower(21), true},
		"Marathon, landed outside": {
			marathon, piece(tetrix.O, 0, 20, 0), slices.Repeat([]string{"#........."}, 20), true,
		},
	} {
		g := position(t, test.rules, test.piece, test.rows...)
		g.Do(tetrix.HardDrop)
		expect(t, name+": over", g.Over, test.over)
		ended := g.State
		do(g, tetrix.Left, tetrix.HardDrop)
		g.Advance(time.Minute)
		expect(t, name+": unchanged", g.State == ended, test.over)
	}
}
