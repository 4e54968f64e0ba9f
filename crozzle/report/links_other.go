//go:build !unix

package report

import "io/fs"

// hardLinked is false where a FileInfo does not count a file's names.
func hardLinked(fs.FileInfo) bool { return false }
