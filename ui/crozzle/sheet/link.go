package sheet

import (
	"slices"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/listbox"
)

// Of returns the worksheet of a crozzle. If that is the user's own and a worksheet's
// size, its words, clues and title can be edited here, and the edits go to it.
func Of(env *activity.Env, session *document.Session, title string, own bool) *Screen {
	doc := session.Document()
	p := doc.Puzzle()
	editable := own && doc.Editor() != nil && p.Words.Len() <= entries.MaxWorksheet
	if p.Words.Len() > entries.MaxWorksheet {
		p.Words, p.Drafts = placedWords(p), crozzle.Drafts{}
	}
	s := newScreen(env)
	s.inputs, s.builder.puzzle, s.builder.keepsGrid = doc.Inputs(), p, true
	list, settings := worksheet.FromCrozzle(p)
	settings.Title = title
	meant := len(list) <= entries.ShortList || entries.Annotated(p.Drafts.WordList) != nil
	if editable && meant {
		if source := listbox.SourceOf(list); source.Gives(list) {
			s.link = &link{
				env:      env,
				session:  session,
				original: p,
				seen:     p,
				basis:    p,
				title:    title,
				sent:     worksheet.ToCrozzle(p, list, settings),
			}
			s.begin(source, settings)
			return s
		}
	}
	s.setSettings(settings)
	s.builder.update(list, settings)
	s.view.tab = previewTab
	return s
}

// placedWords returns the words of a grid.
func placedWords(p crozzle.Puzzle) crozzle.WordList {
	words := make([]string, len(p.Placements))
	for i := range words {
		words[i] = p.Placements[i].Word
	}
	return crozzle.NewWordList(words...)
}

// Outdated reports whether the crozzle has been changed from elsewhere, as its file can be.
func (s *Screen) Outdated() bool {
	return s.link != nil && !s.link.session.Editing() && !sameContent(s.link.session.Document().Puzzle(), s.link.seen)
}

// Close ends any search, so that no grid reaches the crozzle after the user has gone back to it.
func (s *Screen) Close() {
	s.builder.stop()
	s.link = nil
}

// link passes a worksheet's edits to its crozzle.
type link struct {
	env     *activity.Env
	session *document.Session
	// original is the crozzle as it was at first, and seen as the last edit left it.
	original, seen crozzle.Puzzle
	// basis is what the next edit is made to.
	basis crozzle.Puzzle
	// The title and the rest, as last passed on.
	title string
	sent  crozzle.Puzzle
}

func sameContent(a, b crozzle.Puzzle) bool {
	return a.Drafts.WordList == b.Drafts.WordList && slices.Equal(a.Placements, b.Placements)
}

func (l *link) retitle(title string) {
	if title != l.title {
		l.title = title
		l.session.Do(document.SetTitle(title), l.done)
	}
}

func (l *link) revise(p crozzle.Puzzle) {
	if !sameContent(p, l.sent) {
		change := document.Revise(l.basis, p)
		l.sent, l.basis = p, p
		l.session.Do(change, l.done)
	}
}

func (l *link) done(err error) {
	l.seen = l.session.Document().Puzzle()
	if err != nil {
		l.env.Alert("The crozzle can't be changed", prose.Sentence(err))
	}
}
