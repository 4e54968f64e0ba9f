// Fit makes the weights of the generator's beam search. Run it in the repository's root:
//
//	go run ./crozzle/generate/internal/fit [flags] crowded|rich|matched|roomy|packing|strategy...
//
// It starts from the stored weights, fits them to the choices of wide searches,
// tunes them against the scores of narrow ones, and stores them if they then do
// better on problems that it has not used. For "strategy" it tunes the constants of package tuning instead, and
// prints them. See docs/generator.md.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"

	"puzzlebox/crozzle/generate/internal/beam"
)

var (
	wordsFolder   = flag.String("words", "crozzle/contests/files", "the `folder` of word lists, named NAME-words.txt")
	weightsFolder = flag.String("out", "crozzle/generate/internal/beam/weights", "the `folder` to write to")
	fresh         = flag.Bool("fresh", false, "start with every term's weight at 0")
	rounds        = flag.Int("rounds", 3, "the most rounds of fitting")
	pairs         = flag.Int("pairs", 20_000, "the pairs of searches to tune with")
	problems      = flag.Int("problems", 500, "the problems to measure with")
	steps         = flag.Int64("steps", 500_000, "the budget of each search that tunes the strategy")
	seed          = flag.Uint64("seed", 1, "the seed of all that is random")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() == 0 {
		log.Fatal("name the weights to make: crowded, rich, matched, roomy or packing; or strategy")
	}
	for _, name := range flag.Args() {
		if err := remake(name); err != nil {
			log.Fatal(err)
		}
	}
}

func remake(name string) error {
	lists, err := readLists(*wordsFolder)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(*seed, 0))
	if name == "strategy" {
		_, err := tuneStrategy(lists, random, *pairs, *steps)
		return err
	}
	set, known := sets[name]
	if !known {
		return fmt.Errorf("there are no weights named %q", name)
	}
	t := trainer{set: set, lists: lists, random: random}
	weights := set.weights()
	if *fresh {
		weights.Terms = beam.Terms{}
	}
	for round := range *rounds {
		fitted := t.fit(weights)
		gain := t.compare(fitted, weights, *problems)
		log.Printf("%s: round %d of fitting gains %.2f%%", name, round+1, 100*gain)
		if gain <= 0 {
			break
		}
		weights = fitted
	}
	weights = rounded(t.tune(weights, *pairs))
	gain := t.compare(weights, set.weights(), 2**problems)
	log.Printf("%s: the tuned weights gain %.2f%% on the stored ones", name, 100*gain)
	if gain <= 0 && !*fresh {
		return nil
	}
	text, err := json.MarshalIndent(weights, "", "\t")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(*weightsFolder, name+".json"), append(text, '\n'), 0o666)
}

func rounded(w beam.Weights) beam.Weights {
	values := w.Values()
	for i, v := range values {
		values[i] = float32(math.Round(float64(v)*1000) / 1000)
	}
	return w
}
