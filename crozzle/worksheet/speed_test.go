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
			return New(must(NewGrid(p)), nil, Settings{})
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
