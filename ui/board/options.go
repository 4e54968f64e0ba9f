package board

import (
	"puzzlebox/model/store"
	"puzzlebox/ui/activity"
)

// Options is a game's preferences, kept apart from the game under way.
type Options[T comparable] struct {
	Value T

	saved T
	file  store.File[T]
}

// LoadOptions reads the options of the game with the given name.
func LoadOptions[T comparable](env *activity.Env, name string, defaults T) *Options[T] {
	file := store.NewFile[T](env.Store, name+"-options", 1)
	value := file.Read(defaults)
	return &Options[T]{Value: value, saved: value, file: file}
}

// Save stores Value, if it has changed.
func (o *Options[T]) Save() {
	if o.Value != o.saved {
		o.saved = o.Value
		o.file.Save(o.Value)
	}
}

// Switch returns a command for the View menu that turns a field of Value on and off.
func (o *Options[T]) Switch(label string, on *bool, keys ...activity.Shortcut) activity.Command {
	return activity.SwitchCommand(label, on, o.Save, keys...)
}
