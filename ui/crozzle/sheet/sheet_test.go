package sheet

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/key"

	"puzzlebox/crozzle"
	"puzzlebox/crozzle/generate"
	"puzzlebox/ui/activity"
	"puzzlebox/ui/crozzle/listbox"
	"puzzlebox/ui/kit"
	"puzzlebox/ui/uitest"
)

func TestMain(m *testing.M) {
	SearchBudget, typingPause = generate.Options{Steps: 500}, 0
	os.Exit(m.Run())
}

// alone is the screen as a game of its own.
type alone struct{ *Screen }

func (a alone) Layout(gtx kit.Context) kit.Dimensions { return a.Screen.Layout(gtx) }
func (alone) Summary() activity.Summary               { return activity.Summary{} }
func (alone) Preview(kit.Context) kit.Dimensions      { return kit.Dimensions{} }
func (alone) Leave()                                  {}

type teacher struct {
	*uitest.App
	tb     testing.TB
	screen *Screen
}

func begin(tb testing.TB, display uitest.Display) *teacher {
	tb.Helper()
	t := &teacher{tb: tb}
	t.App = uitest.Start(
		tb,
		display,
		activity.Game{ID: "sheet", Name: "Worksheet", New: func(env *activity.Env) activity.Activity {
			t.screen = New(env)
			return alone{t.screen}
		}},
	)
	return t
}

const listLabel = "Answers and clues"

func (t *teacher) enter(text string) {
	t.tb.Helper()
	t.tab("Words")
	t.Fill(listLabel, text)
	t.Settle()
}

// tab shows a part of a narrow screen. A wide one shows them all.
func (t *teacher) tab(name string) {
	t.tb.Helper()
	if _, narrow := t.Lookup("Preview"); narrow {
		t.Click(name)
		t.Settle()
	}
}

func (t *teacher) press(label string) {
	t.tb.Helper()
	t.Click(label)
	t.Settle()
}

func (t *teacher) save(command, name string) string {
	t.tb.Helper()
	path := filepath.Join(t.tb.TempDir(), name)
	t.Files.Choose(path)
	t.Menu(activity.FileMenu, command)
	t.Settle()
	data, err := os.ReadFile(path)
	if err != nil {
		t.tb.Fatal(err, t.Labels())
	}
	return string(data)
}

func (t *teacher) grid() []crozzle.Placement { return t.screen.builder.puzzle.Placements }

const castles = `Castles and knights
1. drawbridge - A bridge that can be raised
2. moat - A deep ditch, often full of water
3. knight - A soldier who fought on horseback
4. armour - Metal clothes worn in battle
5. dungeon - A dark prison under the ground
6. jester - His job was to make the king laugh
7. coat of arms - A family’s badge
8. turret - A small tower
9. seige - When an army surrounds a castle
`

func TestFromAPastedListToAPage(t *testing.T) {
	for name, display := range map[string]uitest.Display{"desktop": uitest.Desktop, "phone": uitest.Phone} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, display)
			p.Clipboard = castles
			p.press("Paste")
			p.Expect("9 answers with clues", "“Castles and knights” is the title")
			p.tab("Preview")
			p.Expect("A crossword of 9 answers", "Page 1")
			if file := p.save("Save as PDF…", "castles.pdf"); !strings.HasPrefix(file, "%PDF-") {
				t.Errorf("%.20q", file)
			}
			p.Expect("Saved castles.pdf")

			first := p.grid()
			p.tab("Options")
			p.Fill("Title", "Week <7>")
			p.Fill("Instruction", "Use a pencil")
			p.press("Word Bank")
			p.press("Letter")
			page := p.save("Save as Web Page…", "castles.html")
			for _, want := range []string{">Week &lt;7&gt;<", ">Use a pencil<", ">coat of arms (4,2,4)<", "215.9mm"} {
				if !strings.Contains(page, want) {
					t.Errorf("the page lacks %s", want)
				}
			}
			p.tab("Preview")
			if !slices.Equal(p.grid(), first) {
				t.Error("the wording changed the grid")
			}
			p.press("Another Layout")
			if slices.Equal(p.grid(), first) || p.Shows("Saved") {
				t.Errorf("the grid is the same, or said to be saved: %q", p.Labels())
			}
		})
	}
}

func TestEditsKeepTheGridAndSurviveACrash(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.enter(castles)
	first := p.grid()
	p.enter(strings.NewReplacer("A small tower", "A little tower", "coat of arms", "Coat-of-Arms").Replace(castles))
	p.Fill("Title", "Week 7")
	p.CrashAfter(time.Second)
	p.Settle()
	file := p.save("Save as ipuz…", "castles.ipuz")
	if !slices.Equal(p.grid(), first) || !strings.Contains(file, `"Week 7"`) ||
		!strings.Contains(file, "A little tower") ||
		!strings.Contains(file, `"4-2-4"`) {
		t.Errorf("%v became %v:\n%s", first, p.grid(), file)
	}
	p.Menu(activity.FileMenu, "New Worksheet")
	p.press("Clear")
	p.Expect("The puzzle appears here")
}

func TestVersion1OfTheStoredWorksheetOpens(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	var screen *Screen
	app := uitest.StartIn(
		t,
		dir,
		uitest.Desktop,
		activity.Game{ID: "sheet", Name: "Worksheet", New: func(env *activity.Env) activity.Activity {
			screen = New(env)
			return alone{screen}
		}},
	)
	app.Settle()
	app.Expect("A crossword of 2 answers in 6×4 squares")
	if screen.Title() != "Pets" || screen.builder.puzzle.Placements[0].Word != "CHAT" {
		t.Errorf("%q: %v", screen.Title(), screen.builder.puzzle.Placements)
	}
}

func TestReadingsAreOfferedAndNotGuessed(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.enter("castle A home for a king\notter A river animal")
	p.Expect("more than one way", "CASTLE (A home for a king)")
	if !p.Find("Save PDF").Disabled {
		t.Error("there is something to save")
	}
	p.press("An answer, then its clue")
	p.Expect("2 answers with clues", "A crossword of 2")

	p.enter("Farm\nhorse\nsheep\ngoose")
	p.Expect("4 answers")
	p.press("Make It a Heading")
	p.Expect("3 answers; “Farm” is the title")
	p.press("Read It Another Way")
	p.press("Part of the List")
	p.press("Close")
	p.Expect("A fill-in of 4 answers")
}

func TestProblemsAreMendedByTheirButtons(t *testing.T) {
	p := begin(t, uitest.Desktop)
	p.enter("horse: It neighs\nsheep*: It bleats\ngoose\nhorse: Again\nété: Summer")
	p.Expect(
		"“sheep*” (line 2)",
		"already in the list: “horse” (line 4)",
		"No clue",
		"could not be joined to the rest: “été”",
	)
	p.press("Keep the Letters")
	p.press("Remove")
	p.press("Use Plain Letters")
	p.press("Show")
	p.Press(key.NameEnd)
	p.Type(": It honks")
	p.Settle()
	p.Expect("A crossword of 4 answers")
	if p.Shows("Left out") || p.Shows("No clue") {
		t.Errorf("%q", p.Labels())
	}
}

func TestAFileIsReadWholeOrNotAtAll(t *testing.T) {
	p, path := begin(t, uitest.Desktop), filepath.Join(t.TempDir(), "mots.html")
	open := func(content string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		p.Files.Choose(path)
		p.press("Open List")
	}
	open("Mot;D\xe9finition\nchat;Il miaule\nchien;Il aboie")
	p.Expect("CSV UTF-8")
	p.press("OK")
	open("Mot;Définition\r\nchat;Il miaule\r\nchien;Il aboie 🐕")
	p.Expect("2 answers with clues; the first row is a header", "A PDF cannot show")
	p.Files.Choose(path)
	p.press("Save as Web Page")
	p.Expect("one of the input files")
}

func TestASavedFileOpensInTheViewer(t *testing.T) {
	opened := make(chan string, 1)
	system := OpenInViewer
	OpenInViewer = func(address string) error { opened <- address; return nil }
	t.Cleanup(func() { OpenInViewer = system })
	p := begin(t, uitest.Desktop)
	p.enter("cat, cow")
	p.save("Save as PDF…", "week #3.pdf")
	p.press("Open to Print")
	if address := <-opened; !strings.HasPrefix(address, "file:///") || !strings.HasSuffix(address, "/week%20%233.pdf") {
		t.Error(address)
	}
}

func TestEveryStateIsLaidOutWell(t *testing.T) {
	for name, display := range map[string]uitest.Display{"desktop": uitest.Desktop, "phone": uitest.Phone} {
		t.Run(name, func(t *testing.T) {
			p := begin(t, display)
			p.Audit("empty")
			p.enter("castle A home for a king\notter A river animal")
			p.Audit("readings")
			p.enter(castles + "R2D2 - A robot\nkeep\nfizz - What lemonade does")
			p.Audit("problems")
			p.tab("Options")
			p.Audit("options")
			p.tab("Preview")
			p.Audit("preview")
		})
	}
}

// BenchmarkKeystroke times the frames that follow one, in lists of the greatest length. The work off the frame is
// waited for, untimed.
func BenchmarkKeystroke(b *testing.B) {
	var clued strings.Builder
	for i := range 500 {
		fmt.Fprintf(&clued, "ta%ce%c: %s\n", 'a'+i%26, 'a'+i/26, strings.Repeat("a long clue ", 15))
	}
	for name, text := range map[string]string{
		"20 clues": castles + castles, "500 clues": clued.String(), "one line": strings.Repeat("horse, ", listbox.LongestText/7-100),
	} {
		b.Run(name, func(b *testing.B) {
			p := begin(b, uitest.Desktop)
			p.enter(text)
			p.Press(key.NameLeftArrow)
			for i := 0; b.Loop(); i++ {
				if i%2 == 0 {
					p.Type("x")
				} else {
					p.Press(key.NameDeleteBackward)
				}
				b.StopTimer()
				p.Settle()
				b.StartTimer()
			}
		})
	}
}
