package document

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/samples"
)

// Source is where a crozzle's files are, and what the user has agreed may be fetched for it.
type Source struct {
	Name string `json:"name"`
	// Path is that of the crozzle file or zip, and Sample a sample's file. A new
	// crozzle has neither, and nor has one from a phone's file picker.
	Path   string `json:"path,omitempty"`
	Sample string `json:"sample,omitempty"`
	// AnyAddress agrees in advance to whatever the files name on the network.
	AnyAddress bool `json:"-"`

	picked  map[string][]byte // by name
	allowed []string
}

// File is the source for a crozzle file or a zip on the disk.
func File(path string) Source { return Source{Name: filepath.Base(path), Path: path} }

// Sample is the source for a built-in crozzle.
func Sample(sample samples.Sample) Source { return Source{Name: sample.Title, Sample: sample.File} }

// WithPicked returns the source with one more file from a phone's picker.
// The crozzle file is the one with the source's Name.
func (s Source) WithPicked(name string, content []byte) Source {
	picked := map[string][]byte{}
	maps.Copy(picked, s.picked)
	picked[name] = content
	s.picked = picked
	return s
}

// Allowing returns the source with the user's consent to fetch some addresses.
func (s Source) Allowing(addresses []string) Source {
	s.allowed = addresses
	return s
}

// Readable reports whether there are files to read, or to read again.
func (s Source) Readable() bool { return s.Path != "" || s.Sample != "" || s.picked != nil }

func (s Source) load(ctx context.Context) (*crozzle.Result, error) {
	if s.Sample != "" {
		i := slices.IndexFunc(samples.All, func(sample samples.Sample) bool { return sample.File == s.Sample })
		if i < 0 {
			return nil, errors.New("this version of Puzzlebox no longer has that sample")
		}
		return samples.All[i].Load(ctx)
	}
	loader, name := crozzle.Loader{AllowNetwork: s.AnyAddress}, s.Path
	if s.picked != nil {
		loader.Open, name = crozzle.OpenMemory(s.picked), s.Name
	}
	result, err := loader.Load(ctx, name)
	if err != nil {
		return nil, err
	}
	// The user agreed to particular addresses, and the file may have come to name others since.
	needed := result.NeedsNetwork()
	refused := func(address string) bool { return !slices.Contains(s.allowed, address) }
	if len(needed) == 0 || slices.ContainsFunc(needed, refused) {
		return result, nil
	}
	loader.AllowNetwork = true
	return loader.Load(ctx, name)
}

// Need is what only the user can supply before a crozzle can be read in full.
type Need struct {
	// Addresses await consent: see [Source.Allowing].
	Addresses []string
	// If there are none, the file called Name must be picked: see [Source.WithPicked].
	Name string
	Kind crozzle.Source
}

// Need returns the next thing to ask the user for, if there is one.
func (d Document) Need() (Need, bool) {
	result := d.files
	if result == nil {
		return Need{}, false
	}
	if addresses := result.NeedsNetwork(); len(addresses) > 0 {
		return Need{Addresses: addresses}, true
	}
	if d.source.picked == nil || result.Archive != "" {
		return Need{}, false
	}
	for _, kind := range companionKinds {
		file := result.Files[kind.source]
		if _, wrong := d.WrongKind(kind.source); !file.Remote && (wrong || file.State == crozzle.FileMissing) {
			return Need{Name: file.BaseName(), Kind: kind.source}, true
		}
	}
	return Need{}, false
}

// WrongKind reports whether one of the three files is something else altogether, and says what.
func (d Document) WrongKind(file crozzle.Source) (message string, wrong bool) {
	for _, problem := range d.Files().Problems {
		if problem.Source == file && problem.Code == crozzle.CodeWrongKind {
			return problem.Message, true
		}
	}
	return "", false
}
