package main

import (
	"strings"
	"testing"
)

func TestReplayPrintsALineForEachHoldemHand(t *testing.T) {
	const dealt = `variant = 'NT'
antes = [0, 0]
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [20, 20]
actions = ['d dh p1 ????', 'd dh p2 AsKd', `
	for _, c := range []struct{ name, file, flag, want, fault string }{
		{name: "one.phh", file: dealt + "'p2 f']", flag: "--json=false", want: "Hand 1: finishing stacks [20.5 19.5], net [0.5 -0.5]\n"},
		{
			name: "unknown.phh", flag: "--json", file: strings.Replace(dealt, "[20, 20]", "[inf, 20]", 1) + "'p2 f']",
			want: `{"finishing_stacks":[null,19.5],"net":[0.5,-0.5]}` + "\n",
		},
		{
			name: "three.PHHS", flag: "--json",
			file: "[1]\n" + dealt + "'p1 f']\n[2]\nvariant = 'FR'\n[3]\n" + dealt + "'p2 cbr 3', 'p1 f']",
			want: `{"error":"\"p1 f\": out of turn: the action is on p2","action_index":2}
{"error":"the variant is \"FR\", and only these can be replayed: FO/8, FT, NS, NT, PO"}
{"finishing_stacks":[19,21],"net":[-1,1]}
`,
			fault: `2 of 3 hands could not be replayed; hand 1: "p1 f": out of turn: the action is on p2`,
		},
	} {
		out, _, err := replayFile(t, c.name, c.file, c.flag)
		if out != c.want || (err == nil) != (c.fault == "") || err != nil && !strings.HasSuffix(err.Error(), c.fault) {
			t.Errorf("%s: got %v and\n%swant %q and\n%s", c.name, err, out, c.fault, c.want)
		}
	}
}
