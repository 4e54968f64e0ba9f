package tetrix

import (
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// clearTwo clears two rows, when the game's clock shows a time.
func (p *player) clearTwo(at time.Duration) {
	p.arrange(tetrix.O, "####..####", "####..####")
	p.game().Tally.Time = at - time.Second/60
	p.Press(key.NameSpace)
}

// sprintTo clears rows, two at every step of the clock, until so many have gone or the result shows.
func (p *player) sprintTo(rows int, step time.Duration) {
	p.countDown()
	for p.game().Rows < rows && !p.game().Over {
		p.clearTwo(time.Duration(p.game().Rows/2+1) * step)
	}
	if p.game().Over {
		p.Advance(resultDelay)
	}
}

func TestASprintRacesTheBest(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Sprint)
	p.Advance(1500 * ms)
	expect(t, "clock", p.after("Time")[:len("0:01.5")], "0:01.5")
	p.sprintTo(10, 3*time.Second)
	p.Expect("10 rows · 0:15.00")
	expect(t, "rows left", p.after("Rows left"), "30")
	p.sprintTo(40, 3*time.Second)
	p.Expect("40 rows in 1:00.00", "A new best!")
	expect(t, "doubles", p.after("Doubles"), "20")
	expect(t, "pace", p.after("Pieces/s"), "0.33")
	p.Advance(3 * time.Second)
	expect(t, "idle", p.Idle(), true)

	p.Press("R")
	expect(t, "best", p.after("Best"), "1:00.00")
	p.sprintTo(10, 2750*ms)
	expect(t, "lead", p.after("10 rows"), "−1.25")
	p.CrashAfter(time.Second)
	p.resume()
	p.sprintTo(40, 3100*ms)
	p.Expect("1:02.00", "Your 2nd best", "−1.25", "+1.00", "+2.00")

	p.Press(key.NameReturn)
	p.sprintTo(40, time.Second)
	p.Expect("A new best!", "−40.00")
	p.Click("Home")
	p.Expect("Best: 0:20.00 (Sprint)")
}

func TestAnUnfinishedRaceSetsNoRecord(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Sprint)
	p.sprintTo(12, time.Second)
	p.lose()
	p.Expect("Game over: 12 of 40 rows")
	expect(t, "results of a Sprint that was lost", len(p.s.session.Scores), 0)

	p = begin(t, uitest.Desktop, tetrix.Ultra)
	p.clearTwo(time.Second)
	p.Press("R")
	expect(t, "results of an Ultra that was restarted", len(p.s.session.Scores), 0)
}

func TestAnUltraRunsForTwoMinutesOfPlay(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Ultra)
	expect(t, "clock at first", p.after("Time left"), "2:00")
	p.clearTwo(time.Minute)
	p.Advance(1100 * ms)
	expect(t, "clock", p.after("Time left"), "0:59")
	p.Press("P")
	p.Advance(5 * time.Minute)
	p.resume()
	p.Advance(58 * time.Second)
	expect(t, "clock near the end", p.after("Time left"), "0:01")
	p.Advance(time.Second + resultDelay)
	p.Expect("Time's up", "A new best!")
	expect(t, "time", p.after("Time"), "2:00")
}

func TestOneKeyRestartsARaceAndLosesNoLongerGame(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Marathon)
	p.playWell(20, p.pressKey)
	p.Press("R")
	expect(t, "shapes landed in Marathon after R", p.game().Shapes(), 20)
	p.Shortcut(activity.Ctrl("N"))
	p.Click("Sprint")
	p.Click("Start")
	for _, shapes := range []int{2, 12} {
		p.countDown()
		seed := p.game().Seed
		p.playWell(shapes, p.pressKey)
		p.Send(down("R"), down("R"), down(key.NameSpace), up(key.NameSpace), up("R"))
		expect(t, "same pieces", p.game().Seed == seed, false)
		expect(t, "shapes landed in the countdown", p.game().Shapes(), 0)
	}
	p.Menu(activity.FileMenu, activity.ResumeLabel)
	expect(t, "shapes landed in the game kept", p.game().Shapes(), 20)
}

func TestATapMeantForThePieceDoesNotCloseTheResult(t *testing.T) {
	p := begin(t, uitest.Phone, tetrix.Ultra)
	p.clearTwo(tetrix.UltraTime - 200*ms)
	p.Advance(200 * ms)
	expect(t, "over", p.game().Over, true)
	expect(t, "a button under the finger", p.Shows("Play Again"), false)
	p.Advance(resultDelay)
	p.Click("Play Again")
	expect(t, "phase", p.field.phase, counting)
}

func TestOnlyARaceBeginsWithACountdown(t *testing.T) {
	for _, mode := range tetrix.Modes {
		p := open(t, uitest.Desktop)
		p.Click(string(mode))
		for _, start := range []activity.Shortcut{activity.Key(key.NameReturn), activity.Ctrl("R")} {
			p.Press(key.NameEscape)
			p.Shortcut(start)
			p.Advance(beats*beat - 200*ms)
			expect(t, string(mode)+": begun", p.game().Begun(), !mode.Race())
			p.Advance(400 * ms)
			expect(t, string(mode)+": phase", p.field.phase, playing)
		}
	}
}

func TestResumingCountsDown(t *testing.T) {
	for _, resume := range []key.Name{"P", key.NameEscape, key.NameReturn} {
		p := wideWell(t, uitest.Desktop)
		p.Press(key.NameEscape)
		before := p.game().State
		p.Press(resume, key.NameSpace, right)
		p.Send(down(left))
		for _, digit := range []string{"3", "2", "1"} {
			labels := p.Labels()
			expect(t, "digit", labels[len(labels)-1], digit)
			expect(t, "unchanged", p.game().State == before, true)
			p.Advance(beat)
		}
		expect(t, "the key held through it has acted", p.column() < 9, true)
	}
	p := wideWell(t, uitest.Desktop)
	p.Press("P", "P", key.NameEscape)
	p.Advance(time.Minute)
	p.Expect("Paused")
}

func TestBackOnAPhonePausesAndThenGoesHome(t *testing.T) {
	p := begin(t, uitest.Phone, tetrix.Sprint)
	p.Advance(time.Second)
	p.Press(key.NameBack)
	p.Expect("Paused")
	p.Press(key.NameBack)
	p.Expect("Sprint · 0 of 40 rows")
}

func TestAMiniTSpinIsNamed(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Marathon)
	p.arrange(tetrix.T, ".#########")
	p.game().Piece.Core.X, p.game().Piece.Core.Y = 1, 1
	p.Press("X", key.NameSpace)
	p.Expect("Mini T-Spin Single", "+200")
	p.lose()
	expect(t, "counts", [2]string{p.after("Mini T-spins"), p.after("Singles")}, [2]string{"1", "1"})
	expect(t, "a count of zero is shown", p.Shows("Doubles"), false)
}

func TestARaceIsLeftUnaskedAndTheMarathonKept(t *testing.T) {
	for _, shapes := range []int{2, 12} {
		p := begin(t, uitest.Desktop, tetrix.Marathon)
		p.playWell(20, p.pressKey)
		p.Shortcut(activity.Ctrl("N"))
		p.Click("Sprint")
		p.Click("Start")
		p.Advance(beats * beat)
		p.playWell(shapes, p.pressKey)
		p.Shortcut(activity.Ctrl("N"))
		if p.Shows("Give Up") {
			t.Fatalf("leaving a Sprint of %d shapes asks to give up the Marathon", shapes)
		}
		p.Click("Resume")
		expect(t, "shapes landed in the game kept", p.game().Shapes(), 20)
	}
}
