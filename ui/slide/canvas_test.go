package slide

import (
	"image"
	"testing"

	"gioui.org/op/paint"

	"puzzlebox/ui/uitest"
)

func TestBoardIsSharpAtOnceAfterHome(t *testing.T) {
	p, screen := startTwins(t, uitest.Desktop)
	p.deal(nearlyDone)
	canvas := &screen.trays[0].canvas
	playing := canvas.image
	p.Click("Home")
	if p.Settle(); canvas.image == playing {
		t.Fatal("Home does not show the picture at a size of its own")
	}
	if p.Click("Twins"); canvas.image != playing {
		t.Error("the picture was scaled again")
	}
}

func TestScaledCopiesAreBounded(t *testing.T) {
	var scaled scaledCopies
	for _, side := range []int{100, 800, 700, 2000} {
		scaled.keep(paint.NewImageOp(image.NewRGBA(image.Rect(0, 0, side, side))))
	}
	for side, want := range map[int]bool{100: true, 800: false, 700: true, 2000: false} {
		if _, kept := scaled.find(side); kept != want {
			t.Errorf("side %d kept: %v, want %v", side, kept, want)
		}
	}
}
