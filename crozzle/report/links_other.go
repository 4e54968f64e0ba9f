//go:build !unix

package report

import "io/fs"

// hardLinked always returns false, because on this system a FileInfo does not count a file's names.
func hardLinked(fs.FileInfo) bool { return false }
