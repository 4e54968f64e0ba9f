//go:build unix

package report

import (
	"io/fs"
	"syscall"
)

// hardLinked reports whether the file has a second name.
func hardLinked(info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink > 1
}
