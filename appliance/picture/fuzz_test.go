package picture

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image"
	"image/color"
	"testing"

	"github.com/disintegration/imaging"

	"cardroom/engine"
)

// FuzzUpload holds that an upload is refused, or becomes a picture of the stored size.
func FuzzUpload(f *testing.F) {
	for _, format := range []imaging.Format{imaging.JPEG, imaging.PNG, imaging.GIF} {
		var file bytes.Buffer
		if err := imaging.Encode(&file, imaging.New(5, 3, color.NRGBA{R: 200, A: 128}), format); err != nil {
			f.Fatal(err)
		}
		f.Add(file.Bytes())
	}
	webp, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	f.Add(webp)
	f.Fuzz(func(t *testing.T, upload []byte) {
		stored, err := Photo(upload)
		if errors.As(err, new(*engine.Refusal)) {
			return
		}
		size, _, unread := image.DecodeConfig(bytes.NewReader(stored))
		if err != nil || unread != nil || size.Width != size.Height || size.Width > photoSide {
			t.Errorf("it became %d by %d pixels: %v, %v", size.Width, size.Height, err, unread)
		}
	})
}
