package document_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/store"
)

var (
	modelSteps = flag.Int("model.steps", 3000, "random steps in the model test")
	modelSeed  = flag.Uint64("model.seed", 0, "its first seed")
)

// TestNothingIsLost interleaves a user, the generator, another program, a failing disk and crashes.
// It knows the document only by what it shows and what it writes, and holds it to three things:
//
//   - Nothing that the user or the other program wrote is replaced unasked.
//   - It is unsaved exactly when saving would change a file.
//   - After a crash it is as it was at some moment of the last second.
func TestNothingIsLost(t *testing.T) {
	const stepsEach = 250
	if testing.Short() {
		*modelSteps = stepsEach
	}
	seen := map[string]int{}
	for i := range uint64(max(1, *modelSteps/stepsEach)) {
		t.Run(fmt.Sprint("seed ", *modelSeed+i), func(t *testing.T) {
			w := newWorld(t, *modelSeed+i, seen)
			for range stepsEach {
				w.step()
			}
		})
	}
	t.Log(seen)
	const events = "faulty saved edited conflicting missing replaced cancelled failed crash zip"
	for event := range strings.FieldsSeq(events) {
		if seen[event] == 0 && *modelSteps >= 3000 {
			t.Errorf("the run never came to %q", event)
		}
	}
}

type world struct {
	t      *testing.T
	random *rand.Rand
	seen   map[string]int
	trace  []string

	folder, data string
	store        *store.Store
	session      *document.Session
	// task is the one under way, and outcome is set once its work is done.
	task    func() document.Outcome
	outcome *document.Outcome

	// edits are those that the user has made and the session has yet to.
	edits     []document.Operation
	searching bool
	best      []crozzle.Placement
	// cancel is for the last save, and asked is what it would not replace without consent.
	cancel context.CancelFunc
	asked  *question
	// agreed is the bytes of a file that the user has chosen to replace.
	agreed map[string]bool
	// shown is every grid that the user has had on the screen.
	shown []document.Document
	// bytesAtRun is the document's file as the last task found it, and written whether that changed any file.
	bytesAtRun string
	written    bool
	// recent is every state of the last second.
	recent []string
	notes  int
}

type question struct {
	version document.Version
	bytes   string
}

func newWorld(t *testing.T, seed uint64, seen map[string]int) *world {
	t.Helper()
	w := &world{
		t:      t,
		random: rand.New(rand.NewPCG(seed, 12)),
		seen:   seen,
		data:   t.TempDir(),
		cancel: func() {},
		agreed: map[string]bool{},
	}
	f, name := pets(t), mainFile
	if seed%3 == 0 {
		f, name = files{"pets.zip": f.zip(t)}, "pets.zip"
	}
	w.folder = f.write(t)
	t.Cleanup(func() {
		w.store.Abandon()
		if t.Failed() {
			t.Log(strings.Join(w.trace[max(0, len(w.trace)-30):], "\n"))
		}
	})
	d := open(t, filepath.Join(w.folder, name))
	w.launch(&d)
	w.passSecond()
	return w
}

// launch starts the program, with the given document or else the stored one.
func (w *world) launch(d *document.Document) {
	w.store = store.Open(w.data, func(err error) { w.t.Error(err) })
	w.task, w.edits, w.searching, w.best, w.asked = nil, nil, false, nil, nil
	w.session = document.NewSession(w.store)
	if d == nil {
		w.session.Restore()
	} else {
		w.session.Edit(replaceWith(*d), nil)
	}
	settle(w.session)
	expect(w.t, "found after a crash", w.path() != "", true)
}

func (w *world) doc() document.Document { return w.session.Document() }

func (w *world) path() string { return w.doc().Source().Path }

func (w *world) log(what string) { w.trace = append(w.trace, what+" -> "+w.doc().State().String()) }

func (w *world) step() {
	actions := []struct {
		weight int
		do     func()
	}{
		{60, w.advance},
		{8, w.settle},
		{18, w.edit},
		{4, w.generate},
		{7, w.save},
		{3, w.replace},
		{2, w.saveElsewhere},
		{2, func() { w.cancel() }},
		{7, w.changeOutside},
		{4, w.mendOutside},
		{5, func() { w.session.Reload() }},
		{4, w.checkUnsaved},
		{3, w.passSecond},
		{2, w.crash},
	}
	total := 0
	for _, action := range actions {
		total += action.weight
	}
	n := w.random.IntN(total)
	for i, action := range actions {
		n -= action.weight
		if n < 0 {
			w.log(fmt.Sprint("action ", i))
			action.do()
			break
		}
	}
	w.seen[w.doc().State().String()]++
	w.noteState()
}

// describe is all that a crash must not lose. A document with no edits needs only its path.
func describe(d document.Document) string {
	e := d.Editor()
	if e == nil || !d.Unsaved() && !e.CanUndo() && !e.CanRedo() {
		return d.Source().Path
	}
	return fmt.Sprintln(d.Source().Path, d.Title(), e.Result().Lines(), e.State().Placed(), e.Pinned(),
		e.CanUndo(), e.CanRedo(), d.Puzzle().Drafts)
}

// noteState records the document as the user has been promised it: with every edit and the generator's best grid.
func (w *world) noteState() {
	d, changes := w.doc(), slices.Clone(w.edits)
	if w.best != nil {
		changes = append(changes, move(edit.Replace(w.best)))
	}
	for _, change := range changes {
		if next, err := change(d); err == nil {
			d = next
		}
	}
	w.recent = append(w.recent, describe(d))
	now, last := w.doc(), document.Document{}
	if len(w.shown) > 0 {
		last = w.shown[len(w.shown)-1]
	}
	if now.Editor() != nil && (now.Title() != last.Title() || now.Editor() != last.Editor()) {
		w.shown = append(w.shown, now)
	}
}

func (w *world) passSecond() {
	w.store.Flush()
	w.recent = nil
	w.noteState()
}

func (w *world) crash() {
	w.seen["crash"]++
	w.store.Abandon()
	w.launch(nil)
	if got := describe(w.doc()); !slices.Contains(w.recent, got) {
		recent := strings.Join(w.recent, "\n")
		w.t.Fatalf("after a crash the document is\n%s\nand in the last second it was\n%s", got, recent)
	}
	w.passSecond()
	w.session.Reload()
}

func (w *world) randomWord() crozzle.Placement {
	words := []string{"HORSE", "NEWT", "HEN", "SETTER", "RAT", "CAT", "OX"}
	cell := crozzle.Cell{Row: w.random.IntN(6), Column: w.random.IntN(6)}
	return crozzle.PlaceAt(words[w.random.IntN(len(words))], cell, crozzle.Directions[w.random.IntN(2)])
}

func (w *world) note() string {
	w.notes++
	return fmt.Sprintf("note %d.", w.notes)
}

func (w *world) edit() {
	if w.doc().Editor() == nil || w.searching {
		return
	}
	word, placed := w.randomWord(), w.doc().Editor().State().Placed()
	old := word
	if len(placed) > 0 {
		old = placed[w.random.IntN(len(placed))]
	}
	changes := []document.Operation{
		move(edit.Place(word)),
		move(edit.Remove(old)),
		move(edit.Remove(old)),
		move(edit.Pin(old)),
		move(edit.Shift(old, word.Start())),
		move(edit.Type(word.Start(), rune(word.Word[0]))),
		move(edit.Erase(old.Start())),
		undo,
		undo,
		undo,
		redo,
		document.SetTitle([]string{"", "Pets", "Week: 3"}[w.random.IntN(3)]),
	}
	i := w.random.IntN(len(changes))
	w.log(fmt.Sprint("edit ", i, word, old))
	w.edits = append(w.edits, changes[i])
	w.session.Edit(changes[i], func(error) { w.edits = w.edits[1:] })
}

// generate begins a run, or finds a better grid, or ends it.
func (w *world) generate() {
	switch {
	case !w.searching && w.doc().Editor() != nil:
		w.searching = true
		w.session.Propose(func(d document.Document) (document.Document, error) { return d, nil })
	case !w.searching:
	case w.random.IntN(2) == 0:
		w.best = []crozzle.Placement{w.randomWord(), w.randomWord()}
		w.session.Propose(move(edit.Replace(w.best)))
	default:
		w.endSearch()
	}
}

func (w *world) endSearch() {
	best := w.best
	w.searching, w.best = false, nil
	if best != nil {
		w.edits = append(w.edits, move(edit.Replace(best)))
		w.session.Edit(move(edit.Replace(best)), func(error) { w.edits = w.edits[1:] })
	}
	w.session.Propose(nil)
}

func (w *world) context() context.Context {
	ctx, cancel := context.WithCancel(w.t.Context())
	w.cancel = cancel
	return ctx
}

func (w *world) save() { w.saveOver("") }

func (w *world) saveOver(agreed document.Version) {
	ctx := w.context()
	w.session.Write(func(d document.Document) (document.Document, error) { return d.Save(ctx, agreed) }, w.saved)
}

func (w *world) replace() {
	if asked := w.asked; asked != nil {
		w.asked, w.agreed[asked.bytes] = nil, true
		w.saveOver(asked.version)
	}
}

func (w *world) saveElsewhere() {
	name := fmt.Sprint("copy", w.notes, []string{".txt", ".zip"}[w.random.IntN(2)])
	w.notes++
	target := document.Target{Name: name, Path: filepath.Join(w.folder, name)}
	switch w.random.IntN(4) {
	case 0:
		target.Path = filepath.Join(w.folder, "no folder", name)
	case 1:
		target = document.Target{Name: name, Write: func([]byte) error { return io.ErrShortWrite }}
	}
	ctx := w.context()
	w.session.Write(func(d document.Document) (document.Document, error) { return d.SaveAs(ctx, target) }, w.saved)
}

// saved checks that a save did what it says.
func (w *world) saved(err error) {
	w.log(fmt.Sprint("saved: ", err))
	conflict, asks := errors.AsType[*document.ConflictError](err)
	switch {
	case err != nil && w.written:
		w.t.Fatalf("a save that ended in %q wrote a file", err)
	case asks:
		w.asked = &question{conflict.Version, w.bytesAtRun}
	case errors.Is(err, context.Canceled):
		w.seen["cancelled"]++
	case err != nil:
		w.seen["failed"]++
	case w.doc().Unsaved():
		w.t.Fatalf("the document is %v once it is saved", w.doc().State())
	}
}

func (w *world) settle() {
	for !w.session.Idle() {
		w.advance()
		w.noteState()
	}
}

// advance takes a task, does its work or delivers its result, so that anything can happen between those.
func (w *world) advance() {
	switch {
	case w.task == nil:
		w.task, w.outcome = w.session.Next(), nil
	case w.outcome == nil:
		w.run()
	default:
		w.task = nil
		w.finish()
	}
}

// entries is every file, with each zip unpacked.
func (w *world) entries() files {
	all := readFolder(w.t, w.folder)
	delete(all, "log.txt")
	for name, text := range maps.Clone(all) {
		if inner := unzip(w.t, text); inner != nil {
			delete(all, name)
			for entry, text := range inner {
				all[name+"/"+entry] = text
			}
		}
	}
	return all
}

var (
	notePattern      = regexp.MustCompile(`note \d+\.`)
	companionPattern = regexp.MustCompile(`words|rules|notes`)
)

// run holds a task to the first rule.
func (w *world) run() {
	before, own := w.entries(), filepath.Base(w.path())
	data, _ := os.ReadFile(w.path()) // a file that has gone has no bytes to lose
	w.bytesAtRun = string(data)
	onDisk, _ := document.Open(w.t.Context(), document.File(w.path())) // it stays Unread if this fails
	w.outcome = new(w.task())
	after := w.entries()
	w.written = !maps.Equal(before, after)
	consent := w.agreed[w.bytesAtRun]
	for name, text := range before {
		isCrozzle := name == own || strings.HasPrefix(name, own+"/") && !companionPattern.MatchString(name)
		switch {
		case after[name] == text:
			continue
		case isCrozzle && consent:
			w.seen["replaced"]++
			continue
		case isCrozzle && !slices.ContainsFunc(w.shown, func(d document.Document) bool { return sameGrid(d, onDisk) }):
			w.t.Fatalf("%s was replaced unasked; it held\n%s", name, text)
		case !isCrozzle:
			w.t.Fatalf("%s was replaced by\n%s", name, after[name])
		}
		for _, note := range notePattern.FindAllString(text, -1) {
			if !strings.Contains(after[name], note) {
				w.t.Fatalf("%s has lost the %s", name, note)
			}
		}
	}
	for name := range after {
		if strings.HasPrefix(name, ".") {
			w.t.Fatalf("%s was left behind", name)
		}
		if _, old := before[name]; strings.Contains(name, ".zip/") && !old {
			w.seen["zip"]++
		}
	}
}

// finish checks that nothing but an edit changes an edited grid.
func (w *world) finish() {
	before, edits := w.doc(), len(w.edits)
	w.session.Finish(*w.outcome)
	edited := before.State() == document.Edited || before.State() == document.Conflicting
	if !edited || len(w.edits) < edits {
		return
	}
	if after := w.doc(); after.Editor() == nil || !after.Editor().State().Equal(before.Editor().State()) ||
		after.Title() != before.Title() {
		w.t.Fatalf("the edits in\n%sgave way to\n%s", describe(before), describe(after))
	}
}

// sameGrid reports whether a document's file would have the title, size and words that a file has.
func sameGrid(d, file document.Document) bool {
	if file.Files() == nil || file.Files().Files[crozzle.SourceCrozzle].State != crozzle.FileValid {
		return false
	}
	ours, theirs := d.Result().Puzzle, file.Result().Puzzle
	theirs.Words = ours.Words
	lines := func(p crozzle.Puzzle) []string { return slices.Sorted(strings.Lines(string(p.Text("", "")))) }
	return d.Title() == file.Title() && slices.Equal(lines(ours), lines(theirs))
}

// checkUnsaved holds the document to the second rule, by saving it.
func (w *world) checkUnsaved() {
	w.endSearch()
	w.settle()
	_ = os.Chmod(w.path(), 0o600) // it may have gone
	w.session.Reload()
	w.settle()
	d := w.doc()
	if d.Editor() == nil {
		return
	}
	before := w.entries()
	w.asked = nil
	w.save()
	w.settle()
	w.replace()
	w.settle()
	changed := !maps.Equal(before, w.entries())
	expect(w.t, fmt.Sprintf("saving a document that is %v changes a file", d.State()), changed, d.Unsaved())
	if file := open(w.t, w.path()); !sameGrid(d, file) {
		w.t.Fatalf("the file is\n%s\nand the document\n%s", file.Puzzle().Text("", ""), d.Result().Puzzle.Text("", ""))
	}
}

// outside is another program's change to the crozzle file (0), the rules (1) or the list (2). It returns "" to delete
// it.
func (w *world) outside(which int, change func(string) string) {
	path, f := w.path(), readFolder(w.t, w.folder)
	inner, name := unzip(w.t, f[filepath.Base(path)]), filepath.Base(path)
	if inner != nil {
		// A crozzle file that has gone returns under the name that a save would use, or the zip would hold two.
		f, name = inner, strings.TrimSuffix(name, ".zip")+".txt"
		for _, entry := range slices.Sorted(maps.Keys(f)) {
			if !companionPattern.MatchString(entry) {
				name = entry
			}
		}
	}
	if which > 0 {
		key := []string{1: "CONFIGURATION", 2: "WORDLIST"}[which]
		named := regexp.MustCompile(key + `_FILE="(.*)"`).FindStringSubmatch(f[name])
		if named == nil {
			return
		}
		name = named[1]
	}
	text := change(f[name])
	switch {
	case inner != nil && text == "":
		delete(inner, name)
		text = inner.zip(w.t)
	case inner != nil:
		inner[name], inner[fmt.Sprint("notes", w.notes%3)] = text, w.note()
		text = inner.zip(w.t)
	default:
		path = filepath.Join(w.folder, name)
	}
	_ = os.Remove(path) // it may have gone, or be read-only
	if text != "" {
		put(w.t, path, text)
	}
}

func (w *world) changeOutside() {
	word, note := w.randomWord(), w.note()
	appending := func(line string) func(string) string {
		return func(text string) string { return text + "\n" + line + "\n" }
	}
	replacing := func(old, text string) func(string) string {
		return func(s string) string { return strings.Replace(s, old, text, 1) }
	}
	changes := []struct {
		which  int
		change func(string) string
	}{
		{0, appending("// " + note)},
		{1, appending("// " + note)},
		{2, appending("// " + note)},
		{0, appending(fmt.Sprintf("ROW=%d,%s,%d // %s", word.Row+1, word.Word, word.Column+1, note))},
		{0, replacing("ROWS=6", "ROWS=7")},
		{0, appending("oops")},
		{2, appending("0ops")},
		{1, replacing("POINTS_PER_WORD=10\n", "POINTS_PER_WORD=11\n")},
		{
			2,
			appending([]string{"EE", "OE", "RW", "HN", "TE", "ET", "EO"}[w.notes%7] + strings.Repeat("T", w.notes/7%9)),
		},
		{0, func(string) string { return "" }},
		{w.random.IntN(3), func(string) string { return "" }},
	}
	i := w.random.IntN(len(changes) + 1)
	w.log(fmt.Sprint("outside ", i))
	if i < len(changes) {
		w.outside(changes[i].which, changes[i].change)
	} else {
		_ = os.Chmod(w.path(), 0o400) // it may have gone
	}
}

// mendOutside puts right whichever file has faults, or most of the run would be spent unable to edit.
func (w *world) mendOutside() {
	for which, original := range []string{mainFile, rulesFile, listFile} {
		onDisk, err := document.Open(w.t.Context(), document.File(w.path()))
		if err == nil && onDisk.Files().Files[which].State == crozzle.FileValid {
			continue
		}
		text := pets(w.t)[original]
		if document.IsZipName(w.path()) && (err != nil || which == 0) {
			_ = os.Remove(w.path()) // it may have gone, or be read-only
			put(w.t, w.path(), pets(w.t).zip(w.t))
			return
		}
		w.outside(which, func(string) string { return text })
	}
}
