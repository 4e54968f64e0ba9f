//go:build !linux && !windows

package speaker

import (
	"bytes"
	"encoding/binary"
	"math"
	"time"

	"github.com/ebitengine/oto/v3"

	"puzzlebox/model/sound"
)

// serve pauses oto's audio queue between runs of effects. macOS moves the queue to whichever device is the default.
func serve(queue <-chan sound.Effect) {
	// The size of oto's default buffer, which a Mac needs, is in bytes. With one channel it would last twice as long.
	options := oto.NewContextOptions{SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatFloat32LE}
	device, ready, err := oto.NewContext(&options)
	if err != nil {
		return
	}
	<-ready
	// oto stops a player that nothing refers to.
	var players [sound.Effects]*oto.Player
	var idle <-chan time.Time
	for err == nil {
		select {
		case <-idle:
			err = device.Suspend()
		case effect := <-queue:
			idle, err = time.After(5*time.Second), device.Resume()
			if players[effect] == nil || !players[effect].IsPlaying() {
				players[effect] = device.NewPlayer(bytes.NewReader(inStereo(effect.Samples())))
				players[effect].Play()
			}
		}
	}
}

func inStereo(samples []float32) (encoded []byte) {
	for _, sample := range samples {
		for range 2 {
			encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(sample))
		}
	}
	return encoded
}
