package crozzle

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/contests"
	crozzles "puzzlebox/crozzle/daily"
	"puzzlebox/crozzle/edit"
	"puzzlebox/model/daily"
	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// topWord returns the first word of the list, as a player reads it.
func (p *player) topWord() string {
	labels := p.Labels()
	isWord := func(label string) bool { return len(label) > 1 && strings.Trim(label, alphabet) == "" }
	return labels[slices.IndexFunc(labels, isWord)]
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// takeAdvice does what the screen says, and knows nothing else, until it has no simple step to offer.
func (p *player) takeAdvice(afterEach func()) {
	p.tb.Helper()
	for {
		p.Settle()
		labels := p.Labels()
		shift := slices.IndexFunc(labels, func(label string) bool { return strings.HasPrefix(label, "Move Grid") })
		switch {
		case p.Shows("Keep Playing"):
			return
		case p.Shows("Begin with any word"), p.Shows("the best first"), p.Shows("The top word"):
			p.Click(p.topWord())
			p.Click("Place")
		case shift >= 0:
			p.Expect("Moving the whole grid")
			p.Click(labels[shift])
		default:
			return
		}
		afterEach()
	}
}

func TestAPlayerWhoFollowsTheAdviceWinsAMedal(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		announced := false
		p.takeAdvice(func() {
			announced = announced || p.Shows("Bronze medal!")
			if grid := p.result(); len(grid.Grid.Runs) > 1 && !grid.Valid() {
				p.tb.Fatalf("%q has the fault: %s", grid.Lines(), grid.Problems[0].Message)
			}
		})
		if !announced || p.screen.contest.entry.Won() < contests.Bronze {
			p.tb.Errorf("%q won %v; announced: %t", p.result().Lines(), p.screen.contest.entry.Won(), announced)
		}
		if heard := p.Heard(); !p.touch &&
			(!slices.Contains(heard, sound.Feat) || !slices.Contains(heard, sound.Drop)) {
			p.tb.Errorf("heard %v", heard)
		}
		p.Click("Hand In")
		p.Click("Next Contest")
		p.expectTitle(contests.All()[1].Title)
	})
}

func TestGainsAreWhatAWordScoresNow(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.do(edit.Place(across("STRAW", 3, 1)), edit.Place(down("SACK", 2, 4)))
	labels, before := p.Labels(), p.result().Score.Total()
	top := p.topWord()
	shown := labels[slices.Index(labels, top)+1]
	p.Click(top)
	p.Click("Place")
	if gain := p.result().Score.Total() - before; shown != fmt.Sprintf("%+d", gain) {
		t.Errorf("%s showed %s, and gained %d", top, shown, gain)
	}
	p.Click("Undo")
	p.do(edit.Place(across("SOW", 2, 4)))
	p.Expect("The marked letters spell no word yet")
	p.pick("COW")
	p.Expect("COW scores +34 here, and finishes the marked letters")
}

// peekAndStartAfresh scores 36 points, looks at the computer's grid, and begins again.
func (p *player) peekAndStartAfresh() {
	p.do(edit.Place(across("COW", 2, 2)), edit.Place(down("WOOL", 2, 4)))
	p.Click("Hand In")
	p.Click("Computer's Grid")
	p.Click("Show It")
	p.Click("Close")
	p.Menu(activity.PlayMenu, "Restart")
	p.Click("Start Afresh")
}

func TestTheResultGivesWayToPlay(t *testing.T) {
	for name, dismiss := range map[string]func(*player){
		"button": func(p *player) { p.Click("Keep Playing") },
		"enter":  func(p *player) { p.Press(key.NameReturn) },
		"escape": func(p *player) { p.Press(key.NameEscape) },
		"cell":   func(p *player) { p.tapCell(0, 0) },
		"edit":   func(p *player) { p.Click("Undo") },
	} {
		p := begin(t, uitest.Desktop)
		p.do(edit.Place(across("COW", 2, 2)), edit.Place(down("WOOL", 2, 4)))
		p.Shortcut(activity.Ctrl(key.NameReturn))
		p.Advance(time.Second)
		p.Expect("No medal yet", "Bronze is")
		dismiss(p)
		p.Press(key.NameRightArrow)
		if p.Shows("No medal yet") || p.scene().Cursor == nil {
			t.Errorf("after the %s, the cursor is %v and the screen shows %q", name, p.scene().Cursor, p.Labels())
		}
	}
}

func TestTheFirstVisitShowsACard(t *testing.T) {
	for _, display := range bothLayouts {
		display.FirstVisit = true
		p := begin(t, display)
		p.Expect("Pick a word from the list, and place it across another.")
		p.Audit("first-visit")
		p.Press(key.NameEscape)
		p.Expect("Empty grid")
	}
}

func TestImproveSaysWhenItFindsNothingBetter(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "pets-words.txt"), "CAT,DOG,HEN,HORSE,NEWT,RAT,SETTER", "HEN,HORSE")
	rewrite(t, path, "ROW=3,NEWT,1\nCOLUMN=1,HEN,1\nCOLUMN=4,SETTER,1", "COLUMN=1,HEN,1")
	p.open(path)
	p.searchBriefly("Improve")
	p.Expect("found nothing better")
	if p.Shows("Undo brings") || !p.Find("Undo").Disabled {
		t.Errorf("there is something to undo: %q", p.Labels())
	}
}

func TestAnInvalidCrozzleOpensOnItsFaults(t *testing.T) {
	p, path := begin(t, uitest.Phone), pets(t)
	rewrite(t, path, "ROW=3,NEWT,1", "ROW=3,NEAT,1")
	p.open(path)
	fault, found := p.Lookup(p.result().Problems[0].Message)
	if !found || fault.Visible.Dy() < fault.Bounds.Dy()/2 || !p.scene().Numbered {
		t.Errorf("the first fault is out of sight, or the grid has no numbers: %q", p.Labels())
	}
}

func TestTheLargestContestSuitsAFinger(t *testing.T) {
	p, all := begin(t, uitest.Phone), contests.All()
	p.screen.navigation.Push(toContest(all[len(all)-1]))
	p.Frame()
	p.takeFirstSteps(2)
	if side := p.view().Rect(crozzle.Cell{}).Dx(); side < 22 {
		t.Errorf("a cell is %d dp wide", side)
	}
	p.Click(p.topWord())
	p.Audit("largest-contest")
}

func (p *player) takeFirstSteps(n int) {
	for range n {
		p.Settle()
		p.Click(p.topWord())
		p.Click("Place")
	}
	p.Settle()
}

func TestAFingerThatJustMissesAPlaceTakesIt(t *testing.T) {
	p := begin(t, uitest.Phone)
	p.do(edit.Place(across("BUZZ", 3, 2)))
	p.pick("MAIZE")
	p.tapCell(0, 6)
	if ghost := p.scene().Ghost; ghost != down("MAIZE", 0, 5) {
		t.Errorf("the word is at %v", ghost)
	}
}

func TestTheWholeGridMoves(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.blank()
		p.do(edit.Place(across("HORSE", 0, 0)), edit.Place(down("HEN", 0, 0)))
		p.Menu(activity.EditMenu, "Move Whole Grid")
		p.Audit("move-whole-grid")
		p.Click("Move Grid Down")
		p.expectGrid("......", "HORSE.", "E.....", "N.....")
		if !p.Find("Move Grid Down").Disabled {
			p.tb.Error("it can go over the edge")
		}
		p.Drag(p.at(2, 2), p.at(0, 5)) // further than there is room
		p.expectGrid(".HORSE", ".E....", ".N....", "......")
		p.Press(key.NameLeftArrow, key.NameReturn)
		p.expectGrid("HORSE.", "E.....", "N.....", "......")
		if block := p.scene().Block; block != (image.Rectangle{}) {
			p.tb.Errorf("%v is still selected", block)
		}
		p.Click("Undo")
		p.expectGrid(".HORSE", ".E....", ".N....", "......")
	})
}

func TestAfterGoldTheStartPageLeadsOn(t *testing.T) {
	p, all := begin(t, uitest.Desktop), contests.All()
	best, err := all[0].Best()
	must(t, err)
	p.do(edit.Replace(best.Puzzle.Placements))
	p.Click(startLabel)
	p.Expect("You won gold in " + all[0].Title)
	p.Click("Play")
	p.expectTitle(all[1].Title)
}

func TestEachContestHasAnEmblemOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, contest := range contests.All() {
		e := contestEmblems[contest.ID]
		if len(e.across) != 3 || len(e.down) != 3 || !strings.ContainsAny(e.across, e.down) || seen[e.across] {
			t.Errorf("%s has %v", contest.ID, e)
		}
		seen[e.across] = true
	}
}

func TestADailyShowsItsTargetInAnyWindow(t *testing.T) {
	p := begin(t, uitest.Phone)
	p.Menu(activity.PlayMenu, "Today's Puzzle")
	p.Settle()
	for _, display := range []uitest.Display{
		uitest.Phone, uitest.Landscape, {Width: 500, Height: 500}, {Width: 320, Height: 568}, uitest.Tablet,
	} {
		display.Phone = true
		p.Resize(display)
		if !slices.ContainsFunc(p.Labels(), func(label string) bool { return strings.HasPrefix(label, "Target") }) {
			t.Errorf("no target at %v×%v: %q", display.Width, display.Height, p.Labels())
		}
	}
}

func TestADailyIsSolvedAtItsTargetAndDisplacesNothing(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.do(edit.Place(across("COW", 0, 0)))
		monday := daily.Date(2030, time.January, 7)
		p.Now = p.Now.AddDate(0, 0, int(monday-daily.On(p.Now)))
		solved := func() bool {
			_, solved := p.Shell.Env().Dailies.Result("crozzle", monday)
			return solved
		}
		p.Menu(activity.PlayMenu, "Today's Puzzle")
		p.Settle()
		p.Expect(crozzles.On(monday).Theme, "Empty grid")
		p.takeFirstSteps(2)
		p.Click("Hand In")
		p.Expect("Not there yet", "The target is")
		p.Click("Keep Playing")
		if solved() {
			p.tb.Fatal("it is solved short of the target")
		}

		p.CrashAfter(time.Second)
		p.Settle()
		p.Audit("daily")
		p.takeAdvice(func() {})
		p.Expect("Target reached", "1-day streak")
		p.Advance(afterToast)
		p.Audit("daily-result")
		p.Click("Copy Result")
		p.Frame()
		if !solved() || !strings.Contains(p.Clipboard, "points, target") {
			p.tb.Errorf("solved is %t, and the result is %q", solved(), p.Clipboard)
		}
		p.Click("Keep Playing")
		p.Menu(activity.PlayMenu, "Back to Crozzle")
		p.expectWord("COW")
		if best := p.screen.Summary().Best; best != "" {
			p.tb.Errorf("the daily puzzle set a contest's record: %s", best)
		}
	})
}
