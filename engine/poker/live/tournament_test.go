package live

import (
	"testing"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/lineup"
)

func TestATournamentLendsALiveTableItsNamesAndBlinds(t *testing.T) {
	r := open(t)
	letter := engine.Write("T", lineup.SubjectOrder, lineup.Order{
		Name: "Friday", Physical: true, Game: poker.Omaha.Game(), Stakes: poker.Stakes{SmallBlind: 50, BigBlind: 100},
		Players: []lineup.Player{{Seat: 2, Name: "Eve"}},
	})
	letter.From = "CUP"
	r.must(letter)
	r.must(furnished()) // as at a restart
	view := r.view(engine.Public)
	expect(t, "the names", view.Seats[0].Name+", "+view.Seats[1].Name, "Seat 1, Eve")
	expect(t, "the blind", view.Tournament.BigBlind, 100)
	expect(t, "the game", view.GameView, poker.Omaha.Game().View(engine.Viewer{}))

	r.must(engine.Letter{From: "OTHER", Subject: engine.Farewell})
	expect(t, "whose it is", r.game.(engine.Staged).Stage().Tournament, "CUP")
	r.must(engine.Letter{From: "CUP", Subject: engine.Farewell})
	expect(t, "the table afterwards", string(r.views(r.game)), string(r.views(open(t).game)))
}
