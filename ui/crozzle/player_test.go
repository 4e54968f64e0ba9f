package crozzle

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/uitest"
)

// player drives the screen as a user would, and may look inside it to check.
type player struct {
	*uitest.App
	tb     testing.TB
	screen *screen
	touch  bool
}

var (
	bothLayouts  = []uitest.Display{uitest.Desktop, uitest.Phone}
	everyDisplay = []uitest.Display{uitest.Desktop, uitest.Phone, uitest.Landscape, uitest.Tablet}
)

func begin(tb testing.TB, display uitest.Display) *player {
	tb.Helper()
	return beginIn(tb, tb.TempDir(), display)
}

func beginIn(tb testing.TB, dir string, display uitest.Display) *player {
	tb.Helper()
	p := &player{tb: tb, touch: display.Phone}
	game := Game()
	game.New = func(env *activity.Env) activity.Activity { p.screen = newScreen(env); return p.screen }
	p.App = uitest.StartIn(tb, dir, display, game)
	p.Settle()
	return p
}

func on(t *testing.T, displays []uitest.Display, test func(*player)) {
	t.Helper()
	for _, display := range displays {
		t.Run(display.Name, func(t *testing.T) { test(begin(t, display)) })
	}
}

func (p *player) open(path string) {
	p.Shell.OpenFile(path)
	p.Settle()
}

// choose runs a command of the File menu, and answers its file dialog.
func (p *player) choose(command, path string) {
	p.tb.Helper()
	p.Files.Choose(path)
	p.Menu(activity.FileMenu, command)
	p.Settle()
}

func (p *player) doc() document.Document { return p.screen.own.doc() }

func (p *player) result() *crozzle.Result { return p.screen.editor().Content().Result() }

// step changes the grid as the editor would.
func (p *player) step(step editor.Step) {
	events := []editor.Event{editor.Edit{Step: step}}
	if p.screen.contest != nil {
		p.screen.contest.apply(events)
	} else {
		p.screen.own.apply(events)
	}
}

// scene is the grid as it is drawn.
func (p *player) scene() gridview.Scene {
	scene, _ := p.screen.editor().Shown()
	return scene
}

func (p *player) view() *gridview.View {
	_, view := p.screen.editor().Shown()
	return view
}

// do makes moves that would take many clicks, or that no click can make.
func (p *player) do(moves ...edit.Move) {
	for _, move := range moves {
		p.step(func(e *edit.Editor) error { return e.Do(move) })
	}
	p.Frame()
	p.Settle()
}

func (p *player) board() image.Rectangle { return p.Find(gridview.Label(&p.result().Grid)).Bounds }

func (p *player) at(row, column int) image.Point {
	r := p.view().Rect(crozzle.Cell{Row: row, Column: column})
	return p.board().Min.Add(r.Min.Add(r.Max).Div(2))
}

func (p *player) tapCell(row, column int) { p.Tap(p.at(row, column)) }

// pick takes a word up by searching for it.
func (p *player) pick(word string) {
	p.tb.Helper()
	if p.touch {
		p.Click("Search")
	}
	p.Fill("Search the words", word)
	p.Settle()
	p.Click(word)
}

// place puts a word anywhere, by pointer alone: it is picked, turned and dragged.
func (p *player) place(word crozzle.Placement) {
	p.tb.Helper()
	if run, _ := p.result().Grid.RunAt(word.Start(), word.Direction); run.Placement == word {
		return // the words across it have spelt it already
	}
	p.pick(word.Word)
	if p.scene().Ghost.Direction != word.Direction {
		p.Click("Turn")
	}
	if ghost := p.scene().Ghost; ghost != word {
		p.Drag(p.at(ghost.Row, ghost.Column), p.at(word.Row, word.Column))
	}
	if p.Find("Place").Disabled { // it fits nowhere, and happens to be shown where it is wanted
		p.tapCell(word.Row, word.Column)
	} else {
		p.Click("Place")
	}
	p.Settle()
	if !slices.Contains(p.result().Puzzle.Placements, word) {
		p.tb.Fatalf("%v is not among %v", word, p.result().Puzzle.Placements)
	}
}

func (p *player) expectGrid(rows ...string) {
	p.tb.Helper()
	if got := p.result().Lines(); !slices.Equal(got, rows) {
		p.tb.Fatalf("the grid is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(rows, "\n"))
	}
}

func (p *player) expectWord(word string) {
	p.tb.Helper()
	if !slices.ContainsFunc(p.result().Grid.Runs, func(run crozzle.Run) bool { return run.Word == word }) {
		p.tb.Fatalf("%q lacks %s", p.result().Lines(), word)
	}
}

func (p *player) expectTitle(parts ...string) {
	p.tb.Helper()
	for _, part := range parts {
		if title := p.Shell.Window().Title; !strings.Contains(title, part) {
			p.tb.Fatalf("the title %q lacks %q", title, part)
		}
	}
}

func across(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column}
}

func down(word string, row, column int) crozzle.Placement {
	return crozzle.Placement{Word: word, Row: row, Column: column, Direction: crozzle.Vertical}
}

// pets copies a small valid crozzle, which scores 84, and returns its path.
func pets(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	must(tb, os.CopyFS(dir, os.DirFS("../../testdata/crozzle")))
	return filepath.Join(dir, "pets.txt")
}

var petsGrid = []string{"HORSE.", "E..E..", "NEWT..", "...T..", "...E..", "...R.."}

func beside(path, name string) string { return filepath.Join(filepath.Dir(path), name) }

func content(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	must(tb, err)
	return string(data)
}

// rewrite changes a file as editors do, by putting another in its place.
func rewrite(tb testing.TB, path, old, replacement string) {
	tb.Helper()
	text := content(tb, path)
	if !strings.Contains(text, old) {
		tb.Fatalf("%s does not hold %q", path, old)
	}
	must(tb, os.WriteFile(path+"~", []byte(strings.Replace(text, old, replacement, 1)), 0o600))
	must(tb, os.Rename(path+"~", path))
}

func load(tb testing.TB, path string) *crozzle.Result {
	tb.Helper()
	result, err := crozzle.Loader{}.Load(tb.Context(), path)
	must(tb, err)
	return result
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// afterToast is long enough for a toast or a celebration to be over.
const afterToast = 10 * time.Second

const spellings = "because, friend, island, people, school, through, beautiful, different, enough, favourite, " +
	"library, minute, neighbour, often, question, remember, separate, special, straight, surprise, " +
	"thought, weight, answer, believe, calendar"
