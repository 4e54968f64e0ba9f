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

// indexable returns how many words from the front can be indexed in so much memory.
func (p *problem) indexable(words []int32, bytes int) int {
	letters, longest := 0, 0
	for i, word := range words {
		length := len(p.words[word].Letters)
		letters, longest = letters+length, max(longest, length)
		if i == beam.MaxWords || letters*beam.IndexSize(len(p.rules.Gain), longest) > bytes {
			return i
		}
	}
	return len(words)
}

// newVocabulary indexes words, or as many from the front as the memory allows.
func (p *problem) newVocabulary(words []int32, bytes int) *vocabulary {
	words = words[:p.indexable(words, bytes)]
	chosen := make([]beam.Word, len(words))
	for i, word := range words {
		chosen[i] = p.words[word]
	}
	return &vocabulary{beam.NewLexicon(&p.rules, chosen), words}
}

// distinctListed drops repeats, and words that a search may not place.
func (p *problem) distinctListed(words []int32) []int32 {
	seen := make([]bool, p.listed)
	return slices.DeleteFunc(words, func(word int32) bool {
		if int(word) >= p.listed || seen[word] {
			return true
		}
		seen[word] = true
		return false
	})
}

// ranked returns the listed words, with those first that promise most for the room they take.
func (p *problem) ranked() []int32 {
	type ranking struct {
		word  int32
		worth float32
	}
	rankings := make([]ranking, p.listed)
	for i, w := range p.words[:p.listed] {
		rankings[i] = ranking{int32(i), p.rules.Promise(w)}
	}
	slices.SortFunc(rankings, func(a, b ranking) int {
		if a.worth != b.worth {
			return cmp.Compare(b.worth, a.worth)
		}
		return int(a.word - b.word)
	})
	// Some of every length come first, so that even a part of the list has words for every gap.
	const ofEachLength = 50
	var front, rest []int32
	var taken [beam.MaxSide + 1]int
	for _, r := range rankings {
		if n := &taken[len(p.words[r.word].Letters)]; *n < ofEachLength {
			*n++
			front = append(front, r.word)
		} else {
			rest = append(rest, r.word)
		}
	}
	return append(front, rest...)
}
