package board

import (
	"image"

	"gioui.org/layout"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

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

// MovePicture is the picture of a game's first card: two boards with a sign between them, such as [Becomes]. It
// calls draw for each board, with 0 or 1 and the square to fill.
func MovePicture(
	th *kit.Theme, sign kit.Icon, draw func(gtx kit.Context, board int, square image.Rectangle),
) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		room := image.Rectangle{Max: gtx.Constraints.Max}
		gap := room.Dx() / 9
		for i, square := range FitSquares(room, 2, gap) {
			draw(gtx, i, square)
		}
		kit.Record(gtx, th.Icon(sign, gtx.Metric.PxToDp(gap*2/3), th.Muted)).DrawCentred(gtx, room)
		return kit.Dimensions{Size: room.Max}
	}
}

// Becomes is the sign between a board before a move and after it.
var Becomes kit.Icon = icons.NavigationArrowForward
