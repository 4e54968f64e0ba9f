package tetrix

import (
	"fmt"
	"image"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"github.com/dustin/go-humanize"

	"puzzlebox/ui/kit"
)

// layoutVeil dims the well of a game that is paused or over, and says what to do next.
func (s *screen) layoutVeil(gtx kit.Context, v wellView) {
	const widest unit.Sp = 220
	kit.FillRounded(gtx, v.inside(), v.radius()-v.rim, kit.Fade(wellColour, 0.88))

	content := s.pauseNotice()
	if s.phase == over {
		content = s.overNotice()
	}
	area, padding := v.inside().Inset(gtx.Dp(kit.SpaceXS)), kit.SpaceL
	if area.Dx() < gtx.Dp(200) {
		padding = kit.SpaceS
	}
	box := s.env.Theme.Panel()
	box.Lift = 6
	room := image.Pt(min(area.Dx(), gtx.Sp(widest)), area.Dy())
	fitted(gtx, room, box.Around(kit.Pad(padding, padding, content))).DrawCentred(gtx, area)
}

func (s *screen) pauseNotice() layout.Widget {
	th := s.env.Theme
	keys := fmt.Sprintf("%s or %s", keyLabel(s.options.Keys.of(pauseControl)[0]), keyLabel(key.NameReturn))
	return kit.Column(kit.SpaceS,
		oneLine(th.Display("Paused").Layout),
		s.veilButton("Resume", kit.Primary, s.resume),
		s.veilButton("New Game", kit.Normal, s.newGame),
		kit.If(!th.Touch, oneLine(th.Caption(keys+" resumes").Layout)),
	)
}

func (s *screen) overNotice() layout.Widget {
	th := s.env.Theme
	var standing layout.Widget
	switch {
	case s.place == 1:
		standing = oneLine(th.Badge(th.Success, nil, "A new best!"))
	case s.place > 1:
		standing = oneLine(th.Badge(th.Accent, nil, "Your "+humanize.Ordinal(s.place)+" best"))
	}
	return kit.Column(kit.SpaceS,
		kit.Column(2,
			oneLine(th.Title("Game Over").Layout),
			oneLine(th.Display(kit.Number(s.game.Score)).Layout),
			oneLine(th.Caption(reached(s.game.Result(s.now))).Layout)),
		standing,
		s.veilButton("Play Again", kit.Primary, s.start),
		s.veilButton("New Game", kit.Normal, s.choose),
		kit.If(!th.Touch, oneLine(th.Caption(keyLabel(key.NameReturn)+" plays again").Layout)),
	)
}

// veilButton has a label that shrinks, where a kit.Button's would wrap.
func (s *screen) veilButton(label string, emphasis kit.Emphasis, run func()) layout.Widget {
	th := s.env.Theme
	control, text := kit.Control{Label: label, Fill: th.Sunken, OnClick: run}, th.Strong(label)
	if emphasis == kit.Primary {
		control.Fill, text.Color = th.Accent.Ink, th.OnInk
	}
	return func(gtx kit.Context) kit.Dimensions {
		return control.Layout(gtx, th, s.clicks.For(label), kit.Pad(kit.SpaceS, kit.SpaceXS, oneLine(text.Layout)))
	}
}
