package crozzle

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/crozzle/samples"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
)

// document is an open crozzle: a file, a sample, a new one or a contest.
type document struct {
	origin
	// read is the files as they last were. It is nil for a crozzle that has none.
	read *reading
	// editor is nil while a file has faults.
	editor *edit.Editor
	// queue holds the changes to a large grid that are not yet made. The first is under way.
	queue    []change
	changing activity.Job[*edit.Editor]
	// entry is nil unless it is a contest.
	entry *entry
	// conflict says how the disk has come to differ from the screen, or is "".
	// conflictDigest is of the files that differ.
	conflict, conflictDigest string
	// drafts is the files as last read, whose comments a save keeps.
	drafts crozzle.Drafts
	// logged says where the faults were logged.
	logged string
}

// origin is where a document came from, and where it is saved.
type origin struct {
	Name string `json:"name"`
	// Path is that of the crozzle file or zip, and Sample a sample's file. A new
	// crozzle has neither, and nor has one from a phone's file picker.
	Path       string             `json:"path,omitempty"`
	Sample     string             `json:"sample,omitempty"`
	Companions crozzle.Companions `json:"companions,omitzero"`
	// Digest is of the files' content, as last read or written.
	Digest string `json:"digest,omitempty"`
	// Overwritable is false for a zip from elsewhere, which may hold other files too.
	Overwritable bool `json:"overwritable,omitempty"`
	// Missing is set while the file is no longer at Path.
	Missing bool `json:"missing,omitempty"`
	// Themed draws the grid in the app's look, as nobody has chosen another.
	Themed bool `json:"themed,omitempty"`

	picked  map[string][]byte // the files that a phone's picker gave, by name
	allowed []string          // the addresses that the user agreed to fetch
}

// reading is the outcome of loading a crozzle's files.
type reading struct {
	result     *crozzle.Result
	excerpts   []crozzle.Excerpt
	editor     *edit.Editor
	digest     string
	companions crozzle.Companions
}

const excerptWidth = 90

// load reads and checks the files. It is slow, and safe on any goroutine.
func (o origin) load(ctx context.Context) (*reading, error) {
	result, err := o.check(ctx)
	if err != nil {
		return nil, err
	}
	r := &reading{result: result, excerpts: result.Excerpts(excerptWidth), companions: result.Companions()}
	if !result.FilesValid() {
		r.digest = digest(result.Puzzle, result.Problems...)
		return r, nil
	}
	r.digest = digest(result.Puzzle)
	r.editor, err = edit.New(result.Puzzle)
	return r, err
}

func (o origin) check(ctx context.Context) (*crozzle.Result, error) {
	if o.Sample != "" {
		i := slices.IndexFunc(samples.All, func(s samples.Sample) bool { return s.File == o.Sample })
		if i < 0 {
			return nil, errors.New("this version of Puzzlebox no longer has that sample")
		}
		return samples.All[i].Load(ctx)
	}
	loader, name := crozzle.Loader{}, o.Path
	if o.picked != nil {
		loader.Open, name = crozzle.OpenMemory(o.picked), o.Name
	}
	result, err := loader.Load(ctx, name)
	if err != nil {
		return nil, err
	}
	// Consent is to addresses, and a file that changes may name others.
	needed := result.NeedsNetwork()
	if len(needed) == 0 || slices.ContainsFunc(needed, func(address string) bool { return !slices.Contains(o.allowed, address) }) {
		return result, nil
	}
	loader.AllowNetwork = true
	return loader.Load(ctx, name)
}

// hasFiles reports whether there is anything to load.
func (o origin) hasFiles() bool { return o.Path != "" || o.Sample != "" || o.picked != nil }

// withPicked returns the origin with one more file from a phone's picker.
func (o origin) withPicked(name string, content []byte) origin {
	picked := map[string][]byte{}
	maps.Copy(picked, o.picked)
	picked[name] = content
	o.picked = picked
	return o
}

// title is the name, safe to show.
func (o origin) title() string { return prose.Printable(o.Name) }

// stem is the name without a file's extension.
func (o origin) stem() string {
	if extension := filepath.Ext(o.Name); crozzle.IsZipName(o.Name) || strings.EqualFold(extension, ".txt") {
		return strings.TrimSuffix(o.Name, extension)
	}
	return o.Name
}

// digest tells whether files have changed in any way that matters.
func digest(p crozzle.Puzzle, problems ...crozzle.Problem) string {
	hash := sha256.New()
	hash.Write(slices.Concat(p.Text("", ""), p.Config.Text(), p.Words.Text()))
	for _, problem := range problems {
		fmt.Fprintln(hash, problem.Source, problem.Message)
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// adopt replaces the document's content with that of its files.
func (d *document) adopt(r *reading) {
	d.read, d.editor, d.conflict, d.drafts = r, r.editor, "", r.result.Drafts()
	d.Digest, d.Companions, d.Missing = r.digest, r.companions, false
}

// noteDrafts takes up any comments that have been added to the files meanwhile.
// Rules or words that now differ from the document's are no draft of those.
func (d *document) noteDrafts(r *reading) {
	latest := r.result.Drafts()
	if r.digest == d.Digest {
		d.drafts = latest
	}
	d.drafts.Crozzle = cmp.Or(latest.Crozzle, d.drafts.Crozzle)
}

// asRead reports whether the grid is as its files give it, so that their report applies.
func (d *document) asRead() bool {
	return d.read != nil && (d.editor == nil || !d.editor.CanUndo() && !d.editor.Modified())
}

// result returns what to show. It is nil until a restored document's files are read.
func (d *document) result() *crozzle.Result {
	switch {
	case d.asRead():
		return d.read.result
	case d.editor != nil:
		return d.editor.Result()
	default:
		return nil
	}
}

// unsaved reports whether the grid is in no file, as it has been edited or its file has gone.
func (d *document) unsaved() bool {
	return d != nil && d.editor != nil && (d.editor.Modified() || d.Missing)
}

// checking reports whether changes to the grid are on their way through the checker.
func (d *document) checking() bool { return d != nil && len(d.queue) > 0 }

// inputs returns the paths of the document's files, which no export may replace.
func (d *document) inputs() []string {
	return slices.DeleteFunc([]string{d.Path, d.Companions.Config, d.Companions.WordList}, func(path string) bool { return path == "" })
}

// scoreText is the score as the files' report gives it or, during editing, the
// points so far, since most grids are invalid on the way.
func (d *document) scoreText() string {
	if d.asRead() {
		return prose.Printable(shortened(d.read.result.ScoreText()))
	}
	return fmt.Sprint(d.result().Score.Total())
}
