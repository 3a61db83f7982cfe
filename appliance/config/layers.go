package config

import (
	"net"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/viper"

	"cardroom/engine"
)

const (
	variablePrefix = "CARDROOM_"
	// safeKeyLength is the shortest key that draws no warning.
	safeKeyLength = 12
)

// layer puts the file's settings over those in c, and the environment's over
// both. It returns where each value that is not a default came from.
func (f *file) layer(c *Config, top map[string]entry) map[string]origin {
	all := c.settings()
	written := f.settingEntries(all, top)
	from := map[string]origin{}
	layers := viper.New()
	for _, s := range all {
		layers.SetDefault(s.key, s.value)
		// Viper is given checked text, not the file: its own YAML reader would
		// take a key such as 0123 for a number, and it keeps no line numbers.
		var text string
		if read(f, written[s.key], &text, verbatim(s.check)) {
			_ = layers.MergeConfigMap(map[string]any{s.key: text}) // never fails
			from[s.key] = origin{line: written[s.key].line}
		}
		if strings.TrimSpace(os.Getenv(s.variable())) != "" {
			layers.MustBindEnv(s.key, s.variable())
			from[s.key] = origin{variable: s.variable()}
		}
		if text = strings.TrimSpace(layers.GetString(s.key)); text != "" {
			if err := s.set(text); err != nil {
				f.faultAt(from[s.key], "%v", err)
			}
		}
	}
	f.warnOfMisspeltVariables(all)
	return from
}

// settingEntries returns the file's entries under their full keys, such as
// "http.listen".
func (f *file) settingEntries(all settings, top map[string]entry) map[string]entry {
	written := map[string]entry{}
	for _, section := range all.names("") {
		names := all.names(section + ".")
		if len(names) == 0 {
			written[section] = top[section]
			continue
		}
		for name, e := range f.fields(top[section].value, section, names) {
			e.key = section + "." + name
			written[e.key] = e
		}
	}
	return written
}

// warnOfMisspeltVariables passes over names that are far from any setting, as
// scripts may have variables of their own.
func (f *file) warnOfMisspeltVariables(all settings) {
	var known []string
	for _, s := range all {
		known = append(known, strings.TrimPrefix(s.variable(), variablePrefix))
	}
	for _, assignment := range os.Environ() {
		variable, _, _ := strings.Cut(assignment, "=")
		name, ours := strings.CutPrefix(variable, variablePrefix)
		if !ours || slices.Contains(known, name) {
			continue
		}
		if near := nearest(name, known); near != "" {
			f.warn(origin{variable: variable}, "not a setting, so it is ignored: did you mean %s%s?", variablePrefix, near)
		}
	}
}

// compareKeys refuses a key that has two jobs: every reader would be an admin.
func (f *file) compareKeys(keys Keys, from map[string]origin) {
	const generated = ", or leave it out to have one generated"
	holders := map[string]string{}
	for _, key := range []struct{ name, text, otherwise string }{
		{"keys.admin", keys.Admin, generated}, {"keys.reader", keys.Reader, generated}, {"keys.broadcast", keys.Broadcast, generated},
		{"keys.monitor", keys.Monitor, ""},
	} {
		if key.text == "" {
			continue
		}
		if first, taken := holders[key.text]; taken {
			f.faultAt(blame(from[key.name], from[first]), "%s is the same as %s: each key must be different", key.name, first)
		}
		holders[key.text] = key.name
		if utf8.RuneCountInString(key.text) < safeKeyLength {
			f.warn(from[key.name], "%s is short enough to guess: use %d characters or more%s", key.name, safeKeyLength, key.otherwise)
		}
	}
}

func (f *file) comparePorts(c *Config, from map[string]origin) {
	ports := c.Ports()
	for i, a := range ports {
		host, port, _ := net.SplitHostPort(a.Listen) // it has been through parseListen
		for _, b := range ports[i+1:] {
			otherHost, otherPort, _ := net.SplitHostPort(b.Listen)
			if port == otherPort && port != "0" && (host == otherHost || host == "" || otherHost == "") {
				f.faultAt(blame(from[b.Key], from[a.Key]), "%s and %s both use port %s", a.Key, b.Key, port)
			}
		}
	}
}

func (f *file) requireProxy(bots engine.Bots, from map[string]origin) {
	if bots.Profile == "AI_PROXY" && bots.ProxyURL == "" {
		f.faultAt(from["bots.profile"], "the profile AI_PROXY needs bots.proxy_url, the address that chooses its moves")
	}
}

// blame picks which of two clashing values to point at: the one set last.
func blame(a, b origin) origin {
	if a.variable == "" && (b.variable != "" || b.line > a.line) {
		return b
	}
	return a
}
