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

var modeNotes = map[tetrix.Mode]string{
	tetrix.Waves:    "Four shapes, in waves that grow longer and faster. The well is as wide as you like.",
	tetrix.Marathon: "Seven shapes, with hold, wall kicks, T-spins and combos. It speeds up every ten rows.",
	tetrix.Sprint:   "Clear 40 rows as fast as you can, with Marathon's shapes. Every ten are timed against your best.",
	tetrix.Ultra:    "Score all you can in two minutes, with Marathon's shapes. Four rows at once and T-spins pay best.",
}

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
	card := kit.Record(inner, f.card(short, canResume))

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
	v.draw(gtx, f.th, f.sprites, sample, &effects{})
	card.Draw(gtx, both.Max.Sub(card.Size))
}

func (f *startForm) card(short, canResume bool) layout.Widget {
	th := f.th
	start := kit.Button{
		Label:    "Start",
		Icon:     icons.AVPlayArrow,
		Emphasis: kit.Primary,
		OnClick:  f.buttons.asking(wantStart),
	}
	buttons := kit.Wide(start.Widget(th, &f.buttons.Clicks))
	if canResume {
		resume := kit.Button{Label: "Resume", Icon: icons.ActionHistory, OnClick: f.buttons.asking(wantLastGame)}
		buttons = kit.Spread(kit.SpaceS, resume.Widget(th, &f.buttons.Clicks), buttons, nil)
	}

	link := func(label string, icon kit.Icon, r request) layout.Widget {
		return kit.Button{
			Label:    label,
			Icon:     icon,
			Emphasis: kit.Quiet,
			OnClick:  f.buttons.asking(r),
		}.Widget(
			th,
			&f.buttons.Clicks,
		)
	}
	links := kit.Flow(kit.SpaceXS, layout.Middle,
		link("Best Scores", icons.ToggleStar, wantScores), link("Controls", icons.ImageTune, wantControls))
	mode, settings := f.choices()
	body := kit.Column(kit.SpaceM, f.logo, mode, settings, th.Divider, f.legend(), links)
	if th.Touch {
		body = kit.Column(kit.SpaceS, f.logo, mode, settings, f.legend())
	}
	if short {
		body = kit.Column(kit.SpaceS, sideBySide(mode, settings), f.legend())
	}
	return card(th, &f.list, kit.SpaceL, body, buttons)
}

// sideBySide sets the modes, in one row, beside the settings if there is room, and else above them.
func sideBySide(mode, settings layout.Widget) layout.Widget {
	const modeWidth, bothWidth unit.Sp = 310, 570
	return func(gtx kit.Context) kit.Dimensions {
		if gtx.Constraints.Max.X < gtx.Sp(bothWidth) {
			return kit.Column(kit.SpaceL, mode, settings)(gtx)
		}
		narrowed := func(gtx kit.Context) kit.Dimensions {
			gtx.Constraints.Max.X = gtx.Sp(modeWidth)
			return kit.Wide(mode)(gtx)
		}
		return layout.Flex{Gap: gtx.Dp(kit.SpaceL)}.Layout(gtx, layout.Rigid(narrowed), layout.Flexed(1, settings))
	}
}

// card is a panel that keeps its buttons in view, under a body that scrolls.
func card(th *kit.Theme, list *kit.List, margin unit.Dp, body, buttons layout.Widget) layout.Widget {
	return th.Panel().Around(func(gtx kit.Context) kit.Dimensions {
		footer := kit.Record(gtx, kit.Pad(margin, kit.SpaceM, buttons))
		gtx.Constraints = gtx.Constraints.SubMax(image.Pt(0, footer.Size.Y))
		above := list.Around(th, func(gtx kit.Context) kit.Dimensions {
			return layout.Inset{Left: margin, Right: margin, Top: margin}.Layout(gtx, body)
		})(gtx)
		footer.Draw(gtx, image.Pt(0, above.Size.Y))
		return kit.Dimensions{Size: above.Size.Add(image.Pt(0, footer.Size.Y))}
	})
}

// modeChoice offers the modes side by side.
func modeChoice(th *kit.Theme, clicks *kit.Clicks, mode tetrix.Mode, choose func(tetrix.Mode)) layout.Widget {
	choice := kit.Choice{
		Name:     "mode",
		Chosen:   slices.Index(tetrix.Modes, mode),
		OnChange: func(i int) { choose(tetrix.Modes[i]) },
	}
	for _, mode := range tetrix.Modes {
		choice.Options = append(choice.Options, string(mode))
	}
	return choice.Widget(th, clicks)
}

// choices shows what the mode fixes as greyed out, so that nothing moves when the mode changes.
func (f *startForm) choices() (mode, settings layout.Widget) {
	th, chosen, rules := f.th, &f.options.Rules, f.options.Rules.Effective()
	width := kit.Stepper{
		Label: "Width", Value: rules.Width, Min: tetrix.MinWidth, Max: tetrix.MaxWidth, Disabled: rules.Mode.Modern(),
		OnChange: setting(f.options, &chosen.Width),
	}
	level := kit.Stepper{
		Label:    "Starting level",
		Value:    rules.StartLevel,
		Min:      1,
		Max:      tetrix.MaxStartLevel,
		Disabled: rules.Mode.Race(),
		OnChange: setting(f.options, &chosen.StartLevel),
	}
	cascade := kit.Checkbox{
		Label: "Cascade", Checked: rules.Cascade, Disabled: rules.Mode.Modern(),
		OnChange: setting(f.options, &chosen.Cascade),
	}
	note := th.Caption("Loose blocks fall further.")
	mode = kit.Column(kit.SpaceS,
		modeChoice(th, &f.buttons.Clicks, rules.Mode, setting(f.options, &chosen.Mode)),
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
	mode, last := f.options.Rules.Mode, entry(keyLabel(key.NameReturn), "Start")
	if mode.Race() {
		last = entry(first(restartControl), "Restart")
	}
	return kit.Flow(
		kit.SpaceS,
		layout.Middle,
		entry(first(tetrix.Left)+" "+first(tetrix.Right), "Move"),
		entry(first(tetrix.RotateRight), "Rotate"),
		entry(
			first(tetrix.SoftDrop),
			controlNames[tetrix.SoftDrop],
		),
		entry(first(tetrix.HardDrop), controlNames[tetrix.HardDrop]),
		kit.If(mode.Modern(), entry(first(tetrix.Hold), "Hold")),
		entry(first(pauseControl), "Pause"),
		last,
	)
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
