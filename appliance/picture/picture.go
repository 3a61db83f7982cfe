// Package picture turns an uploaded file into a small picture for the broadcast. Only
// the pixels survive, so the place where a phone took a photo is never stored.
package picture

import (
	"bytes"
	"image"
	_ "image/gif" // registers the format
	"image/jpeg"
	"image/png"
	"slices"

	"github.com/disintegration/imaging"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // registers the format

	"cardroom/engine"
)

// Limits on an upload. Decoding takes up to 24 bytes for a pixel, and the service has
// 256 MB in all, so the admin page shrinks a phone's photo before it sends it.
const (
	MaxBytes = 8 << 20
	maxSide  = 2048
)

// The stored sizes, which are enough for an overlay in 4K.
const (
	photoSide             = 256
	logoWidth, logoHeight = 720, 240
)

// Photo returns the square in the middle of a picture.
func Photo(upload []byte) ([]byte, error) {
	source, err := decode(upload)
	if err != nil {
		return nil, err
	}
	whole := source.Bounds()
	side := min(whole.Dx(), whole.Dy())
	corner := whole.Min.Add(image.Pt(whole.Dx()-side, whole.Dy()-side).Div(2))
	return encode(source, image.Rect(0, 0, side, side).Add(corner), photoSide, photoSide)
}

// Logo returns the whole of a picture, in its own proportions.
func Logo(upload []byte) ([]byte, error) {
	source, err := decode(upload)
	if err != nil {
		return nil, err
	}
	return encode(source, source.Bounds(), logoWidth, logoHeight)
}

// decode reads the header first, since a small file can claim a picture that would fill the memory.
func decode(upload []byte) (image.Image, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(upload))
	if err != nil || !slices.Contains([]string{"jpeg", "png", "gif", "webp"}, format) {
		return nil, engine.Refusef(engine.Malformed, "That file is not a JPEG, PNG, GIF or WebP picture")
	}
	if max(size.Width, size.Height) > maxSide {
		return nil, engine.Refusef(engine.Malformed, "That picture is %d by %d pixels: the most is %d on a side", size.Width, size.Height, maxSide)
	}
	source, err := imaging.Decode(bytes.NewReader(upload), imaging.AutoOrientation(true))
	if err != nil || source.Bounds().Empty() {
		return nil, engine.Refusef(engine.Malformed, "That picture is damaged or cut short")
	}
	return source, nil
}

// encode shrinks a part of a picture to fit a box. The result is a JPEG, or a PNG if any of it is transparent.
func encode(source image.Image, part image.Rectangle, width, height int) ([]byte, error) {
	w, h := float64(part.Dx()), float64(part.Dy())
	scale := min(1, float64(width)/w, float64(height)/h)
	small := image.NewRGBA(image.Rect(0, 0, max(1, int(w*scale+0.5)), max(1, int(h*scale+0.5))))
	draw.CatmullRom.Scale(small, small.Bounds(), source, part, draw.Src, nil)
	var out bytes.Buffer
	var err error
	if small.Opaque() {
		err = jpeg.Encode(&out, small, &jpeg.Options{Quality: 92})
	} else {
		err = png.Encode(&out, small)
	}
	return out.Bytes(), err
}
