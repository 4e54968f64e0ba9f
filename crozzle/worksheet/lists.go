package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const sectionGap = 6.0

// division is a way to share the page's width between Across and Down.
type division struct {
	// share is the part of the width that Across takes.
	share float64
	// columns is how many each of the two runs down.
	columns [2]int
}

// divisions has the best first. Those after the first three have narrow columns, which suit only small type.
var divisions = []division{
	{0.5, [2]int{1, 1}}, {0.57, [2]int{1, 1}}, {0.43, [2]int{1, 1}},
	{2.0 / 3, [2]int{2, 1}}, {1.0 / 3, [2]int{1, 2}}, {0.5, [2]int{2, 2}},
}

// divisionsFor returns the divisions that read well in a size of type.
func divisionsFor(size float64) []division {
	const largestInNarrowColumns = 10
	if size > largestInNarrowColumns {
		return divisions[:3]
	}
	return divisions
}

// underGrid sets out a version's clues and banks.
func (t *typesetter) underGrid(v *version, size float64, d division) (bands []band) {
	if t.Kind == FillIn {
		return t.wordsByLength(v.banks, size)
	}
	bands = []band{t.numbered(v, size, d, (*answer).clueWithLengths)}
	for _, bank := range v.banks {
		rows := t.bankRows(bank, size, 0, t.bankColumns(v.banks, size, t.room))
		bands = append(bands, band{{heading: t.heading(bank.heading, size, t.room), blocks: rows, columns: 1}})
	}
	return bands
}

func (t *typesetter) heading(title string, size, width float64) block {
	s := style{size: size + 1, bold: true}
	b := block{above: sectionGap}
	end := b.addLines(s, 0, 0, t.wrap(title, s, width)...)
	b.addRule(0, end+0.1, width)
	b.height = end + 0.8
	return b
}

// numbered lists a text for each answer, under Across and Down.
func (t *typesetter) numbered(v *version, size float64, d division, textOf func(*answer) string) (lists band) {
	const mostLines = 8 // in a block, so that the longest clue can run from page to page
	body, bold := style{size: size}, style{size: size, bold: true}
	numberWidth := t.width("4", bold) * float64(len(strconv.Itoa(len(v.numbers))))
	indent := numberWidth + 0.6*body.em()
	split := d.share * (t.room + columnGap)
	for i, clues := range v.clues {
		l := listing{width: columnWidth(split-columnGap, d.columns[i]), columns: d.columns[i]}
		if i > 0 {
			l.x, l.width = split, columnWidth(t.room-split, d.columns[i])
		}
		l.heading = t.heading(clues.heading, size, l.width)
		for _, a := range clues.answers {
			// Clues stand closer as the type shrinks to fit.
			number, b := strconv.Itoa(a.number), block{above: min(0.04*size*size*point, 2.2)}
			b.addLines(bold, numberWidth-t.width(number, bold), 0, number)
			for lines := range slices.Chunk(t.wrap(textOf(a), body, l.width-indent), mostLines) {
				b.height = b.addLines(body, indent, 0, lines...)
				l.blocks, b = append(l.blocks, b), block{}
			}
		}
		lists = append(lists, l)
	}
	return lists
}

// wordsByLength lists a fill-in's words, with each length named at the left of its first row.
func (t *typesetter) wordsByLength(banks []group, size float64) (bands []band) {
	body, label := style{size: size}, style{size: size, ink: greyText}
	indent := t.width(withNumbers(t.words.Letters, 44), label) + body.em()
	common := t.bankColumns(banks, size, t.room-indent)
	for i, bank := range banks {
		// Short words take twice as many columns, which still line up with those of the long ones.
		columns := common * min(2, t.bankColumns(banks[i:i+1], size, t.room-indent)/common)
		rows := t.bankRows(bank, size, indent, columns)
		heading := block{above: rows[0].above}
		if i == 0 {
			heading.above = sectionGap
		}
		heading.addRule(0, 0, t.room)
		heading.addLines(label, 0, rows[0].above, bank.heading)
		bands = append(bands, band{{heading: heading, blocks: rows, columns: 1}})
	}
	return bands
}

// A word of a bank follows a box to tick. These are in ems.
const (
	tickSide    = 0.7
	tickIndent  = 1.1
	bankPadding = 0.8
)

// bankColumns returns how many even columns the words fit in. A long phrase may be wrapped, but no word is broken.
func (t *typesetter) bankColumns(banks []group, size, room float64) int {
	const wrappedBeyond = 9.5 // ems
	s, widest := style{size: size}, 0.0
	for _, bank := range banks {
		for _, a := range bank.answers {
			widest = max(widest, min(t.width(a.listed, s), wrappedBeyond*s.em()))
			for word := range strings.FieldsSeq(a.entry.Answer) {
				widest = max(widest, t.width(word, s))
			}
		}
	}
	return max(1, int(math.Floor(room/(widest+(tickIndent+bankPadding)*s.em()))))
}

// bankRows sets a bank's words in rows of even columns.
func (t *typesetter) bankRows(bank group, size, indent float64, columns int) (rows []block) {
	s := style{size: size}
	tick := boxStyle{side: tickSide * s.em(), outline: thinLine, ink: greyLine}
	step := (t.room - indent) / float64(columns)
	for words := range slices.Chunk(bank.texts(), columns) {
		row := block{above: 0.35 * s.em()}
		for i, word := range words {
			x := indent + float64(i)*step
			row.boxes = append(row.boxes, box{tick, x, s.baseline() - tick.side})
			lines := t.wrap(word, s, step-(tickIndent+bankPadding/2)*s.em())
			row.height = max(row.height, row.addLines(s, x+tickIndent*s.em(), 0, lines...))
		}
		rows = append(rows, row)
	}
	return rows
}
