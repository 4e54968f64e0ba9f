package crozzle

import (
	"cmp"
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/document"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
)

// preferences is what Crozzle remembers apart from its grids: the options, the page, and the recent files.
type preferences struct {
	savedPreferences
	file store.File[savedPreferences]
	// savedOptions is Options as it was last stored.
	savedOptions editor.Options
	// summaryOf is what Last describes.
	summaryOf summaryKey
}

type savedPreferences struct {
	// Showing is "" before the first visit.
	Showing page `json:"showing,omitempty"`
	// Contest is the ID of the one last played.
	Contest string   `json:"contest,omitempty"`
	Last    summary  `json:"last,omitzero"`
	Recent  []string `json:"recent,omitempty"`
	editor.Options
}

type page string

const (
	startPage   page = "start"
	ownPage     page = "work"
	contestPage page = "contest"
	// worksheetPage is in the files of version 0.3.0, from before Crosswords was an activity of its own.
	worksheetPage page = "worksheet"
)

type summaryKey struct {
	result *crozzle.Result
	name   string
	state  document.State
}

const mostRecent = 8

func loadPreferences(env *activity.Env) *preferences {
	p := &preferences{file: store.NewFile[savedPreferences](env.Store, "crozzle", 1)}
	p.Options = editor.DefaultOptions()
	p.file.Load(p.savedPreferences, func(saved savedPreferences) error {
		err := saved.check()
		if err == nil {
			p.savedPreferences = saved
		}
		return err
	})
	p.savedOptions = p.Options
	return p
}

func (p savedPreferences) check() error {
	switch {
	case !slices.Contains([]page{"", startPage, ownPage, contestPage, worksheetPage}, p.Showing):
		return errors.New("unknown page")
	case p.Last.Rows != 0 && !previewable(p.Last.Rows, p.Last.Columns):
		return errors.New("the last grid has an impossible size")
	}
	return p.Check()
}

func (p *preferences) save() {
	p.savedOptions = p.Options
	p.file.Save(p.savedPreferences)
}

// saveOptions stores the options if the editor has changed them.
func (p *preferences) saveOptions() {
	if p.Options != p.savedOptions {
		p.save()
	}
}

// page returns the page to come back to.
func (p *preferences) page() page {
	if p.Showing == worksheetPage {
		return startPage
	}
	return cmp.Or(p.Showing, contestPage)
}

func (p *preferences) setPage(to destination) {
	p.Showing, p.Contest = to.page, cmp.Or(to.contest, p.Contest)
	p.save()
}

// contest is the one last played, or else the first.
func (p *preferences) contest() contests.Contest {
	if contest, found := contests.Find(p.Contest); found {
		return contest
	}
	return contests.All()[0]
}

func (p *preferences) forgetRecent(path string) {
	p.Recent = slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.save()
}

// addRecent ignores a file that has no path.
func (p *preferences) addRecent(path string) {
	if path != "" {
		p.forgetRecent(path)
		p.Recent = append([]string{path}, p.Recent[:min(len(p.Recent), mostRecent-1)]...)
		p.save()
	}
}

// summarise makes Home's card describe a crozzle.
func (p *preferences) summarise(content editor.Content) {
	if key := (summaryKey{content.Result(), content.Name(), content.Document.State()}); key != p.summaryOf {
		p.summaryOf = key
		p.setSummary(summarise(content))
	}
}

func (p *preferences) setSummary(last summary) {
	p.Last = last
	p.save()
}
