package tetrix

import (
	"slices"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/sound"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/uitest"
)

func TestEachEventHasItsSound(t *testing.T) {
	p := begin(t, uitest.Desktop, tetrix.Sprint)
	hears := func(what string, want ...sound.Effect) {
		t.Helper()
		if got := p.Heard(); !slices.Equal(got, want) {
			t.Errorf("%s sounds as %v, want %v", what, got, want)
		}
	}
	hears("the start", sound.Count, sound.Count, sound.Count)
	p.arrange(tetrix.T)
	p.Advance(2 * time.Second)
	hears("falling")
	p.Press(left, "A", "C", "C", key.NameSpace)
	hears("steering", sound.Move, sound.Turn, sound.Turn, sound.Drop)
	p.clearTwo(time.Minute)
	hears("a clear", sound.Clear)
	p.Press("P")
	p.resume()
	hears("the countdown", sound.Count, sound.Count, sound.Count)
	p.game().Rows = 38
	p.clearTwo(time.Minute)
	hears("the finish", sound.Win)
	p.Press("R")
	p.countDown()
	p.lose()
	heard := p.Heard()
	expect(t, "the last sound of a lost game", heard[len(heard)-1], sound.Lose)
}
