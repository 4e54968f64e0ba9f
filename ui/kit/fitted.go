package kit

import (
	"gioui.org/layout"
	"gioui.org/unit"
)

// smallestText is a caption's size when the system does not scale fonts.
const smallestText unit.Dp = 12

// Fitted gives text the height of at most so many of its lines. Text that needs
// more is set smaller, and is cut only if it is too long even at the smallest size.
func Fitted(text Text, lines int) layout.Widget {
	return func(gtx Context) Dimensions {
		height := func(t Text) int {
			tall := Loose(gtx)
			tall.Constraints.Max.Y = Unbounded
			return Record(tall, t.Layout).Size.Y
		}
		shown := text.Lines(lines)
		for _, twelfths := range []int{10, 9, 8, 6} {
			size := text.Size * unit.Sp(twelfths) / 12
			if gtx.Sp(size) < gtx.Dp(smallestText) || height(shown.Lines(shown.MaxLines+1)) == height(shown) {
				break
			}
			shown.Size, shown.MaxLines = size, lines*12/twelfths
		}
		return shown.Layout(gtx)
	}
}
