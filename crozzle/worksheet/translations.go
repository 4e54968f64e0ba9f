package worksheet

type wording struct {
	Language, Crossword, FillIn, CrosswordInstruction, FillInInstruction string
}

var translations = map[Language]wording{
	English: {"English", "Crossword", "Fill-in puzzle", "Solve the clues, and write one letter in each square.",
		"Fit every word into the grid, across or down. Start with a length that few words have."},
	"es": {Language: "Español"}, "fr": {Language: "Français"}, "de": {Language: "Deutsch"}, "it": {Language: "Italiano"},
	"pt": {Language: "Português"}, "nl": {Language: "Nederlands"}, "pl": {Language: "Polski"}, "sv": {Language: "Svenska"},
	"tr": {Language: "Türkçe"}, "el": {Language: "Ελληνικά"}, "ru": {Language: "Русский"},
}
