//go:build linux

package e2e

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

var withGTK = flag.Bool(
	"gtk",
	false,
	"run the tests that build GTK 3 and GTK 4 programs, as 'make test-clipboard' does",
)

// peer is a running program from testdata, which copies at C and prints the clipboard at V.
type peer struct {
	*app
	copies, output string
}

func (s sway) startPeer(program, copies string, env ...string) peer {
	s.Helper()
	output, err := os.CreateTemp(s.home, "output")
	if err != nil {
		s.Fatal(err)
	}
	defer output.Close()
	p := peer{copies: copies, output: output.Name()}
	command := s.inside(child(program))
	command.SysProcAttr.Credential = s.compositor.SysProcAttr.Credential // Xwayland admits only its own user
	command.Stdin = strings.NewReader(p.copies)
	command.Stdout, command.Env = output, slices.Concat(command.Env, env, []string{"GSK_RENDERER=cairo"})
	p.app = s.launch(command)
	if !eventually(func() bool { return s.window().PID == command.Process.Pid }) {
		s.Fatalf("no window opened: %s", p.errors())
	}
	return p
}

func (s sway) pressIn(p peer, key string) {
	s.Helper()
	s.do("swaymsg", fmt.Sprintf("[pid=%d] focus", p.process.Process.Pid))
	handled := func() int { return strings.Count(p.errors(), "handled "+strings.ToUpper(key)) }
	before := handled()
	s.press(key)
	s.await(key+" to be handled", func() bool { return handled() > before })
}

// copyBetween copies in one program and pastes in the other, until the text arrives whole or the tries run out.
func (s sway) copyBetween(from, to peer, tries int) {
	s.Helper()
	for range tries {
		earlier, _ := os.ReadFile(to.output)
		s.pressIn(from, "c")
		s.pressIn(to, "v")
		var pasted []byte
		if within(time.Minute/time.Duration(tries), func() bool {
			output, _ := os.ReadFile(to.output)
			pasted = bytes.TrimPrefix(output, earlier)
			return string(pasted) == from.copies
		}) {
			return
		}
		s.Logf("%s pasted %d bytes of %d: %.50q", to.process.Path, len(pasted), len(from.copies), pasted)
	}
	s.Error("the text did not arrive whole")
}

func TestTextIsCopiedAndPastedBothWays(t *testing.T) {
	if !*withGTK {
		t.Skip("needs -gtk")
	}
	dir := filepath.Dir(binary)
	if err := os.Chmod(dir, 0o755); err != nil { // for the user who runs sway
		t.Fatal(err)
	}
	build := exec.Command("sh", "-ec", `go build -o "$0/gio" ./testdata/clipboard
		cc -o "$0/gtk3" testdata/gtk.c $(pkg-config --cflags --libs gtk+-3.0)
		cc -o "$0/gtk4" testdata/gtk.c $(pkg-config --cflags --libs gtk4)`, dir)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	long := func(word string) string { return strings.Repeat("château – A lord’s home\t"+word+"\n", 16000) } // 500 KB
	for _, c := range []struct{ ours, program, theirs string }{
		{"wayland", "gtk3", "wayland"},
		{"wayland", "gtk4", "wayland"},
		{"wayland", "gtk3", "x11"},
		{"x11", "gtk3", "x11"}, // GTK 4.8 cannot send so much to any X11 program
	} {
		t.Run(fmt.Sprintf("%s with %s on %s", c.ours, c.program, c.theirs), func(t *testing.T) {
			s := startSway(t, 1, `xwayland force`, `exec echo "$DISPLAY" >"$XDG_RUNTIME_DIR/display"`)
			var display []byte
			s.await("Xwayland", func() bool {
				display, _ = os.ReadFile(filepath.Join(s.dir, "display"))
				return len(display) > 1
			})
			backend := map[string][]string{
				"wayland": {"GDK_BACKEND=wayland"},
				"x11":     {"WAYLAND_DISPLAY=none", "DISPLAY=" + strings.TrimSpace(string(display))},
			}
			ours := s.startPeer(filepath.Join(dir, "gio"), long("ours"), backend[c.ours]...)
			s.pressIn(ours, "v") // the clipboard is empty, which must not spoil later pastes
			theirs := s.startPeer(filepath.Join(dir, c.program), long("theirs"), backend[c.theirs]...)
			tries := 1
			if c.ours != c.theirs {
				// Sway 1.7 passes a clipboard between X11 and Wayland itself. On a busy machine it may pass nothing
				// just after the focus has moved, and it gives up if it finds the reader's pipe full.
				tries = 8
			}
			s.copyBetween(theirs, ours, tries)
			s.copyBetween(ours, theirs, tries)
		})
	}

	t.Run("a list from GTK 4 into a crossword", func(t *testing.T) {
		s := startSway(t, 1)
		const list = "château\tA lord’s home\ndonjon\tThe keep\n"
		s.pressIn(s.startPeer(filepath.Join(dir, "gtk4"), list, "GDK_BACKEND=wayland"), "c")
		s.start("--game", "crosswords")
		s.press("ctrl+v")
		s.awaitMatch("crosswords/*.json", `"château","clue":"A lord’s home"`)
	})
}
