package activity

import (
	"puzzlebox/crozzle"
	"puzzlebox/model/daily"
)

// Event is a request from an activity to the shell. An activity returns its events from Update, and never changes
// the screen itself.
type Event interface{ isEvent() }

// GoHome asks for the Home screen.
type GoHome struct{}

// ShowGame asks for the game with the given ID.
type ShowGame struct{ ID string }

// ShowDaily asks for a game's puzzle of one day.
type ShowDaily struct {
	ID  string
	Day daily.Day
}

// SendGrid asks for another game to be shown, and gives it a copy of a grid. The two games share nothing afterwards.
type SendGrid struct {
	// To is the ID of a game whose activity is a GridReceiver.
	To    string
	Title string
	// Puzzle carries any clues in the comments of its word list.
	Puzzle crozzle.Puzzle
	// Inputs are the files that the grid came from, which no later save may replace.
	Inputs []string
}

func (GoHome) isEvent()    {}
func (ShowGame) isEvent()  {}
func (ShowDaily) isEvent() {}
func (SendGrid) isEvent()  {}

// The IDs of the two activities that exchange grids.
const (
	CrozzleID    = "crozzle"
	CrosswordsID = "crosswords"
)

// GridReceiver is an Activity that takes a copy of another's grid.
type GridReceiver interface {
	ReceiveGrid(SendGrid)
}

// Queue holds events from the command or control that raises them until the next Update collects them. The zero
// value is ready to use.
type Queue[E any] struct{ events []E }

// Push adds an event.
func (q *Queue[E]) Push(event E) { q.events = append(q.events, event) }

// Pusher returns a function that pushes an event, for a command's Run or a button's OnClick.
func (q *Queue[E]) Pusher(event E) func() { return func() { q.Push(event) } }

// Take returns the events in the order in which they were pushed, and empties the queue.
func (q *Queue[E]) Take() []E {
	events := q.events
	q.events = nil
	return events
}
