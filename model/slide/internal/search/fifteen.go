package search

// patternProver proves 4×4 boards. It also looks each position up mirrored in
// the main diagonal, which needs as many steps but groups the tiles differently.
type patternProver struct {
	*patterns
	*geometry
	start packed
	gap   uint8
	// Where each tile's cell is kept in packed.cells and packed.mirrored.
	shift, mirroredShift [16]uint8
}

// packed is a 4×4 position in four bits a cell or a tile.
type packed struct{ tiles, cells, mirrored uint64 }

func mirror(cell uint8) uint8 { return cell>>2 | cell&3<<2 }

func newPatternProver(tables *patterns, g *geometry, start Position) *patternProver {
	p := &patternProver{patterns: tables, geometry: g, gap: start.Gap}
	shift := uint8(0)
	for _, group := range groups {
		for _, tile := range group {
			p.shift[tile], p.mirroredShift[mirror(tile-1)+1] = shift, shift
			shift += 4
		}
	}
	for cell, tile := range start.Tiles {
		if tile != 0 {
			p.start.tiles |= uint64(tile) << (4 * cell)
			p.start.cells |= uint64(cell) << p.shift[tile]
			p.start.mirrored |= uint64(mirror(uint8(cell))) << p.mirroredShift[tile]
		}
	}
	return p
}

func (p *patternProver) bound() int { return max(p.steps(p.start.cells), p.steps(p.start.mirrored)) }

func (p *patternProver) within(t *depthFirst, steps int) bool {
	return p.bound() == 0 || p.descend(t, p.start, steps, p.gap, nowhere)
}

func (p *patternProver) descend(t *depthFirst, from packed, steps int, gap, previous uint8) bool {
	t.visit()
	if t.stopped {
		return false
	}
	for _, cell := range p.next[gap] {
		if cell == previous {
			continue
		}
		tile := from.tiles >> (cell * 4 % 64) & 15
		to := packed{
			tiles:    from.tiles ^ tile<<(cell*4%64) ^ tile<<(gap*4%64),
			cells:    from.cells ^ uint64(cell^gap)<<(p.shift[tile]%64),
			mirrored: from.mirrored ^ uint64(mirror(cell^gap))<<(p.mirroredShift[tile]%64),
		}
		bound := max(p.steps(to.cells), p.steps(to.mirrored))
		if bound < steps && (bound == 0 || p.descend(t, to, steps-1, cell, gap)) {
			t.back = append(t.back, cell)
			return true
		}
	}
	return false
}
