//go:build !linux

package host

import "github.com/sqweek/dialog"

func offerAllFiles(chooser *dialog.FileBuilder) { chooser.Filter("All files", "*") }

func prepareDialogs() error { return nil }
