//go:build linux || windows

package e2e

import "time"

// eventually waits for a condition, generously: speed is not what is tested here.
func eventually(holds func() bool) bool { return within(time.Minute, holds) }

func within(patience time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// settingsWith returns the content of settings.json for a user who has seen the games' first cards.
func settingsWith(fields string) string {
	return `{"version":2,"data":{"introduced":["corners","twins","picture","tetrix","crozzle","crosswords"],` +
		fields + `}}`
}
