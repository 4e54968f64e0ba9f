package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"puzzlebox/model"
	"puzzlebox/model/slide"
)

type solveCommand struct {
	env     Env
	limit   time.Duration // for each board; 0 for none, which only --optimal allows
	optimal bool
}

func newSolveCommand(env Env) *cobra.Command {
	c := solveCommand{env: env}
	command := &cobra.Command{
		Use:   "solve [flags]",
		Short: "Solve sliding puzzles",
		Long: "Solve reads boards from standard input, one a line: N×N numbers by rows, with 0\n" +
			"for the gap and N from 2 to 10. The goal is 1, 2, … with the gap last. For each\n" +
			"board it prints the number of steps, then the tiles to move, in order.\n\n" +
			"Exit status: 0 if all are solved, 1 if one is malformed or unsolvable, or is not\n" +
			"proven optimal in time.",
		Example: "  echo 1 2 3 4 5 6 0 7 8 | puzzlebox solve\n  puzzlebox solve --optimal < boards.txt",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New("solve reads its boards from standard input, as in: puzzlebox solve < boards.txt")
			}
			return nil
		},
		RunE: func(command *cobra.Command, _ []string) error {
			if c.limit <= 0 {
				return errors.New("--time must be more than zero, such as 500ms or 2s")
			}
			if c.optimal && !command.Flags().Changed("time") {
				c.limit = 0
			}
			return c.run(command.Context())
		},
	}
	command.Flags().DurationVar(&c.limit, "time", time.Second, "the time for each board")
	command.Flags().BoolVar(&c.optimal, "optimal", false,
		"prove each solution the shortest, with no time limit unless --time is given")
	return command
}

// run solves each board as it arrives, and goes on after one that it cannot solve.
func (c *solveCommand) run(ctx context.Context) error {
	// Windows editors and shells write byte order marks, and UTF-16.
	lines := bufio.NewScanner(transform.NewReader(c.env.Stdin, unicode.BOMOverride(transform.Nop)))
	lines.Split(splitLines())
	var failure error
	for number := 1; ; number++ {
		text, err := nextLine(ctx, lines)
		switch {
		case errors.Is(err, io.EOF):
			return failure
		case errors.Is(err, bufio.ErrTooLong):
			c.env.notef("line %d: over %d KiB is too long for a board", number, bufio.MaxScanTokenSize/1024)
			return exitError(statusNegative)
		case err != nil:
			return err
		case strings.TrimSpace(text) == "":
			continue
		}
		answer, err := c.answer(ctx, text)
		if ctx.Err() != nil {
			return fmt.Errorf("stopped before line %d was solved", number)
		}
		if err != nil {
			c.env.notef("line %d: %v", number, err)
			failure = exitError(statusNegative)
		} else if _, err := fmt.Fprintln(c.env.Stdout, answer); err != nil {
			return err
		}
	}
}

// splitLines ends a line at LF, CR LF or CR. It returns a line as soon as it sees a CR, and skips an LF that follows
// later, because waiting for the next byte would hold up the answer.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		start := 0
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			start = 1
		}
		rest := data[start:]
		if end := bytes.IndexAny(rest, "\r\n"); end >= 0 {
			afterCR = rest[end] == '\r'
			return start + end + 1, rest[:end], nil
		}
		if atEOF && len(rest) > 0 {
			return len(data), rest, nil
		}
		return 0, nil, nil
	}
}

// nextLine waits for a line, or for ctx to end. It reads in a goroutine, as a terminal's read cannot be interrupted.
func nextLine(ctx context.Context, lines *bufio.Scanner) (string, error) {
	scanned := make(chan bool, 1)
	go func() { scanned <- lines.Scan() }()
	select {
	case <-ctx.Done():
		return "", errors.New("stopped while waiting for a board")
	case ok := <-scanned:
		if !ok {
			return "", cmp.Or(lines.Err(), io.EOF)
		}
		return lines.Text(), nil
	}
}

// answer returns the line to print for a board.
func (c *solveCommand) answer(ctx context.Context, text string) (string, error) {
	board, err := slide.ParseTiles(text, slide.Adjacent)
	if err != nil {
		return "", err
	}
	solution, err := c.solve(ctx, board)
	if err != nil {
		return "", err
	}
	fields := []string{strconv.Itoa(solution.Steps())}
	for _, move := range solution.Moves {
		for _, cell := range board.Moved(move) {
			fields = append(fields, strconv.Itoa(board.Tile(cell)))
		}
		board, err = board.Apply(move)
		if err != nil {
			return "", err
		}
	}
	return strings.Join(fields, " "), nil
}

func (c *solveCommand) solve(ctx context.Context, board slide.Board) (model.Solution[slide.Move], error) {
	if !c.optimal {
		return board.Solve(ctx, model.Budget{Time: c.limit})
	}
	if c.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.limit)
		defer cancel()
	}
	solution, err := board.SolveOptimally(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("no solution was proven optimal in %v", c.limit)
	}
	return solution, err
}
