// Package history serves the finished hands of every game, each as its reader
// may know it. It is the one place that decides when the broadcast key may see a
// stored hand's hidden cards.
package history

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"

	"cardroom/appliance/table"
	"cardroom/engine"
	"cardroom/engine/replay"
	"cardroom/storage"
)

// pageSize is how many hands a page lists.
const pageSize = 25

// Archive reads history. It keeps nothing of its own.
type Archive struct {
	Store *storage.Store
	Room  *table.Room
	Kinds engine.Kinds
}

// Entry is a hand in a list.
type Entry struct {
	ID    string `json:"id"`
	Table string `json:"table"`
	Game  string `json:"game"`
	// Ended is only a label, since the clock may have been wrong.
	Ended string `json:"ended_at"`
	replay.Gist
}

// Page is a run of hands, the latest deal first.
type Page struct {
	Hands []Entry `json:"hands"`
	// Next is the cursor of the page after this one, or nil if there is none.
	Next *int64 `json:"next"`
}

// Replay is a hand in full.
type Replay struct {
	Entry
	replay.Story
	Pages      string `json:"pages"`      // the folder of the scripts that draw its views
	Exportable bool   `json:"exportable"` // as PHH
}

// Page lists the finished hands before a cursor, or the latest if it is 0. An
// empty table means every table.
func (a Archive) Page(table string, before int64, viewer engine.Viewer) (Page, error) {
	games, err := a.Store.GamesBefore(table, cmp.Or(before, math.MaxInt64), pageSize+1)
	page := Page{Hands: []Entry{}}
	if len(games) > pageSize {
		games, page.Next = games[:pageSize], &games[pageSize-1].Seq
	}
	for _, game := range games {
		page.Hands = append(page.Hands, a.listed(game, viewer))
	}
	return page, err
}

// Entry returns a finished hand as a page lists it.
func (a Archive) Entry(id string, viewer engine.Viewer) (Entry, error) {
	game, err := a.Finished(id)
	if err != nil {
		return Entry{}, err
	}
	return a.listed(game, viewer), nil
}

func (a Archive) listed(game storage.Game, viewer engine.Viewer) Entry {
	hand, err := Read[replay.Hand](a, game)
	if err != nil { // one damaged row must not hide the others
		return entry(game, replay.Unread(viewer))
	}
	return entry(game, hand.Gist(a.Onlooker(game, viewer)))
}

// Replay retells a finished hand.
func (a Archive) Replay(id string, viewer engine.Viewer) (Replay, error) {
	game, err := a.Finished(id)
	if err != nil {
		return Replay{}, err
	}
	viewer = a.Onlooker(game, viewer)
	var story replay.Story
	hand, err := Read[replay.Hand](a, game)
	if err == nil {
		story, err = hand.Retell(viewer)
	}
	if err != nil { // the cause may name a card, so it stays out of the answer
		return Replay{}, engine.Refuse(engine.Illegal, "hand.damaged")
	}
	kind, _ := a.Kinds.Find(game.Kind)
	return Replay{entry(game, hand.Gist(viewer)), story, path.Dir(kind.Pages["tv"].Name), kind.PHH != nil}, nil
}

// Finished returns a stored deal, hidden cards and all, unless it is still being played.
func (a Archive) Finished(id string) (storage.Game, error) {
	game, err := a.Store.Game(id)
	switch {
	case err != nil:
		return storage.Game{}, err
	case game == nil:
		return storage.Game{}, engine.Refuse(engine.Missing, "hand.not_found", "id", fmt.Sprintf("%.40q", id))
	case game.Ended == "":
		return storage.Game{}, engine.Refuse(engine.Illegal, "hand.in_play")
	case game.Detail == nil:
		return storage.Game{}, engine.Refuse(engine.Illegal, "hand.unfinished")
	}
	return *game, nil
}

// Onlooker says as whom a viewer reads a deal that has just been loaded. The
// broadcast key counts as the public until the table's own feed has aired the
// deal, and always if players opened the table or it is no longer in the room.
// [table.Table.Aired] says when its reading is announced on the other screens.
func (a Archive) Onlooker(game storage.Game, viewer engine.Viewer) engine.Viewer {
	if viewer.Role == engine.Player {
		viewer.Player = a.playedAs(game, viewer.Player)
	}
	if viewer.Role != engine.Broadcast {
		return viewer
	}
	if t, err := a.Room.Find(game.Table); err == nil && t.ID() == game.Table && !game.Private && t.Aired(game.ID) {
		return viewer
	}
	return viewer.Public()
}

// playedAs returns the id by which a deal knows a member: their own, or that of someone
// who has been merged into them. Ids are UUIDs, so a deal has one only if it means it.
func (a Archive) playedAs(game storage.Game, member string) string {
	knows := func(id string) bool { return bytes.Contains(game.Detail, []byte(id)) }
	if knows(member) {
		return member
	}
	former, _ := a.Store.FormerIDs(member) // without them, the member only sees less
	if i := slices.IndexFunc(former, knows); i >= 0 {
		return former[i]
	}
	return member
}

func entry(game storage.Game, gist replay.Gist) Entry {
	return Entry{ID: game.ID, Table: game.Table, Game: game.Kind, Ended: game.Ended, Gist: gist}
}

// Read decodes a stored deal, which must be a Hand.
func Read[Hand any](a Archive, game storage.Game) (hand Hand, err error) {
	kind, ok := a.Kinds.Find(game.Kind)
	if !ok || kind.ReadHand == nil {
		return hand, fmt.Errorf("no game is called %q", game.Kind)
	}
	decoded, err := kind.ReadHand(game.Version, game.Detail)
	if hand, ok = decoded.(Hand); err == nil && !ok {
		err = fmt.Errorf("a hand of %s cannot be read as a %T", game.Kind, hand)
	}
	return hand, err
}
