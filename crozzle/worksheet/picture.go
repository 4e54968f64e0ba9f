package worksheet

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"puzzlebox/fonts"
)

// Picture draws the page so many pixels wide, for a preview.
func (p *Page) Picture(width int) *image.RGBA {
	c := pictureCanvas{scale: float64(width) / p.Width, faces: map[style]font.Face{}}
	c.picture = image.NewRGBA(image.Rectangle{Max: p.PictureSize(width)})
	draw.Draw(c.picture, c.picture.Rect, image.White, image.Point{}, draw.Src)
	p.paint(&c)
	return c.picture
}

// PictureSize returns the size of the Picture of that width.
func (p *Page) PictureSize(width int) image.Point {
	return image.Pt(width, int(math.Round(p.Height*float64(width)/p.Width)))
}

type pictureCanvas struct {
	picture *image.RGBA
	scale   float64 // pixels in a millimetre
	faces   map[style]font.Face
}

func (c *pictureCanvas) text(x, baseline float64, s style, content string) {
	if c.faces[s] == nil {
		c.faces[s] = fonts.Face(s.bold, s.em()*c.scale)
	}
	ink := color.Gray{}
	if s.grey {
		ink.Y = greyText
	}
	dot := fixed.Point26_6{X: fixed.Int26_6(x * c.scale * 64), Y: fixed.I(int(math.Round(baseline * c.scale)))}
	drawer := font.Drawer{Dst: c.picture, Src: image.NewUniform(ink), Face: c.faces[s], Dot: dot}
	drawer.DrawString(content)
}

// darken inks a share of a pixel.
func (c *pictureCanvas) darken(x, y int, share float64, grey bool) {
	if grey {
		share *= 1 - greyLine/255.0
	}
	level := uint8(float64(c.picture.RGBAAt(x, y).R) * (1 - share))
	c.picture.SetRGBA(x, y, color.RGBA{level, level, level, 0xff})
}

func (c *pictureCanvas) box(x, y, side, corner, outline float64, grey bool) {
	// The sides lie along the middles of pixels, which keeps them sharp and all alike.
	left, top := int(x*c.scale), int(y*c.scale)
	size := max(1, int(side*c.scale+0.25))
	half, radius, pen := float64(size)/2, corner*c.scale, outline*c.scale
	reach := int(pen/2) + 1
	for row := -reach; row <= size+reach; row++ {
		for column := -reach; column <= size+reach; column++ {
			dx, dy := math.Abs(float64(column)-half)-half+radius, math.Abs(float64(row)-half)-half+radius
			distance := math.Abs(math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius)
			if share := min(max(pen, 1)/2+0.5-distance, 1) * min(pen, 1); share > 0 {
				c.darken(left+column, top+row, share, grey)
			}
		}
	}
}

func (c *pictureCanvas) rule(r rule) {
	for x := int(r.x * c.scale); x < int((r.x+r.length)*c.scale); x++ {
		c.darken(x, int(r.y*c.scale), min(thinLine*c.scale, 1), true)
	}
}
