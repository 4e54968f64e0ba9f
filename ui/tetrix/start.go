package tetrix

import (
	"image"
	"slices"

	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

var (
	modes     = []tetrix.Mode{tetrix.Waves, tetrix.Marathon}
	modeNotes = map[tetrix.Mode]string{
		tetrix.Waves:    "Four shapes, in waves that grow longer and faster. The well is as wide as you like.",
		tetrix.Marathon: "Seven shapes, with hold, wall kicks, T-spins and combos. It speeds up every ten rows.",
	}
)

// startForm is the choices for a game and, where there is room, the well that they give.
type startForm struct {
	th      *kit.Theme
	options *storedOptions
	sprites *sprites

	buttons buttons
	list    kit.List
	sample  sample
}

func (f *startForm) layout(gtx kit.Context, canResume bool) {
	const cardWidth, shortWindow unit.Sp = 380, 420
	room := image.Rectangle{Max: gtx.Constraints.Max}
	gtx = inProportion(gtx, min(room.Dx(), room.Dy()))
	short, gap := room.Dy() < gtx.Sp(shortWindow), gtx.Dp(kit.SpaceXL)
	room = room.Inset(gtx.Dp(kit.SpaceS))

	inner := kit.Loose(gtx)
	inner.Constraints.Max = image.Pt(min(room.Dx(), gtx.Sp(cardWidth)), room.Dy())
	if short {
		inner.Constraints.Max.X = min(room.Dx(), gtx.Sp(2*cardWidth))
	}
	card := kit.Record(inner, f.th.Panel().Around(func(gtx kit.Context) kit.Dimensions { return f.layoutCard(gtx, short, canResume) }))

	wellSize := image.Pt(card.Size.Y/2, card.Size.Y)
	both := kit.Centre(card.Size.Add(image.Pt(gap+wellSize.X, 0)), room)
	if short || !both.In(room) {
		card.DrawCentred(gtx, room)
		return
	}
	sample := f.sample.of(f.options.Rules.Effective())
	v := fitWell(image.Rectangle{Min: both.Min, Max: both.Min.Add(wellSize)}, sample.Rules)
	v.frame.Min.Y, v.frame.Max.Y = both.Min.Y, both.Max.Y // level with the card
	v.ghost = f.options.Ghost
	v.draw(gtx, f.sprites, sample, &effects{})
	card.Draw(gtx, both.Max.Sub(card.Size))
}

// layoutCard keeps Start in view, under choices that scroll.
func (f *startForm) layoutCard(gtx kit.Context, short, canResume bool) kit.Dimensions {
	th := f.th
	start := kit.Button{Label: "Start", Icon: icons.AVPlayArrow, Emphasis: kit.Primary, OnClick: f.buttons.asking(wantStart)}
	buttons := kit.Wide(start.Widget(th, &f.buttons.Clicks))
	if canResume {
		resume := kit.Button{Label: "Resume", Icon: icons.ActionHistory, OnClick: f.buttons.asking(wantLastGame)}
		buttons = kit.Spread(kit.SpaceS, resume.Widget(th, &f.buttons.Clicks), buttons, nil)
	}
	footer := kit.Record(gtx, kit.Pad(kit.SpaceL, kit.SpaceM, buttons))

	link := func(label string, icon kit.Icon, r request) layout.Widget {
		return kit.Button{Label: label, Icon: icon, Emphasis: kit.Quiet, OnClick: f.buttons.asking(r)}.Widget(th, &f.buttons.Clicks)
	}
	links := kit.Flow(kit.SpaceXS, layout.Middle,
		link("Best Scores", icons.ToggleStar, wantScores), link("Controls", icons.ImageTune, wantControls))
	mode, settings := f.choices()
	body := kit.Column(kit.SpaceM, f.logo, mode, settings, th.Divider, f.legend(), links)
	if th.Touch {
		body = kit.Column(kit.SpaceS, f.logo, mode, settings, f.legend())
	}
	if short {
		body = kit.Column(kit.SpaceS, kit.Tiles(kit.SpaceXL, gtx.Metric.SpToDp(260), mode, settings), f.legend())
	}

	gtx.Constraints = gtx.Constraints.SubMax(image.Pt(0, footer.Size.Y))
	above := f.list.Around(th, func(gtx kit.Context) kit.Dimensions {
		return layout.Inset{Left: kit.SpaceL, Right: kit.SpaceL, Top: kit.SpaceL}.Layout(gtx, body)
	})(gtx)
	footer.Draw(gtx, image.Pt(0, above.Size.Y))
	return kit.Dimensions{Size: above.Size.Add(image.Pt(0, footer.Size.Y))}
}

// modeChoice offers the modes side by side.
func modeChoice(th *kit.Theme, clicks *kit.Clicks, mode tetrix.Mode, choose func(tetrix.Mode)) layout.Widget {
	return kit.Choice{
		Name: "mode", Options: []string{string(modes[0]), string(modes[1])}, Chosen: slices.Index(modes, mode),
		OnChange: func(i int) { choose(modes[i]) },
	}.Widget(th, clicks)
}

// choices shows what Marathon fixes as greyed out, so that nothing moves when the mode changes.
func (f *startForm) choices() (mode, settings layout.Widget) {
	th, chosen, rules := f.th, &f.options.Rules, f.options.Rules.Effective()
	width := kit.Stepper{
		Label: "Width", Value: rules.Width, Min: tetrix.MinWidth, Max: tetrix.MaxWidth,
		OnChange: func(width int) { chosen.Width = width; f.options.save() },
	}
	if rules.Mode == tetrix.Marathon {
		width.Min, width.Max = rules.Width, rules.Width
	}
	level := kit.Stepper{
		Label: "Starting level", Value: rules.StartLevel, Min: 1, Max: tetrix.MaxStartLevel,
		OnChange: func(level int) { chosen.StartLevel = level; f.options.save() },
	}
	cascade := kit.Checkbox{
		Label: "Cascade", Checked: rules.Cascade, Disabled: rules.Mode == tetrix.Marathon,
		OnChange: func(on bool) { chosen.Cascade = on; f.options.save() },
	}
	note := th.Caption("Loose blocks fall further.")
	mode = kit.Column(kit.SpaceS,
		th.Labelled("Mode", modeChoice(th, &f.buttons.Clicks, rules.Mode, func(m tetrix.Mode) { chosen.Mode = m; f.options.save() })),
		th.Caption(modeNotes[rules.Mode]).Layout)
	settings = kit.Column(kit.SpaceXS, width.Widget(th, &f.buttons.Clicks), level.Widget(th, &f.buttons.Clicks),
		kit.Flow(kit.SpaceM, layout.Start, cascade.Widget(th, &f.buttons.Clicks), note.Layout))
	return mode, settings
}

// legend says how to play, in brief.
func (f *startForm) legend() layout.Widget {
	th := f.th
	if th.Touch {
		return th.Notice(th.Accent, icons.ActionTouchApp, "Drag to move, tap to rotate and flick down to drop.")
	}
	first := f.options.Keys.first
	entry := func(keys, use string) layout.Widget {
		return kit.Row(kit.SpaceXS, th.Badge(th.Accent, nil, keys), th.Caption(use).Layout)
	}
	return kit.Flow(kit.SpaceS, layout.Middle,
		entry(first(tetrix.Left)+" "+first(tetrix.Right), "Move"), entry(first(tetrix.RotateRight), "Rotate"),
		entry(first(tetrix.SoftDrop), controlNames[tetrix.SoftDrop]), entry(first(tetrix.HardDrop), controlNames[tetrix.HardDrop]),
		kit.If(f.options.Rules.Mode == tetrix.Marathon, entry(first(tetrix.Hold), "Hold")),
		entry(first(pauseControl), "Pause"), entry(keyLabel(key.NameReturn), "Start"))
}

// logoRows spell the game's name, each letter in the blocks of one kind.
var logoRows = [...]string{
	"111 222 333 55  6 7 7",
	" 1  2    3  5 5 6 7 7",
	" 1  22   3  55  6  7 ",
	" 1  2    3  5 5 6 7 7",
	" 1  222  3  5 5 6 7 7",
}

func (f *startForm) logo(gtx kit.Context) kit.Dimensions {
	letters := image.Pt(len(logoRows[0]), len(logoRows))
	side := max(1, gtx.Constraints.Max.X/(letters.X+3))
	banner := image.Rect(0, 0, gtx.Constraints.Max.X, (letters.Y+3)*side)
	kit.Box{Fill: wellColour, Border: rimColour, Radius: kit.RadiusControl}.Draw(gtx, banner)
	corner := kit.Centre(letters.Mul(side), banner).Min
	for y, row := range logoRows {
		for x, digit := range row {
			if digit != ' ' {
				block := sprite{look{side: side}, tetrix.Standard(tetrix.Kind(digit - '0'))}
				f.sprites.draw(gtx, block, corner.Add(image.Pt(x, y).Mul(side)))
			}
		}
	}
	describe(gtx, banner, name)
	return kit.Dimensions{Size: banner.Max}
}
