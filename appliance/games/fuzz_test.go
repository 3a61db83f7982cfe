package games_test

import (
	"encoding/json"
	"errors"
	"testing"

	"cardroom/appliance/games"
	"cardroom/engine"
	"cardroom/engine/tournament"
)

// storedSettings opens a tournament, and returns the settings in its snapshot.
func storedSettings(t *testing.T, text []byte) (settings []byte, refused bool) {
	var order engine.Values
	if json.Unmarshal(text, &order) != nil {
		return nil, true
	}
	begin, err := games.ReadTournament(order)
	if errors.As(err, new(*engine.Refusal)) {
		return nil, true
	} else if err != nil {
		t.Fatalf("it failed, and did not refuse: %v", err)
	}
	var stored struct{ Settings json.RawMessage }
	snapshot, err := json.Marshal(begin("T", ""))
	format := games.TournamentFormat()
	game, unread := format.Decode(format.Version, snapshot)
	if err = errors.Join(err, unread, json.Unmarshal(snapshot, &stored)); err != nil {
		t.Fatalf("it cannot be stored: %v", err)
	}
	if _, err := json.Marshal(game.View(engine.Viewer{Role: engine.Admin})); err != nil {
		t.Fatalf("it cannot be shown: %v", err)
	}
	return stored.Settings, false
}

// FuzzTournamentSettings holds that settings are refused, or else mean the same when a host saves and reuses them.
func FuzzTournamentSettings(f *testing.F) {
	f.Add([]byte(`{"name":"Friday","game":"holdem","variant":"omaha","limit":"pot_limit","play":"phones","seats":9,"starting_stack":10000,"buy_in":100,
"levels":[{"small_blind":50,"big_blind":100,"ante":5,"seconds":900},{"break":true,"seconds":600}],"payouts":[50.25,29.75,20],
"late_entry_until":1,"rebuy_until":0,"add_on_until":2,"rebuy_cost":5,"rebuy_chips":9,"max_rebuys":3,"add_on_cost":0,"add_on_chips":null}`))
	f.Add([]byte(`{"game":"pidro","format":"round_robin","rounds":5,"rules":"finnish","goal":62,"buy_in":10,"payouts":[100],"draw_after_seconds":0,"antenna_tables":["club"]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		if first, refused := storedSettings(t, text); !refused {
			if again, _ := storedSettings(t, first); string(again) != string(first) {
				t.Errorf("it was read as\n%s\nand that as\n%s", first, again)
			}
		}
	})
}

// FuzzProposedBlinds holds that whatever structure is proposed can be played.
func FuzzProposedBlinds(f *testing.F) {
	f.Add(9, int64(10_000), 180)
	f.Add(300, int64(10_000_000), 1440)
	f.Add(2, int64(100), 20)
	f.Fuzz(func(t *testing.T, players int, stack int64, minutes int) {
		if proposal, err := tournament.Propose(players, stack, minutes); err == nil {
			text, _ := json.Marshal(proposal)
			if _, refused := storedSettings(t, text); refused {
				t.Errorf("the proposal is refused: %s", text)
			}
		}
	})
}
