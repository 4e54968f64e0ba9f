package games_test

import (
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/unit"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/icon"
	"puzzlebox/ui/uitest"
)

var (
	monkeySteps = flag.Int("monkey.steps", 1500, "random actions for each layout")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "seed of the random actions")
)

// TestMonkey uses the whole app at random. Nothing may panic, and whatever was
// saved must load again.
func TestMonkey(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		t.Run(display.Name, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, display, *monkeySeed)
			for step := range *monkeySteps {
				m.roam(step)
				if step%500 == 499 {
					m.Crash()
					m.EndEarlierRuns()
					t.Logf("%d actions", step+1)
				}
			}
			t.Logf("visits to each place: %v", m.visits)
			m.Restart()
			for _, pattern := range []string{"*.kept-*", "*/*.kept-*"} {
				if kept, _ := filepath.Glob(filepath.Join(m.Dir, pattern)); len(kept) > 0 {
					t.Errorf("the app could not load what it saved: %v", kept)
				}
			}
		})
	}
}

func TestTheMonkeyRepeatsItselfFromItsSeed(t *testing.T) {
	t.Parallel()
	root := filepath.Join(t.TempDir(), "monkey") // the same both times, since messages give paths
	var screens [2][]string
	for run := range screens {
		if err := os.RemoveAll(root); err != nil {
			t.Fatal(err)
		}
		t.Run(fmt.Sprint("run ", run+1), func(t *testing.T) {
			m := newMonkeyIn(t, root, uitest.Desktop, *monkeySeed)
			for _, p := range places {
				m.visit(p)
				for range *monkeySteps / 100 {
					m.act()
					screens[run] = append(screens[run], fmt.Sprintf("%s at %v: %q", p.name, m.Now, m.Labels()))
				}
			}
		})
	}
	for i, first := range screens[0] {
		if first != screens[1][i] {
			t.Fatalf("after %d actions one run shows\n%s\nand the other\n%s", i+1, first, screens[1][i])
		}
	}
}

// BenchmarkRandomUse finds the slow frames that no benchmark of one screen looks for.
func BenchmarkRandomUse(b *testing.B) {
	const budget = 4 * time.Millisecond
	m := newMonkey(b, uitest.Desktop, *monkeySeed)
	var layouts []time.Duration
	m.OnLayout = func(took time.Duration) { layouts = append(layouts, took) }
	for step := 0; b.Loop(); step++ {
		m.roam(step)
	}
	slices.Sort(layouts)
	within, _ := slices.BinarySearch(layouts, budget)
	b.ReportMetric(float64(len(layouts)), "frames")
	b.ReportMetric(float64(len(layouts)-within), "over-4ms")
	b.ReportMetric(layouts[len(layouts)*999/1000].Seconds()*1000, "p99.9-ms")
	b.ReportMetric(layouts[len(layouts)-1].Seconds()*1000, "longest-ms")
}

type monkey struct {
	*uitest.App
	*rand.Rand
	display uitest.Display
	// dir has a crozzle, a list and a picture.
	dir string
	// files are what it chooses in file dialogs, to open or to overwrite.
	files []string
	// visits counts how often it has arrived at each of the places.
	visits map[string]int
}

func newMonkey(tb testing.TB, display uitest.Display, seed uint64) monkey {
	tb.Helper()
	return newMonkeyIn(tb, tb.TempDir(), display, seed)
}

// newMonkeyIn keeps all its files in an empty folder.
func newMonkeyIn(tb testing.TB, root string, display uitest.Display, seed uint64) monkey {
	tb.Helper()
	dir := filepath.Join(root, "files")
	display.Hurried = true
	if err := os.CopyFS(dir, os.DirFS("../../testdata/crozzle")); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "icon.png"), icon.PNG, 0o600); err != nil {
		tb.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	files = append(files, dir)
	for _, name := range []string{"new.txt", "new.zip", "no/folder"} {
		files = append(files, filepath.Join(dir, name))
	}
	return monkey{
		App: uitest.StartIn(
			tb,
			filepath.Join(root, "saves"),
			display,
			games.All()...),
		Rand:    rand.New(rand.NewPCG(seed, 0)),
		display: display,
		dir:     dir,
		files:   files,
		visits:  map[string]int{},
	}
}

// roam acts, and now and then goes to the next of the places, so that each gets its share.
func (m monkey) roam(step int) {
	const stay = 60
	if step%stay == 0 {
		m.visit(places[step/stay%len(places)])
	}
	m.act()
}

func oneOf[T any](m monkey, options []T) T { return options[m.IntN(len(options))] }

var (
	plainKeys = []key.Name{
		key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow, key.NameSpace, key.NameReturn,
		key.NameEscape, key.NameBack, key.NameTab, key.NameTab, key.NameDeleteBackward, key.NameDeleteForward,
		key.NameHome, key.NameEnd, key.NamePageDown, key.NameF1, key.NameF10, "C", "P", "X", "Z", "1", "5",
	}
	// None of these is a URL, so nothing is fetched.
	texts = []string{
		"A", "e", "ST", "12", "0", "-3", "99999999999999999999", "cat, dog\ntoad", "\ntoast: hot bread\n", " ", "Ä",
		"\x1b[2J", "日本",
	}
)

func (m monkey) point() image.Point { return image.Pt(m.IntN(m.Size().X), m.IntN(m.Size().Y)) }

// act does one thing at random. Work is finished before each, and its results are delivered before some, so that the
// seed alone decides which actions happen while a result is pending.
func (m monkey) act() {
	work := m.Shell.Env().Work
	if work.Wait(); m.IntN(3) == 0 {
		work.Deliver()
		m.Frame()
		work.Wait()
	}
	switch roll := m.IntN(100); {
	case roll < 38:
		if nodes := m.Nodes(); len(nodes) > 0 {
			m.Tap(oneOf(m, nodes).Centre())
		}
	case roll < 48:
		m.Tap(m.point())
	case roll < 49:
		m.Files.Choose(oneOf(m, m.files))
	case roll < 50:
		m.Clipboard = oneOf(m, texts)
	case roll < 72:
		m.Press(oneOf(m, plainKeys))
	case roll < 82:
		m.Shortcut(activity.Ctrl(key.Name(oneOf(m, []rune("ABCDEFGHHIJKLMNOPRSTUVYZZZ+-00")))))
	case roll < 87:
		m.Type(oneOf(m, texts))
	case roll < 90:
		m.Drag(m.point(), m.point())
	case roll < 94:
		m.Scroll(m.point(), m.IntN(600)-300)
	case roll < 96:
		m.Resize(uitest.Display{
			Width: unit.Dp(100 + m.IntN(1500)), Height: unit.Dp(100 + m.IntN(1000)),
			Scale: oneOf(m, []float32{1, 1.25, 2}), FontScale: oneOf(m, []float32{0.85, 1, 1, 2}),
		})
	case roll < 97:
		m.Shell.SetFocused(false)
		m.Frame()
		m.Shell.SetFocused(true)
	default:
		m.Advance(time.Duration(m.IntN(1000)) * time.Millisecond)
	}
}
