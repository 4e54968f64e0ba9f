package tetrix

import (
	"gioui.org/io/key"

	"puzzlebox/model/tetrix"
)

// optionsV1 has no speed for a soft drop, no sensitivity, and no key for a half turn or a restart.
type optionsV1 struct {
	options
	// Keys has the actions up to Hold, and then Pause.
	Keys [tetrix.Hold + 2][2]key.Name `json:"keys"`
}

func optionsFromV1(old optionsV1, o *options) error {
	var keys bindings
	copy(keys[:], old.Keys[:tetrix.Hold+1])
	keys[pauseControl] = old.Keys[tetrix.Hold+1]
	if c, slot, bound := keys.find(key.NameF11); bound {
		keys[c][slot] = "" // F11 is reserved for Full Screen.
	}
	old.Repeat.Drop, old.Sensitivity = o.Repeat.Drop, o.Sensitivity
	*o = old.options
	o.Keys = keys.completed()
	return nil
}

// gamesFromV1 notes that the games have no tally of their play so far.
func gamesFromV1(old tetrix.Saved, saved *tetrix.Saved) error {
	if old.State != nil {
		old.Tally.Partial = true
	}
	if old.Last != nil {
		old.Last.State.Tally.Partial = true
	}
	*saved = old
	return nil
}

// unchanged is the migration for a format that has only gained optional fields.
func unchanged[T any](old T, value *T) error {
	*value = old
	return nil
}
