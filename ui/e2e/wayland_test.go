//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// sway is a compositor with one screen, of swaySize times its scale, and a keyboard.
type sway struct {
	user
	compositor *exec.Cmd
	// dir is its XDG_RUNTIME_DIR, and env what a program needs to reach it.
	dir string
	env []string
}

var swaySize = image.Pt(800, 600)

func startSway(t *testing.T, scale float64, moreConfig ...string) sway {
	t.Helper()
	dir, err := os.MkdirTemp("", "sway") //nolint:usetesting // t.TempDir is too long for a socket, and is private
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	config := fmt.Sprintf("output * mode %.0fx%.0f scale %v\ndefault_border none\nxwayland disable\nswaybg_command -\n",
		float64(swaySize.X)*scale, float64(swaySize.Y)*scale, scale) + strings.Join(moreConfig, "\n")
	if err := os.WriteFile(filepath.Join(dir, "config"), []byte(config), 0o644); err != nil {
		t.Fatal(err)
	}
	s := sway{user: newUser(t), dir: dir, env: []string{
		"XDG_RUNTIME_DIR=" + dir, "SWAYSOCK=" + filepath.Join(dir, "ipc"), "WAYLAND_DISPLAY=wayland-1", "DISPLAY=",
	}}
	compositor := s.inside(child("sway", "--config", filepath.Join(dir, "config")))
	compositor.Env = append(compositor.Env, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman")
	if os.Getuid() == 0 { // sway must be run by an ordinary user
		const nobody = 65534
		compositor.SysProcAttr.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
		if err := os.Chown(dir, nobody, nobody); err != nil {
			t.Fatal(err)
		}
	}
	s.compositor = compositor
	s.background(compositor)
	s.await("sway", func() bool { return bytes.Contains(s.ask("get_outputs"), []byte("HEADLESS")) })
	// A program would miss the first keys of a keyboard that came and went with them.
	s.background(s.inside(child("wtype", "-s", "3600000")))
	s.await("a keyboard", func() bool { return bytes.Contains(s.ask("get_inputs"), []byte("keyboard")) })
	return s
}

func (s sway) inside(command *exec.Cmd) *exec.Cmd {
	command.Env = append(command.Env, s.env...)
	return command
}

func (s sway) background(command *exec.Cmd) {
	s.Helper()
	if err := command.Start(); err != nil {
		s.Fatal(err)
	}
	s.Cleanup(func() { end(command) })
}

func (s sway) ask(question string) []byte {
	answer, _ := s.inside(child("swaymsg", "--raw", "--type", question)).Output() // it fails until sway is ready
	return answer
}

func (s sway) do(name string, args ...string) []byte {
	s.Helper()
	output, err := s.inside(child(name, args...)).Output()
	if err != nil {
		s.Fatalf("%s %q: %v: %s", name, args, err, output)
	}
	return output
}

// press takes keys as xdotool does.
func (s sway) press(keys ...string) {
	s.Helper()
	var args []string
	for _, key := range keys {
		args = append(args, "-s", "50")
		if key, ok := strings.CutPrefix(key, "ctrl+"); ok {
			args = append(args, "-M", "ctrl", "-k", key, "-m", "ctrl")
		} else {
			args = append(args, "-k", key)
		}
	}
	s.do("wtype", args...)
}

// node is a part of sway's tree of windows.
type node struct {
	Name       string
	PID        int
	Focused    bool
	FullScreen int `json:"fullscreen_mode"`
	Nodes      []node
	Floating   []node `json:"floating_nodes"`
}

// window returns the window that has the focus, or the zero node.
func (n node) window() node {
	for _, child := range slices.Concat(n.Nodes, n.Floating) {
		if found := child.window(); found.PID != 0 {
			return found
		}
	}
	if n.Focused {
		return n
	}
	return node{}
}

func (s sway) window() node {
	var tree node
	_ = json.Unmarshal(s.ask("get_tree"), &tree) // no answer is no window
	return tree.window()
}

func (s sway) start(args ...string) *app {
	s.Helper()
	a := s.launch(s.inside(s.command(args...)))
	s.await("the window", func() bool { return s.window().PID == a.process.Process.Pid && a.frames() > 1 })
	return a
}

func (s sway) awaitTitle(part string) {
	s.Helper()
	s.await("a title with "+part, func() bool { return strings.Contains(s.window().Name, part) })
}

const lightTheme, darkTheme = false, true

// awaitPainted waits until the screen shows a picture in a theme, which reaches into all four corners.
func (s sway) awaitPainted(name string, dark bool) {
	s.Helper()
	var file []byte
	s.await(name+" to fill the screen", func() bool {
		file = s.do("grim", "-l", "1", "-")
		screen, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			s.Fatal(err)
		}
		far := screen.Bounds().Max.Sub(image.Pt(2, 2))
		for _, corner := range []image.Point{{1, 1}, {far.X, 1}, {1, far.Y}, far} {
			if gray, _ := color.GrayModel.Convert(screen.At(corner.X, corner.Y)).(color.Gray); gray.Y < 128 != dark {
				return false // sway's own background is dark
			}
		}
		colours := map[color.Color]bool{}
		for x := range far.X {
			colours[screen.At(x, far.Y*x/far.X)] = true
		}
		return len(colours) > 5
	})
	if dir := os.Getenv("PUZZLEBOX_SHOTS"); dir != "" {
		if err := os.WriteFile(filepath.Join(dir, "wayland-"+name+".png"), file, 0o600); err != nil {
			s.Error(err)
		}
	}
}

func TestEveryGameIsPlayedOnWayland(t *testing.T) {
	for _, scale := range []float64{1, 1.5, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			s := startSway(t, scale)
			a := s.start()
			for _, game := range []struct{ id, title, keys, save, played string }{
				{"corners", "Corners", "Right space Right Down space Left", "corners-game.json", `"cursor":[1-9]`},
				{"twins", "Twins", "Left Up Right Down", "twins-game.json", `"cursor":[1-9]`},
				{"picture", "Picture Puzzle", "Left Up Right Down", "picture-game.json", `"cursor":[1-9]`},
				{"tetrix", "Tetrix", "Return Left Up space", "tetrix-game.json", `"score":[1-9]`},
				{"crozzle", "Crozzle", "Home a b", "crozzle-contest-farm.json", `"cursor":[1-9]`},
			} {
				// A second launch hands the game over.
				if output, err := s.inside(s.command("--game", game.id)).CombinedOutput(); err != nil {
					t.Fatalf("%v: %s", err, output)
				}
				s.awaitTitle(game.title)
				s.press(strings.Fields(game.keys)...)
				s.awaitMatch(game.save, game.played)
				s.awaitPainted(fmt.Sprint(game.id, "-", scale), lightTheme)
			}
			s.press("ctrl+q")
			a.awaitExit()
		})
	}
}

func TestSizesThatTheCompositorChoosesAreNotKept(t *testing.T) {
	s := startSway(t, 1)
	const chosen = `"width":500,"height":400`
	s.write("puzzlebox/window.json", `{"version":1,"data":{`+chosen+`}}`)
	a := s.start("--game", "corners")
	s.awaitPainted("tiled", lightTheme)
	s.do("swaymsg", "floating enable")
	s.press("F11")
	s.await("full screen", func() bool { return s.window().FullScreen != 0 })
	s.awaitPainted("full-screen", lightTheme)
	s.press("ctrl+q")
	a.awaitExit()
	s.awaitSaved("window.json", chosen)
}

func TestTheAppSavesAndExitsWithItsCompositor(t *testing.T) {
	s := startSway(t, 1)
	a := s.start("--game", "picture")
	s.press("Left", "Up", "Right", "Down") // the clock now asks for timed frames, with which Gio would hang
	s.awaitMatch("picture-game.json", `"cursor":[1-9]`)
	s.press("ctrl+w")
	s.await("Home", func() bool { return s.window().Name == "Puzzlebox" })
	s.press("4")
	s.awaitTitle("Tetrix")
	_ = s.compositor.Process.Kill() // if this fails, so does the wait for the app
	a.awaitExit()
	s.awaitSaved("settings.json", `"game":"tetrix"`)
}
