package host

import (
	"image"
	"time"
	"unsafe"

	"gioui.org/app"
	"gioui.org/unit"
	"golang.org/x/sys/windows"
)

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	getWindowRect       = user32.NewProc("GetWindowRect")
	getClientRect       = user32.NewProc("GetClientRect")
	setWindowPos        = user32.NewProc("SetWindowPos")
	isIconic            = user32.NewProc("IsIconic")
	isZoomed            = user32.NewProc("IsZoomed")
	enumDisplayMonitors = user32.NewProc("EnumDisplayMonitors")
)

// win32 looks at the window a few times a second, as Gio does not report moves.
type win32 struct {
	window  uintptr
	changed chan struct{}
	closed  chan struct{}
}

func attach(view app.ViewEvent) native {
	handles, ok := view.(app.Win32ViewEvent)
	if !ok {
		return nil
	}
	w := &win32{window: handles.HWND, changed: make(chan struct{}), closed: make(chan struct{})}
	go func() {
		defer close(w.changed)
		for {
			time.Sleep(2 * settleTime)
			select {
			case w.changed <- struct{}{}:
			case <-w.closed:
				return
			}
		}
	}()
	return w
}

func (w *win32) changes() <-chan struct{} { return w.changed }

func (w *win32) close() { close(w.closed) }

func (w *win32) wheelScale(unit.Metric) float32 { return 1 }

func (w *win32) setMaximised(window *app.Window, maximised bool) { setMode(window, maximised) }

func (w *win32) geometry() (geometry, bool) {
	var frame, content windows.Rect
	gotFrame, _, _ := getWindowRect.Call(w.window, uintptr(unsafe.Pointer(&frame)))
	gotContent, _, _ := getClientRect.Call(w.window, uintptr(unsafe.Pointer(&content)))
	minimised, _, _ := isIconic.Call(w.window)
	maximised, _, _ := isZoomed.Call(w.window)
	return geometry{corner: rectangle(frame).Min, positioned: true, size: rectangle(content).Size(), maximised: maximised != 0},
		gotFrame != 0 && gotContent != 0 && minimised == 0
}

// Go never frees a callback, and has room for only so many, so there is just this one.
var (
	monitors       []image.Rectangle
	collectMonitor = windows.NewCallback(func(_, _ uintptr, monitor *windows.Rect, _ uintptr) uintptr {
		monitors = append(monitors, rectangle(*monitor))
		return 1
	})
)

func (w *win32) screens() []image.Rectangle {
	monitors = nil
	_, _, _ = enumDisplayMonitors.Call(0, 0, collectMonitor, 0) // with no screens known, the window stays where it was
	return monitors
}

func (w *win32) move(corner image.Point) {
	const noSize, noZOrder, noActivate = 0x1, 0x4, 0x10
	// SetWindowPos waits for the window's thread, which is waiting for this goroutine.
	go func() {
		_, _, _ = setWindowPos.Call(w.window, 0, uintptr(corner.X), uintptr(corner.Y), 0, 0, noSize|noZOrder|noActivate)
	}()
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

func isWayland(app.ViewEvent) bool { return false }
