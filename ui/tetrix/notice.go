package tetrix

import (
	"fmt"
	"image"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"github.com/dustin/go-humanize"

	"puzzlebox/model/prose"
	"puzzlebox/ui/kit"
)

// holdsNotice reports whether the well is wide enough for the notice of a game that is paused or over.
func holdsNotice(gtx kit.Context, v wellView) bool {
	const least unit.Sp = 125
	return v.inside().Dx() >= gtx.Sp(least)
}

func (s *screen) layoutNoticeOnWell(gtx kit.Context, v wellView) {
	const widest unit.Sp = 220
	s.layoutNotice(gtx, v.inside(), widest, nil)
}

// layoutNoticeAlone gives large type the whole screen.
func (s *screen) layoutNoticeAlone(gtx kit.Context) {
	const widest unit.Sp = 270
	score := oneLine(s.env.Theme.Caption(prose.Count(s.game.Score, "point")).Layout)
	s.layoutNotice(gtx, image.Rectangle{Max: gtx.Constraints.Max}, widest, score)
}

// layoutNotice says what to do next. The notice of a pause includes score, which may be nil.
func (s *screen) layoutNotice(gtx kit.Context, area image.Rectangle, widest unit.Sp, score layout.Widget) {
	content := s.pauseNotice(score)
	if s.phase == over {
		content = s.overNotice()
	}
	area, padding := area.Inset(gtx.Dp(kit.SpaceXS)), kit.SpaceL
	if min(area.Dx(), area.Dy()) < gtx.Sp(200) {
		padding = kit.SpaceS
	}
	room := image.Pt(min(area.Dx(), gtx.Sp(widest)), area.Dy())
	fitted(gtx, room, s.env.Theme.Panel().Around(kit.Pad(padding, padding, content))).DrawCentred(gtx, area)
}

func (s *screen) pauseNotice(score layout.Widget) layout.Widget {
	th := s.env.Theme
	keys := fmt.Sprintf("%s or %s", keyLabel(s.options.Keys.of(pauseControl)[0]), keyLabel(key.NameReturn))
	return kit.Column(kit.SpaceS,
		kit.Column(0, oneLine(th.Display("Paused").Layout), score),
		buttonPair(s.noticeButton("Resume", kit.Primary, s.resume), s.noticeButton("New Game", kit.Normal, s.newGame)),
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
			oneLine(th.Display(prose.Number(s.game.Score)).Layout),
			oneLine(th.Caption(reached(s.game.Result(s.now))).Layout)),
		standing,
		buttonPair(s.noticeButton("Play Again", kit.Primary, s.start), s.noticeButton("Change Rules", kit.Normal, s.choose)),
		kit.If(!th.Touch, oneLine(th.Caption(keyLabel(key.NameReturn)+" plays again").Layout)),
	)
}

// buttonPair sets two buttons side by side if there is room, and else one above the other.
func buttonPair(first, second layout.Widget) layout.Widget {
	const leastWidth unit.Sp = 110
	return func(gtx kit.Context) kit.Dimensions {
		return kit.Tiles(kit.SpaceS, gtx.Metric.SpToDp(leastWidth), first, second)(gtx)
	}
}

// noticeButton has a label that shrinks, where a kit.Button's would wrap.
func (s *screen) noticeButton(label string, emphasis kit.Emphasis, run func()) layout.Widget {
	th := s.env.Theme
	control, text := kit.Control{Label: label, Fill: th.Sunken, OnClick: run}, th.Strong(label)
	if emphasis == kit.Primary {
		control.Fill, text.Color = th.Accent.Ink, th.OnInk
	}
	return func(gtx kit.Context) kit.Dimensions {
		return control.Layout(gtx, th, s.clicks.For(label), kit.Pad(kit.SpaceS, kit.SpaceXS, oneLine(text.Layout)))
	}
}
