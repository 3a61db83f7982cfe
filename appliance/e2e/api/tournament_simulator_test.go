package api_test

import (
	"strings"
	"testing"

	"cardroom/appliance/simulator"
	"cardroom/appliance/testbed"
	"cardroom/engine/tournament"
)

func TestTheSimulatorPlaysATournamentToItsFinishEitherWay(t *testing.T) {
	room := testbed.Start(t, "holdem: {next_hand_ms: 1}\n")
	// The second tournament on phones has players who are members already, and have a phone.
	for _, o := range []simulator.TournamentOptions{
		{Play: tournament.Physical, Players: 14}, {Play: tournament.Phones, Players: 3}, {Play: tournament.Phones, Players: 2, Variant: "omaha"},
	} {
		var last string
		o.API, o.AdminKey, o.Told = room.URL, admin, func(line string) { last = line }
		cup, err := simulator.OpenTournament(t.Context(), o)
		must(t, err)
		must(t, cup.Play(t.Context()))
		view := testbed.Get[tournament.View](room, "/api/tournaments/"+cup.ID, "")
		if view.Status != tournament.Finished || view.Entries != o.Players || !strings.HasSuffix(last, ") wins the tournament") {
			t.Errorf("%s ended as %s with %d entries and the line %q", o.Play, view.Status, view.Entries, last)
		}
	}
	expect(t, "how far the night's books are off", testbed.Get[nightResults](room, "/api/ledger", "").OffBy, 0)
}
