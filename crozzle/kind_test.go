package crozzle_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnotherFormatIsSaidOnce(t *testing.T) {
	const rows = "EASY,10,4,4,1,1\nCAT,COW,DOG,HEN,PIG,RAT,EWE,RAM,ANT,BEE\nHORIZONTAL,1,1,CAT\nVERTICAL,1,1,COW\n"
	var blocks strings.Builder
	blocks.WriteString("CROZZLE-OUTPUT\n UPPERCASE=true\n STYLE=\"\"\nEND-CROZZLE-OUTPUT\n")
	for _, block := range []string{"CROZZLE-SIZE", "SEQUENCES-IN-FILE", "VALID-GROUPS"} {
		fmt.Fprintf(&blocks, "%s\n MINIMUM=1\n MAXIMUM=9\nEND-%[1]s\n", block)
	}
	for format, content := range map[string]string{
		"a header and rows": rows,
		"blocks of rules":   blocks.String(),
		"blocks of words": "CROZZLE-SIZE\nROWS=4\nEND-CROZZLE-SIZE\nACROSS\n" +
			"SEQUENCE=CAT,LOCATION=1,1\nSEQUENCE=DOG,LOCATION=3,1\nEND-ACROSS\n",
		"other keys":      "POINTSPERWORD=10\nINTERSECTING:A=1\nINTERSECTING:B=2\n",
		"words with sums": "CAT,3,216\nCOW,3,233\nDOG,3,218\n",
	} {
		for name := range pets(t) {
			f := pets(t)
			f[name] = []byte(content)
			const want = "in the format that Puzzlebox reads. That is the 2017 format"
			expectFaults(t, format+" as "+name, f.load(t).Problems, want)
		}
	}
}

func TestAFaultyFileIsNotTakenForAnotherFormat(t *testing.T) {
	expectFaults(t, "a few keys", files{mainFile: []byte("ROWS=4\nCOLUMS=4\n")}.load(t).Problems,
		"did you mean COLUMNS", "CONFIGURATION_FILE is missing", "WORDLIST_FILE is missing")
	expectFaults(t, "numbers in a list", pets(t).edit(listFile, "CAT", "1,2").load(t).Problems, "“1”", "“2”")
	notes := pets(t).edit(mainFile, "ROWS=6", "ROWS=6"+strings.Repeat("\n# a note", 30)).load(t)
	expect(t, "faults of notes", len(notes.Problems), 30)
}
