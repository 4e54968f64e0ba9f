package crossword_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puzzlebox/crozzle/crossword"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/lists"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/store"
)

var (
	modelSteps = flag.Int("model.steps", 1500, "random steps in the model test")
	modelSeed  = flag.Uint64("model.seed", 0, "its first seed")
)

// TestNothingIsLost interleaves edits, imports, searches that end late, Undo, a failing disk and crashes. It keeps
// its own account of every crossword, and holds the library to these promises:
//
//   - An edit changes what it was meant to, and a search changes nothing but the grids.
//   - Undo and Redo bring back a state exactly, with the grids that it had.
//   - After Exit every crossword is as it was, prints the same, and has nothing to undo.
//   - After a crash each is as it was at some moment of the last second in which the disk worked.
func TestNothingIsLost(t *testing.T) {
	const stepsEach = 500
	seen := map[string]int{}
	for i := range uint64(max(1, *modelSteps/stepsEach)) {
		t.Run(fmt.Sprint("seed ", *modelSeed+i), func(t *testing.T) {
			w := &world{t: t, random: rand.New(rand.NewPCG(*modelSeed+i, 1)), seen: seen, dir: t.TempDir()}
			w.now = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
			w.launch()
			w.create()
			for range stepsEach {
				w.step()
			}
			w.store.Abandon()
		})
	}
	t.Log(seen)
	for _, event := range []string{"undo", "redo", "arranged", "recalled", "reprinted", "failed", "rolled back"} {
		if seen[event] == 0 && *modelSteps >= 1500 {
			t.Errorf("the run never came to %q", event)
		}
	}
}

// account is the test's own record of one crossword.
type account struct {
	item    *crossword.Item
	states  []crossword.Crossword
	at      int
	typing  crossword.Field
	deleted bool
	// storable holds what the disk may have: the description of each state since the last that must be written.
	storable []string
	// ever holds the description of every state.
	ever map[string]bool
}

func (a *account) now() crossword.Crossword { return a.states[a.at] }

// describe copies a crossword into text, so that a later write to its slices would show.
func describe(c crossword.Crossword, deleted bool) string {
	if c.Blank() {
		return ""
	}
	return fmt.Sprintf("%+v deleted: %v", c, deleted)
}

type world struct {
	t      *testing.T
	random *rand.Rand
	seen   map[string]int

	dir      string
	now      time.Time
	store    *store.Store
	failing  bool
	library  *crossword.Library
	accounts []*account
	open     *account
	// search delivers the result of a search that began at an earlier step.
	search func()
}

func oneOf[T any](w *world, choices ...T) T { return choices[w.random.IntN(len(choices))] }

func (w *world) word() string {
	return oneOf(w, "cat", "toad", "goat", "otter", "stoat", "der Bär", "ice cream", "R2D2", "", "x", "zz")
}

func (w *world) step() {
	oneOf(w, w.typeInCell, w.typeInCell, w.typeInCell, w.slip, w.editRows, w.paste, w.changeSettings, w.undo, w.undo,
		w.redo, w.beginSearch, w.beginSearch, w.endSearch, w.endSearch, w.manage, w.wait, w.disturb)()
	for _, a := range w.accounts {
		got, want := describe(a.item.Crossword(), a.deleted), describe(a.now(), a.deleted)
		if got != want || a.item.CanUndo() != (a.at > 0) || a.item.CanRedo() != (a.at < len(a.states)-1) {
			w.t.Fatalf("at state %d of %d:\n got %s\nwant %s", a.at, len(a.states), got, want)
		}
		if listed := slices.Contains(w.library.List(), a.item); listed != (want != "" && !a.deleted) {
			w.t.Fatalf("listed is %v for %s", listed, want)
		}
		a.storable, a.ever[want] = append(a.storable, want), true
	}
}

// did notes that the open crossword should now be want.
func (w *world) did(want crossword.Crossword, field crossword.Field) {
	a := w.open
	if fmt.Sprint(want) == fmt.Sprint(a.now()) {
		return
	}
	if field == (crossword.Field{}) || field != a.typing {
		a.at++
	}
	want.Rows = slices.Clone(want.Rows)
	a.states, a.typing = append(a.states[:a.at], want), field
}

// rewritten returns the open crossword with its rows edited by the test's own means.
func (w *world) rewritten(edit func([]crossword.Row) []crossword.Row) crossword.Crossword {
	c := w.open.now()
	c.Rows = edit(slices.Clone(c.Rows))
	for len(c.Rows) > 0 && c.Rows[len(c.Rows)-1].Answer+c.Rows[len(c.Rows)-1].Clue == "" {
		c.Rows = c.Rows[:len(c.Rows)-1]
	}
	return c
}

func (w *world) write(i int, row crossword.Row, field crossword.Field) {
	w.open.item.Type(must(w.open.item.Crossword().WithRow(i, row)), field)
	w.did(w.rewritten(func(rows []crossword.Row) []crossword.Row {
		rows = append(rows, crossword.Row{})
		rows[i] = row
		return rows
	}), field)
}

func (w *world) typeInCell() {
	i := w.random.IntN(len(w.open.now().Rows) + 1)
	row, field := w.open.now().Row(i), crossword.Field{Name: oneOf(w, "answer", "clue"), Row: i}
	if field.Name == "answer" {
		row.Answer = w.word()
	} else {
		row.Clue = w.word()
	}
	w.write(i, row, field)
}

// slip mistypes an answer, waits for its grid and corrects it, which must restore the layout.
func (w *world) slip() {
	w.settle()
	before := w.open.now()
	if before.Print().Sheet == nil {
		return
	}
	row, field := before.Rows[0], crossword.Field{Name: "answer"}
	w.write(0, crossword.Row{Answer: row.Answer + "q", Clue: row.Clue, Unused: row.Unused}, field)
	w.settle()
	w.write(0, row, field)
	w.settle()
	if !w.open.now().Equal(before) {
		w.t.Fatalf("a corrected slip gave\n%+v\nin place of\n%+v", w.open.now(), before)
	}
}

func (w *world) editRows() {
	c := w.open.item.Crossword()
	if len(c.Rows) == 0 {
		return
	}
	i := w.random.IntN(len(c.Rows))
	if w.random.IntN(3) > 0 {
		w.open.item.Change(c.WithoutRow(i))
		without := func(rows []crossword.Row) []crossword.Row { return slices.Delete(rows, i, i+1) }
		w.did(w.rewritten(without), crossword.Field{})
		return
	}
	picked := c.Picking(3, w.random.Uint64())
	w.open.item.Change(picked)
	w.did(w.rewritten(func(rows []crossword.Row) []crossword.Row {
		for i := range rows {
			rows[i].Unused = picked.Rows[i].Unused
		}
		return rows
	}), crossword.Field{})
}

func (w *world) paste() {
	answer := oneOf(w, "heron", "newt", "tern")
	source := must(lists.Open([]byte(answer+" - It lives by the water\nowl - It hoots at night"), entries.MaxRows))
	list := must(source.Read(must(source.Guess(lists.Given{})).Format))
	w.open.item.Change(must(w.open.item.Crossword().WithList(list, "")))
	w.did(w.rewritten(func(rows []crossword.Row) []crossword.Row {
		return append(rows, crossword.Row{Answer: answer, Clue: "It lives by the water"},
			crossword.Row{Answer: "owl", Clue: "It hoots at night"})
	}), crossword.Field{})
}

func (w *world) changeSettings() {
	c := w.open.now()
	c.Settings.Title, c.Settings.Versions, c.Settings.DropArticles = w.word(), oneOf(w, 1, 1, 2), oneOf(w, true, false)
	w.open.item.Change(c)
	w.did(c, crossword.Field{})
}

func (w *world) undo() {
	w.open.item.Undo()
	if a := w.open; a.at > 0 {
		a.at, a.typing = a.at-1, crossword.Field{}
		w.seen["undo"]++
	}
}

func (w *world) redo() {
	w.open.item.Redo()
	if a := w.open; a.at < len(a.states)-1 {
		a.at, a.typing = a.at+1, crossword.Field{}
		w.seen["redo"]++
	}
}

func (w *world) options() generate.Options {
	return generate.Options{Time: time.Nanosecond, Threads: 1, Seed: w.random.Uint64()}
}

// beginSearch finds the grids that the open crossword needs, or other ones, but does not deliver them yet.
func (w *world) beginSearch() {
	a := w.open
	p := a.item.Crossword().Print()
	switch {
	case p.Sheet != nil:
		c := a.now()
		c.Arrangement = must(p.Another(w.t.Context(), w.options()))
		a.item.Change(c)
		w.did(c, crossword.Field{})
	case !errors.Is(p.Err, crossword.ErrUnarranged):
	case a.item.Recall(p):
		a.states[a.at].Arrangement = a.item.Crossword().Arrangement
		w.seen["recalled"]++
	default:
		found := must(p.Arrange(w.t.Context(), w.options()))
		w.search = func() {
			a.item.Arrange(p, found)
			if a.now().Arrangement.Equal(p.Of.Arrangement) {
				a.states[a.at].Arrangement = found
				w.seen["arranged"]++
			}
		}
	}
}

func (w *world) endSearch() {
	if w.search != nil {
		w.search()
	}
	w.search = nil
}

// settle does what the screen does until the open crossword needs no search.
func (w *world) settle() {
	for tries := 0; errors.Is(w.open.item.Crossword().Print().Err, crossword.ErrUnarranged); tries++ {
		if tries == 2 {
			w.t.Fatalf("the searches do not end for %+v", w.open.now())
		}
		w.beginSearch()
		w.endSearch()
	}
}

func (w *world) track(item *crossword.Item, deleted bool) *account {
	a := &account{item: item, states: []crossword.Crossword{item.Crossword()}, deleted: deleted}
	a.ever = map[string]bool{describe(a.now(), deleted): true}
	w.accounts = append(w.accounts, a)
	return a
}

func (w *world) create() {
	w.open = w.track(w.library.Add(crossword.New()), false)
	w.open.storable = []string{""}
}

func (w *world) manage() {
	a := oneOf(w, w.accounts...)
	switch w.random.IntN(12) {
	case 0:
		w.create()
	case 1:
		w.track(w.library.Duplicate(a.item), false).storable = []string{""}
	case 2, 3:
		a.deleted = !a.deleted
		a.item.SetDeleted(a.deleted)
	default:
		w.open = a
	}
}

func (w *world) wait() {
	const retryTime = 5 * time.Second
	w.now = w.now.Add(time.Second)
	w.store.Advance(time.Second)
	if w.failing {
		return
	}
	w.store.Advance(retryTime)
	for _, a := range w.accounts {
		a.storable = a.storable[len(a.storable)-1:]
	}
}

// setFailing puts a file where the library's folder should be, or brings the folder back.
func (w *world) setFailing(failing bool) {
	folder, aside := filepath.Join(w.dir, "crosswords"), filepath.Join(w.dir, "aside")
	switch {
	case failing && !w.failing:
		check(errors.Join(os.MkdirAll(folder, 0o700), os.Rename(folder, aside), os.WriteFile(folder, nil, 0o600)))
	case w.failing && !failing:
		check(errors.Join(os.Remove(folder), os.Rename(aside, folder)))
	}
	w.failing = failing
}

func (w *world) disturb() {
	switch w.random.IntN(6) {
	case 0:
		w.store.Abandon()
		w.setFailing(false)
		w.relaunch()
	case 1:
		w.setFailing(false)
		w.store.Close()
		for _, a := range w.accounts {
			a.storable = a.storable[len(a.storable)-1:]
		}
		w.relaunch()
	default:
		w.setFailing(!w.failing)
	}
}

func (w *world) launch() {
	w.now = w.now.Add(time.Second)
	w.store = store.Open(w.dir, func(err error) {
		if _, writing := errors.AsType[*store.WriteError](err); !writing {
			w.t.Errorf("the store reported: %v", err)
		}
		w.seen["failed"]++
	})
	w.store.Advance(0)
	w.library = must(crossword.Load(w.store, func() time.Time { return w.now }))
}

func (w *world) relaunch() {
	before := w.accounts
	w.accounts, w.search = nil, nil
	w.launch()
	for _, item := range slices.Concat(w.library.List(), w.library.Bin()) {
		a := w.track(item, slices.Contains(w.library.Bin(), item))
		a.storable = []string{describe(a.now(), a.deleted)}
	}
	for _, old := range before {
		got, want := "", describe(old.now(), old.deleted)
		i := slices.IndexFunc(w.accounts, func(a *account) bool { return a.item.ID() == old.item.ID() })
		if i >= 0 {
			got = w.accounts[i].storable[0]
		}
		// A blank crossword has nothing to lose, and this failing disk only pretends to remove its file.
		revived := old.storable[0] == "" && old.ever[got]
		if !slices.Contains(old.storable, got) && !revived {
			w.t.Fatalf("it came back as\n%s\nwhich is none of %q", got, old.storable)
		}
		if got != want {
			w.seen["rolled back"]++
		} else if i >= 0 && old == w.open {
			w.expectSamePage(old.now(), w.accounts[i].now())
		}
	}
	if len(w.accounts) == 0 {
		w.create()
	}
	w.open = w.accounts[0]
}

func (w *world) expectSamePage(before, after crossword.Crossword) {
	if p := before.Print(); p.Sheet != nil {
		if !slices.Equal(must(p.Encode(worksheet.SVG, true)), must(after.Print().Encode(worksheet.SVG, true))) {
			w.t.Fatalf("it prints differently: %+v", after)
		}
		w.seen["reprinted"]++
	}
}
