package generate

import (
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
)

// Each of these rules can be met, and a short search must find out how.
func TestUnusualRulesAreMet(t *testing.T) {
	type config = crozzle.Config
	both := func(low, high int) [2]crozzle.Range {
		return [2]crozzle.Range{{Min: low, Max: high}, {Min: low, Max: high}}
	}
	for name, change := range map[string]func(*config){
		"two crossings each":    func(c *config) { c.Crossings = both(2, 100) },
		"exactly two crossings": func(c *config) { c.Crossings = both(2, 2) },
		"pairs of words": func(c *config) {
			c.Crossings, c.Groups = both(1, 1), crozzle.Range{Min: 3, Max: 100}
		},
		"no crossings": func(c *config) {
			c.Crossings, c.Groups = both(0, 0), crozzle.Range{Min: 5, Max: 100}
		},
		"exactly five each way": func(c *config) { c.Words = both(5, 5) },
		"mostly across":         func(c *config) { c.Words[0].Min, c.Words[1].Max = 9, 5 },
		"exactly four groups":   func(c *config) { c.Groups = crozzle.Range{Min: 4, Max: 4} },
		"once or three times":   func(c *config) { c.SameWord = crozzle.Range{Min: 3, Max: 3} },
	} {
		for size, puzzle := range sizes {
			t.Run(name+"/"+size, func(t *testing.T) {
				change(&puzzle.Config)
				mustRun(t, puzzle, briefly(2000))
			})
		}
	}
}

func TestPointsDecideTheGrid(t *testing.T) {
	puzzle := classic(5, 5, list("ZAP AXE ZEST"))
	puzzle.Config.Words = [2]crozzle.Range{{Min: 1, Max: 1}, {Min: 1, Max: 1}}
	puzzle.Config.SameWord.Max = 2
	if best := mustRun(t, puzzle, briefly(100)); best.Score != 20+64 {
		t.Errorf("with points for crossings, got %v", best.Placements)
	}
	puzzle.Config.Letters = map[rune]crozzle.LetterPoints{'X': {Plain: 100}}
	if best := mustRun(t, puzzle, briefly(100)); best.Score != 20+200 {
		t.Errorf("with points for a plain X, got %v", best.Placements)
	}
}

func TestFurtherLetters(t *testing.T) {
	puzzle := classic(4, 4, list("BÄR KÄSE"))
	puzzle.Config.Letters = map[rune]crozzle.LetterPoints{'Ä': {Crossing: 7}}
	if best := mustRun(t, puzzle, briefly(50)); best.Score != 27 {
		t.Errorf("got %v", best.Placements)
	}
}

func TestLongWordsInALargeGrid(t *testing.T) {
	long := strings.Repeat("AB", 20)
	best := mustRun(t, classic(60, 60, list(long+"C "+long+"D "+long+long)), briefly(500))
	if len(best.Placements) != 2 {
		t.Errorf("got %v", best.Placements)
	}
}

// A list this long is never indexed whole.
func TestLongList(t *testing.T) {
	words := madeUpWords(30_000, 6)
	puzzle := classic(24, 30, words)
	first := mustRun(t, puzzle, Options{Steps: 4000, Threads: 2})
	opts := briefly(15000)
	opts.Start = first.Placements
	if better := mustRun(t, puzzle, opts); better.Score <= first.Score {
		t.Errorf("%d was not improved on: %d", first.Score, better.Score)
	}

	// Only the word of least worth completes the fragment.
	puzzle = classic(12, 12, crozzle.NewWordList(append(slices.Clone(words.All()), "ABÄ", "ÖCD", "AAAAAÄÖAAAAA")...))
	opts = briefly(300)
	opts.Keep = []crozzle.Placement{across("ABÄ", 5, 0), across("ÖCD", 6, 2)}
	wantKept(t, mustRun(t, puzzle, opts), opts.Keep)
}
