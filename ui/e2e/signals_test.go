//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func (a *app) signal(signal syscall.Signal) {
	a.Helper()
	if err := a.process.Process.Signal(signal); err != nil {
		a.Fatal(err)
	}
}

// status returns a field of what the kernel says of the process.
func (a *app) status(name string, base int) uint64 {
	text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", a.process.Process.Pid))
	match := regexp.MustCompile(name + `:\s*(\w+)`).FindSubmatch(text)
	if match == nil {
		return 0
	}
	value, _ := strconv.ParseUint(string(match[1]), base, 64)
	return value
}

// generate starts a search of an hour, perhaps through another program, and waits until it is under way.
func (u user) generate(through ...string) *app {
	u.Helper()
	command := u.command("generate", "--time", "1h", "--threads", "1", "-o", "best.txt", u.pets())
	if len(through) > 0 {
		command.Path, command.Err = exec.LookPath(through[0])
		command.Args = append(through, command.Args...)
	}
	// A list with no perfect grid, at which the search could end by itself.
	u.write(
		"my crozzles/pets-words.txt",
		"CAT,DOG,NEWT,RAT,GOAT,HORSE,PONY,PARROT,RABBIT,MOUSE,HAMSTER,GERBIL,SNAKE,TURTLE,FERRET",
	)
	a := u.launch(command)
	u.await("a third of a second of searching", func() bool {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", command.Process.Pid))
		const userTime = 13
		fields := strings.Fields(string(stat))
		ticks, _ := strconv.Atoi(fields[userTime])
		return ticks > 30
	})
	return a
}

func TestGenerateSavesWhenItsTerminalCloses(t *testing.T) {
	u := newUser(t)
	a := u.generate()
	a.signal(syscall.SIGHUP) // from the shell
	a.signal(syscall.SIGHUP) // from the kernel
	a.awaitExit()
	report := u.run(binary, "check", "--no-log", filepath.Join(u.home, "best.txt"))
	if !strings.Contains(report, "Score") {
		t.Errorf("the saved crozzle: %s", report)
	}
}

func TestGenerateUnderNohupIgnoresAHangUp(t *testing.T) {
	a := newUser(t).generate("nohup")
	if ignored := a.status("SigIgn", 16); ignored&(1<<(syscall.SIGHUP-1)) == 0 {
		t.Errorf("the ignored signals are %#x", ignored)
	}
	a.signal(syscall.SIGTERM)
	a.awaitExit()
}

func TestWindowSavesWhenItsTerminalCloses(t *testing.T) {
	u := newUser(t)
	a := u.start()
	a.press("4")
	a.awaitTitle("Tetrix")
	a.signal(syscall.SIGHUP)
	a.awaitExit()
	u.awaitSaved("settings.json", `"game":"tetrix"`)
}
