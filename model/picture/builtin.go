// Package picture supplies the sliding puzzles with square, opaque pictures:
// built-in illustrations, and a [Gallery] that adds the player's own.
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

// Picture identifies a picture in the gallery. It includes the crop, so it can serve as the key of a cached image.
type Picture struct {
	// Key never changes, so saves and records may hold it.
	Key   string `json:"key"`
	Title string `json:"title"`
	// File is the stored file of a player's picture, and Crop the part of it in use.
	File string `json:"file"`
	Crop Crop   `json:"crop,omitzero"`
}

// Own reports whether the picture is the player's, and not built in.
func (p Picture) Own() bool { return p.File != "" }

var builtins = []Picture{
	{Key: "harbour", Title: "Lighthouse Harbour"},
	{Key: "reef", Title: "Coral Reef"},
	{Key: "fox", Title: "Autumn Fox"},
	{Key: "rocket", Title: "Rocket to the Stars"},
	{Key: "balloons", Title: "Balloon Valley"},
	{Key: "canal", Title: "Winter Canal"},
	{Key: "toucan", Title: "Jungle Toucan"},
	{Key: "giraffes", Title: "Savanna Giraffes"},
	{Key: "aurora", Title: "Northern Lights"},
	{Key: "cakes", Title: "Cake Shop"},
	{Key: "koi", Title: "Koi Pond"},
	{Key: "dragon", Title: "Dragon's Library"},
	{Key: "train", Title: "Canyon Express"},
	{Key: "bees", Title: "Bee Meadow"},
	{Key: "robot", Title: "Robot Workshop"},
	{Key: "pagoda", Title: "Cherry Blossom"},
	{Key: "jazz", Title: "Jazz Cats"},
	{Key: "beach", Title: "Sandcastle Beach"},
	{Key: "peacock", Title: "Peacock Garden"},
	{Key: "burrow", Title: "Rabbits' Burrow"},
	{Key: "dinosaur", Title: "Dinosaur Valley"},
}

// Builtins lists the built-in pictures in the gallery's order, without decoding any.
func Builtins() []Picture { return slices.Clone(builtins) }

// Rotation lists the seven built-in pictures that new games take in turn. The others are chosen in the gallery, or
// come with a daily puzzle.
func Rotation() []Picture { return Builtins()[:7] }

func builtinMaster(p Picture) (image.Image, error) { return decodeArt("art/" + p.Key + ".jpg") }

func builtinThumbnail(p Picture) (image.Image, error) {
	return decodeArt("art/small/" + p.Key + ".jpg")
}

func decodeArt(name string) (image.Image, error) {
	file, err := art.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return jpeg.Decode(file)
}
