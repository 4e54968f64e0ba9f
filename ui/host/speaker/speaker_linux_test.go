//go:build !android

package speaker

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"puzzlebox/model/safefile"
	"puzzlebox/model/sound"
)

// Most tests run this binary again, with devices of their own, to play an effect for each byte of its input.
func TestMain(m *testing.M) {
	if os.Getenv("SPEAKER_TEST_CHILD") == "" {
		m.Run()
		return
	}
	play, input := New(), bufio.NewReader(os.Stdin)
	for {
		effect, err := input.ReadByte()
		if err != nil {
			break
		}
		play(sound.Effect(effect))
	}
	// The speaker may not have tried the device yet.
	last := make(chan sound.Effect, 1)
	last <- sound.Move
	close(last)
	serve(last)
}

// child is a process with a speaker, whose ALSA knows only the given devices.
type child struct {
	*exec.Cmd
	t      testing.TB
	input  io.WriteCloser
	output bytes.Buffer
}

func start(tb testing.TB, devices string, files ...*os.File) *child {
	tb.Helper()
	config := filepath.Join(tb.TempDir(), "alsa.conf")
	c := &child{Cmd: exec.CommandContext(tb.Context(), os.Args[0]), t: tb}
	c.Env = append(os.Environ(), "SPEAKER_TEST_CHILD=1", "ALSA_CONFIG_PATH="+config)
	c.Stdout, c.Stderr, c.ExtraFiles = &c.output, &c.output, files
	var err error
	c.input, err = c.StdinPipe()
	err = errors.Join(err, os.WriteFile(config, []byte(devices), 0o600), c.Start())
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func (c *child) play(effects ...sound.Effect) {
	c.t.Helper()
	for _, effect := range effects {
		if _, err := c.input.Write([]byte{byte(effect)}); err != nil {
			c.t.Fatal(err)
		}
	}
}

const missingDevice = `pcm.default { type hw; card 31 }`

func TestWithNoDeviceNothingIsSaidAndNothingWaits(t *testing.T) {
	c := start(t, missingDevice)
	c.play(slices.Repeat([]sound.Effect{sound.Win}, 100)...)
	if err := errors.Join(c.input.Close(), c.Wait()); err != nil || c.output.Len() > 0 {
		t.Errorf("error %v, output %q", err, &c.output)
	}
}

// recorder reads what ALSA's file device is given. The device waits for it, so no machine is too slow.
type recorder struct {
	*child
	pipe *os.File
}

// pipeSize is the least that a pipe can hold, in bytes.
const pipeSize = 4096

func record(tb testing.TB) recorder {
	tb.Helper()
	reading, writing, err := os.Pipe()
	if err == nil {
		_, err = unix.FcntlInt(writing.Fd(), unix.F_SETPIPE_SZ, pipeSize)
	}
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { reading.Close() })
	defer writing.Close()
	const device = `pcm.default { type file; file 3; format raw; slave.pcm { type null } }`
	return recorder{start(tb, device, writing), reading}
}

// next returns the next few samples.
func (r recorder) next() []float32 {
	r.t.Helper()
	samples := make([]float32, sound.Rate/100)
	err := errors.Join(
		r.pipe.SetReadDeadline(time.Now().Add(time.Minute)),
		binary.Read(r.pipe, binary.LittleEndian, samples),
	)
	if err != nil {
		r.t.Fatal(err)
	}
	return samples
}

func audible(sample float32) bool { return sample != 0 }

// listen returns the next sound, without the silence round it.
func (r recorder) listen() []float32 {
	r.t.Helper()
	var heard []float32
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		samples := r.next()
		if slices.ContainsFunc(samples, audible) {
			heard = append(heard, samples...)
		} else if heard != nil {
			return trimmed(heard)
		}
	}
	r.t.Fatal("no sound came and went")
	return nil
}

func trimmed(samples []float32) []float32 {
	for !audible(samples[len(samples)-1]) {
		samples = samples[:len(samples)-1]
	}
	return samples[slices.IndexFunc(samples, audible):]
}

// flaws returns the loudest sample, and the sharpest bend in the wave. A click is a sharp bend.
func flaws(samples []float32) (peak, bend float64) {
	samples = slices.Concat([]float32{0, 0}, samples, []float32{0, 0})
	for i := range len(samples) - 2 {
		peak = max(peak, math.Abs(float64(samples[i])))
		bend = max(bend, math.Abs(float64(samples[i]-2*samples[i+1]+samples[i+2])))
	}
	return peak, bend
}

// sharpestBend is a share of the peak. The highest tone bends by 0.05, and a wave cut short by up to 1.
const sharpestBend = 0.06

func TestEachEffectArrivesWholeAndWithoutClicks(t *testing.T) {
	r := record(t)
	for effect := range sound.Effects {
		r.play(effect)
		heard := r.listen()
		if !slices.Equal(heard, trimmed(effect.Samples())) {
			t.Errorf("effect %d was changed on its way to the device", effect)
		}
		if peak, bend := flaws(heard); bend > sharpestBend*peak {
			t.Errorf("effect %d clicks: it bends by %.4f, with a peak of %.2f", effect, bend, peak)
		}
	}
}

func TestAFloodOfEffectsNeitherClipsNorClicks(t *testing.T) {
	r := record(t)
	var heard []float32
	for len(heard) < 2*sound.Rate {
		for effect := range sound.Effects {
			r.play(effect, effect)
		}
		samples := r.next()
		if heard != nil || slices.ContainsFunc(samples, audible) {
			heard = append(heard, samples...)
		}
	}
	for slices.ContainsFunc(heard[len(heard)-100:], audible) {
		heard = append(heard, r.next()...)
	}
	if peak, bend := flaws(heard); peak >= 1 || bend > sharpestBend*peak {
		t.Errorf("the peak is %.2f, and the sharpest bend %.4f", peak, bend)
	}
}

func TestADeviceThatAppearsIsFoundAndIsLetGoWhenIdle(t *testing.T) {
	config, recording := filepath.Join(t.TempDir(), "alsa.conf"), filepath.Join(t.TempDir(), "recording")
	t.Setenv("ALSA_CONFIG_PATH", config)
	// With no buffer, a send waits until the device has been closed or was not found.
	queue := make(chan sound.Effect)
	var serving sync.WaitGroup
	serving.Go(func() { serve(queue) })
	present := fmt.Sprintf(`pcm.default { type file; file %q; format raw; slave.pcm { type null } }`, recording)
	for _, device := range []string{missingDevice, present} {
		if err := safefile.Write(config, []byte(device)); err != nil {
			t.Fatal(err)
		}
		queue <- sound.Move
		queue <- sound.Win
	}
	close(queue)
	serving.Wait()

	// Opening the device empties the file, so it holds only what followed the last opening.
	recorded, err := os.ReadFile(recording)
	want, _ := binary.Append(nil, binary.LittleEndian, sound.Win.Samples())
	if seconds := len(recorded) / 4 / sound.Rate; err != nil || !bytes.HasPrefix(recorded, want) || seconds >= 10 {
		t.Errorf("recorded %d seconds, and not just the last effect: %v", seconds, err)
	}
}

// BenchmarkDelay measures how much sound comes before an effect, from the moment that it is asked for.
// The file device holds back one buffer, as a real one does, and the recorder reads at a real one's pace.
// What waits in the pipe is counted too, so a real device's delay is up to 21 ms less.
func BenchmarkDelay(b *testing.B) {
	r := record(b)
	r.play(sound.Move)
	r.listen()
	pace := time.NewTicker(10 * time.Millisecond)
	defer pace.Stop()
	worst := 0
	for b.Loop() {
		<-pace.C
		r.play(sound.Move)
		before := 0
		for first := -1; first < 0; {
			<-pace.C
			samples := r.next()
			first = slices.IndexFunc(samples, audible)
			before += len(samples)
			if first >= 0 {
				worst = max(worst, before-len(samples)+first)
			}
		}
		r.listen()
	}
	b.ReportMetric(float64(worst)*1000/sound.Rate, "ms-at-worst")
}
