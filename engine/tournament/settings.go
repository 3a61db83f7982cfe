package tournament

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"cardroom/engine"
	"cardroom/engine/poker"
)

// The bounds keep a whole pool, and all the chips in play, below the ledger's own.
const (
	maxName      = 60
	maxLevels    = 100
	maxAmount    = 10_000_000
	maxBlind     = 1_000_000_000
	maxRebuys    = 100
	longestLevel = 24 * 60 * 60

	pokerGame  = "holdem"
	usualSeats = 9
	usualStack = 10_000
	// wholePool is 100%, in the hundredths of a percent that payouts are counted in.
	wholePool = 100 * 100
)

// Play says what a tournament is played with.
type Play string

// The ways to play.
const (
	Physical Play = "physical" // real chips, which are only booked
	Phones   Play = "phones"   // entries and prizes go through the ledger
)

// Settings is what the host chooses. docs/api-tournaments.md describes each.
type Settings struct {
	Name          string  `json:"name"`
	Game          string  `json:"game"`
	Variant       string  `json:"variant"`
	Limit         string  `json:"limit"` // empty is the variant's usual one
	Play          Play    `json:"play"`
	Seats         int     `json:"seats"`
	StartingStack int64   `json:"starting_stack"`
	BuyIn         int64   `json:"buy_in"`
	Levels        []Level `json:"levels"`
	// Payouts are percentages by place. If nil, they are those suggested for the field.
	Payouts []float64 `json:"payouts"`

	// Each is the last level in which the thing may be had.
	LateEntryUntil int `json:"late_entry_until"`
	RebuyUntil     int `json:"rebuy_until"`
	AddOnUntil     int `json:"add_on_until"`

	RebuyCost  int64 `json:"rebuy_cost"`
	RebuyChips int64 `json:"rebuy_chips"`
	MaxRebuys  int   `json:"max_rebuys"`
	AddOnCost  int64 `json:"add_on_cost"`
	AddOnChips int64 `json:"add_on_chips"`
}

// Level is a time with the same blinds, or a break.
type Level struct {
	SmallBlind   int64 `json:"small_blind,omitempty"`
	BigBlind     int64 `json:"big_blind,omitempty"`
	Ante         int64 `json:"ante,omitempty"`
	BigBlindAnte int64 `json:"big_blind_ante,omitempty"`
	Break        bool  `json:"break,omitempty"`
	Seconds      int64 `json:"seconds"`
}

func (l Level) length() time.Duration { return time.Duration(l.Seconds) * time.Second }

func (l Level) isBreak() bool { return l.Break }

func (l Level) hasBlinds() bool { return !l.Break }

// ReadSettings checks the settings that a host sent, and fills in those left out.
func ReadSettings(values engine.Values) (Settings, error) {
	// Some defaults follow from other settings, so the values are read a second time, over those.
	var sent Settings
	if err := Fill(&sent, values); err != nil {
		return sent, err
	}
	s := sent.defaults()
	if err := Fill(&s, values); err != nil {
		return s, err
	}
	s.Name = cmp.Or(strings.TrimSpace(s.Name), "Tournament")
	return s, s.check()
}

// with returns the settings after some have been changed.
func (s Settings) with(changes engine.Values) (Settings, error) {
	return ReadSettings(Amended(s, changes))
}

// Amended returns a tournament's settings with some changed. A null goes back to its default.
func Amended(settings any, changes engine.Values) (values engine.Values) {
	encoded, _ := json.Marshal(settings) // they were read from JSON
	_ = json.Unmarshal(encoded, &values)
	maps.Copy(values, changes)
	return values
}

// Fill reads the values that a host sent into a tournament's settings, and refuses an unknown key.
func Fill[T any](s *T, values engine.Values) error {
	encoded, err := json.Marshal(values)
	if err := cmp.Or(err, engine.Action{Payload: encoded}.Decode(s)); err != nil {
		return err
	}
	strict := json.NewDecoder(bytes.NewReader(encoded))
	strict.DisallowUnknownFields()
	if err := strict.Decode(new(T)); err != nil {
		return malformed("A tournament has no setting %.40s", strings.TrimPrefix(err.Error(), "json: unknown field "))
	}
	return nil
}

// defaults returns what stands for each setting that is left out of s.
func (s Settings) defaults() Settings {
	stack := cmp.Or(s.StartingStack, usualStack)
	until := cmp.Or(slices.IndexFunc(s.Levels, Level.isBreak)+1, len(s.Levels))
	return Settings{
		Game: pokerGame, Variant: poker.Holdem.String(), Play: Physical, StartingStack: stack,
		Seats:          min(usualSeats, s.PokerGame().Variant.MaxSeats()),
		LateEntryUntil: until, RebuyUntil: until, AddOnUntil: until,
		RebuyCost: s.BuyIn, RebuyChips: stack, MaxRebuys: maxRebuys, AddOnCost: s.BuyIn, AddOnChips: stack,
	}
}

// PokerGame returns the variant and the limit.
func (s Settings) PokerGame() poker.Game {
	game, _ := poker.ParseGame(s.Variant, s.Limit) // check refuses what this cannot read
	return game
}

func (s Settings) check() error {
	game, err := poker.ParseGame(s.Variant, s.Limit)
	switch {
	case err != nil:
		return err
	case s.Game != pokerGame:
		return malformed("There is no tournament of the game %.20q", s.Game)
	}
	return cmp.Or(
		Within("The number of seats at a table of "+game.Variant.Name().String(), s.Seats, poker.MinPlayers, game.Variant.MaxSeats()),
		Within("The starting stack", s.StartingStack, 1, maxAmount),
		checkLevels(s.Levels),
		CheckTerms(s.Name, s.Play, s.BuyIn, s.Payouts),
		Within("The last level for late entries", s.LateEntryUntil, 0, maxLevels),
		Within("The last level for rebuys", s.RebuyUntil, 0, maxLevels),
		Within("The last level for the add-on", s.AddOnUntil, 0, maxLevels),
		Within("The cost of a rebuy", s.RebuyCost, 0, maxAmount),
		Within("The number of chips in a rebuy", s.RebuyChips, 1, maxAmount),
		Within("The number of rebuys for each player", s.MaxRebuys, 1, maxRebuys),
		Within("The cost of the add-on", s.AddOnCost, 0, maxAmount),
		Within("The number of chips in the add-on", s.AddOnChips, 1, maxAmount),
	)
}

// CheckTerms checks the settings that a tournament of any game has.
func CheckTerms(name string, play Play, buyIn int64, payouts []float64) error {
	switch {
	case utf8.RuneCountInString(name) > maxName || strings.ContainsFunc(name, unicode.IsControl):
		return malformed("A tournament's name is one line of at most %d characters", maxName)
	case play != Physical && play != Phones:
		return malformed("There is no way to play called %.20q: use physical or phones", play)
	}
	return cmp.Or(Within("The buy-in", buyIn, 0, maxAmount), checkPayouts(payouts))
}

func checkLevels(levels []Level) error {
	switch {
	case !slices.ContainsFunc(levels, Level.hasBlinds):
		return malformed("A tournament needs at least one level with blinds")
	case len(levels) > maxLevels:
		return malformed("There are %d levels and breaks, and a tournament has at most %d", len(levels), maxLevels)
	}
	for i, level := range levels {
		if err := level.check(); err != nil {
			return malformed("Row %d of the levels: %s", i+1, err)
		}
	}
	return nil
}

func (l Level) check() error {
	length := Within("its length in seconds", l.Seconds, 1, longestLevel)
	switch {
	case l.Break && l != Level{Break: true, Seconds: l.Seconds}:
		return malformed("a break has no blinds or ante")
	case l.Break:
		return length
	case l.Ante != 0 && l.BigBlindAnte != 0:
		return malformed("it may have an ante or a big blind ante, but not both")
	}
	return cmp.Or(length,
		Within("the small blind", l.SmallBlind, 1, maxBlind),
		Within("the big blind", l.BigBlind, l.SmallBlind, maxBlind),
		Within("the ante", cmp.Or(l.Ante, l.BigBlindAnte), 0, maxBlind),
	)
}

func checkPayouts(payouts []float64) error {
	var sum int64
	for i, percent := range payouts {
		if percent < 0.01 || percent > 100 || math.Abs(percent*100-float64(hundredths(percent))) > 1e-6 {
			return malformed("The payout for place %d is %g: it must be from 0.01 to 100 percent, with at most two decimals", i+1, percent)
		}
		sum += hundredths(percent)
	}
	if payouts != nil && sum != wholePool {
		return malformed("The payouts sum to %g percent, and must sum to 100", float64(sum)/100)
	}
	return Within("The number of prizes", len(payouts), 0, MaxEntrants)
}

func hundredths(percent float64) int64 { return int64(math.Round(percent * 100)) }

// Within refuses a setting that is out of its range.
func Within[N int | int64](what string, n, least, most N) error {
	if n < least || n > most {
		return malformed("%s is %d, and must be from %d to %d", what, n, least, most)
	}
	return nil
}

func malformed(format string, args ...any) error {
	return engine.Refusef(engine.Malformed, format, args...)
}
