package picture

import (
	"image"
	"image/draw"
)

// centredSquare crops a picture and reduces it to at most maxSide pixels.
//
// The libraries' scalers convert every pixel of a photo first, and then hold a
// copy half scaled. This holds one row, and converts a photo once it is small.
func centredSquare(img image.Image, maxSide int) *image.RGBA {
	bounds := img.Bounds()
	full := min(bounds.Dx(), bounds.Dy())
	corner := bounds.Min.Add(bounds.Size().Sub(image.Pt(full, full)).Div(2))
	crop := image.Rect(0, 0, full, full).Add(corner)

	side := min(full, maxSide)
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	if side == full {
		draw.Draw(square, square.Rect, img, corner, draw.Src)
	} else if photo, ok := img.(*image.YCbCr); ok {
		draw.Draw(square, square.Rect, reducePhoto(photo, crop, side), image.Point{}, draw.Src)
	} else {
		line := image.NewRGBA(image.Rect(0, 0, full, 1))
		raster{size: crop.Size(), channels: 4, row: func(y int) []uint8 {
			draw.Draw(line, line.Rect, img, corner.Add(image.Pt(0, y)), draw.Src)
			return line.Pix
		}}.average(square.Pix, side)
	}
	return square
}

// reducePhoto reduces brightness and colour apart, as a JPEG keeps them.
func reducePhoto(photo *image.YCbCr, crop image.Rectangle, side int) *image.YCbCr {
	reduced := image.NewYCbCr(image.Rect(0, 0, side, side), image.YCbCrSubsampleRatio444)
	last := crop.Max.Sub(image.Pt(1, 1))
	plane := func(samples []uint8, stride int, offset func(x, y int) int) raster {
		from, to := offset(crop.Min.X, crop.Min.Y), offset(last.X, last.Y)
		size := image.Pt((to-from)%stride+1, (to-from)/stride+1)
		return raster{size: size, channels: 1, row: func(y int) []uint8 { return samples[from+y*stride:][:size.X] }}
	}
	plane(photo.Y, photo.YStride, photo.YOffset).average(reduced.Y, side)
	plane(photo.Cb, photo.CStride, photo.COffset).average(reduced.Cb, side)
	plane(photo.Cr, photo.CStride, photo.COffset).average(reduced.Cr, side)
	return reduced
}

// raster is rows of pixels, each pixel of some one-byte channels.
type raster struct {
	size     image.Point
	channels int
	row      func(y int) []uint8
}

// average fills a square with the mean of the part of r that each pixel covers.
func (r raster) average(square []uint8, side int) {
	const half = 1 << (2*weightBits - 1)
	across, sums := spans(r.size.X, side), make([]uint32, r.size.X*r.channels)
	for y, down := range spans(r.size.Y, side) {
		clear(sums)
		for i, weight := range down.weights {
			for x, sample := range r.row(down.first + i)[:len(sums)] {
				sums[x] += weight * uint32(sample)
			}
		}
		out := square[y*side*r.channels:]
		for channel := range r.channels {
			for x, span := range across {
				total, at := uint32(half), span.first*r.channels+channel
				for _, weight := range span.weights {
					total += weight * sums[at]
					at += r.channels
				}
				out[x*r.channels+channel] = uint8(total >> (2 * weightBits))
			}
		}
	}
}

// weightBits lets a byte be weighted twice within 32 bits.
const weightBits = 12

// span is the pixels of a line that one new pixel covers. Its weights add up to 1 << weightBits.
type span struct {
	first   int
	weights []uint32
}

// spans shares a line of some length among count new pixels.
func spans(length, count int) []span {
	all := make([]span, count)
	for i := range all {
		// In these units an old pixel is count long, and a new one length.
		start := i * length
		all[i].first = start / count
		for end, given := (all[i].first+1)*count, 0; given < 1<<weightBits; end += count {
			covered := min(end-start, length) << weightBits / length
			all[i].weights = append(all[i].weights, uint32(covered-given))
			given = covered
		}
	}
	return all
}
