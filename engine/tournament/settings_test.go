package tournament

import (
	"fmt"
	"strings"
	"testing"
)

func TestBadSettingsAreRefusedWithTheirCause(t *testing.T) {
	const blinds = `"small_blind":1,"big_blind":2,"seconds":9`
	for changes, words := range map[string]string{
		`"payouts":[50,30]`:                          "sum to 80 percent",
		`"payouts":[50,30,20.5]`:                     "sum to 100.5 percent",
		`"payouts":[]`:                               "sum to 0 percent",
		`"payouts":[110,-10]`:                        "place 1 is 110",
		`"payouts":[100,0]`:                          "place 2 is 0",
		`"payouts":[66.666,33.334]`:                  "two decimals",
		`"levels":[]`:                                "at least one level",
		`"levels":null`:                              "at least one level",
		`"levels":[{"break":true,"seconds":60}]`:     "at least one level",
		`"levels":[{"small_blind":1,"big_blind":2}]`: "Row 1 of the levels: its length in seconds is 0",
		`"levels":[{"small_blind":5,"big_blind":2,"seconds":9}]`:    "the big blind is 2",
		`"levels":[{` + blinds + `,"ante":1,"big_blind_ante":1}]`:   "not both",
		`"levels":[{` + blinds + `,"ante":-1}]`:                     "the ante is -1",
		`"levels":[{` + blinds + `},{"break":true,` + blinds + `}]`: "Row 2 of the levels: a break has no blinds",
		`"levels":[{` + blinds + `,"minutes":9}]`:                   `no setting "minutes"`,
		`"levels":[` + strings.Repeat("{"+blinds+"},", 100) + `{}]`: "at most 100",
		`"seats":1`:                                "from 2 to 10",
		`"seats":8,"variant":"omaha6"`:             "Omaha is 8, and must be from 2 to 7",
		`"variant":"stud"`:                         "no variant",
		`"limit":"none"`:                           "no limit",
		`"game":"live"`:                            "no tournament of the game",
		`"play":"online"`:                          "use physical or phones",
		`"buy_in":-1`:                              "The buy-in is -1",
		`"buy_in":1.5`:                             "buy_in cannot be number 1.5",
		`"buy_in":"ten"`:                           "buy_in cannot be string",
		`"starting_stack":0`:                       "The starting stack is 0",
		`"rebuy_chips":10000001`:                   "from 1 to 10000000",
		`"rebuy_until":-1`:                         "last level for rebuys",
		`"name":"two\nlines"`:                      "one line",
		`"name":"` + strings.Repeat("å", 61) + `"`: "at most 60",
		`"bots":2`:                                 `no setting "bots"`,
	} {
		if _, err := readSettings(t, friday, "{"+changes+"}"); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%.70s: got %v, want %q", changes, err, words)
		}
	}
}

func TestDefaultsFollowFromWhatWasChosen(t *testing.T) {
	e := newEvening(t, `"seats":null,"variant":"omaha6","add_on_cost":0,"late_entry_until":0,"payouts":[33.34,33.33,33.33]`, 0)
	s := e.Settings
	same(t, "the game", fmt.Sprint(s.Name, ", ", e.view().GameName, ", ", s.Seats, " ", s.Play), "Tournament, "+s.PokerGame().Name().String()+", 7 physical")
	same(t, "the last levels", fmt.Sprint(s.LateEntryUntil, s.RebuyUntil, s.AddOnUntil), "0 3 3")
	same(t, "the prices", fmt.Sprint(s.RebuyCost, s.RebuyChips, s.AddOnCost, s.AddOnChips), "100 1000 0 1000")
}

func TestWhatPlayersHaveCountedOnCannotBeAmended(t *testing.T) {
	e := newEvening(t, "", 0)
	e.do(`amend "buy_in":50`)
	e.refuse(`amend "buy_in":50`, "changes nothing")
	e.refuse(`amend "payouts":[1]`, "must sum to 100")
	e.enter()
	e.enter()
	e.refuse(`amend "buy_in":60`, "once someone has registered")
	e.refuse(`amend "play":"phones"`, "once someone has registered")
	e.do(`amend "seats":6`, "start", `amend "rebuy_until":4`)
	e.refuse(`amend "seats":9`, "after the start")
	e.refuse(`amend "variant":"omaha"`, "after the start")
}
