package cli_test

import (
	"io"
	"path/filepath"
	"testing"

	"puzzlebox/crozzle/crozzletest"
	"puzzlebox/ui/cli"
)

// BenchmarkTenfold runs the crozzle commands on inputs that grow ten times at each step.
func BenchmarkTenfold(b *testing.B) {
	for _, size := range crozzletest.Tenfold {
		b.Run(size.String(), func(b *testing.B) {
			valid, faulty := crozzletest.Save(b, crozzletest.Full(size)), crozzletest.Save(b, crozzletest.Faulty(size))
			out := filepath.Join(b.TempDir(), "out.txt")
			for _, c := range []struct {
				name   string
				args   []string
				status int
			}{
				{"check", []string{"check", valid}, 0},
				{"json", []string{"check", "--json", valid}, 0},
				{"html", []string{"check", "--html", out, valid}, 0},
				{"faults-log", []string{"check", faulty}, 1},
				{"faults-json", []string{"check", "--no-log", "--json", faulty}, 1},
				{"faults-html", []string{"check", "--no-log", "--html", out, faulty}, 1},
				// With every word kept and one step of search, this is the work round the search.
				{"generate", []string{"generate", "--keep", "--steps", "1", "--threads", "1", "-o", out, valid}, 0},
			} {
				b.Run(c.name, func(b *testing.B) {
					env := cli.Env{Stdout: io.Discard, Stderr: io.Discard}
					for b.Loop() {
						if status := cli.Run(b.Context(), c.args, env); status != c.status {
							b.Fatalf("the exit status is %d", status)
						}
					}
				})
			}
		})
	}
}
