package crossword

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/crozzle/entries"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// keys types each text, and presses each of the keys that are named by a sign.
func (u *teacher) keys(inputs ...string) {
	for _, input := range inputs {
		if slices.Contains([]string{"⏎", "↑", "↓", "⌫", "Tab"}, input) {
			u.Press(key.Name(input))
		} else {
			u.Type(input)
		}
	}
}

func TestTheTableIsTypedInAsASpreadsheetIs(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.keys("cat", "⏎", "dog", "⏎", "hen", "Tab", "It clucks", "⏎", "owl", "Tab", "It hoots", "Tab", "rat")
	u.expectRows("cat", "dog", "hen=It clucks", "owl=It hoots", "rat")

	u.Click("Clue 1")
	u.keys("It purrs", "⏎", "It barks", "↓", "It lays", "↑", "↑")
	u.Shortcut(activity.Shortcut{Name: key.NameTab, Modifiers: key.ModShift})
	u.keys("kitten")
	u.expectRows("kitten=It purrs", "dog=It barks", "hen=It lays", "owl=It hoots", "rat")

	u.Shortcut(activity.Ctrl("U"))
	u.keys("↓")
	u.Shortcut(activity.Ctrl("K"))
	u.expectRows("-kitten=It purrs", "hen=It lays", "owl=It hoots", "rat")

	u.keys("↓", "↓", "↓", "Tab", "Tab")
	if u.screen.editor.list.table.Focused() {
		t.Error("Tab does not leave the table at its end")
	}
}

func TestByTouchEnterGoesThroughEveryCell(t *testing.T) {
	u := begin(t, uitest.Phone)
	u.Click("Answer 1")
	u.keys("cat", "⏎", "It purrs")
	u.Type("\n") // Some keyboards send Enter as text, and all send a paste so.
	u.keys("dog", "⏎", "⏎")
	u.Type("hen - It lays eggs\nowl - It hoots at night")
	u.rest()
	u.Click("Use row 2")
	u.expectRows("cat=It purrs", "-dog", "hen=It lays eggs", "owl=It hoots at night")
	u.Click("Clue 2")
	u.Click("Delete This Row")
	u.expectRows("cat=It purrs", "hen=It lays eggs", "owl=It hoots at night")
}

func TestKeysTypedWithinOneFrameReachTheirOwnCells(t *testing.T) {
	u := begin(t, uitest.Desktop)
	var events []event.Event
	caret := 0 // As in a window, the caret is known only from the last frame and the letters since.
	for _, r := range "catt\b\tIt purrs\ndog\tIt barkz\bs\nhe" {
		if name, special := map[rune]key.Name{'\b': "⌫", '\t': "Tab", '\n': "⏎"}[r]; special {
			events = append(events, key.Event{Name: name}, key.Event{Name: name, State: key.Release})
			continue
		}
		caret++
		events = append(events, key.EditEvent{Range: key.Range{Start: caret - 1, End: caret - 1}, Text: string(r)},
			key.SelectionEvent{Start: caret, End: caret})
	}
	u.Send(events...)
	u.Type("n")
	u.expectRows("cat=It purrs", "dog=It barks", "hen")
}

func TestAClickPutsTheCaretWhereItFalls(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste("cat - It purrs a lot\ntoad - It croaks")
	text := u.Find("It croaks").Bounds
	u.Tap(image.Pt(text.Min.X, text.Min.Y+5))
	u.Type("Oh! ")
	u.Click("Clue 1")
	u.Type(".")
	u.expectRows("cat=It purrs a lot.", "toad=Oh! It croaks")
}

func TestALineIsPastedInItsCellAndMoreAsAList(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste("cat, toad")
	u.Click("Clue 1")
	u.paste("It purrs, they say\n")
	u.paste("goat - It bleats a lot\nowl - It hoots at night")
	u.Click("Clue 2")
	u.paste(strings.Repeat("long ", 300))
	u.Expect("A cell holds up to 1,000 characters")
	u.expectRows("cat=It purrs, they say", "toad", "goat=It bleats a lot", "owl=It hoots at night")
}

func TestTypingGoesOnInARowThatIsScrolledAway(t *testing.T) {
	u := begin(t, uitest.Desktop)
	u.paste(longList(600))
	u.Click("Clue 1")
	u.Press(key.NameEnd)
	u.Scroll(u.Find("Clue 3").Centre(), 5000)
	u.Type("!")
	u.Frames(3)
	u.Expect("This is the clue for row 1 of the list!")
}

func TestTheRowStaysInViewAboveAnOnScreenKeyboard(t *testing.T) {
	u := begin(t, uitest.Phone)
	u.Click("Try an Example")
	u.rest()
	u.Click("Clue 5")
	u.Resize(uitest.Display{Width: 360, Height: 300})
	if row, _ := u.Lookup("Clue 5"); row.Visible != row.Bounds || row.Bounds.Empty() {
		t.Errorf("the cell is at %v, of which %v shows", row.Bounds, row.Visible)
	}
}

func BenchmarkFrameOfAFullTable(b *testing.B) {
	u := begin(b, uitest.Desktop)
	u.paste(longList(entries.MaxRows))
	u.Click("Clue 1")
	at, step := u.Find("Clue 3").Centre(), 0
	u.Shell.Env().Work.Held = true // A frame in a window does not wait for the rows to be checked.
	for _, use := range []struct {
		name string
		act  func()
	}{
		{"still", u.Frame},
		{"typing", func() { u.keys("x", "⌫") }},
		{"scrolling", func() { step++; u.Scroll(at, []int{120, -120}[step/1000%2]) }},
	} {
		b.Run(use.name, func(b *testing.B) {
			var frames []time.Duration
			u.OnLayout = func(d time.Duration) { frames = append(frames, d) }
			for b.Loop() {
				use.act()
				u.Shell.Env().Work.Wait()
			}
			slices.Sort(frames)
			b.ReportMetric(frames[len(frames)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(frames[len(frames)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}
