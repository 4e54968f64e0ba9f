package picture

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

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

// Load returns the master, as Decode does, of the picture at an http or https
// address or in a file. A file may be named in any of the ways that people
// paste one: in quotes, from ~, or as a file:// address.
func Load(ctx context.Context, location string, patience fetch.Patience) (image.Image, error) {
	var (
		data []byte
		err  error
	)
	if location = unquote(strings.TrimSpace(location)); fetch.IsURL(location) {
		data, err = patience.Get(ctx, location, MaxBytes)
	} else {
		data, err = readFile(localPath(location))
	}
	if err != nil {
		return nil, err
	}
	return decode(ctx, data)
}

// Read returns the master, as Decode does, of the picture that r delivers.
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

func unquote(text string) string {
	for _, quote := range []string{`"`, `'`} {
		if len(text) >= 2 && strings.HasPrefix(text, quote) && strings.HasSuffix(text, quote) {
			return text[1 : len(text)-1]
		}
	}
	return text
}

func localPath(location string) string {
	if rest, ok := strings.CutPrefix(location, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if address, err := url.Parse(location); err == nil && strings.HasPrefix(location, "file:///") {
		if onDrive := address.Path[1:]; filepath.VolumeName(onDrive) != "" {
			return onDrive // as in file:///C:/cat.png
		}
		return address.Path
	}
	return location
}
