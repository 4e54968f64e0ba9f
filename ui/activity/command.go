package activity

import (
	"strings"

	"puzzlebox/ui/kit"
)

// Menu names one of the menu bar's menus.
type Menu string

// The menus.
const (
	FileMenu Menu = "File"
	EditMenu Menu = "Edit"
	PlayMenu Menu = "Play"
	ViewMenu Menu = "View"
	HelpMenu Menu = "Help"
)

// Command is something the user can ask for. Menus, shortcuts, the bar's
// buttons and the sheet of shortcuts all derive from one list of them.
type Command struct {
	Label string
	Menu  Menu
	// NewGroup puts a line above the command in its menu.
	NewGroup bool
	// Keys run the command. The first is shown in the menu.
	Keys []Shortcut
	// OwnKeys leaves the activity to read the Keys, as it must to tell a held key from a new press.
	OwnKeys bool
	Icon    kit.Icon
	// InBar also shows the command as an icon button in the bar, where there is room.
	InBar    bool
	Disabled bool
	Mark     Mark
	// A command has either Run or a submenu of Items.
	Run   func()
	Items []Command
}

// Mark shows the state of a command that switches or chooses something.
type Mark int

// The marks. Check and Radio pick the right one.
const (
	NoMark Mark = iota
	Unchecked
	Checked
	Unchosen
	Chosen
)

// Check is the mark of a command that switches something on and off.
func Check(on bool) Mark {
	if on {
		return Checked
	}
	return Unchecked
}

// Radio is the mark of a command that is one of several alternatives.
func Radio(chosen bool) Mark {
	if chosen {
		return Chosen
	}
	return Unchosen
}

// InNewGroup returns the command with a line above it in its menu.
func (c Command) InNewGroup() Command {
	c.NewGroup = true
	return c
}

// Button returns a button that does what the command does.
func (c Command) Button() kit.Button {
	return kit.Button{
		Label: strings.TrimSuffix(c.Label, "…"), Icon: c.Icon,
		Selected: c.Mark == Checked, Disabled: c.Disabled, OnClick: c.Run,
	}
}
