package tetrix

import (
	"fmt"
	"image"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"github.com/dustin/go-humanize"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// notice says what to do next in a game that is paused or over.
type notice struct {
	th      *kit.Theme
	session *tetrix.Session
	keys    bindings
	buttons *buttons
}

// holdsNotice reports whether the well is wide enough for a notice.
func holdsNotice(gtx kit.Context, v wellView) bool {
	const least unit.Sp = 125
	return v.inside().Dx() >= gtx.Sp(least)
}

func (n notice) layoutOnWell(gtx kit.Context, v wellView) {
	const widest unit.Sp = 220
	n.layout(gtx, v.inside(), widest, nil)
}

// layoutAlone gives large type the whole screen.
func (n notice) layoutAlone(gtx kit.Context) {
	const widest unit.Sp = 270
	score := oneLine(n.th.Caption(prose.Count(n.session.Game.Score, "point")).Layout)
	n.layout(gtx, image.Rectangle{Max: gtx.Constraints.Max}, widest, score)
}

// layout includes score, which may be nil, in the notice of a pause.
func (n notice) layout(gtx kit.Context, area image.Rectangle, widest unit.Sp, score layout.Widget) {
	content := n.paused(score)
	if n.session.Game.Over {
		content = n.over()
	}
	area, padding := area.Inset(gtx.Dp(kit.SpaceXS)), kit.SpaceL
	if min(area.Dx(), area.Dy()) < gtx.Sp(200) {
		padding = kit.SpaceS
	}
	room := image.Pt(min(area.Dx(), gtx.Sp(widest)), area.Dy())
	fitted(gtx, room, n.th.Panel().Around(kit.Pad(padding, padding, content))).DrawCentred(gtx, area)
}

func (n notice) paused(score layout.Widget) layout.Widget {
	th := n.th
	keys := fmt.Sprintf("%s or %s", n.keys.first(pauseControl), keyLabel(key.NameReturn))
	return kit.Column(kit.SpaceS,
		kit.Column(0, oneLine(th.Display("Paused").Layout), score),
		buttonPair(n.button("Resume", kit.Primary, wantResume), n.button("New Game", kit.Normal, wantNewGame)),
		kit.If(!th.Touch, oneLine(th.Caption(keys+" resumes").Layout)),
	)
}

func (n notice) over() layout.Widget {
	th := n.th
	var standing layout.Widget
	switch {
	case n.session.Place == 1:
		standing = oneLine(th.Badge(th.Success, nil, "A new best!"))
	case n.session.Place > 1:
		standing = oneLine(th.Badge(th.Accent, nil, "Your "+humanize.Ordinal(n.session.Place)+" best"))
	}
	return kit.Column(kit.SpaceS,
		kit.Column(2,
			oneLine(th.Title("Game Over").Layout),
			oneLine(th.Display(prose.Number(n.session.Game.Score)).Layout),
			oneLine(th.Caption(reached(n.session.Game.Result(time.Time{}))).Layout)),
		standing,
		buttonPair(n.button("Play Again", kit.Primary, wantStart), n.button("Change Rules", kit.Normal, wantNewGame)),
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

// button has a label that shrinks, where a kit.Button's would wrap.
func (n notice) button(label string, emphasis kit.Emphasis, r request) layout.Widget {
	th := n.th
	control, text := kit.Control{Label: label, Fill: th.Sunken, OnClick: n.buttons.asking(r)}, th.Strong(label)
	if emphasis == kit.Primary {
		control.Fill, text.Color = th.Accent.Ink, th.OnInk
	}
	return func(gtx kit.Context) kit.Dimensions {
		return control.Layout(gtx, th, n.buttons.For(label), kit.Pad(kit.SpaceS, kit.SpaceXS, oneLine(text.Layout)))
	}
}
