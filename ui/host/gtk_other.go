//go:build !linux

package host

func prepareDialogs() error { return nil }
