package generate

import (
	"cmp"
	"slices"

	"puzzlebox/crozzle/generate/internal/beam"
)

// vocabulary is the part of the word list that a search draws on.
type vocabulary struct {
	lexicon *beam.Lexicon
	words   []int32 // the problem's number for each word of the lexicon
}

// maxIndexBytes bounds the memory of one vocabulary.
const maxIndexBytes = 40 << 20

// newVocabulary indexes words, or as many from the front as memory allows.
func (p *problem) newVocabulary(words []int32) *vocabulary {
	chosen := make([]beam.Word, 0, len(words))
	letters, longest := 0, 0
	for _, word := range words[:min(len(words), beam.MaxWords)] {
		w := p.words[word]
		letters, longest = letters+len(w.Letters), max(longest, len(w.Letters))
		if letters*beam.IndexSize(len(p.rules.Gain), longest) > maxIndexBytes {
			break
		}
		chosen = append(chosen, w)
	}
	return &vocabulary{beam.NewLexicon(&p.rules, chosen), words[:len(chosen)]}
}

// ranked returns the listed words, with those first that promise most for the room they take.
func (p *problem) ranked() []int32 {
	type ranking struct {
		word  int32
		worth float32
	}
	rankings := make([]ranking, p.listed)
	for i, w := range p.words[:p.listed] {
		// A word shares its crossings with another, and the best letters are the likeliest to be crossed.
		sum, best := 0, 0
		for _, letter := range w.Letters {
			sum, best = sum+max(0, p.rules.Gain[letter]), max(best, p.rules.Gain[letter])
		}
		points := float32(w.Points) + 0.2*float32(sum) + 0.2*float32(best)
		rankings[i] = ranking{int32(i), points / float32(len(w.Letters)+1)}
	}
	slices.SortFunc(rankings, func(a, b ranking) int {
		if a.worth != b.worth {
			return cmp.Compare(b.worth, a.worth)
		}
		return int(a.word - b.word)
	})
	words := make([]int32, len(rankings))
	for i, r := range rankings {
		words[i] = r.word
	}
	return words
}

// style chooses the manner of a worker's next search from what the rules make scarce.
func (p *problem) style(w *worker) {
	t := &w.task
	t.Sow = t.Groups < max(1, p.rules.Groups.Min) || p.rules.Groups.Max > 1 && w.random.IntN(2) == 0
	switch plenty := p.supply() / p.capacity(); {
	case plenty < 0.5:
		t.Thrift = 0.6 + 0.4*w.random.Float32()
	case plenty < 1.3:
		t.Thrift = w.random.Float32()
	default:
		t.Thrift = 0
	}
}
