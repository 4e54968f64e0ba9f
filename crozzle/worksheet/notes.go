package worksheet

import (
	"slices"
	"strings"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

// A crozzle keeps a worksheet's settings in comments of its word list file. The size of paper is not kept, as it
// depends on who prints.
const (
	kindNote        = "// kind: "
	instructionNote = "// instruction: "
	wordBankNote    = "// word bank: "
)

// FromCrozzle returns the entries and settings that a crozzle's word list file holds. Without any, each word is an
// answer as it is.
func FromCrozzle(p crozzle.Puzzle) (list []entries.Entry, settings Settings) {
	for _, comment := range entries.Comments(p.Drafts.WordList) {
		if value, found := strings.CutPrefix(comment, kindNote); found {
			settings.Kind = Kind(value)
		}
		if value, found := strings.CutPrefix(comment, instructionNote); found {
			settings.Instruction = value
		}
		settings.WordBank = settings.WordBank || comment == wordBankNote+"yes"
	}
	list = entries.Annotated(p.Drafts.WordList)
	if list != nil {
		return list, settings
	}
	for _, word := range p.Words.All() {
		e := entries.Entry{Answer: word, Word: word}
		if !p.Config.Uppercase {
			e.Answer = strings.ToLower(word)
		}
		list = append(list, e)
	}
	return list, settings
}

// ToCrozzle gives a crozzle the entries for its list, with their clues and the settings in comments. Other comments
// stay.
func ToCrozzle(p crozzle.Puzzle, list []entries.Entry, settings Settings) crozzle.Puzzle {
	lines := slices.DeleteFunc(entries.Comments(p.Drafts.WordList), func(comment string) bool {
		return slices.ContainsFunc(
			[]string{kindNote, instructionNote, wordBankNote},
			func(note string) bool { return strings.HasPrefix(comment, note) },
		)
	})
	if settings.Kind != "" {
		lines = append(lines, kindNote+string(settings.Kind))
	}
	if instruction := oneLine(settings.Instruction); instruction != "" {
		lines = append(lines, instructionNote+instruction)
	}
	if settings.WordBank {
		lines = append(lines, wordBankNote+"yes")
	}
	p.Config, p.Words = entries.WithLetters(p.Config, list), entries.Words(list)
	p.Drafts.WordList = strings.Join(append(lines, entries.WordFile(list)), "\n")
	return p
}
