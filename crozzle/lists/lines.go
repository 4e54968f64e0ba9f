package lists

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// line is a line of a list that holds something, or the several lines that a quoted cell spans.
type line struct {
	text string
	// cells is what the text was split into. A workbook's lines have cells from the start.
	cells []string
	// number is the line's place in its file, counted from 1, and last that of the last line that it takes in.
	number, last int
	// marker is the bullet or the Markdown that was cut from the start of the line, or numbered for any numbering.
	marker string
	// afterGap is true if an empty line or a rule comes before this one.
	afterGap bool
}

const numbered = "1."

// readText finds the lines of a text. Empty lines, rules, comment lines, numbering and bullets go.
func readText(text string, limit int) (sheet, error) {
	var s sheet
	raw := strings.Split(strings.NewReplacer("\v", "\n", "\f", "\n", "\u00a0", " ", "\ufeff", "").Replace(text), "\n")
	afterGap := false
	for i := 0; i < len(raw); i++ {
		span := quotedSpan(raw[i:])
		l := line{
			text:     strings.Trim(strings.Join(raw[i:i+span], " "), " "),
			number:   i + 1,
			last:     i + span,
			afterGap: afterGap,
		}
		i += span - 1
		switch {
		case len(s.lines) == 0 && s.obey(l.text), strings.HasPrefix(l.text, "//"), strings.HasPrefix(l.text, "```"):
		case strings.Trim(l.text, " \t,;\"|:+-–—=_*~") == "",
			strings.Contains(l.text, "___") && formLine.MatchString(l.text):
			afterGap = len(s.lines) > 0
		case len(s.lines) == maxLines(limit):
			return s, tooLong(limit)
		default:
			s.lines, afterGap = append(s.lines, l), false
		}
	}
	if s.declared == "" {
		s.lines = withoutMarkers(splitLoneLine(s.lines))
	}
	return s, nil
}

// formLine matches a line to write on, such as "Name: ______".
var formLine = regexp.MustCompile(`(?i)^"?(name|date|class|nom|nombre) ?:? ?___[^?]*_[",;\t]*$`)

// ankiSettings is what the first lines of an export from Anki say about its cells.
type ankiSettings struct {
	html bool
	// bookkeeping holds the columns of tags, decks and the like.
	bookkeeping []int
}

var (
	ankiLine = regexp.MustCompile(
		`^#(separator|html|tags|deck|notetype|columns|if matches|(?:tags|deck|notetype|guid) column):(.*)`)
	excelLine      = regexp.MustCompile(`(?i)^"?sep=([,;|\t])"?$`)
	ankiSeparators = map[string]Separator{
		"tab": Tab, "comma": Comma, "semicolon": Semicolon, "pipe": Bar, "colon": ":", "space": " ", "": " ",
	}
)

// obey takes in a line by which Anki or Excel describes the file, and reports whether the text is one.
func (s *sheet) obey(text string) bool {
	if m := excelLine.FindStringSubmatch(text); m != nil {
		s.declared = Separator(m[1])
		return true
	}
	m := ankiLine.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	value := strings.ToLower(m[2])
	if len(value) > 1 {
		value = strings.Trim(value, " \t,;") // A spreadsheet pads the line with empty cells.
	}
	switch column, err := strconv.Atoi(value); {
	case m[1] == "separator" && ankiSeparators[value] != "":
		s.declared = ankiSeparators[value]
	case m[1] == "separator":
		s.declared = Separator(value)
	case m[1] == "html":
		s.anki.html = value == "true"
	case strings.HasSuffix(m[1], " column") && err == nil && len(s.anki.bookkeeping) < MaxColumns:
		s.anki.bookkeeping = append(s.anki.bookkeeping, column-1)
	}
	return true
}

var ankiSound = regexp.MustCompile(`\[sound:[^\]]*\]`)

// clean empties the cells that are Anki's own, and takes the markup out of the rest.
func (a ankiSettings) clean(cells []string) {
	for i := range cells {
		if slices.Contains(a.bookkeeping, i) {
			cells[i] = ""
		} else if a.html {
			cells[i] = withoutMarkup(ankiSound.ReplaceAllString(cells[i], ""))
		}
	}
}

// withoutMarkup returns the text of some HTML, on one line.
func withoutMarkup(markup string) string {
	var b strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for hidden := false; tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && !hidden:
			b.WriteString(token.Data)
		case token.Data == "style", token.Data == "script":
			hidden = token.Type == html.StartTagToken
		case slices.Contains([]string{"br", "div", "p", "li", "td", "tr", "hr"}, token.Data):
			b.WriteByte(' ')
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

var (
	opensCell  = regexp.MustCompile(`(^|[,;\t|])"([^"]|"")*$`)
	closesCell = regexp.MustCompile(`^([^"]|"")*"($|[,;\t|])`)
)

// quotedSpan returns the number of lines that a spreadsheet's row takes, which is more than one if a cell holds a line
// break. A stray quote joins no lines, whereas encoding/csv would let it swallow the rest of the file.
func quotedSpan(lines []string) int {
	const longest = 50
	if strings.Count(lines[0], `"`)%2 == 0 || !opensCell.MatchString(lines[0]) {
		return 1
	}
	for i := 1; i < min(len(lines), longest); i++ {
		switch {
		case !strings.Contains(strings.ReplaceAll(lines[i], `""`, ""), `"`):
		case !closesCell.MatchString(lines[i]):
			return 1
		case strings.Count(lines[i], `"`)%2 == 1: // Otherwise the line closes one cell and opens another.
			return i + 1
		}
	}
	return 1
}

// splitLoneLine makes a line of each entry in "cat,chat;dog,chien", which is how Quizlet can export.
func splitLoneLine(lines []line) (split []line) {
	if len(lines) != 1 || !strings.Contains(lines[0].text, ";") {
		return lines
	}
	for part := range strings.SplitSeq(strings.TrimRight(lines[0].text, "; "), ";") {
		if !strings.ContainsAny(part, ",:\t") {
			return lines
		}
		split = append(split, line{text: strings.TrimSpace(part), number: lines[0].number, last: lines[0].last})
	}
	return split
}

var (
	// A letter before a tab is what a bullet in one of Word's symbol fonts is pasted as.
	bullet = regexp.MustCompile(
		`^\t*(#+ |[-–—*+>] |[-*]\t|[·•‣⁃■-◿☐-☒★☆✓✔❖➔-➾→\p{Co}]|[o§Øüv]\t|)[ \t]*(\[[ xX]?\] +)?`)
	numbering = regexp.MustCompile(`^(?:[(#\[]?\d{1,7}(?:\.\)|\.-|[.)\]])|#\d+ |\d{1,3}(?::| [-–—]) )[ \t]*(\D|$)`)
	// This is numbering only if most lines have it, because "7 Wonders" and "-ing" have none.
	looseNumbering = regexp.MustCompile(`^(?:\d+[ -]|\(?(?:[a-z]|[ivxIVX]+)[.)][ \t]*|[A-Z]\) *|[-–*])(\pL)`)
	bold           = regexp.MustCompile(`^\*\*([^*]+)\*\*`)
	nextColumn     = regexp.MustCompile(`,?[ \t]+(?:\(?\d{1,3}[.)][ \t]|• )`)
)

// withoutMarkers cuts the numbering and bullets from the lines. Where a page had two columns of them, as in
// "1. cat 2. dog", each entry gets a line of its own.
func withoutMarkers(lines []line) []line {
	loose := half(sample(lines), func(l line) bool { return looseNumbering.MatchString(firstPart(l.text)) })
	cut := make([]line, 0, len(lines))
	for _, l := range lines {
		if loose && len(lines) > 1 {
			l.cutNumbering(looseNumbering)
		}
		l.cutMarker()
		parts := []string{l.text}
		if l.marker != "" {
			// A number in a clue, as in "half of 12. It is even", begins no entry.
			if entries := nextColumn.Split(l.text, -1); isShort(entries[0]) || strings.Contains(l.text, "\t") {
				parts = entries
			}
		}
		for _, l.text = range parts {
			cut, l.afterGap = append(cut, l), false
		}
	}
	return cut
}

// cutMarker moves any bullet or numbering from the line's text to its marker.
func (l *line) cutMarker() {
	first, _ := utf8.DecodeRuneInString(l.text)
	if unicode.IsLetter(first) && !strings.Contains(l.text[:min(len(l.text), 3)], "\t") {
		return
	}
	if m := bullet.FindStringSubmatch(l.text); m[1]+m[2] != "" {
		l.text, l.marker = l.text[len(m[0]):], strings.TrimSpace(m[1]+m[2])
	}
	l.cutNumbering(numbering)
	l.text = bold.ReplaceAllString(l.text, "$1")
}

func (l *line) cutNumbering(pattern *regexp.Regexp) {
	if m := pattern.FindStringSubmatchIndex(l.text); m != nil {
		l.text, l.marker = l.text[m[2]:], cmp.Or(l.marker, numbered)
	}
}
