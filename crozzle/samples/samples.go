// Package samples holds the crozzles that are built into the app.
package samples

import (
	"context"
	"embed"

	"puzzlebox/crozzle"
)

//go:embed *.txt
var files embed.FS

// Sample is a built-in crozzle.
type Sample struct {
	Title, Description string
	File               string // also a name to remember it by
}

// All lists the samples, the valid one first.
var All = []Sample{
	{"Night Sky", "A valid crozzle, with its score", "night-sky.txt"},
	{"Orchard", "Valid files, but it breaks the rules", "orchard.txt"},
	{"Seaside", "Mistakes in each of the three files", "seaside.txt"},
}

// Load reads and checks the sample. Its files are not on the disk, so there is
// nothing to watch.
func (s Sample) Load(ctx context.Context) (*crozzle.Result, error) {
	return crozzle.Loader{Open: crozzle.OpenFS(files)}.Load(ctx, s.File)
}
