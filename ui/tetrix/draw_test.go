package tetrix

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"testing"

	"gioui.org/io/key"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// fullWell starts a game of Waves whose well is three quarters full, of blocks of
// many kinds and colours, with no two rows alike and none complete.
func fullWell(tb testing.TB, display uitest.Display, width int) *player {
	tb.Helper()
	p := open(tb, display)
	p.s.options.Rules.Width = width
	p.Press(key.NameReturn)
	game := p.game()
	for n := 0; game.Well.Top() < width*3/2; n++ {
		game.Well.Add(lowestPlace(&game.Well, game.Next(n), width-1))
	}
	p.Frame()
	return p
}

func TestEveryBlockIsDrawnInItsCell(t *testing.T) {
	p := fullWell(t, uitest.Desktop, tetrix.MaxWidth)
	// This lands in rows that start empty.
	p.game().Well.Add(tetrix.Piece{Block: tetrix.Standard(tetrix.S), Core: image.Pt(15, 33)})
	p.s.options.Ghost = false
	p.Frame()
	img, cell := p.Render(), p.field.gesture.cell
	// The well is centred. Its floor is just above the rim, which is red under so high a pile.
	left, floor := (p.Size().X-tetrix.MaxWidth*cell)/2, p.Size().Y-1
	for _, pastRim := range []bool{false, true} {
		for alike(img.At(p.Size().X/2, floor), dangerColour) == pastRim {
			floor--
		}
	}
	for y, row := range p.game().Well.Rows() {
		for x, block := range row {
			at := image.Pt(cell/2, cell/2)
			var want color.Color = wellColour
			if !block.Empty() {
				want = p.field.sprites.block(sprite{look{side: cell}, block}).pixels.At(at.X, at.Y)
			}
			if got := img.At(left+x*cell+at.X, floor+1-(y+1)*cell+at.Y); !alike(got, want) {
				t.Fatalf("column %d of row %d is %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestTheGhostLiesOnNoBlockWhileRowsClear(t *testing.T) {
	// The rows take their time to go, so the pile is drawn two rows higher than it is.
	pile := func(ghost bool) *image.RGBA {
		p := begin(t, uitest.Desktop, tetrix.Marathon)
		p.s.options.Ghost = ghost
		p.arrange(tetrix.O, "..########", "..########")
		p.game().Piece.Core.X = 0
		p.Send(down(key.NameSpace))
		p.Frames(3)
		return p.Render()
	}
	with, without := pile(true), pile(false)
	var gtx kit.Context
	gtx.Constraints.Max = with.Rect.Size()
	cell := arrange(gtx, tetrix.Rules{Mode: tetrix.Marathon, Width: 10}, false).well.cell
	lowest := with.Rect.Dy() - 1
	for row := with.Stride; lowest > 0 && bytes.Equal(with.Pix[lowest*row:][:row], without.Pix[lowest*row:][:row]); {
		lowest--
	}
	if height := with.Rect.Dy() - lowest; height < 2*cell || height > 4*cell {
		t.Errorf("the ghost ends %d pixels up the window, with cells of %d", height, cell)
	}
}

// alike allows for the GPU's rounding.
func alike(a, b color.Color) bool {
	near := func(a, b uint32) bool { return max(a, b)-min(a, b) < 0x300 }
	ar, ag, ab, _ := a.RGBA()
	br, bg, bb, _ := b.RGBA()
	return near(ar, br) && near(ag, bg) && near(ab, bb)
}

func TestKindsDifferWithoutColour(t *testing.T) {
	seen := map[string]tetrix.Kind{}
	for kind := tetrix.I; kind <= tetrix.Z; kind++ {
		pixels := string(new(sprites).block(sprite{look{side: 12}, tetrix.Block{Kind: kind}}).pixels.Pix)
		if other, same := seen[pixels]; same {
			t.Errorf("%v looks like %v", kind, other)
		}
		seen[pixels] = kind
	}
	for _, colour := range append(blockColours[:], wellMuted, gold) {
		if contrast := kit.Contrast(colour, wellColour); contrast < 4.5 {
			t.Errorf("%v has a contrast of %.1f on the well", colour, contrast)
		}
	}
}

func TestPicturesNoLongerInUseAreForgotten(t *testing.T) {
	p := fullWell(t, uitest.Desktop, tetrix.StandardWidth)
	for display := uitest.Desktop; display.Height < 1500; display.Height += 25 {
		p.Resize(display)
	}
	cache := p.field.sprites
	if rows := cache.rows.Len(); rows > 2*p.game().Well.Top() {
		t.Errorf("%d pictures are kept of %d rows", rows, p.game().Well.Top())
	}
	if blocks := cache.blocks.Len(); blocks > 256 {
		t.Errorf("%d pictures of blocks are kept", blocks)
	}
}

// eachWell runs a benchmark on the narrowest, the usual and the widest well, in a usual window and at 4K.
func eachWell(b *testing.B, frame func(*player)) {
	b.Helper()
	for _, display := range []uitest.Display{uitest.Desktop, {Name: "4K", Width: 1920, Height: 1050, Scale: 2}} {
		for _, width := range []int{tetrix.MinWidth, tetrix.StandardWidth, tetrix.MaxWidth} {
			b.Run(fmt.Sprintf("%s/%d", display.Name, width), func(b *testing.B) {
				p := fullWell(b, display, width)
				b.ReportAllocs()
				for b.Loop() {
					frame(p)
				}
			})
		}
	}
}

func BenchmarkFullWell(b *testing.B) {
	eachWell(b, (*player).Layout)
}

// BenchmarkSprint has a new time to set in every frame.
func BenchmarkSprint(b *testing.B) {
	p := begin(b, uitest.Desktop, tetrix.Sprint)
	p.playWell(20, p.pressKey)
	p.Advance(calloutTime)
	b.ReportAllocs()
	for b.Loop() {
		p.game().Tally.Time += tetrix.Tick
		p.Layout()
	}
}

// BenchmarkNewSize is the costliest frame: one that must make every picture afresh.
func BenchmarkNewSize(b *testing.B) {
	eachWell(b, func(p *player) {
		*p.field.sprites = sprites{}
		p.Layout()
	})
}
