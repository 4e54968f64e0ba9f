package kit

import (
	"image"
	"image/color"
	"image/draw"

	"gioui.org/layout"
	"gioui.org/op/paint"
	"gioui.org/unit"
	"golang.org/x/exp/shiny/iconvg"
)

// Icon is a picture in IconVG format, as in the package
// golang.org/x/exp/shiny/materialdesign/icons.
type Icon []byte

// IconSize is the usual side of an icon.
const IconSize unit.Dp = 20

// maskKey identifies a cached image of one colour: an icon or, if that is nil, a rounded square.
type maskKey struct {
	icon           *byte
	pixels, radius int
	color          color.NRGBA
}

// Icon returns a widget that draws an icon. A nil icon leaves its room empty.
func (th *Theme) Icon(icon Icon, side unit.Dp, c color.NRGBA) layout.Widget {
	return func(gtx Context) Dimensions {
		r := image.Rect(0, 0, gtx.Dp(side), gtx.Dp(side))
		if icon != nil && !r.Empty() {
			DrawImage(gtx, th.inkedImage(maskKey{icon: &icon[0], pixels: r.Dx(), color: c}, icon.rasterise), r)
		}
		return Dimensions{Size: r.Max}
	}
}

func (icon Icon) rasterise(mask *image.Alpha) {
	var rasterizer iconvg.Rasterizer
	rasterizer.SetDstImage(mask, mask.Rect, draw.Src)
	if err := iconvg.Decode(&rasterizer, icon, nil); err != nil {
		panic("built-in icon: " + err.Error())
	}
}

// inkedImage caches an image for every size and colour, where widget.Icon keeps only the last.
func (th *Theme) inkedImage(key maskKey, rasterise func(*image.Alpha)) paint.ImageOp {
	if cached, ok := th.masks[key]; ok {
		return cached
	}
	if len(th.masks) >= cacheLimit {
		clear(th.masks)
	}
	mask := image.NewAlpha(image.Rect(0, 0, key.pixels, key.pixels))
	rasterise(mask)
	th.masks[key] = paint.NewImageOp(inked(mask, key.color))
	return th.masks[key]
}

// inked colours a mask as Gio samples a texture: as sRGB, premultiplied in linear light.
func inked(mask *image.Alpha, c color.NRGBA) *image.RGBA {
	img := image.NewRGBA(mask.Rect)
	red, green, blue := toLinear(c.R), toLinear(c.G), toLinear(c.B)
	var shades [256][]uint8 // by coverage
	for i, coverage := range mask.Pix {
		if shades[coverage] == nil {
			share := float64(coverage) / 255 * float64(c.A) / 255
			shades[coverage] = []uint8{
				toSRGB(red * share),
				toSRGB(green * share),
				toSRGB(blue * share),
				uint8(share*255 + 0.5),
			}
		}
		copy(img.Pix[4*i:], shades[coverage])
	}
	return img
}
