//go:build linux

package e2e

import (
	"bufio"
	"errors"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// portal is a desktop portal that waits for the test to give each answer.
type portal chan uint32

func (p portal) Read(group, key string) (dbus.Variant, *dbus.Error) {
	if group != "org.freedesktop.appearance" || key != "color-scheme" {
		return dbus.Variant{}, dbus.MakeFailedError(errors.New("no such setting"))
	}
	return dbus.MakeVariant(dbus.MakeVariant(<-p)), nil // the real one wraps it twice too
}

// busConfig is for a session bus that starts no services.
const busConfig = `<busconfig><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`

func TestTheSystemsThemeIsUsed(t *testing.T) {
	const path, settings, dark, light = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", 1, 2
	s := startSway(t, 1)
	s.write("bus.conf", busConfig)
	daemon := child("dbus-daemon", "--print-address", "--config-file", s.home+"/bus.conf")
	output, _ := daemon.StdoutPipe() // it fails only for a command that has started
	s.background(daemon)
	address, _ := bufio.NewReader(output).ReadString('\n')
	address = strings.TrimSpace(address)
	bus, err := dbus.Connect(address)
	if err != nil {
		t.Fatal(err)
	}
	defer bus.Close()
	answers := make(portal, 1)
	_, err = bus.RequestName("org.freedesktop.portal.Desktop", 0)
	if err := errors.Join(err, bus.Export(answers, path, settings)); err != nil {
		t.Fatal(err)
	}
	withPortal := s
	withPortal.env = append(withPortal.env, "DBUS_SESSION_BUS_ADDRESS="+address)
	quit := func(a *app) {
		s.press("ctrl+q")
		a.awaitExit()
	}

	a := withPortal.start() // which does not wait for the answer
	s.awaitPainted("before the answer", lightTheme)
	answers <- dark
	s.awaitPainted("dark", darkTheme)
	quit(a)

	a = withPortal.start()
	s.awaitPainted("remembered", darkTheme)
	answers <- dark
	for _, scheme := range []uint32{light, dark} {
		err := bus.Emit(path, settings+".SettingChanged", "org.freedesktop.appearance", "color-scheme",
			dbus.MakeVariant(scheme))
		if err != nil {
			t.Fatal(err)
		}
		answers <- scheme
		s.awaitPainted("changed", scheme == dark)
	}
	quit(a)

	s.start()
	s.awaitPainted("with no portal", lightTheme)
}
