package web

import (
	"bytes"
	"fmt"
	"net/http"

	"github.com/yeqown/go-qrcode/v2"

	"cardroom/engine"
)

// joinCode serves the QR code that takes a phone to the lobby, or straight to
// the table in the query if players take seats there, or to the tournament that it names.
func (s *Server) joinCode(w http.ResponseWriter, r *http.Request) error {
	url := s.options.JoinURL()
	if url == "" {
		return engine.Refusef(engine.Missing, "Phones cannot reach this appliance, so it has no QR code")
	}
	switch t, err := s.options.Room.Find(r.URL.Query().Get("table")); {
	case err != nil:
	case t.IsTournament():
		url += "/tournament/" + t.ID()
	case t.Listing() != nil:
		url += "/play/" + t.ID()
	}
	image, err := drawQR(url)
	if err != nil {
		return err
	}
	return sendBytes(w, http.StatusOK, "image/svg+xml", image)
}

// drawQR returns the QR code of an address, as SVG.
func drawQR(url string) ([]byte, error) {
	code, err := qrcode.NewWith(url, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionMedium))
	if err != nil {
		return nil, err
	}
	var image svgWriter
	err = code.Save(&image)
	return image.Bytes(), err
}

// svgWriter is a [qrcode.Writer] that draws black modules on white.
type svgWriter struct{ bytes.Buffer }

func (w *svgWriter) Write(matrix qrcode.Matrix) error {
	const quiet = 4 // modules of margin, which scanners need
	fmt.Fprintf(&w.Buffer, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, matrix.Width()+2*quiet)
	matrix.Iterate(qrcode.IterDirection_ROW, func(x, y int, module qrcode.QRValue) {
		if module.IsSet() {
			fmt.Fprintf(&w.Buffer, "M%d %dh1v1h-1z", x+quiet, y+quiet)
		}
	})
	_, err := w.WriteString(`"/></svg>`)
	return err
}

func (*svgWriter) Close() error { return nil }
