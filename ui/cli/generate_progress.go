package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"puzzlebox/crozzle/generate"
	"puzzlebox/model/prose"
)

// progressLine reports each better result. On a terminal it rewrites one line, and elsewhere it prints a line for each.
type progressLine struct {
	out      io.Writer
	terminal bool
	width    int // of the text on the terminal's line
}

func newProgressLine(out io.Writer) *progressLine {
	file, ok := out.(*os.File)
	return &progressLine{out: out, terminal: ok && term.IsTerminal(int(file.Fd()))}
}

func (p *progressLine) show(best generate.Best) {
	if best.Proven {
		return // This result was shown when it was found.
	}
	words := prose.Count(len(best.Placements), "word")
	text := fmt.Sprintf("Score %d with %s after %.1f s", best.Score, words, best.Elapsed.Seconds())
	if !p.terminal {
		fmt.Fprintln(p.out, text)
		return
	}
	text += " (Ctrl+C saves it)"
	p.width = max(p.width, len(text))
	fmt.Fprintf(p.out, "\r%-*s", p.width, text)
}

// erase clears the line with spaces, because an old Windows console does not understand escape sequences.
func (p *progressLine) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%s\r", strings.Repeat(" ", p.width+len("^C")))
	}
}
