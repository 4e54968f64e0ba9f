package slide

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/daily"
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
		p.expectFigure("Par (optimal)", "24") // it is a Tuesday
		p.Expect("Whole picture")
		p.expectBoard(
			map[string]string{twinsID: "6 4 8 12 3 1 2 11 5 10 7 15 9 13 14 0", pictureID: "1 2 8 3 9 10 5 11 13 15 6 7 14 4 12 0"}[id],
		)
		p.Shortcut(activity.HintCommand(true, nil).Keys[0])
		p.Expect("marked as helped")
		p.Click("Cancel")
		p.Press(key.NameDownArrow)
		begun := p.board().String()
		p.CrashAfter(time.Second)
		p.Shortcut(activity.Ctrl("N"))
		p.expectBoard(begun)
		moves := 1 + p.win()
		p.Click("Copy Result")
		result, _ := p.Shell.Env().Dailies.Result(id, daily.On(p.Now))
		if !strings.HasPrefix(result.Text, fmt.Sprint(moves, " ")) || result.Helped ||
			!strings.Contains(p.Clipboard, "par 24") {
			t.Errorf("%s: %d moves gave %+v, copied as %q", id, moves, result, p.Clipboard)
		}

		p.Shortcut(activity.Ctrl("D"))
		p.expectBoard(left)
		p.Menu(activity.PlayMenu, "Best Scores…")
		p.Expect("No scores yet")
	}
}
