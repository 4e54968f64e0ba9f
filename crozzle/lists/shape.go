package lists

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebox/crozzle/entries"
)

// answerIn returns the answer that a cell holds, without a note such as "(verb)".
func answerIn(cell string) string {
	answer, _ := entries.SplitAnswer(firstPart(cell))
	return answer
}

func hasNote(cell string) bool { return answerIn(cell) != cell }

func wordCount(cell string) int { return len(strings.Fields(answerIn(cell))) }

// fits reports whether a grid could hold a cell. One with a mark in it, or with two alphabets, is two things.
func fits(cell string) bool {
	answer := answerIn(cell)
	uses := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(answer, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	return entries.Fits(answer) && findMark(answer) == nil &&
		(!strings.Contains(answer, " ") || !uses(unicode.Latin) || !uses(unicode.Cyrillic, unicode.Greek))
}

// isShort reports whether a cell is like an answer: a word, or a phrase of up to three.
func isShort(cell string) bool { return fits(cell) && wordCount(cell) <= 3 && !isSentence(cell) }

// isWordy reports whether a cell is like a clue. A phrase of three words is both short and wordy.
func isWordy(cell string) bool { return !isShort(cell) || wordCount(cell) == 3 }

func isSentence(cell string) bool {
	return isCapitalised(cell) && wordCount(cell) > 1 && strings.ContainsAny(cell[len(cell)-1:], ".!?")
}

// isCapitalised reports whether a cell's first letter is a capital.
func isCapitalised(cell string) bool {
	first := strings.IndexFunc(cell, unicode.IsLetter)
	return first >= 0 && first == strings.IndexFunc(cell, unicode.IsUpper)
}

// looks is what may set one language's words apart from another's.
type looks struct{ capitalised, phrase, latin bool }

func looksOf(cell string) looks {
	latin := strings.ContainsFunc(cell, func(r rune) bool { return unicode.Is(unicode.Latin, r) })
	return looks{isCapitalised(cell), wordCount(cell) > 1, latin}
}

func isInCapitals(cell string) bool {
	return fits(cell) && isCapitalised(cell) && cell == strings.ToUpper(cell)
}

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// isVaried reports whether most of the cells differ, as answers and clues do, and a column of units or topics does not.
func isVaried(cells []string) bool {
	return 3*len(slices.Compact(slices.Sorted(slices.Values(cells)))) >= 2*len(cells)
}

// These are the words that head lists and columns in the languages that are most taught. Each is in plain capitals,
// with a space either side.
const (
	answerNames = " WORD WORDS ANSWER ANSWERS TERM TERMS ENTRY KEYWORD SOLUTION SPELLING SPELLINGS VOCABULARY VOCAB" +
		" NAME PHRASE MOT MOTS REPONSE REPONSES TERME WORT WORTER ANTWORT LOSUNG BEGRIFF PALABRA PALABRAS" +
		" RESPUESTA PAROLA RISPOSTA PALAVRA RESPOSTA WOORD ANTWOORD ORD SVAR SLOWO HASLO KELIME CEVAP" +
		" СЛОВО СЛОВА ОТВЕТ ΛΕΞΗ "
	clueNames = " CLUE CLUES HINT HINTS DEFINITION DEFINITIONS MEANING MEANINGS DESCRIPTION QUESTION QUESTIONS" +
		" TRANSLATION PROMPT INDICE INDICES TRADUCTION SENS HINWEIS FRAGE BEDEUTUNG BESCHREIBUNG ERKLARUNG" +
		" UBERSETZUNG PISTA DEFINICION PREGUNTA SIGNIFICADO TRADUCCION DEFINIZIONE INDIZIO DOMANDA DICA" +
		" DEFINICAO OMSCHRIJVING BETEKENIS VRAAG LEDETRAD LEDTRAD FORKLARING DEFINICJA IPUCU TANIM SORU" +
		" ПОДСКАЗКА ОПРЕДЕЛЕНИЕ ВОПРОС ПЕРЕВОД ΟΡΙΣΜΟΣ "
	// otherNames head columns, but do not say which holds the answers.
	otherNames = " FRONT BACK EXAMPLE SENTENCE NOTES COUNTRY CAPITAL SINGULAR PLURAL INFINITIVE ENGLISH FRENCH" +
		" GERMAN SPANISH ITALIAN PORTUGUESE DUTCH POLISH SWEDISH TURKISH GREEK RUSSIAN LATIN WELSH IRISH" +
		" ANGLAIS FRANCAIS ALLEMAND ESPAGNOL ENGLISCH DEUTSCH FRANZOSISCH LATEIN INGLES ESPANOL INGLESE" +
		" ITALIANO PORTUGUES NEDERLANDS ENGELS POLSKI ANGIELSKI SVENSKA ENGELSKA TURKCE РУССКИЙ АНГЛИЙСКИЙ" +
		" ENG RUS WHAT "
	columnNames = answerNames + clueNames + otherNames
	// titleWords make a title of a first line.
	titleWords = " WORD WORDS WORDLIST SPELLING SPELLINGS VOCABULARY VOCAB GLOSSARY KEYWORDS CROSSWORD WORKSHEET" +
		" MOTS VOCABULAIRE DICTEE WORTER LERNWORTER WORTSCHATZ VOKABELN PALABRAS VOCABULARIO PAROLE" +
		" PALAVRAS WOORDEN СЛОВА "
	// labels begin the lines of a handout that are not entries.
	labels = " TITLE TOPIC THEME SUBJECT WEEK UNIT LESSON CHAPTER LIST PART SECTION GROUP TEAM LEVEL NAME DATE" +
		" CLASS TEACHER NOTE NB HOMEWORK TEST DUE REMEMBER REMINDER TIP INSTRUCTIONS DIRECTIONS SOURCE" +
		" TOTAL BONUS CHALLENGE EXTRA EXTENSION REVIEW EXAMPLE ACROSS DOWN NOUNS VERBS ADJECTIVES ADVERBS" +
		" TITRE TITEL TITULO TEMA THEMA LEKTION "
)

// mentions reports whether a cell is a few words, of which one is in a set.
func mentions(cell, set string) bool {
	const longest = 60
	return len(cell) <= longest && !isSentence(cell) && slices.ContainsFunc(
		strings.FieldsFunc(entries.PlainCapitals(cell), func(r rune) bool { return !unicode.IsLetter(r) }),
		func(word string) bool { return strings.Contains(set, " "+word+" ") })
}

// names reports whether a cell is like "word", "Key word" or "French". A phrase counts only with a capital.
func names(cell, set string) bool {
	return mentions(cell, set) && wordCount(cell) <= 3 && !strings.Contains(cell, "//") &&
		(isCapitalised(cell) || wordCount(cell) == 1)
}
