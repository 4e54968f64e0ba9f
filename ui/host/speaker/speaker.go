//go:build !android

// Package speaker plays effects on a desktop's sound device.
//
// It holds the device only while there is something to play, as an open stream keeps the sound card and the sound
// server awake. The oto library can do that only on macOS, so Linux and Windows use the system's own interface.
package speaker

import (
	"sync"

	"puzzlebox/model/sound"
)

// New returns a function that plays an effect, and never waits. With no sound device the function does nothing.
//
// An effect that is still sounding is not started again: over itself it could clip, and cut short it would click.
func New() func(sound.Effect) {
	queue := make(chan sound.Effect, sound.Effects)
	start := sync.OnceFunc(func() { go serve(queue) })
	return func(effect sound.Effect) {
		start()
		select {
		case queue <- effect:
		default: // the device is slow to open
		}
	}
}
