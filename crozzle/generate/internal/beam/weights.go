package beam

import (
	"embed"
	"encoding/json"
	"sync"
)

// Weights steer a search. They are in the points of a classic contest, and a
// search scales them to its own rules. The program ../fit makes them.
type Weights struct {
	Terms Terms
	// Area is what a move uses up, which decides what it competes with.
	Area struct {
		Word    float32
		Letter  float32 // each new letter
		Solid   float32 // each cell that now holds a letter or ends a word
		Touched float32 // each cell that now holds a letter or lies next to one
		Pair    float32 // each loose pair, for the word that will complete it
	}
	// Loose are the shares of a task's width for states with up to two loose pairs, and with more.
	Loose [tiers - 1]float32
	// Slack is how far a state may lag the best of its bucket and still be expanded.
	Slack float32
}

// The sets of weights, each for one kind of task.
var (
	Crowded = stored("crowded") // a contest: the board runs out long before the words do
	Rich    = stored("rich")    // the same, with a long list and a large board
	Matched = stored("matched") // the board has room for half the words or more
	Roomy   = stored("roomy")   // the words run out first
	Packing = stored("packing") // every word must fit, and crossings earn nothing
)

//go:embed weights/*.json
var weightFiles embed.FS

func stored(name string) func() Weights {
	return sync.OnceValue(func() (w Weights) {
		text, err := weightFiles.ReadFile("weights/" + name + ".json")
		if err == nil {
			err = json.Unmarshal(text, &w)
		}
		if err != nil {
			panic(err) // the files are part of the program
		}
		return w
	})
}

// Blend returns the weights that lie a share of the way to others.
func (w Weights) Blend(other Weights, share float32) Weights {
	mine := values(&w)
	for i, theirs := range values(&other) {
		mine[i] += share * (theirs - mine[i])
	}
	return w
}

// PackingPoints is what each letter of a word earns, in a task for the Packing weights.
const PackingPoints = 4

// Values returns all the weights, to be read or set. Those of the Terms come first.
func (w *Weights) Values() []float32 { return values(w) }
