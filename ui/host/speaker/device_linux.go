//go:build !android

package speaker

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int opensQuietly(void) {
	snd_pcm_t *pcm;
	snd_lib_error_set_handler(ignore);
	return snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) == 0 && snd_pcm_close(pcm) == 0;
}
*/
import "C"

// hasDevice reports whether ALSA's default device opens, and stops ALSA from
// writing to standard error. Without a default, oto would try every other device,
// and some, such as JACK's, write there themselves.
func hasDevice() bool { return C.opensQuietly() != 0 }
