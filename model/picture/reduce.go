package picture

import (
	"image"
	"image/draw"
)

// reduce scales a part of a picture down to the given size, by averaging the pixels that each new pixel covers.
//
// The libraries' scalers convert every pixel of a photograph to RGB and keep a half-scaled copy, which is slow and
// takes much memory. This works a row at a time, and converts a photograph only when it is small.
func reduce(img image.Image, crop image.Rectangle, size image.Point) *image.RGBA {
	reduced := image.NewRGBA(image.Rectangle{Max: size})
	if size == crop.Size() {
		draw.Draw(reduced, reduced.Rect, img, crop.Min, draw.Src)
	} else if photo, ok := img.(*image.YCbCr); ok {
		draw.Draw(reduced, reduced.Rect, reducePhoto(photo, crop, size), image.Point{}, draw.Src)
	} else {
		line := image.NewRGBA(image.Rect(0, 0, crop.Dx(), 1))
		raster{size: crop.Size(), channels: 4, row: func(y int) []uint8 {
			draw.Draw(line, line.Rect, img, crop.Min.Add(image.Pt(0, y)), draw.Src)
			return line.Pix
		}}.average(reduced.Pix, size)
	}
	return reduced
}

// reducePhoto scales the three planes of a JPEG separately, since its colour planes may have fewer pixels.
func reducePhoto(photo *image.YCbCr, crop image.Rectangle, size image.Point) *image.YCbCr {
	reduced := image.NewYCbCr(image.Rectangle{Max: size}, image.YCbCrSubsampleRatio444)
	last := crop.Max.Sub(image.Pt(1, 1))
	plane := func(samples []uint8, stride int, offset func(x, y int) int) raster {
		from, to := offset(crop.Min.X, crop.Min.Y), offset(last.X, last.Y)
		held := image.Pt((to-from)%stride+1, (to-from)/stride+1)
		return raster{size: held, channels: 1, row: func(y int) []uint8 { return samples[from+y*stride:][:held.X] }}
	}
	plane(photo.Y, photo.YStride, photo.YOffset).average(reduced.Y, size)
	plane(photo.Cb, photo.CStride, photo.COffset).average(reduced.Cb, size)
	plane(photo.Cr, photo.CStride, photo.COffset).average(reduced.Cr, size)
	return reduced
}

// raster is an image that is read a row at a time. Each pixel has one byte for each channel.
type raster struct {
	size     image.Point
	channels int
	row      func(y int) []uint8
}

// average fills a picture with the mean of the part of r that each pixel covers.
func (r raster) average(pixels []uint8, size image.Point) {
	const half = 1 << (2*weightBits - 1)
	across, sums := spans(r.size.X, size.X), make([]uint32, r.size.X*r.channels)
	for y, down := range spans(r.size.Y, size.Y) {
		clear(sums)
		for i, weight := range down.weights {
			for x, sample := range r.row(down.first + i)[:len(sums)] {
				sums[x] += weight * uint32(sample)
			}
		}
		out := pixels[y*size.X*r.channels:]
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

// weightBits is the precision of a weight. A byte times a weight down and a weight across just fits in 32 bits.
const weightBits = 12

// span is the pixels of a line that one new pixel covers. Its weights add up to 1 << weightBits.
type span struct {
	first   int
	weights []uint32
}

// spans returns the span of each new pixel when a line of length pixels is scaled to count.
func spans(length, count int) []span {
	all := make([]span, count)
	for i := range all {
		// To stay in whole numbers, an old pixel is taken to be count units long, and a new one length units.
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
