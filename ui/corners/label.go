package corners

import (
	"errors"
	"fmt"
	"image"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/corners"
	"puzzlebox/ui/kit"
)

// message is what the label says: a headline over a line of advice.
type message struct {
	headline, advice string
	won              bool
}

// longestMessage sets the label's height, so that nothing moves from one message to the next.
var longestMessage = message{headline: "That is in the same column", advice: "Corners need different columns."}

// message says what to do next, in a game that is not yet won.
func (in *input) message() message {
	hint, hinted := in.session.Hint()
	switch {
	case in.session.Solving():
		return message{headline: "Solving…", advice: "Choose any square to stop."}
	case errors.Is(in.choice.refusal, corners.ErrSameRow):
		return message{headline: "That is in the same row", advice: "Corners need different rows."}
	case errors.Is(in.choice.refusal, corners.ErrSameColumn):
		return longestMessage
	case hinted:
		where := fmt.Sprintf("Rows %d–%d, columns %d–%d.", hint.Top+1, hint.Bottom+1, hint.Left+1, hint.Right+1)
		return message{headline: "Hint: choose the two dots", advice: where}
	case in.choice.selected:
		return message{headline: "Now the opposite corner", advice: "The rectangle will flip."}
	default:
		return message{headline: "Choose a corner", advice: "Make every square one colour."}
	}
}

// adviceWidth holds the longest advice on one line, at the usual size.
const adviceWidth unit.Sp = 220

// text is as tall as the longest message.
func (m message) text(th *kit.Theme) layout.Widget {
	ink := th.Text
	if m.won {
		ink = black
	}
	lines := func(m message, advice func(string) kit.Text) layout.Widget {
		headline := th.Strong(m.headline).In(ink).Centred()
		return kit.Wide(kit.Column(2, headline.Layout, advice(m.advice).In(ink).Centred().Layout))
	}
	return func(gtx kit.Context) kit.Dimensions {
		advice := th.Body
		if gtx.Constraints.Max.X < gtx.Sp(adviceWidth) {
			advice = th.Caption
		}
		height, shown := kit.Record(gtx, lines(longestMessage, advice)).Size.Y, lines(m, advice)
		if kit.Record(gtx, shown).Size.Y > height {
			shown = lines(m, th.Caption)
		}
		gtx.Constraints.Min = image.Pt(gtx.Constraints.Max.X, height)
		return kit.Centred(shown)(gtx)
	}
}

// banner is the label outside the classic window.
func (m message) banner(th *kit.Theme) layout.Widget {
	box := kit.Box{Radius: kit.RadiusPanel}
	if m.won {
		box.Fill = yellow
	}
	return box.Around(kit.Pad(kit.SpaceXS, kit.SpaceXS, m.text(th)))
}
