package style

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tdewolff/parse/v2"
	"golang.org/x/image/colornames"

	"puzzlebox/crozzle"
)

// Look is the part of a Sheet that the window and the PNG picture can draw. Lengths are in CSS pixels, which equal dp,
// and are at most MaxLength. A zero length, or a colour with no alpha, means that the sheet does not set it.
type Look struct {
	Table, Cell Box
	Text        color.NRGBA
	FontSize    float32
	Bold        bool
}

// Box is the size and border of the table or of a cell.
type Box struct {
	Width, Height float32
	Border        Border
}

// Border is a line round a box. Every kind of line is taken as solid.
type Border struct {
	Set    bool    // the sheet sets it; a Width of 0 then means "no border"
	Width  float32 // at most MaxBorder
	Colour color.NRGBA
}

// Bounds on the lengths of a Look.
const (
	MaxLength = 2000
	MaxBorder = 16
)

const rootFontSize = 16

// Look applies the rules that select the whole table or every cell.
func (s Sheet) Look() Look {
	var look Look
	// The table goes first, because cells inherit its text.
	look.Table = s.apply(&look, "table", "*")
	look.Cell = s.apply(&look, "td", "table td", "tr td", "tr>td", "table tr td", "table>tr>td", "*")
	return look
}

// Ink returns the colour of letters on a background: the sheet's, or else
// black or white, whichever shows.
func (l Look) Ink(background color.NRGBA) color.NRGBA {
	switch {
	case l.Text.A != 0:
		return l.Text
	case color.GrayModel.Convert(background).(color.Gray).Y < 128:
		return color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	default:
		return color.NRGBA{R: 0x1c, G: 0x1e, B: 0x26, A: 0xff}
	}
}

// stroke is a border while it is being read. As in CSS, it is visible only once it has a style, such as solid.
type stroke struct {
	Border
	visible bool
}

var (
	unsetStroke  = stroke{Border: Border{Width: 3}}
	borderStyles = []string{"solid", "dashed", "dotted", "double", "groove", "ridge", "inset", "outset"}
	namedLengths = map[string]float32{"thin": 1, "medium": 3, "thick": 5}
	namedSizes   = map[string]float32{
		"xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
	}
	units = map[string]float32{
		"px": 1, "pt": 96.0 / 72, "em": rootFontSize, "rem": rootFontSize, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96,
	}
)

// cascade returns the rules that have one of the selectors, in the order that
// a browser applies them: one that names more elements overrides one that names fewer.
func (s Sheet) cascade(selectors []string) []rule {
	const noMatch = -1
	specificity := func(r rule) int {
		most := noMatch
		for _, selector := range r.selectors {
			if slices.Contains(selectors, selector) {
				most = max(most, len(strings.FieldsFunc(selector, func(c rune) bool { return !unicode.IsLetter(c) })))
			}
		}
		return most
	}
	rules := slices.DeleteFunc(slices.Clone(s.rules), func(r rule) bool { return specificity(r) == noMatch })
	slices.SortStableFunc(rules, func(a, b rule) int { return specificity(a) - specificity(b) })
	return rules
}

func (s Sheet) apply(look *Look, selectors ...string) Box {
	var box Box
	border := unsetStroke
	for _, r := range s.cascade(selectors) {
		for _, d := range r.declarations {
			switch d.property {
			case "width":
				setLength(&box.Width, d.values[0], nil)
			case "height":
				setLength(&box.Height, d.values[0], nil)
			case "color":
				setColour(&look.Text, d.values[0])
			case "font", "font-size", "font-weight":
				look.setFont(d)
			case "border":
				border = unsetStroke
				border.set(d.values)
			case "border-width", "border-style", "border-color":
				border.set(d.values[:1])
			}
		}
	}
	box.Border = border.Border
	box.Border.Width = min(border.Width, MaxBorder)
	if !border.visible {
		box.Border.Width = 0
	}
	return box
}

func (s *stroke) set(values []string) {
	s.Set = true
	for _, value := range values {
		if slices.Contains(borderStyles, value) || value == "none" || value == "hidden" {
			s.visible = slices.Contains(borderStyles, value)
		}
		setLength(&s.Width, value, namedLengths)
		setColour(&s.Colour, value)
	}
}

func (l *Look) setFont(d declaration) {
	for _, value := range d.values {
		if value == "/" { // a line height follows, and then the family
			return
		}
		if weight, err := strconv.Atoi(value); err == nil && weight > 0 {
			l.Bold = weight >= 600
		} else if value == "bold" || value == "bolder" || value == "normal" || value == "lighter" {
			l.Bold = strings.HasPrefix(value, "bold")
		} else if percent, found := strings.CutSuffix(value, "%"); found {
			setLength(&l.FontSize, percent+"e-2rem", nil) // 150% is 150e-2 rem.
		} else {
			setLength(&l.FontSize, value, namedSizes)
		}
	}
}

// setLength stores a CSS length, or one of the named lengths, in pixels. It ignores any other value.
func setLength(length *float32, value string, names map[string]float32) {
	digits := parse.Number([]byte(value))
	number, err := strconv.ParseFloat(value[:digits], 32)
	scale, known := units[value[digits:]]
	if named, found := names[value]; found {
		*length = named
	} else if err == nil && (number == 0 || number > 0 && known) {
		*length = min(float32(number)*scale, MaxLength)
	}
}

// setColour stores a CSS colour. It ignores any other value.
func setColour(colour *color.NRGBA, value string) {
	if c, ok := crozzle.ParseColour(value); ok {
		*colour = c
	} else if c, ok := colornames.Map[value]; ok {
		*colour = color.NRGBA(c)
	} else if c, ok := parseRGB(value); ok {
		*colour = c
	}
}

// parseRGB reads rgb() and rgba().
func parseRGB(value string) (color.NRGBA, bool) {
	parts := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune("(), /", r) })
	if !strings.HasPrefix(value, "rgb") || len(parts) < 4 || len(parts) > 5 {
		return color.NRGBA{}, false
	}
	channels := [4]uint8{3: 0xff}
	for i, part := range parts[1:] {
		digits, percent := strings.CutSuffix(part, "%")
		n, err := strconv.ParseFloat(digits, 64)
		switch {
		case err != nil || math.IsNaN(n):
			return color.NRGBA{}, false
		case percent:
			n *= 2.55
		case i == 3:
			n *= 255
		}
		channels[i] = uint8(math.Round(min(max(n, 0), 255)))
	}
	return color.NRGBA{R: channels[0], G: channels[1], B: channels[2], A: channels[3]}, true
}
