package picture

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
)

// flag returns a file whose left half is white, and whose right half has the given colour.
func flag(t *testing.T, width, height int, right color.Color, format imaging.Format) []byte {
	t.Helper()
	var file bytes.Buffer
	drawn := imaging.Paste(imaging.New(width, height, right), imaging.New(width/2, height, color.White), image.Point{})
	if err := imaging.Encode(&file, drawn, format); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func shrunk(t *testing.T, shrink func([]byte) ([]byte, error), upload []byte) image.Image {
	t.Helper()
	file, err := shrink(upload)
	if err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(file, []byte("Exif")) {
		t.Error("the camera's notes were kept")
	}
	small, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return small
}

func TestAPhotoIsSquareAndALogoKeepsItsShape(t *testing.T) {
	for _, c := range []struct{ from, photo, logo image.Point }{
		{image.Pt(400, 300), image.Pt(256, 256), image.Pt(320, 240)},
		{image.Pt(40, 90), image.Pt(40, 40), image.Pt(40, 90)},
		{image.Pt(maxSide, 1), image.Pt(1, 1), image.Pt(720, 1)},
	} {
		upload := flag(t, c.from.X, c.from.Y, color.Black, imaging.PNG)
		if photo, logo := shrunk(t, Photo, upload).Bounds().Size(), shrunk(t, Logo, upload).Bounds().Size(); photo != c.photo || logo != c.logo {
			t.Errorf("%v gives a photo of %v and a logo of %v, want %v and %v", c.from, photo, logo, c.photo, c.logo)
		}
	}
}

func TestALogoStaysTransparent(t *testing.T) {
	logo := shrunk(t, Logo, flag(t, 900, 100, color.Transparent, imaging.PNG))
	if _, _, _, alpha := logo.At(700, 10).RGBA(); alpha != 0 {
		t.Errorf("its alpha is %d", alpha)
	}
}

func TestAPhonesPhotoIsTurnedTheRightWayUp(t *testing.T) {
	const turnClockwise = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	photo := shrunk(t, Photo, slices.Insert(flag(t, 80, 60, color.Black, imaging.JPEG), 2, []byte(turnClockwise)...))
	topRight, _, _, _ := photo.At(55, 5).RGBA()
	bottomLeft, _, _, _ := photo.At(5, 55).RGBA()
	if topRight < 0xf000 || bottomLeft > 0x1000 {
		t.Errorf("the white half is not on top: %x and %x", topRight, bottomLeft)
	}
}

func TestARefusalSaysWhatIsWrongWithTheFile(t *testing.T) {
	whole := flag(t, 80, 60, color.Black, imaging.PNG)
	for _, c := range []struct{ upload, reason string }{
		{"", "not a JPEG"},
		{`<svg xmlns="http://www.w3.org/2000/svg"/>`, "not a JPEG"},
		{string(flag(t, 8, 8, color.Black, imaging.TIFF)), "not a JPEG"},
		{string(whole[:len(whole)/2]), "cut short"},
		{"GIF89a\x01\x00\x01\x08\x00\x00\x00", "1 by 2049 pixels"},
		{"GIF89a\xff\xff\x01\x00\x00\x00\x00", "65535 by 1 pixels"},
	} {
		if _, err := Photo([]byte(c.upload)); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%.20q: %v, want %q", c.upload, err, c.reason)
		}
	}
}
