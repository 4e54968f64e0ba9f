package crozzle

import "puzzlebox/ui/activity"

var help = []activity.Topic{
	{
		Heading: "The aim",
		Text: "Fit words from the list into the grid, across and down, for the highest score. " +
			"The words must all join up, none may be used twice, and any letters that touch must spell a word of the list.",
	},
	{
		Heading: "Scoring",
		Text: "Under the classic rules each word scores 10, and a letter scores only where two words cross: " +
			"A to F 2, G to L 4, M to R 8, S to X 16, Y 32 and Z 64. The figure beside a word in the list is what it would gain now.",
	},
	{
		Heading: "Placing words",
		Text: "Words in bold fit somewhere as the grid stands. Pick one, and the grid marks each place where it fits with what it would score there. " +
			"Choose one and place it. Or pick a cell, and the list shows the words that fit through it. You can also type into the grid. " +
			"Pick a word in the grid to turn, pin or remove it, or drag it elsewhere. Move Whole Grid, in the Edit menu, shifts all the words together.",
	},
	{
		Heading: "Words side by side",
		Text: "The best grids have words that lie side by side. The grid may break the rules on the way there: " +
			"a score with a star leaves letters that do not yet spell a word, which are marked and earn nothing until you finish them. The report lists every fault.",
	},
	{
		Heading: "Contests",
		Text: "Each contest has a target that the computer reached, and medals on the way to it. " +
			"Any valid grid of your own counts at once. Hand it in to see the computer's grid; a copy of that wins nothing. " +
			"The daily puzzle has a new list each day, and is solved when you reach its target.",
	},
	{
		Heading: "Help from the computer",
		Text: "Hint places the best next word. Finish for Me builds round all your words, Improve keeps only those that you have pinned, " +
			"and Generate starts afresh. Each can be undone, but a contest grid that has had help wins no medal.",
	},
	{
		Heading: "Crozzles of your own",
		Text: "Make a Worksheet turns your list into a crossword or a fill-in to print. New Crozzle makes a crozzle from your words, " +
			"and Printable Puzzle turns any grid into a worksheet. " +
			"Open checks and scores a crozzle file, and follows it as it changes on the disk.",
	},
}
