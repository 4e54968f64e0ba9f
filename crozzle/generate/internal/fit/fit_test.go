package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"puzzlebox/crozzle/generate/internal/beam"
)

func TestFitRecoversTheModelThatMadeTheChoices(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 1)), model{1, -0.5, 0}
	choices := make([]choice, 4000)
	for i := range choices {
		for range 5 {
			a, b, c := random.NormFloat64(), random.NormFloat64(), random.NormFloat64()
			choices[i] = append(choices[i], option{features: []float32{float32(a), float32(a + b), float32(c)}})
		}
		chances, _ := truth.odds(choices[i])
		chosen := 0
		for left := random.Float64() - chances[0]; left > 0 && chosen < 4; left -= chances[chosen] {
			chosen++
		}
		choices[i][chosen].right = true
	}
	m := make(model, len(truth))
	m.fit(choices, 0)
	for j := range m {
		if math.Abs(m[j]-truth[j]) > 0.1 {
			t.Fatalf("got %v, want about %v", m, truth)
		}
	}
}

func TestStoredWeightsBeatNone(t *testing.T) {
	lists, err := readLists("../../../contests/files")
	if err != nil {
		t.Fatal(err)
	}
	for name, set := range sets {
		set.width = 2
		tr, none := trainer{set: set, lists: lists, random: rand.New(rand.NewPCG(1, 1))}, set.weights()
		none.Terms = beam.Terms{}
		if gain := tr.compare(set.weights(), none, 20); gain < 0.01 {
			t.Errorf("%s gains %.3f", name, gain)
		}
	}
}
