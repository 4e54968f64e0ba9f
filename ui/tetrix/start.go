package tetrix

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

var modeNotes = map[tetrix.Mode]string{
	tetrix.Waves:    "Four shapes, in waves that grow longer and faster. The well can be 6 to 20 blocks wide.",
	tetrix.Marathon: "Seven shapes, with hold, wall kicks, T-spins and combos. It speeds up every ten rows.",
	tetrix.Sprint:   "Clear 40 rows as fast as you can, with Marathon's shapes. Every ten are timed against your best.",
	tetrix.Ultra:    "Score all you can in two minutes, with Marathon's shapes. Big clears and T-spins pay best.",
}

// startForm is the choices for a game and, where there is room, the well that they give.
type startForm struct {
	th      *kit.Theme
	options *storedOptions
	sprites *sprites
	buttons *buttons

	list   kit.List
	sample sample
}

func (f *startForm) layout(gtx kit.Context, canResume bool) {
	// usualHeight is that of the card for Waves, which has the most settings.
	const cardWidth, usualHeight, shortWindow unit.Sp = 380, 520, 420
	room := image.Rectangle{Max: gtx.Constraints.Max}
	gtx = inProportion(gtx, min(room.Dx(), room.Dy()))
	short, gap := room.Dy() < gtx.Sp(shortWindow), gtx.Dp(kit.SpaceXL)
	room = room.Inset(gtx.Dp(kit.SpaceS))

	width := min(room.Dx(), gtx.Sp(cardWidth))
	if short {
		width = min(room.Dx(), gtx.Sp(2*cardWidth))
	}
	gtx.Constraints = layout.Constraints{Max: image.Pt(width, room.Dy())}
	card := kit.Record(gtx, f.card(short, canResume))

	// The card's corner is the same for every mode, so that the choice of mode stays under the pointer.
	usual := image.Pt(width, max(card.Size.Y, min(room.Dy(), gtx.Sp(usualHeight))))
	place := kit.Centre(usual, room)
	if both := kit.Centre(usual.Add(image.Pt(gap+usual.Y/2, 0)), room); !short && both.In(room) {
		_, place = ends(both, width)
		sample := f.sample.of(f.options.Rules.Effective())
		area := image.Rect(0, 0, -card.Size.Y/2, card.Size.Y).Add(place.Min.Sub(image.Pt(gap, 0)))
		v := fitWell(area, sample.Rules)
		v.frame.Min.Y, v.frame.Max.Y = area.Min.Y, area.Max.Y // The well is made level with the card.
		v.ghost = f.options.Ghost
		v.draw(gtx, f.th, f.sprites, sample, &effects{})
	}
	card.Draw(gtx, place.Min)
}

// card keeps its buttons in view, under a body that scrolls.
func (f *startForm) card(short, canResume bool) layout.Widget {
	body := func(gtx kit.Context) kit.Dimensions {
		return layout.Inset{Left: kit.SpaceL, Right: kit.SpaceL, Top: kit.SpaceL}.Layout(gtx, f.body(short))
	}
	return f.th.Panel().Around(func(gtx kit.Context) kit.Dimensions {
		footer := kit.Record(gtx, kit.Pad(kit.SpaceL, kit.SpaceM, f.footer(canResume)))
		gtx.Constraints = gtx.Constraints.SubMax(image.Pt(0, footer.Size.Y))
		above := f.list.Around(f.th, body)(gtx)
		footer.Draw(gtx, image.Pt(0, above.Size.Y))
		return kit.Dimensions{Size: above.Size.Add(image.Pt(0, footer.Size.Y))}
	})
}

func (f *startForm) body(short bool) layout.Widget {
	th := f.th
	mode, settings := f.choices()
	switch {
	case short:
		return kit.Column(kit.SpaceS, sideBySide(mode, settings), kit.If(!th.Touch, f.legend()))
	case th.Touch:
		return kit.Column(kit.SpaceM, f.logo, mode, settings)
	}
	links := kit.Flow(kit.SpaceXS, layout.Middle,
		f.buttons.widget(th, kit.Button{Label: "Best Scores", Icon: icons.ToggleStar, Emphasis: kit.Quiet}, wantScores),
		f.buttons.widget(th, kit.Button{Label: "Controls", Icon: icons.ImageTune, Emphasis: kit.Quiet}, wantControls))
	return kit.Column(kit.SpaceM, f.logo, mode, settings, th.Divider, f.legend(), links)
}

func (f *startForm) footer(canResume bool) layout.Widget {
	button := kit.Button{Label: "Start", Icon: icons.AVPlayArrow, Emphasis: kit.Primary}
	start := f.buttons.widget(f.th, button, wantStart)
	resume := f.buttons.widget(f.th, kit.Button{Label: "Resume", Icon: icons.ActionHistory}, wantLastGame)
	return kit.Spread(kit.SpaceS, kit.If(canResume, resume), kit.Wide(start), nil)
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

// choices returns the choice of mode, and the settings that the chosen mode has.
func (f *startForm) choices() (mode, settings layout.Widget) {
	th, clicks, rules := f.th, &f.buttons.Clicks, &f.options.Rules
	width := kit.Stepper{
		Label: "Width", Value: rules.Width, Min: tetrix.MinWidth, Max: tetrix.MaxWidth,
		OnChange: setting(f.options, &rules.Width),
	}
	level := kit.Stepper{
		Label: "Starting level", Value: rules.StartLevel, Min: 1, Max: tetrix.MaxStartLevel,
		OnChange: setting(f.options, &rules.StartLevel),
	}
	cascade := kit.Checkbox{Label: "Cascade", Checked: rules.Cascade, OnChange: setting(f.options, &rules.Cascade)}
	mode = kit.Column(kit.SpaceS,
		modeChoice(th, clicks, rules.Mode, setting(f.options, &rules.Mode)),
		th.Caption(modeNotes[rules.Mode]).Layout)
	waves, note := rules.Mode == tetrix.Waves, th.Caption("Loose blocks fall further.")
	return mode, kit.Column(kit.SpaceXS,
		kit.If(!rules.Mode.Race(), level.Widget(th, clicks)),
		kit.If(waves, width.Widget(th, clicks)),
		kit.If(waves, kit.Flow(kit.SpaceM, layout.Start, cascade.Widget(th, clicks), note.Layout)))
}

// legend lists the main keys of the chosen mode.
func (f *startForm) legend() layout.Widget {
	th, first, mode := f.th, f.options.Keys.first, f.options.Rules.Mode
	entry := func(keys, use string) layout.Widget {
		return kit.Row(kit.SpaceXS, th.Badge(th.Accent, nil, keys), th.Caption(use).Layout)
	}
	named := func(c control) layout.Widget { return entry(first(c), controlNames[c]) }
	return kit.Flow(kit.SpaceS, layout.Middle,
		entry(first(tetrix.Left)+" "+first(tetrix.Right), "Move"), entry(first(tetrix.RotateRight), "Rotate"),
		named(tetrix.SoftDrop), named(tetrix.HardDrop), kit.If(mode.Modern(), named(tetrix.Hold)),
		named(pauseControl), kit.If(mode.Race(), entry(first(restartControl), "Restart")))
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
