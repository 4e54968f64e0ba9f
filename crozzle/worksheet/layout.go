package worksheet

import (
	"math"
	"slices"
	"strconv"
)

const (
	margin = 13.0
	// runningHeadHeight is the room at the top of a puzzle's later pages, for its title and version.
	runningHeadHeight = 11.0
	largePrintSize    = 18
	// mostOnAPage is more answers than a page can hold with their grid, so that no time is spent in trying.
	mostOnAPage = 400
)

// Layout is a sheet set out on paper.
type Layout struct {
	// Pages has each version's puzzle, on one page or more, and then each version's key.
	Pages []*Page
	// Square is the side of the puzzles' smallest squares, in millimetres.
	Square float64
}

// Layout sets the sheet out as its PDF has it.
func (s *Sheet) Layout() Layout { return s.layout(s.Key != WithoutKey) }

func (s *Sheet) layout(withKey bool) Layout {
	width, height := s.Paper.size()
	t := newTypesetter(s, width, height)
	layout := t.puzzles()
	if s.LargePrint {
		// A wide grid has larger squares with the paper on its side. That is worth a second page, but not a third.
		const worthTurning = 1.15
		turned, mostPages := newTypesetter(s, height, width), max(len(layout.Pages), 2*len(s.versions))
		if l := turned.puzzles(); l.Square >= worthTurning*layout.Square && len(l.Pages) <= mostPages {
			t, layout = turned, l
		}
	}
	if withKey {
		for _, v := range s.versions {
			layout.Pages = append(layout.Pages, t.key(v))
		}
	}
	return layout
}

// Advice says that the squares are too small to write in, or is "".
func (l Layout) Advice() string {
	if l.Square >= SmallestSquare {
		return ""
	}
	return "The squares are only " + strconv.FormatFloat(math.Floor(l.Square*10)/10, 'f', 1, 64) +
		" mm wide. Print on larger paper, or use fewer or shorter answers."
}

// choice is a size of type, and the least pitch of the grid at which it is used. Below that, the next choice is tried.
type choice struct{ size, pitch float64 }

// scale is the sizes of ordinary print or of large print.
type scale struct {
	title, note  float64
	largestPitch float64
	onePage      []choice
	// runningOn is the type, and the largest pitch, of a puzzle that takes more than one page.
	runningOn choice
}

var (
	ordinaryScale = scale{
		title: 22, note: 10.5, largestPitch: 14, runningOn: choice{10, 11},
		onePage: []choice{{12, 10}, {11, 9}, {10, 8.3}, {10, smallestPitch}, {9, smallestPitch}, {8, smallestPitch}},
	}
	largeScale = scale{
		title: 26, note: largePrintSize, largestPitch: 20, runningOn: choice{largePrintSize, 20},
		onePage: []choice{{largePrintSize, 14}},
	}
)

// typesetter sets a sheet on paper of one size.
type typesetter struct {
	*Sheet
	measurer
	scale
	blank Page
	// room is the width between the margins, and bottom is where the lower margin begins.
	room, bottom float64
}

func newTypesetter(s *Sheet, width, height float64) *typesetter {
	t := &typesetter{Sheet: s, scale: ordinaryScale, blank: Page{Width: width, Height: height}}
	t.room, t.bottom = width-2*margin, height-margin
	if s.LargePrint {
		t.scale = largeScale
	}
	return t
}

// firstPage begins a puzzle or its key with the title, the name line and a note, and returns where the page goes on.
func (t *typesetter) firstPage(v *version, isKey bool) (*Page, float64) {
	const nameWidth = 66.0
	p, note, room := t.blank, t.Instruction, t.room
	if p.isKey = isKey; isKey {
		note = t.words.Answers
	}
	nameLine := !isKey && !t.NoNameLine
	if nameLine {
		room -= nameWidth + columnGap
	}
	title, small := style{size: t.title, bold: true}, style{size: t.note, ink: greyText}
	if t.LargePrint {
		small.ink = 0
	}
	for title.size > t.title-7 && t.width(t.Title, title) > room {
		title.size--
	}
	y := p.addLines(title, margin, margin, t.wrap(t.Title, title, room)...)
	if nameLine {
		x, baseline, label := margin+t.room-nameWidth, margin+title.baseline(), t.width(t.words.Name+" ", small)
		p.texts = append(p.texts, text{small, x, baseline, t.words.Name})
		p.addRule(x+label, baseline+0.4, nameWidth-label)
	}
	lines := t.wrap(note, small, t.room-t.addVersionName(&p, v, y))
	return &p, p.addLines(small, margin, y, lines...) + sectionGap - 2
}

// addVersionName sets the version's name, if it has one, at the right margin. It returns the width that this takes.
func (t *typesetter) addVersionName(p *Page, v *version, top float64) float64 {
	if v.name == "" {
		return 0
	}
	s := style{size: t.note, bold: true}
	p.addLines(s, margin+t.room-t.width(v.name, s), top, v.name)
	return t.width(v.name, s) + columnGap
}

// laterPage begins a page with the first line of the title, so that it can be matched with its grid.
func (t *typesetter) laterPage(v *version) (*Page, float64) {
	p, s := t.blank, style{size: t.note, bold: true}
	p.addLines(s, margin, margin, t.wrap(t.Title, s, t.room-t.addVersionName(&p, v, margin))[0])
	return &p, margin + runningHeadHeight
}

// pitchIn returns the largest pitch at which a grid fits a height.
func (t *typesetter) pitchIn(v *version, height float64) float64 {
	return min(t.largestPitch, t.room/float64(v.Columns), height/float64(v.Rows))
}

func (t *typesetter) puzzles() Layout {
	layout := Layout{Square: math.Inf(1)}
	for _, v := range t.versions {
		page, top := t.firstPage(v, false)
		pitch, bands := t.fit(v, t.bottom-top)
		layout.Pages = append(layout.Pages, t.flow(v, page, t.drawSquares(page, v, top, pitch), bands)...)
		layout.Square = min(layout.Square, sideAt(pitch))
	}
	return layout
}

// fit chooses the largest squares and type that keep a puzzle within a height, or else lets its lists run on.
func (t *typesetter) fit(v *version, height float64) (pitch float64, bands []band) {
	alone := t.pitchIn(v, height)
	for _, c := range t.onePage {
		for i, d := range divisionsFor(c.size) {
			if len(v.answers) > mostOnAPage || t.Kind == FillIn && i > 0 {
				break
			}
			bands = t.underGrid(v, c.size, d)
			if pitch = t.pitchIn(v, height-heightOf(bands)); pitch >= min(c.pitch, alone) {
				return pitch, bands
			}
		}
	}
	return min(alone, t.runningOn.pitch), t.underGrid(v, t.runningOn.size, divisions[0])
}

// flow sets bands from a height on, and adds pages as they fill.
func (t *typesetter) flow(v *version, page *Page, y float64, bands []band) []*Page {
	// A band is not begun in less than leastRoom unless it ends there. The tolerance is for errors of rounding.
	const leastRoom, tolerance = 30, 0.01
	pages, bottom := []*Page{page}, t.bottom+tolerance
	if t.LargePrint && y+heightOf(bands) > bottom && margin+runningHeadHeight+heightOf(bands) <= bottom {
		y = bottom // The clues are easier to follow all on the second page than divided between the two.
	}
	for _, b := range bands {
		y += b.gap()
		hasRoom := bottom-y >= leastRoom || heightOf([]band{b})-b.gap() <= bottom-y
		for ; len(b) > 0; hasRoom = false {
			if !hasRoom {
				page, y = t.laterPage(v)
				pages = append(pages, page)
			}
			top := y
			for i, l := range b {
				var end float64
				end, b[i] = l.draw(page, top, bottom)
				y = max(y, end)
			}
			b = slices.DeleteFunc(b, func(l listing) bool { return len(l.blocks) == 0 })
		}
	}
	return pages
}

// key sets the solution on one page, with a crossword's answers as they were typed if there is room for them.
func (t *typesetter) key(v *version) *Page {
	const leastPitch = 6
	page, top := t.firstPage(v, true)
	pitch := min(t.pitchIn(v, t.bottom-top), t.runningOn.pitch)
	typed := func(a *answer) string { return a.entry.WithArticle() }
	for _, way := range []struct {
		choice
		division
	}{
		{choice{t.onePage[0].size, 0.65 * pitch}, divisions[0]},
		{choice{10, min(pitch, smallestPitch)}, divisions[0]},
		{choice{10, min(pitch, leastPitch)}, divisions[len(divisions)-1]},
	} {
		if t.Kind == FillIn || len(v.answers) > mostOnAPage {
			break
		}
		bands := []band{t.numbered(v, way.size, way.division, typed)}
		if shared := t.pitchIn(v, t.bottom-top-heightOf(bands)); shared >= way.pitch {
			return t.flow(v, page, t.drawSquares(page, v, top, min(pitch, shared)), bands)[0]
		}
	}
	t.drawSquares(page, v, top, pitch)
	return page
}

// gridsAlone sets the grids, or their keys, one under another on a page that just holds them.
func (s *Sheet) gridsAlone() *Page {
	// longestSide keeps the picture of a huge grid within what other programs can open.
	const border, longestSide = 2.0, 500.0
	t := newTypesetter(s, 0, 0)
	name, rows, columns, width := style{size: t.note, bold: true}, 0, 0, 0.0
	for _, v := range s.versions {
		rows, columns, width = rows+v.Rows, max(columns, v.Columns), max(width, t.width(v.name, name))
	}
	pitch := min(0.7*t.largestPitch, longestSide/float64(max(rows, columns)))
	page := &Page{Width: max(width, pitch*float64(columns)) + 2*border, isKey: s.Key == WithKey}
	for _, v := range s.versions {
		y := page.Height + border
		if v.name != "" {
			y = page.addLines(name, border, y, v.name) + border
		}
		page.Height = t.drawSquares(page, v, y, pitch) + border
	}
	return page
}
