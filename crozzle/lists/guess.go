package lists

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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

// settlesColumns reports whether the user has said how to read the list, and so is not to be asked again. The summary
// tells them of any line that is left out.
func (g Given) settlesColumns() bool { return g.As != "" || g.Answers != "" }

// Guess is the likeliest Format.
type Guess struct {
	Format
	// Doubt is a sentence that says why the user must be asked, or "" if the Format can't be wrong.
	Doubt string
}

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
	sureOfCells := true
	if g.Separator == "" {
		g.Separator, sureOfCells = sheet.separatorFor(given, g.Skip)
	}
	if g.Separator == Pairs && given.Skip == nil {
		g.Skip, _ = sheet.pairedAfter()
	}
	t := sheet.split(g.Separator, g.Skip)
	if _, body := t.cut(g.Skip); given.As != AsWords && given.As != AsLines {
		g.chooseColumns(body, given)
	}
	if !sureOfCells {
		g.Doubt = "It is not clear what divides the lines."
	}
	if err := g.takeColumns(t, given); err != nil {
		return g, err
	}
	if given.Clues != "" && t.width() <= 2 {
		g.Doubt = ""
	}
	g.checkBody(t, g.skipTitles(t, given), given)
	if given.settlesColumns() {
		g.Doubt = ""
	}
	return g, nil
}

// separatorFor returns the separator that suits the text and what else was given, and whether it is one to rely on.
func (s sheet) separatorFor(given Given, skip int) (separator Separator, sure bool) {
	separator, sure = s.guessSeparator(skip)
	first, clued := given.As != AsCluesFirst, given.As == AsClues || given.As == AsCluesFirst
	clued = clued || given.Clues != "" && given.Clues != "none"
	switch {
	case given.As == AsWords:
		return Words, true
	case given.As == AsLines:
		return Phrases, true
	case !clued:
	case separator == Mark && !first:
		return LastMark, true
	case separator == Comma && given.As == AsClues && most(sample(s.lines), func(l line) bool {
		before, _, found := strings.Cut(l.text, ", ")
		return found && wordCount(before) > 2
	}):
		return FirstSpace, true
	case separator == LastMark && given.As == AsClues:
		return Mark, true
	case separator == Phrases || separator == Words || separator == FirstSpace:
		if usual := firstSeparator(s.lines[len(s.lines)-1].text); usual != "" && separator == Phrases {
			return usual, true
		}
		if first {
			return FirstSpace, true
		}
		return LastSpace, true
	}
	return separator, sure
}

// doubt notes a reason to ask the user, unless there is one already.
func (g *Guess) doubt(format string, args ...any) {
	g.Doubt = cmp.Or(g.Doubt, fmt.Sprintf(format, args...))
}

const whichColumns = "It is not clear which column holds the answers, and which the clues."

// chooseColumns chooses by a header's names or, if there is none, by what the columns hold.
func (g *Guess) chooseColumns(t table, given Given) {
	if g.Separator == Words || g.Separator == Phrases {
		return
	}
	// A header just below the lines that the user skips is still one, but to skip none is to say that there is none.
	at := t.findHeader()
	if at < 0 || given.Skip != nil && (at > 0 || *given.Skip == 0) {
		g.chooseByContent(t, given.As)
		return
	}
	names, body := t[at], t[at+1:]
	answers, clues := namedColumns(names)
	g.Skip, g.Answers, g.Clues = names.number, answers[0], clues[0]
	if g.Separator == Pairs && len(body) > 0 {
		g.Skip = body[0].number - 1
	}
	overflows := func(l line) bool { return slices.ContainsFunc(l.cells[min(len(l.cells), len(names.cells)):], isFilled) }
	switch {
	case body.width() < names.filled() && len(body) > 0 && body[0].marker == numbered && g.Separator == Tab:
		// The numbers went with their tab, so the header's first name has no column.
		g.Answers, g.Clues = max(g.Answers-1, 0), max(g.Clues-1, 0)
		if names.filled() != 3 || g.Answers == g.Clues {
			g.doubt(whichColumns)
		}
	case len(answers) > 1, len(clues) > 1, g.Separator == FirstComma && g.Answers > 0,
		len(body) > 0 && body.column(g.Answers) == nil,
		most(body.column(g.Answers), isWordy) && most(body.column(g.Clues), isShort):
		g.doubt(whichColumns)
	case slices.ContainsFunc(body, overflows):
		g.doubt("Some lines have more cells than the header has.")
	case slices.ContainsFunc(t[:at], func(l line) bool { return isDivided(l) && couldBeAnswer(l.first()) }):
		g.doubt("The lines above the header may be entries.")
	}
}

// runsOn reports whether each line with several parts ends in a comma, and so runs on to the next. The last need not,
// unless it is the only such line of many.
func (t table) runsOn() bool {
	endsInComma := func(l line) bool {
		return strings.HasSuffix(strings.TrimSpace(comment.ReplaceAllString(l.text, ",")), ",")
	}
	for i, l := range t {
		if isDivided(l) && !endsInComma(l) && (i < len(t)-1 || i > 0 && !endsInComma(t[i-1])) {
			return false
		}
	}
	return true
}

// contentColumns returns the columns that hold text, and those that hold numbers other than the rows' own numbering.
func (t table) contentColumns(separator Separator) (text, numbers []int) {
	for i := range t.width() {
		cells := t.column(i)
		if len(cells) > 1 && !slices.ContainsFunc(cells[1:], hasLetter) {
			cells = cells[1:] // The first may be a header.
		}
		switch {
		case slices.ContainsFunc(cells, hasLetter):
			text = append(text, i)
		case !strings.ContainsFunc(strings.Join(cells, ""), unicode.IsDigit):
		case text != nil || separator == Mark || separator == LastMark || !countsUp(cells):
			numbers = append(numbers, i)
		}
	}
	return text, numbers
}

func countsUp(cells []string) bool {
	first, err := strconv.Atoi(strings.Trim(cells[0], ".)"))
	return err == nil && (len(cells) == 1 || strings.Trim(cells[1], ".)") == strconv.Itoa(first+1))
}

func (g *Guess) chooseByContent(t table, as Reading) {
	// Titles and headings stand in the first column, whatever it holds.
	rows := slices.DeleteFunc(slices.Clone(t), func(l line) bool { return !isDivided(l) })
	if len(rows) == 0 || 3*len(rows) < len(t) && !slices.ContainsFunc(t[1:], isDivided) {
		return
	}
	text, numbers := rows.contentColumns(g.Separator)
	columns := text
	if len(text) < 2 {
		columns = slices.Sorted(slices.Values(slices.Concat(text, numbers)))
	}
	if len(columns) < 2 {
		if len(columns) == 1 {
			g.Answers = columns[0]
		}
		return
	}
	rows = sample(rows)
	g.Answers, g.Clues = columns[0], columns[1]
	left, right := rows.column(columns[0]), rows.column(columns[1])
	isClue := func(cell string) bool {
		return !couldBeAnswer(cell) || isSentence(cell) || caseOf(cell) == capitalised && !isShort(cell)
	}
	isTerm := func(cell string) bool { return !isWordy(cell) && !strings.ContainsAny(cell, "!?") }
	switch marked := g.Separator == Mark; {
	case as == AsCluesFirst:
		g.Answers, g.Clues = g.Clues, g.Answers
	case as == AsClues:
	case len(columns) > 2 || len(text) < 2 && !marked && g.Separator != LastMark:
		g.chooseAmong(rows, columns)
	case most(left, isShort) && (marked || half(right, isWordy) && !most(left, isWordy)),
		marked && most(left, couldBeAnswer) && !most(right, isShort) && !half(left, isSentence),
		most(left, hasGender) && most(left, isShort) && !slices.ContainsFunc(right, hasGender):
	case most(left, isClue) && most(right, isTerm) &&
		!half(left, isInOtherScript) && !all(left, isSynonyms):
		g.Answers, g.Clues = g.Clues, g.Answers
	default:
		g.chooseAmong(rows, columns)
	}
}

// isInOtherScript reports whether a cell has letters, of which no square can take any.
func isInOtherScript(cell string) bool {
	return hasLetter(cell) && !strings.ContainsFunc(cell, func(r rune) bool {
		return unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic)
	})
}

// isSynonyms reports whether a cell is like "go, went, gone" or "big/large", which its writer meant as the answer.
func isSynonyms(cell string) bool { return all(splitAt(cell, ",;/"), isShort) }

// chooseAmong makes a guess, about which the user must be asked. The answers are the first column of short cells that
// differ, and the clues are the first other column that differs, or a later one that is more like clues.
func (g *Guess) chooseAmong(rows table, columns []int) {
	g.doubt(whichColumns)
	varied := slices.DeleteFunc(slices.Clone(columns), func(i int) bool { return !isVaried(rows.column(i)) })
	if len(varied) > 0 {
		columns = varied
	}
	prefer := func(columns []int, tests ...func(column int) bool) int {
		for _, test := range tests {
			if at := slices.IndexFunc(columns, test); at >= 0 {
				return columns[at]
			}
		}
		return append(columns, NoColumn)[0]
	}
	answers, clues := namedColumns(rows[0])
	g.Answers = prefer(columns,
		func(i int) bool { return slices.Contains(answers, i) },
		func(i int) bool { return most(rows.column(i), isShort) })
	g.Clues = prefer(slices.DeleteFunc(slices.Clone(columns), func(i int) bool { return i == g.Answers }),
		func(i int) bool { return slices.Contains(clues, i) },
		func(i int) bool {
			return !half(rows.column(i), isSentence) &&
				most(rows.column(i), func(c string) bool { return wordCount(c) > 2 })
		},
		func(i int) bool { return half(rows.column(i), hasLetter) })
	if half(rows.column(g.Clues), func(cell string) bool { return len(cell) < 3 && !hasLetter(cell) }) {
		g.Clues = NoColumn // Small numbers are scores or levels.
	}
	// Words that were typed in rows have a space after each comma, which a spreadsheet's columns do not.
	typed := func(l line) bool {
		return l.filled() > 2 && strings.Contains(l.text, ", ") && all(l.cells[:3], isShort)
	}
	if len(rows) == 1 && all(rows[0].cells, isShort) && len(columns) > 2 || g.Separator == Comma && most(rows, typed) {
		g.Answers, g.Clues = EveryColumn, NoColumn
	}
}

// takeColumns puts the columns that were given in place of those that were guessed.
func (g *Guess) takeColumns(t table, given Given) (err error) {
	guessed := g.Format
	find := func(name, special string, ifSpecial int) int {
		if strings.EqualFold(name, special) {
			return ifSpecial
		}
		if n, notNumber := strconv.Atoi(name); notNumber == nil && 1 <= n && n <= t.width() {
			return n - 1
		} else if notNumber != nil {
			for _, l := range t[:min(len(t), 10)] {
				if i := slices.IndexFunc(
					l.cells,
					func(cell string) bool { return strings.EqualFold(cell, name) },
				); i >= 0 {
					g.Skip = max(g.Skip, l.number) // A line that names a column is a header.
					return i
				}
			}
		}
		err = fmt.Errorf(
			"there is no column %s: the list has %s",
			entries.Quote(name),
			prose.Count(t.width(), "column"),
		)
		return NoColumn
	}
	if given.Answers != "" {
		g.Answers = find(given.Answers, "all", EveryColumn)
	}
	if given.Clues != "" {
		g.Clues = find(given.Clues, "none", NoColumn)
	}
	switch {
	case err != nil:
	case g.Answers == EveryColumn && given.Answers == "" && g.Clues >= 0:
		g.Answers = max(1-g.Clues, 0)
	case g.Answers == EveryColumn:
		g.Clues = NoColumn
	case g.Answers != g.Clues:
	case given.Clues == "":
		g.Clues = guessed.Answers
	case given.Answers == "":
		g.Answers = guessed.Clues
	default:
		err = fmt.Errorf("column %d can't hold both the answers and the clues", g.Answers+1)
	}
	return err
}

// skipTitles skips the lines at the top that are titles or a header, and returns the rest.
func (g *Guess) skipTitles(t table, given Given) (body table) {
	const mostSkipped = 6
	top, body := t.cut(g.Skip)
	if given.Skip != nil || len(top) > 0 && isDivided(top[len(top)-1]) {
		return body
	}
	for doubted := false; len(body) > 1 && len(t)-len(body) < mostSkipped && body[1].number > body[0].number; {
		first, role := body[0], body.firstRole(g.Format)
		isHeader := isDivided(first) && g.Separator.makesColumns()
		switch {
		case role == heading:
		case role == entry, given.As == AsWords, given.As == AsLines, doubted && !isHeader,
			given.settlesColumns() && isDivided(first) && !body.hasNamedHeader():
			return body
		default:
			g.doubt("%s may be a title or a header.", entries.Quote(first.joined(g.Separator)))
			doubted = true
		}
		if g.Skip, body = first.number, body[1:]; isHeader {
			if g.Separator == Pairs {
				g.Skip = body[0].number - 1
			}
			break
		}
	}
	return body
}

// hasNamedHeader reports whether half or more of the first line's cells are the known names of columns.
func (t table) hasNamedHeader() bool {
	cells := sample(t[0].cells)
	isClue := func(cell string) bool { return caseOf(cell) == lowerCase && wordCount(cell) > 2 || isSentence(cell) }
	return 2*count(cells, isColumnName) >= t[0].filled() && t[0].first() != t[1].first() &&
		!slices.ContainsFunc(cells, isClue)
}

// notAClue matches a link, a pronunciation, and the letter of a matching exercise, whose clues are out of order.
var notAClue = regexp.MustCompile(`^(https?://|/.*/$|\[.*\]$|\(?[a-zA-Z][.)] )`)

// checkBody looks below the header for what the columns do not explain.
func (g *Guess) checkBody(t, body table, given Given) {
	var oddLines table
	for i, role := range t.roles(g.Format) {
		if role == odd {
			oddLines = append(oddLines, t[i])
		}
	}
	if given.DropOdd != nil {
		g.DropOdd = *given.DropOdd
	} else if oddLines != nil {
		first := oddLines[0]
		g.doubt("%s, on line %d, may be a heading or a note.", entries.Quote(first.joined(g.Separator)), first.number)
		g.DropOdd = given.As != AsWords && given.As != AsLines && 2*len(oddLines) <= len(body) &&
			all(oddLines, func(l line) bool {
				return caseOf(l.first()) != lowerCase && (!isDivided(l) || !g.Separator.makesColumns())
			})
	}
	clues := sample(body).column(g.Clues)
	misaligned := func(l line) bool { return !isShort(l.cell(g.Answers)) || !isWordy(l.cell(g.Clues)) }
	switch {
	case g.Answers == EveryColumn && (!body.runsOn() || len(body) == 1 && strings.Contains(body[0].cell(len(body[0].cells)-1), " and ")):
		g.doubt("Some lines have several parts, which may be answers or clues.")
	case clues == nil && half(sample(body).column(max(g.Answers, 0)), isWordy):
		g.doubt("The lines are long for answers, and may hold clues.")
	case half(clues, notAClue.MatchString), !isVaried(clues):
		g.doubt("Column %d may not hold the clues.", g.Clues+1)
	case g.Separator == Pairs && (slices.ContainsFunc(body, misaligned) || g.Skip > 0 && !isDivided(t[0]) && isShort(t[0].first())):
		g.doubt("Answers and clues seem to take turns, line by line.")
	}
}

// isVaried reports whether most of the cells differ, as answers and clues do, and a column of units or topics does not.
func isVaried(cells []string) bool {
	return 3*len(slices.Compact(slices.Sorted(slices.Values(cells)))) >= 2*len(cells)
}
