package slide

import (
	"image"

	"gioui.org/layout"

	"puzzlebox/ui/board"
	"puzzlebox/ui/kit"
)

// panel is everything on the screen but the trays.
type panel struct {
	heading string // optional
	figures []board.Figure
	// whole, if given, fills a square with the whole picture.
	whole   layout.Widget
	buttons []kit.Button
	busy    bool
	// headline and verdict tell of a win.
	headline, verdict string
}

func (f panel) won() bool { return f.headline != "" }

// blank is the panel for measuring, which must not ask for the picture at another size.
func (f panel) blank() panel {
	if f.whole != nil {
		f.whole = layout.Spacer{}.Layout
	}
	return f
}

func (f panel) card(th *kit.Theme) layout.Widget {
	heading := func(gtx kit.Context) kit.Dimensions {
		text := th.Strong(f.heading)
		if gtx.Constraints.Max.X < gtx.Sp(board.FigureWidth) { // where a long word would be broken
			text = th.Caption(f.heading)
		}
		return text.In(th.Accent.Ink).Centred().Layout(gtx)
	}
	return th.Panel().Around(kit.Centred(kit.Pad(kit.SpaceXS, kit.SpaceS, kit.Wide(kit.Column(kit.SpaceS,
		kit.If(f.heading != "", heading), board.Figures(th, f.figures...))))))
}

// picture returns the whole picture, centred in the least width, or nil if it is hidden.
func (f panel) picture(side int) layout.Widget {
	return kit.If(f.whole != nil, func(gtx kit.Context) kit.Dimensions {
		size := image.Pt(max(side, gtx.Constraints.Min.X), side)
		kit.Place(gtx, kit.Centre(image.Pt(side, side), image.Rectangle{Max: size}), f.whole)
		return kit.Dimensions{Size: size}
	})
}

func (f panel) header(th *kit.Theme) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		if f.whole == nil {
			return f.card(th)(gtx)
		}
		side := gtx.Constraints.Max.X * 2 / 5
		card := func(gtx kit.Context) kit.Dimensions {
			gtx.Constraints.Min.Y = side
			return f.card(th)(gtx)
		}
		return layout.Flex{Gap: gtx.Dp(kit.SpaceS)}.Layout(kit.Loose(gtx), layout.Rigid(f.picture(side)), layout.Flexed(1, card))
	}
}

func (f panel) winNotice(th *kit.Theme) layout.Widget {
	ink := th.Success.Ink
	return kit.Box{Fill: th.Success.Soft, Radius: kit.RadiusControl}.Around(kit.Pad(kit.SpaceS, kit.SpaceXS, kit.Column(0,
		th.Strong(f.headline).In(ink).Layout, kit.If(f.verdict != "", th.Caption(f.verdict).In(ink).Layout))))
}
