package crozzle

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"puzzlebox/model/fetch"
)

// Drafts holds earlier texts of a puzzle's three files, whose comments and order
// are kept when it is written. Any may be "".
type Drafts struct {
	Crozzle  string `json:"crozzle,omitempty"`
	Config   string `json:"config,omitempty"`
	WordList string `json:"wordList,omitempty"`
}

// Drafts returns the texts of the files.
func (r *Result) Drafts() Drafts {
	return Drafts{r.Files[SourceCrozzle].text, r.Files[SourceConfiguration].text, r.Files[SourceWordList].text}
}

// ConfigText returns the configuration as a file: the draft if it still gives the puzzle's rules, or else a new text.
func (p Puzzle) ConfigText() []byte {
	if draft := []byte(p.Drafts.Config); p.HasConfig(draft) {
		return draft
	}
	return p.Config.Text()
}

// WordListText returns the word list as a file: the draft if it still gives the puzzle's words, or else a new text.
func (p Puzzle) WordListText() []byte {
	if draft := []byte(p.Drafts.WordList); p.HasWordList(draft) {
		return draft
	}
	return p.Words.Text()
}

// HasConfig reports whether a file gives the puzzle's rules, without a fault.
func (p Puzzle) HasConfig(file []byte) bool {
	config, problems := ParseConfig("", file)
	return len(problems) == 0 && bytes.Equal(config.Text(), p.Config.Text())
}

// HasWordList reports whether a file gives the puzzle's words, without a fault.
func (p Puzzle) HasWordList(file []byte) bool {
	var f faults
	list := readWordList(context.Background(), decode(file), p.Config.speller(), zeroOrMore, &f)
	return f.count() == 0 && slices.Equal(list.All(), p.Words.All())
}

// draftLine is a line of an earlier text of the crozzle file, with what is to become of it.
type draftLine struct {
	text    string     // the whole line, as it was typed
	comment string     // its comment, with the space before that
	typed   assignment // what the line says now; zero if it has no assignment
	gives   assignment // what it is to say in the new text; zero if nothing
}

// revise returns the draft, changed to make the wanted assignments. A line that is still right stays as it was typed,
// a word that has moved keeps its line and comment, and a new word goes after the last one in its direction.
func revise(draft string, wanted []assignment) []byte {
	lines := readDraft(draft)
	// Lines that need no change are matched first, and then those that are about the same word or key.
	wanted = allot(lines, wanted, func(a assignment) assignment { return a })
	wanted = allot(lines, wanted, assignment.subject)

	// The remaining assignments need new lines. added groups them by the index of the line that they go before.
	added := map[int][]assignment{}
	after := map[string]int{keyRow: len(lines), keyColumn: len(lines)}
	for i, line := range lines {
		if line.typed.word != "" {
			after[line.typed.key] = i + 1
		}
	}
	for _, a := range wanted {
		added[after[a.key]] = append(added[after[a.key]], a)
	}

	var b bytes.Buffer
	b.Grow(len(draft))
	for i := range len(lines) + 1 {
		for _, a := range added[i] {
			b.WriteString(a.String() + "\n")
		}
		if i < len(lines) {
			b.WriteString(lines[i].revised())
		}
	}
	return b.Bytes()
}

func readDraft(draft string) []draftLine {
	lines := make([]draftLine, 0, strings.Count(draft, "\n")+1)
	for text := range strings.SplitSeq(strings.TrimSuffix(draft, "\n"), "\n") {
		code := strings.TrimRightFunc(withoutComment(text), unicode.IsSpace)
		line := draftLine{text: text, typed: readAssignment(code)}
		if strings.TrimSpace(text[len(code):]) != "" {
			line.comment = text[len(code):]
		}
		lines = append(lines, line)
	}
	return lines
}

// readAssignment parses a line and normalises it to what Text would write, so that the two can be compared.
func readAssignment(code string) assignment {
	key, value, _ := token{text: code}.cut("=")
	a := assignment{key: cmp.Or(strings.ToUpper(key.text), code), value: value.text}
	switch a.key {
	case keyRow, keyColumn:
		var parts []string
		for part := range value.fields() {
			parts = append(parts, Fold(part.text))
		}
		a.value = strings.Join(parts, ",")
		if len(parts) == 3 {
			a.word = parts[1]
		}
	case keyConfigFile, keyWordListFile:
		a.value = strings.Replace(strings.ReplaceAll(a.value, `\`, "/"), `"./`, `"`, 1)
	}
	return a
}

// subject is what an assignment is about: its word, wherever that lies, or else its key.
func (a assignment) subject() assignment {
	if a.word != "" {
		return assignment{word: a.word}
	}
	return assignment{key: a.key}
}

// allot matches each assignment to the first unmatched line that has the same value of matchKey, and returns the
// assignments that are left over.
func allot(lines []draftLine, wanted []assignment, matchKey func(assignment) assignment) []assignment {
	// There is a small map for each row and column of the grid, as one large map would keep missing the CPU's cache.
	byLine := map[[2]string]map[assignment][]int{}
	freeNear := func(a assignment) map[assignment][]int {
		number, _, _ := strings.Cut(a.value, ",")
		line := [2]string{a.key, number}
		if byLine[line] == nil {
			byLine[line] = map[assignment][]int{}
		}
		return byLine[line]
	}
	for i, line := range lines {
		if line.gives == (assignment{}) {
			like := matchKey(line.typed)
			free := freeNear(like)
			free[like] = append(free[like], i)
		}
	}
	return slices.DeleteFunc(wanted, func(a assignment) bool {
		like := matchKey(a)
		free := freeNear(like)
		places := free[like]
		// A word that has turned gets a new line among those of its new direction, unless its line has a comment.
		if len(places) == 0 || lines[places[0]].typed.key != a.key && lines[places[0]].comment == "" {
			return false
		}
		lines[places[0]].gives, free[like] = a, places[1:]
		return true
	})
}

func (l draftLine) revised() string {
	switch {
	case l.gives == l.typed:
		return l.text + "\n"
	case l.gives != assignment{} && fetch.IsURL(strings.Trim(l.typed.value, `"`)):
		// A copy on the disk has replaced the address, which is kept as a comment.
		return "// " + l.text + "\n" + l.gives.String() + "\n"
	case l.gives != assignment{}:
		return l.gives.String() + l.comment + "\n"
	case l.typed.word != "" && l.comment == "":
		return ""
	default: // a word that has gone but had a comment, or a line that makes no sense
		return "// " + l.text + "\n"
	}
}
