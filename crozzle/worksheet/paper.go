package worksheet

import (
	"cmp"
	"os"
	"strings"
	"sync"

	"github.com/Xuanwo/go-locale"
	"golang.org/x/text/language"
)

// Paper is a size of paper. Its values are those of the flag --paper.
type Paper string

// The sizes.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// Papers lists them all.
var Papers = []Paper{A4, Letter}

// size returns the width and height in millimetres.
func (p Paper) size() (width, height float64) {
	if p == Letter {
		return 215.9, 279.4
	}
	return 210, 297
}

// LocalPaper returns the size that is used where the user's locale says they are.
func LocalPaper() Paper {
	// The library looks for a language, and so knows nothing of LC_PAPER.
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if name == "" {
		return systemPaper()
	}
	name, _, _ = strings.Cut(name, ".")
	return paperOf(language.Make(name))
}

// systemPaper is asked once, as on macOS it runs a program.
var systemPaper = sync.OnceValue(func() Paper {
	tag, _ := locale.Detect() // with none, the paper is A4
	return paperOf(tag)
})

func paperOf(tag language.Tag) Paper {
	const usesLetter = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"
	region, confidence := tag.Region()
	if confidence == language.Exact && strings.Contains(usesLetter, region.String()) {
		return Letter
	}
	return A4
}
