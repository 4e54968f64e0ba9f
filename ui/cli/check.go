package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/report"
	"puzzlebox/model/safefile"
)

type checkCommand struct {
	env         Env
	loader      crozzle.Loader
	json, noLog bool
	html        string
	printed     bool // a report has been printed, so the next needs a blank line
}

func newCheckCommand(env Env) *cobra.Command {
	c := checkCommand{env: env}
	command := &cobra.Command{
		Use:   "check [flags] FILE...",
		Short: "Check and score crozzles",
		Long: "Check reads each crozzle file, or zip, with its configuration and word list, and\n" +
			"prints the grid, the score and every fault. Faults also go to the log that the\n" +
			"configuration names.\n\n" +
			"Exit status: 0 if all are valid, 1 if one is invalid, 2 if one cannot be read.",
		Example: "  puzzlebox check garden.txt\n  puzzlebox check --json --no-log entries/*.txt",
		Args: func(_ *cobra.Command, files []string) error {
			if len(files) == 0 {
				return errors.New("give at least one crozzle FILE")
			}
			return nil
		},
		RunE: func(command *cobra.Command, files []string) error {
			if command.Flags().Changed("html") {
				if err := checkOutput(c.html, files...); err != nil {
					return err
				}
				defer c.env.ignoreBrokenPipe()()
			}
			return c.run(command.Context(), files)
		},
	}
	command.Flags().BoolVar(&c.json, "json", false, "print one JSON object a line, one for each FILE")
	command.Flags().BoolVar(&c.noLog, "no-log", false, "write no log")
	command.Flags().StringVar(&c.html, "html", "", "also write the report as a web page to `OUT`")
	addNetworkFlag(command, &c.loader)
	return command
}

func addNetworkFlag(command *cobra.Command, loader *crozzle.Loader) {
	command.Flags().BoolVar(&loader.AllowNetwork, "allow-network", false, "fetch the files that a crozzle names by URL")
}

func (env Env) noteNetwork(result *crozzle.Result) {
	if len(result.NeedsNetwork()) > 0 {
		env.notef("add --allow-network to fetch the files that %s names", result.Name())
	}
}

func (c *checkCommand) run(ctx context.Context, files []string) error {
	status := statusDone
	var pages []*crozzle.Result
	for _, file := range files {
		result, err := c.loader.Load(ctx, file)
		if ctx.Err() != nil {
			return fmt.Errorf("stopped before %s was checked", file)
		}
		if err != nil {
			c.env.notef("%v", err)
			status, result = statusCannotRun, crozzle.Unreadable(file, err)
		}
		if c.html != "" {
			pages = append(pages, result)
		}
		if err != nil && !c.json {
			continue
		}
		if err := c.print(result); err != nil {
			return err
		}
		if err == nil && !result.Valid() {
			status = max(status, statusNegative)
			c.logFaults(result)
		}
	}
	if err := c.writeHTML(pages); err != nil {
		return err
	}
	if status != statusDone {
		return exitError(status)
	}
	return nil
}

func (c *checkCommand) print(result *crozzle.Result) error {
	if c.json {
		return report.JSON(c.env.Stdout, result)
	}
	if c.printed {
		fmt.Fprintln(c.env.Stdout)
	}
	c.printed = true
	return report.Text(c.env.Stdout, result)
}

// logFaults writes the log of an invalid crozzle, and gives the notices that go with it.
func (c *checkCommand) logFaults(result *crozzle.Result) {
	c.env.noteNetwork(result)
	if c.noLog {
		return
	}
	if notice := report.Log(result, time.Now(), c.env.DataDir).Notice; notice != "" {
		c.env.notef("%s", notice)
	}
}

func (c *checkCommand) writeHTML(results []*crozzle.Result) error {
	if c.html == "" {
		return nil
	}
	var inputs []string
	for _, result := range results {
		inputs = append(inputs, result.WatchPaths()...)
	}
	var page bytes.Buffer
	if err := report.HTML(&page, results...); err != nil {
		return err
	}
	return safefile.Write(c.html, page.Bytes(), inputs...)
}
