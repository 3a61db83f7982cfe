package poker

// MaxChips bounds every stack and forced bet, so that no sum overflows.
const MaxChips int64 = 1 << 59

// Stakes are the forced bets of an ordinary game.
type Stakes struct {
	SmallBlind int64 `json:"small_blind"`
	BigBlind   int64 `json:"big_blind"`
	Ante       int64 `json:"ante,omitzero"`
	// BigBlindAnte says that the big blind alone pays Ante, as dead money.
	BigBlindAnte bool `json:"big_blind_ante,omitzero"`
}

// Setup is a hand's forced bets in full, for games that [Stakes] cannot describe.
type Setup struct {
	Variant Variant
	Entries []Entry // by position
	MinBet  int64
	// DeadAntes puts every ante in the main pot. Otherwise antes count toward
	// side pots as bets do.
	DeadAntes bool
}

// Entry is what a player brings to a hand and must put in.
type Entry struct {
	Stack int64 `json:"stack"`
	Ante  int64 `json:"ante,omitzero"`
	Blind int64 `json:"blind,omitzero"` // or a straddle
	// Post marks a newcomer's blind, which does not change who acts first.
	Post bool `json:"post,omitzero"`
}

// Blinds returns the positions of the blinds in a hand of that many players.
func Blinds(players int) (small, big int) {
	if players == 2 {
		return 1, 0
	}
	return 0, 1
}

// New starts a hand with these stacks, by position, and takes its forced bets.
func New(stakes Stakes, stacks ...int64) (Hand, error) {
	small, big := Blinds(len(stacks))
	return NewWithBlinds(stakes, small, big, stacks...)
}

// Nobody is the position of a small blind that is not posted.
const Nobody = -1

// NewWithBlinds is [New] with the blinds at these positions, for a table at which
// players have come or gone.
func NewWithBlinds(stakes Stakes, small, big int, stacks ...int64) (Hand, error) {
	entries := make([]Entry, len(stacks))
	for i, stack := range stacks {
		entries[i].Stack = stack
		if i == big || !stakes.BigBlindAnte {
			entries[i].Ante = stakes.Ante
		}
		switch i {
		case small:
			entries[i].Blind = stakes.SmallBlind
		case big:
			entries[i].Blind = stakes.BigBlind
		}
	}
	if stakes.SmallBlind > stakes.BigBlind {
		return Hand{}, malformed("The small blind cannot be above the big blind")
	}
	return Setup{Entries: entries, MinBet: stakes.BigBlind, DeadAntes: stakes.BigBlindAnte}.Start()
}

// Start starts a hand and takes its forced bets.
func (s Setup) Start() (Hand, error) {
	if err := s.check(); err != nil {
		return Hand{}, err
	}
	h := Hand{
		Variant: s.Variant, Awaits: AwaitHole, Size: len(s.Entries),
		MinBet: s.MinBet, FullRaise: s.MinBet, DeadAntes: s.DeadAntes,
	}
	for i, entry := range s.Entries {
		h.Players[i] = Player{Entry: entry, Stack: entry.Stack}
	}
	h.takeAntes()
	h.takeBlinds()
	return h, nil
}

func (s Setup) check() error {
	if n := len(s.Entries); n < MinPlayers || n > MaxPlayers {
		return malformed("A hand needs %d to %d players, not %d", MinPlayers, MaxPlayers, n)
	}
	if s.MinBet < 1 || s.MinBet > MaxChips {
		return malformed("The smallest bet cannot be %d", s.MinBet)
	}
	for _, entry := range s.Entries {
		switch {
		case entry.Stack < 1 || entry.Stack > MaxChips:
			return malformed("A stack cannot be %d", entry.Stack)
		case entry.Ante < 0 || entry.Ante > MaxChips:
			return malformed("An ante cannot be %d", entry.Ante)
		case entry.Blind < 0 || entry.Blind > MaxChips:
			return malformed("A blind cannot be %d", entry.Blind)
		}
	}
	return nil
}

func (h *Hand) takeAntes() {
	// Someone who antes for the whole table, and is short, pays the blind first.
	blindFirst := h.DeadAntes && h.count(func(p *Player) bool { return p.Entry.Ante > 0 }) == 1
	for i, p := range h.all() {
		ante := p.Entry.Ante
		if blindFirst {
			ante = min(ante, p.Stack-p.Entry.Blind)
		}
		if ante > 0 {
			h.record(i, Ante, p.pay(ante))
		}
		if h.DeadAntes {
			p.Dead, p.Bet = p.Bet, 0
		}
	}
	h.gatherBets()
}

// takeBlinds leaves Actor at the largest blind, after which the betting opens.
func (h *Hand) takeBlinds() {
	h.Actor = h.Size - 1
	var largest int64
	small, _ := Blinds(h.Size)
	for i, p := range h.from(small) {
		blind := p.Entry.Blind
		if blind == 0 {
			continue
		}
		if p.Stack > 0 {
			h.record(i, Blind, p.pay(blind))
		}
		h.Level = max(h.Level, blind)
		if blind >= largest && !p.Entry.Post {
			h.Actor, largest = i, blind
		}
	}
}
