package entries

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"puzzlebox/crozzle"
)

// Spelling says how an answer becomes the letters of a grid.
type Spelling struct {
	// Language is a code such as "de". It matters only to PlainLetters.
	Language string
	// PlainLetters drops accents, as the language's own crosswords do.
	PlainLetters bool
	// DropArticles keeps an article at the start of an answer out of the grid.
	DropArticles bool
}

// HasArticles reports whether DropArticles would change any of the rows.
func HasArticles(rows []Row) bool {
	return slices.ContainsFunc(rows, func(row Row) bool {
		answer, _ := SplitAnswer(row.Answer)
		article, _ := cutArticle(answer)
		return article != ""
	})
}

// HasAccents reports whether PlainLetters would change any of the rows, in a language.
func HasAccents(rows []Row, language string) bool {
	return slices.ContainsFunc(rows, func(row Row) bool {
		answer, _ := SplitAnswer(row.Answer)
		return speller{}.word(answer) != speller{plain: true, language: language}.word(answer)
	})
}

// Fits reports whether an answer is all letters, of any script, and of a length that a crossword can take.
func Fits(answer string) bool {
	if article, rest := cutArticle(answer); strings.Contains(article, "/") {
		answer = rest
	}
	word := speller{}.word(answer)
	length := utf8.RuneCountInString(word)
	return 2 <= length && length <= LongestAnswer &&
		!strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// PlainCapitals returns a text in capitals without accents, for comparing with known words.
func PlainCapitals(text string) string { return withoutAccents(crozzle.Fold(text), nil) }

const (
	hyphens = "-‐‑‒–"
	// silent is the punctuation that an answer may hold, which neither goes in the grid nor divides the answer.
	silent = ".…?!¿¡·'’‘ʼʻ`´"
)

func isBreak(r rune) bool { return r == ' ' || strings.ContainsRune(hyphens, r) }

func isASCIILetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

// speller turns an answer into the letters of a grid.
type speller struct {
	plain    bool
	language string
	// turkish keeps i and ı apart, as İ and I.
	turkish bool
}

// word returns an answer's letters. Digits and symbols stay in, so that the caller can refuse them.
func (s speller) word(answer string) string {
	word := strings.Map(func(r rune) rune {
		if !isASCIILetter(r) && (isBreak(r) || strings.ContainsRune(silent, r)) {
			return -1
		}
		return r
	}, answer)
	if s.turkish {
		word = strings.ToUpperSpecial(unicode.TurkishCase, word)
	}
	word = crozzle.Fold(word)
	if !s.plain {
		return word
	}
	if exceptions, found := plainExceptions[s.language]; found {
		return withoutAccents(word, exceptions)
	}
	return withoutAccents(word, plainExceptions[""])
}

// plainExceptions holds, by language, the letters that do not simply lose their accents. Ñ is kept in every language,
// because Spanish words mean something else without it.
var plainExceptions = map[string]map[rune]string{
	"":   {'Ñ': "Ñ"},
	"de": {'Ñ': "Ñ", 'Ä': "AE", 'Ö': "OE", 'Ü': "UE"},
	"sv": {'Ñ': "Ñ", 'Å': "Å", 'Ä': "Ä", 'Ö': "Ö"},
}

// undecomposed holds the capitals that Unicode does not write as a base letter and an accent.
var undecomposed = map[rune]string{
	'ß': "SS", 'Æ': "AE", 'Œ': "OE", 'Ĳ': "IJ", 'Þ': "TH", 'Ø': "O", 'Ł': "L", 'Đ': "D", 'Ð': "D", 'Ħ': "H",
	// These are letters in their own right, which Cyrillic crosswords keep.
	'Й': "Й", 'Ї': "Ї", 'Ў': "Ў", 'Ѓ': "Ѓ", 'Ќ': "Ќ",
}

// withoutAccents drops the accents of a word in capitals, but writes the exceptions as they say.
func withoutAccents(word string, exceptions map[rune]string) string {
	var b strings.Builder
	for _, letter := range word {
		switch {
		case letter <= unicode.MaxASCII:
			b.WriteRune(letter)
		case exceptions[letter] != "":
			b.WriteString(exceptions[letter])
		case undecomposed[letter] != "":
			b.WriteString(undecomposed[letter])
		default:
			for _, r := range norm.NFD.String(string(letter)) {
				if !unicode.Is(unicode.Mn, r) {
					b.WriteRune(unicode.ToUpper(r))
				}
			}
		}
	}
	return b.String()
}

// articles holds those of every language at once, because a page in one language often teaches another.
var articles = strings.Fields(`the a an to  der die das ein eine  el la los las un una unos unas  le les l' une des
	il lo i gli uno un'  o os as um uma  de het een  en ett att  ο η το οι τα`)

// isArticle reports whether a word is an article, or a choice of them such as "el/la".
func isArticle(word string) bool {
	for choice := range strings.SplitSeq(strings.ReplaceAll(strings.ToLower(word), "’", "'"), "/") {
		if !slices.Contains(articles, choice) {
			return false
		}
	}
	return word != "I" // which is far more often English than Italian
}

// cutArticle divides an answer into the article that begins it, if there is one, and the rest.
func cutArticle(answer string) (article, rest string) {
	for _, end := range []string{" ", "'", "’"} {
		if word, rest, found := strings.Cut(answer, end); found && len(rest) > 1 {
			if word = strings.TrimSpace(word + end); isArticle(word) {
				return word, strings.TrimSpace(rest)
			}
		}
	}
	return "", answer
}

// afterArticle puts an article before a text, with no space after "l'".
func afterArticle(article, text string) string {
	if article == "" || strings.HasSuffix(article, "'") || strings.HasSuffix(article, "’") {
		return article + text
	}
	return article + " " + text
}

const grammarMark = `(?:[mfn]|m/f|pl|sg|[mfn]\.? ?pl|adj|adv|nm|nf|v|vt|vi|prep|conj)`

var (
	// trailingNote matches what dictionaries write after a word: brackets, a gender, an ending or a plural.
	trailingNote = regexp.MustCompile(`(?:` + strings.Join([]string{
		` ?\([^()]*\)`, ` ?\[[^\[\]]*\]`, `,? ` + grammarMark + `\.?`, `, ?[-–¨"][-¨\pL]*`, `/-?\pL{1,2}`,
		`, (?:der|die|das)(?: \pL+)?`, `, \pL+,? [mfn]\.`,
	}, "|") + `)+$`)
	leadingNote = regexp.MustCompile(`^\([^()]*\) `)
	onlyGrammar = regexp.MustCompile(`^(?:` + grammarMark + `\.?|noun|verb|adjective|adverb)$`)
)

// SplitAnswer divides a cell into the answer and any note beside it, as in "porta f. (portae)" and "(to) wait".
// The quotes and punctuation that stand round an answer in a sentence are dropped.
func SplitAnswer(cell string) (answer, note string) {
	answer = strings.TrimRight(visible(cell), ",;: ")
	if strings.ContainsAny(answer, " ,/([") {
		before := leadingNote.FindString(answer)
		after := trailingNote.FindString(answer[len(before):])
		if bare := answer[len(before) : len(answer)-len(after)]; bare != "" {
			answer, note = bare, strings.Trim(before+after, ", ")
		}
	}
	if bare := strings.TrimSuffix(answer, "."); !strings.Contains(bare, ".") {
		answer = strings.TrimSpace(bare)
	}
	if inner := strings.Trim(answer, `"“”„«»‘’'_* `); !strings.HasPrefix(answer, inner) &&
		!strings.HasSuffix(answer, inner) {
		answer = inner
	}
	return answer, note
}

// unbracketed returns what is inside a text that is one pair of brackets, and any other text as it is.
func unbracketed(text string) string {
	if strings.IndexAny(text, "([") == 0 && strings.IndexAny(text, ")]") == len(text)-1 {
		return strings.TrimSpace(text[1 : len(text)-1])
	}
	return text
}

// visible returns a text on one line with single spaces, and without the invisible characters and special forms that
// word processors, web pages and PDFs put in it.
func visible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) && !strings.Contains(text, "  ") {
		return strings.Trim(text, " ")
	}
	const stress = '\u0301'
	var b strings.Builder
	var last rune
	for _, r := range norm.NFC.String(text) {
		switch {
		case r < unicode.MaxLatin1 && unicode.IsPrint(r):
			b.WriteRune(r)
		case unicode.Is(unicode.Join_Control, r) && last > unicode.MaxLatin1 &&
			!unicode.In(last, unicode.Latin, unicode.Greek, unicode.Cyrillic):
			b.WriteRune(r) // It is part of a Persian word, or of an emoji.
		case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == stress && unicode.Is(unicode.Cyrillic, last):
		case 'ﬀ' <= r && r <= 'ﬆ', '！' <= r && r <= '～': // These are ligatures and wide forms.
			b.WriteString(norm.NFKC.String(string(r)))
		default:
			b.WriteRune(r)
		}
		last = r
	}
	return strings.Join(strings.Fields(b.String()), " ")
}
