package picture

import "image"

// LookAlikes reports, for each tile of a picture cut into size×size, whether a
// player could take it for another. Tiles are in reading order, without the last, where the gap goes.
func LookAlikes(picture image.Image, size int) []bool {
	// A tile is compared as a few blocks of colour, which hides noise but not a line or a spot.
	const blocks, noticeable = 8, 60
	small := Scale(picture, size*blocks)
	alike := func(a, b int) bool {
		for i := range blocks * blocks {
			p := small.RGBAAt(a%size*blocks+i%blocks, a/size*blocks+i/blocks)
			q := small.RGBAAt(b%size*blocks+i%blocks, b/size*blocks+i/blocks)
			if difference(p.R, q.R)+difference(p.G, q.G)+difference(p.B, q.B) >= noticeable {
				return false
			}
		}
		return true
	}
	found := make([]bool, size*size-1)
	for a := range found {
		for b := range a {
			if alike(a, b) {
				found[a], found[b] = true, true
			}
		}
	}
	return found
}

func difference(a, b uint8) int { return int(max(a, b) - min(a, b)) }
