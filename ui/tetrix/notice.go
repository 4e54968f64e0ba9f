package tetrix

import (
	"image"
	"time"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"github.com/dustin/go-humanize"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// notice says what to do next in a game that is paused or over.
type notice struct {
	th      *kit.Theme
	session *tetrix.Session
	keys    bindings
	buttons *buttons
	list    *kit.List
}

// fitsOn reports whether the well has room for the notice.
func (n notice) fitsOn(gtx kit.Context, v wellView) bool {
	const width, resultWidth, resultHeight unit.Sp = 125, 180, 430
	room := v.inside().Size()
	if n.session.Game.Over {
		return room.X >= gtx.Sp(resultWidth) && room.Y >= gtx.Sp(resultHeight)
	}
	return room.X >= gtx.Sp(width)
}

func (n notice) layoutOnWell(gtx kit.Context, v wellView) {
	const widest unit.Sp = 240
	content := n.paused(nil)
	if n.session.Game.Over {
		content = kit.Column(kit.SpaceM, n.verdict(), n.tally(), n.whatNext())
	}
	n.layout(gtx, v.inside(), widest, content)
}

// layoutAlone takes the whole screen, for large type or a small well.
func (n notice) layoutAlone(gtx kit.Context) {
	const widest unit.Sp = 270
	room := image.Rectangle{Max: gtx.Constraints.Max}
	if !n.session.Game.Over {
		n.layout(gtx, room, widest, n.paused(oneLine(n.th.Caption(headline(n.result())).Layout)))
		return
	}
	// A result is too long to shrink, so it scrolls.
	const column unit.Sp = 200
	body, width := kit.Column(kit.SpaceS, n.verdict(), n.tally()), gtx.Sp(widest)
	if room.Dx() > room.Dy() && n.tally() != nil {
		body, width = kit.Tiles(kit.SpaceL, gtx.Metric.SpToDp(column), n.verdict(), n.tally()), 2*width
	}
	room = room.Inset(gtx.Dp(kit.SpaceXS))
	gtx.Constraints = layout.Constraints{Max: image.Pt(min(room.Dx(), width), room.Dy())}
	kit.Record(gtx, card(n.th, n.list, kit.SpaceM, body, n.whatNext())).DrawCentred(gtx, room)
}

func (n notice) layout(gtx kit.Context, area image.Rectangle, widest unit.Sp, content layout.Widget) {
	area, padding := area.Inset(gtx.Dp(kit.SpaceXS)), kit.SpaceL
	if min(area.Dx(), area.Dy()) < gtx.Sp(220) {
		padding = kit.SpaceS
	}
	room := image.Pt(min(area.Dx(), gtx.Sp(widest)), area.Dy())
	fitted(gtx, room, n.th.Panel().Around(kit.Pad(padding, padding, content))).DrawCentred(gtx, area)
}

func (n notice) result() tetrix.Result { return n.session.Game.Result(time.Time{}) }

// paused includes score, which may be nil.
func (n notice) paused(score layout.Widget) layout.Widget {
	th, game := n.th, n.session.Game
	// Nothing on a live well says that Restart kept a game, so the way back is offered here.
	justReplaced := n.session.Last != nil && game.Shapes() < 10 && !game.Rules.Mode.Race()
	return kit.Column(kit.SpaceS,
		kit.Column(0, oneLine(th.Display("Paused").Layout), score),
		buttonPair(n.button("Resume", kit.Primary, wantResume), n.button("New Game", kit.Normal, wantNewGame)),
		kit.If(justReplaced, kit.Wide(n.button(activity.ResumeLabel, kit.Normal, wantLastGame))),
		n.hint(n.keys.first(pauseControl)+", Esc or "+keyLabel(key.NameReturn)+" resumes"),
	)
}

func (n notice) hint(text string) layout.Widget {
	return kit.If(!n.th.Touch, oneLine(n.th.Caption(text).Layout))
}

// verdict says how the game ended, and how it compares with the best.
func (n notice) verdict() layout.Widget {
	th, result, place := n.th, n.result(), n.session.Place
	title := "Game Over"
	if n.session.Game.Finished() {
		title = map[tetrix.Mode]string{tetrix.Sprint: "Finished", tetrix.Ultra: "Time's Up"}[result.Rules.Mode]
	}
	figure, detail := prose.Number(result.Score), oneLine(th.Caption(reached(result)).Layout)
	if result.Rules.Mode == tetrix.Sprint {
		figure, detail = headline(result), nil
	}
	var standing layout.Widget
	switch {
	case place == 1:
		standing = oneLine(th.Badge(th.Success, nil, "A new best!"))
	case place > 1:
		standing = oneLine(th.Badge(th.Accent, nil, "Your "+humanize.Ordinal(place)+" best"))
	}
	return kit.Column(2, oneLine(th.Title(title).Layout), oneLine(th.Display(figure).Layout), detail, standing)
}

// tally is the game in figures, or nil if they are not known.
func (n notice) tally() layout.Widget {
	th, result, rival := n.th, n.result(), n.session.Rival()
	if result.Shapes == 0 {
		return nil
	}
	line := func(name, value string, more layout.Widget) layout.Widget {
		figure := th.Caption(value).In(th.Text)
		figure.Bold = true
		return kit.Spread(kit.SpaceXS, nil, oneLineAt(layout.W, th.Caption(name).Layout), kit.Row(kit.SpaceS, more, figure.Layout))
	}
	count := func(name string, n int) layout.Widget { return line(name, prose.Number(n), nil) }

	var times, counts []layout.Widget
	tally, mode := result.Tally, result.Rules.Mode
	for i, split := range tally.Splits[:tally.Splits.Reached()] {
		against := th.Caption(lead(split, rival[i])).In(leadColour(th, split, rival[i]))
		times = append(times, line(markName(i), stopwatch(split), against.Layout))
	}
	times = append(times,
		kit.If(result.SprintTime() == 0, line("Time", prose.Clock(tally.Time), nil)),
		line("Pieces a second", pace(result), nil))
	for i, kind := range []string{"Singles", "Doubles", "Triples", name + "es"} {
		counts = append(counts, count(kind, tally.Clears[i]))
	}
	if mode.Modern() {
		counts = append(counts, count("T-spins", tally.TSpins), count("Mini T-spins", tally.MiniTSpins),
			kit.If(mode != tetrix.Sprint, count("Longest combo", tally.LongestCombo)))
	}
	return kit.Column(kit.SpaceXS, kit.Column(2, times...), th.Divider, kit.Column(2, counts...))
}

func (n notice) whatNext() layout.Widget {
	keys := keyLabel(key.NameReturn)
	if n.session.Game.Rules.Mode.Race() {
		keys = n.keys.first(restartControl) + " or " + keys
	}
	return kit.Column(kit.SpaceS,
		buttonPair(n.button("Play Again", kit.Primary, wantStart), n.button("Change Rules", kit.Normal, wantNewGame)),
		n.hint(keys+" plays again"))
}

// buttonPair sets two buttons side by side if there is room, and else one above the other.
func buttonPair(first, second layout.Widget) layout.Widget {
	const leastWidth unit.Sp = 110
	return func(gtx kit.Context) kit.Dimensions {
		third := gtx.Metric.PxToDp(gtx.Constraints.Max.X / 3) // so that there are never three columns
		return kit.Tiles(kit.SpaceS, max(third, gtx.Metric.SpToDp(leastWidth)), first, second)(gtx)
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
