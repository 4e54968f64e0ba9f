package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/worksheet"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

type worksheetCommand struct {
	env       Env
	reading   entries.Options
	settings  worksheet.Settings
	search    generate.Options
	out, size string
}

func newWorksheetCommand(env Env) *cobra.Command {
	c := worksheetCommand{env: env, reading: entries.Options{Worksheet: true}}
	command := &cobra.Command{
		Use:   "worksheet [flags] -o OUT LIST",
		Short: "Make a crossword or a fill-in to print, from a list of words",
		Long: "Worksheet makes a puzzle from the answers in LIST: a crossword if they have clues,\n" +
			"and otherwise a fill-in with one solution. LIST may be plain text, such as\n" +
			"\"apple - a red fruit\" on each line, or a spreadsheet's CSV.\n\n" +
			"Exit status: 0 if a puzzle was saved, 1 if the list gives none or can be read in\n" +
			"several ways, 2 if it could not run.",
		Example: "  puzzlebox worksheet week3.txt -o week3.pdf\n" +
			"  puzzlebox worksheet animaux.csv --title \"Les animaux\" --plain-letters -o animaux.pdf",
		Args: func(command *cobra.Command, args []string) error {
			switch {
			case len(args) != 1:
				return errors.New("give one LIST, the file that has the words")
			case !command.Flags().Changed("output"):
				return errors.New("give -o OUT, the file to save the puzzle as")
			}
			return nil
		},
		RunE: func(command *cobra.Command, args []string) error {
			seedAtRandom(command, &c.search)
			return c.run(command.Context(), args[0])
		},
	}
	flags := command.Flags()
	flags.StringVarP(&c.out, "output", "o", "", "save the puzzle as `OUT`, which ends in .pdf, .html or .ipuz")
	addChoiceFlag(
		command,
		&c.settings.Kind,
		"kind",
		worksheet.Kinds,
		"the kind of puzzle (default: a crossword if the answers have clues)",
	)
	addChoiceFlag(command, &c.settings.Paper, "paper", worksheet.Papers, "the size of paper (default: by the locale)")
	flags.StringVar(&c.settings.Title, "title", "", "head the page with `TEXT` (default: the list's own title)")
	flags.StringVar(&c.settings.Instruction, "instruction", "", "put `TEXT` under the title")
	flags.BoolVar(&c.settings.WordBank, "word-bank", false, "list a crossword's answers under its clues")
	flags.StringVar(&c.size, "size", "", "keep the grid within `ROWSxCOLUMNS` (default: as small as can be)")
	addListFlags(command, &c.reading)
	addSearchFlags(command, &c.search, "a new one each time")
	flags.Lookup("time").Usage = "search for this long (default: 2s)"
	return command
}

func (c *worksheetCommand) run(ctx context.Context, path string) error {
	began := time.Now()
	var rows, columns int
	if c.size != "" {
		var err error
		rows, columns, err = parseSize(c.size)
		if err != nil {
			return err
		}
		if rules := crozzle.Classic(); rows > rules.Rows.Max || columns > rules.Columns.Max {
			return fmt.Errorf("--size may be up to %dx%d", rules.Rows.Max, rules.Columns.Max)
		}
	}
	if err := checkOutput(c.out, path); err != nil {
		return err
	}
	format, known := worksheet.FormatOf(c.out)
	if !known {
		return errors.New("OUT must end in .pdf, .html or .ipuz")
	}
	defer c.env.outliveReaders()()
	c.reading.Longest = max(rows, columns)
	list, err := c.env.readList(path, c.reading)
	if err != nil {
		return err
	}
	c.settings.Title = cmp.Or(c.settings.Title, list.Title)
	setTimeLeft(&c.search, began, worksheet.DefaultTime)
	sheet, err := c.arrange(ctx, list.Entries, rows, columns)
	var file []byte
	if err == nil {
		file, err = format.Encode(sheet)
	}
	if err != nil {
		c.env.notef("%v\nNothing was written.", err)
		return exitError(statusNegative)
	}
	if err := safefile.Write(c.out, file, path); err != nil {
		return err
	}
	c.report(sheet, format)
	return nil
}

func (c *worksheetCommand) arrange(
	ctx context.Context,
	list []entries.Entry,
	rows, columns int,
) (*worksheet.Sheet, error) {
	puzzle, err := worksheet.Arrange(ctx, list, c.settings, rows, columns, c.search)
	if err != nil {
		return nil, err
	}
	grid, err := worksheet.NewGrid(puzzle)
	if err != nil {
		return nil, err
	}
	return worksheet.New(grid, list, c.settings), nil
}

func (c *worksheetCommand) report(sheet *worksheet.Sheet, format worksheet.Format) {
	if unplaced := sheet.Unplaced(); len(unplaced) > 0 {
		why := "as they could not be joined to the rest"
		if c.size != "" {
			why += " within --size"
		}
		c.env.notef("%s", entries.Omission{Entries: unplaced, Why: why}.Message(entries.MaxWorksheet))
	}
	if message := sheet.UncluedMessage(entries.MaxWorksheet); message != "" {
		c.env.notef("%s", message)
	}
	if advice := sheet.Layout().Advice(); advice != "" && format.Paged {
		c.env.notef("%s", advice)
	}
	fmt.Fprintf(c.env.Stdout, "%s: %s\n", prose.Printable(c.out), sheet.Summary())
}
