//go:build !linux

package speaker

// hasDevice leaves it to oto, which fails quietly on these systems.
func hasDevice() bool { return true }
