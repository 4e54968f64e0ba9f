package ui

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// commands is the one list from which menus, buttons and shortcuts derive.
func (s *Shell) commands() []activity.Command {
	var list []activity.Command
	if screen := s.current.screen(); screen != nil {
		list = screen.Commands()
	} else {
		list = s.home.Commands()
	}
	if !slices.ContainsFunc(list, func(c activity.Command) bool { return c.Menu == activity.EditMenu }) &&
		!s.env.Theme.Touch {
		// The menu bar is the same on every screen, even one with nothing to undo.
		for _, c := range []activity.Command{activity.UndoCommand(false, nil), activity.RedoCommand(false, nil)} {
			list = append(list, activity.Command{Label: c.Label, Menu: c.Menu, Icon: c.Icon, Disabled: true})
		}
	}
	home := s.homeCommand()
	exit := activity.Command{
		Label: "Exit",
		Menu:  activity.FileMenu,
		Keys:  activity.Keys(activity.Ctrl("Q")),
		Run:   func() { s.window.Exit = true },
	}
	if s.env.Theme.Touch { // Back does both, so only their keys are left
		home.Menu, exit.Menu = "", ""
	}
	return slices.Concat(list, s.dailyCommands(), []activity.Command{home, exit}, s.viewCommands(), s.helpCommands())
}

const homeLabel = "Home"

func (s *Shell) homeCommand() activity.Command {
	return activity.Command{
		Label:    homeLabel,
		Menu:     activity.FileMenu,
		NewGroup: true,
		Keys:     activity.Keys(activity.Ctrl("W"), activity.Alt(key.NameHome)),
		Icon:     icons.ActionHome,
		InBar:    s.current != nil,
		Disabled: s.current == nil,
		Run:      s.env.GoHome,
	}
}

func (s *Shell) viewCommands() []activity.Command {
	now := s.fittingZoom(s.display, s.settings.Zoom)
	zoomTo := func(label string, icon kit.Icon, to zoom, keys ...activity.Shortcut) activity.Command {
		return activity.Command{
			Label:    label,
			Menu:     activity.ViewMenu,
			Icon:     icon,
			Keys:     keys,
			Disabled: to == now || to > now && !s.fits(s.display, to),
			Run:      func() { s.settings.Zoom = to; s.saveSettings() },
		}
	}
	list := []activity.Command{
		zoomTo("Zoom In", icons.ActionZoomIn, now.step(+1), activity.Ctrl("+"), activity.Ctrl("=")).InNewGroup(),
		zoomTo("Zoom Out", icons.ActionZoomOut, now.step(-1), activity.Ctrl("-")),
		zoomTo("Actual Size", nil, actualSize, activity.Ctrl("0")),
	}
	if !s.env.Theme.Touch {
		keys := activity.Key(key.NameF11).OrOnMac(activity.Shortcut{Name: "F", Modifiers: key.ModCtrl | key.ModCommand})
		list = append(list, activity.SwitchCommand("Full Screen", &s.window.FullScreen, s.env.Wake, keys))
	}
	list = append(list,
		activity.SwitchCommand("Dark Theme", &s.settings.Dark, s.saveSettings).InNewGroup(),
		activity.SwitchCommand("Reduce Motion", &s.settings.ReduceMotion, s.saveSettings))
	if s.speaker != nil {
		list = append(list, activity.SwitchCommand("Sound", &s.settings.Sound, s.saveSettings))
	}
	return list
}

func (s *Shell) helpCommands() []activity.Command {
	return []activity.Command{
		{
			Label: "How to Play",
			Menu:  activity.HelpMenu,
			Keys:  activity.Keys(activity.Key(key.NameF1)),
			Icon:  icons.ActionHelpOutline,
			Run:   func() { s.help.showHowToPlay(s.current) },
		},
		{
			Label: "Keyboard Shortcuts",
			Menu:  activity.HelpMenu,
			Keys:  activity.Keys(activity.Ctrl("?"), activity.Ctrl("/")),
			Icon:  icons.HardwareKeyboard,
			Run:   func() { s.help.showShortcuts(s.current, s.commands()) },
		},
		{
			Label:    "About",
			Menu:     activity.HelpMenu,
			NewGroup: true,
			Icon:     icons.ActionInfoOutline,
			Run:      func() { s.help.showAbout(s.current) },
		},
	}
}

// flatten returns the commands with every submenu replaced by its items.
func flatten(commands []activity.Command) []activity.Command {
	var all []activity.Command
	for _, c := range commands {
		if c.Items == nil {
			all = append(all, c)
		}
		for _, item := range flatten(c.Items) {
			item.Menu, item.Disabled = c.Menu, item.Disabled || c.Disabled
			all = append(all, item)
		}
	}
	return all
}

// followShortcuts runs the commands whose keys were pressed. The list is made
// anew for each key, since one command may enable the next.
func (s *Shell) followShortcuts(gtx kit.Context) {
	for {
		list := s.commands()
		if s.env.Dialog() != nil {
			return
		}
		var filters []event.Filter
		commands := slices.DeleteFunc(flatten(list), func(c activity.Command) bool { return c.OwnKeys })
		for _, c := range commands {
			for _, shortcut := range c.Keys {
				if (!s.typing && !s.bar.menus.open()) || !editsText(shortcut) {
					filters = append(filters, filterFor(shortcut))
				}
			}
		}
		e, ok := gtx.Event(filters...)
		if !ok {
			return
		}
		press, _ := e.(key.Event)
		i := slices.IndexFunc(commands, func(c activity.Command) bool {
			return !c.Disabled &&
				slices.ContainsFunc(c.Keys, func(k activity.Shortcut) bool { return matches(k, press) })
		})
		if press.State == key.Press && i >= 0 {
			s.bar.menus.close()
			commands[i].Run()
			kit.Redraw(gtx)
		}
	}
}

// filterFor lets Shift be held for a digit or a sign, as some keyboards need it to type them.
func filterFor(shortcut activity.Shortcut) key.Filter {
	filter := key.Filter{Name: shortcut.Name, Required: shortcut.Modifiers}
	if r, _ := utf8.DecodeRuneInString(string(shortcut.Name)); r < utf8.RuneSelf && !unicode.IsLetter(r) {
		filter.Optional = key.ModShift
	}
	return filter
}

func matches(shortcut activity.Shortcut, press key.Event) bool {
	filter := filterFor(shortcut)
	return filter.Name == press.Name && press.Modifiers&^filter.Optional == filter.Required
}

// editsText reports whether a text field, or an open menu, has its own use for a shortcut.
func editsText(shortcut activity.Shortcut) bool {
	if shortcut.Modifiers&^key.ModShift == 0 {
		isFunctionKey := len(shortcut.Name) > 1 && shortcut.Name[0] == 'F'
		return !isFunctionKey
	}
	return shortcut.Modifiers == key.ModShortcut && slices.Contains([]key.Name{"A", "C", "V", "X"}, shortcut.Name)
}
