// Package activity is the contract between a game and the shell: what a game
// provides (Game, Activity, Command), and what it is given (Env, Job, Files).
// Everything here belongs to the frame's goroutine unless it says otherwise.
package activity

import (
	"image"
	"image/color"

	"gioui.org/io/key"

	"puzzlebox/ui/kit"
)

// Game is what the shell knows of a game before it is running.
type Game struct {
	// ID names the game in --game and in the settings.
	ID   string
	Name string
	// Blurb is one short sentence, for Home and About.
	Blurb string
	// Credit, if any, is added to About.
	Credit string
	// ShortName, if any, stands for a Name of more than one word under its Icon.
	ShortName string
	// Tint colours the game's card on Home, and its Icon among the daily puzzles.
	Tint color.NRGBA
	Icon kit.Icon
	// Help is the text of How to Play, which follows the activity's first card if it is an Introducer.
	Help []Topic
	// HelpTitle, if any, stands for "How to Play" in an activity that is no game.
	HelpTitle string
	// New loads the game's saves. It runs at start-up, so it must be quick.
	New func(*Env) Activity
}

// Topic is a heading with its text.
type Topic struct{ Heading, Text string }

// Screen is what fills the window under the bar: Home, or an Activity.
type Screen interface {
	// Update reads the frame's input, changes the screen's state, and returns what it asks of the shell. It is
	// called at least once before each Layout. While a menu or a dialog covers the screen, gtx is disabled.
	Update(gtx kit.Context) []Event
	// Commands lists what the user can ask for now. It changes nothing.
	Commands() []Command
	// Layout draws the screen in the room it is given. It changes nothing but caches, animations and the state of
	// Gio's own widgets.
	Layout(gtx kit.Context) kit.Dimensions
}

// Activity is a game's screen. It saves itself, through Env.Store, on every change.
type Activity interface {
	Screen
	// Title is the game's name, with whatever else the title bar should say.
	Title() string
	// Summary and Preview describe the game on Home, even if it was never opened.
	// Preview draws the current board, and nothing that moves, into the room it is given.
	Summary() Summary
	Preview(gtx kit.Context) kit.Dimensions
}

// Summary is a game's state in a few words.
type Summary struct {
	UnderWay bool
	// Status is such as "Level 3 · 2 moves", and Best such as "Best: 3 moves".
	// Either may be empty.
	Status, Best string
}

// Visitor is an Activity that needs to know when it comes and goes.
type Visitor interface {
	// Enter is called before the activity is shown.
	Enter()
	// Leave is called when another replaces it, and when the app closes.
	Leave()
}

// Pauser is an Activity in which time passes.
type Pauser interface {
	// SetAttended is called with false when the activity is left, is covered by
	// a menu or dialog, or the window loses the focus or is hidden, and with true
	// when none of these holds. Keys held at that moment are never released.
	SetAttended(attended bool)
}

// Backer is an Activity with inner steps to go back from.
type Backer interface {
	// Back takes Esc and a phone's Back, and reports whether it had a use for it.
	Back() bool
}

// Fitter is an Activity that the desktop window fits exactly.
type Fitter interface {
	// Fit returns the activity's size in a window at least minWidth pixels wide, or zero to leave the window free.
	Fit(gtx kit.Context, minWidth int) image.Point
}

// Backdrop is an Activity with its own window colour, which dialogs share.
type Backdrop interface {
	Background() color.NRGBA
}

// FileOpener is an Activity that opens the file named on the command line.
type FileOpener interface {
	OpenFile(path string)
}

// KeyLister is an Activity with keys that are not commands, such as the arrows.
type KeyLister interface {
	// Keys returns rows for the sheet of shortcuts.
	Keys() []KeyUse
}

// KeyGrabber is an Activity whose keys act whatever else is held, as they must in a game of speed.
type KeyGrabber interface {
	// GrabbedKeys returns the keys that the activity is reading now, which then run no command. It returns nil
	// while play is halted.
	GrabbedKeys() []key.Name
}

// KeyUse says what some keys do.
type KeyUse struct{ Action, Keys string }
