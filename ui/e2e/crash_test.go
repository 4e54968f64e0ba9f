//go:build linux

package e2e

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var kills = flag.Int("kills", len(scenes), "how often TestKilledWhileSaving kills the app")

// scene is something to be playing when the app is killed.
type scene struct {
	name, game string
	// save is a pattern for the file that the keys go on changing.
	save string
	// start is a command for xdotool. After it the keys are pressed over and over.
	start, keys string
	// stored is the files to begin with.
	stored map[string]string
}

var scenes = []scene{
	{name: "twins", game: "twins", save: "twins-game.json", start: "key Left", keys: "Left Up Right Down"},
	{name: "picture", game: "picture", save: "picture-game.json", start: "key Left", keys: "Right Down Left Up"},
	{name: "tetrix", game: "tetrix", save: "tetrix-game.json", start: "key Return", keys: "Left Right Up"},
	{name: "contest", game: "crozzle", save: "crozzle-contest-farm.json", start: "key Home", keys: "a Left b Left"},
	{
		name:  "corners",
		game:  "corners",
		save:  "corners-game.json",
		start: "key Right",
		keys:  "space Right Down space ctrl+z Left Up",
	},
	{name: "daily", game: "twins", save: "daily/*-twins.json", start: "key ctrl+d", keys: "Left Up Right Down"},
	{
		name: "sprint", game: "tetrix", save: "tetrix-game.json", start: "key Return", keys: "Left Right Up",
		stored: map[string]string{"tetrix-options.json": `{"version":2,"data":{"rules":{"mode":"Sprint"}}}`},
	},
	{
		name: "crossword", game: "crosswords", save: "crosswords/*.json", start: "key ctrl+n",
		keys: "c a t Return BackSpace BackSpace s Return",
	},
	{
		name:   "classic",
		game:   "corners",
		save:   "corners-game.json",
		start:  "key Right",
		keys:   "space Right Down space ctrl+z Left Up",
		stored: map[string]string{"corners-options.json": `{"version":1,"data":{"classic":true}}`},
	},
	{
		name: "largest", game: "picture", save: "picture-game.json", start: "key Left", keys: "Right Down Left Up",
		stored: map[string]string{"picture-options.json": `{"version":1,"data":{"size":8}}`},
	},
}

// TestKilledWhileSaving kills the app at random moments while it is being played. No
// save may be more than a second old, and each must load again.
func TestKilledWhileSaving(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var oldest time.Duration
	killed := 0
	for i, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			u := newUser(t)
			folder := filepath.Join(u.home, "puzzlebox")
			for name, text := range s.stored {
				u.write("puzzlebox/"+name, text)
			}
			for kill := i; kill < *kills; kill += len(scenes) {
				age := u.playAndKill(s, time.Duration(random.IntN(1200))*time.Millisecond)
				if age > time.Second {
					t.Errorf("%s was %v old when the app was killed", s.save, age.Round(time.Millisecond))
				}
				oldest = max(oldest, age)
				killed++
			}
			a := u.start("--game", s.game)
			u.run("xdotool", strings.Fields(s.start)...)
			a.exit()
			for _, pattern := range []string{"*.kept-*", "*/*.kept-*"} {
				if kept, _ := filepath.Glob(filepath.Join(folder, pattern)); len(kept) > 0 {
					t.Errorf("these could not be loaded again: %v", kept)
				}
			}
		})
	}
	t.Logf("after %d kills, the oldest save was %v old", killed, oldest.Round(time.Millisecond))
}

// playAndKill plays on for a time after the first save, kills the app, and returns the age of its save.
func (u user) playAndKill(s scene, after time.Duration) time.Duration {
	u.Helper()
	save := filepath.Join(u.home, "puzzlebox", s.save)
	a := u.start("--game", s.game)
	u.run("xdotool", strings.Fields(s.start)...)
	repeat := []string{"key", "--delay", "60", "--repeat", "1000"}
	player := child("xdotool", append(repeat, strings.Fields(s.keys)...)...)
	if err := player.Start(); err != nil {
		u.Fatal(err)
	}
	defer u.run("xdotool", append([]string{"keyup"}, strings.Fields(s.keys)...)...)
	defer end(player)
	began := time.Now()
	u.await("a new "+s.save, func() bool { return modified(save).After(began) })
	time.Sleep(after)
	killed := time.Now()
	a.kill()
	return killed.Sub(modified(save))
}

// modified returns when the last of the files that match a pattern was written.
func modified(pattern string) (latest time.Time) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.ModTime().After(latest) {
			latest = info.ModTime()
		}
	}
	return latest
}
