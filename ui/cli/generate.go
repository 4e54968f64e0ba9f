package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/document"
	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/generate"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/prose"
)

type generateCommand struct {
	env                      Env
	loader                   crozzle.Loader
	options                  generate.Options
	list                     listFlags
	keep                     bool
	out, words, size, config string
}

func newGenerateCommand(env Env) *cobra.Command {
	c := generateCommand{env: env}
	command := &cobra.Command{
		Use:   "generate [flags] -o OUT {FILE | --words LIST --size ROWSxCOLUMNS}",
		Short: "Generate the crozzle with the highest score",
		Long: "Generate searches for the valid crozzle with the highest score, and saves it as\n" +
			"OUT. The size, rules and words come from the crozzle FILE, or from --size,\n" +
			"--config and --words. Ctrl+C stops the search and saves the best so far.\n\n" +
			"Exit status: 0 if a crozzle was saved, 1 if none was found or the files are\n" +
			"invalid, 2 if it could not run.",
		Example: "  puzzlebox generate -o best.txt garden.txt\n" +
			"  puzzlebox generate --words spelling.txt --size 10x15 --time 3s -o puzzle.txt",
		Args: c.checkForm,
		RunE: func(command *cobra.Command, files []string) error {
			seedAtRandom(command, &c.options)
			return c.run(command.Context(), files)
		},
	}
	flags := command.Flags()
	flags.StringVarP(&c.out, "output", "o", "", "save the crozzle as `OUT`; a .zip holds its rules and words too")
	flags.BoolVar(&c.keep, "keep", false, "keep the words that FILE has already placed")
	flags.StringVar(&c.words, "words", "", "take the words from the file `LIST`")
	flags.StringVar(&c.size, "size", "", "the grid for --words, as `ROWSxCOLUMNS`")
	flags.StringVar(&c.config, "config", "", "the configuration `FILE` for --words (default: the classic rules)")
	c.list.add(command)
	addSearchFlags(command, &c.options, "a new one each time")
	addNetworkFlag(command, &c.loader)
	return command
}

// checkForm refuses arguments that fit neither of the command's two forms.
func (c *generateCommand) checkForm(command *cobra.Command, files []string) error {
	given := command.Flags().Changed
	listFlag := slices.IndexFunc(listFlagNames, given)
	switch {
	case len(files) > 1 || (len(files) == 1) == given("words") || given("words") != given("size"):
		return errors.New("give either one crozzle FILE, or --words and --size")
	case given("config") && !given("words"):
		return errors.New("--config goes with --words; a crozzle FILE names its own configuration")
	case listFlag >= 0 && !given("words"):
		return errors.New("--" + listFlagNames[listFlag] + " goes with --words")
	case c.keep && given("words"):
		return errors.New("--keep goes with a crozzle FILE; --words starts from an empty grid")
	case !given("output"):
		return errors.New("give -o OUT, the file to save the crozzle as")
	}
	return c.list.finish(command)
}

func (c *generateCommand) run(ctx context.Context, files []string) error {
	began := time.Now()
	in, err := c.read(ctx, files)
	if ctx.Err() != nil {
		return errors.New("stopped before the search began; nothing was written")
	}
	if err != nil {
		return err
	}
	if err := checkOutput(c.out, in.Inputs()...); err != nil {
		return err
	}
	defer c.env.ignoreBrokenPipe()()
	puzzle := in.Puzzle()
	if c.keep {
		c.options.Keep = puzzle.Placements
	}
	setTimeLeft(&c.options, began, cmp.Or(puzzle.Config.RuntimeLimit, generate.DefaultTime))
	progress := newProgressLine(c.env.Stderr)
	c.options.Progress = progress.show
	best, err := generate.Run(ctx, puzzle, c.options)
	progress.erase()
	if err != nil {
		c.env.notef("%v\nNothing was written.", err)
		return exitError(statusNegative)
	}
	if best.Proven {
		c.env.notef("no crozzle can score more than %d, so the search has ended", best.Score)
	} else if ctx.Err() != nil {
		c.env.notef("stopped; saving the best so far")
	}
	return c.save(context.WithoutCancel(ctx), in, best.Result)
}

func (c *generateCommand) read(ctx context.Context, files []string) (document.Document, error) {
	if len(files) == 0 {
		return c.readWords()
	}
	source := document.File(files[0])
	source.AnyAddress = c.loader.AllowNetwork
	in, err := document.Open(ctx, source)
	if err != nil || in.State() != document.Faulty {
		return in, err
	}
	if err := report.Text(c.env.Stderr, in.Result()); err != nil {
		return in, err
	}
	c.env.noteNetwork(in.Result())
	return in, exitError(statusNegative)
}

func (c *generateCommand) readWords() (in document.Document, err error) {
	p := crozzle.Puzzle{Config: crozzle.Classic()}
	p.Rows, p.Columns, err = parseSize(c.size)
	if err != nil {
		return in, err
	}
	checker := entries.Checker{Spelling: c.list.spelling, Longest: max(p.Rows, p.Columns)}
	if c.config != "" {
		var faults []crozzle.Problem
		p.Config, faults, err = c.loader.LoadConfig(c.config)
		if err != nil {
			return in, err
		}
		for _, fault := range faults {
			c.env.notef("%s: %s", fault.Place(), fault.Message)
		}
		if len(faults) > 0 {
			return in, exitError(statusNegative)
		}
		checker.Rules = &p.Config
	}
	list, err := c.env.readList(c.words, c.list.given, crozzle.MaxWords)
	if err != nil {
		return in, err
	}
	usable := c.env.usableEntries(c.words, list.Rows, checker)
	p.Words = entries.Words(usable)
	if c.config == "" {
		p.Config = entries.Rules(usable)
	}
	if n, limits := p.Words.Len(), p.Config.UniqueWords; !limits.Contains(n) {
		words := prose.Count(n, "usable word")
		c.env.notef("%s has %s; the rules ask for %d to %d", c.words, words, limits.Min, limits.Max)
		return in, exitError(statusNegative)
	}
	return document.Create("", p, document.Companions{Config: c.config}, c.words)
}

// save writes the crozzle, and prints it as check would.
func (c *generateCommand) save(ctx context.Context, in document.Document, result *crozzle.Result) error {
	if err := in.SaveGrid(ctx, result, c.out); err != nil {
		return err
	}
	named := *result
	named.Files[crozzle.SourceCrozzle].Path = c.out
	return report.Text(c.env.Stdout, &named)
}
