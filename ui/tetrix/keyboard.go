package tetrix

import (
	"slices"
	"strings"
	"unicode"

	"gioui.org/io/event"
	"gioui.org/io/key"

	"puzzlebox/ui/kit"
)

// keyboard knows which keys are down, since the system's own repeats look just
// like presses. It outlasts a pause: a key held through one does nothing more.
type keyboard struct{ down []key.Name }

func (s *screen) followKeys(gtx kit.Context) {
	names := []key.Name{key.NameShift, key.NameReturn, key.NameEnter}
	for c := range controls {
		names = append(names, s.options.Keys.of(c)...)
	}
	switch {
	case s.phase == playing:
		names = append(names, key.NameTab) // which would give a button the focus
	case !gtx.Focused(nil):
		// The button that has the focus is pressed with these.
		names = slices.DeleteFunc(names, func(name key.Name) bool { return name == key.NameReturn || name == key.NameSpace })
	}
	var filters []event.Filter
	for _, name := range names {
		filters = append(filters, key.Filter{Name: name, Optional: key.ModShift})
	}
	for _, name := range commandKeys {
		filters = append(filters, key.Filter{Name: name, Optional: ^key.Modifiers(0)})
	}
	for e := range kit.Events(gtx, filters...) {
		if e, ok := e.(key.Event); ok {
			s.handleKey(e)
		}
	}
}

func (s *screen) handleKey(e key.Event) {
	// Some releases would go unseen: under Ctrl they belong to the shell's
	// shortcuts, and Shift gives a digit or a sign another name.
	if slices.Contains(commandKeys, e.Name) {
		s.keysUp(func(key.Name) bool { return true })
		return
	}
	if e.Name == key.NameShift {
		s.keysUp(changesWithShift)
	}
	switch {
	case e.State == key.Release:
		s.keysUp(func(name key.Name) bool { return name == e.Name })
	case !slices.Contains(s.keyboard.down, e.Name):
		s.keyboard.down = append(s.keyboard.down, e.Name)
		s.keyDown(e.Name)
	}
}

func changesWithShift(name key.Name) bool { return len(name) == 1 && !unicode.IsLetter(rune(name[0])) }

func (s *screen) keyDown(name key.Name) {
	c, _, bound := s.options.Keys.find(name)
	enter := name == key.NameReturn || name == key.NameEnter
	switch {
	case enter && s.phase == paused:
		s.resume()
	case enter && !s.underWay():
		s.start()
	case bound && c == pauseControl:
		s.catchUp()
		s.togglePause()
	case bound:
		s.press(c)
	}
}

// keysUp releases the chosen keys, and each control that has no other key down.
func (s *screen) keysUp(chosen func(key.Name) bool) {
	isDown := func(name key.Name) bool { return slices.Contains(s.keyboard.down, name) }
	for _, name := range slices.Clone(s.keyboard.down) {
		if !chosen(name) {
			continue
		}
		s.keyboard.down = slices.DeleteFunc(s.keyboard.down, func(other key.Name) bool { return other == name })
		if c, _, bound := s.options.Keys.find(name); bound && !slices.ContainsFunc(s.options.Keys.of(c), isDown) {
			s.release(c)
		}
	}
}

// Keys implements kit.KeyLister. Pause is listed with the Play menu.
func (s *screen) Keys() []kit.KeyUse {
	uses := []kit.KeyUse{{Action: "Start a game", Keys: keyLabel(key.NameReturn)}}
	for c := range pauseControl {
		var labels []string
		for _, name := range s.options.Keys.of(c) {
			labels = append(labels, keyLabel(name))
		}
		uses = append(uses, kit.KeyUse{Action: controlNames[c], Keys: strings.Join(labels, " or ")})
	}
	return uses
}
