package cli_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"puzzlebox/ui/cli"
)

// TestMain gives the scripts a puzzlebox whose window only prints what it was asked to open.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"puzzlebox": func() {
		status := cli.Run(context.Background(), os.Args[1:], cli.Env{
			Games: []string{"corners", "twins", "picture", "tetrix", "crozzle"},
			Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Version: "1.2.3",
			DataDir: func() (string, error) { return filepath.Join(os.Getenv("WORK"), "data"), nil },
			OpenWindow: func(launch cli.Launch) error {
				_, err := fmt.Printf("window %+v\n", launch)
				return err
			},
		})
		if status != 0 {
			// A script can tell only success from failure, so it reads the status here.
			fmt.Fprintf(os.Stderr, "[status %d]\n", status)
		}
		os.Exit(status)
	}})
}

// TestScripts runs each script in testdata, in a folder that holds the files of testdata/crozzle.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			return os.CopyFS(env.WorkDir, os.DirFS(filepath.Join("..", "..", "testdata", "crozzle")))
		},
	})
}
