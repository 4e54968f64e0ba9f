package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// listFlags are the flags that say how to read a list of words.
type listFlags struct {
	given     lists.Given
	separator string
	skip      int
	oddLines  string
	spelling  entries.Spelling
}

// listFlagNames names all the flags that [listFlags.add] adds.
var listFlagNames = []string{"answers", "clues", "skip", "separator", "odd-lines", "as", "plain-letters"}

const (
	keepOdd = "keep"
	dropOdd = "drop"
)

func (f *listFlags) add(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.given.Answers, "answers", "", "the answers' `COLUMN`: a number from 1, a header's name, or all")
	flags.StringVar(&f.given.Clues, "clues", "", "the clues' `COLUMN`: a number from 1, a header's name, or none")
	flags.IntVar(&f.skip, "skip", 0, "take the first `LINES` of the list for a title or a header")
	flags.StringVar(&f.separator, "separator", "", "split each line at `TEXT`, or by a name such as tab or pairs")
	addChoiceFlag(command, &f.oddLines, "odd-lines", []string{keepOdd, dropOdd}, "what to do with lines like headings")
	addChoiceFlag(command, &f.given.As, "as", lists.Readings, "choose the separator and the columns together")
	flags.BoolVar(&f.spelling.PlainLetters, "plain-letters", false, "drop accents in the grid, and write ß as SS")
}

// finish checks the flags once they are parsed, and puts them in the form that the reader takes.
func (f *listFlags) finish(command *cobra.Command) error {
	changed := command.Flags().Changed
	switch {
	case f.skip < 0:
		return errors.New("--skip must be 0 or more")
	case changed("separator") && f.separator == "":
		return errors.New("--separator is empty; to split nothing, give --separator none")
	case changed("skip"):
		f.given.Skip = &f.skip
	}
	if f.oddLines != "" {
		f.given.DropOdd = new(f.oddLines == dropOdd)
	}
	f.given.Separator = lists.ParseSeparator(f.separator)
	return nil
}

// readList reads someone's list of up to limit rows, and says how it read it.
func (env Env) readList(path string, given lists.Given, limit int) (lists.List, error) {
	name := prose.Printable(path)
	data, _, err := crozzle.Opener(crozzle.OpenDisk).Read(path)
	if err != nil {
		return lists.List{}, fmt.Errorf("cannot read %s: %w", name, safefile.Cause(err))
	}
	source, err := lists.Open(data, limit)
	if err != nil {
		return lists.List{}, fmt.Errorf("%s: %w", name, err)
	}
	guess, err := source.Guess(given)
	if err != nil {
		return lists.List{}, fmt.Errorf("%s: %w", name, err)
	}
	list, err := source.Read(guess.Format)
	if err != nil && (guess.Doubt == "" || errors.Is(err, lists.ErrTooLong)) {
		return list, fmt.Errorf("%s: %w", name, err)
	}
	if guess.Doubt != "" {
		env.notef("%s: %s\n%sNothing was written.", name, guess.Doubt, question(source, guess.Format, list))
		return list, exitError(statusNegative)
	}
	env.notef("%s: %s", name, list.Summary())
	if len(list.Headings) > 1 {
		headings := make([]entries.Entry, len(list.Headings))
		for i, row := range list.Headings {
			headings[i] = entries.Entry{Answer: row.Answer, Line: row.Line}
		}
		env.notef("%s: Left out as headings or notes: %s.", name, entries.Names(headings, crozzle.MaxProblems))
	}
	return list, nil
}

// question returns the message for a list that can be read in several ways. It shows the list's columns, and the flags
// that would accept the best guess.
func question(source *lists.Source, f lists.Format, list lists.List) string {
	const shownRows, shownEntries = 4, 3
	var b strings.Builder
	preview := source.Preview(f)
	for column := range preview.Columns {
		var cells []string
		for _, row := range preview.Rows[:min(len(preview.Rows), shownRows)] {
			if column < len(row.Cells) && row.Cells[column] != "" {
				cells = append(cells, entries.Quote(row.Cells[column]))
			}
		}
		fmt.Fprintf(&b, "  Column %d: %s\n", column+1, strings.Join(cells, ", "))
	}
	var examples []string
	for _, e := range entries.Check(list.Rows[:min(len(list.Rows), shownEntries)], entries.Spelling{}) {
		examples = append(examples, strings.TrimSuffix(prose.Clip(e.Word, 40)+" ("+prose.Clip(e.Clue, 40)+")", " ()"))
	}
	fmt.Fprintf(&b, "Say how to read it. The best guess is\n  %s\nwhich gives %s: %s\n",
		flagsFor(f, preview.Odd > 0), prose.Count(len(list.Rows), "answer"), strings.Join(examples, ", "))
	b.WriteString("See --help for --answers, --clues, --skip and --separator, or use --as words|lines|clues.\n")
	return b.String()
}

// flagsFor returns the flags that choose a format.
func flagsFor(f lists.Format, hasOddLines bool) string {
	answers, clues, oddLines := "all", "none", keepOdd
	if f.Answers != lists.EveryColumn {
		answers = fmt.Sprint(f.Answers + 1)
	}
	if f.Clues != lists.NoColumn {
		clues = fmt.Sprint(f.Clues + 1)
	}
	flags := fmt.Sprintf("--answers %s --clues %s --skip %d", answers, clues, f.Skip)
	if slices.Contains(lists.Separators, f.Separator) {
		flags += " --separator " + f.Separator.Name()
	} else if f.Separator != "" {
		flags += " --separator '" + strings.ReplaceAll(string(f.Separator), "'", `'\''`) + "'"
	}
	if f.DropOdd {
		oddLines = dropOdd
	}
	if hasOddLines {
		flags += " --odd-lines " + oddLines
	}
	return flags
}

// usableEntries checks a list's rows, and says which it leaves out and why.
func (env Env) usableEntries(path string, rows []entries.Row, checker entries.Checker) []entries.Entry {
	checked := checker.Check(rows)
	for _, omission := range entries.Omissions(checked) {
		advice := map[entries.Reason]string{
			entries.HasAccent: " Try --plain-letters.",
			entries.TooLong:   " The most is " + prose.Number(checker.Longest) + ".",
		}
		env.notef("%s: %s%s", prose.Printable(path), omission.Message(crozzle.MaxProblems), advice[omission.Reason])
	}
	return entries.UsableEntries(checked)
}
