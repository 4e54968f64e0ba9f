package entries

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebox/model/prose"
)

// Omission is the entries that are left out for one reason.
type Omission struct {
	Reason  Reason
	Entries []Entry
}

// Omissions groups the rows that can't be used by their reason. Blank rows are not among them.
func Omissions(checked []Checked) []Omission {
	omissions := make([]Omission, Blank)
	for _, c := range checked {
		if c.Reason != Usable && c.Reason != Blank {
			omissions[c.Reason] = Omission{c.Reason, append(omissions[c.Reason].Entries, c.Entry)}
		}
	}
	return slices.DeleteFunc(omissions, func(o Omission) bool { return o.Entries == nil })
}

// Message names up to so many of the entries, and gives the reason.
func (o Omission) Message(named int) string {
	return "Left out " + Names(o.Entries, named) + ". " + o.Reason.Message() + "."
}

// Names lists up to so many entries, each with its line if it has one, and counts the rest.
func Names(list []Entry, named int) string {
	var names []string
	for _, e := range list[:min(len(list), named)] {
		name := Quote(cmp.Or(e.Answer, e.Clue))
		if e.Line > 0 {
			name += fmt.Sprintf(" (line %d)", e.Line)
		}
		names = append(names, name)
	}
	if len(list) > named {
		names = append(names, "and "+prose.Number(len(list)-named)+" more")
	}
	return strings.Join(names, ", ")
}

// Quote puts someone's text in quotes, cut short and safe to show.
func Quote(text string) string { return "“" + prose.Printable(prose.Clip(text, 40)) + "”" }
