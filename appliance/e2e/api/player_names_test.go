package api_test

import (
	"encoding/json"
	"net/http"
	"testing"

	"cardroom/appliance/testbed"
)

func signInAs(name, pin string) string {
	body, _ := json.Marshal(map[string]string{"name": name, "pin": pin})
	return string(body)
}

func TestANewNameCannotPassForAnotherOrForNone(t *testing.T) {
	room := testbed.Start(t, dealtTable(0))
	room.SignIn("Alice")
	for reason, names := range map[string][]string{
		"is taken":       {"Alice\u200b", "Al\u00adice", "A\u200dlice\ufe0f", "Alice\u3164", "\u2800Alice", "\u0410lic\u0435", "Alice\U000e0041"},
		"uses that name": {"The house", "the  HOUSE\u2060", "The h\u043euse", "Bot Ada", "bot joan", "North bot", "West Bot"},
		"look blank":     {"\u2800", "\u2800\u200b\u2800", "\u0301", "\U0001d159"},
	} {
		for _, name := range names {
			status := http.StatusConflict
			if reason == "look blank" {
				status = http.StatusBadRequest
			}
			expectAnswer(t, room, "POST /api/players", "", signInAs(name, ""), status, reason)
			guest := `{"event":"seat_player","payload":{"buy_in":100,` + signInAs(name, "")[1:] + "}"
			expectAnswer(t, room, "POST /api/tables/main/actions", admin, guest, status, reason)
		}
	}
	for _, name := range []string{"Alicé", "House", "Bernard Bot", "Ana", "Ана", "Ανα", "👩\u200d🚀", "علی\u200cرضا", "山田 太郎", "7"} {
		expectAnswer(t, room, "POST /api/players", "", signInAs(name, ""), http.StatusOK, `"name":"`+name+`"`)
	}
}

func TestMembersKeepNamesThatANewcomerCouldNotHave(t *testing.T) {
	room := testbed.Start(t, "")
	stored := map[string]string{"a": "Alice", "b": "Alice\u200b", "c": "The house", "d": "\u2800", "e": "Bo\u200bb"}
	for placeholder := range stored {
		room.Do("POST /api/players", "", signInAs(placeholder, "1234"))
	}
	room.Stop()
	for placeholder, name := range stored {
		room.SQL(`UPDATE member SET name = ?1, name_key = lower(?1) WHERE name = ?2`, name, placeholder)
	}
	room.Restart()
	for _, name := range stored {
		expectAnswer(t, room, "POST /api/players", "", signInAs(name, "1234"), http.StatusOK, `"name":"`+name+`"`)
	}
	expectAnswer(t, room, "POST /api/players", "", signInAs("Bob", ""), http.StatusConflict, "is taken")
	expect(t, "members", room.SQL(`SELECT count(*) FROM member`)[0], "5")
}
