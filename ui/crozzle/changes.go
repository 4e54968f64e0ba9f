package crozzle

import (
	"encoding/json"
	"errors"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/prose"
)

// change is something to do to a document's editor, and what its bench does if that succeeds.
type change struct {
	do   func(*edit.Editor) error
	then func()
}

// isSmall reports whether a crozzle can be checked and searched within a frame.
func isSmall(p crozzle.Puzzle) bool { return p.Rows*p.Columns <= 2500 && p.Words.Len() <= 2000 }

// do makes a move. then may be nil.
func (b *bench) do(move edit.Move, then func()) {
	if b.editable() {
		b.search = nil
		b.enqueue(change{func(e *edit.Editor) error { return e.Do(move) }, then})
	}
}

// travel is Undo or Redo.
func (b *bench) travel(step func(*edit.Editor) (edit.Move, bool)) {
	b.search = nil
	b.release()
	b.enqueue(change{do: func(e *edit.Editor) error { step(e); return nil }})
}

func (b *bench) enqueue(c change) {
	b.hint.Cancel()
	if b.doc.queue = append(b.doc.queue, c); len(b.doc.queue) == 1 {
		b.screen.advance(b.doc)
	}
}

// advance makes the first change in a document's queue, on a copy of the editor,
// so that frames go on drawing the old one. The document may be left meanwhile.
func (s *screen) advance(doc *document) {
	next, editor := doc.queue[0], *doc.editor
	work := func() (*edit.Editor, error) { return &editor, next.do(&editor) }
	compute(s.env, &doc.changing, isSmall(editor.Result().Puzzle), work, func(editor *edit.Editor, err error) {
		if doc.queue = doc.queue[1:]; err == nil {
			doc.editor = editor
		}
		switch {
		case s.shows(doc):
			s.bench.changed(next, err)
		case doc != s.work:
		case s.bench == nil:
			s.remember(doc)
		default: // Home's card is for the contest on show
			s.rememberWork()
		}
		if doc.checking() {
			s.advance(doc)
		} else if doc == s.work {
			s.workIsReady()
		}
	})
}

func (b *bench) changed(c change, err error) {
	switch {
	case errors.Is(err, edit.ErrNoChange):
	case err != nil:
		b.env.Toast(prose.Sentence(err))
		b.selectWord()
	default:
		if c.then != nil {
			c.then()
		}
		b.update()
		b.screen.remember(b.doc)
	}
}

// savedEditor is stored as the snapshot that an editor will have once its
// queued changes are made, so that Exit neither loses them nor stalls a frame.
type savedEditor struct {
	edit.Snapshot
	queue []change
}

// MarshalJSON runs on the store's goroutine.
func (s savedEditor) MarshalJSON() ([]byte, error) {
	if len(s.queue) == 0 {
		return json.Marshal(s.Snapshot)
	}
	editor, err := edit.Restore(s.Snapshot)
	if err != nil {
		return nil, err
	}
	for _, c := range s.queue {
		_ = c.do(editor) // one that is refused changes nothing
	}
	return json.Marshal(editor.Snapshot())
}
