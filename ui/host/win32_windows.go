package host

import (
	"cmp"
	"image"
	"unsafe"

	"gioui.org/app"
	"gioui.org/unit"
	"golang.org/x/sys/windows"
)

// win32 controls the window through Windows' own calls. Setting any of Gio's options would un-snap the window and
// resize it by the first screen's frame, and Gio's MaxSize forbids maximising. Each change goes through gio.Run,
// because it must be made on the window's thread.
type win32 struct {
	portable
	window uintptr

	// The rest changes only on the window's thread, while the event goroutine waits.
	gioProc     uintptr
	least, most image.Point
	// windowed is where the window was before full screen, or nil.
	windowed *windowPlacement
}

type windowPlacement struct {
	length, flags, show  uint32
	minimised, maximised point
	normal               windows.Rect
}

type point struct{ x, y int32 }

type minMaxInfo struct{ _, _, _, leastSize, mostSize point }

type monitorInfo struct {
	length       uint32
	screen, work windows.Rect
	_            uint32
}

const (
	styleIndex = ^uintptr(15) // GWL_STYLE
	procIndex  = ^uintptr(3)  // GWLP_WNDPROC

	sizeableStyle = 0x00050000 // WS_THICKFRAME | WS_MAXIMIZEBOX
	framedStyle   = 0x00cf0000 // WS_OVERLAPPEDWINDOW

	noSize, noMove, noZOrder, noActivate, frameChanged = 0x1, 0x2, 0x4, 0x10, 0x20

	wmClose, wmEndSession, wmGetMinMaxInfo, wmWindowPosChanged, wmSysChar = 0x10, 0x16, 0x24, 0x47, 0x106
)

func newWin32(base portable, window uintptr) *win32 {
	w := &win32{portable: base, window: window}
	w.gio.Run(func() { w.gioProc = call(setWindowLongPtr, window, procIndex, windows.NewCallback(w.handleMessage)) })
	return w
}

// handleMessage sees the window's messages before Gio does.
func (w *win32) handleMessage(window, message, wParam, lParam uintptr) uintptr {
	switch message {
	case wmSysChar:
		// Windows beeps for Alt with a letter that none of its own menus has. Alt+Space is its own.
		if wParam != ' ' {
			return 0
		}
	case wmGetMinMaxInfo:
		w.applyLimits(*(**minMaxInfo)(unsafe.Pointer(&lParam)))
		return 0
	case wmWindowPosChanged:
		w.changed()
	case wmEndSession:
		if wParam != 0 {
			message = wmClose // which saves, before Windows ends the process
		}
	}
	return call(callWindowProc, w.gioProc, window, message, wParam, lParam)
}

func (w *win32) applyLimits(info *minMaxInfo) {
	now, showing := w.measure()
	if !showing {
		return
	}
	outer := func(size image.Point) point { return point{int32(size.X + now.frame.X), int32(size.Y + now.frame.Y)} }
	info.leastSize = outer(w.least)
	if w.most != (image.Point{}) {
		info.mostSize = outer(w.most)
	}
}

// configChanged ignores Gio's idea of the mode, as geometry asks Windows.
func (w *win32) configChanged(app.Config) {}

// wheelScale makes up for Gio scrolling as many pixels at any DPI.
func (w *win32) wheelScale(metric unit.Metric) float32 { return metric.PxPerDp }

func (w *win32) geometry() (geometry, bool) {
	now, showing := w.measure()
	now.maximised, now.fullScreen = call(isZoomed, w.window) != 0, w.windowed != nil
	// The last frame's scale is out of date once the window has moved to another screen.
	scale := cmp.Or(float32(call(getDpiForWindow, w.window))/96, w.metric.PxPerDp)
	now.metric = unit.Metric{PxPerDp: scale, PxPerSp: scale}
	return now, showing
}

func (w *win32) measure() (geometry, bool) {
	var outer, inner windows.Rect
	found := call(getWindowRect, w.window, uintptr(unsafe.Pointer(&outer))) != 0
	call(getClientRect, w.window, uintptr(unsafe.Pointer(&inner)))
	outline, size := rectangle(outer), rectangle(inner).Size()
	now := geometry{corner: outline.Min, positioned: true, size: size, frame: outline.Size().Sub(size)}
	return now, found && call(isIconic, w.window) == 0
}

// Go never frees a callback and allows only a limited number, so this one is made once and reused.
var (
	foundAreas  []image.Rectangle
	collectArea = windows.NewCallback(func(monitor, _, _, _ uintptr) uintptr {
		foundAreas = append(foundAreas, rectangle(describe(monitor).work))
		return 1
	})
)

func (w *win32) workAreas() []image.Rectangle {
	foundAreas = nil
	call(enumDisplayMonitors, 0, 0, collectArea, 0)
	return foundAreas
}

func describe(monitor uintptr) monitorInfo {
	info := monitorInfo{length: uint32(unsafe.Sizeof(monitorInfo{}))}
	call(getMonitorInfo, monitor, uintptr(unsafe.Pointer(&info)))
	return info
}

func (w *win32) move(corner image.Point) {
	w.gio.Run(func() { w.place(corner, image.Point{}, noSize) })
}

func (w *win32) resize(size image.Point) {
	w.gio.Run(func() {
		now, _ := w.measure()
		w.place(image.Point{}, size.Add(now.frame), noMove)
	})
}

func (w *win32) limit(least, most image.Point) {
	w.gio.Run(func() {
		wasFixed, fixed := w.most != image.Point{}, most != image.Point{}
		w.least, w.most = least, most
		if fixed != wasFixed {
			w.setStyle(sizeableStyle, !fixed)
		}
	})
}

func (w *win32) setMaximised(maximised bool) {
	w.gio.Run(func() { w.maximise(maximised) })
}

func (w *win32) maximise(maximised bool) {
	switch zoomed := call(isZoomed, w.window) != 0; {
	case maximised && !zoomed:
		call(showWindow, w.window, windows.SW_MAXIMIZE)
	case zoomed && !maximised:
		call(showWindow, w.window, windows.SW_RESTORE)
	}
}

// setFullScreen takes away the frame and covers the screen, at which Windows hides the taskbar.
func (w *win32) setFullScreen(fullScreen bool) {
	w.gio.Run(func() {
		if !fullScreen {
			w.setStyle(framedStyle, true)
			call(setWindowPlacement, w.window, uintptr(unsafe.Pointer(w.windowed)))
			w.windowed = nil
			return
		}
		w.windowed = &windowPlacement{length: uint32(unsafe.Sizeof(windowPlacement{}))}
		call(getWindowPlacement, w.window, uintptr(unsafe.Pointer(w.windowed)))
		const nearest = 2
		screen := rectangle(describe(call(monitorFromWindow, w.window, nearest)).screen)
		w.maximise(false)
		w.setStyle(framedStyle, false)
		w.place(screen.Min, screen.Size(), 0)
	})
}

func (w *win32) setTitle(title string) {
	text, err := windows.UTF16PtrFromString(title)
	if err == nil {
		w.gio.Run(func() { call(setWindowText, w.window, uintptr(unsafe.Pointer(text))) })
	}
}

func (w *win32) setStyle(bits uintptr, on bool) {
	style := call(getWindowLong, w.window, styleIndex) &^ bits
	if on {
		style |= bits
	}
	call(setWindowLong, w.window, styleIndex, style)
	w.place(image.Point{}, image.Point{}, noMove|noSize|frameChanged)
}

func (w *win32) place(corner, size image.Point, flags uintptr) {
	x, y, width, height := uintptr(corner.X), uintptr(corner.Y), uintptr(size.X), uintptr(size.Y)
	call(setWindowPos, w.window, 0, x, y, width, height, flags|noZOrder|noActivate)
}

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}
