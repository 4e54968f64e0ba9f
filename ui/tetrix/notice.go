package tetrix

import (
	"cmp"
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

// prompt is what a screen has a notice say and offer.
type prompt struct {
	// title, if given, stands for "Paused". The notes go under the title or the result.
	title string
	notes []string
	// The first offer is the one that Enter takes.
	offers []offer
}

type offer struct {
	label   string
	request request
}

// notice says what to do next in a game that is paused or over.
type notice struct {
	prompt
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
	room = room.Inset(gtx.Dp(kit.SpaceS))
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
	heading := oneLine(n.th.Display(cmp.Or(n.title, "Paused")).Layout)
	return kit.Column(kit.SpaceS, kit.Column(0, heading, score, n.noteLines()), n.whatNext())
}

func (n notice) noteLines() layout.Widget {
	var lines []layout.Widget
	for _, note := range n.notes {
		lines = append(lines, oneLine(n.th.Caption(note).Layout))
	}
	return kit.Column(0, lines...)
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
	case place == 1 && (result.Rules.Handicap == 0 || len(n.session.Scores) > 1):
		standing = oneLine(th.Badge(th.Success, nil, "A new best!"))
	case place > 1:
		standing = oneLine(th.Badge(th.Accent, nil, "Your "+humanize.Ordinal(place)+" best"))
	}
	return kit.Column(
		2,
		oneLine(th.Title(title).Layout),
		oneLine(th.Display(figure).Layout),
		detail,
		standing,
		n.noteLines(),
	)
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
		return kit.Spread(
			kit.SpaceXS,
			nil,
			oneLineAt(layout.W, th.Caption(name).Layout),
			kit.Row(kit.SpaceS, more, figure.Layout),
		)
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

// whatNext is the buttons, side by side if there is room, and the keys that do as well.
func (n notice) whatNext() layout.Widget {
	const leastWidth unit.Sp = 116
	buttons := []layout.Widget{n.button(n.offers[0], kit.Primary)}
	for _, other := range n.offers[1:] {
		buttons = append(buttons, n.button(other, kit.Normal))
	}
	arranged := func(gtx kit.Context) kit.Dimensions {
		switch {
		case gtx.Constraints.Max.X >= len(buttons)*gtx.Sp(leastWidth):
			return abreast(buttons)(gtx)
		case len(buttons) > 2 && n.session.Game.Over: // a result has no height to spare
			return kit.Column(kit.SpaceS, kit.Wide(buttons[0]), abreast(buttons[1:]))(gtx)
		default:
			return kit.Wide(kit.Column(kit.SpaceS, buttons...))(gtx)
		}
	}
	return kit.Column(kit.SpaceS, arranged, kit.If(!n.th.Touch, oneLine(n.th.Caption(n.keyHint()).Layout)))
}

// abreast shares the width equally.
func abreast(widgets []layout.Widget) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		var children []layout.FlexChild
		for _, w := range widgets {
			children = append(children, layout.Flexed(1, w))
		}
		return layout.Flex{Gap: gtx.Dp(kit.SpaceS)}.Layout(kit.Loose(gtx), children...)
	}
}

func (n notice) keyHint() string {
	enter, restart := keyLabel(key.NameReturn), n.keys.first(restartControl)
	switch game := n.session.Game; {
	case n.title != "":
		return enter + " starts"
	case !game.Over:
		return n.keys.first(pauseControl) + ", Esc or " + enter + " resumes"
	case n.offers[0].request != wantStart:
		return enter + " goes on, " + restart + " plays again"
	case game.Rules.Mode.Race():
		return restart + " or " + enter + " plays again"
	default:
		return enter + " plays again"
	}
}

// button has a label that shrinks, where a kit.Button's would wrap.
func (n notice) button(o offer, emphasis kit.Emphasis) layout.Widget {
	th := n.th
	control, text := kit.Control{
		Label:   o.label,
		Fill:    th.Sunken,
		OnClick: n.buttons.asking(o.request),
	}, th.Strong(
		o.label,
	)
	if emphasis == kit.Primary {
		control.Fill, text.Color = th.Accent.Ink, th.OnInk
	}
	return func(gtx kit.Context) kit.Dimensions {
		return control.Layout(gtx, th, n.buttons.For(o.label), kit.Pad(kit.SpaceS, kit.SpaceXS, oneLine(text.Layout)))
	}
}
