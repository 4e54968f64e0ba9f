// Package style reads the STYLE of a crozzle's configuration, which may come
// from a stranger. It keeps only what can change the look of the grid's table,
// and gives that both as plain values, for drawing, and as safe CSS.
package style

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// maxLength is how much of a STYLE is read.
const maxLength = 64 << 10

// Sheet holds those rules of a STYLE that are safe to use.
type Sheet struct{ rules []rule }

type rule struct {
	selectors    []string
	declarations []declaration
}

type declaration struct {
	property string
	values   []string // a function such as rgb(1,2,3) is one value
}

var (
	styleElement = regexp.MustCompile(`(?is)<style\b[^>]*>(.*?)(?:</style|$)`)
	// A selector may not begin with a combinator, which would reach out of its scope.
	safeSelector = regexp.MustCompile(`^[a-z*.][a-z0-9*.:()+>~ _-]*$`)
	safeString   = regexp.MustCompile(`^'[\pL\pN _-]*'$`)
	safeWord     = regexp.MustCompile(`^[#a-z0-9.%+,/-]+$`)
	safeProperty = regexp.MustCompile(`^(?:(?:border|padding|margin|font)(?:-[a-z]+)*|(?:min-|max-)?(?:width|height)|` +
		`color|background(?:-color)?|text-(?:align|decoration|shadow|transform)|vertical-align|` +
		`line-height|letter-spacing|box-(?:shadow|sizing)|table-layout|empty-cells)$`)
	colourFunctions = []string{"rgb(", "rgba(", "hsl(", "hsla("}
)

// Parse reads a <style> element, or bare CSS. Like a browser, it skips what it
// does not understand; it also skips at-rules and all that could load something
// or leave the table.
func Parse(text string) Sheet {
	text = text[:min(len(text), maxLength)]
	if elements := styleElement.FindAllStringSubmatch(text, -1); elements != nil {
		text = ""
		for _, element := range elements {
			text += element[1] + "\n"
		}
	}
	var sheet Sheet
	var current rule
	depth := 0
	parser := css.NewParser(parse.NewInputString(text), false)
	// The loop is bounded, since every step but the closing of a block consumes at least one byte.
	for range 2*len(text) + 1 {
		switch grammar, _, data := parser.Next(); grammar {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return sheet
			}
		case css.BeginAtRuleGrammar:
			depth++
		case css.BeginRulesetGrammar:
			depth++
			if depth == 1 {
				current.selectors = readSelectors(parser.Values())
			}
		case css.DeclarationGrammar:
			if d, ok := readDeclaration(string(data), parser.Values()); ok && depth == 1 {
				current.declarations = append(current.declarations, d)
			}
		case css.EndAtRuleGrammar, css.EndRulesetGrammar:
			depth--
			if depth == 0 {
				if len(current.selectors) > 0 && len(current.declarations) > 0 {
					sheet.rules = append(sheet.rules, current)
				}
				current = rule{}
			}
		default:
		}
	}
	return sheet
}

func readSelectors(tokens []css.Token) []string {
	var text strings.Builder
	for _, token := range tokens {
		text.Write(token.Data)
	}
	var selectors []string
	for selector := range strings.SplitSeq(strings.ToLower(text.String()), ",") {
		selector = strings.Join(strings.Fields(selector), " ")
		if safeSelector.MatchString(selector) && balanced(selector) {
			selectors = append(selectors, selector)
		}
	}
	return selectors
}

// balanced reports whether every bracket is closed, so that the text cannot
// swallow what follows it in the page.
func balanced(text string) bool {
	open := 0
	for _, r := range text {
		switch r {
		case '(':
			open++
		case ')':
			open = max(open-1, 0)
		}
	}
	return open == 0
}

func readDeclaration(property string, tokens []css.Token) (declaration, bool) {
	d := declaration{property: strings.ToLower(property)}
	inFunction := false
	for _, token := range tokens {
		text := strings.ToLower(string(token.Data))
		if text == "!" { // !important is dropped, as the page has no rules for it to override.
			break
		}
		switch {
		case inFunction && (text == ")" || token.TokenType == css.WhitespaceToken || safeWord.MatchString(text)):
			d.values[len(d.values)-1] += text
			inFunction = text != ")"
		case inFunction:
			return d, false
		case token.TokenType == css.WhitespaceToken:
		case slices.Contains(colourFunctions, text), safeWord.MatchString(text), safeString.MatchString(text):
			d.values = append(d.values, text)
			inFunction = token.TokenType == css.FunctionToken
		default:
			return d, false
		}
	}
	return d, !inFunction && len(d.values) > 0 && safeProperty.MatchString(d.property)
}

// CSS returns the rules, each confined to what lies inside the element that
// the selector scope matches. It is safe inside a <style> element.
func (s Sheet) CSS(scope string) string {
	var b strings.Builder
	for _, r := range s.rules {
		b.WriteString(scope + " " + strings.Join(r.selectors, ", "+scope+" ") + " {")
		for _, d := range r.declarations {
			b.WriteString(" " + d.property + ": " + strings.Join(d.values, " ") + ";")
		}
		b.WriteString(" }\n")
	}
	return b.String()
}
