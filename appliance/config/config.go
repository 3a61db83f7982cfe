// Package config reads the technician's YAML file into checked settings.
package config

import (
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/felt"
)

// Installed is where the package puts the config.
const Installed = "/etc/cardroom/cardroom.yaml"

// MainDeck is the name of the deck under card_ids.
const MainDeck = "main"

// Config is the effective configuration, with defaults filled in.
type Config struct {
	Path     string       // of the file, or empty if there was none
	Warnings []string     // what works but is probably not meant
	Kinds    engine.Kinds // the games that its tables may be of
	Demo     bool         // the room is the demo's, and has the page /demo

	DataDir  string // absolute
	Language string // of TVs, or empty if they follow their browsers
	HTTP     HTTP
	MQTT     MQTT
	TLS      TLS
	Log      Log
	Keys     Keys
	Decks    []Deck  // card_ids first, then in the file's order
	Tables   []Table // never empty
	Ledger   Ledger
	engine.Room
	History History
	Backup  Backup
	Bridge  Bridge
}

// HTTP is the server for pages, sockets and the API.
type HTTP struct {
	Listen    string
	TLSListen string // a second port, or empty
	PublicURL string
}

// MQTT is the embedded broker.
type MQTT struct {
	Listen    string
	TLSListen string // a second port, or empty
}

// Log says what the log may hold.
type Log struct {
	HoleCards bool
}

// Keys are the room's secrets. An empty one is generated once and kept, except for Monitor.
type Keys struct {
	Admin, Reader, Broadcast string
	Monitor                  string
}

// Deck says which tag is in which card.
type Deck struct {
	Name  string
	Cards map[tag.UID]cards.Card
}

// Antenna says what one antenna, or all those of a device, are for.
type Antenna struct {
	Device string    `json:"device"`
	Pair   *int      `json:"pair,omitempty"` // nil means all of the device's antennas
	Role   felt.Role `json:"role"`
	Seat   int       `json:"seat,omitempty"`  // for the player role; filled in if the file leaves it out
	Name   string    `json:"name,omitempty"`  // of the seat; empty if the file gives none
	Board  int       `json:"board,omitempty"` // for the board role: 2 is the second board
}

// Place returns where the antenna lies.
func (a Antenna) Place() felt.Place {
	return felt.Place{Role: a.Role, Seat: a.Seat, Second: a.Board == 2}
}

// Ledger is the room's supply of chips.
type Ledger struct {
	WelcomeChips, Bankroll int64
}

// History says how much of the past the database keeps.
type History struct {
	KeepHands int // 0 keeps them all
}

// Backup says where the numbered backups go, besides the data folder.
type Backup struct {
	Folder string // absolute, or empty
}
