//go:build linux

package e2e

import (
	"maps"
	"slices"
	"strings"
	"testing"
)

func (a *app) expectFailure(reason string) {
	a.Helper()
	_ = a.wait() // its status is checked below
	output := a.errors()
	if a.process.ProcessState.ExitCode() != 2 ||
		!strings.Contains(output, "Puzzlebox can't open its window, because "+reason) {
		a.Errorf("%v: %s", a.process.ProcessState, output)
	}
}

func TestLaunchWithNoDisplaySaysSo(t *testing.T) {
	u := newUser(t)
	command := u.command()
	command.Env = append(command.Env, "DISPLAY=")
	u.launch(command).expectFailure("no display")
}

func TestLaunchWithNoGraphicsDriverSaysSoInAMessageBox(t *testing.T) {
	u := newUser(t)
	command := u.command()
	command.Env = append(command.Env, "__EGL_VENDOR_LIBRARY_FILENAMES=none")
	a := u.launch(command)
	u.await("the message box", func() bool {
		return slices.ContainsFunc(slices.Collect(maps.Keys(windows())), func(id string) bool {
			kind, _ := child("xprop", "-id", id, "_NET_WM_WINDOW_TYPE").Output()
			a.window = id
			return strings.Contains(string(kind), "DIALOG")
		})
	})
	u.run("wmctrl", "-ic", a.window)
	a.expectFailure("the graphics driver")
}
