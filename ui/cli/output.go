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

// outliveReaders lets a command go on to write its file when a reader of its
// text, such as head, has gone. That would otherwise end the process.
func (env *Env) outliveReaders() (undo func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGPIPE)
	env.Stdout = unreadWriter{env.Stdout}
	return func() { signal.Stop(signals) }
}

// unreadWriter drops what nobody is left to read.
type unreadWriter struct{ io.Writer }

func (w unreadWriter) Write(text []byte) (int, error) {
	n, err := w.Writer.Write(text)
	if errors.Is(err, syscall.EPIPE) {
		return len(text), nil
	}
	return n, err
}
