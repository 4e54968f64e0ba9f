package crozzle

import (
	"cmp"
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// FileState says how reading one of the three files went.
type FileState uint8

// The states of a file.
const (
	FileValid        FileState = iota
	FileInvalid                // it was read, and has faults
	FileMissing                // there is no file of that name
	FileUnreadable             // it could not be read or fetched
	FileNeedsNetwork           // ask the user, then load again with Loader.AllowNetwork
	FileUnnamed                // the crozzle file does not say which file it is
)

// String describes the state in a word or three.
func (s FileState) String() string {
	return [...]string{"valid", "invalid", "missing", "unreadable", "not fetched", "not named"}[s]
}

// File is one of the three files of a crozzle.
type File struct {
	Name   string // as the crozzle file or the user wrote it
	Path   string // where it was found or, failing that, looked for; or its URL
	Remote bool   // it lies on another machine, so it cannot be watched
	State  FileState
	Faults int // listed or not

	text string
	sum  uint64 // of its bytes, or 0 if they could not be read
}

// BaseName returns the last part of the file's Name, which may use either slash.
func (f File) BaseName() string { return f.Name[strings.LastIndexAny(f.Name, `/\`)+1:] }

// Score is the score of a grid, in its three parts.
type Score struct {
	Words, WordPoints         int
	Crossings, CrossingPoints int // cells that lie in two words
	Plain, PlainPoints        int // every other letter
}

// Total returns the sum of the points.
func (s Score) Total() int { return s.WordPoints + s.CrossingPoints + s.PlainPoints }

// Result is everything known about a crozzle. It is not changed once made.
type Result struct {
	// Puzzle holds what could be read. A value of the configuration that could
	// not be read is that of Classic.
	Puzzle Puzzle
	Grid   Grid
	// Score is what the words of the list have earned, even in an invalid grid:
	// see ScoreText. It is zero if a file has a fault.
	Score Score
	// Files is indexed by Source. After Check they are valid and have no names.
	Files [3]File
	// Archive is the path of the zip that the files came from, if they did.
	// Their own paths are then names inside it.
	Archive  string
	Problems []Problem // by source, then by line
	Omitted  [4]int    // faults beyond MaxProblems, by Source
	// LogPath is where the configuration asks for the log, or "" if it could
	// not be read or is not on the disk.
	LogPath string

	uses       []int32 // by index in the list; nil if the grid was not judged
	onDisk     bool
	archiveSum uint64
}

// Name returns the path of what was opened: the zip, or else the crozzle file.
func (r *Result) Name() string { return cmp.Or(r.Archive, r.Files[SourceCrozzle].Path) }

// FilesValid reports whether all three files were read without a fault.
func (r *Result) FilesValid() bool {
	for _, file := range r.Files {
		if file.State != FileValid {
			return false
		}
	}
	return true
}

// Valid reports whether the files and the crozzle are free of faults.
func (r *Result) Valid() bool { return len(r.Problems) == 0 }

// Uses returns how many runs of the grid spell a word, given its index in the list. It returns 0 for the index -1, and
// if a file has a fault.
func (r *Result) Uses(word int) int {
	if word < 0 || r.uses == nil {
		return 0
	}
	return int(r.uses[word])
}

// Faults returns the number of faults, listed or not.
func (r *Result) Faults() int {
	n := len(r.Problems)
	for _, omitted := range r.Omitted {
		n += omitted
	}
	return n
}

// ScoreText returns the score, or what the configuration shows in its place.
func (r *Result) ScoreText() string {
	if !r.Valid() {
		return r.Puzzle.Config.InvalidScore
	}
	return strconv.Itoa(r.Score.Total())
}

// NeedsNetwork returns the addresses that were not fetched for want of consent.
func (r *Result) NeedsNetwork() []string {
	var addresses []string
	for _, file := range r.Files {
		if file.State == FileNeedsNetwork {
			addresses = append(addresses, file.Path)
		}
	}
	return addresses
}

// WatchPaths returns the local files whose change would change the result,
// missing ones included.
func (r *Result) WatchPaths() []string {
	if r.Archive != "" {
		return []string{r.Archive}
	}
	var paths []string
	for _, file := range r.Files {
		if file.Path != "" && !file.Remote {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// Outdated reports whether any of WatchPaths now differs from what was read. Call it once the files are being watched,
// to catch a change that was made between reading them and watching them.
func (r *Result) Outdated() bool {
	differs := func(file File) bool {
		if file.Path == "" || file.Remote {
			return false
		}
		data, _, err := Opener(OpenDisk).Read(file.Path)
		return err == nil && checksum(data) != file.sum || err != nil && file.sum != 0
	}
	if r.Archive != "" {
		return differs(File{Path: r.Archive, sum: r.archiveSum})
	}
	return slices.ContainsFunc(r.Files[:], differs)
}

var checksumSeed = maphash.MakeSeed()

// checksum hashes a file's bytes. It never returns 0, which stands for a file that could not be read.
func checksum(data []byte) uint64 { return maphash.Bytes(checksumSeed, data) | 1 }

// Shown returns the letter in a cell in the case that the configuration asks
// for, or 0 if the cell is empty.
func (r *Result) Shown(c Cell) rune {
	if r.Puzzle.Config.Uppercase {
		return r.Grid.At(c)
	}
	return unicode.ToLower(r.Grid.At(c))
}

// Lines returns the grid as shown, one string a row, with "." in empty cells.
func (r *Result) Lines() []string {
	lines := make([]string, r.Grid.Rows)
	letters := make([]rune, r.Grid.Columns)
	for row := range lines {
		for column := range letters {
			letters[column] = r.Shown(Cell{row, column})
			if letters[column] == 0 {
				letters[column] = '.'
			}
		}
		lines[row] = string(letters)
	}
	return lines
}

func (r *Result) include(f *faults) {
	r.Problems = append(r.Problems, f.sorted()...)
	r.Omitted[f.source] = f.omitted
}
