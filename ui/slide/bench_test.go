package slide

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/slide"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// largeTwins shows two numbered 10×10 boards, after the given number of moves.
func largeTwins(b *testing.B, moves int) player {
	b.Helper()
	game := Twins()
	var screen *twins
	game.New = func(env *kit.Env) kit.Activity {
		screen = openTwins(env).(*twins)
		return screen
	}
	p := start(b, uitest.Desktop, game)
	p.Press("N")
	p.Menu(kit.PlayMenu, "Set Grid Size…")
	p.Click("10×10")
	for random := rand.New(rand.NewPCG(1, 2)); screen.Game().Moves() < moves; {
		screen.Play(slide.Move{Direction: slide.Direction(random.IntN(4)), Tiles: 1})
	}
	p.rest()
	b.ReportAllocs()
	return p
}

func BenchmarkTwoLargeBoards(b *testing.B) {
	p := largeTwins(b, 0)
	for b.Loop() {
		p.Layout()
	}
}

// BenchmarkMoveAndSave times a whole frame with a move in it, which saves the game.
func BenchmarkMoveAndSave(b *testing.B) {
	for _, moves := range []int{10, 100_000} {
		b.Run(fmt.Sprint("after-", moves), func(b *testing.B) {
			p := largeTwins(b, moves)
			p.Press(key.NameUpArrow)
			keys, started := []key.Name{key.NameDownArrow, key.NameUpArrow}, p.Now
			for i := 0; b.Loop(); i++ {
				p.Send(key.Event{Name: keys[i%2], State: key.Press})
			}
			b.ReportMetric(float64(b.Elapsed())/float64(p.Now.Sub(started)/(time.Second/60)), "ns/frame")
		})
	}
}
