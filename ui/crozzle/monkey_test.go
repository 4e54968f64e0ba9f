package crozzle

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"gioui.org/io/key"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/editor"
	"puzzlebox/ui/uitest"
)

// fidget does one thing at random.
func (p *player) fidget(random *rand.Rand, path string) {
	point := func() image.Point { return image.Pt(random.IntN(p.Size().X), random.IntN(p.Size().Y)) }
	keys := []key.Name{
		key.NameLeftArrow,
		key.NameRightArrow,
		key.NameUpArrow,
		key.NameDownArrow,
		key.NameEnd,
		key.NameReturn,
		key.NameSpace,
		key.NameDeleteBackward,
		key.NameTab,
		key.NameEscape,
	}
	switch random.IntN(9) {
	case 0, 1:
		p.Tap(point())
	case 2:
		p.Drag(point(), point())
	case 3:
		p.Press(keys[random.IntN(len(keys))])
	case 4:
		p.Type(string("aehnrst1"[random.IntN(8)]))
	case 5, 6:
		controls := slices.DeleteFunc(p.Nodes(), func(n uitest.Node) bool { return !n.IsControl() })
		p.Tap(controls[random.IntN(len(controls))].Centre())
	case 7:
		commands := slices.DeleteFunc(p.screen.Commands(), func(c activity.Command) bool { return len(c.Keys) == 0 })
		p.Shortcut(commands[random.IntN(len(commands))].Keys[0])
	case 8:
		if random.IntN(15) == 0 {
			p.Shell.OpenFile(path)
		}
	}
}

func TestWhateverIsDoneTheGridOnShowIsTheOneThatComesBack(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p, path := begin(t, everyDisplay[seed%4]), pets(t)
			if seed%2 == 1 { // too large to edit within a frame
				rewrite(t, path, "ROWS=6\nCOLUMNS=6", "ROWS=51\nCOLUMNS=51")
			}
			random := rand.New(rand.NewPCG(seed, 0))
			for range 500 {
				p.Shell.ShowGame("crozzle")
				p.fidget(random, path)
			}
			p.Shell.ShowGame("crozzle")
			p.Frame()
			shown := p.screen.editor()
			p.Shell.ShowHome() // which ends any search
			p.Settle()
			own := p.doc()
			p.Restart()
			p.Shell.ShowGame("crozzle")
			if shown != nil {
				p.Settle()
				p.expectGrid(editor.Content{Entry: shown.Content().Entry, Document: own}.Result().Lines()...)
			}
		})
	}
}
