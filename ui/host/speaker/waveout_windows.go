package speaker

import (
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"puzzlebox/model/sound"
)

var winmm = windows.NewLazySystemDLL("winmm.dll")

// waveFormat is WAVEFORMATEX.
type waveFormat struct {
	encoding, channels         uint16
	rate, bytesPerSecond       uint32
	bytesPerSample, bits, more uint16
}

// waveHeader is WAVEHDR.
type waveHeader struct {
	data      *float32
	length, _ uint32
	_         uintptr
	_, _      uint32
	_, _      uintptr
}

// serve gives each effect a stream of its own, on whichever device is the default then. Windows mixes the streams.
func serve(queue <-chan sound.Effect) {
	// A buffer is reported done before the end of it is heard, so closing the stream then must cut off only silence.
	silence := make([]float32, sound.Rate/5)
	var ends [sound.Effects]time.Time
	for effect := range queue {
		if time.Now().After(ends[effect]) {
			samples := effect.Samples()
			ends[effect] = time.Now().Add(time.Duration(len(samples)) * time.Second / sound.Rate)
			go play(append(samples, silence...))
		}
	}
}

// play returns once the samples have been played, or at once if there is no device.
func play(samples []float32) {
	const defaultDevice, ieeeFloat, stillPlaying = 0xffffffff, 3, 33
	format := waveFormat{ieeeFloat, 1, sound.Rate, 4 * sound.Rate, 4, 32, 0}
	var device uintptr
	status := call("waveOutOpen",
		uintptr(unsafe.Pointer(&device)), defaultDevice, uintptr(unsafe.Pointer(&format)), 0, 0, 0)
	if status != 0 {
		return
	}
	defer call("waveOutClose", device)

	header := &waveHeader{data: &samples[0], length: uint32(4 * len(samples))}
	defer runtime.KeepAlive(header)
	send := func(function string) uintptr {
		return call(function, device, uintptr(unsafe.Pointer(header)), unsafe.Sizeof(*header))
	}
	send("waveOutPrepareHeader")
	send("waveOutWrite") // if this fails, there is nothing to wait for below
	for send("waveOutUnprepareHeader") == stillPlaying {
		time.Sleep(10 * time.Millisecond)
	}
}

// call returns the status of one of winmm's functions, which is 0 for success.
//
//go:uintptrescapes
func call(function string, args ...uintptr) uintptr {
	status, _, _ := winmm.NewProc(function).Call(args...)
	return status
}
