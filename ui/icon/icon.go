// Package icon holds the application's icon. scripts/render-art.sh renders
// icon.png, and android.png for the APK, from icon.svg.
package icon

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"
	"sync"

	"golang.org/x/image/draw"
)

// PNG is the icon as a PNG file, 256 pixels square.
//
//go:embed icon.png
var PNG []byte

var decoded = sync.OnceValue(func() image.Image {
	img, err := png.Decode(bytes.NewReader(PNG))
	if err != nil {
		panic("icon: the embedded file is damaged: " + err.Error())
	}
	return img
})

// Scaled returns the icon as a new image, side pixels square.
func Scaled(side int) *image.RGBA {
	scaled := image.NewRGBA(image.Rect(0, 0, side, side))
	var scaler draw.Scaler = draw.BiLinear
	if 2*side >= decoded().Bounds().Dx() { // where no pixel is skipped, this one is as good and far quicker
		scaler = draw.ApproxBiLinear
	}
	scaler.Scale(scaled, scaled.Rect, decoded(), decoded().Bounds(), draw.Src, nil)
	return scaled
}
