package crozzle

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"gioui.org/io/key"

	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// blank makes a crozzle of 4 × 6 to build by hand.
func (p *player) blank() {
	p.Menu(activity.FileMenu, "New Crozzle…")
	p.Fill("Words", "cat, hen, horse, newt, rat, zoo, so")
	p.Fill("Rows", "4")
	p.Fill("Columns", "6")
	p.Click("By Hand")
	p.Settle()
}

func TestPickingAWordShowsItsPlacesAndScores(t *testing.T) {
	on(t, everyDisplay, func(p *player) {
		p.blank()
		p.place(across("HORSE", 0, 0))
		p.Click("RAT")
		p.Expect("RAT scores +18 here. Place 1 of 1.")
		p.Click("SO")
		p.Expect("SO scores +26 here")
		p.Click("Place")
		p.expectGrid("HORSE.", "...O..", "......", "......")
		p.Expect("Valid", "36", "SO, used")

		p.Settle()
		p.Expect("The top word gains most")
		p.Click("HEN")
		if spots := p.scene().Spots; len(spots) != 1 || spots[0].Placement != down("HEN", 0, 0) || spots[0].Gain != 14 {
			p.tb.Errorf("HEN has the spots %v", spots)
		}
		p.tapCell(3, 2) // where it does not fit, but may go
		if p.touch {
			p.Expect("breaks a rule here")
			p.tapCell(3, 2)
		}
		p.expectGrid("HORSE.", "..HO..", "..E...", "..N...")
		p.Expect("Not valid yet")
	})
}

func TestAWordGoesFirstWhereItFinishesLetters(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.blank()
	p.place(across("HORSE", 0, 0))
	p.tapCell(3, 2)
	p.Type("ra")
	p.Click("Deselect")
	p.Click("RAT")
	p.Expect("Place 1 of")
	p.Click("Place")
	p.expectGrid("HORSE.", "......", "......", "..RAT.")
}

func TestPickingACellListsTheWordsThatFit(t *testing.T) {
	on(t, bothLayouts, func(p *player) {
		p.blank()
		p.place(across("HORSE", 0, 0))
		p.tapCell(2, 0)
		if p.Shows("CAT") {
			p.tb.Error("CAT is offered where it does not fit")
		}
		p.Click("HEN down")
		p.Click("Place")
		p.expectGrid("HORSE.", "E.....", "N.....", "......")
	})
}

func TestMovingTurningAndRemovingAreEachOneStep(t *testing.T) {
	on(t, everyDisplay, func(p *player) {
		p.blank()
		p.place(across("CAT", 0, 0))
		p.Drag(p.at(0, 1), p.at(1, 3))
		p.expectGrid("......", "..CAT.", "......", "......")
		p.Click("Turn")
		p.expectGrid("...C..", "...A..", "...T..", "......")
		p.Click("Remove")
		p.Expect("Empty grid")
		for range 3 {
			p.Click("Undo")
		}
		p.expectGrid("CAT...", "......", "......", "......")
		p.Click("Redo")
		p.expectGrid("......", "..CAT.", "......", "......")
	})
}

func TestKeyboardAlone(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.blank()
	p.Press(key.NameRightArrow)
	p.Type("horsx")
	p.Press(key.NameDeleteBackward)
	p.Type("e")
	p.Press(key.NameHome, key.NameSpace, key.NameDownArrow)
	p.Type("en")
	p.expectGrid("HORSE.", "E.....", "N.....", "......")
	p.Expect("Valid")

	p.Press(key.NameEscape)
	p.Type("n") // with no cursor, this searches
	p.Type("ex")
	p.Press(key.NameDeleteBackward)
	p.Press(key.NameReturn)
	p.Expect("NEWT scores")
	p.Press(key.NameReturn)
	p.expectGrid("HORSE.", "E.....", "NEWT..", "......")

	p.Press(key.NameRightArrow, key.NameRightArrow)
	p.Shortcut(activity.Shortcut{Name: key.NameDownArrow, Modifiers: key.ModShift})
	p.expectGrid("HORSE.", "E.....", "N.....", "NEWT..")
	p.Press(key.NameDeleteForward)
	p.Settle()                                                 // for the advice, which puts the list in order
	p.Press(key.NameReturn, key.NameDownArrow, key.NameReturn) // to the list, its first word, and place
	if !slices.ContainsFunc(p.result().Puzzle.Placements, func(w crozzle.Placement) bool { return w.Word == "SO" }) {
		t.Errorf("the grid is %q", p.result().Lines())
	}
}

func TestTheKeysComeBackToTheGrid(t *testing.T) {
	for name, keys := range map[string][]key.Name{
		"after placing from the list": {key.NameReturn, key.NameDownArrow, key.NameReturn},
		"after one Esc too many":      {key.NameEscape},
		"after Esc in the list":       {key.NameReturn, key.NameEscape},
	} {
		p := begin(t, uitest.Desktop)
		p.Press(keys...)
		p.Press(key.NameRightArrow)
		if p.scene().Cursor == nil {
			t.Errorf("%s, an arrow brings no cursor", name)
		}
	}
}

func TestTypingWithASoftKeyboard(t *testing.T) {
	p := begin(t, uitest.Phone)
	p.blank()
	p.tapCell(0, 1)
	p.Click("Type")
	p.Audit("type")
	p.Fill("Letters", "Horse") // one more than there is room for
	p.Click("Down")
	p.Click("Write")
	p.expectGrid(".H....", ".O....", ".R....", ".S....")
	p.Click("Erase")
	p.expectGrid(".H....", ".O....", ".R....", "......")
}

func TestSortingTheWords(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.blank()
	for order, first := range map[string]string{"Length": "SO", "Worth": "ZOO", "A to Z": "CAT"} {
		p.Menu(activity.ViewMenu, "Sort Words", order)
		if labels := p.Labels(); labels[slices.Index(labels, order)+1] != first {
			t.Errorf("by %s the list does not begin with %s: %q", order, first, labels)
		}
	}
}

func TestAPhoneListsTheWordsThatFitFirst(t *testing.T) {
	p := begin(t, uitest.Phone)
	p.blank()
	p.place(across("CAT", 3, 0))
	p.Settle()
	words := slices.DeleteFunc(p.Labels(), func(label string) bool { return !p.result().Puzzle.Words.Contains(label) })
	words = slices.Compact(words)
	if !slices.Equal(words[:3], []string{"NEWT", "RAT", "ZOO"}) {
		t.Errorf("the list is %q", words)
	}
}

func TestLowerCaseIsHonoured(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "UPPERCASE=true", "UPPERCASE=false")
	p.open(path)
	p.Click("Words")
	p.Expect("setter")
}

// A crozzle past the size of a frame's work is edited through jobs, in order.
func TestALargeGridTakesEditsInOrder(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, path, "ROWS=6\nCOLUMNS=6", "ROWS=200\nCOLUMNS=300")
	p.open(path)
	for range 6 {
		p.Press(key.NameDownArrow)
	}
	p.Press(key.NameRightArrow, key.NameRightArrow, key.NameRightArrow, key.NameRightArrow)
	p.Type("at")
	p.Shortcut(activity.Ctrl("W")) // leaving at once loses neither letter
	p.Click(gameName)
	p.Settle()
	if row := p.result().Lines()[5]; !strings.HasPrefix(row, "...RAT.") || !p.result().Valid() {
		t.Errorf("row 6 begins %.10s; faults %v", row, p.result().Problems)
	}
	p.Click("Words")
	p.pick("CAT")
	p.Settle()
	p.Expect("CAT scores")
}

func TestAFurtherLetterCanBeTypedAndIsInTheKeyToPoints(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	rewrite(t, beside(path, "rules.txt"), "Z=64", "Z=64,ä=7")
	rewrite(t, beside(path, "rules.txt"), "Z=0", "Z=0,Ä=0")
	rewrite(t, beside(path, "pets-words.txt"), "HEN,", "HEN,ba\u0308r,")
	p.open(path)
	p.Expect("A word: 10", "ABCDEF\u00a02, GHIJKL\u00a04, Ä\u00a07, M", "Any other letter: 0")
	p.tapCell(5, 1)
	p.Type("bä")
	p.save()
	if !load(t, path).Valid() || load(t, path).Lines()[5] != ".BÄR.." {
		t.Errorf("the file is\n%s", content(t, path))
	}
}

func TestAGridWithEveryWordSaysSo(t *testing.T) {
	p, path := begin(t, uitest.Desktop), pets(t)
	must(t, os.WriteFile(beside(path, "pets-words.txt"), []byte("horse,newt,hen,setter"), 0o600))
	p.open(path)
	p.Click("Words")
	p.Expect("Every word of the list is in the grid.")
}

func TestEnterGoesOnFromTheStartPage(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.Shortcut(activity.Ctrl("L"))
	p.Restart()
	p.Settle()
	p.Press(key.NameReturn)
	p.expectTitle("On the Farm")
}

func TestAWordIsDraggedFromTheListToTheGrid(t *testing.T) {
	on(t, everyDisplay, func(p *player) {
		p.blank()
		drag := func(word string, to image.Point) {
			if p.touch { // a finger on any other word scrolls the list
				p.Click(word)
			}
			p.Drag(p.Find(word).Centre(), to)
		}
		drag("HORSE", p.at(0, 1))
		p.expectGrid(".HORSE", "......", "......", "......")
		p.Settle()
		drag("RAT", p.at(0, 3)) // it turns, to cross the letter that it is dropped on
		p.expectGrid(".HORSE", "...A..", "...T..", "......")
		p.Settle()
		drag("HEN", image.Pt(p.Size().X/2, 2))
		p.expectGrid(".HORSE", "...A..", "...T..", "......")
		p.Expect("HEN scores")
		drag("CAT", p.at(0, 0)) // it would write over the H
		p.expectGrid(".HORSE", "...A..", "...T..", "......")
	})
}

func TestAWordThatFitsNowhereIsPlacedOnlyWhereItIsPut(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.blank()
	p.place(across("HORSE", 0, 0))
	p.pick("CAT")
	p.Expect("CAT fits nowhere yet")
	p.Press(key.NameReturn)
	p.expectGrid("HORSE.", "......", "......", "......")
	if !p.Find("Place").Disabled {
		t.Fatal("Place can be pressed")
	}
	p.Drag(p.at(2, 2), p.at(3, 0))
	p.Click("Place")
	p.expectGrid("HORSE.", "......", "......", "CAT...")
}

func TestKeysWithinOneFrameAreTakenInOrder(t *testing.T) {
	for own, word := range map[bool]string{false: "HORSE", true: "NEWT"} {
		p := begin(t, uitest.Desktop)
		if own {
			p.blank()
		}
		backspace := key.Event{Name: key.NameDeleteBackward}
		p.Send(key.Event{Name: key.NameRightArrow}, key.EditEvent{Text: "hex"}, backspace, key.EditEvent{Text: "n"})
		p.expectWord("HEN")
		p.Click("Deselect")
		enter := key.Event{Name: key.NameReturn}
		p.Send(key.EditEvent{Text: word}, enter, enter)
		p.expectWord(word)
	}
}

func TestBackspaceErasesTheSameCellWhileEditsAreWaiting(t *testing.T) {
	for _, slow := range []bool{false, true} {
		p, resume := begin(t, uitest.Desktop), func() {}
		p.blank()
		p.place(across("HORSE", 0, 0))
		p.tapCell(0, 0)
		if slow {
			resume = p.stall()
		}
		p.Type("cat")
		p.Press(key.NameDeleteBackward, key.NameDeleteBackward)
		resume()
		p.Settle()
		p.expectGrid("CA..E.", "......", "......", "......")
	}
}
