package api_test

import (
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"cardroom/appliance/picture"
	"cardroom/appliance/testbed"
)

type branding struct {
	Title, Logo string
	Photos      []struct{ Name, URL string }
}

// noise returns a PNG that is larger than any other request may be.
func noise(t *testing.T, seed byte) string {
	drawn := image.NewGray(image.Rect(0, 0, 400, 300))
	_, err := rand.NewChaCha8([32]byte{seed}).Read(drawn.Pix)
	var file strings.Builder
	must(t, err)
	must(t, png.Encode(&file, drawn))
	return file.String()
}

func TestTheTitleAndPicturesSurviveBadUploadsAndARestart(t *testing.T) {
	room := testbed.Start(t, "")
	look := func() branding { return testbed.Get[branding](room, "/api/broadcast", "") }
	expect(t, "a new room's", room.Do("GET /api/broadcast", "", ""), `{"logo":null,"photos":[],"title":""}`)
	ana, annie := room.SignIn("Ana").ID, room.SignIn("Annie").ID
	room.Do("POST /admin/broadcast", admin, `{"title":" Friday\nnight "}`)
	room.Do("POST /admin/pictures/logo", admin, noise(t, 1))
	room.Do("POST /admin/pictures/"+annie, admin, noise(t, 2))
	before := look()

	expectAnswer(t, room, "POST /admin/pictures/logo", admin, "Dear Ana", http.StatusBadRequest, "not a JPEG, PNG, GIF or WebP")
	expectAnswer(t, room, "POST /admin/pictures/"+annie, admin, noise(t, 3)[:5000], http.StatusBadRequest, "cut short")
	expectAnswer(t, room, "POST /admin/pictures/logo", admin, strings.Repeat("x", picture.MaxBytes+1), http.StatusRequestEntityTooLarge, "is over")
	expectAnswer(t, room, "POST /admin/pictures/nobody", admin, noise(t, 3), http.StatusNotFound, "no member")
	expectAnswer(t, room, "POST /admin/broadcast", admin, `{"title":"`+strings.Repeat("é", 61)+`"}`, http.StatusBadRequest, "60 characters")
	expectAnswer(t, room, "POST /admin/broadcast", admin, `{}`, http.StatusBadRequest, "Give the title")
	room.Restart()
	expect(t, "what is kept", fmt.Sprint(look()), fmt.Sprint(before))
	expect(t, "the title", before.Title, "Friday night")
	for url, width := range map[string]int{before.Logo: 320, before.Photos[0].URL: 256} {
		size, format, err := image.DecodeConfig(strings.NewReader(room.Do("GET "+url, "", "")))
		must(t, err)
		expect(t, "the stored format", format, "jpeg")
		expect(t, "the stored width", size.Width, width)
	}

	room.Do("POST /admin/members/"+annie+"/merge", admin, `{"into":"`+ana+`"}`)
	before.Photos[0].Name = "Ana"
	expect(t, "after a merge", fmt.Sprint(look()), fmt.Sprint(before))
	room.Do("DELETE /admin/pictures/"+ana, admin, "")
	expect(t, "photos", len(look().Photos), 0)
	expectAnswer(t, room, "GET "+before.Photos[0].URL, "", "", http.StatusNotFound, "no such picture")
}
