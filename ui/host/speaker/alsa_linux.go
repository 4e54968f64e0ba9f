//go:build !android

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// open_default returns the default device, set up for one channel of floats, or NULL.
static snd_pcm_t *open_default(unsigned rate, unsigned buffer_microseconds) {
	snd_pcm_t *pcm;
	snd_lib_error_set_handler(ignore); // ALSA would explain a missing device on standard error
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return NULL;
	}
	if (snd_pcm_set_params(pcm, SND_PCM_FORMAT_FLOAT, SND_PCM_ACCESS_RW_INTERLEAVED, 1, rate, 1, buffer_microseconds)) {
		snd_pcm_close(pcm);
		return NULL;
	}
	return pcm;
}
*/
import "C"

import (
	"time"
	"unsafe"

	"puzzlebox/model/sound"
)

const (
	// buffer is what the device holds. One more chunk may be mixed and waiting for room, so an effect starts within
	// 30 ms once the device is open.
	buffer = 24 * time.Millisecond
	chunk  = 6 * time.Millisecond
	// idleTime is how long the device stays open after an effect starts. It spares a run of moves the delay of opening.
	idleTime = 5 * time.Second
)

// serve opens the device afresh for each run of effects, and so finds one that was missing or has failed.
func serve(queue <-chan sound.Effect) {
	for effect := range queue {
		if pcm := C.open_default(sound.Rate, C.uint(buffer.Microseconds())); pcm != nil {
			playUntilIdle(pcm, effect, queue)
			C.snd_pcm_close(pcm)
		}
	}
}

func playUntilIdle(pcm *C.snd_pcm_t, first sound.Effect, queue <-chan sound.Effect) {
	var unplayed [sound.Effects][]float32
	unplayed[first] = first.Samples()
	mix := make([]float32, sound.Rate*chunk/time.Second)
	for idle := time.Duration(0); idle < idleTime; idle += chunk {
		for range len(queue) {
			if effect := <-queue; len(unplayed[effect]) == 0 {
				unplayed[effect], idle = effect.Samples(), 0
			}
		}
		clear(mix)
		for effect, samples := range unplayed {
			count := min(len(samples), len(mix))
			for i := range count {
				mix[i] += samples[i]
			}
			unplayed[effect] = samples[count:]
		}
		if !write(pcm, mix) {
			return
		}
	}
}

// write waits until the device has taken the samples. It returns false if the device fails or stops taking any, as a
// sound server with no loudspeaker does.
func write(pcm *C.snd_pcm_t, samples []float32) bool {
	const patience, silent = 3 * time.Second, 1
	for deadline := time.Now().Add(patience); len(samples) > 0; {
		result := C.int(C.snd_pcm_writei(pcm, unsafe.Pointer(&samples[0]), C.snd_pcm_uframes_t(len(samples))))
		switch {
		case result > 0:
			samples = samples[result:]
		case time.Now().After(deadline):
			return false
		case result == 0 || result == -C.EAGAIN:
			time.Sleep(chunk) // snd_pcm_wait would return at once, over and over, if the sound server had ended
		case C.snd_pcm_recover(pcm, result, silent) < 0:
			return false
		}
	}
	return true
}
