package cli_test

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"puzzlebox/model/slide"
	"puzzlebox/ui/cli"
)

func runSolve(ctx context.Context, input io.Reader) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = cli.Run(ctx, []string{"solve", "--time", "1ms"}, cli.Env{Stdin: input, Stdout: &out, Stderr: &errs})
	return status, out.String(), errs.String()
}

// replayAnswer fails unless a line that solve printed wins the board.
func replayAnswer(t *testing.T, board slide.Board, answer string) {
	t.Helper()
	fields := strings.Fields(answer)
	if len(fields) == 0 || fields[0] != strconv.Itoa(len(fields)-1) {
		t.Fatalf("%q does not start with its number of steps", answer)
	}
	for _, tile := range fields[1:] {
		move, ok := board.MoveAt(slices.Index(strings.Fields(board.String()), tile))
		if !ok {
			t.Fatalf("tile %s cannot move in %v", tile, board)
		}
		board, _ = board.Apply(move)
	}
	if !board.Solved() {
		t.Fatalf("%q ends at %v", answer, board)
	}
}

func TestSolveReadsFilesAsWindowsSavesThem(t *testing.T) {
	for _, input := range []string{
		"\ufeff1 2 0 3\r\n\r\n",
		"\xff\xfe1\x00 \x002\x00 \x000\x00 \x003\x00\r\x00\n\x00",
	} {
		if status, stdout, stderr := runSolve(t.Context(), strings.NewReader(input)); status != 0 || stdout != "1 3\n" {
			t.Errorf("%q: got status %d, %q and %q", input, status, stdout, stderr)
		}
	}
}

func TestSolveTakesAnyLineEnding(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		input := strings.Join([]string{"1 2 0 3", "", "x", "1 2 3 0"}, end)
		slow := iotest.OneByteReader(strings.NewReader(input + end))
		for _, reader := range []io.Reader{strings.NewReader(input), slow} {
			_, stdout, stderr := runSolve(t.Context(), reader)
			if stdout != "1 3\n0\n" || !strings.Contains(stderr, "line 3:") {
				t.Errorf("%q: got %q and %q", end, stdout, stderr)
			}
		}
	}
}

func TestSolveRefusesAnOverlongLine(t *testing.T) {
	status, _, stderr := runSolve(t.Context(), strings.NewReader(strings.Repeat("1 ", 100_000)))
	if status != 1 || !strings.Contains(stderr, "line 1: over 64 KiB") {
		t.Errorf("got status %d and %q", status, stderr)
	}
}

func TestSolveStopsWhileWaitingForInput(t *testing.T) {
	silent, writer := io.Pipe()
	defer writer.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if status, _, stderr := runSolve(ctx, silent); status != 2 || !strings.Contains(stderr, "stopped") {
		t.Errorf("got status %d and %q", status, stderr)
	}
}

func FuzzSolve(f *testing.F) {
	f.Add("8 6 7 2 5 4 3 0 1")
	f.Add("0,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1")
	f.Add("1 2 3 0\n2 1 3 0\n\x1b[2J")
	f.Fuzz(func(t *testing.T, input string) {
		status, stdout, stderr := runSolve(t.Context(), strings.NewReader(input))
		if status > 1 || (status == 0) != (stderr == "") || strings.Contains(stderr, "\x1b") {
			t.Fatalf("got status %d and %q", status, stderr)
		}
		board, err := slide.ParseTiles(input, slide.Adjacent)
		if err == nil && !strings.ContainsAny(input, "\r\n") && len(input) < 1000 {
			replayAnswer(t, board, stdout)
		}
	})
}
