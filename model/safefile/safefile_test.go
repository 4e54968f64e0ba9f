package safefile_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"puzzlebox/model/safefile"
)

func TestCleanName(t *testing.T) {
	for title, want := range map[string]string{
		"Les châteaux":            "Les châteaux",
		`Unit 3: "Why?" a/b\c`:    "Unit 3 Why a b c",
		"two\r\nlines\x00\xff":    "two lines",
		" .hidden. . ":            "hidden",
		"../..":                   "",
		"con":                     "_con",
		"LPT1.old":                "_LPT1.old",
		"Contest":                 "Contest",
		strings.Repeat("語", 1000): strings.Repeat("語", 66),
	} {
		if got := safefile.CleanName(title); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", title, got, want)
		}
	}
}

func TestAFailedCommitDoesNotNameTheTemporaryFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "sheet.pdf")
	staged, err := safefile.Stage(path, []byte("new"))
	if err != nil {
		t.Fatal(err)
	}
	staged.Discard()
	if err := staged.Commit(); err == nil || strings.Contains(err.Error(), ".puzzlebox-") {
		t.Errorf("got %v", err)
	}
}

func TestWindowsAsksForAnOpenFileToBeClosed(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("other systems replace a file that is open")
	}
	viewer, err := os.Create(filepath.Join(t.TempDir(), "sheet.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	defer viewer.Close()
	err = safefile.Write(viewer.Name(), []byte("new"))
	if err == nil || !strings.Contains(err.Error(), "close it in the other program") {
		t.Errorf("got %v", err)
	}
}
