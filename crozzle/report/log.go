package report

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// logMark begins every entry, and so shows that a file is this program's log.
const logMark = "== Puzzlebox "

// The fallback log lies in the app's own folder, where nobody clears it out. So once it is longestFallbackLog bytes
// long it is renamed to earlierLog, replacing that file, and a new one is begun.
const (
	fallbackLog, earlierLog = "crozzle.log", "crozzle-earlier.log"
	longestFallbackLog      = 1 << 20
)

// Logged says what Log did.
type Logged struct {
	Path   string // where the faults went; "" if nowhere
	Notice string // for the user, if they did not go where the configuration asks
}

// Log appends the faults, if there are any, to the log that the configuration
// names. Where that could damage a file, or fails, it uses the folder that
// dataDir gives. A result that did not come from the disk is logged there too.
func Log(r *crozzle.Result, now time.Time, dataDir func() (string, error)) Logged {
	if r.Valid() {
		return Logged{}
	}
	var entry bytes.Buffer
	fmt.Fprintf(&entry, "%s%s %s\n", logMark, now.Format(time.RFC3339), prose.Printable(r.Name()))
	writeFaults(&entry, r)
	entry.WriteByte('\n')

	refusal := ""
	if r.LogPath != "" {
		err := appendLog(r.LogPath, entry.Bytes(), r.WatchPaths())
		if err == nil {
			return Logged{Path: r.LogPath}
		}
		refusal = fmt.Sprintf("The log %s was not used: %v. ", r.LogPath, err)
	}
	folder, err := dataDir()
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	path := filepath.Join(folder, fallbackLog)
	if info, statErr := os.Lstat(path); err == nil && statErr == nil && info.Size() >= longestFallbackLog {
		_ = os.Rename(path, filepath.Join(folder, earlierLog)) // if it fails, the log grows until it works
	}
	if err == nil {
		err = appendLog(path, entry.Bytes(), r.WatchPaths())
	}
	if err != nil {
		return Logged{Notice: prose.Printable(fmt.Sprintf("%sThe faults could not be logged: %v.", refusal, err))}
	}
	return Logged{Path: path, Notice: prose.Printable(refusal + "The faults are logged in " + path)}
}

func appendLog(path string, entry []byte, inputs []string) error {
	if safefile.IsOneOf(path, inputs...) {
		return errors.New("it is one of the crozzle's own files")
	}
	file, err := openLog(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	} else if err != nil {
		return err
	}
	_, err = file.Write(entry) // in one piece, so that two checks at once do not mix their lines
	return errors.Join(err, file.Close())
}

func openLog(path string) (*os.File, error) {
	// The name is checked even if the file is empty, because it might be a script that is run later.
	if extension := strings.ToLower(filepath.Ext(path)); extension != ".txt" && extension != ".log" {
		return nil, errors.New("its name does not end in .txt or .log")
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("its folder does not exist")
	}
	if !errors.Is(err, fs.ErrExist) {
		return file, err
	}
	seen, err := os.Lstat(path)
	if err != nil {
		return nil, err
	}
	if !seen.Mode().IsRegular() || hardLinked(seen) {
		return nil, errors.New("it is a link, or not a regular file")
	}
	file, err = os.OpenFile(path, os.O_RDWR|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	if err := checkOwnLog(file, seen); err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

func checkOwnLog(file *os.File, seen fs.FileInfo) error {
	if opened, err := file.Stat(); err != nil || !os.SameFile(seen, opened) {
		return errors.New("it was replaced while it was being opened")
	}
	start, err := io.ReadAll(io.LimitReader(file, int64(len(logMark))))
	if err == nil && len(start) > 0 && string(start) != logMark {
		return errors.New("it holds something other than a Puzzlebox log")
	}
	return err
}
