// Package icon holds the application's icon. scripts/render-art.sh renders
// icon.png from icon.svg.
package icon

import (
	"bytes"
	_ "embed"
	"image"
	"image/png"
	"sync"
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

// Image returns the icon, decoded once. Callers share it and must not change it.
func Image() image.Image { return decoded() }
