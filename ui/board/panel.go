package board

import (
	"slices"

	"gioui.org/layout"

	"puzzlebox/ui/kit"
)

// Panel is everything on a board game's screen but the boards.
type Panel struct {
	Heading string // optional
	Figures []kit.Figure
	// Label, if given, stands under the boards. Its height must not change in play, or they would.
	Label layout.Widget
	// Goals each fill a square with a finished picture. Peek takes their place where they don't fit.
	Goals []layout.Widget
	Peek  kit.Button
	// Buttons that don't fit are left out, from the last but one back. All are in the menus too.
	Buttons []kit.Button
	Busy    bool

	// Headline and Verdict tell of a win, and the buttons then answer Question. All are optional.
	Headline, Verdict, Question string
}

func (p Panel) figures(th *kit.Theme) layout.Widget { return th.Figures(p.Figures...) }

// card is the heading and the figures, on a box.
func (p Panel) card(th *kit.Theme) layout.Widget {
	heading := kit.If(p.Heading != "", th.Strong(p.Heading).In(th.Accent.Ink).Centred().Lines(2).Layout)
	return th.Panel().
		Around(kit.Centred(kit.Pad(kit.SpaceXS, kit.SpaceS, kit.Wide(kit.Column(kit.SpaceS, heading, p.figures(th))))))
}

// result tells of a win. It is nil before one.
func (p Panel) result(th *kit.Theme) layout.Widget {
	return kit.If(p.Headline != "", func(gtx kit.Context) kit.Dimensions {
		headline, verdict, margin := th.Heading(p.Headline), th.Body(p.Verdict), kit.SpaceS
		if gtx.Constraints.Max.X < gtx.Sp(maxWingWidth) {
			headline, verdict, margin = th.Strong(p.Headline), th.Caption(p.Verdict), 3
		}
		ink := th.Success.Ink
		text := kit.Column(
			2,
			headline.In(ink).Centred().Layout,
			kit.If(p.Verdict != "", verdict.In(ink).Centred().Layout),
		)
		return kit.Box{
			Fill:   th.Success.Soft,
			Radius: kit.RadiusPanel,
		}.Around(
			kit.Pad(margin, kit.SpaceS, kit.Wide(text)),
		)(
			gtx,
		)
	})
}

func (p Panel) question(th *kit.Theme) layout.Widget {
	return kit.If(p.Question != "", th.Strong(p.Question).Centred().Layout)
}

// withPeek returns the buttons for a screen with no room for the goals.
func (p Panel) withPeek() []kit.Button {
	if len(p.Goals) == 0 {
		return p.Buttons
	}
	return append([]kit.Button{p.Peek}, p.Buttons...)
}

// oneFewer leaves out the button that is missed least.
func oneFewer(buttons []kit.Button) []kit.Button {
	return slices.Delete(slices.Clone(buttons), len(buttons)-2, len(buttons)-1)
}
