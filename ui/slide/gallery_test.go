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

// loadOwn chooses a file for the gallery, and waits for the dialog in which it is cropped.
func (p player) loadOwn(path string) {
	p.Files.Choose(path)
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Add Your Own…")
	p.Await("the frame", func() bool { return p.Shows("Zoom") })
}

func (p player) addOwn(path string) {
	p.loadOwn(path)
	p.Click("Use")
}

func TestTheFrameMovesAndZooms(t *testing.T) {
	dragLeft := func(p player, r image.Rectangle, at image.Point) { p.Drag(at, at.Sub(image.Pt(r.Dy(), 9))) }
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
		"dragged":    {small, dragLeft, green},
		"swiped":     {uitest.Phone, dragLeft, green},
		"by arrows": {small, func(p player, _ image.Rectangle, _ image.Point) {
			p.Press(slices.Repeat([]key.Name{key.NameLeftArrow}, 9)...)
		}, green},
		"by +": {small, func(p player, _ image.Rectangle, _ image.Point) {
			p.Press(slices.Repeat([]key.Name{"+"}, 8)...)
		}, purple},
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
	p.Click("Crop Plain")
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
	p.Click("Remove Plain")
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
	for _, add := range []string{"Add Your Own…", "From the Web…"} {
		p.Click(add)
		p.Expect("remove one to make room")
		p.Press(key.NameEscape)
	}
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
	damaged := []byte(`{"version":1,"data":{"jpeg":"AAAA"}}`)
	if err := os.WriteFile(filepath.Join(dir, "twins-image-1.json"), damaged, 0o600); err != nil {
		t.Fatal(err)
	}
	p := player{uitest.StartIn(t, dir, small, twinsOnly()), t}
	p.Await("the message", func() bool { return p.Shows("missing or damaged") })
	p.deal(nearlyDone)
	if got := p.numbered(); got != 15 {
		t.Errorf("%d tiles have numbers", got)
	}
}

// expectInView fails unless the whole of something with the label can be seen.
func (p player) expectInView(label string) {
	p.tb.Helper()
	if !slices.ContainsFunc(p.Nodes(), func(n uitest.Node) bool { return n.Label == label && n.Visible == n.Bounds }) {
		p.tb.Errorf("%q is not wholly in view", label)
	}
}

func (p player) expectControlInView(label string) {
	p.tb.Helper()
	i := slices.IndexFunc(p.Nodes(), func(n uitest.Node) bool { return n.Label == label && n.IsControl() })
	if i < 0 || p.Nodes()[i].Visible != p.Nodes()[i].Bounds {
		p.tb.Errorf("the control %q is not wholly in view", label)
	}
}

func TestArrowKeysMoveThroughTheGallery(t *testing.T) {
	const left, right, up, down = key.NameLeftArrow, key.NameRightArrow, key.NameUpArrow, key.NameDownArrow
	p, builtins := start(t, uitest.Display{Width: 640, Height: 400}, pictureOnly()), picture.Builtins()
	p.addOwn(plainPicture(t, orange)) // alone in the first row, above four columns
	last := builtins[len(builtins)-1].Title
	for _, trip := range []struct {
		keys []key.Name
		want string
	}{
		{[]key.Name{left, up, right, right, down}, builtins[5].Title},
		{[]key.Name{left, left}, builtins[3].Title},
		{[]key.Name{up}, "Plain"},
		{slices.Repeat([]key.Name{down, right}, 9), last},
		{nil, last},
	} {
		p.Shortcut(activity.Ctrl("O"))
		p.Press(trip.keys...)
		p.Frames(3)
		p.expectControlInView(trip.want)
		p.Press(key.NameReturn)
		p.expectTitle("Picture Puzzle – " + trip.want)
	}
}

func TestTheGallerysTitleAndChoiceOfBoardStayInView(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, small, uitest.Phone, uitest.Landscape} {
		p, screen := startTwins(t, display, quickLibrary)
		fillGallery(t, screen.lib.gallery)
		screen.setPicture(0, screen.lib.gallery.Own()[picture.MaxOwn-1])
		p.Menu(activity.PlayMenu, "Gallery…")
		p.Frames(3)
		p.expectInView("Gallery")
		p.expectControlInView("Second picture")
		p.expectControlInView("Your Picture 50")
		if display.Height > uitest.Landscape.Height {
			p.expectControlInView("Remove Your Picture 50")
		}
	}
}

func TestAPictureCanComeFromAnAddress(t *testing.T) {
	p := start(t, small, pictureOnly())
	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("From the Web…")
	p.Fill("Picture", pictureServer(t)+"/good")
	p.Press(key.NameReturn)
	p.Await("the frame", func() bool { return p.Shows("Zoom") })
	p.Click("Use")
	p.expectTitle("Picture Puzzle – Good")
}

func TestAFileThatIsNoPictureIsNamedAndAnotherCanBeChosen(t *testing.T) {
	for _, display := range []uitest.Display{small, uitest.Phone} {
		p := start(t, display, pictureOnly())
		p.Files.Choose("testdata/v1/twins-game.json", plainPicture(t, green))
		p.Menu(activity.PlayMenu, "Gallery…")
		p.Click("Add Your Own…")
		p.Await("the reason", func() bool { return p.Shows("not a JPEG") })
		p.Click("Browse for picture")
		p.Await("the frame", func() bool { return p.Shows("Zoom") })
		p.Click("Use")
		p.deal(twoToGo)
		p.expectColours(green)
	}
}

func TestAPictureCanBeTurned(t *testing.T) {
	// The left half is green. One turn clockwise brings it to the top, and three to the bottom.
	img := image.NewRGBA(image.Rect(0, 0, 300, 200))
	draw.Draw(img, img.Rect, image.NewUniform(orange), image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 150, 200), image.NewUniform(green), image.Point{}, draw.Src)
	p := start(t, small, pictureOnly())
	expectTopRight := func(area image.Rectangle, want color.RGBA) {
		t.Helper()
		p.rest()
		at := area.Min.Add(area.Size().Div(2)).Add(image.Pt(1, -1).Mul(area.Dy() / 5))
		if got := p.Render().RGBAAt(at.X, at.Y); !alike(got, want) {
			t.Errorf("the top right is %v, want %v", got, want)
		}
	}
	p.loadOwn(writePicture(t, img))
	expectTopRight(p.Find("Frame").Bounds, orange)
	button := p.Find("Turn").Bounds
	p.Click("Turn")
	expectTopRight(p.Find("Frame").Bounds, green)
	if moved := p.Find("Turn").Bounds; moved != button {
		t.Errorf("the button moved from %v to %v", button, moved)
	}
	p.Click("Use")
	p.deal(twoToGo)
	p.Restart()
	p.expectColours(green)

	p.Menu(activity.PlayMenu, "Gallery…")
	p.Click("Crop Plain")
	p.Await("the frame", func() bool { return p.Shows("Zoom") })
	expectTopRight(p.Find("Frame").Bounds, green)
	p.Press("T")
	p.Click("Use")
	p.Click("Close")
	p.expectColours(orange)
}

func TestTheGallerysDialogsFit(t *testing.T) {
	t.Parallel()
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		p := start(t, display, pictureOnly())
		p.loadOwn(stripes(t))
		p.rest()
		p.Audit("gallery-crop")
		p.Click("Use")
		p.Menu(activity.PlayMenu, "Gallery…")
		p.rest()
		p.Audit("gallery-own")
		p.Click("From the Web…")
		p.Audit("gallery-address")
	}
}
