package config

import (
	"math"
	"slices"
	"strings"

	"cardroom/engine"
)

const (
	hour = 60 * 60 // in seconds
	// maxChips keeps sums of balances exact in a browser's numbers.
	maxChips int64 = 1_000_000_000_000
)

// Default returns the settings that apply with no file and no environment.
func Default(kinds engine.Kinds) *Config {
	c := defaults(kinds)
	c.DataDir = absolute(c.DataDir)
	return c
}

func defaults(kinds engine.Kinds) *Config {
	c := &Config{
		Kinds:   kinds,
		DataDir: "data",
		HTTP:    HTTP{Listen: ":8080"},
		MQTT:    MQTT{Listen: ":1883"},
		Log:     Log{HoleCards: true},
		Ledger:  Ledger{WelcomeChips: 1000, Bankroll: 100_000},
		Bridge:  Bridge{Prefix: "cardroom/box"},
		History: History{KeepHands: 50_000},
		Room: engine.Room{
			GameTimeoutSeconds: 600,
			Bots:               engine.Bots{Enabled: true, MaxPerTable: 2, Profile: "TRIVIAL", BuyInBB: 100, MinBankroll: 1000, ThinkMS: 1200, ProxyTimeoutMS: 2000},
			Holdem:             engine.Holdem{TurnSeconds: 30, NextHandMS: 5000},
			Pidro:              engine.Pidro{Rules: "house", TurnSeconds: 45, NextHandMS: 5000},
		},
	}
	c.Tables = []Table{c.NewTable(mainTable, kinds[0])}
	return c
}

// settings lists every key that holds a single value. The file, the environment
// and the JSON form all work from this list.
func (c *Config) settings() settings {
	chips, turn, pause := between(0, maxChips), between(0, 24*hour), between(0, 1000*hour)
	return settings{
		bind("data_dir", &c.DataDir, verbatim(checkPath)),
		bind("language", &c.Language, oneOf(append(engine.Languages(), "")...)),
		bind("http.listen", &c.HTTP.Listen, parseListen),
		bind("http.tls_listen", &c.HTTP.TLSListen, parseListen),
		bind("http.public_url", &c.HTTP.PublicURL, parsePublicURL),
		bind("mqtt.listen", &c.MQTT.Listen, parseListen),
		bind("mqtt.tls_listen", &c.MQTT.TLSListen, parseListen),
		bind("tls.cert", &c.TLS.Cert, verbatim(checkPath)),
		bind("tls.key", &c.TLS.Key, verbatim(checkPath)),
		bind("log.hole_cards", &c.Log.HoleCards, parseSwitch),
		bind("keys.admin", &c.Keys.Admin, verbatim(checkKey)),
		bind("keys.reader", &c.Keys.Reader, verbatim(checkKey)),
		bind("keys.broadcast", &c.Keys.Broadcast, verbatim(checkKey)),
		bind("keys.monitor", &c.Keys.Monitor, verbatim(checkKey)),
		bind("game_timeout_seconds", &c.GameTimeoutSeconds, between(math.MinInt32, math.MaxInt32)),
		bind("ledger.welcome_chips", &c.Ledger.WelcomeChips, chips),
		bind("ledger.bankroll", &c.Ledger.Bankroll, chips),
		bind("bots.enabled", &c.Bots.Enabled, parseSwitch),
		bind("bots.max_per_table", &c.Bots.MaxPerTable, between(0, 2)),
		bind("bots.profile", &c.Bots.Profile, oneOf("TRIVIAL", "TIGHT", "LOOSE", "AI_PROXY")),
		bind("bots.buy_in_bb", &c.Bots.BuyInBB, between[int64](1, 10_000)),
		bind("bots.min_bankroll", &c.Bots.MinBankroll, chips),
		bind("bots.think_ms", &c.Bots.ThinkMS, pause),
		bind("bots.proxy_url", &c.Bots.ProxyURL, verbatim(checkProxyURL)),
		bind("bots.proxy_timeout_ms", &c.Bots.ProxyTimeoutMS, between(1, 10_000)), // well within what a table allows a bot
		bind("holdem.turn_seconds", &c.Holdem.TurnSeconds, turn),
		bind("holdem.next_hand_ms", &c.Holdem.NextHandMS, pause),
		bind("pidro.rules", &c.Pidro.Rules, oneOf("house", "finnish")),
		bind("pidro.turn_seconds", &c.Pidro.TurnSeconds, turn),
		bind("pidro.next_hand_ms", &c.Pidro.NextHandMS, pause),
		bind("history.keep_hands", &c.History.KeepHands, between(0, math.MaxInt32)),
		bind("backup.folder", &c.Backup.Folder, verbatim(checkPath)),
		bind("bridge.url", &c.Bridge.URL, parseBrokerURL),
		bind("bridge.username", &c.Bridge.Username, verbatim(checkKey)),
		bind("bridge.password", &c.Bridge.Password, verbatim(checkKey)),
		bind("bridge.prefix", &c.Bridge.Prefix, parsePrefix),
		bind("bridge.ca", &c.Bridge.CA, verbatim(checkPath)),
		bind("bridge.home_assistant", &c.Bridge.HomeAssistant, parseSwitch),
	}
}

// setting ties a key, "name" or "section.name", to its field of a [Config].
type setting struct {
	key   string
	value any // of the field when it was bound
	check func(text string) error
	set   func(text string) error
}

func bind[T any](key string, field *T, parse parser[T]) setting {
	return setting{
		key:   key,
		value: *field,
		check: func(text string) error { _, err := parse(text); return err },
		set:   func(text string) error { return parseInto(field, text, parse) },
	}
}

// secret reports whether the value must not be shown.
func (s setting) secret() bool {
	return strings.HasPrefix(s.key, "keys.") || s.key == "bridge.password"
}

// variable returns the environment variable that overrides the setting.
func (s setting) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

type settings []setting

// names returns the keys one level below a prefix, which is "" or "section.".
func (all settings) names(prefix string) []string {
	var names []string
	for _, s := range all {
		if rest, below := strings.CutPrefix(s.key, prefix); below {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}
