package style_test

import (
	"image/color"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"puzzlebox/crozzle/style"
)

func TestLook(t *testing.T) {
	black, red := color.NRGBA{A: 255}, color.NRGBA{R: 255, A: 255}
	thin := style.Border{Set: true, Width: 1, Colour: black}
	for text, want := range map[string]style.Look{
		"<STYLE> table, TD { border: 1px solid black } td { width:30px; height:15pt } </STYLE>": {
			Table: style.Box{Border: thin}, Cell: style.Box{Width: 30, Height: 20, Border: thin},
		},
		"td { color: rgb(255, 0, 0); font-weight: 700 } table { color: blue; font-size: 150% }": {
			Text: red, FontSize: 24, Bold: true,
		},
		"td { font: bold 2em/3 'Comic Sans', serif; color: #F00 !important }": {Text: red, FontSize: 32, Bold: true},
		"td { border: none }": {Cell: style.Box{Border: style.Border{Set: true}}},
		"td { border: 1e9px solid; width: 1e9px; height: -4px }": {
			Cell: style.Box{Width: style.MaxLength, Border: style.Border{Set: true, Width: style.MaxBorder}},
		},
		"table td { color: red; width: 9px } td { color: blue; font-weight: bold } " +
			"* { width: 5px; font-weight: normal }": {
			Text: red, Bold: true, Table: style.Box{Width: 5}, Cell: style.Box{Width: 9},
		},
		"td { oops; color: red }": {Text: red},
		"@media print { td { color: red } } td:hover { color: red } p { color: red }": {},
	} {
		if diff := cmp.Diff(want, style.Parse(text).Look()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", text, diff)
		}
	}
}

var hostile = map[string]string{
	"<style>td{color:red}</style><script>alert(1)</script>":           "#g td { color: red; }\n",
	"@import url(x.css); td,tr > td{background:url(x.png);color:red}": "#g td, #g tr>td { color: red; }\n",
	`td{background:u\72l(x);background:image-set('x' 1x)}`:            "",
	"td{position:fixed;content:'valid';width:expression(1)}":          "",
	"td{font-family:'</sty' 'le>'}":                                   "",
	"~ section, + p{color:red}":                                       "",
	"td{color:rgb(1,url(x))}":                                         "",
	"@font-face{font-family:x;src:url(x)}":                            "",
}

func TestCSSKeepsOnlyWhatIsHarmless(t *testing.T) {
	for text, want := range hostile {
		if got := style.Parse(text).CSS("#g"); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range hostile {
		f.Add(text)
	}
	f.Add("td { border: thin solid rgba(1 2 3 / 50%); font: bold 12pt 'A B' }")
	rule := regexp.MustCompile(`^#g [^{}<@\\"]+ \{([^{}<@\\"]+) \}\n$`)
	f.Fuzz(func(t *testing.T, text string) {
		sheet := style.Parse(text)
		if look := sheet.Look(); !(look.FontSize >= 0 && look.FontSize <= style.MaxLength) {
			t.Errorf("font size %v", look.FontSize)
		}
		for line := range strings.Lines(sheet.CSS("#g")) {
			if match := rule.FindStringSubmatch(line); match == nil || strings.Contains(match[1], "url(") {
				t.Errorf("unsafe rule %q", line)
			}
		}
	})
}
