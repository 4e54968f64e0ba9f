package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
)

// The names of a contest's two files end in these.
const (
	emptySuffix  = "-empty.txt"
	winnerSuffix = "-winner.txt"
)

type benchCommand struct {
	env          Env
	options      generate.Options
	every, first int
}

// contest is an empty puzzle, with the score of the entry that won it.
type contest struct {
	name   string
	puzzle crozzle.Puzzle
	winner int
}

func newBenchCommand(env Env) *cobra.Command {
	c := benchCommand{env: env}
	command := &cobra.Command{
		Use:   "bench [flags] FOLDER",
		Short: "Measure the generator against the winners of contests",
		Long: "Bench generates a crozzle for each NAME" + emptySuffix + " in FOLDER, and prints its score\n" +
			"beside that of NAME" + winnerSuffix + ". The generator sees only the first of the two.\n" +
			"No file is written.",
		Example: "  puzzlebox bench --time 1s contests\n  puzzlebox bench --time 60s --every 3 contests",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give one FOLDER of contests")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error { return c.run(command.Context(), args[0]) },
	}
	addSearchFlags(command, &c.options, "0")
	command.Flags().IntVar(&c.every, "every", 1, "take only every `N`th contest, in the order of their names")
	command.Flags().IntVar(&c.first, "first", 1, "begin with the `N`th contest")
	return command
}

func (c *benchCommand) run(ctx context.Context, folder string) error {
	contests, err := c.load(ctx, folder)
	if ctx.Err() != nil {
		return errors.New("stopped before the first contest")
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(c.env.Stdout, "%-12s %8s %8s %8s\n", "contest", "score", "winner", "share")
	var sum float64
	var reached, beaten int
	for _, contest := range contests {
		best, err := generate.Run(ctx, contest.puzzle, c.options)
		if ctx.Err() != nil {
			return errors.New("stopped before the last contest")
		}
		if err != nil {
			c.env.notef("%s scores 0: %v", contest.name, err)
		}
		share := 100 * float64(best.Score) / float64(contest.winner)
		sum += share
		verdict := ""
		if best.Score >= contest.winner {
			reached, verdict = reached+1, "  reached"
		}
		if best.Score > contest.winner {
			beaten, verdict = beaten+1, "  beaten"
		}
		name := prose.Printable(contest.name)
		fmt.Fprintf(c.env.Stdout, "%-12s %8d %8d %7.1f%%%s\n", name, best.Score, contest.winner, share, verdict)
	}
	_, err = fmt.Fprintf(c.env.Stdout, "\nMean %.2f%% over %s. Winner reached or beaten in %d, beaten in %d.\n",
		sum/float64(len(contests)), prose.Count(len(contests), "contest"), reached, beaten)
	return err
}

// load reads all the chosen contests, so that a bad one is found before the long run.
func (c *benchCommand) load(ctx context.Context, folder string) ([]contest, error) {
	if c.every < 1 || c.first < 1 {
		return nil, errors.New("--every and --first must be at least 1")
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var contests []contest
	found := 0
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), emptySuffix)
		if !ok {
			continue
		}
		found++
		if found < c.first || (found-c.first)%c.every != 0 {
			continue
		}
		contest, err := loadContest(ctx, folder, name)
		if err != nil {
			return nil, err
		}
		contests = append(contests, contest)
	}
	if len(contests) == 0 {
		files := prose.Count(found, "file")
		return nil, fmt.Errorf("no contest to take: %s has %s named NAME%s", folder, files, emptySuffix)
	}
	return contests, nil
}

func loadContest(ctx context.Context, folder, name string) (contest, error) {
	empty, err := crozzle.Loader{}.Load(ctx, filepath.Join(folder, name+emptySuffix))
	if err != nil {
		return contest{}, err
	}
	winner, err := crozzle.Loader{}.Load(ctx, filepath.Join(folder, name+winnerSuffix))
	switch {
	case err != nil:
		return contest{}, err
	case !empty.FilesValid():
		return contest{}, fmt.Errorf("%s: %s", empty.Name(), empty.Problems[0].Message)
	case !winner.Valid():
		return contest{}, fmt.Errorf("%s: %s", winner.Name(), winner.Problems[0].Message)
	case winner.Score.Total() <= 0:
		return contest{}, fmt.Errorf("%s scores nothing, so there is no share of it", winner.Name())
	}
	return contest{name, empty.Puzzle, winner.Score.Total()}, nil
}
