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
	// Label, if given, stands under the boards. Its height must not change in play, or they would move.
	Label layout.Widget
	// Goals each fill a square with a finished picture. Peek takes their place where they don't fit.
	Goals []layout.Widget
	Peek  kit.Button
	// Buttons that don't fit are left out, as all are in the menus too.
	Buttons []kit.Button
	Busy    bool
	// Won leaves out all but the Label, since the shell then shows the result.
	Won bool
}

func (p Panel) figures(th *kit.Theme) layout.Widget { return th.Figures(p.Figures...) }

// card is the heading and the figures, on a box.
func (p Panel) card(th *kit.Theme) layout.Widget {
	heading := kit.If(p.Heading != "", th.Strong(p.Heading).In(th.Accent.Ink).Centred().Lines(2).Layout)
	content := kit.Wide(kit.Column(kit.SpaceS, heading, p.figures(th)))
	return th.Panel().Around(kit.Centred(kit.Pad(kit.SpaceXS, kit.SpaceS, content)))
}

// withPeek returns the buttons for a screen with no room for the goals.
func (p Panel) withPeek() []kit.Button {
	if len(p.Goals) == 0 {
		return p.Buttons
	}
	return append([]kit.Button{p.Peek}, p.Buttons...)
}

// oneFewer leaves out the button that is missed least: a quiet one, or else the last but one, as the last is New Game
// or Stop.
func oneFewer(buttons []kit.Button) []kit.Button {
	least := slices.IndexFunc(buttons, func(b kit.Button) bool { return b.Emphasis == kit.Quiet })
	if least < 0 {
		least = len(buttons) - 2
	}
	return slices.Delete(slices.Clone(buttons), least, least+1)
}
