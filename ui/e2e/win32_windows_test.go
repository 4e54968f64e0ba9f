package e2e

import (
	"bytes"
	"fmt"
	"image"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// program is the app to test. Go can't be run under Wine, so it is built beforehand.
var program = os.Getenv("PUZZLEBOX_EXE")

func TestMain(m *testing.M) {
	if program == "" {
		log.Print("skipping the tests in a real window: PUZZLEBOX_EXE names no program, as 'make test-windows' does")
		return
	}
	const perMonitorV2 = ^uintptr(3)
	call("SetProcessDpiAwarenessContext", perMonitorV2)
	m.Run()
}

var user32 = windows.NewLazySystemDLL("user32.dll")

//go:uintptrescapes
func call(function string, args ...uintptr) uintptr {
	result, _, _ := user32.NewProc(function).Call(args...)
	return result
}

const (
	wmSetText, wmClose, wmEndSession, wmCommand, wmSysCommand = 0xc, 0x10, 0x16, 0x111, 0x112
	scMinimise, scMaximise, scRestore                         = 0xf020, 0xf030, 0xf120

	maximiseBox, sizingBorder = 0x10000, 0x40000
	dialogClass               = "#32770"
)

// window is a handle.
type window uintptr

func (w window) text(function string) string {
	var text [512]uint16
	call(function, uintptr(w), uintptr(unsafe.Pointer(&text)), uintptr(len(text)))
	return windows.UTF16ToString(text[:])
}

func (w window) title() string { return w.text("GetWindowTextW") }

func (w window) is(function string) bool { return call(function, uintptr(w)) != 0 }

func (w window) hasStyle(bits uintptr) bool {
	const styleIndex = ^uintptr(15)
	return call("GetWindowLongW", uintptr(w), styleIndex)&bits != 0
}

func (w window) post(message, wParam uintptr) { call("PostMessageW", uintptr(w), message, wParam, 0) }

func (w window) bounds() image.Rectangle {
	var r windows.Rect
	call("GetWindowRect", uintptr(w), uintptr(unsafe.Pointer(&r)))
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

func (w window) setBounds(r image.Rectangle) {
	call("MoveWindow", uintptr(w), uintptr(r.Min.X), uintptr(r.Min.Y), uintptr(r.Dx()), uintptr(r.Dy()), 1)
}

// children returns the windows inside one, or the top ones for 0.
func (w window) children() (all []window) {
	for child := uintptr(0); ; {
		child = call("FindWindowExW", uintptr(w), child, 0, 0)
		if child == 0 {
			return all
		}
		all = append(all, window(child))
	}
}

func workArea() image.Rectangle {
	const getWorkArea = 0x30
	var r windows.Rect
	call("SystemParametersInfoW", getWorkArea, 0, uintptr(unsafe.Pointer(&r)), 0)
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

// app is a running Puzzlebox.
type app struct {
	*testing.T
	window
	home    string
	process *exec.Cmd
	trace   string // the file that takes its standard error
}

func launch(t *testing.T, home string, args ...string) *app {
	t.Helper()
	// Not in home, which must be removable: a service that Wine starts for a dialog inherits this and keeps it open.
	trace, err := os.CreateTemp("", "puzzlebox-trace")
	if err != nil {
		t.Fatal(err)
	}
	defer trace.Close()
	a := &app{T: t, home: home, process: exec.Command(program, args...), trace: trace.Name()}
	a.process.Env, a.process.Stderr = append(os.Environ(), "APPDATA="+home, "PUZZLEBOX_TRACE_FRAMES=1"), trace
	if err := a.process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = a.process.Process.Kill() // it may have ended already
		_ = a.process.Wait()
		_ = os.Remove(a.trace)
	})
	return a
}

func start(t *testing.T, home string, args ...string) *app {
	t.Helper()
	settings := filepath.Join(home, "puzzlebox", "settings.json")
	if os.Mkdir(filepath.Dir(settings), 0o700) == nil { // this is the first launch
		if err := os.WriteFile(settings, []byte(settingsWith(`"zoom":100`)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	a := launch(t, home, args...)
	a.window = a.awaitWindow(filepath.Base(program))
	a.await("a few frames", func() bool { return strings.Count(a.output(), "frame at") > 1 && a.inFront() })
	return a
}

func (a *app) output() string {
	trace, _ := os.ReadFile(a.trace)
	return string(trace)
}

func (a *app) inFront() bool { return window(windows.GetForegroundWindow()) == a.window }

func (a *app) await(what string, holds func() bool) {
	a.Helper()
	if !eventually(holds) {
		a.Fatalf("gave up waiting for %s; the window %q is at %v", what, a.title(), a.bounds())
	}
}

// awaitWindow returns the app's visible window of a class.
func (a *app) awaitWindow(class string) (found window) {
	a.Helper()
	a.await("a window of class "+class, func() bool {
		for _, found = range window(0).children() {
			var owner uint32
			_, _ = windows.GetWindowThreadProcessId(windows.HWND(found), &owner) // a window that has gone has none
			if int(owner) == a.process.Process.Pid && found.is("IsWindowVisible") &&
				found.text("GetClassNameW") == class {
				return true
			}
		}
		return false
	})
	return found
}

func (a *app) awaitTitle(part string) {
	a.Helper()
	a.await("a title with "+part, func() bool { return strings.Contains(a.title(), part) })
}

func (a *app) awaitBounds(want image.Rectangle) {
	a.Helper()
	a.await(fmt.Sprint("the bounds ", want), func() bool { return a.bounds() == want })
}

func (a *app) awaitSaved(name, text string) {
	a.Helper()
	a.await(text+" in "+name, func() bool {
		content, _ := os.ReadFile(filepath.Join(a.home, "puzzlebox", name))
		return bytes.Contains(content, []byte(text))
	})
}

// press holds down the virtual keys in order, and lets them go.
func (a *app) press(keys ...uintptr) {
	const up = 2
	for _, key := range keys {
		call("keybd_event", key, 0, 0, 0)
	}
	for i := range keys {
		call("keybd_event", keys[len(keys)-1-i], 0, up, 0)
	}
}

// awaitIdle waits for a second in which no frame is drawn.
func (a *app) awaitIdle() {
	a.Helper()
	a.await("the window to be idle", func() bool {
		before := a.output()
		time.Sleep(time.Second)
		return a.output() == before
	})
}

func (a *app) awaitExit(status int) {
	a.Helper()
	watchdog := time.AfterFunc(time.Minute, func() { _ = a.process.Process.Kill() })
	defer watchdog.Stop()
	_ = a.process.Wait() // its status is checked below
	if got := a.process.ProcessState.ExitCode(); got != status {
		a.Fatalf("the exit status is %d: %s", got, a.output())
	}
}

func (a *app) close() {
	a.Helper()
	a.post(wmClose, 0)
	a.awaitExit(0)
}
