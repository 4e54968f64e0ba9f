package main

import (
	"context"
	"log"
	"math"
	"math/rand/v2"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/generate/internal/tuning"
)

func fieldsOf(c *tuning.Constants) []*float64 {
	return []*float64{
		&c.BuildShare, &c.FirstWidth, &c.WidthPerBuild, &c.RebuildWidth, &c.BuildNoise, &c.RebuildNoise,
		&c.Temperature, &c.EliteShare, &c.LastMembers, &c.Ruin.Least, &c.Ruin.Most, &c.Ruin.MoveChance,
	}
}

// scaled returns the constants, each multiplied by e to the power of its exponent times a factor.
func scaled(c tuning.Constants, exponents []float64, factor float64) tuning.Constants {
	for i, field := range fieldsOf(&c) {
		*field *= math.Exp(exponents[i] * factor)
	}
	return c
}

// tuneStrategy tunes the constants of whole searches by simultaneous perturbation (SPSA): it nudges them all one way
// and then the opposite way, runs both on one contest, and moves towards the winner.
func tuneStrategy(lists [][]string, random *rand.Rand, pairs int, steps int64) (tuning.Constants, error) {
	const nudge, rate, mostGain = 0.4, 4, 0.02
	constants := tuning.Default
	signs := make([]float64, len(fieldsOf(&constants)))
	for pair := range pairs {
		words := crozzle.NewWordList(lists[random.IntN(len(lists))]...)
		puzzle := crozzle.Puzzle{Rows: 10 + random.IntN(4), Columns: 15, Config: crozzle.Classic(), Words: words}
		for i := range signs {
			signs[i] = float64(2*random.IntN(2) - 1)
		}
		gain, seed := 0.0, random.Uint64()
		for _, way := range []float64{1, -1} {
			nudged := scaled(constants, signs, way*nudge)
			options := generate.Options{Steps: steps, Seed: seed, Threads: 1, Tuning: &nudged}
			best, err := generate.Run(context.Background(), puzzle, options)
			if err != nil {
				return constants, err
			}
			gain += way * math.Log(float64(best.Score))
		}
		constants = scaled(constants, signs, nudge*rate*max(-mostGain, min(gain, mostGain)))
		log.Printf("strategy: after %d pairs: %+.3v", pair+1, constants)
	}
	return constants, nil
}
