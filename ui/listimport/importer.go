// Package listimport reads a list of words that the user pastes or opens. Where the list could be read in more than
// one way, it shows the cells and asks.
package listimport

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/lists"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
	"puzzlebox/ui/activity"
)

// Result is a list that has been read.
type Result struct {
	lists.List
	// Path is the file that the list came from, and Name is that file's name without its extension. Both are empty
	// for a pasted list, and Path is on Android too.
	Path, Name string
}

// Importer reads lists for one screen. Each request is given a function to take its Result, which is not called if the
// user cancels, or if the list can't be read. The Importer tells the user of that itself.
type Importer struct {
	env *activity.Env
	// limit is the most rows that a list may have.
	limit   int
	reading activity.Job[reading]
	// last is the reading that was last handed over.
	last reading
}

// reading is a source with one way to read it, and the result of that.
type reading struct {
	source *lists.Source
	lists.Guess
	Result
}

// New returns an importer for lists of up to limit rows.
func New(env *activity.Env, limit int) *Importer { return &Importer{env: env, limit: limit} }

// Busy reports whether a list is being read.
func (im *Importer) Busy() bool { return im.reading.Running() }

// Paste reads a text.
func (im *Importer) Paste(text string, use func(Result)) {
	im.read(Result{}, func() ([]byte, error) { return []byte(text), nil }, use)
}

// ChooseFile asks for a file, and reads it.
func (im *Importer) ChooseFile(use func(Result)) {
	filter := activity.Filter{
		Description: "Word lists",
		Extensions:  []string{"txt", "csv", "tsv", "md", "xlsx", "ipuz"},
	}
	im.env.PickSource(filter, func(file activity.Source) { im.Open(file, use) })
}

// Open reads a file. One that has a Path needs no Open function.
func (im *Importer) Open(file activity.Source, use func(Result)) {
	name := prose.Printable(strings.TrimSuffix(file.Name, filepath.Ext(file.Name)))
	im.read(Result{Path: file.Path, Name: name}, func() ([]byte, error) { return ReadFile(file) }, use)
}

// ReadFile returns the contents of a chosen file, within the limit for a crozzle's files.
func ReadFile(file activity.Source) ([]byte, error) {
	open := crozzle.Opener(crozzle.OpenDisk) // This refuses pipes and devices.
	if file.Path == "" {
		open = func(string) (io.ReadCloser, string, error) {
			stream, err := file.Open()
			return stream, file.Name, err
		}
	}
	data, _, err := open.Read(file.Path)
	return data, err
}

// CanReadAgain reports whether the last list could be read in another way.
func (im *Importer) CanReadAgain() bool { return im.last.source != nil && !im.last.source.Fixed() }

// ReadAgain lets the user choose another way to read the last list.
func (im *Importer) ReadAgain(use func(Result)) {
	if im.CanReadAgain() {
		im.last.Doubt = ""
		im.ask(im.last, use)
	}
}

// read is essential work, so that a list which is pasted just before the app exits still arrives.
func (im *Importer) read(origin Result, load func() ([]byte, error), use func(Result)) {
	limit := im.limit
	work := func(context.Context, func(reading)) (reading, error) {
		r := reading{Result: origin}
		data, err := load()
		if err != nil {
			return r, safefile.Cause(err)
		}
		if r.source, err = lists.Open(data, limit); err != nil {
			return r, err
		}
		if r.Guess, err = r.source.Guess(lists.Given{}); err != nil {
			return r, err
		}
		if r.Doubt == "" { // Otherwise the dialog reads it, and shows any error beside the choices that could mend it.
			r.List, err = r.source.Read(r.Format)
		}
		return r, err
	}
	im.reading.StartEssential(im.env, work, func(r reading, err error) {
		switch {
		case err != nil:
			im.env.Alert("The list can't be read", prose.Sentence(err))
		case r.Doubt != "" || len(r.source.Sheets()) > 1:
			im.ask(r, use)
		case len(r.Rows) == 0:
			im.env.Alert("The list can't be read", "There are no words in it.")
		default:
			im.last = r
			use(r.Result)
		}
	})
}

func (im *Importer) ask(r reading, use func(Result)) {
	showQuestion(im.env, r, func(chosen reading) {
		im.last = chosen
		use(chosen.Result)
	})
}
