// Package games is the one list of the games that a room can run, and declares each.
package games

import (
	"time"

	"cardroom/engine"
)

// All returns every game.
func All() engine.Kinds { return engine.Kinds{Live(), Holdem(), Pidro()} }

// anyHand fits a game's own decoder to [engine.Kind.ReadHand].
func anyHand[Hand any](read func(int, []byte) (Hand, error)) func(int, []byte) (any, error) {
	return func(version int, detail []byte) (any, error) { return read(version, detail) }
}

func seconds(n int) time.Duration { return time.Duration(n) * time.Second }

func milliseconds(n int) time.Duration { return time.Duration(n) * time.Millisecond }
