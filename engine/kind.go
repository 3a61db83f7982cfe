package engine

import (
	"maps"
	"slices"
)

// Kind is all that the appliance needs to know of a game.
type Kind struct {
	Name  string // in the config, the API and the database
	Title string // for the admin, such as "Hold’em"
	Blurb string // a few words that tell it from the other games

	// Start returns how to read the game's snapshots, and a table at which nothing has happened.
	Start func(Room) (Format, Game)
	// Settings returns a table's settings with nothing chosen.
	Settings func() Settings
	// Asks holds the keys of the settings that the admin is asked for when adding a table.
	Asks     []string
	Antennas AntennaUse
	// OnlySeats, if set, says that its cards are followed by the antennas of exactly so many seats.
	// Such a table may have a muck too, but has no board.
	OnlySeats int
	// Tape, if set, starts a recording of its antennas' reads, at a game that has not yet been told the time.
	Tape func(Format, Game) Tape
	// Commands holds what a command card can stand for, by name. A card is tried at whichever table it is tapped.
	Commands map[string]Action
	// Pages holds its screens by the first word of their address: "tv", "play", "dealer"
	// or "overlay". Players can open a table of any game that has "play".
	Pages    map[string]Page
	BotNames []string // which no player may take

	// Foreign, if set, judges a setting in a player's order that only other games have.
	Foreign func(key, value string) error
	// QuickBuyIn is the least buy-in at a table that has the default settings. Quick Seat
	// opens tables of the first game that gives one.
	QuickBuyIn int64

	// ReadHand decodes a stored [Record.Detail]. The history pages need a replay.Hand.
	ReadHand func(version int, detail []byte) (any, error)
	// PHH, if set, writes what ReadHand returned as a viewer may know it, and says which
	// of its table's hands it was. The file of a hand that was voided is nil.
	PHH func(hand any, table string, viewer Viewer) (file []byte, number int, err error)
	// Export, if set, begins an export of a table's history. The function takes each
	// stored hand in order, and returns the lines that follow from it, if any.
	Export func() func(version int, detail []byte) ([]byte, error)
}

// AntennaUse says whether a game is dealt with real cards.
type AntennaUse uint8

// The uses.
const (
	NoAntennas    AntennaUse = iota
	TakesAntennas            // it is dealt by hand once it has an antenna at a seat
	NeedsAntennas            // it is always dealt by hand
)

// HasPage reports whether the game has a screen such as "dealer".
func (k Kind) HasPage(name string) bool { return k.Pages[name] != Page{} }

// Kinds is the games that a room can run. The first is that of a table that names none.
type Kinds []Kind

// Find returns the game of that name.
func (all Kinds) Find(name string) (Kind, bool) {
	return all.First(func(k Kind) bool { return k.Name == name })
}

// First returns the first game that passes a test.
func (all Kinds) First(passes func(Kind) bool) (Kind, bool) {
	if i := slices.IndexFunc(all, passes); i >= 0 {
		return all[i], true
	}
	return Kind{}, false
}

// Commands returns those of all the games.
func (all Kinds) Commands() map[string]Action {
	commands := map[string]Action{}
	for _, k := range all {
		maps.Copy(commands, k.Commands)
	}
	return commands
}

// Names returns the games' names.
func (all Kinds) Names() (names []string) {
	for _, k := range all {
		names = append(names, k.Name)
	}
	return names
}
