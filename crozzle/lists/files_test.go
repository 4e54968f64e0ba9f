package lists_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"puzzlebox/crozzle/entries"
	"puzzlebox/crozzle/lists"
)

// workbook returns an .xlsx file whose first sheet is empty, and whose second has a title, a header and two entries.
func workbook() []byte {
	book := excelize.NewFile()
	must(book.NewSheet("Words"))
	must(book.NewSheet("More"))
	must(book.NewSheet("Hidden"))
	must(0, errors.Join(
		book.SetCellStr("Words", "A1", "Battles"),
		book.SetSheetRow("Words", "B3", &[]string{"Clue", "Answer"}),
		book.SetCellInt("Words", "B4", 1066),
		book.SetCellStr("Words", "C4", "Hastings"),
		book.SetSheetRow("Words", "B5", &[]string{"A field,\nin Belgium", "Waterloo"}),
		book.SetCellStr(
			"More",
			"A1",
			"owl",
		),
		book.SetCellStr("Hidden", "A1", "key"),
		book.SetSheetVisible("Hidden", false),
	))
	return must(book.WriteToBuffer()).Bytes()
}

// workbookWith returns the workbook with some of its parts replaced.
func workbookWith(parts map[string]string) []byte {
	var b bytes.Buffer
	data, w := workbook(), zip.NewWriter(&b)
	for _, part := range must(zip.NewReader(bytes.NewReader(data), int64(len(data)))).File {
		if content, found := parts[part.Name]; found {
			must(io.WriteString(must(w.Create(part.Name)), content))
		} else {
			must(0, w.Copy(part))
		}
	}
	must(0, w.Close())
	return b.Bytes()
}

const sheetPart, stringsPart = "xl/worksheets/sheet2.xml", "xl/sharedStrings.xml"

func sheetXML(rows string) string {
	return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"
}

func TestWorkbook(t *testing.T) {
	if got := outcome(workbook(), lists.Given{}); got != "[Battles] Hastings=1066|Waterloo=A field, in Belgium" {
		t.Error(got)
	}
	if got := must(lists.Open(workbook(), 10)).Sheets(); !slices.Equal(got, []string{"Words", "More"}) {
		t.Error(got)
	}
	if got := outcome(workbook(), lists.Given{Sheet: 1}); got != "owl" {
		t.Error(got)
	}
}

func TestASmallWorkbookCannotTakeMuchMemory(t *testing.T) {
	const shared = `<c t="s"><v>0</v></c>`
	long := `<sst xmlns="` + excelize.NameSpaceSpreadSheet.Value + `"><si><t>` + strings.Repeat(
		"a",
		30_000,
	) + "</t></si></sst>"
	for name, parts := range map[string]map[string]string{
		"unpacked size": {sheetPart: strings.Repeat(" ", 17<<20)},
		"elements":      {stringsPart: "<sst>" + strings.Repeat("<si/>", 501_000) + "</sst>"},
		"a wide row":    {stringsPart: long, sheetPart: sheetXML("<row>" + strings.Repeat(shared, 1000) + "</row>")},
		"many rows":     {stringsPart: long, sheetPart: sheetXML(strings.Repeat("<row>"+shared+"</row>", 1000))},
		"far columns":   {sheetPart: sheetXML(strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1000))},
	} {
		if _, err := lists.Open(workbookWith(parts), entries.MaxRows); !errors.Is(err, lists.ErrTooLong) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// FuzzWorkbook checks that a damaged sheet gives either a message or rows within the limit.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" t="s"><v>1</v></c><c s="1"><v>45000</v></c></row>`)
	f.Add(`<row><c t="s"><v>-1</v></c><c t="inlineStr"><is><t>cat</t></is></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		list, err := read(workbookWith(map[string]string{sheetPart: sheetXML(rows)}), 3)
		if err == nil && len(list.Rows) > 3 {
			t.Errorf("%d rows", len(list.Rows))
		}
	})
}

const ipuzSolution = `[["I","C","E","D"], ["#","A","#",null], ["#",{"value":"t"},"#","#"]]`

func ipuz(solution string) string {
	return fmt.Sprintf(`{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
		"title": "Cold &amp; <i>furry</i>", "intro": "Use a pen <br/> Word bank: cat",
		"puzzle": [[1,{"cell":"2"},0,0], ["#",0,"#",null], ["#",0,"#","#"]], "solution": %s,
		"clues": {"Across:Waagerecht": [{"number":1, "clue":"Frozen <b>letter</b>", "enumeration":"3,1"}],
			"Down": [["2", "It purrs"]]}}`, solution)
}

func TestIpuz(t *testing.T) {
	const whole = "[Cold & furry] ICE D=Frozen letter|CAT=It purrs"
	plain := ipuz(ipuzSolution)
	for _, test := range []struct {
		name, text, want string
		hasGrid          bool
	}{
		{"plain", plain, whole, true},
		{"wrapped", "ipuz(" + plain + ")", whole, true},
		{"escaped", strings.ReplaceAll(plain, "/", `\/`), whole, true},
		{"a clue's number with a point", strings.Replace(plain, `"number":1`, `"number":1.0`, 1), whole, true},
		{"rebus", strings.Replace(plain, `"A"`, `"OA"`, 1), strings.Replace(whole, "CAT", "COAT", 1), false},
		{
			"bars", strings.Replace(plain, `},0,0]`, `},{"cell":0,"style":{"barred":"L"}},0]`, 1),
			strings.Replace(whole, "ICE D=Frozen letter", "IC=Frozen letter|ED", 1), false,
		},
		{
			"answers only", strings.Replace(ipuz("null"), `"number":1`, `"answer":"ice"`, 1),
			"[Cold & furry] ice=Frozen letter", false,
		},
		{"no solution", ipuz("null"), "error: this ipuz crossword does not hold its answers", false},
		{"sudoku", strings.Replace(plain, "crossword", "sudoku", 1), "error: this ipuz file is not a crossword", false},
		{"cut short", plain[:200], "error: this ipuz file is damaged", false},
		{
			"wide", ipuz("[[" + strings.Repeat("0,", 300) + "0]]"),
			"error: the list is too long: an ipuz grid may have up to 250 squares a side", false,
		},
	} {
		list, _ := read([]byte(test.text), entries.MaxRows)
		if got := outcome([]byte(test.text), lists.Given{}); got != test.want || (list.Grid != nil) != test.hasGrid {
			t.Errorf("%s: %s, with the grid %v", test.name, got, list.Grid)
		}
	}
	list := must(read([]byte(plain), entries.MaxRows))
	if words := list.Grid.Words(); list.Intro != "Use a pen" || words[1].Word != "CAT" || words[1].Column != 1 {
		t.Errorf("%q, %v", list.Intro, words)
	}
}
