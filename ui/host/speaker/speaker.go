//go:build !android

// Package speaker plays effects on a desktop's sound device.
package speaker

import (
	"bytes"
	"encoding/binary"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"puzzlebox/model/sound"
)

const (
	// buffer is what the device holds. Half as much again may be mixed and
	// waiting for room, so an effect starts within 36 ms.
	buffer = 24 * time.Millisecond
	// idleTime outlasts the longest effect.
	idleTime = 2 * time.Second
)

// New returns a function that plays an effect, and never waits. The device is
// opened at the first call, and without one the function does nothing. A program
// can have only one speaker.
func New() func(sound.Effect) {
	queue := make(chan sound.Effect, sound.Effects)
	start := sync.OnceFunc(func() { go serve(queue) })
	return func(effect sound.Effect) {
		start()
		select {
		case queue <- effect:
		default: // the device is slow to open, or has gone
		}
	}
}

// serve plays what is queued until the device fails, and suspends it between bursts.
func serve(queue <-chan sound.Effect) {
	if !hasDevice() {
		return
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: buffer,
	})
	if err != nil {
		return
	}
	<-ready
	s := speaker{device: device}
	for effect := range queue {
		err = device.Resume()
		if err != nil {
			return
		}
		s.play(effect)
		s.playUntilIdle(queue)
		err = device.Suspend()
		if err != nil {
			return
		}
	}
}

type speaker struct {
	device  *oto.Context
	encoded [sound.Effects][]byte
	// players holds each effect's latest, since oto stops a player that nothing refers to.
	players [sound.Effects]*oto.Player
}

func (s *speaker) playUntilIdle(queue <-chan sound.Effect) {
	for {
		select {
		case effect := <-queue:
			s.play(effect)
		case <-time.After(idleTime):
			return
		}
	}
}

// play starts an effect unless it is still sounding: over itself it could clip, and cut short it would click.
func (s *speaker) play(effect sound.Effect) {
	if latest := s.players[effect]; latest != nil && latest.IsPlaying() {
		return
	}
	if s.encoded[effect] == nil {
		s.encoded[effect], _ = binary.Append(nil, binary.LittleEndian, effect.Samples()) // floats always encode
	}
	player := s.device.NewPlayer(bytes.NewReader(s.encoded[effect]))
	// With room to spare it reads the whole effect at once, so a busy machine leaves no gap in it.
	player.SetBufferSize(2 * len(s.encoded[effect]))
	player.Play()
	s.players[effect] = player
}
