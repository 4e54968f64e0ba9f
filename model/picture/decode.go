package picture

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"
	"strings"

	"github.com/bep/imagemeta"
	"golang.org/x/image/bmp"
	"golang.org/x/image/webp"
)

// format is how to read one kind of picture file.
type format struct {
	header   func(io.Reader) (image.Config, error)
	pixels   func(io.Reader) (image.Image, error)
	metadata imagemeta.ImageFormat // zero if such files hold no EXIF
}

// formats holds the accepted formats by media type. image.Decode is not used, because it would also accept any format
// that an imported library happens to register.
var formats = map[string]format{
	"image/jpeg": {jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG},
	"image/png":  {png.DecodeConfig, png.Decode, imagemeta.PNG},
	"image/webp": {webp.DecodeConfig, decodeWebP, imagemeta.WebP},
	"image/gif":  {header: gif.DecodeConfig, pixels: gif.Decode},
	"image/bmp":  {header: bmp.DecodeConfig, pixels: bmp.Decode},
}

// Decode turns a JPEG, PNG, GIF, WebP or BMP file into a picture that is
// upright, opaque and of at most eight megapixels.
// Of an animated GIF or PNG it takes the first frame.
func Decode(data []byte) (image.Image, error) { return decode(context.Background(), data) }

// decode gives up as soon as ctx ends, so that loads which were cancelled never pile up in memory.
func decode(ctx context.Context, data []byte) (image.Image, error) {
	if len(data) > MaxBytes {
		return nil, errOverMaxBytes
	}
	mediaType := http.DetectContentType(data)
	format, known := formats[mediaType]
	switch {
	case len(data) == 0:
		return nil, fmt.Errorf("%w: it is empty", ErrNotAPicture)
	case strings.HasPrefix(mediaType, "text/html"):
		return nil, fmt.Errorf("%w but a web page: copy the address of the picture itself", ErrNotAPicture)
	case !known:
		return nil, ErrNotAPicture
	case mediaType == "image/webp" && isAnimatedWebP(data):
		return nil, ErrAnimatedWebP
	}

	size, err := format.header(bytes.NewReader(data))
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		return nil, ErrDamaged
	}
	if size.Width > MaxPixels/size.Height {
		return nil, fmt.Errorf("%w (%d×%d; the limit is %d megapixels)",
			ErrTooManyPixels, size.Width, size.Height, MaxPixels/1_000_000)
	}
	img, err := format.pixels(interruptible{bytes.NewReader(data), ctx.Err})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil || img.Bounds().Empty() {
		return nil, ErrDamaged
	}
	return normalise(img, format.orientation(data)), nil
}

// interruptible is a reader that fails once interrupted returns an error.
type interruptible struct {
	io.Reader
	interrupted func() error
}

func (r interruptible) Read(p []byte) (int, error) {
	if err := r.interrupted(); err != nil {
		return 0, err
	}
	return r.Reader.Read(p)
}

// orientation returns the file's EXIF orientation, or 0 if it has none.
func (f format) orientation(data []byte) uint16 {
	if f.metadata == 0 {
		return 0
	}
	var orientation uint16
	// Damaged metadata is no reason to refuse good pixels.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(data),
		ImageFormat: f.metadata,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation"
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}
