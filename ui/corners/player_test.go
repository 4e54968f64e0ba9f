package corners_test

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebox/model"
	rules "puzzlebox/model/corners"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/corners"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

var (
	blue, red     = color.RGBA{0x41, 0x69, 0xE1, 0xFF}, color.RGBA{0xFF, 0, 0, 0xFF}
	grey, yellow  = color.RGBA{0xD3, 0xD3, 0xD3, 0xFF}, color.RGBA{0xFF, 0xFF, 0, 0xFF}
	black         = color.RGBA{A: 0xFF}
	touchDisplays = []uitest.Display{uitest.Phone, uitest.Landscape, uitest.Tablet}
)

// player adds the moves of Corners to the driver. Rows and columns count from 1, as on the screen.
type player struct {
	*uitest.App
	tb testing.TB
}

func start(tb testing.TB, display uitest.Display) player {
	tb.Helper()
	p := player{uitest.Start(tb, display, corners.Game()), tb}
	p.Settle()
	return p
}

func startClassic(tb testing.TB, display uitest.Display) player {
	tb.Helper()
	p := start(tb, display)
	p.Shortcut(activity.Ctrl("K"))
	p.Frames(2)
	return p
}

func (p player) squares() []uitest.Node {
	return slices.DeleteFunc(p.Nodes(), func(n uitest.Node) bool { return n.Description != string(kit.BoardCell) })
}

func (p player) square(row, col int) uitest.Node {
	squares := p.squares()
	name := fmt.Sprintf("Row %d, column %d:", row, col)
	return squares[slices.IndexFunc(squares, func(n uitest.Node) bool { return strings.HasPrefix(n.Label, name) })]
}

func (p player) click(row, col int) { p.Tap(p.square(row, col).Centre()) }

// colours has an r or a b for each square, by rows.
func (p player) colours() string {
	var initials []byte
	for _, n := range p.squares() {
		_, colour, _ := strings.Cut(n.Label, ": ")
		initials = append(initials, colour[0])
	}
	return string(initials)
}

func (p player) selected() int {
	return len(slices.DeleteFunc(p.squares(), func(n uitest.Node) bool { return !n.Selected }))
}

// expectFigure checks the figure under a name.
func (p player) expectFigure(name, want string) {
	p.tb.Helper()
	labels := p.Labels()
	if at := slices.Index(labels, name); at < 0 || labels[at+1] != want {
		p.tb.Fatalf("%s is not %s: %q", name, want, labels[len(labels)-min(10, len(labels)):])
	}
}

func (p player) dealt() rules.Board {
	p.tb.Helper()
	p.Shortcut(activity.Ctrl("C"))
	first, err := rules.ParseID(p.Clipboard)
	if err != nil {
		p.tb.Fatal(err)
	}
	return first
}

func (p player) solution() []rules.Move {
	p.tb.Helper()
	solution, err := p.dealt().Solve(context.Background(), model.Budget{Time: time.Minute})
	if err != nil {
		p.tb.Fatal(err)
	}
	return solution.Moves
}

func (p player) play(moves ...rules.Move) {
	for _, move := range moves {
		p.click(move.Bottom+1, move.Left+1)
		p.click(move.Top+1, move.Right+1)
	}
}

func (p player) expectPixel(what string, at image.Point, want color.RGBA) {
	p.tb.Helper()
	p.Advance(5 * time.Second) // for confetti and toasts to pass
	if got := p.Render().RGBAAt(at.X, at.Y); !alike(got, want) {
		p.tb.Errorf("%s is %v, want %v", what, got, want)
	}
}

func (p player) labelCorner() image.Point { return p.Size().Sub(image.Pt(2, 2)) }

// alike allows for the rounding of the GPU's coverage.
func alike(a, b color.RGBA) bool {
	return max(a.R, b.R)-min(a.R, b.R) < 16 && max(a.B, b.B)-min(a.B, b.B) < 16 && a.A == b.A
}

// extent measures the run of one colour through a point, across and down.
func extent(img *image.RGBA, through image.Point) (size image.Point) {
	colour := img.RGBAAt(through.X, through.Y)
	for _, step := range []image.Point{{X: 1}, {Y: 1}} {
		for _, direction := range []int{1, -1} {
			for at := through; alike(img.RGBAAt(at.X, at.Y), colour); at = at.Add(step.Mul(direction)) {
				size = size.Add(step)
			}
		}
	}
	return size.Sub(image.Pt(1, 1))
}
