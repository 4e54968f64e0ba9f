package host

import (
	"time"

	"gioui.org/app"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

var user32 = windows.NewLazySystemDLL("user32.dll")

// The functions of user32 that are used.
var (
	allowSetForegroundWindow      = user32.NewProc("AllowSetForegroundWindow")
	callWindowProc                = user32.NewProc("CallWindowProcW")
	enumDisplayMonitors           = user32.NewProc("EnumDisplayMonitors")
	getClientRect                 = user32.NewProc("GetClientRect")
	getDpiForWindow               = user32.NewProc("GetDpiForWindow")
	getMonitorInfo                = user32.NewProc("GetMonitorInfoW")
	getWindowLong                 = user32.NewProc("GetWindowLongW")
	getWindowPlacement            = user32.NewProc("GetWindowPlacement")
	getWindowRect                 = user32.NewProc("GetWindowRect")
	isIconic                      = user32.NewProc("IsIconic")
	isZoomed                      = user32.NewProc("IsZoomed")
	monitorFromWindow             = user32.NewProc("MonitorFromWindow")
	setProcessDpiAwarenessContext = user32.NewProc("SetProcessDpiAwarenessContext")
	setWindowLong                 = user32.NewProc("SetWindowLongW")
	setWindowLongPtr              = user32.NewProc("SetWindowLongPtrW")
	setWindowPlacement            = user32.NewProc("SetWindowPlacement")
	setWindowPos                  = user32.NewProc("SetWindowPos")
	setWindowText                 = user32.NewProc("SetWindowTextW")
	showWindow                    = user32.NewProc("ShowWindow")
)

// call returns a function's result, or 0 if this Windows lacks it. A window
// that can't be moved or measured stays as it is, so errors have no use.
//
//go:uintptrescapes
func call(function *windows.LazyProc, args ...uintptr) uintptr {
	if function.Find() != nil {
		return 0
	}
	result, _, _ := function.Call(args...)
	return result
}

func prepareProcess() {
	// Gio makes only its own thread aware of DPI. On others, Windows would report
	// scaled sizes and blur the file dialogs. A release's manifest has done this already.
	const perMonitorV2 = ^uintptr(3)
	call(setProcessDpiAwarenessContext, perMonitorV2)
	// Windows lets the running copy come to the front only if the copy that was just launched allows it.
	const anyProcess = 0xffffffff
	call(allowSetForegroundWindow, anyProcess)
}

// watchTheme reports the theme at once, and again whenever it may have changed.
func watchTheme(changed func(dark bool)) {
	const path = `Software\Microsoft\Windows\CurrentVersion\Themes\Personalize`
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.QUERY_VALUE|registry.NOTIFY)
	if err != nil {
		changed(false)
		return
	}
	report := func() {
		light, _, err := key.GetIntegerValue("AppsUseLightTheme")
		changed(err == nil && light == 0)
	}
	report()
	go func() {
		const anyValue = windows.REG_NOTIFY_CHANGE_LAST_SET
		for windows.RegNotifyChangeKeyValue(windows.Handle(key), false, anyValue, 0, false) == nil {
			report()
		}
	}()
}

// currentZone returns the system's time zone as it is now. Go reads [time.Local] only once.
func currentZone() *time.Location {
	const summerTime = 2
	var zone windows.Timezoneinformation
	season, _ := windows.GetTimeZoneInformation(&zone) // a failure leaves the zone as UTC
	minutesBehind := zone.Bias + zone.StandardBias
	if season == summerTime {
		minutesBehind = zone.Bias + zone.DaylightBias
	}
	return time.FixedZone("", -60*int(minutesBehind))
}

func attach(gio gioWindow, view app.ViewEvent, changed func()) native {
	handles, _ := view.(app.Win32ViewEvent)
	return newWin32(portable{gio: gio, changed: changed}, handles.HWND)
}
