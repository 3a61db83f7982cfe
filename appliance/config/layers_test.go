package config

import (
	"strings"
	"testing"

	"cardroom/appliance/games"
)

func TestTheEnvironmentOverridesTheFileAndTheDefaults(t *testing.T) {
	t.Setenv("CARDROOM_HTTP_LISTEN", "127.0.0.1:9000\r")
	t.Setenv("CARDROOM_KEYS_ADMIN", "0012345678901234")
	t.Setenv("CARDROOM_BOTS_PROFILE", "loose")
	t.Setenv("CARDROOM_PIDRO_RULES", "finnish")
	t.Setenv("CARDROOM_MQTT_LISTEN", "")
	t.Setenv("CARDROOM_DATA_DIR", "here")
	c, err := parse("/etc/room.yaml", []byte("http: {listen: 80}\nmqtt: {listen: 81}\ndata_dir: there\ntables: [{game: pidro}]"), games.All())
	if err != nil {
		t.Fatal(err)
	}
	same(t,
		[]string{c.HTTP.Listen, c.Keys.Admin, c.Bots.Profile, string(c.Form(c.Tables[0]).Values()["rules"]), c.MQTT.Listen, c.DataDir},
		[]string{"127.0.0.1:9000", "0012345678901234", "LOOSE", `"finnish"`, ":81", absolute("here")})
	same(t, mustParse(t, "").Bots.Profile, "LOOSE")
	same(t, Default(games.All()).Bots.Profile, "TRIVIAL")
}

func TestABadVariableIsNamedAndHidesNoFaultInTheFile(t *testing.T) {
	t.Setenv("CARDROOM_BOTS_ENABLED", "perhaps")
	t.Setenv("CARDROOM_KEYS_ADMIN", "twin")
	same(t, faultsOf(t, "bots: {enabled: 7}\nkeys: {reader: twin}"), []string{
		`CARDROOM_BOTS_ENABLED: "perhaps" is not true or false`,
		`CARDROOM_KEYS_ADMIN: keys.reader is the same as keys.admin: each key must be different`,
		`room.yaml:1: bots.enabled: "7" is not true or false`,
	})
}

func TestAMisspeltVariableDrawsAWarning(t *testing.T) {
	t.Setenv("CARDROOM_KEY_ADMIN", "correct-horse-battery")
	t.Setenv("CARDROOM_KIOSK_SCREEN", "2")
	same(t, mustParse(t, "").Warnings, []string{"CARDROOM_KEY_ADMIN: not a setting, so it is ignored: did you mean CARDROOM_KEYS_ADMIN?"})
}

func TestAShortKeyWorksButDrawsAWarning(t *testing.T) {
	c := mustParse(t, "keys:\n  admin: correct-horse-battery\n  reader: 0123")
	if c.Keys.Reader != "0123" || len(c.Warnings) != 1 || !strings.HasPrefix(c.Warnings[0], "room.yaml:3: keys.reader is short") {
		t.Errorf("the key is %q, with the warnings %q", c.Keys.Reader, c.Warnings)
	}
}
