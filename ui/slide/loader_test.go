package slide

import (
	"bytes"
	"image"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/picture"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// pictureServer returns the address of a server on loopback with one good picture and many bad.
func pictureServer(t *testing.T) string {
	t.Helper()
	good, err := os.ReadFile(plainPicture(t, orange))
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	serve := func(path string, length int, body []byte) {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", strconv.Itoa(length))
			_, _ = w.Write(body)
		})
	}
	const page = "<!DOCTYPE html><html><body>A page about a picture</body></html>"
	serve("/good", len(good), good)
	serve("/page", len(page), []byte(page))
	serve("/dropped", len(good), good[:len(good)/2])
	serve("/half", len(good)/2, good[:len(good)/2])
	serve("/huge", picture.MaxBytes+1, good)
	mux.Handle("/moved", http.RedirectHandler("/good", http.StatusFound))
	mux.Handle("/loop", http.RedirectHandler("/loop", http.StatusFound))
	mux.HandleFunc("/stall", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL
}

func (p player) loadImages(first, second string) {
	p.Menu(activity.PlayMenu, "Load Images…")
	p.Fill("First picture", first)
	p.Fill("Second picture", second)
	p.Press(key.NameReturn)
}

func TestLoadImagesChangesPicturesButNotThePosition(t *testing.T) {
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	p.click(0, 13)
	position, builtin := p.board().String(), p.colours()

	file := plainPicture(t, green)
	p.loadImages(pictureServer(t)+"/moved", file)
	p.expectColours(orange, green)
	p.expectBoard(position)

	p.loadImages(file, "")
	p.expectColours(green, green)
	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	p.CrashAfter(time.Second)
	p.expectColours(green, green)
	p.expectBoard(position)
	p.expectFigure("Steps", "1")

	p.Menu(activity.PlayMenu, "Load Images…")
	p.Click("Use Built-in")
	p.Restart()
	p.expectColours(builtin...)
}

func TestFailedLoadIsNamedAndChangesNothing(t *testing.T) {
	server := pictureServer(t)
	causes := map[string]string{
		server + "/missing":                    "not found",
		server + "/loop":                       "redirected too many times",
		server + "/page":                       "but a web page",
		server + "/dropped":                    "download was cut off",
		server + "/half":                       "picture is cut off",
		server + "/huge":                       "too large",
		filepath.Join(t.TempDir(), "none.png"): "no such file",
	}
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	p.Press(key.NameDownArrow)
	p.rest()
	before := p.Render()
	for location, cause := range causes {
		p.loadImages(server+"/good", location)
		p.Settle()
		p.Expect(cause)
		p.Press(key.NameEscape)
		p.Tap(image.Pt(1, p.Size().Y-1))
		if p.rest(); !bytes.Equal(p.Render().Pix, before.Pix) {
			t.Errorf("%s changed the screen", location)
		}
	}
}

func TestStalledLoadIsNamedAndChangesNothing(t *testing.T) {
	p, screen := startTwins(t, small, quickLibrary)
	p.deal(nearlyDone)
	builtin := p.colours()
	screen.lib.timeouts.Stall = 20 * time.Millisecond
	p.loadImages(plainPicture(t, orange), pictureServer(t)+"/stall")
	p.Settle()
	p.Expect("stalled")
	p.Press(key.NameEscape)
	p.expectColours(builtin...)
	p.expectBoard(nearlyDone)
}

func TestLoadCanBeCancelled(t *testing.T) {
	server := pictureServer(t)
	p := start(t, small, twinsOnly())
	p.deal(nearlyDone)
	builtin := p.colours()
	p.loadImages(server+"/good", server+"/stall")
	p.Expect("Loading…")
	p.Click("Cancel")
	p.expectColours(builtin...)
}

func TestStreamsSurviveASecondAttempt(t *testing.T) {
	p := start(t, uitest.Phone, twinsOnly())
	p.deal(nearlyDone)
	p.Files.Choose(plainPicture(t, orange), "testdata/v1/twins-game.json", plainPicture(t, green))
	browse := func(label string) {
		p.Click("Browse for " + label)
		p.Settle()
	}
	p.Menu(activity.PlayMenu, "Load Images…")
	browse("first picture")
	browse("second picture")
	p.Click("Load")
	p.Settle()
	p.Expect("not a JPEG")
	browse("second picture")
	p.Click("Load")
	p.Settle()
	p.Restart()
	p.expectColours(orange, green)
}

func TestFramesNeverWaitForAPicture(t *testing.T) {
	release := make(chan struct{})
	game := twinsOnly()
	game.New = func(env *activity.Env) activity.Activity {
		screen := openTwins(openLibrary(env))
		screen.lib.images = fakeImages(func(bool) image.Image {
			<-release // on the frame's goroutine, this would never return
			plain := image.NewRGBA(image.Rect(0, 0, 1, 1))
			plain.Set(0, 0, orange)
			return plain
		})
		return screen
	}
	p := start(t, small, game)
	for _, window := range []uitest.Display{{Width: 700, Height: 500}, {Width: 900, Height: 600, Scale: 2}} {
		p.Resize(window)
	}
	close(release)
	p.deal(nearlyDone)
	if got := p.colours()[0]; !alike(got, orange) {
		t.Errorf("the tray is %v, want %v", got, orange)
	}
}
