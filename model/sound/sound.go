// Package sound makes the games' effects from a table of tones.
package sound

import (
	"math"
	"time"
)

// Effect is a short sound that says what has just happened.
type Effect int

// The effects.
const (
	// Move is for any ordinary move, and is short enough for a key that repeats.
	Move Effect = iota
	// Turn is for a rotation, or for picking something up.
	Turn
	// Drop is for something landing or being put in its place.
	Drop
	// Count is one beat of a countdown.
	Count
	// Clear is for a move that scores, and Feat for one that scores well.
	Clear
	Feat
	Win
	Lose

	// Effects is the number of effects.
	Effects
)

// Rate is the number of samples a second.
const Rate = 48000

const ms = time.Millisecond

// Pitches, in hertz.
const (
	g3, c4, e4, g4     = 196.00, 261.63, 329.63, 392.00
	c5, d5, e5, g5, a5 = 523.25, 587.33, 659.26, 783.99, 880.00
	c6, e6             = 1046.50, 1318.51
)

// tune is a series of notes, each of which goes on sounding while the next begins.
type tune struct {
	pitches []float64
	// A note starts a step after the one before, and lasts for ring.
	step, ring time.Duration
	// peak is the loudest sample, as a share of full scale. The peaks add up to
	// less than 1, so all the effects can sound together without clipping.
	peak float64
}

var tunes = [Effects]tune{
	Move:  {pitches: []float64{d5}, ring: 30 * ms, peak: 0.06},
	Turn:  {pitches: []float64{a5}, ring: 45 * ms, peak: 0.06},
	Drop:  {pitches: []float64{g3}, ring: 90 * ms, peak: 0.16},
	Count: {pitches: []float64{e5}, ring: 120 * ms, peak: 0.10},
	Clear: {pitches: []float64{e5, g5}, step: 55 * ms, ring: 170 * ms, peak: 0.13},
	Feat:  {pitches: []float64{e5, g5, c6, e6}, step: 50 * ms, ring: 220 * ms, peak: 0.15},
	Win:   {pitches: []float64{g4, c5, e5, g5, c6}, step: 90 * ms, ring: 480 * ms, peak: 0.18},
	Lose:  {pitches: []float64{g4, e4, c4}, step: 140 * ms, ring: 380 * ms, peak: 0.14},
}

func samplesIn(d time.Duration) int { return int(d * Rate / time.Second) }

// Samples returns the effect's one channel, which starts and ends in silence.
func (e Effect) Samples() []float32 {
	t := tunes[e]
	step, ring := samplesIn(t.step), samplesIn(t.ring)
	mix := make([]float64, (len(t.pitches)-1)*step+ring)
	for n, pitch := range t.pitches {
		addNote(mix[n*step:][:ring], pitch)
	}
	var loudest float64
	for _, level := range mix {
		loudest = max(loudest, math.Abs(level))
	}
	samples := make([]float32, len(mix))
	for i, level := range mix {
		samples[i] = float32(level * t.peak / loudest)
	}
	return samples
}

// addNote adds a struck note that dies away at the end of mix.
func addNote(mix []float64, pitch float64) {
	// A note that began or ended at full strength would click.
	attack := float64(samplesIn(3 * ms))
	for i := range mix {
		left := 1 - float64(i)/float64(len(mix))
		strength := min(float64(i)/attack, 1) * left * left * left
		// The octave lets small loudspeakers carry the low notes.
		phase := 2 * math.Pi * pitch * float64(i) / Rate
		mix[i] += strength * (math.Sin(phase) + 0.3*left*math.Sin(2*phase))
	}
}
