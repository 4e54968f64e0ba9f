package model

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/big"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// MaxIDLength is the most text, in bytes, that is read as a game ID. The
// longest ID has under 120 characters.
const MaxIDLength = 4096

// ErrAlreadySolved refuses the ID of a board that leaves nothing to play.
var ErrAlreadySolved = errors.New("that board is already solved")

// ID names a board so that it can be passed on, as in "slide-4x4-2kq81xv0c7hm".
// The last part is the position in base 36 and three check characters.
type ID struct {
	Kind       string // the family of games, in lower-case letters
	Rows, Cols int
	Position   *big.Int // each kind numbers its own positions
}

const (
	idBase      = 36
	checkLength = 3
)

var idPattern = regexp.MustCompile(`^([a-z]+)-(\d\d?)x(\d\d?)-([0-9a-z]+)([0-9a-z]{3})$`)

// String returns the ID as text.
func (id ID) String() string {
	text := fmt.Sprintf("%s-%dx%d-%s", id.Kind, id.Rows, id.Cols, id.Position.Text(idBase))
	const limit = idBase * idBase * idBase
	// Adding the limit keeps the leading zeros.
	check := strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))%limit+limit), idBase)
	return text + check[len(check)-checkLength:]
}

// ParseID reads an ID of the given kind. It overlooks what happens to text
// that is passed on: case, white space, quotes and typographic dashes.
func ParseID(text, kind string) (ID, error) {
	if len(text) > MaxIDLength {
		return ID{}, errors.New("that is too long to be a game ID")
	}
	text = strings.TrimFunc(strings.Map(plainRune, text), func(r rune) bool {
		return unicode.IsPunct(r) || r == '`'
	})
	if text == "" {
		return ID{}, errors.New("the game ID is empty")
	}
	parts := idPattern.FindStringSubmatch(text)
	if parts == nil {
		return ID{}, fmt.Errorf("that is not a game ID: one for this game starts with %q, a size and a code", kind+"-")
	}
	// The pattern admits only digits, so these conversions cannot fail.
	id := ID{Kind: parts[1]}
	id.Rows, _ = strconv.Atoi(parts[2])
	id.Cols, _ = strconv.Atoi(parts[3])
	id.Position, _ = new(big.Int).SetString(parts[4], idBase)

	if id.String() != text {
		return ID{}, errors.New("the game ID is mistyped or cut short")
	}
	if id.Kind != kind {
		return ID{}, fmt.Errorf("that ID is for another game: it starts with %q, not %q", id.Kind, kind)
	}
	return id, nil
}

// plainRune maps r to the character that an ID would have there, or to -1.
func plainRune(r rune) rune {
	switch {
	case unicode.IsSpace(r), unicode.Is(unicode.Cf, r):
		return -1
	case unicode.Is(unicode.Dash, r):
		return '-'
	case r == '×':
		return 'x'
	}
	return unicode.ToLower(r)
}
