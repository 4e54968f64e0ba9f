package crozzle

import (
	"fmt"
	"strings"

	"puzzlebox/crozzle/contests"
	"puzzlebox/model/prose"
)

// shortened cuts text from a file, which may be megabytes long, to more than is ever shown.
func shortened(text string) string {
	const most = 100
	if len(text) <= most {
		return text
	}
	return strings.ToValidUTF8(text[:most], "") + "…"
}

func sizeText(rows, columns int) string { return fmt.Sprintf("%d×%d", rows, columns) }

// outOf sets a score against a contest's target.
func outOf(score int, contest contests.Contest) string {
	return prose.Number(score) + " of " + prose.Number(contest.Target)
}
