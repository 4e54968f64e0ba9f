package worksheet

import (
	"cmp"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/Xuanwo/go-locale"
	"golang.org/x/text/language"
)

// Language is the language of the page's own words, as a two-letter code. Its values are those of the flag --language.
type Language string

// English is the language of the page where the system's has no translation.
const English Language = "en"

// Languages lists those that have a translation.
var Languages = []Language{English, "es", "fr", "de", "it", "pt", "nl", "pl", "sv", "tr", "el", "ru"}

// Name returns what a language calls itself.
func (l Language) Name() string { return translations[l].Language }

// LocalLanguage returns the system's language if it has a translation, and otherwise English.
func LocalLanguage() Language {
	base, _ := localeFor("LC_MESSAGES").Base()
	if l := Language(base.String()); slices.Contains(Languages, l) {
		return l
	}
	return English
}

func (l Language) orLocal() Language {
	if slices.Contains(Languages, l) {
		return l
	}
	return LocalLanguage()
}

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
	const usesLetter = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"
	region, confidence := localeFor("LC_PAPER").Region()
	if confidence == language.Exact && strings.Contains(usesLetter, region.String()) {
		return Letter
	}
	return A4
}

// localeFor returns the locale of a POSIX category, such as LC_PAPER, of which the library knows nothing.
func localeFor(category string) language.Tag {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv(category), os.Getenv("LANG"))
	if name == "" {
		return systemLocale()
	}
	name, _, _ = strings.Cut(name, ".")
	name, _, _ = strings.Cut(name, "@")
	return language.Make(name)
}

// systemLocale asks the system only once, as on macOS that runs a program.
var systemLocale = sync.OnceValue(func() language.Tag {
	tag, _ := locale.Detect() // an unknown locale gives English on A4
	return tag
})
