package board

import "puzzlebox/ui/activity"

// Help returns a game's own topics for How to Play, and then those that all board games share.
func Help(own ...activity.Topic) []activity.Topic {
	return append(own,
		activity.Topic{
			Heading: "Par, Hint and Solve",
			Text: "Par is the shortest solution found, and is called optimal when none can be shorter. " +
				"Hint shows the next move. Solve plays to the end, unless you stop it. " +
				"A game won with either sets no record, and nor does one from a game ID.",
		},
		activity.Topic{
			Heading: "Changing your mind",
			Text: "Undo and Redo have no limit. If a new game replaces an unfinished one, " +
				activity.ResumeLabel + " brings it back. To share a board, or play it again, copy its game ID.",
		},
	)
}
