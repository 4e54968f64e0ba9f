package ui

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebox/model/daily"
	"puzzlebox/model/sound"
	"puzzlebox/model/store"
)

// settings are the shell's own. Each game keeps its options with its saves.
type settings struct {
	Dark         bool `json:"dark"`
	ReduceMotion bool `json:"reduceMotion"`
	Sound        bool `json:"sound"`
	Zoom         zoom `json:"zoom"`
	// Game is the ID of the game that is showing, or empty for Home.
	Game string `json:"game"`
	// Daily is the day of that game's daily puzzle, if one is showing.
	Daily daily.Day `json:"daily,omitzero"`
}

func (s *Shell) loadSettings() {
	s.settings = settings{Sound: true, Zoom: actualSize}
	s.file = store.NewFile[settings](s.env.Store, "settings", 1)
	s.file.Load(s.settings, func(loaded settings) error {
		if loaded.Zoom < slices.Min(zoomSteps) || loaded.Zoom > slices.Max(zoomSteps) {
			return fmt.Errorf("a zoom of %d%% is out of range", loaded.Zoom)
		}
		s.settings = loaded
		return nil
	})
	s.applySettings()
}

func (s *Shell) saveSettings() {
	s.applySettings()
	s.file.Save(s.settings)
}

func (s *Shell) applySettings() {
	s.env.Theme.SetDark(s.settings.Dark)
	s.env.Theme.ReduceMotion = s.settings.ReduceMotion
}

func (s *Shell) play(effect sound.Effect) {
	if s.speaker != nil && s.settings.Sound {
		s.speaker(effect)
	}
}

func (s *Shell) reportStoreProblem(err error) {
	title := "A saved file was set aside"
	if _, writing := errors.AsType[*store.WriteError](err); writing {
		title = "Saving has failed"
	}
	s.env.Alert(title, err.Error()).AppWide = true
}
