// Package picture supplies the sliding puzzles with square, opaque pictures:
// seven built-in illustrations, and any that a player loads.
//
// Decoding and scaling take tens of milliseconds or more, so screens call them
// in the background. All functions are safe for concurrent use.
package picture

import (
	"embed"
	"image"
	"image/jpeg"
	"slices"
)

// scripts/render-art.sh renders these from the SVG files beside them.
//
//go:embed art/*.jpg art/small/*.jpg
var art embed.FS

// Builtin is one of the illustrations that come with the application.
type Builtin struct {
	Name  string // never changes, so saves and records may hold it
	Title string // for the player
}

// Gallery lists the built-in pictures in playing order, without decoding any.
func Gallery() []Builtin {
	return []Builtin{
		{"harbour", "Lighthouse Harbour"},
		{"reef", "Coral Reef"},
		{"fox", "Autumn Fox"},
		{"rocket", "Rocket to the Stars"},
		{"balloons", "Balloon Valley"},
		{"canal", "Winter Canal"},
		{"toucan", "Jungle Toucan"},
	}
}

// Find returns the built-in picture with the given name.
func Find(name string) (Builtin, bool) {
	gallery := Gallery()
	index := slices.IndexFunc(gallery, func(b Builtin) bool { return b.Name == name })
	if index < 0 {
		return Builtin{}, false
	}
	return gallery[index], true
}

// ThumbnailSide is the side of a built-in picture's small copy, in pixels.
const ThumbnailSide = 400

// Image decodes the picture. It does so at every call, so that only pictures
// in use take up memory. It fails only if b is not from the gallery.
func (b Builtin) Image() (image.Image, error) { return decodeArt("art/" + b.Name + ".jpg") }

// Thumbnail is Image for the small copy, which has a sixteenth of the pixels.
func (b Builtin) Thumbnail() (image.Image, error) { return decodeArt("art/small/" + b.Name + ".jpg") }

func decodeArt(name string) (image.Image, error) {
	file, err := art.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return jpeg.Decode(file)
}
