package speaker

import "puzzlebox/model/sound"

// New returns nil, as Android has no sound.
func New() func(sound.Effect) { return nil }
