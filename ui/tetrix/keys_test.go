package tetrix

import (
	"maps"
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func with(modifiers key.Modifiers, e key.Event) key.Event {
	e.Modifiers = modifiers
	return e
}

// bindKeys gives keys to the named slots through the Controls dialog, and starts a Marathon with a T.
func bindKeys(t *testing.T, keys map[string]key.Name) *player {
	t.Helper()
	p := open(t, uitest.Desktop)
	p.Click("Marathon")
	p.Click("Controls")
	for _, slot := range slices.Sorted(maps.Keys(keys)) {
		p.Click(slot)
		p.Press(keys[slot])
		if p.Shows("Press the key to use") {
			t.Fatalf("%s was refused for %s", keys[slot], slot)
		}
	}
	p.Click("Close")
	p.Click("Start")
	p.arrange(tetrix.T)
	return p
}

func TestKeysActWhileShiftIsHeld(t *testing.T) {
	// The host names the key "," on Linux and Windows, and "<" on a Mac.
	for _, comma := range []key.Name{",", "<"} {
		p := bindKeys(t, map[string]key.Name{
			"Hold, first key": key.NameShift, "Rotate left, first key": ",", "Hard drop, first key": "2",
		})
		p.Send(down(key.NameShift))
		expect(t, "held", p.game().Held.Kind, tetrix.T)
		p.arrange(tetrix.L)
		for range 2 {
			p.Send(with(key.ModShift, down(comma)), with(key.ModShift, up(comma)))
		}
		expect(t, "turn", p.game().Piece.Turn, 2)
		p.Send(with(key.ModShift, down("2")))
		expect(t, "shapes landed", p.game().Shapes(), 1)
	}
}

func TestAHeldKeyKeepsRepeatingWhenAModifierIsPressed(t *testing.T) {
	for name, modifier := range map[key.Name]key.Modifiers{
		key.NameShift: key.ModShift, key.NameCtrl: key.ModCtrl, key.NameAlt: key.ModAlt,
	} {
		p := wideWell(t, uitest.Desktop)
		p.Send(down(left), down(name))
		p.Advance(time.Second)
		expect(t, string(name)+": column", p.column(), 0)
		p.Send(with(modifier, up(left)), with(modifier, down(right)), with(modifier, up(right)))
		p.Advance(time.Second)
		expect(t, string(name)+": column after a tap the other way", p.column(), 1)
	}
}

func TestWASDWithCtrlToRotate(t *testing.T) {
	p := bindKeys(t, map[string]key.Name{
		"Move left, second key": "A", "Move right, second key": "D", "Soft drop, second key": "S",
		"Hard drop, second key": "W", "Rotate left, first key": key.NameCtrl,
	})
	column := p.column()
	p.Send(down(key.NameCtrl))
	expect(t, "turn", p.game().Piece.Turn, 3)
	for _, name := range []key.Name{"A", "A", "D", "W"} { // Ctrl+D and Ctrl+W are also shortcuts of the app.
		p.Send(with(key.ModCtrl, down(name)), with(key.ModCtrl, up(name)))
	}
	expect(t, "title", p.Shell.Window().Title, "Tetrix – Marathon – Puzzlebox")
	expect(t, "where it landed", p.game().Landing.Piece.Core.X, column-1)

	p.Press("P")
	p.Shortcut(activity.Ctrl("W"))
	expect(t, "title after Ctrl+W in a pause", p.Shell.Window().Title, "Puzzlebox")
}

func TestAKeyInUseIsTakenFromItsControl(t *testing.T) {
	for slot, want := range map[string]struct {
		moveLeft [2]key.Name
		message  string
	}{
		"Move left, first key":  {[2]key.Name{"A"}, "Half turn is now on ←."},
		"Move left, second key": {[2]key.Name{left, "A"}, "Half turn is now on V."},
	} {
		p := open(t, uitest.Desktop)
		p.Click("Controls")
		p.Click(slot)
		p.Press("A")
		p.Expect(want.message)
		expect(t, slot, p.s.options.Keys[tetrix.Left], want.moveLeft)
	}
}

func TestAModeShowsOnlyItsOwnKeysAndSettings(t *testing.T) {
	all := []string{"Width", "Cascade", "Starting level", "Hold", "Half turn", "Restart a race"}
	for mode, want := range map[tetrix.Mode][]string{
		tetrix.Waves:    {"Width", "Cascade", "Starting level"},
		tetrix.Marathon: {"Starting level", "Hold", "Half turn"},
		tetrix.Sprint:   {"Hold", "Half turn", "Restart a race"},
		tetrix.Ultra:    {"Hold", "Half turn", "Restart a race"},
	} {
		p := open(t, uitest.Desktop)
		p.Click(string(mode))
		shown := p.Labels()
		p.Click("Start")
		p.Menu(activity.HelpMenu, "Keyboard Shortcuts")
		shown = append(shown, p.Labels()...)
		for _, label := range all {
			expect(t, string(mode)+" shows "+label, slices.Contains(shown, label), slices.Contains(want, label))
		}
	}
}
