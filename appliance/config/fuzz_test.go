package config

import (
	"encoding/json"
	"testing"

	"cardroom/appliance/games"
	"cardroom/engine"
)

// FuzzAddresses holds that what a parser has tidied needs no more tidying.
func FuzzAddresses(f *testing.F) {
	for _, text := range []string{"MQTTS://broker.lan/", "mqtt://[fe80::1%25eth0]:01884", "http://192.168.1.20:8080/", "[::1]:80", "8080", "/club/north/", "mqtt://cfe80::Qt:"} {
		f.Add(text)
	}
	parsers := map[string]func(string) (string, error){
		"bridge.url": parseBrokerURL, "bridge.prefix": parsePrefix, "listen": parseListen, "public_url": parsePublicURL,
	}
	f.Fuzz(func(t *testing.T, text string) {
		for key, parse := range parsers {
			if tidy, err := parse(text); err == nil {
				if again, err := parse(tidy); err != nil || again != tidy {
					t.Errorf("%s: %q was read as %q, and that as %q (%v)", key, text, tidy, again, err)
				}
			}
		}
	})
}

// FuzzTableSettings holds that settings which the admin may make are ones that the game can be set up with.
func FuzzTableSettings(f *testing.F) {
	f.Add([]byte(`{"name":"Cash","seats":6,"small_blind":5,"big_blind":10,"ante":1,"min_buy_in":100,"max_buy_in":900,"bots":1,"turn_seconds":0,"chips":"physical"}`))
	f.Add([]byte(`{"rotation":"holdem, omaha_hi_lo/fixed_limit","rotation_hands":3,"reveal":"always","broadcast_delay_seconds":30}`))
	f.Add([]byte(`{"variant":"omaha6","limit":"no_limit","seats":7,"straddle":true}`))
	f.Add([]byte(`{"rules":"finnish","cards":"real","goal":62,"hints":false}`))
	c, err := parse("room.yaml", nil, games.All())
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		var values engine.Values
		if json.Unmarshal(text, &values) != nil {
			return
		}
		for _, kind := range c.Kinds {
			table, err := c.Amended(c.NewTable("T", kind), values)
			if err != nil {
				continue
			}
			_, game := kind.Start(c.Room)
			if _, err := game.Apply(table.Settings.Setup(c.Site(table)), engine.Env{}); err != nil {
				t.Errorf("a %s table cannot be set up with them: %v", kind.Name, err)
			}
			if _, err := c.Amended(c.NewTable("T", kind), c.Form(table).Values()); err != nil {
				t.Errorf("a %s table's settings are refused when they are sent back: %v", kind.Name, err)
			}
		}
	})
}
