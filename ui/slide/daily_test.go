package slide

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/daily"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func TestADailyPuzzleIsPlayedApartFromTheGameUnderWay(t *testing.T) {
	for id, game := range map[string]activity.Game{twinsID: twinsOnly(), pictureID: pictureOnly()} {
		p := start(t, uitest.Phone, game)
		p.deal(twoToGo)
		p.Press(key.NameDownArrow)
		left := p.board().String()

		p.Shortcut(activity.Ctrl("D"))
		today := daily.On(p.Now)
		rng := rand.New(rand.NewPCG(today.Seed(id), 0))
		var dealt slide.Game
		if id == twinsID {
			dealt = slide.TwinsOfDay(rng, today).Game
		} else {
			dealt = slide.PictureOfDay(rng, today).Game
		}
		par, _ := dealt.Par()
		p.expectFigure("Par (optimal)", fmt.Sprint(par.Steps))
		p.Expect("Whole picture")
		p.expectBoard(dealt.First().String())
		p.Shortcut(activity.HintKey)
		p.Expect("marked as helped")
		p.Click("Cancel")
		p.Press(key.NameDownArrow)
		begun := p.board().String()
		p.CrashAfter(time.Second)
		p.Shortcut(activity.Ctrl("N"))
		p.expectBoard(begun)
		moves := 1 + p.win()
		p.Advance(time.Second)
		p.Expect("1-day streak")
		p.Audit(id + "-daily-won")
		p.Click("Copy Result")
		result, _ := p.Shell.Env().Dailies.Result(id, daily.On(p.Now))
		if !strings.HasPrefix(result.Text, fmt.Sprint(moves, " ")) || result.Helped ||
			!strings.Contains(p.Clipboard, fmt.Sprint("par ", par.Steps)) {
			t.Errorf("%s: %d moves gave %+v, copied as %q", id, moves, result, p.Clipboard)
		}

		p.Shortcut(activity.Ctrl("D"))
		p.expectBoard(left)
		p.Menu(activity.PlayMenu, "Best Scores…")
		p.Expect("No scores yet")
	}
}
