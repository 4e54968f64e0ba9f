package host

import (
	"errors"
	"image"
	"math/rand/v2"
	"testing"

	"gioui.org/app"
	"gioui.org/io/event"
	"gioui.org/io/system"
	"gioui.org/unit"

	"puzzlebox/ui"
)

// fakeGio applies options, and sends the events that it was given.
type fakeGio struct {
	config app.Config
	metric unit.Metric
	events []event.Event
}

func (g *fakeGio) Event() (next event.Event) {
	next, g.events = g.events[0], g.events[1:]
	return next
}

func (g *fakeGio) Option(options ...app.Option) {
	for _, option := range options {
		option(g.metric, &g.config)
	}
}

func (g *fakeGio) Invalidate()           {}
func (g *fakeGio) Perform(system.Action) {}
func (g *fakeGio) Run(f func())          { f() }

// monitors is a system like Windows, with a screen at 150% and one at 100% to its right.
type monitors struct {
	portable
	now geometry
}

var leftArea, rightArea = image.Rect(0, 0, 1920, 1008), image.Rect(1920, 0, 3840, 1032)

func (m *monitors) geometry() (geometry, bool)   { return m.now, true }
func (m *monitors) workAreas() []image.Rectangle { return []image.Rectangle{leftArea, rightArea} }
func (m *monitors) resize(size image.Point)      { m.now.size = size }
func (m *monitors) setMaximised(on bool)         { m.now.maximised = on }
func (m *monitors) setFullScreen(on bool)        { m.now.fullScreen = on }

// move scales the whole window to its new screen, which does not quite scale its content.
func (m *monitors) move(corner image.Point) {
	scale, frame := float32(1.5), image.Pt(22, 56)
	if corner.X >= rightArea.Min.X {
		scale, frame = 1, image.Pt(16, 39)
	}
	ratio, outer := scale/m.now.metric.PxPerDp, m.now.outline().Size()
	m.now.size = image.Pt(int(float32(outer.X)*ratio), int(float32(outer.Y)*ratio)).Sub(frame)
	m.now.corner, m.now.frame, m.now.metric = corner, frame, unit.Metric{PxPerDp: scale, PxPerSp: scale}
}

type session struct {
	*desktop
	system *monitors
}

func newTestWindow(t *testing.T, gio gioWindow, dir string) *window {
	t.Helper()
	w := newWindow(gio, func(event.Event) {}, ui.Config{Dir: dir, Rand: rand.New(rand.NewPCG(1, 2))})
	t.Cleanup(w.close)
	return w
}

func openDesktop(t *testing.T, dir string) (session, *window) {
	t.Helper()
	gio := &fakeGio{metric: unit.Metric{PxPerDp: 1.5, PxPerSp: 1.5}}
	w, screens := newTestWindow(t, gio, dir), &monitors{}
	s := session{system: screens}
	s.desktop = newDesktop(w, false, func(gio gioWindow, _ app.ViewEvent, changed func()) native {
		screens.portable = portable{gio: gio, changed: changed}
		return screens
	})
	w.platform = s.desktop
	s.open()
	screens.now = geometry{
		corner:     image.Pt(78, 78),
		positioned: true,
		size:       gio.config.Size,
		frame:      image.Pt(22, 56),
		metric:     gio.metric,
	}
	s.want(ui.Window{}) // Windows sends frames before the view
	s.viewChanged(view{valid: true})
	s.want(ui.Window{})
	return s, w
}

// want shows two frames, with time after each for the window to settle.
func (s session) want(wanted ui.Window) {
	wanted.Least = image.Pt(320, 320)
	for range 2 {
		s.afterFrame(app.FrameEvent{Size: s.system.now.size, Metric: s.system.now.metric}, wanted)
		s.record()
	}
}

func TestFirstWindowEndsAboveTheTaskbar(t *testing.T) {
	s, _ := openDesktop(t, t.TempDir())
	if got := s.system.now.outline(); !got.In(leftArea) || got.Dy() != leftArea.Dy() {
		t.Errorf("the window is at %v, in a work area of %v", got, leftArea)
	}
}

func TestPlaceDoesNotDriftOnScreensOfDifferentScales(t *testing.T) {
	for _, corner := range []image.Point{{101, 53}, {2203, 77}, {-7, 0}} {
		dir := t.TempDir()
		s, w := openDesktop(t, dir)
		s.system.move(corner)
		s.system.resize(image.Pt(803, 601))
		want := s.system.now
		for restart := range 3 {
			w.close()
			s, w = openDesktop(t, dir)
			if s.system.now != want {
				t.Fatalf("restart %d: got %+v, want %+v", restart, s.system.now, want)
			}
		}
	}
}

func TestFixedSizeGivesWayToFullScreenAndIsNeverStored(t *testing.T) {
	s, _ := openDesktop(t, t.TempDir())
	s.system.resize(image.Pt(900, 600))
	s.want(ui.Window{})
	s.system.setMaximised(true)
	s.want(ui.Window{})

	fixed := image.Pt(400, 450)
	for i, step := range []struct {
		wanted                ui.Window
		size, most            image.Point
		maximised, fullScreen bool
	}{
		{wanted: ui.Window{Fixed: fixed}, size: fixed, most: fixed},
		{wanted: ui.Window{Fixed: fixed, FullScreen: true}, size: fixed, fullScreen: true},
		{wanted: ui.Window{Fixed: fixed}, size: fixed, most: fixed},
		{wanted: ui.Window{Fixed: fixed, FullScreen: true}, size: fixed, fullScreen: true},
		{wanted: ui.Window{FullScreen: true}, size: fixed, fullScreen: true},
		{wanted: ui.Window{}, size: image.Pt(900, 600), maximised: true},
	} {
		s.want(step.wanted)
		now := s.system.now
		if now.size != step.size || s.most != step.most || now.maximised != step.maximised ||
			now.fullScreen != step.fullScreen {
			t.Errorf("step %d: the window is %+v, and at most %v", i, now, s.most)
		}
		if s.saved.Width != 600 || !s.saved.Maximised {
			t.Errorf("step %d: stored %+v", i, s.saved)
		}
	}
}

func TestSizeThatASlowWindowManagerLeavesIsNotStored(t *testing.T) {
	s, _ := openDesktop(t, t.TempDir())
	want := s.saved.Width
	s.want(ui.Window{Fixed: image.Pt(280, 371)})
	s.want(ui.Window{})
	s.system.resize(image.Pt(320, 371)) // with the new limits, and not yet the new size
	s.record()
	if s.saved.Width != want {
		t.Errorf("the stored width has gone from %v to %v", want, s.saved.Width)
	}
}

func TestShellLearnsOfAFullScreenThatTheSystemBegan(t *testing.T) {
	s, w := openDesktop(t, t.TempDir())
	for _, fullScreen := range []bool{true, false} {
		s.system.setFullScreen(fullScreen)
		s.record()
		if w.shell.Window().FullScreen != fullScreen {
			t.Errorf("the shell did not learn that full screen is %v", fullScreen)
		}
	}
}

func TestFailureToOpenIsAnError(t *testing.T) {
	w := newTestWindow(t, &fakeGio{events: []event.Event{app.DestroyEvent{Err: errors.New("refused")}}}, t.TempDir())
	w.platform = newDesktop(w, false, nil)
	if err := w.run(); err == nil || err.Error() != "no display would take it (refused)" {
		t.Errorf("got %v", err)
	}
}
