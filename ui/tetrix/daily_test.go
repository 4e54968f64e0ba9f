package tetrix

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/daily"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// watched is the screen, telling the player which playfield is showing.
type watched struct {
	*screen
	player *player
}

func (w watched) Enter() { w.player.field = w.playfield }

func (w watched) Leave() {}

func (w watched) Layout(gtx kit.Context) kit.Dimensions {
	w.player.drawn = gtx.Now
	return w.screen.Layout(gtx)
}

func (w watched) Daily(puzzle *activity.DailyPuzzle) activity.Activity {
	d := w.screen.Daily(puzzle).(*dailyScreen)
	w.player.field = d.playfield
	return d
}

func (p *player) openDaily() {
	p.Shell.ShowDaily("tetrix", daily.On(p.Now))
	p.Frames(2)
}

func (p *player) startDaily() {
	p.openDaily()
	p.Click("Start")
	p.Advance(beats * beat)
}

func (p *player) dailyResult() string {
	result, _ := p.Shell.Env().Dailies.Result("tetrix", daily.On(p.Now))
	return result.Text
}

func TestAWeekOfDailiesGetsHarder(t *testing.T) {
	p := open(t, uitest.Desktop)
	p.Now = time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC) // a Monday
	var openings []string
	for day := 1; day <= 7; day++ {
		p.startDaily()
		game := p.game()
		expect(t, "rows", p.after("Rows left"), fmt.Sprint(5+5*day))
		openings = append(openings, fmt.Sprint(game.Piece.Kind, game.Next(0).Kind, game.Next(1).Kind))
		p.sprintTo(tetrix.SprintRows, time.Second)
		p.Expect(fmt.Sprint(5+5*day, " rows in"), daily.StreakText(day))
		p.Now = p.Now.AddDate(0, 0, 1)
	}
	// Everyone must get these pieces, in every version.
	expect(t, "openings", strings.Join(openings, ", "), "I L O, T S L, Z S I, S L J, I T L, I Z S, S J O")
}

func TestADailyIsRacedAgainAndKeepsItsBest(t *testing.T) {
	p := open(t, uitest.Desktop)
	p.openDaily()
	p.Press(key.NameEscape)
	p.Advance(time.Minute)
	p.Expect("Clear 15 rows")
	expect(t, "idle before the start", p.Idle(), true)
	dealt := p.game().State
	p.startDaily()
	p.lose()
	expect(t, "result of a lost run", p.dailyResult(), "")

	p.Press(key.NameReturn)
	p.countDown()
	expect(t, "same deal", p.game().Well == dealt.Well && p.game().Piece == dealt.Piece, true)
	p.sprintTo(tetrix.SprintRows, 2*time.Second)
	p.Click("Copy Result")
	p.Frame()
	expect(t, "copied the time", strings.Contains(p.Clipboard, "15 rows in 0:16.00, par 1:15"), true)
	p.Press("R")
	expect(t, "toast on the live well", p.Shows("copied"), false)
	p.sprintTo(tetrix.SprintRows, 3*time.Second)
	p.CrashAfter(time.Second)
	p.Expect("0:24.00", "Your 2nd best", "+8.00")
	expect(t, "result", p.dailyResult(), "15 rows in 0:16.00, par 1:15")
	p.Click("Home")
	expect(t, "title", p.Shell.Window().Title, "Puzzlebox")
}

func TestADailyDisplacesNothing(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Sprint)
	p.playWell(3, p.pressKey)
	p.startDaily()
	p.playWell(5, p.pressKey)
	p.CrashAfter(time.Second)
	expect(t, "shapes landed in the daily", p.game().Shapes(), 5)
	p.resume()
	p.sprintTo(tetrix.SprintRows, time.Second)
	p.Shortcut(activity.Ctrl("D"))
	expect(t, "shapes landed in the game", p.game().Shapes(), 3)
	expect(t, "a game kept, or a record set", p.s.session.Last != nil || len(p.s.session.Scores) > 0, false)
}

func TestADailyOpensOnlyItsOwnDaysFile(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v2"), uitest.Desktop)
	p.Now = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)
	p.openDaily()
	p.Expect("40 rows in 0:38.06", "−0.90")

	folder := filepath.Join(p.Dir, "daily")
	played := filepath.Join(folder, "2027-01-02-tetrix.json")
	weekLater := filepath.Join(folder, "2027-01-09-tetrix.json")
	if err := os.Rename(played, weekLater); err != nil {
		t.Fatal(err)
	}
	p.Now = p.Now.AddDate(0, 0, 7)
	p.openDaily()
	p.Settle()
	p.Expect("not that day's puzzle")
}

func TestADailyBegunUnderTheEarlierRecipeCanBeFinished(t *testing.T) {
	p := openIn(t, sampleFiles(t, "v2-under-way"), uitest.Desktop)
	p.Now = time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC) // A Monday, whose race was then 40 rows.
	p.openDaily()
	expect(t, "shapes landed", p.game().Shapes(), 3)
	p.resume()
	p.sprintTo(tetrix.SprintRows, 11*time.Second)
	result, _ := p.Shell.Env().Dailies.Result("tetrix", daily.On(p.Now))
	expect(t, "result", result, daily.Result{Text: "40 rows in 3:40.00, par 3:20", Cost: 220_000})

	p.Click("Restart")
	expect(t, "rows and rubble", [2]int{p.game().Progress().Left, p.game().Well.Top()}, [2]int{40, 1})
	p.sprintTo(tetrix.SprintRows, 10*time.Second)
	result, _ = p.Shell.Env().Dailies.Result("tetrix", daily.On(p.Now))
	expect(t, "at par", result.AtPar, true)
}

func TestTheDailyFits(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		p := open(t, display)
		p.openDaily()
		p.Audit("daily-ready")
		p.startDaily()
		p.sprintTo(tetrix.SprintRows, 2*time.Second)
		p.Press("R")
		p.sprintTo(tetrix.SprintRows, time.Second)
		p.Advance(3 * time.Second)
		p.Audit("daily-finished")
	}
}
