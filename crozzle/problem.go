package crozzle

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlebox/model/prose"
)

// Source is where a problem lies: in one of the three files, or in the crozzle
// that they describe.
type Source uint8

// The sources. The first three index Result.Files.
const (
	SourceCrozzle Source = iota
	SourceConfiguration
	SourceWordList
	SourceRules
)

// String returns the name that JSON reports use.
func (s Source) String() string {
	return [...]string{"crozzle", "configuration", "wordlist", "rules"}[s]
}

// Noun returns the name that messages use.
func (s Source) Noun() string {
	return [...]string{"crozzle file", "configuration file", "word list", "crozzle"}[s]
}

// File returns the source whose file holds the lines of this one's problems.
func (s Source) File() Source {
	if s == SourceRules {
		return SourceCrozzle
	}
	return s
}

// Code names a kind of problem, for programs. Codes do not change between versions.
type Code string

// Faults of files.
const (
	CodeMissingFile    Code = "missing-file"
	CodeUnreadableFile Code = "unreadable-file"
	CodeNeedsNetwork   Code = "needs-network"
	CodeWrongKind      Code = "wrong-kind"
	CodeTooLarge       Code = "too-large"
	CodeEncoding       Code = "encoding"
	CodeSyntax         Code = "syntax"
	CodeUnknownKey     Code = "unknown-key"
	CodeRepeatedKey    Code = "repeated-key"
	CodeMissingKey     Code = "missing-key"
	CodeBadValue       Code = "bad-value"
	CodeMinAboveMax    Code = "minimum-above-maximum"
	CodeOutsideGrid    Code = "outside-grid"
	CodeBadWord        Code = "bad-word"
	CodeDuplicateWord  Code = "duplicate-word"
	CodeEmptyField     Code = "empty-field"
	CodeListSize       Code = "list-size"
)

// Faults of the crozzle.
const (
	CodeNotInList   Code = "not-in-list"
	CodeConflict    Code = "conflict"
	CodeOverEdge    Code = "over-edge"
	CodeNotWholeRun Code = "not-whole-run"
	CodeLoneLetter  Code = "lone-letter"
	CodeGridSize    Code = "grid-size"
	CodeWordCount   Code = "word-count"
	CodeCrossings   Code = "crossings"
	CodeSameWord    Code = "same-word"
	CodeGroups      Code = "groups"
)

// Problem is one fault.
type Problem struct {
	Source       Source
	File         string // for SourceRules, the crozzle file
	Line, Column int    // counted from 1, in characters; 0 if the fault has no line
	Size         int    // bytes of the line that are at fault
	Code         Code
	Message      string // whole sentences, free of control characters
	Cells        []Cell // the cells concerned, if any
}

// Place returns the file, line and column in the form that editors can jump to.
func (p Problem) Place() string {
	if p.Line == 0 {
		return prose.Printable(p.File)
	}
	return fmt.Sprintf("%s:%d:%d", prose.Printable(p.File), p.Line, p.Column)
}

// position is the line and column at which a piece of a file begins, and its size in bytes. It is zero for no place.
type position struct{ line, column, size int }

// faults collects the problems of one source, up to MaxProblems.
type faults struct {
	source  Source
	file    string
	listed  []Problem
	omitted int
	cells   int // in the listed problems
}

// full reports whether further faults are only counted.
func (f *faults) full() bool { return len(f.listed) >= MaxProblems }

func (f *faults) count() int { return len(f.listed) + f.omitted }

func (f *faults) addf(at position, code Code, format string, args ...any) {
	f.addCellsf(at, code, nil, format, args...)
}

// refuse reports that the file is over a limit, and drops the faults found so far.
func (f *faults) refuse(at position, message string) {
	f.listed, f.omitted = nil, 0
	f.addf(at, CodeTooLarge, "%s", message)
}

// addCellsf is addf for a fault that marks cells. cells is a function so that it need not be called for a fault that
// is only counted, or once MaxCells are marked: long words laid over each other could mark many times that number.
func (f *faults) addCellsf(at position, code Code, cells func() []Cell, format string, args ...any) {
	if f.full() {
		f.omitted++
		return
	}
	problem := Problem{
		Source: f.source, File: f.file, Line: at.line, Column: at.column, Size: at.size,
		Code: code, Message: prose.Printable(fmt.Sprintf(format, args...)),
	}
	if cells != nil && f.cells < MaxCells {
		problem.Cells = cells()
		f.cells += len(problem.Cells)
	}
	f.listed = append(f.listed, problem)
}

// sorted returns the problems in the file's order, those without a line last.
func (f *faults) sorted() []Problem {
	slices.SortStableFunc(f.listed, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(uint(a.Line-1), uint(b.Line-1)), cmp.Compare(a.Column, b.Column))
	})
	return f.listed
}

// clip shortens text from a file to a length that suits a message.
func clip(s string) string { return prose.Clip(s, 50) }

func quote(s string) string { return "“" + clip(s) + "”" }

// broken describes the limit that n breaks, in words that complete a sentence after "the rules".
func (r Range) broken(n int) string {
	if n < r.Min {
		return "need at least " + prose.Number(r.Min)
	}
	return "allow at most " + prose.Number(r.Max)
}

// String describes the cell as files count, from 1.
func (c Cell) String() string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Column+1) }
