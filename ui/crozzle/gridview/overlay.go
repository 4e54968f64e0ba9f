package gridview

import (
	"fmt"
	"image"
	"image/color"
	"strings"

	"gioui.org/f32"
	"gioui.org/layout"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/edit"
	"puzzlebox/ui/kit"
)

// mostSpots limits how many of a Scene's Spots are labelled, since a large grid can have thousands.
const mostSpots = 200

func (p *painter) drawOverlays(scene *Scene, focused bool) {
	if p.letter > 0 {
		for _, word := range scene.Pinned {
			p.drawPin(word)
		}
	}
	if scene.Landed.Word != "" && scene.Landing < 1 {
		r := p.face(span(scene.Landed)).Inset(-int(float32(p.side) * scene.Landing / 5))
		kit.FillRounded(p.gtx, r, p.radius, kit.Fade(selectedInk, 0.6*(1-scene.Landing)))
	}
	if scene.Selected.Word != "" {
		r := p.face(span(scene.Selected).Intersect(p.visible.Inset(-1)))
		kit.Outline(p.gtx, r.Inset(-p.gap/2), p.radius, p.gtx.Dp(3), p.accent())
	}
	if !scene.Block.Empty() {
		p.drawBlock(scene.Block, scene.Carried)
	}
	if scene.Ghost.Word != "" {
		p.drawGhost(scene.Ghost, scene.Misfit)
	}
	p.drawSpots(scene.Spots, scene.Ghost)
	switch {
	case scene.Cursor != nil:
		p.drawCursor(*scene.Cursor, scene.Typing, focused)
	case focused && !p.th.Touch && scene.Ghost.Word == "" && scene.Block.Empty():
		ring := p.board().Intersect(image.Rectangle{Max: p.gtx.Constraints.Max})
		ink := kit.Mix(p.th.Border, p.th.Accent.Ink, 0.6)
		kit.Outline(p.gtx, ring, p.gtx.Dp(kit.RadiusControl), kit.Hairline(p.gtx), ink)
	}
}

func (p *painter) drawPin(word crozzle.Placement) {
	if !span(word).Overlaps(p.visible) {
		return
	}
	size := max(3, p.side/7)
	for cell := range word.Letters() {
		corner := p.face(block(cell)).Min.Add(image.Pt(size, size).Div(2))
		kit.FillRounded(p.gtx, image.Rect(0, 0, size, size).Add(corner), size, selectedInk)
	}
}

// drawBlock outlines the block that holds all the letters and, while it is dragged, shows where they would land.
func (p *painter) drawBlock(cells image.Rectangle, by crozzle.Cell) {
	offset := image.Pt(by.Column, by.Row)
	if offset != (image.Point{}) && p.letter > 0 {
		changed := cells.Union(cells.Add(offset)).Intersect(p.visible)
		for row := changed.Min.Y; row < changed.Max.Y; row++ {
			for column := changed.Min.X; column < changed.Max.X; column++ {
				cell := crozzle.Cell{Row: row, Column: column}
				from := crozzle.Cell{Row: row - by.Row, Column: column - by.Column}
				if letter := p.Result.Grid.At(from); letter != 0 {
					p.drawGhostLetter(letter, cell, p.th.Accent.Ink)
				} else if p.Result.Grid.At(cell) != 0 {
					kit.FillRounded(p.gtx, p.face(block(cell)), p.radius, p.Look.empty)
				}
			}
		}
	}
	r := p.face(cells.Add(offset).Intersect(p.visible.Inset(-1)))
	kit.Outline(p.gtx, r.Inset(-p.gap/2-kit.Hairline(p.gtx)), p.radius, p.gtx.Dp(3), p.accent())
}

func (p *painter) drawGhost(word crozzle.Placement, misfit bool) {
	for cell, letter := range word.Letters() {
		if !block(cell).In(p.visible) {
			continue
		}
		fill := p.th.Accent.Ink
		switch under := p.Result.Grid.At(cell); under {
		case 0:
			if misfit {
				fill = p.th.Muted
			}
		case letter:
			fill = p.th.Success.Ink
		default:
			fill = p.th.Danger.Ink
		}
		p.drawGhostLetter(letter, cell, fill)
	}
}

func (p *painter) drawGhostLetter(letter rune, cell crozzle.Cell, fill color.NRGBA) {
	r := p.face(block(cell))
	if p.gap == 0 && p.letter > 0 { // a table's lines stay in sight
		r = r.Inset(kit.Hairline(p.gtx))
	}
	kit.FillRounded(p.gtx, r, p.radius, fill)
	p.drawLetter(letter, r, p.th.OnInk)
}

func (p *painter) drawSpots(spots []edit.Fit, ghost crozzle.Placement) {
	if len(spots) == 0 || p.side < p.gtx.Dp(14) {
		return
	}
	labelled := map[crozzle.Cell]bool{}
	for _, spot := range spots {
		start := spot.Start()
		if labelled[start] || !block(start).In(p.visible) || ghost.Covers(start) {
			continue
		}
		if len(labelled) == mostSpots {
			return
		}
		labelled[start] = true
		p.drawSpot(spot)
	}
}

// drawSpot labels a fit's first cell with its gain. A small cell drops the
// sign before it lets the figures become hard to read.
func (p *painter) drawSpot(spot edit.Fit) {
	const readable = 11 // dp
	label := p.face(block(spot.Start()))
	text, tone := Gain(p.th, spot)
	fitting := func() int { return p.side * 3 / 2 / len(text) }
	if fitting() < p.gtx.Dp(readable+1) {
		text = strings.TrimPrefix(text, "+")
	}
	size := max(min(p.side*42/100, fitting()), p.gtx.Dp(readable))
	p.drawArrow(label, spot.Direction, tone.Ink)
	if p.Result.Grid.At(spot.Start()) != 0 { // its letter stays in sight
		size = max(min(size, p.side*30/100), p.gtx.Dp(readable-1))
		height := size * 6 / 5
		label.Min.Y = max(0, label.Min.Y+p.side/5-height)
		label.Max.Y = label.Min.Y + height
	}
	overhang := max(0, len(text)*size*5/8-label.Dx()) / 2
	label.Min.X, label.Max.X = label.Min.X-overhang, label.Max.X+overhang
	kit.FillRounded(p.gtx, label, p.radius, tone.Ink)
	kit.FillRounded(p.gtx, label.Inset(kit.Hairline(p.gtx)), p.radius, tone.Soft)
	kit.Stamp{Text: text, Pixels: size, Bold: true, Color: tone.Ink}.Draw(p.gtx, p.th, label)
}

// Gain returns the label and the colour for what a fit would score. A star means that it leaves words unfinished.
func Gain(th *kit.Theme, fit edit.Fit) (string, kit.Tone) {
	if fit.Unfinished > 0 {
		return fmt.Sprintf("%+d*", fit.Gain), th.Warning
	}
	return fmt.Sprintf("%+d", fit.Gain), th.Accent
}

// drawArrow draws an arrowhead on the right or bottom edge of r, to show a word's direction.
func (p *painter) drawArrow(r image.Rectangle, d crozzle.Direction, ink color.NRGBA) {
	size := float32(p.side) / 7
	middle := layout.FPt(r.Min.Add(r.Max)).Div(2)
	base, along, across := f32.Pt(float32(r.Max.X), middle.Y), f32.Pt(size, 0), f32.Pt(0, size)
	if d == crozzle.Vertical {
		base, along, across = f32.Pt(middle.X, float32(r.Max.Y)), across, along
	}
	p.drawTriangle(ink, base.Add(across), base.Add(along), base.Sub(across))
}

func (p *painter) drawCursor(cell crozzle.Cell, d crozzle.Direction, focused bool) {
	r, width := p.face(block(cell)).Inset(-p.gtx.Dp(1)), p.gtx.Dp(2)
	if focused {
		width = p.gtx.Dp(3)
	}
	kit.Outline(p.gtx, r, p.radius, width+kit.Hairline(p.gtx), p.th.Surface)
	kit.Outline(p.gtx, r, p.radius, width, p.accent())
	p.drawArrow(r, d, p.accent())
}

// accent returns a colour that shows both on the light cells of letters and on dark empty ones.
func (p *painter) accent() color.NRGBA {
	if p.th.Dark() && p.Look.tiled {
		return kit.Mix(selectedInk, p.th.Accent.Ink, 0.45)
	}
	return selectedInk
}
