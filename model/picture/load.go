package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"

	"puzzlebox/model/fetch"
)

// Limits on a player's picture. Both are checked before it is decoded.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 120_000_000
)

// The causes of a failed load, besides those of package fetch. None repeats
// the picture's location, which the caller knows.
var (
	ErrNoFile        = errors.New("there is no such file")
	ErrNotAFile      = errors.New("that is a folder or a device, not a file")
	ErrUnreadable    = errors.New("the file could not be read")
	ErrTooLarge      = fetch.ErrTooLarge
	ErrTooManyPixels = errors.New("the picture has too many pixels")
	ErrNotAPicture   = errors.New("that is not a JPEG, PNG, GIF, WebP or BMP picture")
	ErrAnimatedWebP  = errors.New("an animated WebP cannot be used: save one frame of it as a picture")
	ErrDamaged       = errors.New("the picture is cut off, damaged or saved in an unusual way")
)

var errOverMaxBytes = fmt.Errorf("%w (over %d MiB)", ErrTooLarge, MaxBytes>>20)

// Load returns, as Decode does, the picture at a web address or in a file.
// Either may be named in the ways that people type or paste one: in quotes,
// from ~, as a file:// address, or without its https://.
func Load(ctx context.Context, location string, timeouts fetch.Timeouts) (image.Image, error) {
	var (
		data []byte
		err  error
	)
	if address, path := locate(location); address != "" {
		data, err = timeouts.Get(ctx, address, MaxBytes)
	} else {
		data, err = readFile(path)
	}
	if err != nil {
		return nil, err
	}
	return decode(ctx, data)
}

// Read returns, as Decode does, the picture that r delivers.
func Read(r io.Reader) (image.Image, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, fileFailure(err)
	}
	return Decode(data)
}

func readFile(path string) ([]byte, error) {
	// Look before opening, because opening a named pipe can block for ever.
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, fileFailure(err)
	case !info.Mode().IsRegular():
		return nil, ErrNotAFile
	case info.Size() > MaxBytes:
		return nil, errOverMaxBytes
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fileFailure(err)
	}
	return data, nil
}

func fileFailure(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return ErrNoFile
	}
	if wrapper, ok := errors.AsType[*fs.PathError](err); ok {
		err = wrapper.Err
	}
	return fmt.Errorf("%w (%w)", ErrUnreadable, err)
}
