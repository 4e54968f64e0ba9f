package board

import "puzzlebox/ui/kit"

// Help returns a game's own topics for How to Play, and then those that all board games share.
func Help(own ...kit.Topic) []kit.Topic {
	return append(own,
		kit.Topic{
			Heading: "Par, Hint and Solve",
			Text: "Par is the shortest solution found, and is called optimal when none can be shorter. " +
				"Hint shows the next move. Solve plays to the end, unless you stop it. " +
				"A game won with either sets no record.",
		},
		kit.Topic{
			Heading: "Changing your mind",
			Text: "Undo and Redo have no limit. If a new game replaces an unfinished one, " +
				kit.ResumeLabel + " brings it back. To share a board, or play it again, copy its game ID.",
		},
	)
}
