package document

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"puzzlebox/crozzle"
)

// digest stands for some content, in this run and in later ones.
type digest string

func textDigest[T string | []byte](text T) digest {
	sum := sha256.Sum256([]byte(text))
	return digest(hex.EncodeToString(sum[:16]))
}

// contentDigest stands for all that a save writes of a grid: its title, its size and
// the words that the file would declare, under the given list. Their order does not count.
func contentDigest(r *crozzle.Result, list crozzle.WordList, title string) digest {
	p := r.Puzzle
	p.Words = list
	var total uint64
	var line []byte
	hash := fnv.New64a()
	for w := range p.Declared(&r.Grid) {
		line = binary.AppendVarint(binary.AppendVarint(line[:0], int64(w.Row)), int64(w.Column))
		line = append(append(line, byte(w.Direction)), w.Word...)
		hash.Reset()
		hash.Write(line)
		// FNV is quick, but like lines have like hashes, whose differences could cancel in the sum.
		total += rand.NewPCG(0, hash.Sum64()).Uint64()
	}
	return textDigest(fmt.Sprintln(p.Rows, p.Columns, total, title))
}
