package games_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"
	"gioui.org/io/pointer"

	"puzzlebox/ui/activity"
	"puzzlebox/ui/games"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

// TestCommandsAndLayoutChangeNothing visits every place and plays there at random. At each step it gives the screen
// something to act on, and calls Commands and Layout with no Update first. They must leave it for Update.
func TestCommandsAndLayoutChangeNothing(t *testing.T) {
	for _, display := range []uitest.Display{uitest.Desktop, uitest.Phone} {
		t.Run(display.Name, func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, display, *monkeySeed)
			for _, p := range m.everyPlace() {
				m.visit(p)
				for step := range 3 * len(provocations) {
					provocation := provocations[step%len(provocations)]
					if changes := m.changesByDrawing(provocation.do); changes != "" {
						t.Errorf("at %s (%s), after %s: %s", p.name, m.Shell.Window().Title, provocation.name, changes)
						break
					}
					m.act()
				}
			}
		})
	}
}

// everyPlace adds Home, and each game's first screen and daily puzzle, to the monkey's places.
func (m monkey) everyPlace() []place {
	all := []place{{name: "home", way: func(monkey) {}}}
	for _, game := range games.All() {
		all = append(all, place{name: game.ID, game: game.ID, way: func(monkey) {}})
	}
	for _, game := range m.Shell.Env().Dailies.Games {
		all = append(all, place{name: "daily " + game.ID, way: func(m monkey) {
			m.Shell.ShowDaily(game.ID, m.Shell.Env().Today())
			m.Settle()
		}})
	}
	return append(all, places...)
}

// provocations each leave something for the next Update to deal with.
var provocations = []struct {
	name string
	do   func(monkey)
}{
	{"a key", func(m monkey) {
		for _, name := range []key.Name{key.NameSpace, key.NameDownArrow, key.NameRightArrow, key.NameSpace} {
			m.Queue(key.Event{Name: name, State: key.Press}, key.Event{Name: name, State: key.Release})
		}
	}},
	{"a click", func(m monkey) {
		at := m.point()
		m.Queue(m.Pointer(pointer.Press, at), m.Pointer(pointer.Release, at))
	}},
	{"a command", func(m monkey) {
		commands := slices.DeleteFunc(m.Shell.Screen().Commands(), func(c activity.Command) bool {
			return c.Disabled || c.Run == nil
		})
		if len(commands) > 0 && m.Shell.Env().Dialog() == nil {
			oneOf(m, commands).Run()
		}
	}},
	{"a result", func(m monkey) {
		m.Shell.Env().Work.Held = true
		m.act()
		m.Shell.Env().Work.Held = false
		m.Shell.Env().Work.Wait()
		m.Shell.Env().Work.Deliver()
	}},
	{"two seconds", func(m monkey) { m.Now = m.Now.Add(2 * time.Second) }},
}

// changesByDrawing describes what Commands and Layout change after a provocation, or returns "" if they change nothing.
func (m monkey) changesByDrawing(provoke func(monkey)) string {
	provoke(m)
	m.Shell.Env().Work.Wait()
	m.Heard() // those of the provocation
	screen, before := m.Shell.Screen(), m.observe()
	before["the commands"] = describeCommands(screen.Commands())
	screen.Layout(m.Context())
	m.Shell.Env().Work.Wait()
	after := m.observe()
	after["the commands"] = describeCommands(screen.Commands())
	m.Frame()

	var changes []string
	for _, name := range slices.Sorted(maps.Keys(after)) {
		if was, now := before[name], after[name]; was != now {
			same := 0
			for same < min(len(was), len(now)) && was[same] == now[same] {
				same++
			}
			from := max(0, same-40)
			changes = append(changes, fmt.Sprintf("%s went from %.100q to %.100q", name, was[from:], now[from:]))
		}
	}
	return strings.Join(changes, "; ")
}

// observe returns all that can be seen of the app's state without calling Commands or Layout. Activities save
// themselves on every change, so their files show most of it.
func (m monkey) observe() map[string]string {
	env := m.Shell.Env()
	state := map[string]string{
		"the dialog":     fmt.Sprintf("%p", env.Dialog()),
		"the toast":      env.CurrentToast(m.Context()),
		"the sounds":     fmt.Sprint(m.Heard()),
		"the randomness": m.RandomState(),
	}
	if screen, ok := m.Shell.Screen().(activity.Activity); ok {
		state["the title"], state["the summary"] = screen.Title(), fmt.Sprint(screen.Summary())
	}
	if screen, ok := m.Shell.Screen().(activity.Finisher); ok {
		result, ended := screen.Result()
		state["the result"] = fmt.Sprint(ended, result.Headline, result.Remark, result.Figures)
	}
	env.Store.Flush()
	_ = filepath.WalkDir(m.Dir, func(path string, _ fs.DirEntry, _ error) error { // which never fails
		content, _ := os.ReadFile(path) // a folder has none
		state[strings.TrimPrefix(path, m.Dir)] = string(content)
		return nil
	})
	return state
}

func describeCommands(commands []activity.Command) string {
	var text strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&text, "%s (disabled: %t, mark %d) %s", c.Label, c.Disabled, c.Mark, describeCommands(c.Items))
	}
	return text.String()
}

// impure is a screen that counts in the wrong place.
type impure struct {
	inCommands, inLayout bool
	count                int
}

func (s *impure) Title() string                       { return fmt.Sprint(s.count) }
func (s *impure) Update(kit.Context) []activity.Event { return nil }
func (s *impure) Summary() activity.Summary           { return activity.Summary{} }
func (s *impure) Preview(kit.Context) kit.Dimensions  { return kit.Dimensions{} }

func (s *impure) Commands() []activity.Command {
	if s.inCommands {
		s.count++
	}
	return nil
}

func (s *impure) Layout(gtx kit.Context) kit.Dimensions {
	if s.inLayout {
		for range kit.KeyPresses(gtx, nil, key.NameSpace) {
			s.count++
		}
	}
	return kit.Dimensions{}
}

func TestAScreenThatChangesWhileItIsDrawnIsCaught(t *testing.T) {
	for _, screen := range []impure{{}, {inCommands: true}, {inLayout: true}} {
		game := activity.Game{ID: "impure", New: func(*activity.Env) activity.Activity { return &screen }}
		m := monkey{App: uitest.Start(t, uitest.Desktop, game)}
		changes := m.changesByDrawing(provocations[0].do)
		if (changes != "") != (screen.inCommands || screen.inLayout) {
			t.Errorf("%+v: the changes found are %q", screen, changes)
		}
	}
}
