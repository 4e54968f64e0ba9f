package crossword

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzlebox/model/store"
)

// folder holds one file for each crossword, named by its ID.
const folder = "crosswords"

// Library is every crossword that the user has made. It belongs to one goroutine at a time.
type Library struct {
	store *store.Store
	now   func() time.Time
	items []*Item
}

// Load reads the stored crosswords. The store reports any that are damaged, and keeps their files aside.
// The library can be used even if there is an error, which means that its folder could not be listed.
func Load(from *store.Store, now func() time.Time) (*Library, error) {
	l := &Library{store: from, now: now}
	path := filepath.Join(from.Dir(), folder)
	files, err := os.ReadDir(path)
	if _, statErr := os.Stat(path); statErr != nil {
		err = nil // Nothing has been stored yet.
	}
	for _, file := range files {
		if id, err := strconv.ParseInt(strings.TrimSuffix(file.Name(), ".json"), 10, 64); err == nil {
			l.load(id)
		}
	}
	if err == nil && !l.has(worksheetID) {
		l.importWorksheet()
	}
	return l, err
}

func (l *Library) load(id int64) {
	file := l.file(id)
	file.Load(record{}, func(r record) error {
		err := r.check()
		if err == nil {
			l.add(id, r)
		}
		return err
	})
}

func (l *Library) file(id int64) store.File[record] {
	return store.NewFile[record](l.store, folder+"/"+strconv.FormatInt(id, 10), 1)
}

func (l *Library) has(id int64) bool {
	return slices.ContainsFunc(l.items, func(item *Item) bool { return item.id == id })
}

func (l *Library) add(id int64, r record) *Item {
	item := &Item{
		id: id, file: l.file(id), now: l.now, edited: r.Edited, deleted: r.Deleted,
		history: history{states: []Crossword{r.Crossword}},
	}
	l.items = append(l.items, item)
	return item
}

// Add stores a new crossword. A blank one is neither stored nor listed until something is written in it.
func (l *Library) Add(c Crossword) *Item {
	// The time makes an ID that no file has, even one that could not be read.
	id := max(l.now().UnixMilli(), worksheetID+1)
	for l.has(id) {
		id++
	}
	item := l.add(id, record{Edited: l.now(), Crossword: c})
	item.save()
	return item
}

// Adopt is Add for a copy of another's grid. Sending the same grid twice gives the same item.
func (l *Library) Adopt(c Crossword) *Item {
	items := l.List()
	if i := slices.IndexFunc(items, func(item *Item) bool { return item.Crossword().Equal(c) }); i >= 0 {
		return items[i]
	}
	return l.Add(c)
}

// Duplicate adds a copy of a crossword.
func (l *Library) Duplicate(item *Item) *Item {
	c := item.Crossword()
	if c.Settings.Title != "" {
		c.Settings.Title += " (copy)"
	}
	return l.Add(c)
}

// List returns the crosswords that are not in the bin, the latest first.
func (l *Library) List() []*Item { return l.list(false) }

// Bin returns the crosswords that have been deleted, the latest first.
func (l *Library) Bin() []*Item { return l.list(true) }

func (l *Library) list(deleted bool) []*Item {
	items := slices.DeleteFunc(slices.Clone(l.items), func(item *Item) bool {
		return item.deleted != deleted || !item.stored()
	})
	slices.SortFunc(items, func(a, b *Item) int { return cmp.Or(b.edited.Compare(a.edited), cmp.Compare(b.id, a.id)) })
	return items
}

// EmptyBin removes the deleted crosswords for good.
func (l *Library) EmptyBin() {
	for _, item := range l.Bin() {
		item.history = history{states: []Crossword{{}}}
		item.save()
	}
}
