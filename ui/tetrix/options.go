package tetrix

import (
	"errors"
	"fmt"

	"puzzlebox/model/tetrix"
)

// options are the player's choices.
type options struct {
	// Rules are those last chosen on the start screen.
	Rules   tetrix.Rules  `json:"rules"`
	Repeat  tetrix.Repeat `json:"repeat"`
	Keys    bindings      `json:"keys"`
	Ghost   bool          `json:"ghost"`
	Buttons bool          `json:"buttons"`
	// Sensitivity is a percentage: at 200, a gesture need go only half as far.
	Sensitivity int `json:"sensitivity"`
}

const leastSensitivity, usualSensitivity, mostSensitivity = 50, 100, 200

func defaultOptions(touch bool) options {
	return options{
		Rules: tetrix.DefaultRules(), Repeat: tetrix.DefaultRepeat(), Keys: defaultBindings,
		Ghost: true, Buttons: touch, Sensitivity: usualSensitivity,
	}
}

// Check reports options that the screen could not have set.
func (o options) Check() error {
	if o.Sensitivity < leastSensitivity || o.Sensitivity > mostSensitivity {
		return fmt.Errorf("a sensitivity of %d%% is out of range", o.Sensitivity)
	}
	if o.Rules.Handicap != 0 || o.Rules.Goal != 0 {
		return errors.New("only a daily puzzle has a handicap or a goal")
	}
	return errors.Join(o.Rules.Check(), o.Repeat.Check(), o.Keys.check())
}
