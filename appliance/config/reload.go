package config

import (
	"fmt"
	"slices"
)

// Succeed returns c as it can take over from a running config, and a sentence
// for each of its changes that must wait for a restart.
func (c *Config) Succeed(running *Config) (next *Config, waiting []string) {
	next = new(*c)
	hold := func(key string, changed bool) {
		if changed {
			waiting = append(waiting, key+" has changed, which needs a restart")
		}
	}
	hold("data_dir", keep(&next.DataDir, running.DataDir))
	hold("http.listen", keep(&next.HTTP.Listen, running.HTTP.Listen))
	hold("mqtt.listen", keep(&next.MQTT.Listen, running.MQTT.Listen))
	hold("http.tls_listen", keep(&next.HTTP.TLSListen, running.HTTP.TLSListen))
	hold("mqtt.tls_listen", keep(&next.MQTT.TLSListen, running.MQTT.TLSListen))
	if !c.UsesTLS() { // a port that stays open keeps its certificate
		next.TLS = running.TLS
	}
	hold("bots.proxy_url", keep(&next.Bots.ProxyURL, running.Bots.ProxyURL))
	hold("bots.proxy_timeout_ms", keep(&next.Bots.ProxyTimeoutMS, running.Bots.ProxyTimeoutMS))
	if next.Bots.Profile == "AI_PROXY" && next.Bots.ProxyURL == "" {
		hold("bots.profile", keep(&next.Bots.Profile, running.Bots.Profile))
	}
	next.Tables = slices.Clone(c.Tables)
	for _, old := range running.Tables { // closing one could drop a hand
		switch i := slices.IndexFunc(next.Tables, func(t Table) bool { return t.ID == old.ID }); {
		case i < 0:
			next.Tables = append(next.Tables, c.lingering(old))
			waiting = append(waiting, fmt.Sprintf("table %s is no longer in the file, and closing it needs a restart", old.ID))
		case next.Tables[i].Kind.Name != old.Kind.Name:
			next.Tables[i] = c.lingering(old)
			hold("the game of table "+old.ID, true)
		}
	}
	return next, waiting
}

// keep puts a running value back, and reports whether the field differed.
func keep[T comparable](field *T, running T) bool {
	changed := *field != running
	*field = running
	return changed
}

// lingering returns an old table without the antennas that c gives to another.
func (c *Config) lingering(old Table) Table {
	old.Antennas = slices.DeleteFunc(slices.Clone(old.Antennas), func(a Antenna) bool {
		return slices.ContainsFunc(c.Tables, func(t Table) bool {
			return t.ID != old.ID && slices.ContainsFunc(t.Antennas, a.overlaps)
		})
	})
	return old
}

func (a Antenna) overlaps(b Antenna) bool {
	return a.Device == b.Device && (a.Pair == nil || b.Pair == nil || *a.Pair == *b.Pair)
}
