package host

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/io/system"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"

	"puzzlebox/crozzle/worksheet"
	"puzzlebox/ui"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
)

// view stands for any system's ViewEvent.
type view struct {
	app.ViewEvent
	valid bool
}

func (v view) Valid() bool { return v.valid }

func (view) ImplementsEvent() {}

// wakeup is what Gio sends for an Invalidate that can't lead to a frame.
type wakeup struct{}

func (wakeup) ImplementsEvent() {}

// phone plays the part of Gio's os_android.go: it sends the same events in the
// same order, and fails the test where that would call Java on a missing view.
type phone struct {
	*testing.T
	window *window
	dir    string
	// picked takes the content of the file that the user picks.
	picked chan string
	// keyboard is the height of the on-screen keyboard, or 0.
	keyboard unit.Dp
	// The loop asks on asking for each event, as Android's thread waits for it to.
	events chan event.Event
	asking chan struct{}

	router input.Router
	size   image.Point
	metric unit.Metric
	night  bool

	mu        sync.Mutex
	config    app.Config
	hasView   bool
	animating bool
	// bars are the colours that the present view has been given.
	bars [2]color.NRGBA
}

func launchPhone(t *testing.T, dir string) *phone {
	t.Helper()
	p := &phone{
		T: t, dir: dir, picked: make(chan string), events: make(chan event.Event), asking: make(chan struct{}),
		size: image.Pt(720, 1280), metric: unit.Metric{PxPerDp: 2, PxPerSp: 2},
	}
	files := activity.StreamFiles{
		Choose: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(<-p.picked)), nil },
		Create: func(name string) (io.WriteCloser, error) {
			known := func(extension string) bool { return extension != "ipuz" }
			return os.Create(filepath.Join(dir, creatableName(name, known)))
		},
	}
	p.window = newWindow(p, func(event.Event) {}, ui.Config{
		Games: games.All(), Dir: dir, Files: files, Phone: true, SkipIntros: true, Rand: rand.New(rand.NewPCG(1, 2)),
	})
	p.window.platform = &android{gio: p, shell: p.window.shell, nightMode: func() bool { return p.night }}
	p.window.shell.Resume()
	ended := make(chan error)
	go func() { ended <- p.window.run() }()
	<-p.asking
	t.Cleanup(func() {
		p.events <- app.DestroyEvent{} // which Android never sends
		if err := <-ended; err != nil {
			t.Error(err)
		}
		p.window.shell.Env().Work.Wait()
	})
	p.createActivity()
	return p
}

func (p *phone) Event() event.Event {
	p.asking <- struct{}{}
	return <-p.events
}

func (p *phone) Run(f func()) { f() }

func (p *phone) Perform(system.Action) {}

func (p *phone) Invalidate() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.animate()
}

func (p *phone) animate() {
	if !p.animating && !p.hasView {
		p.Error("a frame was asked of a missing view")
	}
	p.animating = true
}

func (p *phone) Option(options ...app.Option) {
	p.mu.Lock()
	defer p.mu.Unlock()
	before := p.config
	for _, option := range options {
		option(unit.Metric{}, &p.config)
	}
	if p.config.StatusColor != before.StatusColor || p.config.NavigationColor != before.NavigationColor {
		if !p.hasView {
			p.Error("the bars of a missing view were coloured")
		}
		p.bars = [2]color.NRGBA{p.config.StatusColor, p.config.NavigationColor}
	}
	p.animate()
}

// send returns once the event has been handled. Until the next, the test may use the shell.
func (p *phone) send(e event.Event) {
	p.events <- e
	<-p.asking
}

func (p *phone) change(change func()) app.Config {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	return p.config
}

func (p *phone) createActivity() {
	p.send(app.ConfigEvent{Config: p.change(func() { p.hasView, p.bars = true, [2]color.NRGBA{} })})
	p.send(view{valid: true})
	p.setResumed(true)
	p.draw()
	p.draw()
}

func (p *phone) setResumed(resumed bool) {
	p.send(app.ConfigEvent{Config: p.change(func() { p.config.Focused = resumed })})
}

func (p *phone) destroyActivity() {
	p.setResumed(false)
	p.draw() // the last, after which Gio is not waiting for another
	p.send(view{})
	p.change(func() { p.hasView = false })
}

func (p *phone) draw() {
	if p.change(func() { p.animating = false }).Size != p.size {
		p.send(app.ConfigEvent{Config: p.change(func() { p.config.Size = p.size })})
	}
	p.send(app.FrameEvent{
		Now: time.Now(), Size: p.size, Metric: p.metric, Insets: app.Insets{Top: 24, Bottom: max(16, p.keyboard)},
		Source: p.router.Source(), Frame: func(ops *op.Ops) { p.router.Frame(ops) },
	})
	if p.router.TextInputState() == input.TextInputOpen {
		p.keyboard = 300 // which comes as an inset, and leaves the window's size as it is
	}
}

// await repeats a step until something holds.
func (p *phone) await(what string, step func(), holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatal("gave up waiting for " + what)
		}
		step()
	}
}

// labelled returns where the last frame has a label that is enabled, or nowhere.
func (p *phone) labelled(label string) image.Rectangle {
	nodes := p.router.AppendSemantics(nil)
	i := slices.IndexFunc(nodes, func(n input.SemanticNode) bool { return n.Desc.Label == label && !n.Desc.Disabled })
	if i < 0 {
		return image.Rectangle{}
	}
	return nodes[i].Desc.Bounds
}

// tap waits for a label, and touches it.
func (p *phone) tap(label string) {
	p.Helper()
	p.await(label, p.draw, func() bool { return !p.labelled(label).Empty() })
	at := layout.FPt(p.labelled(label).Min.Add(image.Pt(8, 8)))
	for _, kind := range []pointer.Kind{pointer.Press, pointer.Release} {
		p.router.Queue(pointer.Event{Kind: kind, Source: pointer.Touch, Position: at})
		p.draw()
	}
	p.draw()
}

// compose types a word as an on-screen keyboard does, by replacing the whole of it at each letter, and presses Enter.
// The last letter and Enter come before the same frame.
func (p *phone) compose(word string) {
	for end := range len(word) {
		p.draw()
		p.router.Queue(key.EditEvent{Range: key.Range{End: end}, Text: word[:end+1]},
			key.SelectionEvent{Start: end + 1, End: end + 1})
	}
	p.router.Queue(key.Event{Name: key.NameReturn}, key.Event{Name: key.NameReturn, State: key.Release})
	p.draw()
}

func TestTheOnScreenKeyboardFillsTheTableAndNeverCoversTheCursor(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	p.window.shell.ShowGame("crosswords")
	p.tap("Answer 1")
	for row, word := range strings.Fields("castle moat tower keep gate wall knight") {
		p.compose(word)
		p.compose("a " + word + " clue")
		for range 3 { // the table takes two frames to scroll
			p.draw()
		}
		cursor, covered := p.labelled(fmt.Sprint("Answer ", row+2)), p.size.Y-p.metric.Dp(p.keyboard)
		if p.keyboard == 0 || cursor.Empty() || cursor.Max.Y > covered {
			t.Fatalf("after %s the cursor is at %v, and the keyboard begins at %d", word, cursor, covered)
		}
	}
	p.destroyActivity()
	saves, _ := filepath.Glob(filepath.Join(p.dir, "crosswords", "*.json"))
	saved, err := os.ReadFile(cmp.Or(saves...))
	if want := `{"answer":"wall","clue":"a wall clue"},{"answer":"knight"`; !strings.Contains(string(saved), want) {
		t.Errorf("the crossword was saved as %s (%v)", saved, err)
	}
}

func TestAListIsOpenedAndEveryKindOfFileIsSaved(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	p.window.shell.Env().SearchTime = func(time.Duration) time.Duration { return time.Nanosecond }
	p.window.shell.ShowGame("crosswords")
	p.tap("Open List")
	p.destroyActivity() // as Android may while the picker is in front
	p.picked <- "Answer,Clue\ncastle,A lord’s home\ntower,It is tall\n"
	p.createActivity()
	p.await("the list", p.draw, func() bool { return !p.labelled("tower").Empty() })
	p.tap("Preview")
	p.await("the page", p.draw, func() bool { return !p.labelled("Page 1").Empty() })
	for _, format := range worksheet.Formats {
		if format.Name == worksheet.PDF.Name {
			p.tap("Save PDF")
		} else {
			p.tap("Share")
			p.tap("Save as " + format.Name)
		}
		name := "*." + strings.Replace(format.Extensions[0], "ipuz", "ipuz.bin", 1)
		p.await(name, p.draw, func() bool {
			files, _ := filepath.Glob(filepath.Join(p.dir, name))
			content, _ := os.ReadFile(cmp.Or(files...))
			return len(content) > 0
		})
	}
}

func TestEveryActivityTakesTheSystemsTheme(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	for _, p.night = range []bool{true, false} {
		p.destroyActivity()
		p.createActivity()
		if dark := p.bars[0].G < 128; dark != p.night {
			t.Errorf("with night mode %v the bars are %v", p.night, p.bars)
		}
	}
}

func TestEveryActivityGetsTheColourOfTheBars(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	surface := p.window.shell.Env().Theme.Surface
	for activity := range 3 {
		if p.bars != [2]color.NRGBA{surface, surface} {
			t.Errorf("the bars of Activity %d are %v", activity, p.bars)
		}
		p.destroyActivity()
		p.createActivity()
	}
}

func TestNothingReachesAMissingView(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	p.destroyActivity()
	delivered := false
	p.window.shell.Env().Signal(func() { delivered = true })()
	p.Invalidate() // as Gio's own timer does, for a frame that a clock asked for
	p.send(wakeup{})
	p.createActivity()
	if !delivered {
		t.Error("what was posted meanwhile is lost")
	}
}

func TestSearchOutlivesItsActivity(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	var search activity.Job[int]
	steps, best := make(chan int), 0
	search.Start(p.window.shell.Env(), func(ctx context.Context, report func(int)) (score int, _ error) {
		for score = range steps {
			report(score)
		}
		return score, ctx.Err()
	}, func(score int, err error) {
		if err == nil {
			best = score
		}
	})
	steps <- 1
	p.destroyActivity()
	steps <- 2
	steps <- 3
	p.createActivity()
	p.setResumed(false)
	close(steps)
	p.await("the result, with no frames", func() { p.send(wakeup{}) }, func() bool { return best == 3 })
}

func TestFilePickerOutlivesItsActivity(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	for _, content := range []string{"first", "second"} {
		var got []byte
		p.window.shell.Env().PickSource(activity.Filter{}, func(source activity.Source) {
			stream, _ := source.Open()
			got, _ = io.ReadAll(stream)
		})
		p.destroyActivity()
		p.picked <- content // before the new Activity has drawn
		p.createActivity()
		p.await("the file", p.draw, func() bool { return string(got) == content })
	}
}

func TestPauseSavesBeforeTheProcessCanBeKilled(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	p.window.shell.ShowGame("tetrix")
	p.setResumed(false)
	settings, err := os.ReadFile(filepath.Join(p.dir, "settings.json"))
	if err != nil {
		t.Fatal(err)
	}
	afterDeath := t.TempDir()
	if err := os.WriteFile(filepath.Join(afterDeath, "settings.json"), settings, 0o600); err != nil {
		t.Fatal(err)
	}
	if title := launchPhone(t, afterDeath).window.shell.Window().Title; !strings.HasPrefix(title, "Tetrix") {
		t.Errorf("the app came back as %q", title)
	}
}

func TestNewDensityAndFontScaleAreFollowed(t *testing.T) {
	p := launchPhone(t, t.TempDir())
	recreate := func(metric unit.Metric) (button, title image.Rectangle) {
		p.destroyActivity()
		p.metric = metric
		p.createActivity()
		return p.labelled("Menu"), p.labelled(appName)
	}
	button, title := recreate(unit.Metric{PxPerDp: 1, PxPerSp: 1})
	denseButton, _ := recreate(unit.Metric{PxPerDp: 2, PxPerSp: 2})
	if button.Empty() || denseButton.Size() != button.Size().Mul(2) || denseButton.Min.Y < 48 ||
		denseButton.Max.X > p.size.X {
		t.Errorf("the menu's button is at %v, and at twice the density at %v", button, denseButton)
	}
	sameButton, largeTitle := recreate(unit.Metric{PxPerDp: 1, PxPerSp: 2})
	if sameButton.Size() != button.Size() || largeTitle.Dy() < title.Dy()*3/2 {
		t.Errorf("with large type the title goes from %v to %v, and the button from %v to %v",
			title, largeTitle, button, sameButton)
	}
}
