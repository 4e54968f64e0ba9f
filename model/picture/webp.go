package picture

import (
	"image"
	"io"
	"math"

	"golang.org/x/image/webp"
)

// isAnimatedWebP reads the animation flag of the extended header.
func isAnimatedWebP(data []byte) bool {
	const flags, animation = 20, 1 << 1
	return len(data) > flags && string(data[12:16]) == "VP8X" && data[flags]&animation != 0
}

// decodeWebP corrects webp.Decode. A lossy WebP holds the narrow range of values
// that video uses, but image.YCbCr means JPEG's full range, so white would be grey.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		widenRange(lossy)
	case *image.NYCbCrA:
		widenRange(&lossy.YCbCr)
	}
	return img, err
}

func widenRange(img *image.YCbCr) {
	stretch(img.Y, 16, 235)
	stretch(img.Cb, 16, 240)
	stretch(img.Cr, 16, 240)
}

// stretch maps the samples from low to high on to 0 to 255.
func stretch(samples []uint8, low, high float64) {
	var table [256]uint8
	for value := range table {
		share := (float64(value) - low) / (high - low)
		table[value] = uint8(math.Round(255 * min(max(share, 0), 1)))
	}
	for i, value := range samples {
		samples[i] = table[value]
	}
}
