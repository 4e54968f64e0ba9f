package cli_test

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebox/crozzle"
	"puzzlebox/ui/cli"
)

// interrupter is a user who presses Ctrl+C at the first sign of progress.
type interrupter struct {
	strings.Builder
	interrupt func()
}

func (i *interrupter) Write(p []byte) (int, error) {
	i.interrupt()
	return i.Builder.Write(p)
}

func TestGenerateInterruptedWhileReadingSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	in, out := filepath.Join("..", "..", "testdata", "crozzle", "pets.txt"), filepath.Join(t.TempDir(), "out.txt")
	status := cli.Run(ctx, []string{"generate", "-o", out, in}, cli.Env{Stdout: io.Discard, Stderr: &stderr})
	if status != 2 || !strings.Contains(stderr.String(), "nothing was written") {
		t.Errorf("got status %d and %q", status, stderr.String())
	}
}

func TestInterruptedGenerateSavesTheBestSoFar(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	stderr := &interrupter{interrupt: cancel}
	in, out := filepath.Join("..", "..", "testdata", "crozzle", "pets.txt"), filepath.Join(t.TempDir(), "out.txt")
	args := []string{"generate", "--time", "1h", "-o", out, in}
	status := cli.Run(ctx, args, cli.Env{Stdout: io.Discard, Stderr: stderr})
	if status != 0 || !strings.Contains(stderr.String(), "stopped") {
		t.Fatalf("got status %d and %q", status, stderr.String())
	}
	if saved, err := (crozzle.Loader{}).Load(t.Context(), out); err != nil || !saved.Valid() {
		t.Errorf("the saved crozzle is not valid: %v", err)
	}
}
