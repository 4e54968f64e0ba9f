package cli

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"puzzlebox/model/safefile"
)

// checkOutput says why a command could not write the file out, before it does any work.
func checkOutput(out string, inputs ...string) error {
	switch out {
	case "":
		return errors.New("OUT is empty; give the name of a file")
	case "-":
		return errors.New("OUT is a file, and cannot be standard output; write ./- for a file of that name")
	}
	return safefile.Check(out, inputs...)
}

// ignoreBrokenPipe lets a command go on to write its file after the program that reads its output, such as head, has
// exited. SIGPIPE would otherwise end the process.
func (env *Env) ignoreBrokenPipe() (undo func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGPIPE)
	env.Stdout = brokenPipeWriter{env.Stdout}
	return func() { signal.Stop(signals) }
}

// brokenPipeWriter treats a write to a broken pipe as done.
type brokenPipeWriter struct{ io.Writer }

func (w brokenPipeWriter) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	if errors.Is(err, syscall.EPIPE) {
		return len(text), nil
	}
	return n, err
}
