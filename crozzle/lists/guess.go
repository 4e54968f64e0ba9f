package lists

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

// Reading is a short way to choose a separator and columns together. Its values are those of the flag --as.
type Reading string

// The readings.
const (
	AsWords      Reading = "words"
	AsLines      Reading = "lines"
	AsClues      Reading = "clues"
	AsCluesFirst Reading = "clues-first"
)

// Readings lists them all.
var Readings = []Reading{AsWords, AsLines, AsClues, AsCluesFirst}

// Given is the part of a Format that the user has chosen. What is left at its zero value is guessed.
type Given struct {
	Sheet     int
	Separator Separator
	Skip      *int
	// Answers and Clues are each a number from 1 or a header's name. Answers may be "all", and Clues "none".
	Answers, Clues string
	DropOdd        *bool
	As             Reading
}

// settles reports whether the user has said how to read the list, and so is not to be asked again. The summary tells
// them of any line that is left out.
func (g Given) settles() bool { return g.As != "" || g.Answers != "" }

// Guess is the likeliest Format.
type Guess struct {
	Format
	// Doubt is a sentence that says why the user must be asked, or "" if the Format can't be wrong.
	Doubt string
}

// doubt notes a reason to ask the user, unless there is one already.
func (g *Guess) doubt(reason string) { g.Doubt = cmp.Or(g.Doubt, reason) }

// Guess completes what the user has chosen. It fails if the list has no such column as was given.
func (s *Source) Guess(given Given) (Guess, error) {
	g := Guess{Format: Format{Sheet: given.Sheet, Separator: given.Separator, Answers: EveryColumn, Clues: NoColumn}}
	sheet := s.sheets[given.Sheet]
	if len(sheet.lines) == 0 {
		return g, nil
	}
	if given.Skip != nil {
		g.Skip = *given.Skip
	}
	if g.Separator == "" {
		g.chooseSeparator(sheet, given)
	}
	if g.Separator == Pairs && given.Skip == nil {
		g.Skip, _, _ = sheet.pairedAfter()
	}
	t := sheet.split(g.Separator, g.Skip)
	_, body := t.cut(g.Skip)
	headed := false
	if g.Separator != Words && g.Separator != Phrases && given.As != AsWords && given.As != AsLines {
		// To skip no lines is to say that there is no header.
		headed = (given.Skip == nil || g.Skip > 0) && g.chooseByHeader(sample(body))
		if !headed {
			g.chooseByContent(sample(body), given.As)
		}
	}
	if err := g.takeColumns(t, given); err != nil {
		return g, err
	}
	if given.Skip == nil && !headed {
		g.skipTitles(t, given)
	}
	g.checkLines(t, given)
	if given.settles() {
		g.Doubt = ""
	}
	return g, nil
}

func (g *Guess) chooseSeparator(s sheet, given Given) {
	clued := given.As == AsClues || given.As == AsCluesFirst || given.Clues != "" && given.Clues != "none"
	separator, sure := s.guessSeparator(g.Skip, clued)
	undivided := separator == Phrases || separator == Words || separator == FirstSpace
	switch {
	case given.As == AsWords:
		separator = Words
	case given.As == AsLines:
		separator = Phrases
	case given.As == AsClues && undivided:
		separator = FirstSpace
	case given.As == AsCluesFirst && undivided:
		separator = LastSpace
	case !sure:
		g.doubt("It is not clear what divides the lines.")
	}
	g.Separator = separator
}

const whichColumns = "It is not clear which column holds the answers, and which the clues."

// named returns the columns to which a line gives one of a set of names.
func (l line) named(set string) (columns []int) {
	for i, cell := range l.cells[:min(len(l.cells), MaxColumns)] {
		if names(cell, set) {
			columns = append(columns, i)
		}
	}
	return columns
}

// findHeader returns the index of the first line that has several cells, if it names the answers and the clues, or -1.
func (t table) findHeader() int {
	at := slices.IndexFunc(t, isDivided)
	if at < 0 || t[at].named(answerNames) == nil || t[at].named(clueNames) == nil {
		return -1
	}
	return at
}

// chooseByHeader reports whether a header names one column of answers and one of clues, which are as it says.
func (g *Guess) chooseByHeader(t table) bool {
	at := t.findHeader()
	if at < 0 {
		return false
	}
	clues := t[at].named(clueNames)
	answers := slices.DeleteFunc(t[at].named(answerNames), func(i int) bool { return slices.Contains(clues, i) })
	body := t[at+1:]
	if len(answers) != 1 || len(clues) != 1 || body.width() > len(t[at].cells) ||
		most(body.column(answers[0]), isWordy) && !half(body.column(clues[0]), isWordy) && body.width() > 2 {
		g.doubt(whichColumns)
		return false
	}
	g.Skip, g.Answers, g.Clues = t[at].last, answers[0], clues[0]
	return true
}

// chooseByContent is sure only of one column of text, or of two of which just one is like answers.
func (g *Guess) chooseByContent(t table, as Reading) {
	// Titles and headings stand in the first column, whatever it holds.
	rows := slices.DeleteFunc(slices.Clone(t), func(l line) bool { return !isDivided(l) })
	var columns []int
	for i := range rows.width() {
		cells := rows.column(i)
		numbering := i == 0 && g.Separator != Mark && len(cells) > 1 && !slices.ContainsFunc(cells[1:], hasLetter)
		if cells != nil && !numbering {
			columns = append(columns, i)
		}
	}
	if len(columns) < 2 {
		g.Answers = append(columns, EveryColumn)[0]
		return
	}
	g.Answers, g.Clues = columns[0], columns[1]
	left, right := rows.column(g.Answers), rows.column(g.Clues)
	isClue := func(cell string) bool {
		return isSentence(cell) || !fits(cell) && wordCount(cell) > 2 && !strings.Contains(cell, ",")
	}
	isOpening := func(cell string) bool { return isCapitalised(cell) && wordCount(cell) > 1 }
	isTerm := func(cell string) bool { return !isWordy(cell) && !strings.ContainsAny(cell, ".!?") }
	switch two := len(columns) == 2 && (g.Separator == Mark || half(right, hasLetter)); {
	case as == AsClues:
	case as == AsCluesFirst, two && most(left, isClue) && most(right, isTerm):
		g.Answers, g.Clues = g.Clues, g.Answers
	case two && most(left, isOpening) && most(right, func(cell string) bool { return wordCount(cell) == 1 }):
		g.doubt(whichColumns)
		g.Answers, g.Clues = g.Clues, g.Answers
	case two && most(left, isShort) && (g.Separator == Mark || !most(left, isWordy) && half(right, isWordy) ||
		all(left, hasNote) && !slices.ContainsFunc(right, hasNote)):
	default:
		g.doubt(whichColumns)
		g.chooseAmong(rows, columns)
	}
}

// chooseAmong makes the best guess to offer the user. It passes over columns that repeat themselves.
func (g *Guess) chooseAmong(rows table, columns []int) {
	first := func(set string, likely func(cell string) bool) int {
		rank := func(i int) int {
			cells := rows.column(i)
			return slices.Index([]bool{
				names(rows[0].cell(i), set) && most(cells, likely) && isVaried(cells),
				most(cells, likely) && isVaried(cells),
				true,
			}, true)
		}
		return slices.MinFunc(columns, func(a, b int) int { return rank(a) - rank(b) })
	}
	g.Answers = first(answerNames, isShort)
	columns = slices.DeleteFunc(columns, func(i int) bool { return i == g.Answers })
	g.Clues = first(clueNames, hasLetter)
	if half(rows.column(g.Clues), func(cell string) bool { return len(cell) < 3 && !hasLetter(cell) }) {
		g.Clues = NoColumn // Small numbers are scores or levels.
	}
	if len(rows) == 1 && len(columns) > 1 && all(rows[0].cells, isShort) {
		g.Answers, g.Clues = EveryColumn, NoColumn
	}
}

// takeColumns puts the columns that were given in place of those that were guessed.
func (g *Guess) takeColumns(t table, given Given) (err error) {
	guessed := g.Format
	find := func(name, special string, ifSpecial, otherwise int) int {
		n, _ := strconv.Atoi(name)
		switch {
		case name == "":
			return otherwise
		case strings.EqualFold(name, special):
			return ifSpecial
		case 1 <= n && n <= t.width():
			return n - 1
		}
		for _, l := range t[:min(len(t), 10)] {
			if i := slices.IndexFunc(l.cells, func(cell string) bool { return strings.EqualFold(cell, name) }); i >= 0 {
				g.Skip = max(g.Skip, l.last) // A line that names a column is a header.
				return i
			}
		}
		err = fmt.Errorf(
			"there is no column %s: the list has %s",
			entries.Quote(name),
			prose.Count(t.width(), "column"),
		)
		return otherwise
	}
	g.Answers = find(given.Answers, "all", EveryColumn, g.Answers)
	g.Clues = find(given.Clues, "none", NoColumn, g.Clues)
	switch {
	case g.Answers == EveryColumn:
		g.Clues = NoColumn
	case g.Answers != g.Clues || err != nil:
	case given.Clues == "":
		g.Clues = guessed.Answers
	case given.Answers == "":
		g.Answers = guessed.Clues
	default:
		err = fmt.Errorf("column %d can't hold both the answers and the clues", g.Answers+1)
	}
	return err
}

// skipTitles skips the lines at the top that are, or may be, a title or a header. Once the user has chosen the
// columns there is no asking, so it skips only those that plainly are.
func (g *Guess) skipTitles(t table, given Given) {
	const mostSkipped = 4
	top, body := t.cut(g.Skip)
	if len(top) > 0 && isDivided(top[len(top)-1]) {
		return
	}
	for ; len(body) > 1 && len(t)-len(body) < mostSkipped && body[1].number > body[0].last; body = body[1:] {
		role := body.firstRole(g.Format)
		doubtful := given.settles() || len(body) < len(t) && !isDivided(body[0])
		named := body.beginsWithNames() && given.As != AsWords && given.As != AsLines
		if role == entry || role == odd && doubtful && !named {
			return
		}
		g.Skip = body[0].last
		if role == odd {
			g.doubt(entries.Quote(body[0].joined(g.Separator)) + " may be a title or a header.")
		}
		if role == odd && isDivided(body[0]) && g.Separator.makesColumns() {
			return
		}
	}
}

// notAClue matches a link, a pronunciation, the letter of a matching exercise, whose clues are out of order, and a
// group of words after its label.
var notAClue = regexp.MustCompile(`^(https?://|/.*/$|\[.*\]$|\(?[a-zA-Z][.)] |\pL+(, \pL+){2,}$)`)

// endsWithAnd matches "apple, pear and plum", whose last part may be one answer or two.
var endsWithAnd = regexp.MustCompile(`, [^,]+ and [^,]+$`)

// checkLines looks below the header for what the columns do not explain.
func (g *Guess) checkLines(t table, given Given) {
	var oddLines table
	for i, role := range t.roles(g.Format) {
		if role == odd {
			oddLines = append(oddLines, t[i])
		}
	}
	_, body := t.cut(g.Skip)
	if given.DropOdd != nil {
		g.DropOdd = *given.DropOdd
	} else if oddLines != nil {
		first := oddLines[0]
		g.doubt(
			fmt.Sprintf(
				"%s, on line %d, may be a heading or a note.",
				entries.Quote(first.joined(g.Separator)),
				first.number,
			),
		)
		g.DropOdd = given.As != AsWords && given.As != AsLines && 2*len(oddLines) <= len(body) &&
			all(oddLines, func(l line) bool { return isCapitalised(l.first()) })
	}
	clues := sample(body).column(g.Clues)
	marked := func(clue string) bool { return g.Separator == Mark && clearMark.MatchString(clue) }
	switch {
	case half(clues, notAClue.MatchString), most(clues, marked), !isVaried(clues):
		g.doubt(fmt.Sprintf("Column %d may not hold the clues.", g.Clues+1))
	case g.Answers == EveryColumn && g.Separator != Words && slices.ContainsFunc(body, isDivided) &&
		(!(sheet{lines: sample(body)}).isRunOfWords() || endsWithAnd.MatchString(firstPart(body[0].text))):
		g.doubt("Some lines have several parts, which may be answers or clues.")
	}
}
