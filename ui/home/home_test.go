package home_test

import (
	"testing"

	"gioui.org/io/key"

	"puzzlebox/ui/games"
	"puzzlebox/ui/uitest"
)

func TestCrosswordsIsInViewWithoutScrolling(t *testing.T) {
	for _, display := range []uitest.Display{
		uitest.Desktop, uitest.Phone, uitest.Landscape, uitest.Tablet,
		{Name: "small-phone", Width: 320, Height: 568, Phone: true},
		{Name: "large-text", Width: 360, Height: 640, FontScale: 1.3, Phone: true},
		{Name: "tiny", Width: 360, Height: 480},
		{Name: "laptop", Width: 800, Height: 560},
		{Name: "maximised", Width: 1920, Height: 1050},
	} {
		app := uitest.Start(t, display, games.All()...)
		app.Settle()
		inView := false
		for _, node := range app.Nodes() {
			inView = inView || node.Label == "Crosswords" && !node.IsControl() && node.Visible == node.Bounds
		}
		if !inView {
			t.Errorf("%s: the word Crosswords is out of view", display.Name)
		}
		app.Audit("home")
	}
}

func TestArrowsMoveAcrossAndDownTheCards(t *testing.T) {
	app := uitest.Start(t, uitest.Phone, games.All()...)
	app.Press(key.NameRightArrow, key.NameDownArrow, key.NameRightArrow, key.NameUpArrow, key.NameReturn)
	if title := app.Shell.Window().Title; title[:5] != "Twins" {
		t.Errorf("opened %q", title)
	}
}
