package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

// choiceFlag is a flag that takes one of a few values.
type choiceFlag[T ~string] struct {
	value   *T
	allowed []T
}

func (f choiceFlag[T]) String() string { return string(*f.value) }

func (f choiceFlag[T]) Type() string { return strings.Join(f.names(), "|") }

func (f choiceFlag[T]) names() []string {
	names := make([]string, len(f.allowed))
	for i, value := range f.allowed {
		names[i] = string(value)
	}
	return names
}

func (f choiceFlag[T]) Set(text string) error {
	value := T(strings.ToLower(text))
	if !slices.Contains(f.allowed, value) {
		return fmt.Errorf("choose from %s", strings.Join(f.names(), ", "))
	}
	*f.value = value
	return nil
}

func addChoiceFlag[T ~string](command *cobra.Command, value *T, name string, allowed []T, usage string) {
	flag := choiceFlag[T]{value, allowed}
	command.Flags().Var(flag, name, usage)
	// This fails only for a flag that does not exist.
	_ = command.RegisterFlagCompletionFunc(
		name,
		cobra.FixedCompletions(flag.names(), cobra.ShellCompDirectiveNoFileComp),
	)
}

func addListFlags(command *cobra.Command, options *entries.Options) {
	addChoiceFlag(command, &options.As, "as", entries.Readings, "how to read a list that can be read in several ways")
	command.Flags().
		BoolVar(&options.PlainLetters, "plain-letters", false, "drop accents in the grid, and write ß as SS")
}

// readList reads someone's list of words, and says how it read it and what it left out.
func (env Env) readList(path string, options entries.Options) (entries.List, error) {
	data, _, err := crozzle.Opener(crozzle.OpenDisk).Read(path)
	if err != nil {
		return entries.List{}, fmt.Errorf("cannot read %s: %w", prose.Printable(path), safefile.Cause(err))
	}
	name := prose.Printable(path)
	list, err := entries.Read(data, options)
	if ambiguous, ok := errors.AsType[*entries.AmbiguousError](err); ok {
		var choices strings.Builder
		for _, choice := range ambiguous.Choices {
			fmt.Fprintf(&choices, "  --as %s: %s\n      %s\n", choice.As, choice.As.Meaning(), choice.Sample())
		}
		env.notef("%s: %v. Say which with --as words|lines|clues:\n%sNothing was written.", name, err, &choices)
		return list, exitError(statusNegative)
	}
	if err != nil {
		return list, fmt.Errorf("%s: %w", name, err)
	}
	env.notef("%s: %s", name, list.Summary())
	for _, omission := range list.LeftOut {
		advice := ""
		if omission.Reason == entries.HasAccent {
			advice = " Try --plain-letters."
		}
		env.notef("%s: %s%s", name, omission.Message(crozzle.MaxProblems), advice)
	}
	return list, nil
}
