package slide

import (
	"fmt"
	"strings"
	"testing"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// Both games are laid out for every size, before and after a win.
func TestEverySizeOfWindow(t *testing.T) {
	t.Parallel()
	for _, game := range []activity.Game{twinsOnly(), pictureOnly()} {
		for _, test := range []struct {
			display uitest.Display
			// cover is the least share of the window that the tiles take, in per cent.
			cover int
		}{
			{uitest.Display{Width: 320, Height: 320}, 25}, {uitest.Display{Width: 500, Height: 500}, 32},
			{uitest.Display{Width: 800, Height: 560}, 40}, {uitest.Display{Width: 2560, Height: 1600}, 40},
			{uitest.Phone, 40}, {uitest.Landscape, 28}, {uitest.Tablet, 45},
			{uitest.Display{Width: 360, Height: 640, FontScale: 2, Phone: true}, 20},
		} {
			p := start(t, test.display, game)
			p.deal(nearlyDone)
			name, tray := fmt.Sprint(game.ID, "-", p.Size().X, "x", p.Size().Y), p.bounds(0)
			if cover := 100 * len(p.trays()) * tray.Dx() * tray.Dy() / p.Size().X / p.Size().Y; cover < test.cover {
				t.Errorf("%s: the tiles cover %d%%", name, cover)
			}
			count := map[string]string{twinsID: "Steps", pictureID: "Moves"}[game.ID]
			if figure := p.Find(count).Bounds.Dy(); figure < p.Size().Y/90 {
				t.Errorf("%s: a figure's name is %d pixels high", name, figure)
			}
			p.expectAllInView(name)
			p.Press(key.NameLeftArrow, key.NameLeftArrow, key.NameLeftArrow)
			p.rest()
			p.expectAllInView(name + "-won")
			if p.bounds(0).Dx() < tray.Dx()*11/20 {
				t.Errorf("%s: the result shrank the tray from %v to %v", name, tray, p.bounds(0))
			}
		}
	}
}

// expectAllInView also fails on what must be scrolled to.
func (p player) expectAllInView(name string) {
	p.tb.Helper()
	p.Screenshot(name)
	faults := p.Faults()
	for _, n := range p.Nodes() {
		if !n.Bounds.Inset(1).In(n.Visible) || strings.HasSuffix(n.Label, "…") {
			faults = append(faults, n.Label+" is cut off")
		}
	}
	if len(faults) > 0 {
		p.tb.Errorf("%s: %q", name, faults)
	}
}
