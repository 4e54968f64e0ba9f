package activity

import (
	"gioui.org/layout"

	"puzzlebox/ui/kit"
)

// Introducer is an Activity with a card that the shell shows on the first visit, and at the top of How to Play.
type Introducer interface {
	// Intro is called on the game's ordinary screen, each time that the card is opened.
	Intro() Intro
}

// Intro is the content of a game's first card.
type Intro struct {
	// Picture shows one move, drawn by the game's own board. It fills the room that it is given, which is about
	// twice as wide as it is tall. It takes no input, and does not move.
	Picture layout.Widget
	// Text is at most three short sentences.
	Text string
	// StartEasy, if given, deals an easier game than the usual first one. It is offered beside Play.
	StartEasy func()
}

// Finisher is an Activity whose games end. The shell shows the result on one panel, under the activity or beside
// it, and gives the activity the room that is left.
type Finisher interface {
	// Result reports how the game on the screen ended, if it has. It changes nothing.
	Result() (result Result, ended bool)
}

// Result is the content of the result panel. The shell adds Home and, after a daily puzzle is won, the streak,
// Copy Result and the way to the day's next puzzle.
type Result struct {
	// Headline says what was done in a few words, such as "Solved in 24 moves".
	Headline string
	// Remark, if any, is one short line, such as "A new best!".
	Remark string
	// Won is false for a game that was lost, or that fell short of its target.
	Won bool
	// Figures are shown in order, except those whose value is "" or "0".
	Figures []kit.Figure
	// Next is the main button, which Enter presses. Only its Label, Icon and Run are used.
	Next Command
	// Question, if any, stands before the buttons. Next is then labelled Yes, and Home is labelled No.
	Question string
	// Others are lesser buttons. There is room for one or two.
	Others []Command
}
