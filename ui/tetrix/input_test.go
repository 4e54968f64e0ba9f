package tetrix

import (
	"fmt"
	"image"
	"testing"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

const left, right = key.NameLeftArrow, key.NameRightArrow

func down(name key.Name) key.Event { return key.Event{Name: name, State: key.Press} }

func up(name key.Name) key.Event { return key.Event{Name: name, State: key.Release} }

// wideWell starts a game with a square at column 9 of 20.
func wideWell(t *testing.T, display uitest.Display) *player {
	t.Helper()
	p := open(t, display)
	p.s.options.Rules.Width = tetrix.MaxWidth
	p.Click("Start")
	p.arrange(tetrix.O)
	p.game().Piece.Core = image.Pt(9, 36)
	return p
}

func (p *player) column() int { return p.game().Piece.Core.X }

// frameAfter draws a frame this long after the last, with these events waiting.
func (p *player) frameAfter(d time.Duration, events ...event.Event) {
	p.Now = p.Now.Add(d - time.Second/60)
	p.Send(events...)
}

func TestHeldKeysRepeatAtTheGamesOwnPace(t *testing.T) {
	p := wideWell(t, uitest.Desktop)
	p.Send(down(left))
	expect(t, "column in the next frame", p.column(), 8)
	p.Send(down(left), down(left)) // the system's repeats
	p.Advance(120 * ms)
	expect(t, "column before the delay", p.column(), 8)
	p.Advance(90 * ms)
	expect(t, "column after 250 ms", p.column(), 5)
	p.frameAfter(60*ms, up(left))
	p.Advance(time.Second)
	expect(t, "column after a release in a late frame", p.column(), 5)
}

func TestATapTheOtherWayDoesNotCancel(t *testing.T) {
	p := wideWell(t, uitest.Desktop)
	p.Send(down(left), down(right))
	p.Advance(100 * ms)
	p.Send(up(right))
	expect(t, "column after the tap", p.column(), 9)
	p.Advance(time.Second)
	expect(t, "column", p.column(), 0)
}

func TestSeveralKeysInAFrameActInOrder(t *testing.T) {
	p := wideWell(t, uitest.Desktop)
	p.Send(down(left), up(left), down(left), up(left),
		down(key.NameSpace), down(key.NameSpace), up(key.NameSpace), down("P"))
	expect(t, "shapes landed", p.game().Shapes(), 1)
	expect(t, "where", p.game().Landing.Piece.Core, image.Pt(7, 0))
	expect(t, "phase", p.field.phase, paused)
}

func TestKeysActInTheFrameThatStarts(t *testing.T) {
	p := open(t, uitest.Desktop)
	p.Send(down(key.NameReturn), down(key.NameSpace), up(key.NameSpace), down("P"), up("P"))
	expect(t, "shapes landed", p.game().Shapes(), 1)
}

func TestModifiersLeaveNoKeyStuck(t *testing.T) {
	for name, events := range map[string][]event.Event{
		"Shift throughout": {with(key.ModShift, down(left)), with(key.ModShift, up(left))},
		"Ctrl meanwhile":   {down(left), down(key.NameCtrl), with(key.ModCtrl, up(left))},
		"Command on a Mac, which hides the release": {down(left), down(key.NameCommand)},
		"a shifted sign": {down(","), down(key.NameShift), with(key.ModShift, up("<"))},
	} {
		p := wideWell(t, uitest.Desktop)
		p.s.options.Keys[tetrix.Left][1] = ","
		p.Frame()
		p.Send(events...)
		p.Advance(time.Second)
		expect(t, name+": column", p.column(), 8)
	}
}

func TestEveryPauseStopsTimeAndLetsGoOfKeys(t *testing.T) {
	for name, interrupt := range map[string]func(*player){
		"P held":   func(p *player) { p.Send(down("P"), down("P")); p.Send(up("P")) },
		"Esc":      func(p *player) { p.Press(key.NameEscape) },
		"Esc held": func(p *player) { p.Send(down(key.NameEscape), down(key.NameEscape), up(key.NameEscape)) },
		"the bar":  func(p *player) { p.Click("Pause") },
		"focus":    func(p *player) { p.Shell.SetFocused(false); p.Frames(2); p.Shell.SetFocused(true) },
		"Esc held on a menu": func(p *player) {
			p.Press(key.NameF10)
			p.Send(down(key.NameEscape), down(key.NameEscape), up(key.NameEscape))
		},
		"a menu":   func(p *player) { p.Press(key.NameF10, key.NameEscape) },
		"a dialog": func(p *player) { p.Press(key.NameF1, key.NameEscape) },
	} {
		t.Run(name, func(t *testing.T) {
			p := wideWell(t, uitest.Desktop)
			p.Send(down(key.NameDownArrow), down(left))
			interrupt(p)
			p.Advance(time.Second)
			p.Expect("Paused")
			before := p.game().State
			p.Press(right, key.NameUpArrow, key.NameSpace)
			p.Advance(time.Minute)
			expect(t, "idle", p.Idle(), true)
			expect(t, "unchanged", p.game().State == before, true)

			p.Send(down(right))
			p.Press("P")
			p.Send(down(right)) // still held from the pause
			p.Advance(beats*beat + 400*ms)
			expect(t, "phase", p.field.phase, playing)
			expect(t, "piece", p.game().Piece, before.Piece)
		})
	}
}

func TestOnlyNeededFramesAreDrawn(t *testing.T) {
	p := wideWell(t, uitest.Desktop)
	frames, row := 0, p.game().Piece.Core.Y
	for range 300 {
		if p.Advance(time.Second / 60); p.drawn.Equal(p.Now) {
			frames++
		}
	}
	expect(t, "rows fallen in five seconds", row-p.game().Piece.Core.Y, 5)
	expect(t, "frames", frames, 5)
}

func TestADropNeverHitsAnUnseenPiece(t *testing.T) {
	tap := []event.Event{down(key.NameSpace), up(key.NameSpace)}
	p := wideWell(t, uitest.Desktop)
	p.frameAfter(time.Minute, append(tap, tap...)...)
	expect(t, "shapes landed by two presses in a stall", p.game().Shapes(), 1)

	p.game().Piece = p.game().Well.Dropped(p.game().Piece)
	p.Frame()
	p.frameAfter(p.game().Due()+ms, tap...)
	expect(t, "shapes landed by a press just too late", p.game().Shapes(), 2)
}

func TestControlsCanBeChanged(t *testing.T) {
	p := open(t, uitest.Desktop)
	p.Click("Controls")
	p.Expect("167 ms", "33 ms")
	p.Click("Decrease Repeat delay")
	p.Click("Decrease Repeat rate")
	p.Click("Decrease Repeat rate")
	p.Click("Increase Soft drop, a row")
	p.Click("Increase Sensitivity")
	p.Click("Move left, second key")
	p.Press(key.NameF10)
	p.Expect("F10 already has another use")
	p.Press("J")
	p.Click("Pause, first key")
	p.Press("C")
	p.Click("Rotate right, first key")
	p.Click("Remove Key")
	p.Restart()

	want := defaultBindings
	want[tetrix.Left][1], want[pauseControl][0], want[tetrix.Hold][0], want[tetrix.RotateRight][0] = "J", "C", "P", ""
	expect(t, "keys", p.s.options.Keys, want)
	expect(t, "sensitivity", p.s.options.Sensitivity, 125)
	p.Press(key.NameReturn)
	expect(t, "repeat", p.game().Repeat, tetrix.Repeat{Delay: 150 * ms, Drop: 50 * ms})
	p.Send(down("J"))
	p.Advance(150 * ms)
	expect(t, "left edge", p.game().Piece.Bounds().Min.X, 0)
	p.Press("C")
	p.Expect("C, Esc or Enter resumes")

	p.Menu(activity.PlayMenu, "Controls…")
	p.Click("Reset")
	expect(t, "options", p.s.options.options, defaultOptions(false))
}

// swipe moves a finger from the middle of the screen in even steps, then lifts it.
func (p *player) swipe(by image.Point, takes time.Duration) {
	const steps = 8
	from := p.Size().Div(2)
	p.Send(p.Pointer(pointer.Press, from))
	began := p.Pointer(pointer.Press, from).Time
	for step := 1; step <= steps; step++ {
		move := p.Pointer(pointer.Move, from.Add(by.Mul(step).Div(steps)))
		move.Time = began + takes*time.Duration(step)/steps
		p.Send(move)
	}
	lift := p.Pointer(pointer.Release, from.Add(by))
	lift.Time = began + takes
	p.Send(lift)
}

func TestGestures(t *testing.T) {
	type outcome struct {
		moved        image.Point
		turn, landed int
		held         bool
	}
	for name, test := range map[string]struct {
		by    image.Point // in quarter cells
		takes time.Duration
		want  outcome
	}{
		"tap":               {image.Pt(0, 0), 80 * ms, outcome{turn: 1}},
		"long press":        {image.Pt(0, 0), time.Second, outcome{}},
		"short swipe":       {image.Pt(3, 0), 80 * ms, outcome{moved: image.Pt(1, 0)}},
		"drag left":         {image.Pt(-14, 0), 400 * ms, outcome{moved: image.Pt(-3, 0)}},
		"fast, sloping":     {image.Pt(14, 10), 80 * ms, outcome{moved: image.Pt(3, 0)}},
		"slow drag down":    {image.Pt(6, 18), 800 * ms, outcome{moved: image.Pt(0, -4)}},
		"flick, slantingly": {image.Pt(8, 18), 100 * ms, outcome{landed: 1}},
		"swipe up":          {image.Pt(2, -16), 200 * ms, outcome{held: true}},
	} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, uitest.Phone, tetrix.Marathon)
			p.arrange(tetrix.T)
			game, start := p.game(), p.game().Piece.Core
			p.swipe(test.by.Mul(p.field.gesture.cell).Div(4), test.takes)
			got := outcome{turn: game.Piece.Turn, landed: game.Shapes(), held: game.HoldUsed}
			if got.landed > 0 {
				got.moved.X = game.Landing.Piece.Core.X - start.X
			} else if !got.held {
				got.moved = game.Piece.Core.Sub(start)
			}
			expect(t, "outcome", got, test.want)
		})
	}
}

func TestSensitivitySetsHowFarADragGoes(t *testing.T) {
	for sensitivity, columns := range map[int]int{50: 1, 100: 2, 200: 4} {
		p := begin(t, uitest.Phone, tetrix.Marathon)
		p.s.options.Sensitivity = sensitivity
		p.arrange(tetrix.O)
		start := p.column()
		p.swipe(image.Pt(p.field.gesture.cell*9/4, 0), 400*ms)
		expect(t, "columns", p.column()-start, columns)
	}
}

func TestHalfTurnByKeyMouseAndTouch(t *testing.T) {
	for name, turn := range map[string]func(p *player, press, release pointer.Event){
		"A": func(p *player, _, _ pointer.Event) { p.Press("A") },
		"middle button": func(p *player, press, release pointer.Event) {
			press.Source, press.Buttons, release.Source = pointer.Mouse, pointer.ButtonTertiary, pointer.Mouse
			p.Send(press, release)
		},
		"two fingers": func(p *player, press, release pointer.Event) {
			second, secondUp := press, release
			second.PointerID, secondUp.PointerID = 1, 1
			p.Send(press, second, release, secondUp)
		},
	} {
		p := begin(t, uitest.Phone, tetrix.Marathon)
		p.arrange(tetrix.T)
		turn(p, p.Pointer(pointer.Press, p.Size().Div(2)), p.Pointer(pointer.Release, p.Size().Div(2)))
		expect(t, name+": turn", p.game().Piece.Turn, 2)
	}
}

func TestARightClickRotatesLeft(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Marathon)
	p.arrange(tetrix.T)
	press := p.Pointer(pointer.Press, p.Size().Div(2))
	press.Buttons = pointer.ButtonSecondary
	p.Send(press, p.Pointer(pointer.Release, p.Size().Div(2)))
	expect(t, "turn", p.game().Piece.Turn, 3)
}

func TestAGestureEndsWithItsPiece(t *testing.T) {
	p := begin(t, uitest.Phone, tetrix.Marathon)
	p.game().Piece = p.game().Well.Dropped(p.game().Piece)
	from := p.Size().Div(2)
	p.Send(p.Pointer(pointer.Press, from))
	p.Advance(600 * ms)
	next := p.game().Piece
	p.Send(p.Pointer(pointer.Move, from), p.Pointer(pointer.Move, from.Add(image.Pt(0, 150))))
	p.Send(p.Pointer(pointer.Release, from.Add(image.Pt(0, 150))))
	expect(t, "shapes landed", p.game().Shapes(), 1)
	expect(t, "next piece", p.game().Piece, next)
}

func TestButtonsRepeatAndTakeTwoFingers(t *testing.T) {
	p := wideWell(t, uitest.Phone)
	p.arrange(tetrix.T)
	moveLeft, rotate := p.Find("Move left").Centre(), p.Find("Rotate right").Centre()
	second := func(kind pointer.Kind) pointer.Event {
		e := p.Pointer(kind, rotate)
		e.PointerID = 1
		return e
	}
	p.Send(p.Pointer(pointer.Press, moveLeft))
	expect(t, "column in the next frame", p.column(), 8)
	p.Send(second(pointer.Press), second(pointer.Release))
	p.Advance(220 * ms)
	p.Send(p.Pointer(pointer.Release, image.Point{})) // having slid off
	p.Advance(400 * ms)
	expect(t, "column and turn", [2]int{p.column(), p.game().Piece.Turn}, [2]int{5, 1})
}

func TestButtonsPressedInOneFrameActInTheirOrder(t *testing.T) {
	p := wideWell(t, uitest.Phone)
	p.arrange(tetrix.T)
	var taps []event.Event
	for i, label := range []string{"Rotate right", "Hard drop"} {
		for _, kind := range []pointer.Kind{pointer.Press, pointer.Release} {
			e := p.Pointer(kind, p.Find(label).Centre())
			e.Time += time.Duration(i) * ms
			taps = append(taps, e)
		}
	}
	p.Send(taps...)
	expect(t, "shapes landed, and the next one's turn", [2]int{p.game().Shapes(), p.game().Piece.Turn}, [2]int{1, 0})
}

func TestButtonsKeepTheirPlacesAtEveryScale(t *testing.T) {
	for _, mode := range tetrix.Modes {
		p, display := begin(t, uitest.Phone, mode), uitest.Phone
		for _, display.Scale = range []float32{1, 1.25, 1.5, 2, 3} {
			p.Resize(display)
			twoRows := p.Find("Hard drop").Bounds.Min.Y >= p.Find("Rotate right").Bounds.Max.Y
			expect(t, fmt.Sprintf("two rows in %s at scale %v", mode, display.Scale), twoRows, mode.Modern())
		}
	}
}

func TestPlayingToTheEndByPointerAlone(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Phone, uitest.Landscape, uitest.Tablet, uitest.Desktop} {
		for _, mode := range []tetrix.Mode{tetrix.Waves, tetrix.Marathon} {
			t.Run(display.Name+" "+string(mode), func(t *testing.T) {
				p := open(t, display)
				if !display.Phone {
					p.Menu(activity.ViewMenu, "Show Buttons")
				}
				p.Click(string(mode))
				p.Click("Start")
				tap := func(action tetrix.Action) { p.Tap(p.Find(controlNames[action]).Centre()) }
				if mode.Modern() {
					tap(tetrix.Hold)
					p.Expect("Held")
				}
				p.playWell(12, tap)
				p.Click("Pause")
				p.resume()
				for drops := 0; drops < 40 && !p.game().Over; drops++ {
					tap(tetrix.HardDrop)
				}
				p.Advance(resultDelay)
				if faults := p.Faults(); p.game().Rows == 0 || faults != nil {
					t.Errorf("%d rows cleared; faults: %q", p.game().Rows, faults)
				}
				p.Click("Play Again")
				expect(t, "shapes landed", p.game().Shapes(), 0)
			})
		}
	}
}
