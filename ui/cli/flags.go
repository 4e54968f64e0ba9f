package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
)

// choiceFlag is a flag that takes one of a few values.
type choiceFlag[T ~string] struct {
	value   *T
	allowed []T
}

func (f choiceFlag[T]) String() string { return string(*f.value) }

func (f choiceFlag[T]) Type() string { return strings.Join(f.names(), "|") }

func (f choiceFlag[T]) names() []string {
	names := make([]string, len(f.allowed))
	for i, value := range f.allowed {
		names[i] = string(value)
	}
	return names
}

func (f choiceFlag[T]) Set(text string) error {
	value := T(strings.ToLower(text))
	if !slices.Contains(f.allowed, value) {
		return fmt.Errorf("choose from %s", strings.Join(f.names(), ", "))
	}
	*f.value = value
	return nil
}

func addChoiceFlag[T ~string](command *cobra.Command, value *T, name string, allowed []T, usage string) {
	flag := choiceFlag[T]{value, allowed}
	command.Flags().Var(flag, name, usage)
	complete := cobra.FixedCompletions(flag.names(), cobra.ShellCompDirectiveNoFileComp)
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(name, complete)
}

// maxThreads is more than could help, and keeps a mistyped number from exhausting memory.
const maxThreads = 256

func addSearchFlags(command *cobra.Command, options *generate.Options, defaultSeed string) {
	flags := command.Flags()
	flags.DurationVar(&options.Time, "time", 0, "search for this long (default: the rules' RUNTIME_LIMIT, or 10s)")
	flags.Int64Var(&options.Steps, "steps", 0, "do `N` steps of work, in place of a time")
	flags.Uint64Var(&options.Seed, "seed", 0, "seed the search with `N` (default: "+defaultSeed+")")
	flags.IntVar(&options.Threads, "threads", 0, "use `N` threads (default: one for each core)")
	command.PreRunE = func(*cobra.Command, []string) error {
		switch {
		case flags.Changed("time") && flags.Changed("steps"):
			return errors.New("give --time or --steps, not both")
		case flags.Changed("time") && options.Time <= 0:
			return errors.New("--time must be more than 0")
		case flags.Changed("steps") && options.Steps <= 0:
			return errors.New("--steps must be at least 1")
		case flags.Changed("threads") && (options.Threads < 1 || options.Threads > maxThreads):
			return fmt.Errorf("--threads must be from 1 to %d", maxThreads)
		}
		return nil
	}
}

// seedAtRandom gives the search a new seed, unless --seed has given one.
func seedAtRandom(command *cobra.Command, options *generate.Options) {
	if !command.Flags().Changed("seed") {
		options.Seed = rand.Uint64()
	}
}

// setTimeLeft takes the time spent on reading the input off the search's time, but leaves it at least half.
func setTimeLeft(options *generate.Options, began time.Time, byDefault time.Duration) {
	if options.Steps == 0 {
		limit := cmp.Or(options.Time, byDefault)
		options.Time = max(limit-time.Since(began), limit/2)
	}
}

// parseSize reads the value of --size.
func parseSize(text string) (rows, columns int, err error) {
	before, after, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(text), "x")
	rows, rowsErr := strconv.Atoi(before)
	columns, columnsErr := strconv.Atoi(after)
	switch {
	case rowsErr != nil || columnsErr != nil:
		return 0, 0, fmt.Errorf("--size %q is not rows by columns, such as 10x15", text)
	case !crozzle.SizeAllowed(rows, columns):
		return 0, 0, fmt.Errorf("--size %q must give from 1 to %s", text, prose.Count(crozzle.MaxCells, "cell"))
	}
	return rows, columns, nil
}
