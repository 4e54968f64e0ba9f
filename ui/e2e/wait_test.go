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
