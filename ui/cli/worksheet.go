package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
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
	env           Env
	list          listFlags
	settings      worksheet.Settings
	search        generate.Options
	out, size     string
	rows, columns int
	pick          int
	key, noKey    bool
}

const outputKinds = ".pdf, .html, .ipuz, .png or .svg"

func newWorksheetCommand(env Env) *cobra.Command {
	c := worksheetCommand{env: env}
	command := &cobra.Command{
		Use:   "worksheet [flags] -o OUT LIST",
		Short: "Make a crossword or a fill-in, from a list of words",
		Long: "Worksheet makes a puzzle from the answers in LIST: a crossword if they have clues,\n" +
			"and otherwise a fill-in with one solution. LIST may be plain text, such as\n" +
			"\"apple - a red fruit\" on each line, a CSV or .xlsx file, or an .ipuz crossword,\n" +
			"which keeps its grid.\n\n" +
			"Exit status: 0 if a puzzle was saved, 1 if the list gives none or can be read in\n" +
			"several ways, 2 if it could not run.",
		Example: "  puzzlebox worksheet week3.txt -o week3.pdf\n" +
			"  puzzlebox worksheet mots.xlsx --answers 2 --clues 1 --pick 20 --language fr -o mots.pdf",
		Args: c.checkArguments,
		RunE: func(command *cobra.Command, args []string) error {
			seedAtRandom(command, &c.search)
			return c.run(command.Context(), args[0])
		},
	}
	flags, s := command.Flags(), &c.settings
	flags.SortFlags = false
	flags.StringVarP(&c.out, "output", "o", "", "save the puzzle as `OUT`, which ends in "+outputKinds)
	c.list.add(command)
	flags.IntVar(&c.pick, "pick", 0, "use `N` of the answers, picked at random")
	flags.BoolVar(&s.DropArticles, "drop-articles", false, "keep der, la, the and the like out of the grid")
	addChoiceFlag(command, &s.Kind, "kind", worksheet.Kinds, "the kind of puzzle (default: crossword if it has clues)")
	flags.StringVar(&s.Title, "title", "", "head the page with `TEXT` (default: the list's own title)")
	flags.StringVar(&s.Instruction, "instruction", "", "put `TEXT` under the title")
	addChoiceFlag(command, &s.Language, "language", worksheet.Languages, "")
	flags.Lookup("language").Usage = "the `CODE` of the page's language, such as es (default: by the locale)"
	addChoiceFlag(command, &s.Paper, "paper", worksheet.Papers, "the size of paper (default: by the locale)")
	flags.BoolVar(&s.WordBank, "word-bank", false, "list a crossword's answers under its clues")
	addChoiceFlag(command, &s.Given, "given", worksheet.Givens, "print each first letter, or a third of the letters")
	flags.BoolVar(&s.LargePrint, "large-print", false, "use large type and squares, on more pages if need be")
	flags.IntVar(&s.Versions, "versions", 1, "make `N` different layouts, up to "+strconv.Itoa(worksheet.MostVersions))
	flags.BoolVar(&c.key, "key", false, "add the answers to a web page, or make a picture of them")
	flags.BoolVar(&c.noKey, "no-key", false, "leave the answers out of a PDF")
	flags.BoolVar(&s.NoNameLine, "no-name-line", false, "leave out the line for a name")
	flags.StringVar(&c.size, "size", "", "keep the grid within `ROWSxCOLUMNS` (default: as small as can be)")
	addSearchFlags(command, &c.search, "a new one each time")
	flags.Lookup("time").Usage = "search for this long (default: 2s)"
	return command
}

func (c *worksheetCommand) checkArguments(command *cobra.Command, args []string) (err error) {
	switch {
	case len(args) != 1:
		return errors.New("give one LIST, the file that has the words")
	case !command.Flags().Changed("output"):
		return errors.New("give -o OUT, the file to save the puzzle as")
	case command.Flags().Changed("pick") && (c.pick < 2 || c.pick > entries.MaxUsed):
		return fmt.Errorf("--pick must be from 2 to %d", entries.MaxUsed)
	case c.settings.Versions < 1 || c.settings.Versions > worksheet.MostVersions:
		return fmt.Errorf("--versions must be from 1 to %d", worksheet.MostVersions)
	case c.key && c.noKey:
		return errors.New("give --key or --no-key, not both")
	case c.key:
		c.settings.Key = worksheet.WithKey
	case c.noKey:
		c.settings.Key = worksheet.WithoutKey
	}
	if c.size != "" {
		if c.rows, c.columns, err = parseSize(c.size); err != nil {
			return err
		}
		if rules := crozzle.Classic(); c.rows > rules.Rows.Max || c.columns > rules.Columns.Max {
			return fmt.Errorf("--size may be up to %dx%d", rules.Rows.Max, rules.Columns.Max)
		}
	}
	c.settings.PlainLetters = c.list.spelling.PlainLetters
	return c.list.finish(command)
}

func (c *worksheetCommand) run(ctx context.Context, path string) error {
	began := time.Now()
	if err := checkOutput(c.out, path); err != nil {
		return err
	}
	format, known := worksheet.FormatOf(c.out)
	switch {
	case !known:
		return errors.New("OUT must end in " + outputKinds)
	case format.Name == worksheet.Ipuz.Name && c.settings.Versions > 1:
		return errors.New("an ipuz file holds one layout, so it takes no --versions")
	}
	defer c.env.ignoreBrokenPipe()()
	list, err := c.env.readList(path, c.list.given, entries.MaxRows)
	if err != nil {
		return err
	}
	c.settings.Title = cmp.Or(c.settings.Title, list.Title)
	c.settings.Instruction = cmp.Or(c.settings.Instruction, list.Intro)
	checker := entries.Checker{Spelling: c.settings.Spelling(), Longest: entries.LongestAnswer}
	if c.size != "" {
		checker.Longest = min(checker.Longest, max(c.rows, c.columns))
	}
	usable := c.env.usableEntries(path, list.Rows, checker)
	if c.pick > 0 {
		usable = entries.Pick(usable, c.pick, c.search.Seed)
	}
	setTimeLeft(&c.search, began, worksheet.DefaultTime)
	sheet, err := c.makeSheet(ctx, usable, list.Grid)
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

func (c *worksheetCommand) makeSheet(
	ctx context.Context, list []entries.Entry, own *crozzle.Grid,
) (*worksheet.Sheet, error) {
	first, kept := c.keptLayout(list, own)
	var err error
	switch {
	case kept:
	case len(list) > entries.MaxUsed:
		err = fmt.Errorf("the list has %s, and a puzzle takes up to %d: choose some with --pick N",
			prose.Count(len(list), "answer"), entries.MaxUsed)
	default:
		first, err = worksheet.Arrange(ctx, list, c.settings, c.rows, c.columns, c.search)
	}
	if err != nil {
		return nil, err
	}
	puzzles := []crozzle.Puzzle{first}
	puzzles, err = worksheet.ArrangeVersions(ctx, puzzles, list, c.settings, c.rows, c.columns, c.search)
	if err != nil {
		return nil, err
	}
	grids := make([]*worksheet.Grid, len(puzzles))
	for i, puzzle := range puzzles {
		if grids[i], err = worksheet.NewGrid(puzzle); err != nil {
			return nil, err
		}
	}
	return worksheet.NewSheet(grids, list, c.settings), nil
}

// keptLayout returns the grid that came with the list, if there is one and the flags have left its words and size
// alone.
func (c *worksheetCommand) keptLayout(list []entries.Entry, own *crozzle.Grid) (p crozzle.Puzzle, kept bool) {
	if own == nil {
		return p, false
	}
	p = crozzle.Puzzle{Rows: own.Rows, Columns: own.Columns, Config: entries.Rules(list), Words: entries.Words(list)}
	p.Placements = own.Words()
	sameWord := func(p crozzle.Placement, e entries.Entry) bool { return p.Word == e.Word }
	kept = slices.EqualFunc(p.Placements, list, sameWord) &&
		(c.size == "" || own.Rows <= c.rows && own.Columns <= c.columns)
	if !kept {
		c.env.notef("the list's own grid is not kept, because its words or its size would change")
	}
	return p, kept
}

func (c *worksheetCommand) report(sheet *worksheet.Sheet, format worksheet.Format) {
	leftOut := map[string][]entries.Entry{}
	for _, e := range sheet.Unplaced() {
		why := "no place was found for them"
		if sheet.Isolated(e) {
			why = "they share no letter with the rest"
		} else if c.size != "" {
			why += " within --size"
		}
		leftOut[why] = append(leftOut[why], e)
	}
	for _, why := range slices.Sorted(maps.Keys(leftOut)) {
		c.env.notef("Left out, as %s: %s.", why, entries.Names(leftOut[why], entries.MaxUsed))
	}
	if message := sheet.UncluedMessage(entries.MaxUsed); message != "" {
		c.env.notef("%s", message)
	}
	if advice := sheet.Layout().Advice(); advice != "" && format.Paged {
		c.env.notef("%s", advice)
	}
	fmt.Fprintf(c.env.Stdout, "%s: %s\n", prose.Printable(c.out), sheet.Summary())
}
