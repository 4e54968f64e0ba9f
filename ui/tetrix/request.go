package tetrix

import "puzzlebox/ui/kit"

// request is what a view wants of the screen.
type request int

const (
	wantNothing request = iota
	wantStart           // a game of the rules showing
	wantNext            // whatever follows the start form or a result, as Enter asks
	wantPause
	wantResume
	wantRecord // the game has just ended, and its result is in the session
	wantNewGame
	wantLastGame
	wantScores
	wantControls
	wantCopy
	wantSave
)

// buttons keeps a view's controls, and the request of the one last clicked.
type buttons struct {
	kit.Clicks
	clicked request
}

// asking returns the OnClick of a button that makes a request.
func (b *buttons) asking(r request) func() { return func() { b.clicked = r } }

func (b *buttons) take() request {
	clicked := b.clicked
	b.clicked = wantNothing
	return clicked
}
