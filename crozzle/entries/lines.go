package entries

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// line is a line of a list that holds something, or several that a quoted cell spans.
type line struct {
	text   string
	number int
	marked bool // it had a number or a bullet
	apart  bool // a blank line or a rule follows it
}

// splitLines returns the lines without comments, numbers and bullets, and the
// separator that Excel's "sep=" line declares, if there is one.
func splitLines(text string) (lines []line, declared separator) {
	raw := strings.Split(tidy(text), "\n")
	lines = make([]line, 0, len(raw))
	for i := 0; i < len(raw); i++ {
		l := line{number: i + 1}
		span := quotedSpan(raw[i:])
		l.text = strings.Trim(withoutComment(strings.Join(raw[i:i+span], " ")), " ")
		i += span - 1
		name, value, _ := strings.Cut(strings.Trim(l.text, `"`), "=")
		switch {
		case len(lines) == 0 && strings.EqualFold(name, "sep") && len(value) == 1 && strings.ContainsAny(value, ",;\t|"):
			declared = separator(value)
		case strings.HasPrefix(l.text, "```"): // the fence round a block of Markdown
		case strings.Trim(l.text, " \t,;\"|:-–—=_*~`") != "":
			lines = append(lines, l)
		case len(lines) > 0:
			lines[len(lines)-1].apart = true
		}
	}
	return withoutMarkers(lines), declared
}

// tidy removes the invisible characters and special forms that word processors, web pages and PDFs put in text.
func tidy(text string) string {
	const stress = '\u0301'
	var b strings.Builder
	b.Grow(len(text))
	var last rune
	for _, r := range norm.NFC.String(strings.ReplaceAll(text, "**", "")) { // Markdown's bold
		switch {
		case r == '\t' || r == '\n' || ' ' <= r && r <= '~':
			b.WriteByte(byte(r))
		case r == '\v' || r == '\f':
			b.WriteByte('\n')
		case unicode.IsSpace(r):
			b.WriteByte(' ')
		case unicode.Is(unicode.Join_Control, r) && last > unicode.MaxLatin1 && !unicode.In(last, unicode.Latin, unicode.Greek, unicode.Cyrillic):
			b.WriteRune(r) // part of a Persian word, or of an emoji
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == stress && unicode.Is(unicode.Cyrillic, last):
		case 'ﬀ' <= r && r <= 'ﬆ', '！' <= r && r <= '～': // ligatures, and wide forms
			b.WriteString(norm.NFKC.String(string(r)))
		default:
			b.WriteRune(r)
		}
		last = r
	}
	return b.String()
}

// withoutComment drops a "//" comment, as a word list file may have. In a clue, "//" is text.
func withoutComment(text string) string {
	before, _, _ := strings.Cut(text, "//")
	if len(before) < len(text) &&
		(strings.ContainsAny(before, `:="–—`) || strings.Contains(strings.TrimLeft(before, " -"), " - ")) {
		return text
	}
	return before
}

var (
	opensCell  = regexp.MustCompile(`(^|[,;\t])"([^"]|"")*$`)
	closesCell = regexp.MustCompile(`^([^"]|"")*"($|[,;\t])`)
)

// quotedSpan returns the number of lines that a spreadsheet's row takes, which is
// more than one if a cell holds a line break. A stray quote joins no lines.
func quotedSpan(lines []string) int {
	const longest = 10
	if strings.Count(lines[0], `"`)%2 == 0 || !opensCell.MatchString(lines[0]) {
		return 1
	}
	for i := 1; i < min(len(lines), longest); i++ {
		if strings.Count(lines[i], `"`)%2 == 1 {
			if closesCell.MatchString(lines[i]) {
				return i + 1
			}
			break
		}
	}
	return 1
}

var (
	// A letter before a tab is what a bullet in one of Word's symbol fonts is pasted as.
	bullet       = regexp.MustCompile(`^([-–—*+>·•‣⁃■-◿☐-☒★☆✓✔❖➔-➾→\p{Co}]+|[o§Øüvq]\t|\[[ xX]?\])[ \t]*`)
	numberMarker = regexp.MustCompile(
		`^(?:[(#\[]?(\d{1,7})(?:\.\)|\.-|[.)\]])|#(\d+) |(\d{1,3}) ?[:–—-])(?:[ \t]+|$|(\D))`,
	)
	bareNumber   = regexp.MustCompile(`^(\d+) +([^=+×÷ -])`)
	letterMarker = regexp.MustCompile(`(?i)^\(?([a-z]|[ivxlc]{2,8}|aa|bb|cc|dd)(?:[.)][ \t]+|\)|\t)(.?)`)
	innerMarker  = regexp.MustCompile(`[ \t](?:\(?(\d{1,3})[.)][ \t]|[•▪◦\x{F0B7}])`)
)

// cutMarker removes a bullet, or a number with its punctuation, and returns the number.
func cutMarker(text string) (rest string, number int, found bool) {
	if len(text) > 1 && isASCIILetter(rune(text[0])) && text[1] != '\t' {
		return text, 0, false
	}
	rest = text[len(bullet.FindString(text)):]
	if m := numberMarker.FindStringSubmatch(rest); m != nil {
		number, _ = strconv.Atoi(m[1] + m[2] + m[3])
		// "3-D" and "7 - 2" begin an answer or a clue.
		sum := m[3] != "" &&
			(m[4] != "" && !strings.Contains(m[0], " ") || startsWith(rest[len(m[0]):], unicode.IsDigit))
		if !sum {
			rest = rest[len(m[0])-len(m[4]):]
		}
	}
	return rest, number, len(rest) < len(text)
}

func withoutMarkers(lines []line) []line {
	// "7 Wonders" and "E. coli" are no numbering, so these two count only as a series.
	cutSeries(lines, bareNumber, func(a, b string) bool {
		first, _ := strconv.Atoi(a)
		return b == strconv.Itoa(first+1)
	})
	cutSeries(lines, letterMarker, func(a, b string) bool {
		pair := strings.ToLower(a + " " + b)
		return pair == "a b" || pair == "i ii"
	})
	split := make([]line, 0, len(lines))
	for _, l := range lines {
		text, number, marked := cutMarker(l.text)
		l.text, l.marked = text, l.marked || marked
		if marked {
			split = append(split, splitAtMarkers(l, number)...)
		} else {
			split = append(split, l)
		}
	}
	return split
}

// cutSeries removes a kind of marker, if half of the lines have one and the second follows from the first.
// The pattern captures the label, and the character after the marker.
func cutSeries(lines []line, marker *regexp.Regexp, follows func(first, second string) bool) {
	const enough = 200
	sample := lines[:min(len(lines), enough)]
	var labels []string
	for _, l := range sample {
		if m := marker.FindStringSubmatch(l.text); m != nil {
			labels = append(labels, m[1])
		}
	}
	if len(labels) < 2 || 2*len(labels) < len(sample) || !follows(labels[0], labels[1]) {
		return
	}
	for i, l := range lines {
		if m := marker.FindStringSubmatch(l.text); m != nil {
			lines[i].text, lines[i].marked = m[2]+l.text[len(m[0]):], true
		}
	}
}

// splitAtMarkers divides "1. cat 2. dog", which a page with two columns gives.
func splitAtMarkers(l line, number int) []line {
	var parts []line
	add := func(text string) {
		text = strings.Trim(text, " \t")
		if text != "" {
			parts = append(parts, line{text, l.number, true, l.apart})
		}
	}
	start := 0
	for _, m := range innerMarker.FindAllStringSubmatchIndex(l.text, -1) {
		part := l.text[start:max(start, m[0])]
		if m[2] >= 0 {
			// A number in a clue, as in "half of 12. It is even", begins no entry.
			next, _ := strconv.Atoi(l.text[m[2]:m[3]])
			inColumn := l.text[m[0]] == '\t' || strings.HasSuffix(part, " ")
			if number == 0 || next != number+1 && !inColumn && wordCount(part) > 2 {
				continue
			}
			number = next
		}
		add(part)
		start = m[1]
	}
	add(l.text[start:])
	return parts
}

func startsWith(text string, is func(rune) bool) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && is(r)
}
