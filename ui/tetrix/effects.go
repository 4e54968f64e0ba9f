package tetrix

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"strings"
	"time"

	"gioui.org/f32"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/op/clip"
	"gioui.org/op/paint"

	"puzzlebox/model/prose"
	"puzzlebox/model/tetrix"
	"puzzlebox/ui/kit"
)

const (
	// Full rows burst, and then what is above them settles.
	burstTime  = 170 * time.Millisecond
	settleTime = kit.MoveTime
	clearTime  = burstTime + settleTime

	impactTime  = 160 * time.Millisecond
	calloutTime = 1300 * time.Millisecond
)

// effects show the last landing. They are only for the eye: the game has
// already moved on, and takes input all the while.
type effects struct {
	// landed is the number of shapes whose landing has been seen.
	landed  int
	landing tetrix.Landing
	began   time.Time
	// still turns the animations off, when motion is reduced or the next piece has overtaken them.
	still bool

	callout      callout
	calloutUntil time.Time
}

// callout names a feat, and a milestone such as a new level. Any of its lines may be empty.
type callout struct{ title, detail, milestone string }

func (fx *effects) begin(game *tetrix.Game, rival tetrix.Splits, now time.Time, still bool) {
	fx.landed, fx.landing, fx.began, fx.still = game.Shapes(), game.Landing, now, still
	if c := calloutFor(game, rival); c != (callout{}) {
		fx.callout, fx.calloutUntil = c, now.Add(calloutTime)
	}
}

// clearing returns the clear that is being animated, if any, and how long it has been showing.
func (fx *effects) clearing(now time.Time) (step *tetrix.Clear, age time.Duration) {
	age = now.Sub(fx.began)
	if fx.still || age < 0 || int(age/clearTime) >= len(fx.landing.Clears) {
		return nil, 0
	}
	return &fx.landing.Clears[age/clearTime], age % clearTime
}

// stopIfOvertaken ends a clear's animation once the next piece is among blocks that are drawn but have really gone.
func (fx *effects) stopIfOvertaken(piece tetrix.Piece, now time.Time) {
	if step, _ := fx.clearing(now); step != nil && !step.Before.Fits(piece) {
		fx.still = true
	}
}

func calloutFor(game *tetrix.Game, rival tetrix.Splits) (c callout) {
	landing, sizes := &game.Landing, []string{"", "Single", "Double", "Triple", name + "!"}
	switch {
	case len(landing.Clears) > 1:
		c.title = fmt.Sprintf("Cascade ×%d", len(landing.Clears))
	case landing.Spin == tetrix.MiniSpin:
		c.title = strings.TrimSpace("Mini T-Spin " + sizes[landing.Rows()])
	case landing.Spin == tetrix.FullSpin:
		c.title = strings.TrimSpace("T-Spin " + sizes[landing.Rows()])
	case landing.Rows() > 1:
		c.title = sizes[landing.Rows()]
	}
	if game.Rules.Mode == tetrix.Sprint { // Points count for nothing in a Sprint.
		if splits := game.Tally.Splits; splits.Reached() > (game.Rows-landing.Rows())/tetrix.SplitRows {
			last := splits.Reached() - 1
			pace := cmp.Or(lead(splits[last], rival[last]), stopwatch(splits[last]))
			c.milestone = markName(game.Rules, last) + " · " + pace
		}
		return c
	}
	var details []string
	if landing.BackToBack {
		details = append(details, "Back-to-back")
	}
	if landing.Combo > 0 {
		details = append(details, fmt.Sprintf("Combo %d", landing.Combo))
	}
	if landing.Points > 0 {
		details = append(details, "+"+prose.Number(landing.Points))
	}
	c.detail = strings.Join(details, " · ")
	if landing.LevelUp {
		c.milestone = fmt.Sprintf("Level %d", game.Progress().Level)
	}
	return c
}

func share(part, whole time.Duration) float32 { return min(float32(part)/float32(whole), 1) }

// drawClearing draws the landed blocks while rows are clearing, and returns the well that
// it shows, for the ghost to rest on. At other times it returns nil.
func (fx *effects) drawClearing(gtx kit.Context, v wellView, sprites *sprites, state *tetrix.State) *tetrix.Well {
	step, age := fx.clearing(gtx.Now)
	if step == nil {
		return nil
	}
	kit.Redraw(gtx)
	settled := share(max(0, age-burstTime), settleTime)
	fallen := func(rows int) image.Point { return image.Pt(0, int(settled*settled*float32(rows*v.cell))) }

	cleared := 0
	for y, row := range step.Before.Rows() {
		switch {
		case step.Before.Full(y):
			drawBurst(gtx, v, y, row, share(age, burstTime))
			cleared++
		case state.Rules.Cascade && settled > 0:
			for x, block := range row {
				if cell := image.Pt(x, y); !block.Empty() {
					sprites.draw(gtx, sprite{v.look(), block}, v.square(cell).Min.Add(fallen(step.Fall(cell))))
				}
			}
		default:
			sprites.drawRow(gtx, strip{v.look(), row}, v.square(image.Pt(0, y)).Min.Add(fallen(cleared)))
		}
	}
	return &step.Before
}

// drawBurst draws a full row a share of the way through vanishing, from its middle to its ends.
func drawBurst(gtx kit.Context, v wellView, y int, row tetrix.Row, done float32) {
	for x, block := range row[:v.size.X] {
		fromMiddle := abs(float32(2*x+1)/float32(v.size.X) - 1)
		gone := min(max(2*done-fromMiddle, 0), 1)
		glow := kit.Mix(white, blockColours[block.Colour], 0.15+0.6*gone)
		kit.Fill(gtx, v.square(image.Pt(x, y)).Inset(int(gone*float32(v.cell+1)/2)), glow)
	}
}

// drawImpact draws the trail of a hard drop, and a flash on the piece that landed.
func (fx *effects) drawImpact(gtx kit.Context, v wellView) {
	age := gtx.Now.Sub(fx.began)
	if fx.still || age < 0 || age >= impactTime {
		return
	}
	kit.Redraw(gtx)
	piece, left := fx.landing.Piece, 1-share(age, impactTime)
	tops := map[int]int{}
	for _, cell := range piece.Cells() {
		tops[cell.X] = max(tops[cell.X], cell.Y+1)
		if fx.landing.Clears == nil {
			kit.Fill(gtx, v.square(cell), kit.Fade(white, 0.4*left*left))
		}
	}
	for x, top := range tops {
		trail := v.rect(image.Rect(x, top, x+1, top+fx.landing.Dropped))
		fadeUpwards(gtx, trail, kit.Fade(blockColours[piece.Colour], 0.3*left*left))
	}
}

func fadeUpwards(gtx kit.Context, r image.Rectangle, c color.NRGBA) {
	if r.Empty() {
		return
	}
	defer clip.Rect(r).Push(gtx.Ops).Pop()
	paint.LinearGradientOp{
		Stop1: f32.Pt(0, float32(r.Max.Y)), Color1: c,
		Stop2: f32.Pt(0, float32(r.Min.Y)), Color2: kit.Fade(c, 0),
	}.Add(gtx.Ops)
	paint.PaintOp{}.Add(gtx.Ops)
}

// drawCallout shows the last feat high in the well, but under where pieces enter.
func (fx *effects) drawCallout(gtx kit.Context, th *kit.Theme, v wellView) {
	if !gtx.Now.Before(fx.calloutUntil) {
		return
	}
	gtx.Execute(op.InvalidateCmd{At: fx.calloutUntil})
	gtx = inProportion(gtx, v.frame.Dy())
	line := func(text kit.Text) layout.Widget { return kit.If(text.Content != "", oneLine(text.Layout)) }
	area := v.inside().Inset(gtx.Dp(kit.SpaceXS))
	fitted(gtx, image.Pt(area.Dx(), area.Dy()/4), kit.Column(0,
		line(th.Display(fx.callout.title).In(white)),
		line(th.Heading(fx.callout.detail).In(gold)),
		line(th.Title(fx.callout.milestone).In(white)),
	)).Draw(gtx, area.Min.Add(image.Pt(0, area.Dy()/4)))
}
