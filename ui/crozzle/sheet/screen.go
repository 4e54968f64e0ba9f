// Package sheet is the screen that makes a worksheet: a list on one side, and its pages on the other.
package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gioui.org/widget"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/listbox"
	"puzzlebox/ui/kit"
)

// Screen is a worksheet being made, either from a list of its own or from a crozzle.
type Screen struct {
	env *activity.Env
	// A worksheet of its own is kept in file, and one whose crozzle can be edited in link. The other is nil.
	file *store.File[draft]
	link *link
	// inputs lists files that no save may replace.
	inputs []string

	// box is nil where the words cannot be changed.
	box                *listbox.Box
	settings           worksheet.Settings
	title, instruction widget.Editor
	builder            builder
	saver              saver

	view view
}

// draft is the stored form of a worksheet of its own.
type draft struct {
	List     listbox.Source     `json:"list"`
	Settings worksheet.Settings `json:"settings"`
	// The grid, and the words that it was laid out for.
	Rows    int                 `json:"rows,omitempty"`
	Columns int                 `json:"columns,omitempty"`
	Words   []string            `json:"words,omitempty"`
	Grid    []crozzle.Placement `json:"grid,omitempty"`
}

func (d draft) puzzle() (crozzle.Puzzle, error) {
	if len(d.Grid) == 0 {
		return crozzle.Puzzle{}, nil
	}
	list := make([]entries.Entry, len(d.Words))
	for i, word := range d.Words {
		list[i].Word = crozzle.Fold(word)
	}
	p := crozzle.Puzzle{
		Rows:       d.Rows,
		Columns:    d.Columns,
		Config:     entries.Rules(list),
		Words:      entries.Words(list),
		Placements: d.Grid,
	}
	turned := func(w crozzle.Placement) bool { return w.Direction > crozzle.Vertical }
	if !crozzle.SizeAllowed(d.Rows, d.Columns) || slices.ContainsFunc(d.Grid, turned) || !crozzle.Check(p).Valid() {
		return crozzle.Puzzle{}, errors.New("the grid is not valid")
	}
	return p, nil
}

func newScreen(env *activity.Env) *Screen {
	s := &Screen{env: env, saver: saver{env: env}}
	s.builder = builder{env: env, placed: s.keep}
	return s
}

// New returns the worksheet that was last being made from a list, or an empty one.
func New(env *activity.Env) *Screen {
	s := newScreen(env)
	file := store.NewFile[draft](env.Store, "crozzle-worksheet", 1)
	var kept draft
	file.Load(draft{}, func(d draft) error {
		puzzle, err := d.puzzle()
		if err == nil {
			kept, s.builder.puzzle = d, puzzle
		}
		return err
	})
	s.begin(kept.List, kept.Settings)
	s.file = &file
	return s
}

func (s *Screen) begin(source listbox.Source, settings worksheet.Settings) {
	s.setSettings(settings)
	s.box = listbox.New(s.env, entries.Options{Worksheet: true}, s.changed)
	s.box.Set(source, "")
	if !s.box.Empty() && len(s.builder.puzzle.Placements) > 0 {
		s.view.tab = previewTab
	}
}

func (s *Screen) setSettings(settings worksheet.Settings) {
	s.settings = settings
	s.title.SetText(settings.Title)
	s.instruction.SetText(settings.Instruction)
}

// Enter is called before the screen is shown.
func (s *Screen) Enter() {
	if s.box != nil && s.box.Empty() && !s.env.Theme.Touch { // a soft keyboard would hide the screen before it is seen
		s.box.Area().Focus()
	}
}

// effective returns the settings, with the list's own title unless another has been typed.
func (s *Screen) effective() worksheet.Settings {
	settings := s.settings
	settings.Title = strings.TrimSpace(settings.Title)
	if s.box != nil {
		settings.Title = cmp.Or(settings.Title, s.box.Result().Title)
	}
	return settings
}

// changed follows any change to the list or the settings.
func (s *Screen) changed() {
	switch {
	case s.box == nil:
		s.builder.update(s.builder.list, s.effective())
	case !s.box.Busy():
		s.builder.update(s.box.Result().Entries, s.effective())
	}
	s.keep()
}

func (s *Screen) keep() {
	s.saver.forget()
	if s.link != nil {
		s.link.retitle(s.Title())
		if s.Placed() {
			s.link.revise(s.Crozzle())
		}
	}
	if s.file != nil {
		p := s.builder.puzzle
		s.file.Save(draft{s.box.Source(), s.settings, p.Rows, p.Columns, p.Words.All(), p.Placements})
	}
}

// Title returns the title that has been given, or "".
func (s *Screen) Title() string { return s.effective().Title }

// Placed reports whether there is a grid for the list as that now is.
func (s *Screen) Placed() bool { return s.box != nil && !s.box.Busy() && s.builder.fits() }

// Crozzle returns the worksheet as a crozzle, which it must be Placed for.
func (s *Screen) Crozzle() crozzle.Puzzle {
	p := crozzle.Puzzle{Config: crozzle.Classic()}
	if s.link != nil {
		p = s.link.original
	}
	p.Rows, p.Columns, p.Placements = s.builder.puzzle.Rows, s.builder.puzzle.Columns, s.builder.puzzle.Placements
	return worksheet.ToCrozzle(p, s.builder.list, s.settings)
}

// ListPath returns the file that the list came from, or "".
func (s *Screen) ListPath() string {
	if s.box == nil {
		return ""
	}
	return s.box.Source().Path
}

// Commands returns the screen's commands.
func (s *Screen) Commands() []activity.Command {
	var commands []activity.Command
	if s.file != nil {
		commands = append(commands, activity.Command{
			Label:    "New Worksheet",
			Menu:     activity.FileMenu,
			Keys:     []activity.Shortcut{activity.Ctrl("N")},
			Run:      s.confirmClear,
			Disabled: s.box.Empty() && s.settings.Title == "",
		}, activity.Command{Label: "Open List…", Menu: activity.FileMenu, Keys: []activity.Shortcut{activity.Ctrl("O")}, Run: s.box.Open})
	}
	for _, format := range worksheet.Formats {
		commands = append(commands, s.saveCommand(format))
	}
	if s.box != nil {
		commands = append(commands, s.anotherCommand())
	}
	return commands
}

// ready reports whether the pages are those of the list and settings as they now are.
func (s *Screen) ready() bool {
	return s.builder.printout != nil && !s.builder.busy() && (s.box == nil || !s.box.Busy())
}

func (s *Screen) saveCommand(format worksheet.Format) activity.Command {
	command := activity.Command{
		Label:    "Save as " + format.Name + "…",
		Menu:     activity.FileMenu,
		Disabled: !s.ready(),
		Run: func() {
			name := s.Title()
			if s.box != nil {
				name = cmp.Or(name, s.box.Source().Name)
			}
			s.saver.save(s.builder.printout.Sheet, format, name, append(slices.Clip(s.inputs), s.ListPath()))
		},
	}
	if format.Name == worksheet.PDF.Name {
		command.Icon, command.Keys, command.NewGroup = icons.ContentSave, []activity.Shortcut{
			activity.Ctrl("S"),
			activity.Ctrl("P"),
		}, true
	}
	return command
}

func (s *Screen) anotherCommand() activity.Command {
	run := s.builder.anotherLayout
	if s.link != nil && slices.Equal(s.builder.puzzle.Placements, s.link.original.Placements) {
		run = func() {
			s.env.Confirm(
				"Replace the crozzle's grid?",
				"The words will be laid out afresh, in a grid of their own size.",
				kit.Action{Label: "Replace", Emphasis: kit.Primary, Run: s.builder.anotherLayout},
			)
		}
	}
	return activity.Command{
		Label:    "Another Layout",
		Menu:     activity.EditMenu,
		Icon:     icons.AVShuffle,
		Keys:     []activity.Shortcut{activity.Ctrl("G")},
		Disabled: len(s.builder.list) < 2 || s.builder.placing.Running(),
		Run:      run,
	}
}

func (s *Screen) confirmClear() {
	s.env.Confirm(
		"Begin a new worksheet?",
		"This one's list, title and grid will be cleared.",
		kit.Action{Label: "Clear", Emphasis: kit.Destructive, Run: func() {
			s.setSettings(worksheet.Settings{Paper: s.settings.Paper})
			s.builder.puzzle, s.view.tab = crozzle.Puzzle{}, listTab
			s.box.Set(listbox.Source{}, "")
			s.Enter()
		}},
	)
}
