package editor

import (
	"fmt"
	"image"
	"image/color"

	"gioui.org/io/semantic"
	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/materialdesign/icons"

	"puzzlebox/crozzle/contests"
	"puzzlebox/ui/kit"
)

var medalColours = [...]color.NRGBA{
	contests.Bronze: kit.RGB(0xD98C4E),
	contests.Silver: kit.RGB(0xBCC3CF),
	contests.Gold:   kit.RGB(0xF5C133),
}

// MedalDisc is a medal with a star or, if it is not won, its bare rim.
func MedalDisc(th *kit.Theme, medal contests.Medal, won bool, side unit.Dp) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		r, metal := image.Rect(0, 0, gtx.Dp(side), gtx.Dp(side)), medalColours[medal]
		rim, face := metal, th.Surface
		if won {
			rim, face = kit.Mix(metal, kit.RGB(0x3A2200), 0.22), metal
		}
		kit.FillRounded(gtx, r, r.Dx(), rim)
		kit.FillRounded(gtx, r.Inset(max(gtx.Dp(2), r.Dx()/14)), r.Dx(), face)
		if won {
			kit.Record(gtx, th.Icon(icons.ToggleStar, side*0.66, kit.RGB(0xFFFFFF))).DrawCentred(gtx, r)
		}
		return kit.Dimensions{Size: r.Max}
	}
}

// medalTrack is the way to a contest's target, with the medals along it.
func medalTrack(th *kit.Theme, entry *contests.Entry, score int, labelled bool) layout.Widget {
	return func(gtx kit.Context) kit.Dimensions {
		const disc = 18
		track := image.Rect(0, 0, gtx.Constraints.Max.X, gtx.Dp(disc))
		area := clip.Rect(track).Push(gtx.Ops)
		semantic.LabelOp(fmt.Sprintf("%d of a target of %d", score, entry.Target)).Add(gtx.Ops)
		area.Pop()
		kit.RecordAtWidth(gtx, track.Dx(), th.ProgressBar(float32(score)/float32(entry.Target))).DrawCentred(gtx, track)
		size, earned := track.Max, entry.Won()
		for _, medal := range entry.Medals() {
			x := min(track.Dx()*entry.ScoreFor(medal)/entry.Target, track.Dx()-track.Dy()/2)
			kit.Record(gtx, MedalDisc(th, medal, earned >= medal, disc)).Draw(gtx, image.Pt(x-track.Dy()/2, 0))
			if labelled && !entry.IsDaily() {
				caption := th.Caption(fmt.Sprintf("%v %d", medal, entry.ScoreFor(medal)))
				label := kit.Record(kit.Loose(gtx), caption.Layout)
				label.Draw(gtx, image.Pt(x-label.Size.X/2, track.Dy()))
				size.Y = track.Dy() + label.Size.Y
			}
		}
		return kit.Dimensions{Size: size}
	}
}
