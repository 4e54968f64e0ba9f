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

var kills = flag.Int("kills", 5, "how often TestKilledWhileSaving kills the app")

// TestKilledWhileSaving kills the app at a random moment while each game in turn
// is being played. No save may be more than a second old.
func TestKilledWhileSaving(t *testing.T) {
	games := []struct{ id, save, start, keys string }{
		{"twins", "twins-game.json", "Left", "Left Up Right Down"},
		{"picture", "picture-game.json", "Left", "Right Down Left Up"},
		{"tetrix", "tetrix-game.json", "Return", "Left Right Up"},
		{"crozzle", "crozzle-contest-farm.json", "Home", "a Left b Left"},
		{"corners", "corners-game.json", "Right", "space Right Down space ctrl+z Left Up"},
	}
	u, random := newUser(t), rand.New(rand.NewPCG(1, 2))
	var oldest time.Duration
	for kill := range *kills {
		game := games[kill%len(games)]
		save := filepath.Join(u.home, "puzzlebox", game.save)
		a := u.start("--game", game.id)
		a.press(game.start)
		player := child("xdotool", append([]string{"key", "--delay", "60", "--repeat", "1000"}, strings.Fields(game.keys)...)...)
		if err := player.Start(); err != nil {
			t.Fatal(err)
		}
		began := time.Now()
		u.await("a new "+game.save, func() bool { return modified(save).After(began) })
		time.Sleep(time.Duration(random.IntN(1200)) * time.Millisecond)
		killed := time.Now()
		a.kill()
		age := killed.Sub(modified(save))
		if age > time.Second {
			t.Errorf("%s was %v old when the app was killed", game.save, age.Round(time.Millisecond))
		}
		oldest = max(oldest, age)

		end(player)
		u.run("xdotool", "keyup", "ctrl", "z", "a", "b", "space", "Left", "Right", "Up", "Down")
	}
	u.start().exit()
	if kept, _ := filepath.Glob(filepath.Join(u.home, "puzzlebox", "*.kept-*")); len(kept) > 0 {
		t.Errorf("these could not be loaded again: %v", kept)
	}
	t.Logf("after %d kills, the oldest save was %v old", *kills, oldest.Round(time.Millisecond))
}

func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
