package crozzle

import (
	"puzzlebox/crozzle"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// Intro implements activity.Introducer. Its picture is a word about to be placed across two others.
func (s *screen) Intro() activity.Intro {
	grid := crozzle.Check(crozzle.Puzzle{
		Rows: 4, Columns: 8, Config: crozzle.Classic(), Words: crozzle.NewWordList("MAIZE", "HAY"),
		Placements: []crozzle.Placement{
			{Word: "MAIZE", Row: 1, Column: 2},
			{Word: "HAY", Column: 3, Direction: crozzle.Vertical},
		},
	})
	next := crozzle.Placement{Word: "HENS", Column: 6, Direction: crozzle.Vertical}
	view := new(gridview.View)
	return activity.Intro{
		Text: "Pick a word from the list, and place it across another. " +
			"Each word scores 10, and each crossing from 2 for an A to 64 for a Z. Aim for the target.",
		Picture: func(gtx kit.Context) kit.Dimensions {
			picture := gridview.Picture{Result: grid, Look: gridview.Themed(s.env.Theme)}
			return view.Still(gtx, s.env.Theme, gridview.Scene{Picture: picture, Ghost: next})
		},
	}
}

var help = []activity.Topic{
	{
		Heading: "The rules",
		Text: "The words must all join up, and none may be used twice. Letters that touch must spell a word of the " +
			"list. A letter scores only where two words cross: A to F 2, G to L 4, M to R 8, S to X 16, Y 32 and Z 64.",
	},
	{
		Heading: "Placing words",
		Text: "Words in bold fit somewhere, and the figure beside each is what it would gain. Drag one to the grid, " +
			"or pick it and choose one of its marked places. Pick a cell to see the words that fit through it, " +
			"or to type. Pick a word in the grid to move, turn, pin or remove it.",
	},
	{
		Heading: "Words side by side",
		Text: "The best grids have words that lie side by side. A gain with a star leaves letters that do not yet " +
			"spell a word. They are marked, and earn nothing until you finish them.",
	},
	{
		Heading: "Contests",
		Text: "Each contest has a target that the computer reached, and medals on the way to it. " +
			"Any valid grid of your own counts at once. The daily puzzle is solved when you reach its target.",
	},
	{
		Heading: "Help from the computer",
		Text: "Hint places the best next word. Finish for Me builds round all your words, Improve keeps only those " +
			"that you have pinned, and Generate starts afresh. A contest grid that has had help wins no medal.",
	},
	{
		Heading: "Crozzles of your own",
		Text: "New Crozzle makes one from your words, and Printable Puzzle turns any grid into a crossword. " +
			"Open checks and scores a crozzle file, and shows any change that is made to it on the disk.",
	},
}
