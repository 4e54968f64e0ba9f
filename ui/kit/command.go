package kit

import (
	"strings"

	"gioui.org/io/key"
	"golang.org/x/exp/shiny/materialdesign/icons"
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
	Icon    Icon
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
func (c Command) Button() Button {
	return Button{
		Label: strings.TrimSuffix(c.Label, "…"), Icon: c.Icon,
		Selected: c.Mark == Checked, Disabled: c.Disabled, OnClick: c.Run,
	}
}

// NewGameCommand is New Game, with the same words, key and place in every game.
func NewGameCommand(run func()) Command {
	return Command{Label: "New Game", Menu: FileMenu, Keys: Keys(Ctrl("N")), Icon: icons.ContentAddCircleOutline, Run: run}
}

// ResumeLabel names the command that undoes a New Game.
const ResumeLabel = "Resume Last Game"

// ResumeNotice is the toast for a new game that replaces an unfinished one.
const ResumeNotice = "“" + ResumeLabel + "” brings back the game you left."

// ResumeCommand is Resume Last Game, with the same words and place in every game.
func ResumeCommand(enabled bool, run func()) Command {
	return Command{Label: ResumeLabel, Menu: FileMenu, Icon: icons.ActionHistory, Disabled: !enabled, Run: run}
}

// RestartCommand is Restart, with the same words, key and place in every game.
func RestartCommand(enabled bool, run func()) Command {
	return Command{Label: "Restart", Menu: PlayMenu, Keys: Keys(Ctrl("R")), Icon: icons.AVReplay, Disabled: !enabled, Run: run}
}

// BestScoresCommand is Best Scores, which comes last in Play in every game.
func BestScoresCommand(run func()) Command {
	return Command{Label: "Best Scores…", Menu: PlayMenu, NewGroup: true, Icon: icons.ToggleStar, Run: run}
}

// SwitchCommand is a command of the View menu that turns an option on or off, and then saves.
func SwitchCommand(label string, on *bool, save func(), keys ...Shortcut) Command {
	return Command{Label: label, Menu: ViewMenu, Keys: keys, Mark: Check(*on), Run: func() {
		*on = !*on
		save()
	}}
}

// UndoCommand is Undo, with the same words, key and place in every game.
func UndoCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Undo", Menu: EditMenu, Keys: Keys(Ctrl("Z")), Icon: icons.ContentUndo,
		InBar: true, Disabled: !enabled, Run: run,
	}
}

// RedoCommand is Redo, with the same words, keys and place in every game.
func RedoCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Redo", Menu: EditMenu, Keys: Keys(Ctrl("Y"), CtrlShift("Z")), Icon: icons.ContentRedo,
		InBar: true, Disabled: !enabled, Run: run,
	}
}

// HintCommand is Hint, with the same words, key and place in every game.
func HintCommand(enabled bool, run func()) Command {
	return Command{
		Label: "Hint", Menu: PlayMenu, Keys: Keys(Ctrl("H")), Icon: icons.ActionLightbulbOutline,
		InBar: true, Disabled: !enabled, Run: run,
	}
}

// Shortcut is a key with its modifiers.
type Shortcut struct {
	Name      key.Name
	Modifiers key.Modifiers
}

// Keys lists shortcuts.
func Keys(shortcuts ...Shortcut) []Shortcut { return shortcuts }

// Key is a key on its own.
func Key(name key.Name) Shortcut { return Shortcut{Name: name} }

// Ctrl is a key with Ctrl, or with Command on macOS.
func Ctrl(name key.Name) Shortcut { return Shortcut{name, key.ModShortcut} }

// CtrlShift is Ctrl with Shift as well.
func CtrlShift(name key.Name) Shortcut { return Shortcut{name, key.ModShortcut | key.ModShift} }

// Alt is a key with Alt.
func Alt(name key.Name) Shortcut { return Shortcut{name, key.ModAlt} }

// keyNames spells out the keys that Gio names with a symbol few people know.
var keyNames = map[key.Name]string{
	key.NameReturn: "Enter", key.NameEnter: "Keypad Enter", key.NameEscape: "Esc", key.NameHome: "Home", key.NameEnd: "End",
	key.NameDeleteBackward: "Backspace", key.NameDeleteForward: "Delete",
	key.NamePageUp: "Page Up", key.NamePageDown: "Page Down",
}

// String returns the shortcut as menus show it, such as "Ctrl+Shift+Z".
func (s Shortcut) String() string {
	name, spelt := keyNames[s.Name]
	if !spelt {
		name = string(s.Name)
	}
	if s.Modifiers == 0 {
		return name
	}
	return strings.ReplaceAll(s.Modifiers.String(), "-", "+") + "+" + name
}
