package games_test

import (
	"flag"
	"image"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/unit"

	"puzzlebox/ui/games"
	"puzzlebox/ui/kit"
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
			m := monkey{App: uitest.Start(t, display, games.All()...), Rand: rand.New(rand.NewPCG(*monkeySeed, 0))}
			for step := 1; step <= *monkeySteps; step++ {
				m.act()
				if step%500 == 0 {
					m.Crash()
				}
				if step%100 == 0 {
					m.Shell.ShowGame(oneOf(m, games.All()).ID)
				}
			}
			m.Restart()
			if kept, _ := filepath.Glob(filepath.Join(m.Dir, "*.kept-*")); len(kept) > 0 {
				t.Errorf("the app could not load what it saved: %v", kept)
			}
		})
	}
}

type monkey struct {
	*uitest.App
	*rand.Rand
}

func oneOf[T any](m monkey, options []T) T { return options[m.IntN(len(options))] }

var (
	plainKeys = []key.Name{
		key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow, key.NameSpace, key.NameReturn,
		key.NameEscape, key.NameBack, key.NameTab, key.NameTab, key.NameDeleteBackward, key.NameDeleteForward,
		key.NameHome, key.NameEnd, key.NamePageDown, key.NameF1, key.NameF10, "C", "P", "X", "Z", "1", "5",
	}
	// None of these is a URL, so nothing is fetched.
	texts = []string{"A", "e", "ST", "12", "0", "-3", "99999999999999999999", "cat, dog\ntoad", " ", "Ä", "\x1b[2J", "日本"}
)

func (m monkey) point() image.Point { return image.Pt(m.IntN(m.Size().X), m.IntN(m.Size().Y)) }

func (m monkey) act() {
	switch roll, nodes := m.IntN(100), m.Nodes(); {
	case roll < 35 && len(nodes) > 0:
		m.Tap(oneOf(m, nodes).Centre())
	case roll < 50:
		m.Tap(m.point())
	case roll < 72:
		m.Press(oneOf(m, plainKeys))
	case roll < 82:
		m.Shortcut(kit.Ctrl(key.Name(oneOf(m, []rune("ABCDEFGHHIJKLMNOPRSTUVYZZZ+-00")))))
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
