package slide

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"puzzlebox/model"
	"puzzlebox/model/picture"
	"puzzlebox/model/slide"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

var touchDisplays = []uitest.Display{uitest.Phone, uitest.Landscape, uitest.Tablet}

// small is for tests that render, which is slow without a graphics card.
var small = uitest.Display{Width: 560, Height: 440}

// player adds the moves of the sliding puzzles to the driver.
type player struct {
	*uitest.App
	tb testing.TB
}

func start(tb testing.TB, display uitest.Display, game activity.Game) player {
	tb.Helper()
	return player{uitest.Start(tb, display, game), tb}
}

func twinsOnly() activity.Game { return twinsGame(quickLibrary) }

func pictureOnly() activity.Game { return pictureGame(quickLibrary) }

// quickLibrary has miniatures for built-in pictures, as decoding and scaling the real
// ones would take half of the tests' time. A test of what they look like uses openLibrary.
func quickLibrary(env *activity.Env) *library {
	lib := openLibrary(env)
	lib.images = withMiniatures{lib.images}
	return lib
}

var miniatures = sync.OnceValue(func() map[string]image.Image {
	all := map[string]image.Image{}
	for _, builtin := range picture.Builtins() {
		thumbnail, err := new(picture.Gallery).Thumbnail(builtin)
		if err != nil {
			panic(err)
		}
		all[builtin.Key] = picture.Scale(thumbnail, 80)
	}
	return all
})

type withMiniatures struct{ others imageSource }

func (w withMiniatures) Thumbnail(p picture.Picture) (image.Image, error) {
	if miniature, found := miniatures()[p.Key]; found {
		return miniature, nil
	}
	return w.others.Thumbnail(p)
}

func (w withMiniatures) Master(p picture.Picture) (image.Image, error) {
	if miniature, found := miniatures()[p.Key]; found {
		return miniature, nil
	}
	return w.others.Master(p)
}

// startTwins also returns the screen, for a test that must see or set what a player can't.
func startTwins(tb testing.TB, display uitest.Display, open func(*activity.Env) *library) (p player, screen *twins) {
	tb.Helper()
	game := twinsOnly()
	game.New = func(env *activity.Env) activity.Activity {
		screen = openTwins(open(env))
		return screen
	}
	p = start(tb, display, game)
	return p, screen
}

// fakeImages gives each picture whatever a test's function returns.
type fakeImages func(master bool) image.Image

func (f fakeImages) Thumbnail(picture.Picture) (image.Image, error) { return f(false), nil }

func (f fakeImages) Master(picture.Picture) (image.Image, error) { return f(true), nil }

// startFromEdited starts a second copy on this one's saves, after an edit to one file.
func (p player) startFromEdited(game activity.Game, file, old, replacement string) player {
	p.tb.Helper()
	p.Shell.Env().Store.Flush()
	dir := p.tb.TempDir()
	if err := os.CopyFS(dir, os.DirFS(p.Dir)); err != nil {
		p.tb.Fatal(err)
	}
	path := filepath.Join(dir, file)
	data, err := os.ReadFile(path)
	if err != nil || !regexp.MustCompile(old).Match(data) {
		p.tb.Fatalf("%s has no %s: %v", file, old, err)
	}
	if err := os.WriteFile(path, regexp.MustCompile(old).ReplaceAll(data, []byte(replacement)), 0o600); err != nil {
		p.tb.Fatal(err)
	}
	return player{uitest.StartIn(p.tb, dir, uitest.Desktop, game), p.tb}
}

// trays returns the cells of each tray, by rows.
func (p player) trays() [][]uitest.Node {
	var trays [][]uitest.Node
	for _, n := range p.Nodes() {
		if n.Description != string(kit.BoardCell) {
			continue
		}
		if name, _, _ := strings.Cut(n.Label, "."); strings.HasSuffix(name, "row 1, column 1") {
			trays = append(trays, nil)
		}
		trays[len(trays)-1] = append(trays[len(trays)-1], n)
	}
	return trays
}

func (p player) bounds(tray int) image.Rectangle {
	cells := p.trays()[tray]
	return cells[0].Bounds.Union(cells[len(cells)-1].Bounds)
}

// board reads the position from the screen, on which every tray must agree.
func (p player) board() slide.Board {
	p.tb.Helper()
	var boards []slide.Board
	for _, cells := range p.trays() {
		tiles := make([]int, len(cells))
		for i, cell := range cells {
			_, _ = fmt.Sscanf(cell.Label, "Tile %d", &tiles[i]) // the gap stays 0
		}
		b, err := slide.New(tiles, slide.Adjacent)
		if err != nil {
			p.tb.Fatal(err)
		}
		boards = append(boards, b)
	}
	if len(slices.Compact(boards)) != 1 {
		p.tb.Fatalf("the trays show %v; the screen shows %q", boards, p.Labels())
	}
	return boards[0]
}

func (p player) expectBoard(want string) {
	p.tb.Helper()
	if got := p.board().String(); got != want {
		p.tb.Fatalf("the board is %s, want %s", got, want)
	}
}

func (p player) click(tray, cell int) { p.Tap(p.trays()[tray][cell].Centre()) }

// deal pastes a list of tiles, and waits for par and the pictures.
func (p player) deal(tiles string) {
	p.tb.Helper()
	p.Clipboard = tiles
	p.Shortcut(activity.Ctrl("V"))
	p.Frames(2)
	p.expectBoard(tiles)
	p.rest()
}

// rest waits until nothing is loading or moving.
func (p player) rest() {
	p.Settle()
	p.Settle() // the sharp picture is begun a frame after its draft
	p.Advance(5 * time.Second)
	p.Settle()
}

// win taps its way through a solution, and returns the number of taps.
func (p player) win() int {
	p.tb.Helper()
	solution, err := p.board().Solve(context.Background(), model.Budget{Time: 50 * time.Millisecond})
	if err != nil {
		p.tb.Fatal(err)
	}
	for i, move := range solution.Moves {
		p.click(i%len(p.trays()), p.board().Moved(move)[0])
	}
	return len(solution.Moves)
}

// figure returns the figure under a name.
func (p player) figure(name string) string {
	p.tb.Helper()
	p.Expect(name)
	labels := p.Labels()
	return labels[slices.Index(labels, name)+1]
}

func (p player) expectFigure(name, want string) {
	p.tb.Helper()
	if got := p.figure(name); got != want {
		p.tb.Fatalf("%s is %s, want %s", name, got, want)
	}
}

func (p player) expectTitle(want string) {
	p.tb.Helper()
	if got := p.Shell.Window().Title; got != want+" – Puzzlebox" {
		p.tb.Fatalf("the title is %q, want %q", got, want)
	}
}

// look returns the pixels of the trays, once they are at rest.
func (p player) look() []uint8 {
	p.rest()
	trays := image.NewRGBA(p.bounds(0).Union(p.bounds(len(p.trays()) - 1)))
	draw.Draw(trays, trays.Rect, p.Render(), trays.Rect.Min, draw.Src)
	return trays.Pix
}

// looksLike allows for the GPU's rounding.
func (p player) looksLike(earlier []uint8) bool {
	return slices.EqualFunc(p.look(), earlier, func(a, b uint8) bool { return max(a, b)-min(a, b) < 3 })
}

// colours returns what is drawn in the middle of each tray's first cell.
func (p player) colours() (colours []color.RGBA) {
	p.rest()
	screen := p.Render()
	for _, cells := range p.trays() {
		colours = append(colours, screen.RGBAAt(cells[0].Centre().X, cells[0].Centre().Y))
	}
	return colours
}

func (p player) expectColours(want ...color.RGBA) {
	p.tb.Helper()
	if got := p.colours(); !slices.EqualFunc(got, want, alike) {
		p.tb.Fatalf("the trays are %v, want %v", got, want)
	}
}

// alike allows for JPEG and for the GPU's rounding.
func alike(a, b color.RGBA) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 12 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B)
}

// shows reports whether a square of the screen is a built-in picture, pixel for pixel but for its corners.
func shows(tb testing.TB, screen *image.RGBA, square image.Rectangle, builtin picture.Picture) bool {
	tb.Helper()
	decode := new(picture.Gallery).Master
	if square.Dx() <= picture.ThumbnailSide {
		decode = new(picture.Gallery).Thumbnail
	}
	source, err := decode(builtin)
	if err != nil {
		tb.Fatal(err)
	}
	want := picture.Scale(source, square.Dx())
	inner := want.Rect.Inset(square.Dx() / 10)
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			if !alike(screen.RGBAAt(square.Min.X+x, square.Min.Y+y), want.RGBAAt(x, y)) {
				return false
			}
		}
	}
	return true
}

var orange, green = color.RGBA{240, 130, 30, 255}, color.RGBA{40, 180, 90, 255}

// plainPicture writes a wide picture whose central square has one colour, between white margins.
func plainPicture(tb testing.TB, colour color.RGBA) (path string) {
	tb.Helper()
	img := image.NewRGBA(image.Rect(0, 0, 96, 32))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(32, 0, 64, 32), image.NewUniform(colour), image.Point{}, draw.Src)
	return writePicture(tb, img)
}

func writePicture(tb testing.TB, img image.Image) (path string) {
	tb.Helper()
	file, err := os.Create(filepath.Join(tb.TempDir(), "plain.png"))
	if err == nil {
		defer file.Close()
		err = png.Encode(file, img)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return file.Name()
}

func startFromSamples(tb testing.TB, games ...activity.Game) player {
	tb.Helper()
	dir := tb.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		tb.Fatal(err)
	}
	return player{uitest.StartIn(tb, dir, small, games...), tb}
}
