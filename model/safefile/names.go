package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// deviceName matches the names that Windows keeps for devices, whatever extension follows them.
var deviceName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³]) *(\.|$)`)

// CleanName turns a title into a file name, without an extension, that every system accepts. It returns "" if
// nothing of the title is left.
func CleanName(title string) string {
	const longest = 200 // in bytes, which leaves room for a suffix and an extension within the usual 255
	words := strings.FieldsFunc(strings.ToValidUTF8(title, " "), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || strings.ContainsRune(`<>:"/\|?*`, r)
	})
	name := strings.Join(words, " ")
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), longest)], ""), ". ")
	if deviceName.MatchString(name) {
		return "_" + name
	}
	return name
}

// IsOneOf reports whether path is the same file as one of the others, under
// any name, or would be once it was created.
func IsOneOf(path string, others ...string) bool {
	info, statErr := os.Stat(path)
	resolved, realErr := RealPath(path)
	return slices.ContainsFunc(others, func(other string) bool {
		if statErr == nil {
			otherInfo, err := os.Stat(MatchCase(other, os.Stat, os.ReadDir))
			return err == nil && os.SameFile(info, otherInfo)
		}
		otherReal, err := RealPath(other)
		return realErr == nil && err == nil && SameName(resolved, otherReal)
	})
}

// RealPath makes a path absolute, with no link among its folders.
func RealPath(path string) (string, error) {
	folder, base := filepath.Split(path)
	folder, err := filepath.EvalSymlinks(folder + ".")
	if err != nil || filepath.IsAbs(folder) {
		return filepath.Join(folder, base), err
	}
	working, err := os.Getwd()
	if err == nil {
		working, err = filepath.EvalSymlinks(working)
	}
	return filepath.Join(working, folder, base), err
}

// SameName reports whether two names differ only in letter case, or in how their accents are encoded.
func SameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

// MatchCase returns name or, if that is missing, an existing one that is the [SameName].
func MatchCase(name string, stat func(string) (fs.FileInfo, error), list func(string) ([]fs.DirEntry, error)) string {
	if _, err := stat(name); !errors.Is(err, fs.ErrNotExist) {
		return name
	}
	folder, base := filepath.Split(name)
	parent := filepath.FromSlash(strings.TrimRight(filepath.ToSlash(folder), "/"))
	if len(parent) > len(filepath.VolumeName(name)) {
		folder = MatchCase(parent, stat, list) + string(filepath.Separator)
	}
	entries, _ := list(folder + ".") // a folder that cannot be listed has no match
	for _, e := range entries {
		if SameName(e.Name(), base) {
			return folder + e.Name()
		}
	}
	return folder + base
}
