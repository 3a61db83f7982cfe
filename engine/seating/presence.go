// Package seating holds what every game with seats keeps beside its cards: who is
// still there, and the log of what has happened. Its types are immutable values.
package seating

import (
	"fmt"
	"maps"
	"time"

	"cardroom/engine"
)

// Presence is who has been heard from. It is left out of snapshots, so after a
// restart everyone's absence is counted afresh.
type Presence struct {
	visits   uint64
	visitors map[string]visitor // those who are online or at the table
}

type visitor struct {
	online bool
	visit  uint64 // the number of their latest
}

// See notes a visit. It forgets whoever is neither online nor at the table.
func (p Presence) See(seen engine.Seen, atTable func(player string) bool) Presence {
	next := Presence{visits: p.visits + 1, visitors: map[string]visitor{}}
	maps.Copy(next.visitors, p.visitors)
	next.visitors[seen.Player] = visitor{online: seen.Online, visit: next.visits}
	maps.DeleteFunc(next.visitors, func(player string, v visitor) bool { return !v.online && !atTable(player) })
	return next
}

// Absence returns a wait that ends when none of the players has been heard from
// for a time, or no wait while one of them is online. The wait's key is the given
// one followed by their latest visits, so that a visit starts it again.
func (p Presence) Absence(key string, after time.Duration, then engine.Input, players ...string) []engine.Wait {
	for _, player := range players {
		v := p.visitors[player]
		if v.online {
			return nil
		}
		key += fmt.Sprintf(":%s:%d", player, v.visit)
	}
	return []engine.Wait{{Key: key, After: after, Then: then}}
}

// Deserted is like [Presence.Absence], but for everyone, seated or not.
func (p Presence) Deserted(key string, after time.Duration, then engine.Input) []engine.Wait {
	for _, v := range p.visitors {
		if v.online {
			return nil
		}
	}
	return []engine.Wait{{Key: fmt.Sprint(key, ":", p.visits), After: after, Then: then}}
}
