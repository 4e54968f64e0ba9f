package slide

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// largeTwins shows two numbered 10×10 boards, after the given number of moves.
func largeTwins(b *testing.B, moves int) player {
	b.Helper()
	p, screen := startTwins(b, uitest.Desktop, openLibrary)
	p.Press("N")
	p.Menu(activity.PlayMenu, "Set Grid Size…")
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

func BenchmarkFullGallery(b *testing.B) {
	p, screen := startTwins(b, uitest.Desktop, openLibrary)
	fillGallery(b, screen.lib.gallery)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.rest()
	b.ReportAllocs()
	for b.Loop() {
		p.Layout()
	}
}

// BenchmarkMoveAndSave times a whole frame with a move in it, which saves the game.
func BenchmarkMoveAndSave(b *testing.B) {
	for _, moves := range []int{10, 10_000, 100_000} {
		b.Run(fmt.Sprint("after-", moves), func(b *testing.B) {
			p := largeTwins(b, moves)
			p.Press(key.NameUpArrow)
			p.Shell.Env().Store.Abandon() // in a test it would write within the frame, as a window's never does
			keys, started := []key.Name{key.NameDownArrow, key.NameUpArrow}, p.Now
			for i := 0; b.Loop(); i++ {
				p.Send(key.Event{Name: keys[i%2], State: key.Press})
			}
			b.ReportMetric(float64(b.Elapsed())/float64(p.Now.Sub(started)/(time.Second/60)), "ns/frame")
		})
	}
}

// BenchmarkOpenLongGame times what a saved game adds to start-up.
func BenchmarkOpenLongGame(b *testing.B) {
	for _, moves := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			env := largeTwins(b, moves).Shell.Env()
			env.Store.Flush()
			for b.Loop() {
				if got := openTwins(openLibrary(env)).Game().Moves(); got != moves {
					b.Fatalf("opened %d moves", got)
				}
			}
		})
	}
}

// BenchmarkMakeSheet times the job that scales a built-in picture and cuts it into numbered tiles.
func BenchmarkMakeSheet(b *testing.B) {
	for _, side := range []int{500, 1580} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			grid := kit.FitGrid(image.Rect(0, 0, side, side), 10, 10, 2)
			lib := &library{images: new(picture.Gallery)}
			key := sheetKey{picture: picture.Builtins()[0], cut: tileCut(kit.Context{}, grid, numberAll)}
			for b.Loop() {
				if _, err := lib.makeSheet(b.Context(), key); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
