// Package games is the one list of the games that a room can run, and declares each.
package games

import (
	"encoding/json"
	"time"

	"cardroom/engine"
)

// All returns every game.
func All() engine.Kinds { return engine.Kinds{Live(), Holdem(), Pidro()} }

// readHand decodes a stored hand of a game whose records have had one version.
func readHand[Hand any](_ int, detail []byte) (any, error) {
	hand := new(Hand)
	return hand, json.Unmarshal(detail, hand)
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
