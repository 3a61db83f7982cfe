package engine

// Room is the part of the config that holds at every table.
type Room struct {
	GameTimeoutSeconds int
	Bots               Bots
	Holdem             Holdem
	Pidro              Pidro
}

// Bots governs the bots at Hold'em tables.
type Bots struct {
	Enabled     bool
	MaxPerTable int
	Profile     string
	BuyInBB     int64
	MinBankroll int64
	ThinkMS     int

	ProxyURL       string // where AI_PROXY asks for its moves; may be empty
	ProxyTimeoutMS int
}

// Holdem paces Hold'em tables.
type Holdem struct {
	TurnSeconds, NextHandMS int
}

// Pidro paces Pidro tables and picks their default rules.
type Pidro struct {
	Rules                   string
	TurnSeconds, NextHandMS int
}
