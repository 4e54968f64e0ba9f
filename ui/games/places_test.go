package games_test

import (
	"path/filepath"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/model/corners"
	"puzzlebox/model/daily"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/uitest"
)

// place is a screen for the monkey to play in. Most are too many steps away to be found by chance.
type place struct {
	// game is where the way begins, or "" for Home.
	name, game string
	way        func(monkey)
	// shows is part of a label that is on the screen on arrival.
	shows       string
	desktopOnly bool
}

var places = []place{
	{name: "corners", game: "corners", shows: "Row 1", way: func(m monkey) { m.Shortcut(activity.Ctrl("N")) }},
	{name: "twins", game: "twins", shows: "Steps", way: func(m monkey) { m.Shortcut(activity.Ctrl("N")) }},
	{name: "marathon", game: "tetrix", shows: "Pause", way: playTetrix("Marathon")},
	{name: "contest", game: "crozzle", shows: "Hand In", way: func(m monkey) {
		m.Shortcut(activity.Ctrl("L"))
		m.try("On the Farm")
	}},
	{name: "calendar", shows: " of 5 solved", way: func(m monkey) {
		m.Now = m.Now.Add(20 * time.Hour)
		m.command(activity.PlayMenu, "Calendar…")
	}},
	{name: "cropper", game: "picture", shows: "Zoom", way: func(m monkey) {
		m.Shortcut(activity.Ctrl("O"))
		m.Files.Choose(filepath.Join(m.dir, "icon.png"))
		m.try("Add Your Own…")
		m.Settle()
	}},
	{name: "daily", shows: "Daily · ", way: func(m monkey) {
		m.Shell.ShowDaily(oneOf(m, m.Shell.Env().Dailies.Games).ID, daily.On(m.Now)-daily.Day(m.IntN(7)))
	}},
	{name: "sprint", game: "tetrix", shows: "Pause", way: playTetrix("Sprint")},
	{name: "classic", game: "corners", shows: "Row 1", desktopOnly: true, way: func(m monkey) {
		m.command(activity.PlayMenu, "Grid Size", oneOf(m, corners.Grids).String())
		m.try("Give Up")
		if m.Shell.Window().Fixed.X == 0 {
			m.Shortcut(activity.Ctrl("K"))
		}
	}},
	{name: "file", game: "crozzle", shows: "pets.txt", way: openPets},
	{name: "sizes", game: "picture", shows: "Set Grid Size", way: func(m monkey) { m.Shortcut(activity.Ctrl("G")) }},
	{
		name:  "gallery",
		game:  "twins",
		shows: "Add Your Own",
		way:   func(m monkey) { m.command(activity.PlayMenu, "Gallery…") },
	},
	{name: "ultra", game: "tetrix", shows: "Pause", way: playTetrix("Ultra")},
	{name: "crossword", game: "crosswords", shows: "Answer 1", way: func(m monkey) {
		m.Shortcut(activity.Ctrl("N"))
		m.try("Try an Example")
		m.Settle()
	}},
	{name: "crossword's options", game: "crosswords", shows: "Instruction", way: func(m monkey) {
		openList(m)
		m.try("Options")
	}},
	{name: "crosswords", game: "crosswords", shows: "Your crosswords", way: func(m monkey) {
		openList(m)
		m.Shortcut(activity.Ctrl("L"))
	}},
	{name: "list's reading", game: "crosswords", shows: "Cancel", way: func(m monkey) {
		openList(m)
		m.try("Change")
		m.Settle()
	}},
	{name: "crossword of a crozzle", game: "crozzle", shows: "Back to Crozzle", way: func(m monkey) {
		openPets(m)
		m.Shortcut(activity.Ctrl("P"))
		m.Settle()
	}},
	{name: "new crozzle", game: "crozzle", shows: "New Crozzle", way: func(m monkey) {
		m.Shortcut(activity.Ctrl("L"))
		m.try("New Crozzle")
		m.Settle()
		m.try("Discard")
	}},
	{name: "waves", game: "tetrix", shows: "Pause", way: playTetrix("Waves")},
}

func playTetrix(mode string) func(monkey) {
	return func(m monkey) {
		m.Shortcut(activity.Ctrl("N"))
		m.try(mode, "Start", "Give Up")
		m.Advance(3 * time.Second) // the countdown
	}
}

func openList(m monkey) {
	m.Shortcut(activity.Ctrl("N"))
	m.Clipboard = "castle - A lord's home\nmoat - Water round it\ntower - A tall part"
	m.try("Paste List")
	m.Settle()
}

func openPets(m monkey) {
	m.Shell.OpenFile(filepath.Join(m.dir, "pets.txt"))
	m.Settle()
	m.try("Discard")
	m.Settle()
}

// visit tries to go to a place, and reports whether it arrived. What was done at random may bar the way.
func (m monkey) visit(p place) bool {
	m.Files.Forget()
	m.Shell.ShowHome()
	m.Press(key.NameEscape, key.NameEscape)
	m.Resize(m.display)
	m.Shortcut(activity.Ctrl("0"))
	m.Shell.ShowGame(p.game)
	m.Frames(2)
	p.way(m)
	m.Frames(2)
	arrived := m.Shows(p.shows)
	if arrived {
		m.visits[p.name]++
	}
	return arrived
}

// try clicks each of the labels that is within reach.
func (m monkey) try(labels ...string) {
	for _, label := range labels {
		if _, ok := m.Reach(label); ok {
			m.Click(label)
		}
	}
}

// command is App.Menu for one that may be missing, or behind a dialog.
func (m monkey) command(menu activity.Menu, labels ...string) {
	if m.Shell.Env().Dialog() == nil {
		m.OpenMenu(menu)
		m.try(labels...)
	}
}

func TestTheMonkeyFindsEveryPlace(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		m := newMonkey(t, display, 1)
		for _, p := range places {
			if display.Phone && p.desktopOnly {
				continue
			}
			if !m.visit(p) {
				t.Errorf("%s: the way to %s led to %q", display.Name, p.name, m.Labels())
			}
		}
	}
}
