package entries_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/entries"
)

// outcome writes what a list was read as: "[title] answer=clue|answer -left out", or "?" and the readings to choose
// from.
func outcome(text string, o entries.Options) string {
	list, err := entries.Read([]byte(text), o)
	if ambiguous, ok := errors.AsType[*entries.AmbiguousError](err); ok {
		result := "?"
		for _, choice := range ambiguous.Choices {
			result += " " + string(choice.As)
		}
		return result
	}
	if err != nil {
		return "error: " + err.Error()
	}
	var parts []string
	for _, e := range list.Entries {
		parts = append(parts, strings.TrimSuffix(e.Answer+"="+e.Clue, "="))
	}
	result := strings.Join(parts, "|")
	if list.Title != "" {
		result = "[" + list.Title + "] " + result
	}
	for _, omission := range list.LeftOut {
		for _, e := range omission.Entries {
			result += " -" + e.Answer
		}
	}
	return result
}

func expectOutcomes(t *testing.T, o entries.Options, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		if got := outcome(c[0], o); got != c[1] {
			t.Errorf("%q\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}

// expectEverywhere holds the cases to be read alike for a crozzle and for a worksheet.
func expectEverywhere(t *testing.T, cases [][2]string) {
	t.Helper()
	expectOutcomes(t, entries.Options{}, cases)
	if !t.Failed() {
		expectOutcomes(t, entries.Options{Worksheet: true}, cases)
	}
}

func read(t *testing.T, text string, o entries.Options) entries.List {
	t.Helper()
	list, err := entries.Read([]byte(text), o)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return list
}

func TestPlainLists(t *testing.T) {
	const pets = "cat|dog|hen"
	expectEverywhere(t, [][2]string{
		{"", ""},
		{"cat, dog, hen", pets},
		{"cat dog hen pig", pets + "|pig"},
		{"cat\ndog\nhen\n", pets},
		{"cat, dog, hen\npig, cow, fox", pets + "|pig|cow|fox"},
		{"cat, dog, hen,\npig, cow,\nfox", pets + "|pig|cow|fox"},
		{"cat,\ndog,\nhen", pets},
		{"cat, dog,, hen.", pets},
		{"cat, dog, and hen", pets},
		{"cat; dog, hen", pets},
		{"cat\tdog\then", pets},
		{"cat  dog  hen", pets},
		{"cat\tdog\nhen\npig\ncow", pets + "|pig|cow"},
		{"cat - dog - hen", pets},
		{"cat / dog / hen", pets},
		{"cat/dog/hen", pets},
		{`"cat";“dog”;'hen'`, pets},
		{"\"cat\"\r\n\"dog\"\r\n\"hen\"\r\n", pets},
		{"// pets\ncat, // purrs\ndog\n\nhen", pets},
		{"1. cat\r\n2) dog\r\n3\then\r\n", pets},
		{"1. cat 2. dog 3. hen", pets},
		{"1. cat, 2. dog, 3. hen", pets},
		{"1.cat\n2.dog\n3.hen", pets},
		{"1 cat\n2 dog\n3 hen", pets},
		{"1 - cat\n2 - dog\n3 - hen", pets},
		{"(1) cat\n(2) dog\n(3) hen", pets},
		{"1.\tcat\n2.\tdog\n3.\then", pets},
		{"1,cat\n2,dog\n3,hen", pets},
		{"cat,12\ndog,7\nhen,2024-01-05", pets},
		{"1. cat\t3. hen\n2. dog\t4. pig", "cat|hen|dog|pig"},
		{"a) cat\nb) dog\nc) hen", pets},
		{"i.\trose\nii.\ttiger", "rose|tiger"},
		{"I. rose\nII. tiger\nIII. lily\nIV. fern", "rose|tiger|lily|fern"},
		{"• cat\n- dog\n* hen", pets},
		{"• cat • dog • hen", pets},
		{"\uf0b7\tcat\no\tdog\n\uf0a7\then", pets},
		{"☐ cat\n[ ] dog\n- [x] hen", pets},
		{"cat\vdog\u2028hen", pets},
		{"\u00a0cat\u200b\nd\u00adog\n\ufeffhen", pets},
		{"ﬁsh\nﬂy", "fish|fly"},
		{"blåbær\nsmør\nécole\nstraße\nкошка", "blåbær|smør|école|straße|кошка"},
		{"e\u0301cole\nко\u0301шка", "école|кошка"},
		{"word\nwork\nworm", "word|work|worm"},
		{"answer\nappear\narrive", "answer|appear|arrive"},
		{"word, clue, answer, grid", "word|clue|answer|grid"},
		{"across\ndown\nover", "across|down|over"},
		{"BMW\nAUDI\nFIAT", "BMW|AUDI|FIAT"},
		{
			"apple banana cherry damson elder fig\ngrape hazel kiwi lemon mango nut\nolive peach quince rowan sloe tomato",
			"apple|banana|cherry|damson|elder|fig|grape|hazel|kiwi|lemon|mango|nut|olive|peach|quince|rowan|sloe|tomato",
		},
	})
}

func TestPhrases(t *testing.T) {
	expectEverywhere(t, [][2]string{
		{"New York City\nRio de Janeiro\nLos Angeles\nParis", "New York City|Rio de Janeiro|Los Angeles|Paris"},
		{"ice cream\nwell-known\naujourd'hui\ncat", "ice cream|well-known|aujourd'hui|cat"},
		{"ice\u00a0cream\nwell‑known\naujourd’hui\ncat", "ice cream|well‑known|aujourd’hui|cat"},
		{"polar bear\nred fox\nsnow leopard", "polar bear|red fox|snow leopard"},
		{"cat, ice cream, New York City", "cat|ice cream|New York City"},
		{"cat, ice cream, dog\nhen, pig, hot dog", "cat|ice cream|dog|hen|pig|hot dog"},
		{"United States of America\nCanada\nMexico", "United States of America|Canada|Mexico"},
		{"fish and chips\npie\nstew\ncurry", "fish and chips|pie|stew|curry"},
		{"E. coli\nT. rex\nSt. Louis\nU.S.A.", "E. coli|T. rex|St. Louis|U.S.A."},
		{"last week\nyesterday\ntomorrow", "last week|yesterday|tomorrow"},
		{"co-own\nre-enter\nco-operate", "co-own|re-enter|co-operate"},
		{"101 Dalmatians\nBambi\nDumbo\n3-D", "[101 Dalmatians] Bambi|Dumbo -3-D"},
		{"Bambi\n101 Dalmatians\nDumbo", "Bambi|Dumbo -101 Dalmatians"},
	})
}

func TestTables(t *testing.T) {
	const two = "tiger=cat|rose=A red, red flower"
	expectEverywhere(t, [][2]string{
		{"Word,Clue\ntiger,cat\nrose,\"A red, red flower\"", two},
		{"Word;Clue\ntiger;cat\nrose;A red, red flower", two},
		{"Word\tClue\ntiger\tcat\nrose\tA red, red flower", two},
		{"Clue,Word\ncat,tiger\n\"A red, red flower\",rose", two},
		{"No.,Word,Clue\n1,tiger,cat\n2,rose,\"A red, red flower\"", two},
		{"No.\tWord\tClue\n1.\ttiger\tcat\n2.\trose\tA red, red flower", two},
		{",Word,Clue\n0,tiger,cat\n1,rose,\"A red, red flower\"", two},
		{"Word,Clue\n,\ntiger,cat\n\nrose,\"A red, red flower\"\n,\n", two},
		{"Nature,\nWord,Clue\ntiger,cat\nrose,\"A red, red flower\"", "[Nature] " + two},
		{
			"\"Year 4, nature\",\nSpring term,\n,\nWord,Clue\ntiger,cat\nrose,\"A red, red flower\"",
			"[Year 4, nature] " + two + " -Spring term",
		},
		{"sep=;\nMot;Définition\ntiger;cat\nrose;A red, red flower", two},
		{"\"word\",\"clue\"\n\"tiger\",\"cat\"\n\"rose\",\"A red,\nred flower\"", two},
		{"Word, Clue\ntiger, cat\nrose, A red, red flower", two},
		{"Clue,Answer\ncat,tiger\nA red, red flower,rose", two},
		{"Word,Clue\ntiger,cat\nWord,Clue\nrose,\"A red, red flower\"", two},
		{"| Word | Clue |\n|---|:--|\n| tiger | cat |\n| **rose** | A red, red flower |", two},
		{"Word     Clue\ntiger    cat\nrose     A red, red flower", two},
		{"Word class,Word,Definition\nnoun,tiger,cat\nnoun,rose,\"A red, red flower\"", two},
		{"Слово;Определение\ntiger;cat\nrose;A red, red flower", two},
		{"tiger,cat\nrose,\"A red, red flower\"", two},
		{"1,tiger,cat\n2,rose,\"A red, red flower\"", two},
		{"cat,tiger\n\"A red, red flower\",rose", two},
		{"apple,red fruit\ntiger,big cat", "apple=red fruit|tiger=big cat"},
		{"rose, a red, red flower\ntiger, a big cat", "rose=a red, red flower|tiger=a big cat"},
		{"noun,cat,a small pet\nnoun,dog,a loyal pet", "cat=a small pet|dog=a loyal pet"},
		{"A big striped cat,tiger\nA flower with thorns,rose", "tiger=A big striped cat|rose=A flower with thorns"},
		{
			"Animal,Sound\ncat,it says miaow\ndog,it says woof\nhen,it says cluck",
			"cat=it says miaow|dog=it says woof|hen=it says cluck",
		},
		{"Animal,Description\nCat,It says miaow\nDog,It says woof", "Cat=It says miaow|Dog=It says woof"},
		{"Country,Capital\nFrance,Paris\nItaly,Rome", "France=Paris|Italy=Rome"},
		{"French,English\nchat,cat\nchien,dog", "chat=cat|chien=dog"},
		{"Pets\nName,Description\nCat,It says miaow\nDog,It says woof", "[Pets] Cat=It says miaow|Dog=It says woof"},
		{"Week 3\nWord\ncat\ndog", "[Week 3] cat|dog"},
		{"Word,French\ncat,chat\ndog,chien", "cat=chat|dog=chien"},
		{"word,level\ncat,1\ndog,2", "cat|dog"},
		{"Word\tClue\ncat\tpurrs\ndog: barks\nlays an egg", "cat=purrs|dog=barks -lays an egg"},
		{"sep=;\ncat;a pet, small\ndog;a pet, loyal", "cat=a pet, small|dog=a pet, loyal"},
		{"Word,Level\ncat,1\ndog,2", "cat|dog"},
		{"Word,Clue\n", ""},
		{"```\nWord,Clue\ntiger,cat\nrose,\"A red, red flower\"\n```", two},
		{"Word\ncat\ndog", "cat|dog"},
		{"\"Word\"\n\"cat\"\n\"dog\"", "cat|dog"},
		{"```csv\nWord\ncat\ndog\n```", "cat|dog"},
		{"```text\ncat\ndog\n```", "cat|dog"},
		{"# Pets\n# Year 2\nWord\ncat\ndog", "[Pets] cat|dog -# Year 2"},
		{"\"Farm animals\"\n\"cow\"\n\"pig\"", "[Farm animals] cow|pig"},
		{"Word,Clue\ncat\ndog\nhen,clucks", "cat|dog|hen=clucks"},
		{"Word,Clue\nseven,7\neight,8", "seven=7|eight=8"},
		{"Word,Clue\n,It purrs\ndog,It barks", "dog=It barks -It purrs"},
		{
			"Word,Clue\nverb,\"To be\" is one\nnoun,A \"thing\"\ninch,\"1 foot is 12\nfoot,a unit",
			`verb="To be" is one|noun=A "thing"|inch="1 foot is 12|foot=a unit`,
		},
		{"answer,a reply to it\ntiger,a big cat", "answer=a reply to it|tiger=a big cat"},
		{"rose,A flower: red\ntiger,A cat - big", "rose=A flower: red|tiger=A cat - big"},
	})
}

func TestClues(t *testing.T) {
	const two = "apple=red fruit|tiger=big cat"
	var cases [][2]string
	for _, mark := range []string{": ", ":", " : ", " - ", "- ", " -", " – ", "–", "—", " — ", " = ", "=", "\t", ":\t", "\t-\t", " -> ", " -- ", " ..... ", "    "} {
		cases = append(cases, [2]string{"apple" + mark + "red fruit\ntiger" + mark + "big cat", two})
	}
	expectEverywhere(t, append(cases, [][2]string{
		{"apple - red fruit\ntiger – big cat", two},
		{"1. apple: red fruit\n2. tiger: big cat", two},
		{"1. **apple**: red fruit\n2. **tiger:** big cat", two},
		{"1.\tapple\tred fruit\n2.\ttiger\tbig cat", two},
		{"1. apple: red\nfruit\n2. tiger: big cat", two},
		{"1. apple: red fruit\n2. tiger: big cat\npear", two + "|pear"},
		{"apple: red fruit; tiger: big cat", two},
		{"apple (red fruit)\ntiger (big cat)", two},
		{"apple (5): red fruit\ntiger: big cat (5)", two},
		{"Word - Clue\napple - red fruit\ntiger - big cat", two},
		{"Across\n1. apple: red fruit\nDown\n2. tiger: big cat", two + " -Down"},
		{"apple: red fruit\ntiger: big cat\npear", two + "|pear"},
		{"apple: red fruit\ntiger: big cat\npear:", two + "|pear"},
		{"cat: chat\ndog: chien", "cat=chat|dog=chien"},
		{"apple: red, round fruit\ntiger: big, striped cat", "apple=red, round fruit|tiger=big, striped cat"},
		{"well-known - famous - or not\nnoon - at 12:00: midday", "well-known=famous - or not|noon=at 12:00: midday"},
		{"web: see http://example.org\nfloor: the // operator", "web=see http://example.org|floor=the // operator"},
		{"1. six: half of 12. It is even\n2. two: a pair", "six=half of 12. It is even|two=a pair"},
		{"row: a line of seats\ncolumn: a pillar", "row=a line of seats|column=a pillar"},
		{"run (verb): go fast\nice cream (3,5): cold, sweet food", "run=(verb) go fast|ice cream=cold, sweet food"},
		{"New York City: USA\nRio de Janeiro: Brazil", "New York City=USA|Rio de Janeiro=Brazil"},
		{"A red, red flower: rose\nA big, striped cat: tiger", "rose=A red, red flower|tiger=A big, striped cat"},
		{"3 + 4 = seven\n7 - 2 = five", "seven=3 + 4|five=7 - 2"},
		{"1 = one\n2 = two", "one=1|two=2"},
		{"H: hydrogen\nO: oxygen\nNa: sodium", "hydrogen=H|oxygen=O|sodium=Na"},
		{"chat (m) - cat\nvache (f) - cow", "chat=(m) cat|vache=(f) cow"},
		{"1. The ___ purrs. (cat)\n2. The ___ barks. (dog)", "cat=The ___ purrs.|dog=The ___ barks."},
		{"cat: pet\nanswer: clue\nhen: bird", "cat=pet|answer=clue|hen=bird"},
		{"seven = 7\neight = 8", "seven=7|eight=8"},
		{"castle\na home for a king\notter\na river animal", "castle=a home for a king|otter=a river animal"},
		{
			"tiger\nbig cat\n\notter\nriver animal\n\nrose\nred flower",
			"tiger=big cat|otter=river animal|rose=red flower",
		},
		{"cat\ndog\nhen\nrose: a red, red flower", "cat|dog|hen|rose=a red, red flower"},
	}...))
}

func TestTitles(t *testing.T) {
	expectEverywhere(t, [][2]string{
		{"Spelling words for week three\napple\ntiger", "[Spelling words for week three] apple|tiger"},
		{"Week 3\napple\ntiger", "[Week 3] apple|tiger"},
		{"Farm animals\ncow\npig", "[Farm animals] cow|pig"},
		{"Animals:\ncow\npig", "[Animals] cow|pig"},
		{"Animals\n\nCow\nPig", "[Animals] Cow|Pig"},
		{"Animals\n-------\ncow\npig", "[Animals] cow|pig"},
		{"Animals\n1. cow\n2. pig", "[Animals] cow|pig"},
		{"# Animals\ncow\npig", "[Animals] cow|pig"},
		{"Title: Animals\ncow\npig", "[Animals] cow|pig"},
		{"Topic: Farms\ncow: it moos\npig: it oinks", "[Farms] cow=it moos|pig=it oinks"},
		{"Year 4: Week 3\ncow\npig", "[Year 4: Week 3] cow|pig"},
		{"Year 4: Week 3\ncow: it moos\npig: it oinks", "[Year 4: Week 3] cow=it moos|pig=it oinks"},
		{"On the farm\ncow - it moos\npig - it oinks", "[On the farm] cow=it moos|pig=it oinks"},
		{"Spelling words\ncow, pig, hen", "[Spelling words] cow|pig|hen"},
		{"Spelling words\ncow pig hen", "[Spelling words] cow|pig|hen"},
		{"Spelling words: cow, pig, hen", "[Spelling words] cow|pig|hen"},
		{"Name: ______ Date: ______\nWeek 3\ncow\npig", "[Week 3] cow|pig -Name: ______ Date: ______"},
		{
			"Week 3\ncow\npig\nChallenge words:\nhorse\ngoat\nLearn these for Friday.",
			"[Week 3] cow|pig|horse|goat -Challenge words: -Learn these for Friday.",
		},
		{"Farm Animals\ncow\npig\nhen", "[Farm Animals] cow|pig|hen"},
		{"-ing words\nrunning\njumping", "[ing words] running|jumping"},
		{"Harry Potter and the Goblet of Fire\nMatilda\nHoles", "Harry Potter and the Goblet of Fire|Matilda|Holes"},
		{"Monday\ncow\npig", "Monday|cow|pig"},
	})
	expectOutcomes(
		t,
		entries.Options{FirstLine: entries.Heading},
		[][2]string{{"Animals\ncow\npig", "[Animals] cow|pig"}},
	)
	expectOutcomes(
		t,
		entries.Options{FirstLine: entries.Content},
		[][2]string{{"Ice cream\ncow\npig", "Ice cream|cow|pig"}},
	)
	expectOutcomes(t, entries.Options{As: entries.AsLines}, [][2]string{{"Ice cream\ncow\npig", "Ice cream|cow|pig"}})
}

func TestAmbiguousListsAreNotGuessed(t *testing.T) {
	const castle = "castle A home for a king\notter A river animal"
	expectEverywhere(t, [][2]string{
		{castle, "? words lines clues"},
		{"cat dog hen\npig cow fox", "? words lines clues"},
		{"Anna Ben Carl\nDan Eve Fred\nGus", "? words lines clues"},
		{"CASTLE fort\nOTTER swimmer", "? words lines clues"},
		{"apple, banana, pear and orange.", "? words lines"},
		{"cat\nchat\n\ndog\nchien\n\nhen\npoule", "? lines clues"},
		{"give up: quit\nput off: postpone", "? clues clues-first"},
		{"Fruit: apple, pear, plum\nPets: cat, dog, hen", "? lines clues"},
		{"ice cream, hot dog\napple pie, fish cake", "? lines clues clues-first"},
	})
	expectOutcomes(t, entries.Options{Worksheet: true}, [][2]string{{"3+4,seven\n2×4,eight", "? words clues"}})
	for _, columns := range []string{"cat,chat\ndog,chien", "cat\tchat\ndog\tchien"} {
		expectOutcomes(t, entries.Options{Worksheet: true}, [][2]string{{columns, "? words clues clues-first"}})
		expectOutcomes(t, entries.Options{}, [][2]string{{columns, "cat|chat|dog|chien"}})
		expectOutcomes(t, entries.Options{As: entries.AsClues}, [][2]string{{columns, "cat=chat|dog=chien"}})
		expectOutcomes(t, entries.Options{As: entries.AsCluesFirst}, [][2]string{{columns, "chat=cat|chien=dog"}})
	}
	expectOutcomes(t, entries.Options{As: entries.AsClues}, [][2]string{
		{castle, "castle=A home for a king|otter=A river animal"},
		{"castle A big, old home\notter A sleek, wet animal", "castle=A big, old home|otter=A sleek, wet animal"},
		{"apple-a red fruit\ntiger-a big cat", "apple=a red fruit|tiger=a big cat"},
	})
	expectOutcomes(t, entries.Options{As: entries.AsLines}, [][2]string{
		{castle, "castle A home for a king|otter A river animal"},
		{"Fruit: apple, pear, plum\nPets: cat, dog, hen", "apple|pear|plum|cat|dog|hen -Fruit -Pets"},
	})
	expectOutcomes(t, entries.Options{As: entries.AsWords}, [][2]string{
		{"cat dog hen\npig cow, fox", "cat|dog|hen|pig|cow|fox"},
		{"apple, pear and orange.", "apple|pear|orange"},
	})
	expectEverywhere(t, [][2]string{{"castle A big, old home\notter A sleek, wet animal", "? words lines clues"}})
}

func TestSummary(t *testing.T) {
	for text, want := range map[string]string{
		"cat, dog":                                                 "2 answers",
		"Word,Clue\ncat,purrs\ndog,barks":                          "2 answers with clues; the first row is a header",
		"cat: it purrs\ndog: it barks\nhen":                        "3 answers, 2 of them with a clue",
		"Week 3\nice cream\nhot dog":                               "2 answers; 2 are phrases, such as “ice cream”; “Week 3” is the title",
		"Nouns,Verbs,Kinds\ncat,run,red\ndog,hop,big\nhen,fly,old": "12 answers; “Nouns,Verbs,Kinds” is not taken for a heading",
		"Animals\ncow\npig":                                        "3 answers; “Animals” is not taken for a heading",
		"No,Word,Type,Clue\n1,cat,noun,purrs":                      "1 answer with a clue; the first row is a header; a column of numbers is not used; column “Type” is not used",
		"It can purr: cat\nIt can bark: dog":                       "2 answers with clues; the clues come first",
		"Week\x1b[2J 3 words\ncat\napple, pear, fig":               "4 answers; “Week\\x1b[2J 3 words” is the title",
	} {
		if got := read(t, text, entries.Options{Worksheet: true}).Summary(); got != want {
			t.Errorf("%q\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestEachReasonIsGivenOnce(t *testing.T) {
	list := read(t, "cat\nR2D2\nwhy%\nB52\na\n猫咪\nCat\nit's\nits\nhippopotamus\nọ̀ba", entries.Options{Longest: 8})
	var got []string
	for _, omission := range list.LeftOut {
		got = append(got, omission.Message(10))
	}
	want := []string{
		"Left out, as a square cannot hold a digit: “R2D2” (line 2), “B52” (line 4).",
		"Left out, as an answer may have only letters, spaces, hyphens, apostrophes and full stops: “why%” (line 3).",
		"Left out, for accents that can be used only as plain letters: “ọ̀ba” (line 11).",
		"Left out, for letters that are not Latin, Greek or Cyrillic: “猫咪” (line 6).",
		"Left out, as an answer needs two letters or more: “a” (line 5).",
		"Left out, as the grid has room for 8 letters: “hippopotamus” (line 10).",
		"Left out, as already in the list: “Cat” (line 7).",
		"Left out, for having the same letters as an earlier answer: “its” (line 9).",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestGivenRulesFixTheAlphabet(t *testing.T) {
	rules := crozzle.Classic()
	rules.Letters['Ä'], rules.WordPattern = crozzle.LetterPoints{}, ".{3,5}"
	expectOutcomes(
		t,
		entries.Options{Rules: &rules},
		[][2]string{{"bär, café, кот, ox, cat", "bär|cat -café -кот -ox"}},
	)
}

func TestFilesThatAreNoList(t *testing.T) {
	const text = "Mot;Définition\nécole;On y apprend"
	latin, _ := charmap.Windows1252.NewEncoder().String(text)
	bare, _ := unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String(text)
	marked, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	expectEverywhere(t, [][2]string{{marked, "école=On y apprend"}, {"\ufeff" + text, "école=On y apprend"}})
	for file, want := range map[string]string{
		latin: `"CSV UTF-8"`, bare: `"CSV UTF-8"`, "PK\x03\x04\x14\x00": "spreadsheet", "%PDF-1.4\n1 0 obj <<>>": "PDF",
		string(crozzle.Classic().Text()): "configuration",
	} {
		if got := outcome(file, entries.Options{}); !strings.HasPrefix(got, "error: ") || !strings.Contains(got, want) {
			t.Errorf("%.20q gave %s", file, got)
		}
	}
}

// manyWords returns so many different words, with a separator after each.
func manyWords(n int, separator string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "%c%c%c%c%c%s", 'a'+i%26, 'a'+i/26%26, 'a'+i/676%26, 'a'+i/17576%26, 'a'+i/456976%26, separator)
	}
	return b.String()
}

func TestLimits(t *testing.T) {
	worksheet := entries.Options{Worksheet: true}
	if n := len(read(t, manyWords(entries.MaxWorksheet, "\n"), worksheet).Entries); n != entries.MaxWorksheet {
		t.Errorf("%d entries", n)
	}
	for _, text := range []string{manyWords(entries.MaxWorksheet+1, "\n"), manyWords(300_000, ",")} {
		if _, err := entries.Read([]byte(text), worksheet); !errors.Is(err, entries.ErrTooLong) {
			t.Errorf("%d bytes: %v", len(text), err)
		}
	}
	if _, err := entries.Read(
		[]byte(strings.Repeat(",", 9*crozzle.MaxWords)),
		entries.Options{},
	); !errors.Is(
		err,
		entries.ErrTooLong,
	) {
		t.Error(err)
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"100000 on a line": manyWords(100_000, ","), "100000 lines": manyWords(100_000, "\n"), "500 clues": manyWords(500, ": a clue, of some length\n"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := entries.Read([]byte(text), entries.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestMending(t *testing.T) {
	for _, test := range []struct{ text, removed, lettersKept string }{
		{"cat: purrs\nR2D2: beeps\ndog: barks", "cat: purrs\ndog: barks", "cat: purrs\nRD: beeps\ndog: barks"},
		{"why%, cat, because*, dog", "cat, dog", "why, cat, because, dog"},
		{"cat, dog, cat, big cat, cats", "cat, dog, big cat, cats", "cat, dog, cat, big cat, cats"},
		{"cat a dog pig", "cat dog pig", "cat a dog pig"},
	} {
		list := read(t, test.text, entries.Options{})
		if got := list.Remove(test.text, list.LeftOut[0]); got != test.removed {
			t.Errorf("%q without them is %q", test.text, got)
		}
		if got := list.KeepLetters(test.text, list.LeftOut[0]); got != test.lettersKept {
			t.Errorf("%q with only their letters is %q", test.text, got)
		}
	}
}
