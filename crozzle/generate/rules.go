package generate

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
)

// KeptWords is the Rule of a RuleError that lies in the words to be kept.
const KeptWords = "kept words"

// AllRules is the Rule of a RuleError that lies in no one rule.
const AllRules = "the rules"

// RuleError says that no valid crozzle can exist, and why.
type RuleError struct {
	Rule   string         // the key of the configuration that cannot be met, KeptWords or AllRules
	Reason string         // whole sentences
	Cells  []crozzle.Cell // the cells concerned, if any
}

func (e *RuleError) Error() string {
	if e.Rule == KeptWords {
		return "the placed words cannot be kept: " + e.Reason
	}
	return e.Rule + " cannot be met: " + e.Reason
}

// noGridExists is the error when an exact search has found nothing.
func noGridExists(keeping bool) error {
	if keeping {
		return &RuleError{Rule: KeptWords, Reason: "Every way of adding to them was tried, and none meets the rules."}
	}
	return &RuleError{
		Rule:   AllRules,
		Reason: "Every way of placing these words in the grid was tried, and none is valid.",
	}
}

func checkSize(p crozzle.Puzzle) error {
	for _, side := range []struct {
		noun   string
		n      int
		limits crozzle.Range
	}{{"row", p.Rows, p.Config.Rows}, {"column", p.Columns, p.Config.Columns}} {
		if side.limits.Contains(side.n) {
			continue
		}
		bound := "MINIMUM"
		if side.n > side.limits.Max {
			bound = "MAXIMUM"
		}
		return &RuleError{
			Rule: bound + "_NUMBER_OF_" + strings.ToUpper(side.noun) + "S",
			Reason: fmt.Sprintf("The grid has %s; the rules allow %d to %d.",
				prose.Count(side.n, side.noun), side.limits.Min, side.limits.Max),
		}
	}
	if !crozzle.SizeAllowed(p.Rows, p.Columns) {
		return &RuleError{
			Rule:   "ROWS and COLUMNS",
			Reason: "A grid must have from 1 to " + prose.Count(crozzle.MaxCells, "cell") + ".",
		}
	}
	return nil
}

// lengths describes the words of the list that fit in one direction.
type lengths struct{ count, shortest, longest int }

func (p *problem) fitting(d crozzle.Direction) lengths {
	room := [2]int{p.puzzle.Columns, p.puzzle.Rows}[d]
	l := lengths{shortest: room}
	for _, word := range p.puzzle.Words.All() {
		if n := utf8.RuneCountInString(word); n <= room {
			l = lengths{l.count + 1, min(l.shortest, n), max(l.longest, n)}
		}
	}
	return l
}

// checkRules finds rules that counting shows cannot be met.
func (p *problem) checkRules() error {
	fits := [2]lengths{p.fitting(crozzle.Horizontal), p.fitting(crozzle.Vertical)}
	withRepeats := func(words int) int { return int(min(float64(words)*float64(p.rules.MaxUses()), crozzle.MaxCells)) }
	var most [2]int // words in each direction
	for _, d := range crozzle.Directions {
		size := [2]int{p.puzzle.Columns, p.puzzle.Rows}
		room := size[d.Other()] * ((size[d] + 1) / (fits[d].shortest + 1))
		most[d] = min(room, withRepeats(fits[d].count), p.rules.Words[d].Max)
		if need := p.rules.Words[d].Min; need > most[d] {
			reason := fmt.Sprintf(
				"The grid and the list allow at most %s, not %d.",
				prose.Count(most[d], d.String()+" word"),
				need,
			)
			if fits[d].count == 0 {
				reason = fmt.Sprintf(
					"No word of the list fits in %s.",
					prose.Count(size[d], [2]string{"column", "row"}[d]),
				)
			}
			return &RuleError{Rule: "MINIMUM_" + strings.ToUpper(d.String()) + "_WORDS", Reason: reason}
		}
	}
	need, supply := p.rules.Words[0].Min+p.rules.Words[1].Min, withRepeats(max(fits[0].count, fits[1].count))
	if need > supply {
		return &RuleError{
			Rule: "MINIMUM_HORIZONTAL_WORDS and MINIMUM_VERTICAL_WORDS",
			Reason: fmt.Sprintf(
				"Together they need %s, but the list gives only %d that fit.",
				prose.Count(need, "word"),
				supply,
			),
		}
	}
	for _, d := range crozzle.Directions {
		if reason := p.whyTooFewCrossings(d, fits[d].longest, most[d.Other()]); reason != "" {
			return &RuleError{
				Rule:   "MINIMUM_INTERSECTIONS_IN_" + strings.ToUpper(d.String()) + "_WORDS",
				Reason: reason,
			}
		}
	}
	return p.checkGroups(need, min(supply, most[0]+most[1]))
}

// whyTooFewCrossings explains why no word in direction d can have enough crossings, or returns "".
func (p *problem) whyTooFewCrossings(d crozzle.Direction, longest, crossers int) string {
	need := p.rules.Crossings[d].Min
	switch {
	case need == 0 || p.rules.Words[d].Min == 0:
		return ""
	case need > longest:
		return fmt.Sprintf("Each word needs %d crossings, but the longest that fits has %d letters.", need, longest)
	case need > crossers:
		return fmt.Sprintf("Each word needs %s, but there can be only %s.",
			prose.Count(need, "crossing"), prose.Count(crossers, d.Other().String()+" word"))
	case p.rules.Crossings[d.Other()].Max == 0:
		return fmt.Sprintf("No %s word may be crossed.", d.Other())
	case !p.wordsCanCross():
		return "No two words that fit have a letter in common."
	}
	return ""
}

func (p *problem) wordsCanCross() bool {
	if p.rules.MaxUses() > 1 {
		return true
	}
	firstIn := map[rune]string{} // the first word that has each letter
	for _, word := range p.puzzle.Words.All() {
		if utf8.RuneCountInString(word) > max(p.puzzle.Rows, p.puzzle.Columns) {
			continue
		}
		for _, letter := range word {
			if first, seen := firstIn[letter]; seen && first != word {
				return true
			}
			firstIn[letter] = word
		}
	}
	return false
}

// checkGroups compares the limits on groups with the fewest and most words that there can be.
func (p *problem) checkGroups(fewest, most int) error {
	limits, crossings := p.rules.Groups, p.rules.Crossings
	if crossings[0].Min > 0 && crossings[1].Min > 0 {
		most /= 2
	}
	if crossings[0].Max > 0 && crossings[1].Max > 0 {
		fewest = min(fewest, 1)
	}
	switch {
	case limits.Min > most:
		return &RuleError{Rule: "MINIMUM_NUMBER_OF_GROUPS", Reason: fmt.Sprintf(
			"There are words for at most %s, not %d.", prose.Count(most, "group"), limits.Min)}
	case limits.Max < fewest:
		return &RuleError{Rule: "MAXIMUM_NUMBER_OF_GROUPS", Reason: fmt.Sprintf(
			"The words that the rules ask for make at least %s.", prose.Count(fewest, "group"))}
	}
	return nil
}
