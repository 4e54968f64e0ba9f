package crozzle

import (
	"errors"
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	"puzzlebox/crozzle/document"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
)

// preferences is the options, and where the user is.
type preferences struct {
	savedPreferences
	file store.File[savedPreferences]
	// savedOptions tells when the editor has changed Options.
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
	showingStart     page = "start"
	showingWork      page = "work"
	showingContest   page = "contest"
	showingWorksheet page = "worksheet"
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
	case !slices.Contains([]page{"", showingStart, showingWork, showingContest, showingWorksheet}, p.Showing):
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

func (p *preferences) saveIfChanged() {
	if p.Options != p.savedOptions {
		p.save()
	}
}

func (p *preferences) show(page page) {
	p.Showing = page
	p.save()
}

func (p *preferences) showStart() { p.show(showingStart) }

func (p *preferences) showWork() { p.show(showingWork) }

func (p *preferences) showContest(contest contests.Contest) {
	p.Contest = contest.ID
	p.show(showingContest)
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

func (p *preferences) summarise(doc document.Document, contest bool) {
	if key := (summaryKey{doc.Result(), doc.Name(), doc.State()}); key != p.summaryOf {
		p.summaryOf = key
		p.setSummary(summarise(doc, contest))
	}
}

func (p *preferences) setSummary(last summary) {
	p.Last = last
	p.save()
}
