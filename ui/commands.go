package ui

import (
	"cmp"
	"slices"
	"unicode"
	"unicode/utf8"

	"gioui.org/io/event"
	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/model/prose"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/kit"
)

// commands is the one list from which menus, buttons and shortcuts derive.
func (s *Shell) commands() []activity.Command {
	list := s.Screen().Commands()
	if s.current != nil {
		list = slices.Concat(list, s.dailyCommands(), []activity.Command{s.homeCommand()})
	}
	exit := activity.Command{
		Label: "Exit",
		Menu:  activity.FileMenu,
		Keys:  activity.Keys(activity.Ctrl("Q")),
		Run:   func() { s.window.Exit = true },
	}
	if s.env.Theme.Touch { // Back leaves the app, so only the key is kept
		exit.Menu = ""
	}
	return slices.Concat(list, []activity.Command{exit}, s.viewCommands(), s.helpCommands())
}

const homeLabel = "Home"

func (s *Shell) homeCommand() activity.Command {
	home := activity.Command{
		Label: homeLabel, Menu: activity.FileMenu, NewGroup: true, Icon: icons.ActionHome, InBar: true,
		Keys: activity.Keys(activity.Ctrl("W"), activity.Alt(key.NameHome)), Run: s.ShowHome,
	}
	if s.env.Theme.Touch { // the bar has an arrow for it
		home.Menu = ""
	}
	return home
}

func (s *Shell) themeCommand() activity.Command {
	theme := activity.Command{Label: "Theme", Menu: activity.ViewMenu, NewGroup: true, Icon: icons.ImageBrightness4}
	for _, choice := range themeChoices {
		theme.Items = append(theme.Items, activity.Command{
			Label: prose.Capitalised(string(choice)), Mark: activity.Radio(choice == s.settings.Theme),
			Run: func() {
				s.settings.Theme = choice
				s.saveSettings()
			},
		})
	}
	return theme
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
		s.themeCommand(),
		activity.SwitchCommand("Reduce Motion", &s.settings.ReduceMotion, s.saveSettings))
	if s.speaker != nil {
		list = append(list, activity.SwitchCommand("Sound", &s.settings.Sound, s.saveSettings))
	}
	return list
}

func (s *Shell) helpCommands() []activity.Command {
	label := howToPlay
	if s.current != nil {
		label = cmp.Or(s.current.HelpTitle, label)
	}
	return []activity.Command{
		{
			Label: label,
			Menu:  activity.HelpMenu,
			Keys:  activity.Keys(activity.Key(key.NameF1)),
			Icon:  icons.ActionHelpOutline,
			Run:   func() { s.help.showHowToPlay(s.game(s.settings.Game)) },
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

// handleShortcuts runs the commands whose keys were pressed. The list is made
// anew for each key, since one command may enable the next.
func (s *Shell) handleShortcuts(gtx kit.Context) {
	for {
		if dialog := s.env.Dialog(); dialog != nil && !dialog.Transient {
			return
		}
		var filters []event.Filter
		grabbed := s.grabbedKeys()
		commands := slices.DeleteFunc(flatten(s.commands()), func(c activity.Command) bool { return c.OwnKeys })
		for _, c := range commands {
			for _, shortcut := range c.Keys {
				typed := (s.typing || s.bar.menus.open()) && editsText(shortcut)
				if !typed && !slices.Contains(grabbed, shortcut.Name) {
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
			s.closeIntro()
			commands[i].Run()
			kit.Redraw(gtx)
		}
	}
}

func (s *Shell) grabbedKeys() []key.Name {
	if grabber, ok := s.Screen().(activity.KeyGrabber); ok {
		return grabber.GrabbedKeys()
	}
	return nil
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
