package tetrix

import (
	"fmt"
	"image"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// Intro implements activity.Introducer. Its picture is a T about to complete two rows.
func (s *screen) Intro() activity.Intro {
	keys := s.options.Keys
	how := fmt.Sprintf("Use %s and %s to move a shape, %s to rotate it and %s to drop it.",
		keys.first(tetrix.Left), keys.first(tetrix.Right), keys.first(tetrix.RotateRight), keys.first(tetrix.HardDrop))
	if s.env.Theme.Touch {
		how = "Drag to move a shape, tap to rotate it and flick down to drop it."
	}
	piece := func(kind tetrix.Kind, x, y, turn int) tetrix.Piece {
		return tetrix.Piece{Block: tetrix.Standard(kind), Core: image.Pt(x, y), Turn: turn}
	}
	state := tetrix.State{Rules: tetrix.DefaultRules(), Well: tetrix.NewWell(10), Piece: piece(tetrix.T, 4, 5, 2)}
	for _, landed := range []tetrix.Piece{
		piece(tetrix.O, 0, 0, 0), piece(tetrix.L, 2, 1, 1), piece(tetrix.J, 6, 1, 3),
		piece(tetrix.O, 7, 0, 0), piece(tetrix.I, 9, 2, 1),
	} {
		state.Well.Add(landed)
	}
	var ownSprites sprites // The screen under the card would evict these from its own cache in every frame.
	return activity.Intro{
		Text: "Fill a row to clear it. " + how + " Don't let the pile reach the top.",
		Picture: func(gtx kit.Context) kit.Dimensions {
			v := fitCells(image.Rectangle{Max: gtx.Constraints.Max}, image.Pt(10, 6), 1)
			v.ghost = true
			v.draw(gtx, s.env.Theme, &ownSprites, &state, &effects{})
			return kit.Dimensions{Size: gtx.Constraints.Max}
		},
	}
}

var help = []activity.Topic{
	{
		Heading: "Keys",
		Text: "Left and Right move, Up or X rotates, and Z rotates the other way. Down hurries the shape, and Space " +
			"drops it on its outline. P or Esc pauses and resumes. Play > Controls changes the keys.",
	},
	{
		Heading: "Touch or mouse",
		Text: "Drag sideways to move, and down to hurry. Flick down to drop. Tap to rotate; a right click rotates " +
			"the other way. View > Show Buttons gives a button for each of these.",
	},
	{
		Heading: "Waves",
		Text: "The first wave is 20 shapes, and each is 10 longer and a little faster than the last. Every block " +
			"landed scores 1. One to four rows at once score 100, 300, 500 or 800, times the level. With Cascade, " +
			"a clear makes every loose block fall, which may clear more rows.",
	},
	{
		Heading: "Marathon",
		Text: "The level rises every ten rows. A shape can be moved for half a second after it touches down. To " +
			"keep one for later, press C, swipe up or tap Hold. For a half turn, press A, tap with two fingers or " +
			"click the middle button.",
	},
	{
		Heading: "Sprint and Ultra",
		Text: "These are races with Marathon's shapes. Sprint is 40 rows against the clock, and every ten it shows " +
			"how far ahead of your best (−) or behind it (+) you are. Ultra is the most points in two minutes. " +
			"R starts either again.",
	},
	{
		Heading: "The daily puzzle",
		Text: "A Sprint with the same shapes for everyone, from 10 rows on Monday to 40 on Sunday. Run it as often " +
			"as you like: your best time counts.",
	},
	{
		Heading: "Scoring in Marathon and Ultra",
		Text: "Rows score as in Waves. A T rotated into a place with three corners blocked is a T-spin: 400, and " +
			"400 more for each row. If the open corner is beside its point it is a mini: 100, or 200 and 400 with " +
			"one row and two. Four rows or a T-spin clear scores half as much again if the last clear was one too. " +
			"Clears in a row add 50, then 100, and so on. All this is multiplied by the level. A soft drop scores " +
			"1 a row, and a hard one 2.",
	},
	{
		Heading: "Changing your mind",
		Text:    "If a new game replaces an unfinished one, " + activity.ResumeLabel + " brings it back.",
	},
}
