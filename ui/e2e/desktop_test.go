//go:build linux

package e2e

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	binary  string
	display string
)

const screenWidth, screenHeight = 1600, 1200

func TestMain(m *testing.M) {
	const tools = "Xvfb openbox xdotool wmctrl xprop xwininfo setxkbmap xclip sway wtype grim dbus-daemon"
	for tool := range strings.FieldsSeq(tools) {
		if _, err := exec.LookPath(tool); err != nil {
			fmt.Printf("skipping the tests in a real window: %s is missing, which 'make test' installs\n", tool)
			return
		}
	}
	// Under nohup the app would inherit an ignored SIGHUP. A signal that is caught here has its usual effect there.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	if err := withDesktop(m); err != nil {
		log.Fatal(err)
	}
}

func withDesktop(m *testing.M) error {
	dir, err := os.MkdirTemp("", "puzzlebox-e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "puzzlebox")
	if output, err := exec.Command("go", "build", "-o", binary, "puzzlebox").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}

	size := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	// With -r no key repeats, as one would if a busy machine delayed its release.
	server := child("Xvfb", "-displayfd", "1", "-screen", "0", size, "-r", "-noreset", "-nolisten", "tcp")
	number, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return err
	}
	defer end(server)
	line, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		return fmt.Errorf("Xvfb did not start: %w", err)
	}
	display = ":" + strings.TrimSpace(line)

	manager := child("openbox")
	if err := manager.Start(); err != nil {
		return err
	}
	defer end(manager)
	if !eventually(func() bool { return child("wmctrl", "-m").Run() == nil }) {
		return fmt.Errorf("openbox did not start on %s", display)
	}
	m.Run()
	return nil
}

// child is a command on the test's display that can't outlive the test.
func child(name string, args ...string) *exec.Cmd {
	command := exec.Command(name, args...)
	command.Env = append(os.Environ(), "DISPLAY="+display, "WAYLAND_DISPLAY=none", "GDK_BACKEND=x11",
		"NO_AT_BRIDGE=1", "LC_ALL=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return command
}

func end(command *exec.Cmd) {
	_ = command.Process.Signal(syscall.SIGTERM) // it may have ended already
	_ = command.Wait()
}

// user has a configuration folder of their own.
type user struct {
	*testing.T
	home string
}

// newUser returns a user who has seen the games' first cards.
func newUser(t *testing.T) user {
	t.Helper()
	u := user{t, t.TempDir()}
	u.write("puzzlebox/settings.json", settingsWith(`"zoom":100`))
	return u
}

func (u user) run(name string, args ...string) string {
	u.Helper()
	output, err := child(name, args...).CombinedOutput()
	if err != nil {
		u.Fatalf("%s %q: %v: %s", name, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

func (u user) await(what string, holds func() bool) {
	u.Helper()
	if !eventually(holds) {
		u.Fatalf("gave up waiting for %s; the windows are %q", what, windows())
	}
}

// awaitSaved waits until one of the app's files holds a text.
func (u user) awaitSaved(name, text string) {
	u.Helper()
	u.awaitMatch(name, regexp.QuoteMeta(text))
}

// awaitMatch waits until one of the app's files, whose name may have wildcards, matches a regular expression.
func (u user) awaitMatch(name, pattern string) {
	u.Helper()
	u.await(pattern+" in "+name, func() bool {
		paths, _ := filepath.Glob(filepath.Join(u.home, "puzzlebox", name))
		content, _ := os.ReadFile(cmp.Or(paths...))
		return regexp.MustCompile(pattern).Match(content)
	})
}

func (u user) command(args ...string) *exec.Cmd {
	command := child(binary, args...)
	command.Dir = u.home
	command.Env = append(command.Env, "XDG_CONFIG_HOME="+u.home, "XDG_DATA_HOME="+u.home, "PUZZLEBOX_TRACE_FRAMES=1")
	return command
}

// windows returns the title of each window, by its ID.
func windows() map[string]string {
	output, _ := child("wmctrl", "-l").Output() // it fails if a window closes meanwhile
	titles := map[string]string{}
	for _, match := range regexp.MustCompile(`(?m)^(0x\w+) +\S+ +\S+ (.*)$`).FindAllStringSubmatch(string(output), -1) {
		titles[match[1]] = match[2]
	}
	return titles
}

// app is a running Puzzlebox.
type app struct {
	user
	process *exec.Cmd
	window  string
	trace   string // the file that takes its standard error
}

// launch starts a process, and does not wait for its window.
func (u user) launch(process *exec.Cmd) *app {
	u.Helper()
	trace, err := os.CreateTemp(u.home, "trace")
	if err != nil {
		u.Fatal(err)
	}
	defer trace.Close()
	a := &app{user: u, process: process, trace: trace.Name()}
	a.process.Stderr = trace
	if err := a.process.Start(); err != nil {
		u.Fatal(err)
	}
	u.Cleanup(a.kill)
	return a
}

func (u user) start(args ...string) *app {
	u.Helper()
	a := u.launch(u.command(args...))
	u.await("the window", func() bool {
		for id := range windows() {
			a.window = id
		}
		return a.window != "" && a.frames() > 1 && a.inFront()
	})
	return a
}

// errors returns what the process has written to standard error.
func (a *app) errors() string {
	trace, _ := os.ReadFile(a.trace)
	return string(trace)
}

func (a *app) frames() int { return strings.Count(a.errors(), "frame at") }

func (a *app) inFront() bool {
	active, _ := child("xdotool", "getactivewindow").Output()
	got, _ := strconv.ParseInt(strings.TrimSpace(string(active)), 0, 64)
	want, _ := strconv.ParseInt(a.window, 0, 64)
	return got == want
}

func (a *app) kill() {
	if a.process.ProcessState == nil {
		_ = a.process.Process.Kill()
		_ = a.process.Wait() // it was killed
		a.await("the window to go", func() bool { return windows()[a.window] == "" })
	}
}

// exit closes the app with its shortcut.
func (a *app) exit() {
	a.Helper()
	a.press("ctrl+q")
	a.awaitExit()
	a.await("the window to go", func() bool { return windows()[a.window] == "" })
}

// wait waits for the process to end, and kills one that won't.
func (a *app) wait() error {
	watchdog := time.AfterFunc(time.Minute, func() { _ = a.process.Process.Kill() })
	defer watchdog.Stop()
	return a.process.Wait()
}

func (a *app) awaitExit() {
	a.Helper()
	if err := a.wait(); err != nil {
		a.Fatalf("%v: %s", err, a.errors())
	}
}

func (a *app) press(keys ...string) {
	a.Helper()
	a.run("xdotool", append([]string{"key"}, keys...)...)
}

func (a *app) awaitTitle(part string) {
	a.Helper()
	a.await("a title with "+part, func() bool { return strings.Contains(windows()[a.window], part) })
}

// bounds is where the window's content is on the screen.
func (a *app) bounds() image.Rectangle {
	a.Helper()
	info := a.run("xwininfo", "-id", a.window)
	field := func(name string) int {
		n, _ := strconv.Atoi(regexp.MustCompile(name + `: +(-?\d+)`).FindStringSubmatch(info)[1])
		return n
	}
	return image.Rect(0, 0, field("Width"), field("Height")).
		Add(image.Pt(field("Absolute upper-left X"), field("Absolute upper-left Y")))
}

func (a *app) awaitBounds(want image.Rectangle) {
	a.Helper()
	if !eventually(func() bool { return a.bounds() == want }) {
		a.Fatalf("the window is at %v, want %v", a.bounds(), want)
	}
}

// place moves and resizes the window, waits until that is stored, and returns its bounds.
func (a *app) place(left, top, width, height int) image.Rectangle {
	a.Helper()
	a.run("wmctrl", "-ir", a.window, "-e", fmt.Sprintf("0,%d,%d,%d,%d", left, top, width, height))
	a.awaitSaved("window.json", fmt.Sprintf(`"left":%d,"top":%d,"width":%d,"height":%d`, left, top, width, height))
	return a.bounds()
}
