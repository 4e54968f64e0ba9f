package crossword

import "puzzlebox/ui/activity"

var help = []activity.Topic{
	{
		Heading: "Your list",
		Text: "Paste a list, open a spreadsheet, or type in the table. Answers with clues make a crossword, " +
			"and words alone make a fill-in. A row says so if it is not in the grid.",
	},
	{
		Heading: "The page",
		Text: "Another Layout gives a different grid. Options has the page's language, help for pupils, " +
			"large print and versions.",
	},
	{
		Heading: "Handing it out",
		Text: "Save PDF makes the page to print, with the answers on a page of their own. " +
			"Share makes a web page that can be solved on a phone, or a picture for a newsletter.",
	},
	{
		Heading: "Nothing to save",
		Text:    "Every crossword is kept as you work, under All Crosswords. Undo takes back any change.",
	},
}
