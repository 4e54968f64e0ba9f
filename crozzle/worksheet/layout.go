package worksheet

import (
	"math"
	"slices"
	"strconv"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
	"puzzlebox/model/prose"
)

const (
	margin     = 13.0
	sectionGap = 6.0
	// SmallestSquare is the side, in millimetres, of the smallest square that a child can write in.
	SmallestSquare = 7.0
	smallestPitch  = SmallestSquare + narrowestGap
	// largestInThree is the largest type, in points, that reads well in three columns.
	largestInThree = 10
	largestPitch   = 14.0
)

// Layout is a sheet set out on paper.
type Layout struct {
	// Pages has the puzzle on one page or more, and the key on the last.
	Pages []*Page
	// Square is the side of the puzzle's squares, in millimetres.
	Square float64
}

// Layout sets the sheet out.
func (s *Sheet) Layout() Layout {
	t := newTypesetter(s)
	pages := t.puzzle()
	return Layout{Pages: append(pages, t.key()), Square: pages[0].grid.side()}
}

// Advice says that the squares are too small to write in, or is "".
func (l Layout) Advice() string {
	if l.Square >= SmallestSquare {
		return ""
	}
	return "The squares are only " + strconv.FormatFloat(math.Floor(l.Square*10)/10, 'f', 1, 64) +
		" mm wide. Print on larger paper, or use fewer or shorter answers."
}

type typesetter struct {
	*Sheet
	measurer
	// room is the width between the margins, and bottom where the lower one begins.
	room, bottom float64
}

func newTypesetter(s *Sheet) *typesetter {
	width, height := s.Paper.size()
	return &typesetter{Sheet: s, room: width - 2*margin, bottom: height - margin}
}

func (t *typesetter) newPage() *Page {
	width, height := t.Paper.size()
	return &Page{Width: width, Height: height}
}

// head draws the title and a line under it, and returns where the page goes on.
func (t *typesetter) head(p *Page, below string, nameLine bool) float64 {
	const nameWidth = 62.0
	room := t.room
	if nameLine {
		room -= nameWidth + columnGap
	}
	title := text{style: style{size: 22, bold: true}, x: margin, y: margin - 1, heading: true}
	for title.size > 15 && t.width(t.Title, title.style) > room {
		title.size--
	}
	title.lines = t.wrap(t.Title, title.style, room)
	p.texts = append(p.texts, title)
	if nameLine {
		name := text{style: style{size: 10, grey: true}, x: margin + t.room - nameWidth, lines: []string{"Name"}}
		baseline, start := title.y+title.baseline(), t.width("Name ", name.style)
		name.y = baseline - name.baseline()
		p.texts = append(p.texts, name)
		p.rules = append(p.rules, rule{name.x + start, baseline + 0.5, nameWidth - start})
	}
	note := text{
		style: style{size: 10.5, grey: true},
		x:     margin,
		y:     title.y + float64(len(title.lines))*title.lineHeight(),
	}
	note.lines = t.wrap(below, note.style, t.room)
	p.texts = append(p.texts, note)
	return note.y + float64(len(note.lines))*note.lineHeight() + sectionGap - 1
}

// pitchIn returns the largest pitch, or distance from one square to the next, at which the grid fits a height.
func (t *typesetter) pitchIn(height float64) float64 {
	return min(largestPitch, t.room/float64(t.grid.Columns), height/float64(t.grid.Rows))
}

// placeGrid centres the grid at a height, and returns where the page goes on.
func (t *typesetter) placeGrid(p *Page, top, pitch float64, key bool) float64 {
	p.grid = &placedGrid{(p.Width - pitch*float64(t.grid.Columns)) / 2, top, pitch, t.squares(key)}
	return top + pitch*float64(t.grid.Rows) + sectionGap
}

// choice is a size of type, and the least pitch of the grid at which it is used. Below that, the next choice is tried.
type choice struct{ size, pitch float64 }

var choices = []choice{{12, 10}, {11, 9}, {10, 8.3}, {10, smallestPitch}, {9, smallestPitch}, {8, smallestPitch}}

// puzzle sets the grid and its clues on one page, as large as they can be, or else lets the clues run on.
func (t *typesetter) puzzle() []*Page {
	page := t.newPage()
	top := t.head(page, t.Instruction, true)
	alone := t.pitchIn(t.bottom - top)
	for _, c := range choices {
		for _, sections := range t.arrangements(c.size) {
			if pitch := t.pitchIn(t.bottom - top - totalHeight(sections)); pitch >= min(c.pitch, alone) {
				return t.flow(page, t.placeGrid(page, top, pitch, false), sections)
			}
		}
	}
	const roomyPitch, roomySize = 11, 10
	ways := t.arrangements(roomySize)
	return t.flow(page, t.placeGrid(page, top, min(alone, roomyPitch), false), ways[min(1, len(ways)-1)])
}

// totalHeight includes the gap above each section.
func totalHeight(sections []section) float64 {
	total := 0.0
	for _, s := range sections {
		_, height := s.balanced()
		total += sectionGap + height
	}
	return total
}

// flow sets sections from a height on, and adds pages as they fill.
func (t *typesetter) flow(page *Page, y float64, sections []section) []*Page {
	const tolerance, leastRoom = 0.2, 30
	pages := []*Page{page}
	for _, s := range sections {
		for len(s.blocks) > 0 {
			if s.fits(t.bottom + tolerance - y) {
				columns, height := s.balanced()
				drawColumns(page, columns, y)
				y += height + sectionGap
				break
			}
			if t.bottom-y >= leastRoom {
				columns, rest := s.fill(t.bottom - y)
				drawColumns(page, columns, y)
				s.blocks, s.split = rest, 0
			}
			page, y = t.newPage(), margin
			pages = append(pages, page)
		}
	}
	return pages
}

// arrangements returns ways to set what goes under the grid, the best first.
func (t *typesetter) arrangements(size float64) [][]section {
	if t.Kind == FillIn {
		return [][]section{{t.bankByLength(size)}}
	}
	clue := func(a answer) string { return a.clue() + " (" + a.Lengths() + ")" }
	two := t.numbered(2, size, clue)
	running := section{columns: 2, blocks: two.blocks}
	ways := [][]section{{two}, {running}}
	if size <= largestInThree {
		ways = append(ways, []section{{columns: 3, blocks: t.numbered(3, size, clue).blocks}})
	}
	if t.WordBank {
		bank := section{
			columns: 1,
			blocks:  append([]block{t.heading("Word bank", size, t.room)}, t.wordLines(t.bank, size, 0)...),
		}
		for i := range ways {
			ways[i] = append(ways[i], bank)
		}
	}
	return ways
}

func (t *typesetter) heading(title string, size, width float64) block {
	s := style{size: size + 1, bold: true}
	return block{height: s.lineHeight() + 1, above: s.em(), heading: true, draw: func(p *Page, x, y float64) {
		p.texts = append(p.texts, text{s, x, y, []string{title}, true})
		p.rules = append(p.rules, rule{x, y + s.lineHeight() + 0.2, width})
	}}
}

var directionNames = [...]string{crozzle.Horizontal: "Across", crozzle.Vertical: "Down"}

// numbered lists something of each answer under Across and Down.
func (t *typesetter) numbered(columns int, size float64, wording func(answer) string) section {
	const mostLines = 8 // in a block, so that the longest clue can run from page to page
	body, bold := style{size: size}, style{size: size, bold: true}
	width := columnWidth(t.room, columns)
	numbers := t.width("0", bold) * float64(len(strconv.Itoa(len(t.answers))))
	indent := numbers + 0.6*body.em()
	s := section{columns: columns}
	for direction, name := range directionNames {
		answers := slices.DeleteFunc(
			slices.Clone(t.answers),
			func(a answer) bool { return int(a.direction) != direction },
		)
		if len(answers) == 0 {
			continue
		}
		s.split = len(s.blocks)
		s.blocks = append(s.blocks, t.heading(name, size, width))
		for _, a := range answers {
			number := strconv.Itoa(a.number)
			for i, lines := range slices.Collect(slices.Chunk(t.wrap(wording(a), body, width-indent), mostLines)) {
				b := block{height: float64(len(lines)) * body.lineHeight(), draw: func(p *Page, x, y float64) {
					if i == 0 {
						p.texts = append(
							p.texts,
							text{style: bold, x: x + numbers - t.width(number, bold), y: y, lines: []string{number}},
						)
					}
					p.texts = append(p.texts, text{style: body, x: x + indent, y: y, lines: lines})
				}}
				if i == 0 {
					b.above = 0.04 * size * size * point // closer as the type shrinks to fit
				}
				s.blocks = append(s.blocks, b)
			}
		}
	}
	return s
}

func (t *typesetter) bankByLength(size float64) section {
	label := style{size: size - 1, grey: true}
	indent := t.width("00 letters", label) + 4
	s := section{columns: 1}
	for _, group := range t.byLength() {
		lines := t.wordLines(group, size, indent)
		first, name := lines[0], prose.Count(letterCount(group[0]), "letter")
		space := 0.012 * size * size
		lines[0] = block{height: first.height + space, above: space, draw: func(p *Page, x, y float64) {
			p.rules = append(p.rules, rule{x, y, t.room})
			y += space
			p.texts = append(
				p.texts,
				text{style: label, x: x, y: y + style{size: size}.baseline() - label.baseline(), lines: []string{name}},
			)
			first.draw(p, x, y)
		}}
		s.blocks = append(s.blocks, lines...)
	}
	return s
}

// wordLines sets answers in lines, each after a box to tick. They begin at tab stops, and so line up.
func (t *typesetter) wordLines(list []entries.Entry, size, indent float64) []block {
	s := style{size: size}
	side := tickSide * s.em()
	widths := make([]float64, len(list))
	for i, e := range list {
		widths[i] = 1.6*side + t.width(bankText(e), s)
	}
	// The few that are widest take two stops.
	usual := slices.Sorted(slices.Values(widths))[(len(list)-1)*17/20] + s.em()
	stop := (t.room - indent) / max(1, math.Floor((t.room-indent)/usual))
	var lines [][]text
	x := math.Inf(1)
	for i, e := range list {
		word := text{style: s, lines: t.wrap(bankText(e), s, t.room-indent-1.6*side)}
		if x+widths[i] > t.room {
			lines, x = append(lines, nil), indent
		}
		word.x = x
		lines[len(lines)-1] = append(lines[len(lines)-1], word)
		x += math.Ceil((widths[i]+s.em()/2)/stop) * stop
	}
	blocks := make([]block, len(lines))
	for i, words := range lines {
		blocks[i] = block{
			height: s.lineHeight() * float64(len(words[0].lines)),
			above:  0.3 * s.em(),
			draw: func(p *Page, x, y float64) {
				for _, word := range words {
					p.ticks = append(p.ticks, tick{x + word.x, y + s.baseline() - side, side})
					word.x, word.y = x+word.x+1.6*side, y
					p.texts = append(p.texts, word)
				}
			},
		}
	}
	return blocks
}

// key sets the solution on a page of its own, with a crossword's answers as they were typed if there is room.
func (t *typesetter) key() *Page {
	const size, columns, roomyPitch = 10, 4, 12
	page := t.newPage()
	top := t.head(page, "Answers", false)
	pitch := min(t.pitchIn(t.bottom-top), roomyPitch)
	var sections []section
	if t.Kind == Crossword {
		answers := t.numbered(2, size, func(a answer) string { return a.Answer })
		if _, height := answers.balanced(); t.pitchIn(t.bottom-top-height-sectionGap) < smallestPitch {
			answers = section{
				columns: columns,
				blocks:  t.numbered(columns, size, func(a answer) string { return a.Answer }).blocks,
			}
		}
		if shared := t.pitchIn(t.bottom - top - totalHeight([]section{answers})); shared >= min(pitch, 6) {
			pitch, sections = min(pitch, shared), []section{answers}
		}
	}
	return t.flow(page, t.placeGrid(page, top, pitch, true), sections)[0]
}
