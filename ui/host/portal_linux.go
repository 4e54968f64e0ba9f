//go:build !android

package host

import (
	"errors"

	"github.com/godbus/dbus/v5"
)

// watchTheme reports the desktop portal's colour scheme, and each change to it, from another goroutine. With no
// portal the theme is light.
func watchTheme(changed func(dark bool)) {
	go func() {
		bus, err := dbus.SessionBusPrivateNoAutoStartup()
		if err == nil {
			defer bus.Close()
			err = watchPortal(bus, changed)
		}
		if err != nil {
			changed(false)
		}
	}()
}

// watchPortal returns when the bus closes.
func watchPortal(bus *dbus.Conn, changed func(dark bool)) error {
	const (
		portal, path = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
		settings     = "org.freedesktop.portal.Settings"
		group, key   = "org.freedesktop.appearance", "color-scheme"
		prefersDark  = 1
	)
	if err := bus.Auth(nil); err != nil {
		return err
	}
	changes := make(chan *dbus.Signal, 1)
	bus.Signal(changes)
	err := errors.Join(bus.Hello(), bus.AddMatchSignal(dbus.WithMatchInterface(settings), dbus.WithMatchArg(1, key)))
	// Each signal leads to a new reading, so a signal's own content and order do not matter.
	for open := err == nil; open; _, open = <-changes {
		var scheme uint32
		failure := bus.Object(portal, path).Call(settings+".Read", 0, group, key).Store(&scheme)
		changed(failure == nil && scheme == prefersDark)
	}
	return err
}
