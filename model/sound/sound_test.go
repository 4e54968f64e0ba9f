package sound_test

import (
	"slices"
	"testing"

	"puzzlebox/model/sound"
)

func TestEffectsAreShortAndCannotClipTogether(t *testing.T) {
	var together float32
	for effect := range sound.Effects {
		samples := effect.Samples()
		peak := max(slices.Max(samples), -slices.Min(samples))
		if peak < 0.05 || peak > 0.2 || len(samples) > sound.Rate {
			t.Errorf("effect %d has %d samples and a peak of %.2f", effect, len(samples), peak)
		}
		together += peak
	}
	if together >= 1 {
		t.Errorf("the peaks add up to %.2f", together)
	}
}
