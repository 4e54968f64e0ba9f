package document_test

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

func newSession(t *testing.T, d document.Document) (*document.Session, *store.Store) {
	t.Helper()
	s := store.Open(t.TempDir(), func(err error) { t.Error(err) })
	t.Cleanup(s.Close)
	session := document.NewSession(s)
	session.Edit(replaceWith(d), nil)
	session.Reload()
	settle(session)
	return session, s
}

func TestAReloadStoresOnlyNews(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	session, s := newSession(t, withoutHen(t, path))
	file := filepath.Join(s.Dir(), "crozzle-work.json")
	s.Flush()
	must(t, os.Remove(file))
	storedAfter := func(change func()) bool {
		change()
		session.Reload()
		settle(session)
		s.Flush()
		return os.Remove(file) == nil
	}
	expect(t, "with no change", storedAfter(func() {}), false)
	expect(t, "with a new size", storedAfter(func() { rewrite(t, path, "ROWS=6", "ROWS=7") }), true)
	expect(t, "with no further change", storedAfter(func() {}), false)
	expect(t, "with the file gone", storedAfter(func() { must(t, os.Remove(path)) }), true)
}

func TestAnEditDuringAReloadIsMadeToTheGridThatWasShowing(t *testing.T) {
	removeHen := move(edit.Remove(hen))
	for name, ask := range map[string]func(*document.Session){
		"edit":     func(s *document.Session) { s.Edit(removeHen, nil) },
		"proposal": func(s *document.Session) { s.Propose(removeHen) },
	} {
		path := filepath.Join(pets(t).write(t), mainFile)
		session, _ := newSession(t, open(t, path))
		rewrite(t, path, "ROWS=6", "ROWS=7")
		session.Reload()
		outcome := session.Next()()
		ask(session)
		session.Finish(outcome)
		settle(session)
		expect(t, name+": rows", session.Document().Result().Grid.Rows, 6)
		expect(t, name+": state", session.Document().State(), document.Conflicting)
	}
}

func TestSavedWorkComesBackWhenAFaultyFileIsDeleted(t *testing.T) {
	for _, restart := range []bool{false, true} {
		path := filepath.Join(pets(t).write(t), mainFile)
		session, s := newSession(t, save(t, withoutHen(t, path)))
		saved := readFolder(t, filepath.Dir(path))
		put(t, path, "oops\n")
		session.Reload()
		settle(session)
		expect(t, "the state with a fault", session.Document().State(), document.Faulty)

		must(t, os.Remove(path))
		if restart {
			s.Flush()
			session = document.NewSession(s)
			session.Restore()
		}
		session.Reload()
		settle(session)
		expect(t, "the state with no file", session.Document().State(), document.Missing)
		save(t, session.Document())
		now := readFolder(t, filepath.Dir(path))
		delete(now, "log.txt")
		expectFiles(t, now, saved)
	}
}
