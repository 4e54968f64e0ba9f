package host

import (
	"image"
	"testing"
	"time"

	"gioui.org/app"
	"gioui.org/unit"
)

func TestShortTitle(t *testing.T) {
	const title = "Corners – Level 2 – Puzzlebox"
	titles := map[unit.Dp]string{800: title, 360: "Corners – Level 2", 250: "Corners", 190: "Cor…", 0: "…"}
	for width, want := range titles {
		if got := shortTitle(title, width); got != want {
			t.Errorf("at %v dp: got %q, want %q", width, got, want)
		}
	}
}

// compositor resizes a Wayland window of scale 2.
type compositor struct {
	wayland
	fake fakeGio
	now  time.Time
}

func newCompositor() *compositor {
	c := &compositor{now: time.Unix(1e9, 0)}
	c.portable = portable{gio: &c.fake, changed: func() {}}
	return c
}

// give waits a minute, and then gives the window each width a second apart.
func (c *compositor) give(widths ...int) {
	c.now = c.now.Add(time.Minute)
	for _, width := range widths {
		c.now = c.now.Add(time.Second)
		c.configChanged(c.fake.config)
		c.frameDrawn(
			app.FrameEvent{Now: c.now, Size: image.Pt(2*width, 1000), Metric: unit.Metric{PxPerDp: 2, PxPerSp: 2}},
		)
	}
}

func TestOnWaylandOnlyADraggedSizeIsStored(t *testing.T) {
	c, saved := newCompositor(), defaultPlacement
	for _, step := range []struct {
		name   string
		widths []int
		want   unit.Dp
	}{
		{"tiled on opening", []int{1040, 960, 956}, 1040},
		{"maximised", []int{1920}, 1040},
		{"restored", []int{1040}, 1040},
		{"dragged", []int{1030, 1000, 950, 910, 900}, 900},
		{"maximised again", []int{1920, 900, 1920, 960, 1920}, 900},
	} {
		c.give(step.widths...)
		now, _ := c.geometry()
		saved = saved.updated(now, false)
		if saved.Width != step.want {
			t.Errorf("%s: the stored width is %v, want %v", step.name, saved.Width, step.want)
		}
	}
}

func TestOnWaylandATitleDoesNotMaximiseAgain(t *testing.T) {
	c := newCompositor()
	c.setMaximised(true)
	c.give(1040, 1920)
	c.setTitle("Tetrix")
	if c.fake.config.Mode != app.Maximized {
		t.Fatal("the window has not stayed maximised")
	}
	c.give(1040) // dragged off the top of the screen
	c.setTitle("Twins")
	if c.fake.config.Mode != app.Windowed {
		t.Error("Gio would maximise the window again")
	}
}

func TestOnWaylandAMaximisedWindowComesBackFromFullScreenAndThenToItsSize(t *testing.T) {
	c := newCompositor()
	c.give(800)
	c.setMaximised(true)
	c.give(1850)
	c.setFullScreen(true)
	c.give(1920)
	c.setFullScreen(false)
	c.give(1920, 1850)
	if c.fake.config.Mode != app.Maximized {
		t.Fatalf("after full screen the window is %v", c.fake.config.Mode)
	}
	c.setMaximised(false) // as Gio's button does
	c.give(1850)
	if want := image.Pt(1600, 1000); c.fake.config.Size != want {
		t.Errorf("the window goes back to %v, want %v", c.fake.config.Size, want)
	}
}
