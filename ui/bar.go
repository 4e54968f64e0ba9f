package ui

import (
	"image"
	"slices"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

var menuOrder = []activity.Menu{
	activity.FileMenu,
	activity.EditMenu,
	activity.PlayMenu,
	activity.ViewMenu,
	activity.HelpMenu,
}

// bar is the strip along the top: a menu bar, or an app bar with one overflow
// menu on a phone and wherever the menu bar does not fit.
type bar struct {
	th     *kit.Theme
	icon   appIcon
	clicks kit.Clicks
	// menus is the state of whichever menu is open.
	menus menus
	// all lists the bar's menus as they were last laid out.
	all     []barMenu
	hovered activity.Menu
	// spare is the part of the bar that had no control when it was last laid out. A toast may go there.
	spare image.Rectangle
}

// barContent is what the bar shows in one frame.
type barContent struct {
	// game is empty at Home, and daily unless a daily puzzle is showing.
	game, daily string
	commands    []activity.Command
}

// barMenu is a menu, with the place in the bar that it drops from.
type barMenu struct {
	name  activity.Menu
	x     int
	items []activity.Command
}

const (
	barMargin    = kit.SpaceXS
	barPadding   = unit.Dp(3)
	overflowMenu = activity.Menu("Menu")
)

func (b *bar) layout(gtx kit.Context, content barContent) kit.Dimensions {
	th := b.th
	layoutContent := b.layoutAppBar
	if !th.Touch && b.menuBarSize(gtx).X <= gtx.Constraints.Max.X {
		layoutContent = b.layoutMenuBar
	}
	gtx.Constraints.Min.Y = 0
	row := func(gtx kit.Context) kit.Dimensions { return layoutContent(gtx, content) }
	strip := kit.Record(gtx, kit.Column(0, kit.Pad(barMargin, barPadding, row), th.Divider))
	margin := gtx.Dp(barMargin)
	b.spare = image.Rect(b.spare.Min.X+margin, 0, b.spare.Max.X+margin, strip.Size.Y-kit.Hairline(gtx))
	kit.Fill(gtx, image.Rectangle{Max: strip.Size}, th.Surface)
	return strip.Layout(gtx)
}

// menuBarSize is the least room that the menu bar needs for its titles.
func (b *bar) menuBarSize(gtx kit.Context) image.Point {
	least := gtx.Dp(b.th.ControlSize())
	size := image.Pt(2*gtx.Dp(barMargin), least)
	for _, name := range menuOrder {
		title := kit.Record(kit.Loose(gtx), b.menuTitle(name)).Size
		size = image.Pt(size.X+max(title.X, least), max(size.Y, title.Y))
	}
	return size.Add(image.Pt(0, 2*gtx.Dp(barPadding)+kit.Hairline(gtx)))
}

func (b *bar) menuTitle(name activity.Menu) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Max.X = kit.Unbounded // a title never wraps
		return kit.Pad(10, kit.SpaceXS, b.th.Body(string(name)).Layout)(gtx)
	}
}

func (b *bar) layoutMenuBar(gtx kit.Context, content barContent) kit.Dimensions {
	th, commands, width := b.th, content.commands, gtx.Constraints.Max.X
	gtx = kit.Loose(gtx)
	b.all = b.all[:0]
	var size image.Point
	var hovered activity.Menu
	for _, name := range menuOrder {
		items := inMenu(commands, name)
		if len(items) == 0 {
			continue
		}
		state := b.clicks.For("menu " + string(name))
		control := kit.Control{Label: string(name), OnClick: func() { b.menus.toggle(name) }}
		if b.menus.name == name {
			control.Fill, control.Selected = th.Accent.Soft, true
		}
		title := kit.Record(gtx, control.Widget(th, state, b.menuTitle(name)))
		title.Draw(gtx, image.Pt(size.X, 0))
		b.all = append(b.all, barMenu{name, size.X + gtx.Dp(barMargin), items})
		size = image.Pt(size.X+title.Size.X, max(size.Y, title.Size.Y))
		if state.Hovered() {
			hovered = name
		}
	}
	// With a menu open, moving onto another title opens that one.
	if hovered != b.hovered && hovered != "" && b.menus.open() && b.menus.name != hovered {
		b.menus.openByHover(hovered)
		kit.Redraw(gtx)
	}
	b.hovered = hovered

	buttons := kit.Record(gtx, b.buttons(gtx, commands, width-size.X-gtx.Dp(kit.SpaceL)))
	buttons.Draw(gtx, image.Pt(width-buttons.Size.X, (size.Y-buttons.Size.Y)/2))
	b.spare = image.Rect(size.X, 0, width-buttons.Size.X, size.Y)
	if content.daily != "" {
		badge := kit.Record(gtx, th.Badge(th.Accent, icons.ActionToday, content.daily))
		if badge.Size.X <= b.spare.Dx() { // the window's title says it too
			badge.DrawCentred(gtx, b.spare)
		}
	}
	return kit.Dimensions{Size: image.Pt(width, size.Y)}
}

func (b *bar) layoutAppBar(gtx kit.Context, content barContent) kit.Dimensions {
	th, commands := b.th, content.commands
	isHome := func(c activity.Command) bool { return c.Label == homeLabel }
	start, name := kit.Pad(kit.SpaceS, 0, b.icon.widget(28)), appName
	if content.game != "" {
		home := commands[slices.IndexFunc(commands, isHome)]
		home.Icon = icons.NavigationArrowBack
		start, name = b.button(home), content.game
	}
	day := kit.If(content.daily != "", th.Caption(content.daily).Lines(1).Layout)
	title := kit.Column(0, th.Heading(name).Lines(1).Layout, day)
	overflow := kit.Button{Label: string(overflowMenu), Icon: icons.NavigationMoreVert}.AsIcon()
	overflow.OnClick = func() { b.menus.toggle(overflowMenu) }
	b.all = append(b.all[:0], barMenu{overflowMenu, gtx.Constraints.Max.X, overflowItems(commands)})

	room := gtx.Constraints.Max.X - 2*gtx.Dp(th.ControlSize()+kit.SpaceXS) - kit.Record(kit.Loose(gtx), title).Size.X
	commands = slices.DeleteFunc(commands, isHome)
	first := kit.Record(kit.Loose(gtx), start)
	last := kit.Record(gtx, kit.Row(0, b.buttons(gtx, commands, room), overflow.Widget(th, &b.clicks)))
	b.spare = image.Rect(first.Size.X, 0, gtx.Constraints.Max.X-last.Size.X, 0)
	return kit.Spread(kit.SpaceXS, first.Layout, title, last.Layout)(gtx)
}

// buttons returns as many of the bar's buttons as fit, Home before any other. The rest are in the menus.
func (b *bar) buttons(gtx kit.Context, commands []activity.Command, room int) layout.Widget {
	places := room / gtx.Dp(b.th.ControlSize())
	var buttons, home []layout.Widget
	for _, c := range commands {
		switch {
		case !c.InBar || places <= 0:
		case c.Label == homeLabel:
			home = append(home, b.button(c))
		default:
			buttons = append(buttons, b.button(c))
		}
	}
	return kit.Row(0, append(buttons[:min(len(buttons), max(0, places-len(home)))], home...)...)
}

func (b *bar) button(c activity.Command) layout.Widget {
	button := c.Button()
	button.OnClick = func() {
		b.menus.close()
		c.Run()
	}
	return button.AsIcon().Widget(b.th, &b.clicks)
}

func inMenu(commands []activity.Command, name activity.Menu) []activity.Command {
	return slices.DeleteFunc(slices.Clone(commands), func(c activity.Command) bool { return c.Menu != name })
}

// overflowItems puts every menu into one. What is used most, and any menu too
// short to be worth a submenu, is listed directly.
func overflowItems(commands []activity.Command) []activity.Command {
	const shortMenu = 2
	var direct, submenus []activity.Command
	for _, name := range menuOrder {
		switch items := inMenu(commands, name); {
		case len(items) == 0:
		case name == activity.PlayMenu || len(items) <= shortMenu:
			items[0].NewGroup = true
			direct = append(direct, items...)
		default:
			submenu := activity.Command{Label: string(name), Items: items, NewGroup: len(submenus) == 0}
			submenus = append(submenus, submenu)
		}
	}
	return append(direct, submenus...)
}
