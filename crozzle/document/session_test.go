package document_test

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlebox/crozzle/document"
)

func TestFollowingStoresOnlyNews(t *testing.T) {
	path := filepath.Join(pets(t).write(t), mainFile)
	atOnce := func(task document.Task) {
		task.Run()
		task.Finish()
	}
	stores := 0
	session := document.NewSession(
		withoutHen(t, path),
		document.Host{Start: atOnce},
		func(document.Pending) { stores++ },
	)
	session.Follow() // which notes that there are no faults to log
	storesAfter := func(change func()) int {
		stores = 0
		change()
		session.Follow()
		return stores
	}
	expect(t, "with no change", storesAfter(func() {}), 0)
	expect(t, "with a new size", storesAfter(func() { rewrite(t, path, "ROWS=6", "ROWS=7") }), 1)
	expect(t, "with no further change", storesAfter(func() {}), 0)
	expect(t, "with the file gone", storesAfter(func() { must(t, os.Remove(path)) }), 1)
}
