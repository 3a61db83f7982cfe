package browser_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"cardroom/appliance/testbed"
	"cardroom/appliance/testbed/browser"
)

const (
	// stageParts must keep clear of one another, as must seatParts.
	stageParts = ".seat, .board, .street, .flag, .caption, .stage-title, .game-sign, .on-air, .qr"
	seatParts  = ".seat-name bdi, .seat-note, .seat-mark, .equity, .outs-count, .outs .card"
)

var awkwardNames = []string{
	"WWWWWWWWWWWWWWWWWWWWWWWW", "Maximilian Hohenzollern", "李小龙李小龙李小龙李小龙李小龙", "محمد عبد الرحمن بن خالد",
	"Дмитрий", "<b>Bo</b>", "Søren", "ประเสริฐ", "X", "Zoë 🂡",
}

// crowdedRoom deals to so many seats with awkward names, as far as the turn.
// Heads up, the first seat has 21 outs.
func crowdedRoom(t *testing.T, seats int) *testbed.Room {
	hands := []string{"JhTh", "2c2d", "AsKd", "AcQd", "KsQc", "6s5d", "6c5s", "Ad7c", "Kc7d", "Qs6d"}
	room := testbed.Launch(t, "http: {public_url: 'http://cardroom.test'}\n"+testbed.LiveTable(awkwardNames[:seats]...))
	room.Deal(hands[:seats]...)
	room.Scan("board", "9h8h3c4s")
	room.Do("GET /admin/player/1/hand", testbed.AdminKey, "")
	return room
}

func TestTVNeitherScrollsNorOverlaps(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	for seats := 2; seats <= 10; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) {
			room := crowdedRoom(t, seats)
			tv := openTV(t, b, room, testbed.BroadcastKey)
			tv.Wait(`document.querySelector(".qr img")?.naturalWidth`)
			sizes := []browser.Size{phone, hd}
			if seats == 2 || seats == 6 || seats == 10 {
				sizes = append(sizes, sideways, fullHD, ultraHD)
			}
			if seats == 2 {
				wantTexts(t, tv, ".outs-count", "21 outs")
			}
			wantTidy(t, tv, sizes...)

			room.Scan("board", "Ah")
			tv.WaitText(".caption", "Best hand")
			wantTidy(t, tv, phone, hd)
		})
	}
}

func wantTidy(t *testing.T, tv *browser.Page, sizes ...browser.Size) {
	t.Helper()
	for _, size := range sizes {
		tv.Resize(size)
		for _, parts := range []string{stageParts, seatParts} {
			for _, fault := range tv.LayoutFaults(parts) {
				t.Errorf("at %v: %s", size, fault)
			}
		}
	}
}

func TestNothingMovesOnAFold(t *testing.T) {
	t.Parallel()
	b := browser.Start(t)
	room := crowdedRoom(t, 6)
	tv := openTV(t, b, room, testbed.BroadcastKey)
	places := func() []browser.Box {
		boxes := tv.Boxes(".seat, .seat-plate, .seat-name bdi, .card-place, .felt, .street")
		for i := range boxes {
			boxes[i].Name = "" // It holds text, which a fold does change.
		}
		return boxes
	}

	for _, fold := range []struct {
		size browser.Size
		seat int
		card string
	}{{fullHD, 3, "As"}, {phone, 1, "Jh"}} {
		tv.Resize(fold.size)
		before := places()
		room.Scan("muck", fold.card)
		tv.WaitText(seat(fold.seat, ""), "Folded")
		if diff := cmp.Diff(before, places()); diff != "" || len(before) == 0 {
			t.Errorf("at %v, of %d parts these moved (-before +after):\n%s", fold.size, len(before), diff)
		}
	}
}
