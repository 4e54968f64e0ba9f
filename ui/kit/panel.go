package kit

import (
	"image"
	"image/color"

	"gioui.org/layout"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"
)

// Box is a background with round corners.
type Box struct {
	Fill, Border color.NRGBA
	Radius       unit.Dp
	// Lift is how high the box floats, which gives it a shadow.
	Lift unit.Dp
}

// Around returns content drawn on the box.
func (b Box) Around(content layout.Widget) layout.Widget {
	return func(gtx Context) Dimensions {
		inside := Record(gtx, content)
		bounds := image.Rectangle{Max: gtx.Constraints.Constrain(inside.Size)}
		b.Draw(gtx, bounds)
		inside.Layout(gtx)
		return Dimensions{Size: bounds.Max}
	}
}

// Draw paints the box over r.
func (b Box) Draw(gtx Context, r image.Rectangle) {
	radius := gtx.Dp(b.Radius)
	if b.Lift > 0 {
		Shadow(gtx, r, radius, b.Lift)
	}
	if b.Border.A > 0 {
		FillBorder(gtx, r, radius, Hairline(gtx), b.Border)
		r, radius = r.Inset(Hairline(gtx)), radius-Hairline(gtx)
	}
	FillRounded(gtx, r, radius, b.Fill)
}

// Panel is the box that groups things on a screen.
func (th *Theme) Panel() Box { return Box{Fill: th.Surface, Border: th.Border, Radius: RadiusPanel} }

// Divider is a line across the whole width.
func (th *Theme) Divider(gtx Context) Dimensions {
	size := image.Pt(gtx.Constraints.Max.X, Hairline(gtx))
	Fill(gtx, image.Rectangle{Max: size}, th.Rule)
	return Dimensions{Size: size}
}

// Badge is a word or two on a pill, after an optional icon.
func (th *Theme) Badge(tone Tone, icon Icon, label string) layout.Widget {
	caption := th.Caption(label).In(tone.Ink)
	caption.Bold = true
	pill := Box{Fill: tone.Soft, Radius: RadiusPanel}.Around(
		Pad(SpaceS, 3, Row(SpaceXS, If(icon != nil, th.Icon(icon, 14, tone.Ink)), caption.Layout)))
	return func(gtx Context) Dimensions { return pill(Loose(gtx)) }
}

// Notice is a sentence that should not be missed, on a full-width band.
func (th *Theme) Notice(tone Tone, icon Icon, message string) layout.Widget {
	return Box{Fill: tone.Soft, Radius: RadiusControl}.Around(Pad(SpaceM, SpaceS,
		Spread(SpaceS, th.Icon(icon, IconSize, tone.Ink), th.Body(message).In(tone.Ink).Layout, nil)))
}

// Stat is a figure under its name.
func (th *Theme) Stat(name, figure string) layout.Widget {
	return func(gtx Context) Dimensions {
		return layout.Flex{Axis: layout.Vertical, Alignment: layout.Middle}.Layout(Loose(gtx),
			layout.Rigid(th.Caption(name).Layout), layout.Rigid(th.Title(figure).Layout))
	}
}

// ProgressBar is a full-width bar, filled to a share from 0 to 1.
func (th *Theme) ProgressBar(share float32) layout.Widget {
	return func(gtx Context) Dimensions { return th.bar(gtx, 0, share) }
}

// BusyBar is the bar for work of unknown length. It draws frames while it shows.
func (th *Theme) BusyBar(gtx Context) Dimensions {
	const period, length = 1400, 0.3 // milliseconds, and share of the bar
	if th.ReduceMotion {
		return th.bar(gtx, 0, length)
	}
	Redraw(gtx)
	end := float32(gtx.Now.UnixMilli()%period) / period * (1 + length)
	return th.bar(gtx, end-length, end)
}

func (th *Theme) bar(gtx Context, from, to float32) Dimensions {
	track := image.Rect(0, 0, gtx.Constraints.Max.X, gtx.Dp(6))
	x := func(share float32) int { return int(float32(track.Dx()) * min(max(share, 0), 1)) }
	FillRounded(gtx, track, track.Dy(), th.Sunken)
	FillRounded(gtx, image.Rect(x(from), 0, x(to), track.Dy()), track.Dy(), th.Accent.Ink)
	return Dimensions{Size: track.Max}
}

// NoScores stands in for an empty table of scores.
func (th *Theme) NoScores(advice string) layout.Widget {
	icon := Pad(SpaceM, SpaceM, th.Icon(icons.ToggleStarBorder, 32, th.Warning.Ink))
	star := Centred(Box{Fill: th.Warning.Soft, Radius: 28}.Around(icon))
	heading, text := th.Heading("No scores yet").Centred(), th.Body(advice).In(th.Muted).Centred()
	return Wide(Column(SpaceS, star, heading.Layout, text.Layout))
}
