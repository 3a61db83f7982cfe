package games

import (
	"encoding/json"

	"cardroom/engine"
	"cardroom/engine/tournament"
	"cardroom/engine/tournament/pairs"
)

// ReadTournament checks a host's settings for a tournament of any game, and returns how to begin it.
func ReadTournament(order engine.Values) (begin func(id, key string) tournament.Listed, err error) {
	var game string
	_ = json.Unmarshal(order["game"], &game) // poker's settings refuse what is not text
	if game == pairs.Game {
		settings, err := pairs.ReadSettings(order)
		return func(id, key string) tournament.Listed { return pairs.New(id, key, settings) }, err
	}
	settings, err := tournament.ReadSettings(order)
	return func(id, key string) tournament.Listed { return tournament.New(id, key, settings) }, err
}

// TournamentFormat reads the snapshot of a tournament of any game.
func TournamentFormat() engine.Format {
	format := tournament.Format()
	poker := format.Decode
	format.Decode = func(version int, snapshot []byte) (engine.Game, error) {
		var head struct{ Settings struct{ Game string } }
		if json.Unmarshal(snapshot, &head) == nil && head.Settings.Game == pairs.Game {
			return pairs.Decode(snapshot)
		}
		return poker(version, snapshot)
	}
	return format
}
