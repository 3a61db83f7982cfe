package api_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cardroom/appliance/testbed"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/match"
)

const refereedTable = `
tables:
  - id: club
    game: pidro
    rules: finnish
    antennas:
      - {device: N, seat: 1}
      - {device: E, seat: 2}
      - {device: S, seat: 3}
      - {device: W, seat: 4}
`

// playCards scans words such as "N:Ah" at the devices that are named for the seats.
func playCards(room *testbed.Room, story string) {
	for word := range strings.FieldsSeq(story) {
		room.Scan(word[:1], word[2:])
	}
}

func awaitClub(room *testbed.Room, ok func(match.View) bool) match.View {
	return testbed.AwaitPublic(room, "club", ok)
}

func TestARefereedHandOutlastsAKillInMidTrickAndIsRecorded(t *testing.T) {
	room := testbed.Launch(t, refereedTable)
	room.Act("club", admin, "contract", `{"position":"north","amount":8,"suit":"hearts"}`)
	playCards(room, "N:Ah E:3h S:5h W:4h N:6h E:Kh")
	room.Kill()
	room.Restart()
	view := awaitClub(room, func(v match.View) bool { return len(v.CurrentTrick) == 2 })
	expect(t, "the trick", fmt.Sprint(view.CurrentTrick, *view.CurrentTurn, view.Points), "[{north {6 hearts}} {east {K hearts}}] south [6 0]")

	feedback := room.Feedback("S")
	playCards(room, "S:3h")
	expect(t, "the answer to a card played twice", <-feedback, `{"result":"already_played","pair_id":1}`)
	view = awaitClub(room, func(v match.View) bool { return len(v.Referee.Flags) == 1 })
	expect(t, "the flag", view.Referee.Flags[0].Message, "3♥ has been played already. South is still to play")
	expect(t, "the table", fmt.Sprint(len(view.CurrentTrick), view.Points, view.Scores), "2 [6 0] [0 0]")

	playCards(room, "S:7h W:5d E:Th S:2h N:Qh N:9h E:Jh E:8h")
	view = awaitClub(room, func(v match.View) bool { return len(v.Tricks) == 5 })
	expect(t, "the score", fmt.Sprint(view.Phase, view.Scores, view.Referee.Flags), "hand_complete [8 6] []")

	// The recording starts with the first contract since the restart, and has nothing of a hand in play.
	expectAnswer(t, room, "GET /admin/recording/club", admin, "", http.StatusConflict, "has no recording yet")
	room.Act("club", admin, "contract", `{"position":"east","amount":6,"suit":"clubs"}`)
	playCards(room, "E:Ac S:2c W:5c N:5s E:Jc S:Tc W:3c N:4c")
	awaitClub(room, func(v match.View) bool { return len(v.Tricks) == 2 && v.Phase == pidro.HandComplete })
	playCards(room, "N:Qd")
	room.Act("club", admin, "contract", `{"position":"west","amount":7,"suit":"spades"}`)
	playCards(room, "W:Ks")
	file := room.Do("GET /admin/recording/club", admin, "")
	expect(t, "it has a card of the next hand", strings.Contains(file, `"Qd"`) || strings.Contains(file, `"Ks"`), false)
	path := filepath.Join(t.TempDir(), "club.jsonl")
	must(t, os.WriteFile(path, []byte(file), 0o600))
	replay := room.Command()
	replay.Args = []string{replay.Path, "replay", path, "--json"}
	out, err := replay.Output()
	must(t, err)
	expect(t, "the replay", string(out), `{"bidder":"east","bid":6,"trump":"clubs",`+
		`"tricks":[["east:Ac","south:2c","west:5c","north:5s"],["east:Jc","south:Tc","west:3c","north:4c"]],`+
		`"points":{"north_south":1,"east_west":13},"scores":{"north_south":9,"east_west":19},"flags":[]}`+"\n")
}

func TestTheSimulatorsPidroHandsAreScoredAsTheyWerePlayed(t *testing.T) {
	room := testbed.Launch(t, refereedTable+"      - {device: M, role: muck}\n")
	out, err := room.Command("simulate", "--hands", "3", "--speed", "0", "--seed", "1").Output()
	must(t, err)
	hands, results := strings.Split(strings.TrimSpace(string(out)), "\n")[1:], awaitClub(room, func(match.View) bool { return true }).Results
	expect(t, "hands and results", fmt.Sprint(len(hands), len(results)), "3 3")
	file := room.Do("GET /admin/recording/club", admin, "")
	expect(t, "points had to be entered", strings.Contains(file, `"event":"points"`), false)
	for i, result := range results {
		points := fmt.Sprintf("north-south %d, east-west %d", result.Points[pidro.NorthSouth], result.Points[pidro.EastWest])
		expect(t, hands[i]+" ends with "+points, strings.HasSuffix(hands[i], points), true)
	}
}

func TestAPidroTableIsGivenItsFourAntennasByTouch(t *testing.T) {
	room := testbed.Launch(t, "tables: [{id: club, game: pidro}]\n")
	expectAnswer(t, room, "POST /admin/task", admin, `{"kind":"antennas","table":"club","seats":6}`, http.StatusConflict, "seats 1 to 4 and the muck")
	room.Do("POST /admin/task", admin, `{"kind":"antennas","table":"club"}`)
	playCards(room, "N:2c E:2c S:2c")
	doctor, _ := room.Command("doctor").Output() // it fails for other reasons too, such as a box with no backup
	expect(t, "the doctor names the seat in "+string(doctor), strings.Contains(string(doctor), "no referee, since a seat has no antenna: club (seat 4)"), true)
	playCards(room, "W:2c")
	expectAnswer(t, room, "GET /admin/task", admin, "", http.StatusOK, `"place":{"role":"muck"}`)
	expectAnswer(t, room, "POST /admin/antenna/1", admin, `{"antenna_type_name":"board","table":"club"}`, http.StatusConflict, "seats 1 to 4 and the muck")
	view := awaitClub(room, func(v match.View) bool { return v.Referee != nil })
	expect(t, "the cards", view.Cards, "real")
}
