package kit

import (
	"image"
	"image/color"

	"gioui.org/f32"
	"gioui.org/io/semantic"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
	"gioui.org/text"
	"gioui.org/unit"
	"golang.org/x/image/math/fixed"
)

// Text is a run of text that wraps at the width it is given. The Theme's
// methods from Display to Caption make up the type scale.
type Text struct {
	Content   string
	Size      unit.Sp
	Bold      bool
	Color     color.NRGBA
	Alignment text.Alignment
	// MaxLines, if not zero, ends longer text with an ellipsis.
	MaxLines int

	th *Theme
}

const (
	bodySize   unit.Sp = 14
	lineHeight float32 = 1.35
)

// Display is for a screen's one large figure or name.
func (th *Theme) Display(s string) Text { return th.text(s, 30, true) }

// Title heads a screen or a dialog.
func (th *Theme) Title(s string) Text { return th.text(s, 20, true) }

// Heading heads a card or a section.
func (th *Theme) Heading(s string) Text { return th.text(s, 16, true) }

// Strong is body text with emphasis.
func (th *Theme) Strong(s string) Text { return th.text(s, bodySize, true) }

// Body is ordinary text.
func (th *Theme) Body(s string) Text { return th.text(s, bodySize, false) }

// Caption is small, muted text.
func (th *Theme) Caption(s string) Text { return th.text(s, 12, false).In(th.Muted) }

func (th *Theme) text(s string, size unit.Sp, bold bool) Text {
	return Text{Content: s, Size: size, Bold: bold, Color: th.Text, th: th}
}

// In returns the text in another colour.
func (t Text) In(c color.NRGBA) Text { t.Color = c; return t }

// Centred returns the text centred in its minimum width.
func (t Text) Centred() Text { t.Alignment = text.Middle; return t }

// Lines returns the text cut off after n lines.
func (t Text) Lines(n int) Text { t.MaxLines = n; return t }

// Layout draws the text. Unlike widget.Label, it tells screen readers and tests
// the bounds that the text really has.
func (t Text) Layout(gtx Context) Dimensions {
	t.th.shaper().LayoutString(text.Parameters{
		Font:            inter(t.Bold),
		PxPerEm:         fixed.I(gtx.Sp(t.Size)),
		MaxLines:        t.MaxLines,
		Alignment:       t.Alignment,
		MinWidth:        gtx.Constraints.Min.X,
		MaxWidth:        gtx.Constraints.Max.X,
		LineHeightScale: lineHeight,
	}, t.Content)

	var (
		buffer   [32]text.Glyph
		bounds   image.Rectangle
		baseline int
	)
	run := buffer[:0]
	for g, ok := t.th.shaper().NextGlyph(); ok; g, ok = t.th.shaper().NextGlyph() {
		box := image.Rect(g.X.Floor(), int(g.Y)-g.Ascent.Ceil(), (g.X + g.Advance).Ceil(), int(g.Y)+g.Descent.Ceil())
		if baseline == 0 {
			baseline, bounds = int(g.Y), box
		}
		bounds = bounds.Union(box)
		run = append(run, g)
		if g.Flags&text.FlagLineBreak != 0 || len(run) == cap(run) {
			t.paint(gtx, run)
			run = run[:0]
		}
	}
	if t.Content != "" {
		area := clip.Rect(bounds).Push(gtx.Ops)
		semantic.LabelOp(t.Content).Add(gtx.Ops)
		area.Pop()
	}
	size := gtx.Constraints.Constrain(bounds.Max)
	return Dimensions{Size: size, Baseline: size.Y - baseline}
}

func (t Text) paint(gtx Context, run []text.Glyph) {
	origin := f32.Pt(float32(run[0].X)/64, float32(run[0].Y))
	defer op.Affine(f32.AffineId().Offset(origin)).Push(gtx.Ops).Pop()
	paint.FillShape(gtx.Ops, t.Color, clip.Outline{Path: t.th.shaper().Shape(run)}.Op())
}
