package uitest

import "puzzlebox/model/sound"

// speaker records effects. A phone has none, as Android has none.
func (a *App) speaker() func(sound.Effect) {
	if a.display.Phone {
		return nil
	}
	return func(effect sound.Effect) { a.heard = append(a.heard, effect) }
}

// Heard returns the effects played since it was last called.
func (a *App) Heard() []sound.Effect {
	heard := a.heard
	a.heard = nil
	return heard
}
