package ui

import (
	"cmp"
	"image"
	"slices"

	"gioui.org/layout"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// help makes the dialogs of the Help menu.
type help struct {
	env     *activity.Env
	icon    appIcon
	version string
	games   []activity.Game
}

var closeAction = []kit.Action{kit.CloseAction()}

const howToPlay = "How to Play"

func helpTitle(g *game) string { return cmp.Or(g.HelpTitle, howToPlay+" "+g.Name) }

var homeTopics = []activity.Topic{
	{
		Heading: "Choose a game",
		Text:    "Every game is saved as you play, and is waiting when you come back. Each has its own How to Play.",
	},
	{
		Heading: "Daily puzzles",
		Text: "Each game has one puzzle a day, the same for everyone, and harder from Monday to Sunday. Solve any " +
			"one to keep your streak. Past days can be played from the calendar, but don't add to it.",
	},
}

// showHowToPlay shows a game's first card and then its topics. At Home, where g is nil, it describes the whole app.
func (h help) showHowToPlay(g *game) {
	dialog := &kit.Dialog{Title: howToPlay, Width: 540, Actions: closeAction}
	if g == nil {
		topics := slices.Clone(homeTopics)
		for _, g := range h.games {
			topics = append(topics, activity.Topic{Heading: g.Name, Text: g.Blurb})
		}
		dialog.Body = h.topics(topics)
	} else {
		dialog.Title, dialog.Body = helpTitle(g), h.topics(g.Help)
	}
	if introducer, ok := g.screen().(activity.Introducer); ok {
		th := h.env.Theme
		dialog.Body = kit.Column(kit.SpaceL, introCard(th, introducer.Intro()), th.Divider, dialog.Body)
	}
	h.env.Show(dialog)
}

func (h help) topics(topics []activity.Topic) layout.Widget {
	th := h.env.Theme
	sections := make([]layout.Widget, len(topics))
	for i, topic := range topics {
		sections[i] = kit.Column(2, th.Strong(topic.Heading).Layout, th.Body(topic.Text).Layout)
	}
	return kit.Column(kit.SpaceM, sections...)
}

func (h help) showShortcuts(current *game, commands []activity.Command) {
	th := h.env.Theme
	var sections []layout.Widget
	add := func(heading string, uses []activity.KeyUse) {
		rows := []layout.Widget{th.Strong(heading).Layout}
		for _, use := range uses {
			rows = append(rows, keyRow(th, use))
		}
		if len(uses) > 0 {
			sections = append(sections, kit.Column(kit.SpaceXS, rows...))
		}
	}
	if lister, ok := current.screen().(activity.KeyLister); ok {
		uses := lister.Keys()
		if _, ends := lister.(activity.Finisher); ends {
			uses = append(slices.Clip(uses), activity.KeyUse{Action: "Go on from a result", Keys: "Enter"})
		}
		add(current.Name, uses)
	}
	commands = flatten(commands)
	for _, name := range menuOrder {
		var uses []activity.KeyUse
		for _, c := range inMenu(commands, name) {
			if len(c.Keys) > 0 {
				uses = append(uses, activity.KeyUse{Action: c.Button().Label, Keys: c.Keys[0].String()})
			}
		}
		add(string(name), uses)
	}
	add("Everywhere", []activity.KeyUse{
		{Action: "Open the menus", Keys: "F10"},
		{Action: "Go to the next control", Keys: "Tab"},
		{Action: "Close a menu or dialog", Keys: "Esc"},
	})
	h.env.Show(&kit.Dialog{Title: "Keyboard Shortcuts", Width: 960, Actions: closeAction, Body: inColumns(sections)})
}

// inColumns sets sections in as many columns as fit, like a newspaper's, and of much the same height.
func inColumns(sections []layout.Widget) layout.Widget {
	const leastWidth, gutter = 250, 36
	return func(gtx kit.Context) kit.Dimensions {
		room, gap := gtx.Constraints.Max.X, gtx.Dp(kit.SpaceL)
		columns := kit.TileColumns(gtx, gutter, gtx.Metric.SpToDp(leastWidth))
		pitch := (room + gtx.Dp(gutter)) / columns
		gtx.Constraints.Max.X = pitch - gtx.Dp(gutter)
		gtx.Constraints.Min = image.Pt(gtx.Constraints.Max.X, 0)

		recorded, total := make([]kit.Recording, len(sections)), 0
		for i, section := range sections {
			recorded[i] = kit.Record(gtx, section)
			total += recorded[i].Size.Y + gap
		}
		// Each goes in the column that its middle would be in, were they one strip cut evenly.
		heights, above := make([]int, columns), 0
		for _, section := range recorded {
			column := (above + section.Size.Y/2) * columns / total
			section.Draw(gtx, image.Pt(column*pitch, heights[column]))
			heights[column] += section.Size.Y + gap
			above += section.Size.Y + gap
		}
		return kit.Dimensions{Size: image.Pt(room, slices.Max(heights)-gap)}
	}
}

// keyRow keeps the keys at the right, and wraps the action beside them unless that leaves it too little room.
func keyRow(th *kit.Theme, use activity.KeyUse) layout.Widget {
	const leastAction = 110
	return func(gtx kit.Context) kit.Dimensions {
		keys := kit.Record(kit.Loose(gtx), keyCap(th, use.Keys))
		if gtx.Constraints.Max.X-keys.Size.X < gtx.Sp(leastAction) {
			return th.Labelled(use.Action, keys.Layout)(gtx)
		}
		return kit.Spread(kit.SpaceS, nil, th.Body(use.Action).Layout, keys.Layout)(gtx)
	}
}

func keyCap(th *kit.Theme, keys string) layout.Widget {
	box := kit.Box{Fill: th.Surface, Border: th.Border, Radius: 6}
	return box.Around(kit.Pad(kit.SpaceS, 3, th.Caption(keys).In(th.Text).Layout))
}

var credits = []activity.Topic{
	{
		Heading: "Built with",
		Text:    "Go (BSD licence), Gio (MIT licence or Unlicense) and other open-source Go libraries.",
	},
	{Heading: "Type and icons", Text: "Inter, by the Inter Project Authors (SIL Open Font License 1.1). " +
		"Material Design icons, by Google (Apache License 2.0)."},
}

func (h help) showAbout(g *game) {
	th := h.env.Theme
	var current, credit layout.Widget
	if g != nil {
		current = th.Body(g.Name + ": " + g.Blurb).Centred().Layout
		credit = kit.If(g.Credit != "", th.Caption(g.Credit).In(th.Text).Centred().Layout)
	}
	h.env.Show(&kit.Dialog{Width: 420, Height: 470, Actions: closeAction, Body: kit.Column(kit.SpaceM,
		kit.Column(kit.SpaceXS,
			kit.Centred(h.icon.widget(72)),
			th.Title(appName).Centred().Layout,
			th.Body("Version "+h.version).Centred().Layout,
			th.Body("The Puzzlebox authors").Centred().Layout),
		current, credit, th.Divider, h.topics(credits),
	)})
}
