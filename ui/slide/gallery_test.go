package slide

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"

	"gioui.org/io/key"
	"gioui.org/io/pointer"
)

var purple = color.RGBA{120, 40, 160, 255}

// stripes is a picture of three squares side by side. The middle one has a purple centre.
func stripes(tb testing.TB) (path string) {
	tb.Helper()
	img := image.NewRGBA(image.Rect(0, 0, 480, 160))
	for i, colour := range []color.RGBA{green, orange, green} {
		draw.Draw(img, image.Rect(160*i, 0, 160*i+160, 160), image.NewUniform(colour), image.Point{}, draw.Src)
	}
	draw.Draw(img, image.Rect(205, 45, 275, 115), image.NewUniform(purple), image.Point{}, draw.Src)
	return writePicture(tb, img)
}

// loadOwn goes as far as the frame.
func (p player) loadOwn(path string) {
	p.Files.Choose(path)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Add Your Own…")
	p.Click("Browse for picture")
	p.Await("the frame", func() bool { return p.Shows("Zoom") })
}

func (p player) addOwn(path string) {
	p.loadOwn(path)
	p.Click("Use")
}

func TestTheFrameMovesAndZooms(t *testing.T) {
	pinch := func(p player, at image.Point) {
		finger := func(id pointer.ID, kind pointer.Kind, x int) pointer.Event {
			e := p.Pointer(kind, at.Add(image.Pt(x, 0)))
			e.PointerID = id
			return e
		}
		p.Send(finger(0, pointer.Press, -30), finger(1, pointer.Press, 30))
		p.Send(finger(0, pointer.Move, -10), finger(1, pointer.Move, 10))
		p.Send(finger(0, pointer.Release, -10), finger(1, pointer.Release, 10))
	}
	for name, test := range map[string]struct {
		display uitest.Display
		adjust  func(p player, frame image.Rectangle, middle image.Point)
		want    color.RGBA
	}{
		"left alone": {small, func(player, image.Rectangle, image.Point) {}, orange},
		"dragged":    {small, func(p player, r image.Rectangle, at image.Point) { p.Drag(at, at.Sub(image.Pt(r.Dy(), 0))) }, green},
		"swiped":     {uitest.Phone, func(p player, r image.Rectangle, at image.Point) { p.Drag(at, at.Sub(image.Pt(r.Dy(), 9))) }, green},
		"by arrows": {small, func(p player, _ image.Rectangle, _ image.Point) {
			p.Press(slices.Repeat([]key.Name{key.NameLeftArrow}, 9)...)
		}, green},
		"by +":    {small, func(p player, _ image.Rectangle, _ image.Point) { p.Press(slices.Repeat([]key.Name{"+"}, 8)...) }, purple},
		"pinched": {uitest.Phone, func(p player, _ image.Rectangle, at image.Point) { pinch(p, at) }, purple},
		"by the wheel": {small, func(p player, _ image.Rectangle, at image.Point) {
			for range 12 {
				p.Scroll(at, -40)
			}
		}, purple},
		"by a corner": {small, func(p player, r image.Rectangle, at image.Point) {
			corner := image.Pt(r.Dy()/2-4, r.Dy()/2-4)
			p.Drag(at.Sub(corner), at.Sub(corner.Div(4)))
		}, purple},
	} {
		t.Run(name, func(t *testing.T) {
			p := start(t, test.display, pictureOnly())
			p.loadOwn(stripes(t))
			test.adjust(p, p.Find("Frame").Bounds, p.Find("Frame").Centre())
			p.Press(key.NameReturn)
			p.deal(twoToGo)
			p.expectColours(test.want)
		})
	}
}

func TestBothGamesShareTheGalleryAcrossRestarts(t *testing.T) {
	twins, single := Games()
	p := player{uitest.Start(t, small, twins, single), t}
	show := func(id string) {
		p.Shell.ShowGame(id)
		p.Frames(2)
	}
	show(twinsID)
	p.deal(nearlyDone)
	p.loadImages(stripes(t), plainPicture(t, green))
	p.expectColours(orange, green)

	show(pictureID)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Crop or remove Plain")
	p.Await("the frame", func() bool { return p.Shows("Zoom") })
	for range 8 {
		p.Click("Increase Zoom")
	}
	p.Click("Use")
	p.Click("Plain")
	p.deal(twoToGo)
	p.CrashAfter(time.Second)
	p.expectColours(purple)

	show(twinsID)
	p.expectColours(purple, green)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Plain 2")
	p.Click("Plain")
	p.Click("Close")
	p.expectColours(green, purple)
	p.expectBoard(nearlyDone)

	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Crop or remove Plain")
	p.Settle()
	p.Click("Remove…")
	p.Click("Remove")
	p.Restart()
	p.Expect("Whole picture: Plain 2", "Whole picture: Jungle Toucan")
}

func TestNewGameStaysWithThePlayersOwnPictures(t *testing.T) {
	p := start(t, small, pictureOnly())
	p.addOwn(plainPicture(t, orange))
	p.Shortcut(activity.Ctrl("N"))
	p.expectTitle("Picture Puzzle – Plain")
	p.addOwn(plainPicture(t, green))
	for _, title := range []string{"Plain", "Plain 2"} {
		p.Shortcut(activity.Ctrl("N"))
		p.expectTitle("Picture Puzzle – " + title)
	}
}

func fillGallery(tb testing.TB, gallery *picture.Gallery) {
	tb.Helper()
	for width := range picture.MaxOwn {
		imported, err := picture.NewImport(image.NewGray(image.Rect(0, 0, width+1, 1)), "")
		if err == nil {
			_, err = gallery.Add(imported)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
}

func TestAFullGallerySaysSoAndChangesNothing(t *testing.T) {
	p, screen := startTwins(t, small, quickLibrary)
	p.deal(nearlyDone)
	fillGallery(t, screen.lib.gallery)
	p.loadImages(plainPicture(t, orange), "")
	p.Settle()
	p.Expect("remove one to make room")
	p.Click("Cancel")
	p.Expect(firstGoal)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Add Your Own…")
	p.Expect("remove one to make room")
}

func TestVersion1PicturesAllJoinTheGallery(t *testing.T) {
	p := startFromSamples(t, pictureOnly())
	p.Restart()
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Your Picture 3")
	p.deal(twoToGo)
	p.expectColours(green)
	p.Menu(activity.PlayMenu, "Best Scores…")
	p.Expect("Your Picture, 5×5", "375 points")
}

func TestALostPictureIsReportedAndItsTilesAreNumbered(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(
		filepath.Join(dir, "twins-image-1.json"),
		[]byte(`{"version":1,"data":{"jpeg":"AAAA"}}`),
		0o600,
	); err != nil {
		t.Fatal(err)
	}
	p := player{uitest.StartIn(t, dir, small, twinsOnly()), t}
	p.Await("the message", func() bool { return p.Shows("missing or damaged") })
	p.deal(nearlyDone)
	if got := p.numbered(); got != 15 {
		t.Errorf("%d tiles have numbers", got)
	}
}

func TestArrowKeysMoveThroughTheGallery(t *testing.T) {
	p, gallery := start(t, uitest.Display{Width: 780, Height: 400}, pictureOnly()), picture.Builtins()
	for _, trip := range []struct {
		keys []key.Name
		want int
	}{
		{[]key.Name{key.NameLeftArrow, key.NameRightArrow, key.NameDownArrow}, 5},
		{[]key.Name{key.NameUpArrow, key.NameRightArrow, key.NameRightArrow}, 3},
		{[]key.Name{key.NameDownArrow, key.NameDownArrow}, 6}, // into the short last row
		{nil, 6},
	} {
		p.Shortcut(activity.Ctrl("O"))
		p.Press(trip.keys...)
		p.Frames(2)
		title := gallery[trip.want].Title
		card := p.Nodes()[slices.IndexFunc(p.Nodes(), func(n uitest.Node) bool { return n.Label == title && n.IsControl() })]
		if card.Visible != card.Bounds {
			t.Errorf("only %v of %s, at %v, is in view", card.Visible, title, card.Bounds)
		}
		p.Press(key.NameReturn)
		p.expectTitle("Picture Puzzle – " + title)
	}
}
