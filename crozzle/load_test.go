package crozzle_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"puzzlebox/crozzle"
	"puzzlebox/model/prose"
	"puzzlebox/model/safefile"
)

const (
	mainFile  = "pets.txt"
	rulesFile = "rules.txt"
	listFile  = "pets-words.txt"
	petsScore = "84"
)

// files is a crozzle's three files, by name.
type files map[string][]byte

func pets(tb testing.TB) files {
	tb.Helper()
	f := files{}
	for _, name := range []string{mainFile, rulesFile, listFile} {
		data, err := os.ReadFile(filepath.Join("..", "testdata", "crozzle", name))
		must(tb, err)
		f[name] = data
	}
	return f
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// edit makes replacements, given in pairs, in one file.
func (f files) edit(name string, pairs ...string) files {
	f[name] = []byte(strings.NewReplacer(pairs...).Replace(string(f[name])))
	return f
}

func (f files) load(tb testing.TB) *crozzle.Result {
	tb.Helper()
	result, err := crozzle.Loader{Open: crozzle.OpenMemory(f)}.Load(tb.Context(), mainFile)
	must(tb, err)
	return result
}

// write puts the files in a new folder, and returns it.
func (f files) write(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for name, data := range f {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o777))
		must(t, os.WriteFile(filepath.Join(folder, name), data, 0o666))
	}
	return folder
}

func accentedPets(t *testing.T) files {
	t.Helper()
	return pets(t).edit(rulesFile, "Z=64", "Z=64,Ö=8", "Z=0", "Z=0,Ö=1").
		edit(mainFile, "HORSE", "HÖRSE").edit(listFile, "HORSE", "HÖRSE")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(s string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
			return encoded
		}
	}
	forms := map[string]func(string) string{
		"CRLF":           strings.NewReplacer("\n", "\r\n").Replace,
		"CR":             strings.NewReplacer("\n", "\r").Replace,
		"no last ending": strings.TrimSpace,
		"DOS end mark":   func(s string) string { return s + "\x1a" },
		"mark on a line": func(s string) string { return strings.TrimSpace(s) + "\x1a\r\n" },
		"padded mark":    func(s string) string { return s + "\x1a\x1a\x00\x00" },
		"UTF-8 mark":     func(s string) string { return "\ufeff" + s },
		"UTF-16 LE":      utf16(unicode.LittleEndian),
		"UTF-16 BE":      utf16(unicode.BigEndian),
		"decomposed":     norm.NFD.String,
		"lower case":     strings.ToLower,
		"upper case":     strings.ToUpper,
		"spaces":         strings.NewReplacer("=", " =\t", ",", " ,\u00a0", "\n", " \n\n  ").Replace,
		"comments":       strings.NewReplacer("\n", " // a \"note\", = caf\xe9\n").Replace,
	}
	listForms := map[string]func(string) string{
		"a word a line":       strings.NewReplacer(",", "\n").Replace,
		"semicolons":          strings.NewReplacer(",", ";").Replace,
		"tabs":                strings.NewReplacer(",", "\t").Replace,
		"comma and tab":       strings.NewReplacer(",", ",\t").Replace,
		"trailing separators": strings.NewReplacer(",", ",,\n,\n").Replace,
	}
	clean := accentedPets(t).load(t)
	expect(t, "clean score", clean.ScoreText(), "85")
	check := func(form, name string, change func(string) string) {
		f := accentedPets(t)
		f[name] = []byte(change(string(f[name])))
		result := f.load(t)
		expect(t, form+" in "+name, result.Problems, nil)
		expect(t, form+" score", result.Score, clean.Score)
		expect(t, form+" grid", result.Lines(), clean.Lines())
		expect(t, form+" words", result.Puzzle.Words.All(), clean.Puzzle.Words.All())
	}
	for form, change := range forms {
		for name := range pets(t) {
			check(form, name, change)
		}
	}
	for form, change := range listForms {
		check(form, listFile, change)
	}
}

func TestOneMistakeGivesOneMessage(t *testing.T) {
	for _, test := range []struct {
		file, from, to string
		want           string // line:column code
		says           string
	}{
		{mainFile, "ROWS=6\n", "", "0:0 missing-key", "ROWS is missing"},
		{mainFile, "ROWS=6", "ROWZ=6", "4:1 unknown-key", "did you mean ROWS?"},
		{mainFile, "ROWS=6", "ROWS: 6", "4:1 syntax", "followed by “=”"},
		{mainFile, "ROWS=6", "ROWS=6\nrows=7", "5:1 repeated-key", "line 4"},
		{mainFile, "ROWS=6", "ROWS=6\nUPPERCASE=true", "5:1 unknown-key", "belongs in the configuration"},
		{mainFile, "ROWS=6", "ROWS=6\nAUTHOR=me", "5:1 unknown-key", "The nearest is"},
		{mainFile, "ROWS=6", "ROWS=0", "4:6 bad-value", "1 or more"},
		{mainFile, "ROWS=6", "ROWS=99999999999999999999", "4:6 bad-value", "too large"},
		{mainFile, "ROWS=6", "ROWS=666667", "4:1 too-large", "4,000,000 cells"},
		{mainFile, `"rules.txt"`, "rules.txt", "2:20 bad-value", "in double quotes"},
		{mainFile, `"rules.txt"`, "“rules.txt”", "2:20 bad-value", "curly"},
		{mainFile, `"rules.txt"`, `"rules.txt`, "2:20 bad-value", "no closing quote"},
		{mainFile, `"rules.txt"`, `"rules.txt" # note`, "2:20 bad-value", "after its closing quote"},
		{mainFile, `"rules.txt"`, `""`, "2:21 bad-value", "must name a file"},
		{mainFile, `"rules.txt"`, `"gone.txt"`, "0:0 missing-file", "“gone.txt” was not found"},
		{mainFile, `"rules.txt"`, `"pets-words.txt"`, "0:0 wrong-kind", "a word list, not a configuration"},
		{mainFile, `"pets-words.txt"`, `"rules.txt"`, "0:0 wrong-kind", "a configuration file, not a word list"},
		{mainFile, "3,NEWT,1", "3,NEWT,7", "7:12 outside-grid", "6 columns"},
		{mainFile, "3,NEWT,1", "3,NEWT,1,2", "7:5 syntax", "three parts"},
		{mainFile, "3,NEWT,1", "3,N,1", "7:7 bad-word", "too short"},
		{mainFile, "NEWT", "NÉWT", "7:7 bad-word", "letter É"},
		{mainFile, "NEWT", "NE\x1bWT", "7:7 bad-word", `NE\x1bWT`},
		{mainFile, "NEWT", "NE\x00WT", "7:7 bad-word", `NE\x00WT`},
		{rulesFile, "A=2,", "", "3:33 bad-value", "no points for A"},
		{rulesFile, "A=2,", "B=2,", "3:37 bad-value", "B twice, and no points for A"},
		{rulesFile, "A=2,", "A=two,", "3:35 bad-value", "whole number"},
		{rulesFile, "A=2,", "A=2 ", "3:35 bad-value", "whole number"},
		{rulesFile, "A=2,", "A2,", "3:33 bad-value", "such as A=1"},
		{rulesFile, "Z=64", "Z=64,Ä=8", "4:37 bad-value", "no points for Ä"},
		{rulesFile, "WORD=10", "WORD=-1", "2:17 bad-value", "0 or more"},
		{
			rulesFile, "WORDS=1\nMAXIMUM_NUMBER_OF_U", "WORDS=2000000\nMAXIMUM_NUMBER_OF_U",
			"8:32 minimum-above-maximum", "below",
		},
		{rulesFile, "INVALID CROZZLE", "UNG\xdcLTIG", "27:23 encoding", "UTF-8"},
		{rulesFile, "// Other", `WORD_REGEX_PATTERN="a)(b"`, "33:21 bad-value", "not a usable pattern"},
		{rulesFile, "// Other", `WORD_REGEX_PATTERN="[a-z]{3}|\w{4,5}"`, "1:28 bad-word", "“SETTER” does not match"},
		{rulesFile, "// Other", `WORD_REGEX_PATTERN="(.?){999}"`, "33:21 bad-value", "too large"},
		{rulesFile, "UNIQUE_WORDS=1000000", "UNIQUE_WORDS=6", "0:0 list-size", "7 words; the rules allow at most 6"},
		{listFile, "DOG", "cat", "1:5 duplicate-word", "line 1, column 1"},
		{listFile, ",DOG", ", ,,DOG", "1:5 empty-field", "empty field"},
		{listFile, "DOG", "D\xd6G", "1:5 encoding", "UTF-8"},
		{listFile, "DOG", "DOG\x1a", "1:5 bad-word", `DOG\x1a`},
		{listFile, "DOG", "D\u200bOG", "1:5 bad-word", `\u200b`},
	} {
		result := pets(t).edit(test.file, test.from, test.to).load(t)
		if len(result.Problems) != 1 || result.FilesValid() {
			t.Errorf("%q: want one fault of a file, got %v", test.to, result.Problems)
			continue
		}
		p := result.Problems[0]
		expect(t, test.to, fmt.Sprintf("%d:%d %s", p.Line, p.Column, p.Code), test.want)
		if !strings.Contains(p.Message, test.says) {
			t.Errorf("%q: message %q does not say %q", test.to, p.Message, test.says)
		}
		if p.Code != crozzle.CodeTooLarge && result.Grid.At(crozzle.Cell{}) != 'H' {
			t.Errorf("%q: the readable words are not shown", test.to)
		}
	}
}

// expectFaults checks that there is one problem for each phrase, in order.
func expectFaults(t *testing.T, what string, problems []crozzle.Problem, phrases ...string) {
	t.Helper()
	says := func(p crozzle.Problem, phrase string) bool { return strings.Contains(p.Message, phrase) }
	if !slices.EqualFunc(problems, phrases, says) {
		t.Errorf("%s: want faults that say %q, got %v", what, phrases, problems)
	}
}

func TestOneFaultOfALetterTableHidesNoOther(t *testing.T) {
	for entry, phrases := range map[string][]string{
		"#=0":      {"“#=0”", "no points for A."},
		"Z=1":      {"no points for A.", "Z twice."},
		"K4":       {"“K4”", "no points for A."},
		"Ä=1 Ö=1":  {"no points for A.", "value of Ä", "no points for Ä"},
		"A:2,#=0":  {"“A:2”", "“#=0”"},
		"AA=2,C=2": {"“AA=2”", "C twice."},
	} {
		expectFaults(t, entry, pets(t).edit(rulesFile, "A=2,", entry+",").load(t).Problems, phrases...)
	}
}

func TestWrongKindOfFileIsSaidOnce(t *testing.T) {
	for says, content := range map[string]string{
		"a word list":          string(pets(t)[listFile]),
		"a configuration file": string(pets(t)[rulesFile]),
		"a picture":            "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		"a web page":           "<!DOCTYPE html>\n<p>a\n<p>b",
		"unknown encoding":     "R\x00O\x00W\x00S\x00",
		"is empty":             " \n",
		"not a crozzle file":   "Dear reader,\nthis is a letter.\nx=1",
	} {
		problems := files{mainFile: []byte(content)}.load(t).Problems
		if len(problems) != 1 || !strings.Contains(problems[0].Message, says) {
			t.Errorf("want one fault that says %q, got %v", says, problems)
		}
	}
	expect(t, "a list that begins like a bitmap", pets(t).edit(listFile, "CAT", "BMW").load(t).ScoreText(), petsScore)
}

func TestFaultsPastTheLimitAreCounted(t *testing.T) {
	result := pets(t).edit(listFile, "CAT", strings.Repeat("1,", 1500)).
		edit(mainFile, "ROWS=6", "ROWS=6"+strings.Repeat("\nX=1", 1200)).load(t)
	expect(t, "listed", len(result.Problems), 2*crozzle.MaxProblems)
	expect(t, "omitted", result.Omitted, [4]int{200, 0, 501, 0})
}

func TestCompanionsOnDisk(t *testing.T) {
	f := pets(t).edit(mainFile, `"rules.txt"`, `".\..\Shared\RULES.TXT"`)
	folder := files{
		"a/" + mainFile:    f[mainFile],
		"a/" + listFile:    f[listFile],
		"shared/rules.txt": f[rulesFile],
	}.write(t)
	main, list := filepath.Join(folder, "a", mainFile), filepath.Join(folder, "a", listFile)
	result := loadDisk(t, main)
	expect(t, "score", result.ScoreText(), petsScore)
	expect(t, "log", safefile.IsOneOf(result.LogPath, filepath.Join(folder, "shared", "log.txt")), true)

	must(t, os.Truncate(list, crozzle.MaxFileSize+1))
	expect(t, "huge list", codes(loadDisk(t, main)), []crozzle.Code{crozzle.CodeTooLarge})

	must(t, os.Remove(list))
	result = loadDisk(t, main)
	expect(t, "state", result.Files[crozzle.SourceWordList].State, crozzle.FileMissing)
	expect(t, "name", result.Files[crozzle.SourceWordList].Name, listFile)
	expect(t, "watched", result.WatchPaths()[2], list)

	must(t, os.Mkdir(list, 0o777))
	expect(t, "folder", codes(loadDisk(t, main)), []crozzle.Code{crozzle.CodeUnreadableFile})
}

func TestURLsNeedConsent(t *testing.T) {
	f := pets(t)
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = w.Write(f[rulesFile])
	}))
	defer server.Close()
	main := filepath.Join(f.edit(mainFile, rulesFile, server.URL+"/rules").write(t), mainFile)

	expect(t, "addresses", loadDisk(t, main).NeedsNetwork(), []string{server.URL + "/rules"})
	expect(t, "requests without consent", requests.Load(), 0)

	result, err := crozzle.Loader{AllowNetwork: true}.Load(t.Context(), main)
	must(t, err)
	expect(t, "score", result.ScoreText(), petsScore)
	expect(t, "log", result.LogPath, "")
	expect(t, "watched files", len(result.WatchPaths()), 2)
}

func TestLoadStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	loader := crozzle.Loader{Open: crozzle.OpenMemory(pets(t))}
	if _, err := loader.Load(ctx, mainFile); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestExcerpts(t *testing.T) {
	result := pets(t).edit(mainFile, "NEWT", "NE\x1bT").edit(listFile, "NEWT", "É1", "SETTER", "2,SETTER,PONY").load(t)
	expect(t, "excerpts", result.Excerpts(12), []crozzle.Excerpt{
		{Before: "ROW=3,", Fault: `NE\x1bT`, After: ",1"},
		{Before: "…RSE,", Fault: "É1", After: ",RAT,2…"},
		{Before: "…RAT,", Fault: "2", After: ",SETTER…"},
	})
}

// FuzzLoad feeds all three readers. What they accept must survive being written and read again.
func FuzzLoad(f *testing.F) {
	seed := pets(f)
	f.Add(seed[mainFile], seed[rulesFile], seed[listFile])
	f.Fuzz(func(t *testing.T, main, rules, list []byte) {
		loader := crozzle.Loader{Open: crozzle.OpenMemory(files{mainFile: main, rulesFile: rules, listFile: list})}
		result, err := loader.Load(t.Context(), mainFile)
		if err != nil {
			return
		}
		result.Excerpts(40)
		for _, p := range result.Problems {
			expect(t, "message", p.Message, prose.Printable(p.Message))
		}
		if p := result.Puzzle; result.FilesValid() {
			again := files{
				mainFile:  p.Text(rulesFile, listFile),
				rulesFile: p.Config.Text(),
				listFile:  p.Words.Text(),
			}.load(t)
			expect(t, "files valid", again.FilesValid(), true)
			expect(t, "score", again.ScoreText(), result.ScoreText())
			expect(t, "rules", again.Puzzle.Config, p.Config)
		}
	})
}
