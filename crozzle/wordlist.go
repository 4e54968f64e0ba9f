package crozzle

import (
	"hash/maphash"
	"math/bits"
)

// WordList is an ordered set of words. It is not changed once made.
type WordList struct {
	words []string
	// slots is a hash table with linear probing, at most half full. For a million words a
	// map is three times the size, misses the cache more often, and gives the collector work.
	slots []wordSlot
}

type wordSlot struct {
	hash uint32
	word int32 // index in words plus 1, or 0 if the slot is free
}

var wordSeed = maphash.MakeSeed()

func hashWord(word string) uint32 { return uint32(maphash.String(wordSeed, word)) }

// NewWordList folds the words and drops repeats. It does not check that they
// are words.
func NewWordList(words ...string) WordList {
	var list WordList
	list.makeRoom(len(words))
	for _, word := range words {
		list.add(Fold(word))
	}
	return list
}

// makeRoom rebuilds the hash table with room for at least so many words.
func (l *WordList) makeRoom(words int) {
	l.slots = make([]wordSlot, 2<<bits.Len(uint(words)))
	for i, word := range l.words {
		hash := hashWord(word)
		*l.slot(word, hash) = wordSlot{hash, int32(i + 1)}
	}
}

// slot returns the slot that holds a word, or else the free one that it would take.
func (l WordList) slot(word string, hash uint32) *wordSlot {
	for i := hash; ; i++ {
		s := &l.slots[i&uint32(len(l.slots)-1)]
		if s.word == 0 || s.hash == hash && l.words[s.word-1] == word {
			return s
		}
	}
}

// add appends a word unless it is there already, and returns its index.
func (l *WordList) add(word string) int {
	if 2*len(l.words) >= len(l.slots) {
		l.makeRoom(len(l.words))
	}
	hash := hashWord(word)
	s := l.slot(word, hash)
	if s.word == 0 {
		l.words = append(l.words, word)
		*s = wordSlot{hash, int32(len(l.words))}
	}
	return int(s.word) - 1
}

// All returns the words in the order of the file. The caller must not change them.
func (l WordList) All() []string { return l.words }

// Len returns the number of words.
func (l WordList) Len() int { return len(l.words) }

// Index returns where in All a folded word is, or -1.
func (l WordList) Index(word string) int {
	if len(l.words) == 0 {
		return -1
	}
	return int(l.slot(word, hashWord(word)).word) - 1
}

// Contains reports whether a folded word is in the list.
func (l WordList) Contains(word string) bool { return l.Index(word) >= 0 }
