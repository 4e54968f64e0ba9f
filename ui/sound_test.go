package ui_test

import (
	"testing"

	"puzzlebox/model/sound"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

func TestSoundIsOnUntilSwitchedOff(t *testing.T) {
	a := uitest.Start(t, uitest.Desktop)
	for _, want := range []int{1, 0, 1} {
		a.Restart()
		a.Shell.Env().Play(sound.Win)
		if heard := a.Heard(); len(heard) != want {
			t.Fatalf("heard %v, want %d effects", heard, want)
		}
		a.Menu(activity.ViewMenu, "Sound")
	}
}

func TestWithNoSpeakerThereIsNoSwitch(t *testing.T) {
	a := uitest.Start(t, uitest.Phone)
	a.Shell.Env().Play(sound.Win)
	a.OpenMenu(activity.ViewMenu)
	if a.Shows("Sound") || !a.Shows("Reduce Motion") {
		t.Errorf("the menu has %q", a.Labels())
	}
}
