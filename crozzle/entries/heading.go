package entries

import (
	"slices"
	"strings"
	"unicode"
)

// Words that stand at the head of a list, in the languages that are most taught. Each is in plain capitals, with a
// space either side.
const (
	answerNames = " WORD WORDS ANSWER ANSWERS TERM TERMS ENTRY KEYWORD SOLUTION SPELLING SPELLINGS VOCABULARY VOCAB NAME PHRASE FRONT" +
		" MOT MOTS REPONSE REPONSES TERME WORT WORTER ANTWORT LOSUNG BEGRIFF PALABRA PALABRAS RESPUESTA PAROLA RISPOSTA" +
		" PALAVRA RESPOSTA WOORD ANTWOORD ORD SVAR SLOWO HASLO KELIME CEVAP СЛОВО СЛОВА ОТВЕТ ΛΕΞΗ "
	clueNames = " CLUE CLUES HINT HINTS DEFINITION DEFINITIONS MEANING MEANINGS DESCRIPTION QUESTION QUESTIONS TRANSLATION PROMPT BACK" +
		" INDICE INDICES TRADUCTION SENS HINWEIS FRAGE BEDEUTUNG BESCHREIBUNG ERKLARUNG UBERSETZUNG PISTA DEFINICION PREGUNTA SIGNIFICADO" +
		" DEFINIZIONE INDIZIO DOMANDA DICA DEFINICAO OMSCHRIJVING BETEKENIS VRAAG LEDETRAD LEDTRAD FORKLARING DEFINICJA IPUCU TANIM SORU" +
		" ПОДСКАЗКА ОПРЕДЕЛЕНИЕ ВОПРОС ПЕРЕВОД ΟΡΙΣΜΟΣ "
	// pairNames head two columns of which either could be the answers.
	pairNames = " COUNTRY CAPITAL STATE SINGULAR PLURAL INFINITIVE ELEMENT SYMBOL ENGLISH FRENCH GERMAN SPANISH ITALIAN LATIN RUSSIAN WELSH IRISH ANGLAIS FRANCAIS ALLEMAND ESPAGNOL" +
		" ENGLISCH DEUTSCH FRANZOSISCH INGLES ESPANOL INGLESE ITALIANO "
	titleWords = " WORDS WORDLIST SPELLING SPELLINGS VOCABULARY VOCAB CROSSWORD WORKSHEET MOTS VOCABULAIRE DICTEE" +
		" WORTER LERNWORTER WORTSCHATZ VOKABELN PALABRAS VOCABULARIO PAROLE PALAVRAS WOORDEN СЛОВА "
	titleOpeners = " WEEK UNIT LESSON CHAPTER LIST TOPIC THEME YEAR GRADE SEMAINE LECON LISTE WOCHE LEKTION SEMANA UNIDAD "
	titleLabels  = " TITLE TITRE TITEL TITULO TOPIC THEME "
	sectionNames = " ACROSS DOWN HORIZONTAL VERTICAL HORIZONTALEMENT VERTICALEMENT WAAGERECHT SENKRECHT "
)

// keyWords returns a text's words in plain capitals.
func keyWords(text string) []string {
	return strings.FieldsFunc(speller{plain: true}.word(strings.ReplaceAll(firstPart(text), " ", "_")),
		func(r rune) bool { return !unicode.IsLetter(r) })
}

// isColumnName reports whether a cell is a name from a set: "Clue", "Clue text" or "Spelling word".
func isColumnName(cell, set string) bool {
	words := keyWords(cell)
	switch len(words) {
	case 1:
		return among(words[0], set)
	case 2:
		return !hasSmallWord(cell) && (among(words[0], set) || among(words[1], set))
	default:
		return false
	}
}

// header is the row that names a table's columns. A column that it does not tell is -1.
type header struct {
	cells        []string
	answer, clue int
}

func readHeader(cells []string) header {
	h := header{cells: cells, answer: -1, clue: -1}
	if len(cells) > maxColumns || slices.ContainsFunc(cells, func(cell string) bool { return wordCount(cell) > 3 }) {
		return h
	}
	h.clue = slices.IndexFunc(
		cells,
		func(cell string) bool { return isColumnName(cell, clueNames) && !isColumnName(cell, " NUMBER NO ") },
	)
	// A name of one word is the surer: "Word" before "Word class".
	for _, words := range []int{2, 1} {
		for i, cell := range slices.Backward(cells) {
			if i != h.clue && wordCount(cell) == words && isColumnName(cell, answerNames) {
				h.answer = i
			}
		}
	}
	return h
}

const maxColumns = 30

// certain reports whether the row is a header whatever lies below it.
func (h header) certain() bool {
	paired := count(h.cells, func(cell string) bool {
		return wordCount(cell) == 1 && !isLowerCase(cell) && isColumnName(cell, pairNames)
	})
	return h.answer >= 0 && h.clue >= 0 ||
		paired == 2 && count(h.cells, func(cell string) bool { return cell != "" && !isNumber(cell) }) <= 3
}

// fits reports whether a row that has one known name is unlike the rows below it.
func (h header) fits(below []row) bool {
	if h.answer < 0 && h.clue < 0 || len(below) == 0 {
		return false
	}
	for i, name := range h.cells {
		cells := column(below, i)
		switch {
		case !isNumber(name) && name != "" && len(cells) > 0 && all(cells, isNumber):
			return true
		case i == h.clue && most(cells, isWordy) && all(h.cells, func(cell string) bool { return wordCount(cell) <= 1 }):
			return true
		case (i == h.answer || i == h.clue) && isCapitalised(name) && most(cells, isLowerCase):
			return true
		}
	}
	return false
}

// findHeader looks among the first lines for one that certainly names the columns.
func findHeader(lines []line, separators ...separator) (at int, s separator) {
	const furthest = 6
	for _, s := range separators {
		split := splitter{separator: s}
		entriesAbove := false
		for i, l := range lines[:min(len(lines), furthest)] {
			cells := row{cells: split.cells(firstPart(l.text))}.filled()
			// With nothing below it, "word, clue, answer, grid" is a list.
			heads := i < len(lines)-1 || i < 2 && len(cells) == 2
			if heads && readHeader(cells).certain() && (!entriesAbove || !isLowerCase(cells[0])) {
				return i, s
			}
			entriesAbove = entriesAbove || len(cells) > 1 && isLowerCase(cells[0])
		}
	}
	return -1, noSeparator
}

// titleOf strips what marks a line as a title, and the empty cells after it.
func titleOf(text string) string {
	if label, rest, found := strings.Cut(
		text,
		":",
	); found && wordCount(label) == 1 &&
		isColumnName(label, titleLabels) {
		text = rest
	}
	text = strings.Trim(text, " \t,;:|#")
	if len(text) > 1 && text[0] == '"' && text[len(text)-1] == '"' {
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return singleSpaced(text)
}

// soundsLikeTitle reports whether a text has the words of a title, whatever follows it.
func soundsLikeTitle(text string) bool {
	words := keyWords(text)
	if wordCount(text) < 2 || len(words) == 0 {
		return false
	}
	return slices.ContainsFunc(words, func(word string) bool { return among(word, titleWords) }) ||
		among(words[0], titleOpeners) && (!isLowerCase(text) || !couldBeAnswer(text))
}

// isFormLine reports whether a line is one to write on, as "Name: ______" is.
func isFormLine(text string) bool {
	return strings.Contains(text, "___") && strings.HasSuffix(strings.TrimSpace(text), "_") &&
		isColumnName(strings.Fields(text)[0], " NAME DATE CLASS NOM ")
}

// evidence is how sure a finding is.
type evidence uint8

const (
	unlikely evidence = iota
	possible
	probable
	sure
)

// isTitle weighs whether the first row is a title.
func isTitle(first row, rest []row, s separator) evidence {
	text, filled := strings.Trim(first.text, " \t,;|"), first.filled()
	labelled := strings.Contains(text, ":") && isCapitalised(text) && isColumnName(filled[0], titleLabels)
	switch {
	case len(rest) == 0 || first.marked && (rest[0].marked || !soundsLikeTitle(text)):
		return unlikely
	case strings.HasPrefix(text, "#"), labelled && s != byMark:
		return sure
	case len(filled) > 1:
		return isDividedTitle(first, rest, s)
	case s == noSeparator && strings.ContainsAny(text, ",;\t") && !soundsLikeTitle(splitAny(text, ",;\t")[0]):
		return unlikely
	}
	return isLoneTitle(first, rest)
}

func isMarked(r row) bool { return r.marked }

// isSetApart reports whether a blank line follows the first row, and not each of the rest.
func isSetApart(first row, rest []row) bool {
	return first.apart && len(rest) > 1 && !half(rest[:len(rest)-1], func(r row) bool { return r.apart })
}

// isDividedTitle weighs a first row that has the list's separator in it, as "Week 3: Animals" has.
func isDividedTitle(first row, rest []row, s separator) evidence {
	filled := first.filled()
	alike := slices.ContainsFunc(rest, func(r row) bool { return soundsLikeTitle(r.cells[0]) })
	switch {
	case len(filled) > 2 || alike || !most(rest, func(r row) bool { return !isProse(r.cells[0]) }):
		return unlikely
	case soundsLikeTitle(filled[0]), most(rest, isMarked):
		return probable
	case s == byMark && isCapitalised(filled[0]) && isColumnName(filled[0], titleLabels) && !isProse(filled[1]):
		return probable
	}
	return unlikely
}

// isLoneTitle weighs a first row that holds one piece of text.
func isLoneTitle(first row, rest []row) evidence {
	title := titleOf(first.text)
	words := wordCount(title)
	short := most(rest, func(r row) bool { return wordCount(firstPart(r.text)) <= 2 })
	divided := most(rest, func(r row) bool { return len(r.filled()) > 1 })
	standsOut := !isLowerCase(title) && most(rest, func(r row) bool { return isLowerCase(r.filled()[0]) })
	alike := half(rest, func(r row) bool { return len(r.filled()) == 1 && soundsLikeTitle(r.text) })
	colon := strings.HasSuffix(strings.Trim(first.text, " \t,;|\""), ":")
	switch {
	case most(rest, isMarked),
		colon && (words > 1 || !divided || !isLowerCase(title)), // and so no answer that lacks its clue
		soundsLikeTitle(title) && !alike && (short || divided || isCapitalised(title)):
		return sure
	case isSetApart(first, rest) && !isLowerCase(title),
		words > 1 && (divided || short && !couldBeAnswer(title)),
		words > 3 && short && !isName(title),
		words == 1 && isCapitalised(title) && isColumnName(title, titleWords),
		standsOut && (divided || isColumnName(title, answerNames)),
		standsOut && words > 1 && short && (len(rest) > 2 || !isName(title)):
		return probable
	case standsOut,
		words == 1 && isColumnName(title, answerNames),
		words > 1 && len(rest) > 2 && !isLowerCase(title) && all(rest, func(r row) bool { return wordCount(r.text) == 1 }):
		return possible
	}
	return unlikely
}

// isHeader weighs whether the first row names the columns of a list with clues, in words that are not known.
func isHeader(first row, rest []row) evidence {
	filled := first.filled()
	if len(filled) < 2 || len(rest) < 2 || first.marked || slices.ContainsFunc(filled, isLowerCase) {
		return unlikely
	}
	verdict := unlikely
	for i, name := range first.cells {
		switch cells := column(rest, i); {
		case name == "" || len(cells) == 0:
		case !isNumber(name) && all(cells, isNumber), wordCount(name) <= 2 && len(cells) > 2 && all(cells, isLowerCase):
			return probable
		case wordCount(name) == 1 && len(cells) > 2 && all(cells, isProse):
			verdict = possible
		}
	}
	return verdict
}
