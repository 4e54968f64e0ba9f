package ui

import "puzzlebox/ui/activity"

// AllCommands returns the screen's commands and the shell's, with submenus opened out.
func (s *Shell) AllCommands() []activity.Command { return flatten(s.commands()) }
