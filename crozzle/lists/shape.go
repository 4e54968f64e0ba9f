package lists

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebox/crozzle/entries"
)

// This file says what a cell looks like: an answer, a clue, or the name of a column.

func startsWith(text string, is func(rune) bool) bool {
	r, size := utf8.DecodeRuneInString(text)
	return size > 0 && is(r)
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// wordCount counts the words of a cell, without any note such as "(verb)".
func wordCount(cell string) int {
	if !strings.Contains(cell, " ") {
		return min(len(cell), 1)
	}
	answer, _ := entries.SplitAnswer(firstPart(cell))
	return strings.Count(answer, " ") + 1
}

// couldBeAnswer reports whether a grid could hold a cell. One with a mark in it, or two alphabets, is two things.
func couldBeAnswer(cell string) bool {
	uses := func(script *unicode.RangeTable) bool {
		return strings.ContainsFunc(cell, func(r rune) bool { return unicode.Is(script, r) })
	}
	answer, _ := entries.SplitAnswer(firstPart(cell))
	return entries.Fits(answer) && findMarks(answer) == nil &&
		(!strings.Contains(answer, " ") || !uses(unicode.Latin) || !uses(unicode.Cyrillic) && !uses(unicode.Greek))
}

// isShort reports whether a cell is a word, a name, or a phrase of up to three words.
func isShort(cell string) bool {
	return couldBeAnswer(cell) && (wordCount(cell) <= 3 || isName(cell)) && !isSentence(cell)
}

// isWordy reports whether a cell is more like a clue than an answer.
func isWordy(cell string) bool { return !isShort(cell) || wordCount(cell) >= 3 && !isName(cell) }

// isSentence reports whether a cell has several words, begins with a capital and ends with a full stop or the like.
func isSentence(cell string) bool {
	return strings.Contains(cell, " ") && startsWith(cell, unicode.IsUpper) &&
		strings.ContainsAny(cell[len(cell)-1:], ".!?") && wordCount(cell) > 1 && !isName(cell)
}

// isName reports whether a cell could be one name, such as Rio de Janeiro.
func isName(cell string) bool {
	const particles = " of the and de del la le du da di van von am upon on "
	words := strings.Fields(firstPart(cell))
	capital := func(word string) bool { return caseOf(word) == capitalised }
	return 0 < len(words) && len(words) <= 4 && capital(words[0]) && capital(words[len(words)-1]) &&
		all(words, func(word string) bool { return capital(word) || among(word, particles) })
}

type letterCase uint8

const (
	caseless letterCase = iota
	lowerCase
	capitalised
	allCapitals
)

func caseOf(cell string) letterCase {
	cell = strings.TrimLeftFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) })
	switch {
	case startsWith(cell, unicode.IsLower):
		return lowerCase
	case !startsWith(cell, unicode.IsUpper):
		return caseless
	case strings.ContainsFunc(cell, unicode.IsLower):
		return capitalised
	}
	return allCapitals
}

var gender = regexp.MustCompile(`(^|[ (])[mfn]\b`)

// hasGender reports whether a cell is written as in a dictionary, such as "porta f.".
func hasGender(cell string) bool {
	_, note := entries.SplitAnswer(firstPart(cell))
	return gender.MatchString(note)
}

// These are the words that head lists and columns in the languages that are most taught. Each is in plain capitals,
// with a space either side.
const (
	answerNames = " WORD WORDS ANSWER ANSWERS TERM TERMS ENTRY KEYWORD SOLUTION SPELLING SPELLINGS VOCABULARY VOCAB NAME" +
		" PHRASE MOT MOTS REPONSE REPONSES TERME WORT WORTER ANTWORT LOSUNG BEGRIFF PALABRA PALABRAS RESPUESTA PAROLA" +
		" RISPOSTA PALAVRA RESPOSTA WOORD ANTWOORD ORD SVAR SLOWO HASLO KELIME CEVAP СЛОВО СЛОВА ОТВЕТ ΛΕΞΗ "
	clueNames = " CLUE CLUES HINT HINTS DEFINITION DEFINITIONS MEANING MEANINGS DESCRIPTION QUESTION QUESTIONS" +
		" TRANSLATION PROMPT INDICE INDICES TRADUCTION SENS HINWEIS FRAGE BEDEUTUNG BESCHREIBUNG ERKLARUNG UBERSETZUNG" +
		" PISTA DEFINICION PREGUNTA SIGNIFICADO TRADUCCION DEFINIZIONE INDIZIO DOMANDA DICA DEFINICAO OMSCHRIJVING" +
		" BETEKENIS VRAAG LEDETRAD LEDTRAD FORKLARING DEFINICJA IPUCU TANIM SORU ПОДСКАЗКА ОПРЕДЕЛЕНИЕ ВОПРОС ПЕРЕВОД" +
		" ΟΡΙΣΜΟΣ "
	// otherNames head columns, but do not say which holds the answers.
	otherNames = " FRONT BACK EXAMPLE SENTENCE NOTES COUNTRY CAPITAL SINGULAR PLURAL INFINITIVE ENGLISH FRENCH GERMAN" +
		" SPANISH ITALIAN PORTUGUESE DUTCH POLISH SWEDISH TURKISH GREEK RUSSIAN LATIN WELSH IRISH ANGLAIS FRANCAIS" +
		" ALLEMAND ESPAGNOL ENGLISCH DEUTSCH FRANZOSISCH LATEIN INGLES ESPANOL INGLESE ITALIANO PORTUGUES NEDERLANDS" +
		" ENGELS POLSKI ANGIELSKI SVENSKA ENGELSKA TURKCE РУССКИЙ АНГЛИЙСКИЙ ENG RUS "
	columnNames = answerNames + clueNames + otherNames
	// titleWords make a title of a first line.
	titleWords = " WORD WORDS WORDLIST SPELLING SPELLINGS VOCABULARY VOCAB GLOSSARY KEYWORDS CROSSWORD WORKSHEET MOTS" +
		" VOCABULAIRE DICTEE WORTER LERNWORTER WORTSCHATZ VOKABELN PALABRAS VOCABULARIO PAROLE PALAVRAS WOORDEN СЛОВА "
	// labels begin the lines of a handout that are not entries.
	labels = " TITLE TOPIC THEME SUBJECT WEEK UNIT LESSON CHAPTER LIST PART SECTION GROUP LEVEL NAME DATE CLASS TEACHER" +
		" NOTE NB HOMEWORK TEST DUE REMEMBER REMINDER TIP INSTRUCTIONS DIRECTIONS SOURCE TOTAL BONUS CHALLENGE EXTRA" +
		" EXTENSION REVIEW EXAMPLE ACROSS DOWN NOUNS VERBS ADJECTIVES ADVERBS TITRE TITEL TITULO TEMA THEMA LEKTION "
)

// among reports whether a word is in a set that has a space either side of each of its words.
func among(word, set string) bool { return word != "" && strings.Contains(set, " "+word+" ") }

// keyWords returns a cell's words in plain capitals.
func keyWords(cell string) []string {
	return strings.FieldsFunc(entries.PlainCapitals(firstPart(cell)), func(r rune) bool { return !unicode.IsLetter(r) })
}

// longestName is the most bytes in the name of a column.
const longestName = 40

// isNamed reports whether a cell is just one of a set's words.
func isNamed(cell, set string) bool {
	if len(cell) > longestName {
		return false
	}
	words := keyWords(cell)
	return len(words) == 1 && among(words[0], set)
}

// mentions reports whether one of a set's words is in a cell.
func mentions(cell, set string) bool {
	return slices.ContainsFunc(keyWords(cell), func(word string) bool { return among(word, set) })
}

// isColumnName reports whether a cell is like "word", "Key word" or "French". Phrases count only with a capital.
func isColumnName(cell string) bool {
	return isNamed(cell, columnNames) ||
		len(cell) <= longestName && len(keyWords(cell)) <= 3 && !isSentence(cell) && mentions(cell, columnNames) &&
			(caseOf(cell) != lowerCase || !strings.Contains(cell, " "))
}
