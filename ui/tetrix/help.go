package tetrix

import "puzzlebox/ui/activity"

var help = []activity.Topic{
	{Heading: "The aim", Text: "Move and rotate each falling shape to fill whole rows, which then clear. " +
		"An outline, the ghost, shows where it will land. The game ends when a new shape has no room."},
	{Heading: "Keys", Text: "Left and Right move, Up or X rotates, and Z rotates the other way. Down is a soft drop, " +
		"which hurries the shape, and Space a hard one, which lands it. P or Esc pauses and resumes. " +
		"Play > Controls changes the keys, how fast they repeat and how far a gesture must go."},
	{Heading: "Touch or mouse", Text: "Drag sideways to move, and down for a soft drop. Flick down for a hard one. " +
		"Tap to rotate; a right click rotates the other way. View > Show Buttons gives a button for each of these."},
	{Heading: "Waves", Text: "The first wave is 20 shapes, and each is 10 longer and a little faster than the last. " +
		"Every block landed scores 1. One to four rows at once score 100, 300, 500 or 800, times the level. " +
		"With Cascade, a clear makes every loose block fall, which may clear more rows."},
	{
		Heading: "Marathon",
		Text: "The level rises every ten rows. Shapes kick off walls as they rotate, and can be moved " +
			"for half a second after they touch down. To keep a shape for later, press C, swipe up or tap Hold. " +
			"For a half turn, press A, tap with two fingers or click the middle button.",
	},
	{
		Heading: "Sprint and Ultra",
		Text: "These are races under Marathon's rules, at level 1 throughout. Sprint is 40 rows against " +
			"the clock, and every ten it shows how far ahead of your best (−) or behind it (+) you are. Ultra is the most points " +
			"in two minutes. R starts either afresh.",
	},
	{
		Heading: "The daily puzzle",
		Text: "A Sprint with the same shapes for everyone. On Monday it is at level 1, on one row of " +
			"rubble, and each day to Sunday adds a level and a row. Run it as often as you like: your best time counts.",
	},
	{
		Heading: "Scoring in Marathon and Ultra",
		Text: "Rows score as in Waves. A T rotated into a place with three corners blocked " +
			"is a T-spin: 400, and 400 more for each row. If the open corner is beside its point it is a mini: 100, or 200 and " +
			"400 with one row and two. Four rows or a T-spin clear scores half as much again if the " +
			"last clear was one too. Clears in a row add 50, then 100, and so on. All this is multiplied by the level. " +
			"A soft drop scores 1 a row, and a hard one 2.",
	},
	{
		Heading: "Changing your mind",
		Text:    "If a new game replaces an unfinished one, " + activity.ResumeLabel + " brings it back.",
	},
}
