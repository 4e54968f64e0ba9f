package crozzle

import (
	"image"
	"image/color"
	"strings"

	"gioui.org/layout"
	"gioui.org/unit"

	"puzzlebox/crozzle"
	"puzzlebox/ui/crozzle/gridview"
	"puzzlebox/ui/kit"
)

// contestEmblem stands for a contest's theme: two words of three letters that cross, on a colour.
type contestEmblem struct {
	across, down string
	tint         color.NRGBA
}

// contestEmblems is by contest ID.
var contestEmblems = map[string]contestEmblem{
	"farm":    {"COW", "HOE", kit.RGB(0x5E9B3C)},
	"seaside": {"SEA", "SUN", kit.RGB(0x1E96C8)},
	"kitchen": {"PIE", "EAT", kit.RGB(0xD2553F)},
	"animals": {"FOX", "ZOO", kit.RGB(0xA9692B)},
	"garden":  {"BUD", "BEE", kit.RGB(0x23885A)},
	"weather": {"ICE", "WET", kit.RGB(0x5F82AE)},
	"music":   {"POP", "RAP", kit.RGB(0xB8489A)},
	"space":   {"SKY", "RAY", kit.RGB(0x3A3790)},
	"sport":   {"RUN", "CUP", kit.RGB(0xDB6B1E)},
	"birds":   {"OWL", "CAW", kit.RGB(0x1F9492)},
	"tales":   {"ELF", "HEX", kit.RGB(0x8052C9)},
	"travel":  {"MAP", "CAB", kit.RGB(0xB5384F)},
}

func (e contestEmblem) widget(th *kit.Theme, tile unit.Dp) layout.Widget {
	column := strings.IndexAny(e.across, e.down)
	row := strings.IndexByte(e.down, e.across[column])
	words := []crozzle.Placement{
		{Word: e.across, Row: row},
		{Word: e.down, Column: column, Direction: crozzle.Vertical},
	}
	return func(gtx kit.Context) kit.Dimensions {
		pitch, rim := gtx.Dp(tile)+gtx.Dp(tile/12), gtx.Dp(tile/3)
		side := 2*pitch + gtx.Dp(tile) + 2*rim
		kit.FillRounded(gtx, image.Rect(0, 0, side, side), side/7, e.tint)
		for _, word := range words {
			for cell, letter := range word.Letters() {
				crossed := cell == crozzle.Cell{Row: row, Column: column}
				at := image.Pt(rim+cell.Column*pitch, rim+cell.Row*pitch)
				gridview.DrawTile(gtx, th, letter, crossed, image.Rect(0, 0, gtx.Dp(tile), gtx.Dp(tile)).Add(at))
			}
		}
		return kit.Dimensions{Size: image.Pt(side, side)}
	}
}
