package api_test

import (
	"fmt"
	"regexp"
	"testing"

	"cardroom/appliance/testbed"
)

// hidingPlaces are three deals that look alike from outside. Seat 3 folds in each.
var hidingPlaces = map[string][]string{
	"at seat 1":     {"AsKs", "QhQd", "8d3c"},
	"in the muck":   {"JhJd", "QhQd", "AsKs"},
	"still undealt": {"JhJd", "5c4c", "8d3c"},
}

func flopAtLiveTable(t *testing.T, hands []string) *testbed.Room {
	room := testbed.Start(t, threeSeats())
	room.Deal(hands...)
	room.Scan("muck", hands[2])
	room.Scan("board", "Tc7h2d")
	return room
}

func flopAtBettingTable(t *testing.T, hands []string) *testbed.Room {
	room := testbed.Start(t, dealtTable(0))
	for _, name := range []string{"Ana", "Ben", "Chloe"} {
		room.Act("main", admin, "seat_player", fmt.Sprintf(`{"name":%q,"buy_in":100}`, name))
	}
	room.Deal(hands...)
	room.Scan("muck", hands[2])
	callAround(room, func() {})
	room.Scan("board", "Tc7h2d")
	expect(t, "the street", dealersView(room).Street, "flop")
	return room
}

// askAbout reports the ace and the king of spades at an antenna, each by MQTT and by
// HTTP. It returns the answers that came before anything changed on the dealer's page.
func askAbout(t *testing.T, room *testbed.Room, device string, present bool) (answers []string) {
	unnoticed := regexp.MustCompile(`"(revision|undo)":[^,]*`)
	page := func() string { return unnoticed.ReplaceAllString(room.Do("GET /api/tables/main", admin, ""), "") }
	before, feedback := page(), room.Feedback(device)
	byMQTT := func(scan string) string { must(t, room.Publish(device, "card", scan)); return <-feedback }
	byHTTP := func(scan string) string { return fmt.Sprint(room.Try("POST /card", reader, scan)) }
	for i, send := range []func(string) string{byMQTT, byHTTP, byHTTP, byMQTT} {
		uid := testbed.UID([]string{"As", "Ks"}[i/2])
		answer := send(fmt.Sprintf(`{"device_id":%q,"pair_id":1,"uid":%q,"present":%t}`, device, uid, present))
		if page() != before {
			break
		}
		answers = append(answers, answer)
	}
	return answers
}

func TestAReaderIsAnsweredAlikeWhereverACardIsHidden(t *testing.T) {
	for kind, play := range map[string]func(*testing.T, []string) *testbed.Room{"live": flopAtLiveTable, "betting": flopAtBettingTable} {
		for _, device := range []string{"seat1", "seat2", "board", "muck"} {
			for report, present := range map[string]bool{"scan": true, "removal": false} {
				t.Run(kind+" table, "+report+" at "+device, func(t *testing.T) {
					heard := map[string][]string{}
					for where, hands := range hidingPlaces {
						heard[where] = askAbout(t, play(t, hands), device, present)
					}
					for where, answers := range heard {
						if !present && len(answers) < 4 {
							t.Errorf("with the cards %s, a removal changed the table", where)
						}
						for elsewhere, others := range heard {
							if n := min(len(answers), len(others)); where < elsewhere && fmt.Sprint(answers[:n]) != fmt.Sprint(others[:n]) {
								t.Errorf("with the cards %s the answers are %q, but %s they are %q", where, answers, elsewhere, others)
							}
						}
					}
				})
			}
		}
	}
}
