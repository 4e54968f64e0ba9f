package ui

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzlebox/model/daily"
	"puzzlebox/model/sound"
	"puzzlebox/model/store"
)

// settings are the shell's own. Each game keeps its options with its saves.
type settings struct {
	Theme        themeChoice `json:"theme"`
	ReduceMotion bool        `json:"reduceMotion"`
	Sound        bool        `json:"sound"`
	Zoom         zoom        `json:"zoom"`
	// Game is the ID of the game that is showing, or empty for Home.
	Game string `json:"game"`
	// Daily is the day of that game's daily puzzle, if one is showing.
	Daily daily.Day `json:"daily,omitzero"`
	// Introduced holds the IDs of the games whose first card is not to be shown again.
	Introduced []string `json:"introduced,omitempty"`
}

// themeChoice is stored, and in capitals is its own label in the View menu.
type themeChoice string

const systemTheme, lightTheme, darkTheme themeChoice = "system", "light", "dark"

var themeChoices = []themeChoice{systemTheme, lightTheme, darkTheme}

func (s *Shell) loadSettings() {
	s.settings = settings{Theme: systemTheme, Sound: true, Zoom: actualSize}
	s.file = store.NewFile(s.env.Store, "settings", 2, store.From(1, settingsFromVersion1))
	s.file.Load(s.settings, func(loaded settings) error {
		if loaded.Zoom < slices.Min(zoomSteps) || loaded.Zoom > slices.Max(zoomSteps) {
			return fmt.Errorf("a zoom of %d%% is out of range", loaded.Zoom)
		}
		if !slices.Contains(themeChoices, loaded.Theme) {
			return fmt.Errorf("there is no theme %q", loaded.Theme)
		}
		s.settings = loaded
		return nil
	})
	s.applySettings()
}

// settingsFromVersion1 keeps a dark theme. Light was the default then, and so does not show that anyone chose it.
func settingsFromVersion1(data json.RawMessage, value *settings) error {
	var old struct {
		Dark bool `json:"dark"`
	}
	err := errors.Join(json.Unmarshal(data, value), json.Unmarshal(data, &old))
	if old.Dark {
		value.Theme = darkTheme
	}
	return err
}

// SetSystemDark tells the shell whether the system's theme is dark, which it follows unless the user has chosen.
func (s *Shell) SetSystemDark(dark bool) {
	s.systemDark = dark
	s.applySettings()
	s.env.Wake()
}

func (s *Shell) saveSettings() {
	s.applySettings()
	s.file.Save(s.settings)
}

func (s *Shell) applySettings() {
	s.env.Theme.SetDark(s.settings.Theme == darkTheme || s.settings.Theme == systemTheme && s.systemDark)
	s.env.Theme.ReduceMotion = s.settings.ReduceMotion
}

func (s *Shell) play(effect sound.Effect) {
	if s.speaker != nil && s.settings.Sound {
		s.speaker(effect)
	}
}
