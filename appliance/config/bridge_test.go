package config

import (
	"strings"
	"testing"

	"cardroom/appliance/games"
)

func TestTheBridgeGetsItsUsualPortAndATidyPrefix(t *testing.T) {
	for url, want := range map[string]string{
		"mqtt://broker.lan": "mqtt://broker.lan:1883", "MQTTS://broker.lan/": "mqtts://broker.lan:8883", "mqtt://[::1]:01884": "mqtt://[::1]:1884",
	} {
		c := mustParse(t, "bridge: {url: '"+url+"', username: box, password: 0123, prefix: /club/north/, home_assistant: yes}")
		same(t, c.Bridge, Bridge{URL: want, Username: "box", Password: "0123", Prefix: "club/north", HomeAssistant: true})
	}
}

func TestABadBridgeIsNamedWithoutItsPassword(t *testing.T) {
	for text, want := range map[string]string{
		"url: 192.168.8.5:1883":          "write an address such as",
		"url: http://broker.lan":         "write an address such as",
		"url: mqtt://broker.lan:99999":   "write an address such as",
		"url: mqtt://box:hunter2@broker": "no path or password",
		"url: mqtt://broker.lan/club":    "no path or password",
		"password: hunter2":              "needs bridge.username",
		"prefix: club/+":                 "cannot begin a topic",
		"prefix: $SYS":                   "cannot begin a topic",
	} {
		_, err := parse("room.yaml", []byte("bridge:\n  "+text), games.All())
		if err == nil || !strings.Contains(err.Error(), "room.yaml:2") || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gave %v, want its line and %q", text, err, want)
		}
	}
}
