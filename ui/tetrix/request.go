package tetrix

import (
	"gioui.org/layout"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// request is what a key, a button or a command asks for. Requests are granted in Update.
type request int

const (
	wantNothing request = iota
	wantStart           // a new game, with the rules that are showing
	wantRestart         // the same, but asking first if a kept game would be lost
	wantPause
	wantResume
	wantNewGame // the start form
	wantLastGame
	wantScores
	wantControls
	wantSave   // the game has changed
	wantRecord // the game has ended, and its result is in the session
)

// buttons holds the state of a screen's buttons, and the requests that they and the commands have made.
type buttons struct {
	kit.Clicks
	activity.Queue[request]
}

// widget returns a button that makes a request when it is pressed.
func (b *buttons) widget(th *kit.Theme, button kit.Button, r request) layout.Widget {
	button.OnClick = b.Pusher(r)
	return button.Widget(th, &b.Clicks)
}
