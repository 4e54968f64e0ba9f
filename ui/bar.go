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

var menuOrder = []activity.Menu{activity.FileMenu, activity.EditMenu, activity.PlayMenu, activity.ViewMenu, activity.HelpMenu}

// bar is the strip along the top: a menu bar, or an app bar with one overflow
// menu on a phone and wherever the menu bar does not fit.
type bar struct {
	clicks kit.Clicks
	// menus are those of the last frame.
	menus   []barMenu
	hovered activity.Menu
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

func (s *Shell) layoutBar(gtx kit.Context) kit.Dimensions {
	th, commands := s.env.Theme, s.commands()
	layoutContent := s.layoutAppBar
	if !th.Touch && s.menuBarSize(gtx).X <= gtx.Constraints.Max.X {
		layoutContent = s.layoutMenuBar
	}
	gtx.Constraints.Min.Y = 0
	content := kit.Record(gtx, kit.Column(0,
		kit.Pad(barMargin, barPadding, func(gtx kit.Context) kit.Dimensions { return layoutContent(gtx, commands) }), th.Divider))
	kit.Fill(gtx, image.Rectangle{Max: content.Size}, th.Surface)
	return content.Layout(gtx)
}

// menuBarSize is the least room that the menu bar needs for its titles.
func (s *Shell) menuBarSize(gtx kit.Context) image.Point {
	least := gtx.Dp(s.env.Theme.ControlSize())
	size := image.Pt(2*gtx.Dp(barMargin), least)
	for _, name := range menuOrder {
		title := kit.Record(kit.Loose(gtx), s.menuTitle(name)).Size
		size = image.Pt(size.X+max(title.X, least), max(size.Y, title.Y))
	}
	return size.Add(image.Pt(0, 2*gtx.Dp(barPadding)+kit.Hairline(gtx)))
}

func (s *Shell) menuTitle(name activity.Menu) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		gtx.Constraints.Max.X = kit.Unbounded // a title never wraps
		return kit.Pad(10, kit.SpaceXS, s.env.Theme.Body(string(name)).Layout)(gtx)
	}
}

func (s *Shell) layoutMenuBar(gtx kit.Context, commands []activity.Command) kit.Dimensions {
	th, width := s.env.Theme, gtx.Constraints.Max.X
	gtx = kit.Loose(gtx)
	s.bar.menus = s.bar.menus[:0]
	var size image.Point
	var hovered activity.Menu
	for _, name := range menuOrder {
		state := s.bar.clicks.For("menu " + string(name))
		control := kit.Control{Label: string(name), OnClick: func() { s.menus.toggle(name) }}
		if s.menus.name == name {
			control.Fill, control.Selected = th.Accent.Soft, true
		}
		title := kit.Record(gtx, func(gtx kit.Context) kit.Dimensions { return control.Layout(gtx, th, state, s.menuTitle(name)) })
		title.Draw(gtx, image.Pt(size.X, 0))
		s.bar.menus = append(s.bar.menus, barMenu{name, size.X + gtx.Dp(barMargin), inMenu(commands, name)})
		size = image.Pt(size.X+title.Size.X, max(size.Y, title.Size.Y))
		if state.Hovered() {
			hovered = name
		}
	}
	// With a menu open, moving onto another title opens that one.
	if hovered != s.bar.hovered && hovered != "" && s.menus.open() && s.menus.name != hovered {
		s.menus.slideTo(hovered)
		kit.Redraw(gtx)
	}
	s.bar.hovered = hovered

	buttons := kit.Record(gtx, s.barButtons(gtx, commands, width-size.X-gtx.Dp(kit.SpaceL)))
	buttons.Draw(gtx, image.Pt(width-buttons.Size.X, (size.Y-buttons.Size.Y)/2))
	if label := s.current.dailyLabel(); label != "" {
		badge := kit.Record(gtx, th.Badge(th.Accent, icons.ActionToday, label))
		free := image.Rect(size.X, 0, width-buttons.Size.X, size.Y)
		if badge.Size.X <= free.Dx() { // the window's title says it too
			badge.DrawCentred(gtx, free)
		}
	}
	return kit.Dimensions{Size: image.Pt(width, size.Y)}
}

func (s *Shell) layoutAppBar(gtx kit.Context, commands []activity.Command) kit.Dimensions {
	th := s.env.Theme
	start, name := kit.Pad(kit.SpaceS, 0, s.appIcon(28)), appName
	if s.current != nil {
		home := s.homeCommand()
		home.Icon = icons.NavigationArrowBack
		start, name = s.barButton(home), s.current.Name
	}
	label := s.current.dailyLabel()
	title := kit.Column(0, th.Heading(name).Lines(1).Layout, kit.If(label != "", th.Caption(label).Lines(1).Layout))
	overflow := s.iconButton(kit.Button{
		Label: string(overflowMenu), Icon: icons.NavigationMoreVert, OnClick: func() { s.menus.toggle(overflowMenu) },
	})
	s.bar.menus = append(s.bar.menus[:0], barMenu{overflowMenu, gtx.Constraints.Max.X, overflowItems(commands)})

	room := gtx.Constraints.Max.X - 2*gtx.Dp(th.ControlSize()+kit.SpaceXS) - kit.Record(kit.Loose(gtx), title).Size.X
	commands = slices.DeleteFunc(commands, func(c activity.Command) bool { return c.Label == s.homeCommand().Label })
	return kit.Spread(kit.SpaceXS, start, title, kit.Row(0, s.barButtons(gtx, commands, room), overflow))(gtx)
}

// barButtons returns as many of the bar's buttons as fit. The rest are in the menus.
func (s *Shell) barButtons(gtx kit.Context, commands []activity.Command, room int) layout.Widget {
	var buttons []layout.Widget
	for _, c := range commands {
		if c.InBar && (len(buttons)+1)*gtx.Dp(s.env.Theme.ControlSize()) <= room {
			buttons = append(buttons, s.barButton(c))
		}
	}
	return kit.Row(0, buttons...)
}

func (s *Shell) barButton(c activity.Command) layout.Widget {
	button := c.Button()
	button.OnClick = func() { s.menus.close(); c.Run() }
	return s.iconButton(button)
}

func (s *Shell) iconButton(button kit.Button) layout.Widget {
	button.IconOnly, button.Emphasis = true, kit.Quiet
	return button.Widget(s.env.Theme, &s.bar.clicks)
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
			submenus = append(submenus, activity.Command{Label: string(name), Items: items, NewGroup: len(submenus) == 0})
		}
	}
	return append(direct, submenus...)
}
