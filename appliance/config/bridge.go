package config

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
)

// Bridge is a broker of the club's, to which the room publishes what the public may see.
type Bridge struct {
	URL                string // with a port, or empty if there is no bridge
	Username, Password string
	Prefix             string // of every topic, with no slash at either end
	CA                 string // a PEM file to trust in place of the system's authorities; absolute, or empty
	HomeAssistant      bool
}

// parseBrokerURL fills in the usual port. It never repeats the text, which may hold a password.
func parseBrokerURL(text string) (string, error) {
	u, err := url.Parse(text)
	if err == nil && u.Hostname() != "" && u.User == nil && strings.Trim(u.RequestURI(), "/") == "" {
		if usual, known := map[string]string{"mqtt": "1883", "mqtts": "8883"}[u.Scheme]; known {
			address, err := parseListen(net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), usual)))
			if err == nil {
				return (&url.URL{Scheme: u.Scheme, Host: address}).String(), nil
			}
		}
	}
	return "", errors.New(`write an address such as "mqtt://192.168.8.5:1883", or "mqtts://" for TLS, with no path or password`)
}

func parsePrefix(text string) (string, error) {
	const longest = 200
	prefix := strings.Trim(text, "/")
	if prefix == "" || prefix[0] == '$' || len(prefix) > longest || strings.ContainsAny(prefix, "+#") || !printable(prefix) {
		return "", fmt.Errorf(`%.64q cannot begin a topic: write one such as "cardroom/box", of up to %d bytes, with no +, # or leading $`, text, longest)
	}
	return prefix, nil
}

func (f *file) checkBridge(b Bridge, from map[string]origin) {
	if b.Password != "" && b.Username == "" {
		f.faultAt(from["bridge.password"], "bridge.password needs bridge.username, since MQTT sends no password without one")
	}
	if b.CA != "" && strings.HasPrefix(b.URL, "mqtt:") {
		f.warn(from["bridge.ca"], `the bridge is not encrypted until bridge.url starts with "mqtts://"`)
	}
}
