package worksheet

import (
	"testing"

	"puzzlebox/crozzle/crozzletest"
)

// BenchmarkTenfold times the fill-in of a full grid, from the crozzle to a file or to the preview of its first page.
func BenchmarkTenfold(b *testing.B) {
	for _, size := range crozzletest.Tenfold[:3] {
		p := crozzletest.Full(size)
		sheet := func() *Sheet {
			return NewSheet([]*Grid{must(NewGrid(p))}, nil, Settings{})
		}
		b.Run("Preview/"+size.String(), func(b *testing.B) {
			for b.Loop() {
				sheet().Layout().Pages[0].Picture(820)
			}
		})
		for _, format := range Formats {
			b.Run(format.Extensions[0]+"/"+size.String(), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(float64(len(must(format.Encode(sheet()))))/1e6, "MB")
				}
			})
		}
	}
}

// BenchmarkPreview times a change of setting with thirty entries in four versions, as far as the preview's picture.
func BenchmarkPreview(b *testing.B) {
	list := list(sample("thirty"))
	var grids []*Grid
	for _, p := range versionsOf(b, list, Settings{Versions: 4}, briefly) {
		grids = append(grids, must(NewGrid(p)))
	}
	for name, settings := range map[string]Settings{
		"ordinary": {WordBank: true, Given: SomeLetters}, "large": {LargePrint: true}, "fill-in": {Kind: FillIn},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				NewSheet(grids, list, settings).Layout().Pages[0].Picture(800)
			}
		})
	}
}
