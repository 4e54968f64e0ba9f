package tetrix

import (
	"fmt"
	"image"
	"time"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

// offer is a button on the notice.
type offer struct {
	label   string
	request request
}

// notice is the box on a game that is paused, or on a race that has yet to start.
type notice struct {
	th      *kit.Theme
	game    *tetrix.Game
	keys    bindings
	buttons *buttons
	// offers follow the button that resumes or starts.
	offers []offer
}

// leastNoticeWidth is the narrowest well that a notice can lie on.
const leastNoticeWidth unit.Sp = 125

// layout centres the notice in an area. If it stands in place of the game, it gives the score too.
func (n notice) layout(gtx kit.Context, area image.Rectangle, withScore bool) {
	const widest, cramped unit.Sp = 240, 220
	area, padding := area.Inset(gtx.Dp(kit.SpaceXS)), kit.SpaceL
	if min(area.Dx(), area.Dy()) < gtx.Sp(cramped) {
		padding = kit.SpaceS
	}
	box := n.th.Panel().Around(kit.Pad(padding, padding, n.content(withScore)))
	fitted(gtx, image.Pt(min(area.Dx(), gtx.Sp(widest)), area.Dy()), box).DrawCentred(gtx, area)
}

func (n notice) content(withScore bool) layout.Widget {
	th, rules := n.th, n.game.Rules
	title, detail, main, hint := "Paused", "", "Resume", n.keys.first(pauseControl)+", Esc or Enter resumes"
	if withScore {
		detail = headline(n.game.Result(time.Time{}))
	}
	if waitsToStart(n.game) {
		title, main, hint = string(rules.Mode), "Start", "Enter starts"
		detail = fmt.Sprintf("Clear %s as fast as you can.", prose.Count(rules.Length(), "row"))
	}
	rows := []layout.Widget{
		oneLine(th.Display(title).Layout),
		kit.If(detail != "", th.Body(detail).Centred().Layout),
		n.buttons.widget(th, kit.Button{Label: main, Emphasis: kit.Primary}, wantResume),
	}
	for _, o := range n.offers {
		rows = append(rows, n.buttons.widget(th, kit.Button{Label: o.label}, o.request))
	}
	return kit.Wide(kit.Column(kit.SpaceS, append(rows, kit.If(!th.Touch, oneLine(th.Caption(hint).Layout)))...))
}

// waitsToStart reports whether a game is a Sprint whose clock has not begun, as a daily puzzle is when first opened.
func waitsToStart(game *tetrix.Game) bool { return game.Rules.Mode == tetrix.Sprint && !game.Begun() }
