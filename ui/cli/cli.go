// Package cli is the command line: arguments in, text and an exit status out.
// It needs no display; opening the window is left to [Env.OpenWindow].
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebox/model/prose"
)

// Env is what the commands need from outside.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string
	Games          []string               // the values of --game
	DataDir        func() (string, error) // the app's own folder, for the fallback log
	OpenWindow     func(Launch) error     // called when there is no command to run
}

// Launch is what the window should open with.
type Launch struct {
	File  string // an absolute path, or ""
	Game  string // a value of --game, or ""
	Phone bool
}

// Exit statuses.
const (
	statusDone      = 0
	statusNegative  = 1 // The command ran, but its input was invalid or gave no result.
	statusCannotRun = 2
)

// exitError ends a command that has already said why. Any other error is
// printed, and ends it with statusCannotRun.
type exitError int

func (e exitError) Error() string { return fmt.Sprintf("exit status %d", int(e)) }

func init() {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
}

// Run runs the command that args, without the program's name, ask for, and
// returns the exit status.
func Run(ctx context.Context, args []string, env Env) int {
	root := newRootCommand(env)
	root.AddCommand(
		newCheckCommand(env),
		newGenerateCommand(env),
		newWorksheetCommand(env),
		newBenchCommand(env),
		newSolveCommand(env),
	)
	root.SetArgs(append([]string{}, args...)) // Given nil, cobra would read os.Args.
	root.SetIn(env.Stdin)
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)

	// Cobra checks flags and arguments before it runs this hook, so an error before it is one of usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return statusDone
	}
	if status, ok := errors.AsType[exitError](err); ok {
		return int(status)
	}
	env.notef("%v", err)
	if !started {
		fmt.Fprintf(env.Stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	}
	return statusCannotRun
}

// notef prints a notice or an error on standard error.
func (env Env) notef(format string, args ...any) {
	lines := strings.Split(fmt.Sprintf(format, args...), "\n")
	for i, line := range lines {
		lines[i] = prose.Printable(line)
	}
	fmt.Fprintln(env.Stderr, "puzzlebox:", strings.Join(lines, "\n"))
}

func newRootCommand(env Env) *cobra.Command {
	var launch Launch
	games := env.Games
	root := &cobra.Command{
		Use:   "puzzlebox [FILE]",
		Short: "Five puzzles and a maker of crosswords, in one window",
		Long: "Puzzlebox opens a window with five puzzles: Corners, Twins, Picture Puzzle,\n" +
			"Tetrix and Crozzle. It also makes crosswords. Given a FILE, it opens that crozzle.\n\n" +
			"The commands below need no display.",
		Version:                    env.Version,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		Args: func(command *cobra.Command, args []string) error {
			if launch.Game != "" && !slices.Contains(games, launch.Game) {
				return fmt.Errorf("there is no game %q: choose from %s", launch.Game, strings.Join(games, ", "))
			}
			return checkFileArgument(command, args)
		},
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 1 {
				// The file may be handed to a copy that runs in another folder.
				path, err := filepath.Abs(args[0])
				if err != nil {
					return err
				}
				launch.File = path
			}
			return env.OpenWindow(launch)
		},
	}
	root.SetVersionTemplate("Puzzlebox {{.Version}}\n")
	root.Flags().StringVar(&launch.Game, "game", "", "open this `game`: "+strings.Join(games, ", "))
	root.Flags().BoolVar(&launch.Phone, "phone", false, "use the phone's layout, in a window of a phone's size")
	// This fails only for a flag that does not exist.
	_ = root.RegisterFlagCompletionFunc("game", cobra.FixedCompletions(games, cobra.ShellCompDirectiveNoFileComp))
	return root
}

// checkFileArgument keeps a mistyped command from opening a window.
func checkFileArgument(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); errors.Is(err, fs.ErrNotExist) {
		if suggestions := root.SuggestionsFor(args[0]); len(suggestions) > 0 {
			return fmt.Errorf("there is no command or file %q: did you mean %s?", args[0], suggestions[0])
		}
		return fmt.Errorf("there is no command or file %q", args[0])
	}
	if len(args) > 1 {
		return errors.New("the window opens one file at a time; 'puzzlebox check' takes several")
	}
	return nil
}
