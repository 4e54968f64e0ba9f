//go:build unix

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestFilesAreWrittenThoughNobodyReadsTheText(t *testing.T) {
	pets := filepath.Join("..", "..", "testdata", "crozzle", "pets.txt")
	for _, args := range [][]string{{"generate", pets, "--steps", "50", "-o"}, {"check", pets, "--html"}} {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		reader.Close()
		out := filepath.Join(t.TempDir(), "out")
		command := exec.CommandContext(t.Context(), "puzzlebox", append(args, out)...) // the one of TestMain
		command.Stdout, command.Stderr = writer, writer
		err = command.Run()
		writer.Close()
		if _, missing := os.Stat(out); err != nil || missing != nil {
			t.Errorf("%s ended with %v; the file: %v", args[0], err, missing)
		}
	}
}
