package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"

	"cardroom/engine"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

// maxBotRun caps the moves that bots may choose on one street with no human's
// between them. Past it they check or fold, which ends any raising war.
const maxBotRun = 32

// noPolicy is the version in the audit record of a move that no policy was asked for.
const noPolicy = "none"

// Policies holds the policy of each profile that the appliance can play.
type Policies map[string]bot.Policy

// Audit is the record of one move by a bot. Its reason and its dice can give the
// bot's cards away.
type Audit struct {
	Actor         string       `json:"actor"` // always "BOT"
	BotUserID     string       `json:"botUserId"`
	BotProfile    string       `json:"botProfile"`
	TableID       string       `json:"tableId"`
	SeatNo        int          `json:"seatNo"`
	PolicyVersion string       `json:"policyVersion"`
	Street        poker.Street `json:"street"`
	Action        poker.Kind   `json:"action"`
	To            int64        `json:"to,omitempty"`
	// FailedClosed says that the policy gave no usable move, and Reason says why.
	FailedClosed bool     `json:"failedClosed"`
	Reason       string   `json:"reason"`
	Seed         *uint64  `json:"seed,omitempty"`
	Roll         *float64 `json:"roll,omitempty"`
}

// botTurn returns the wait in which a bot chooses its move.
func (t *table) botTurn(position int) engine.Wait {
	sight, profile := t.Hand.Play.Sight(position), t.Hand.Players[position].Profile
	key := fmt.Sprintf("bot:%s:%d:%d", t.Hand.ID, len(sight.History), t.revisions)
	wait := engine.Wait{Key: key, After: t.Setup.Bots.Think}
	failClosed := func(version, cause string) timer {
		decision := bot.FailClosed(sight.Options, errors.New(cause))
		decision.Version = version
		return botMove(position, decision)
	}
	switch policy := t.policies[profile]; {
	case policy == nil:
		wait.Then = failClosed(noPolicy, "this appliance has no policy for "+profile)
	case t.BotRun >= maxBotRun:
		wait.Then = failClosed(policy.Version(), fmt.Sprintf("bots have reached their cap of %d moves in a row", maxBotRun))
	default:
		wait.Then = failClosed(policy.Version(), "the policy did not answer in time")
		wait.Think = func(ctx context.Context, random *rand.Rand) engine.Input {
			// The seed has 53 bits, so that any reader of JSON gets it back exactly.
			return botMove(position, bot.Play(ctx, policy, sight, random.Uint64N(1<<53)))
		}
	}
	return wait
}

func botMove(position int, decision bot.Decision) timer {
	return func(s *step) error {
		p := s.Hand.Players[position]
		audit := Audit{
			Actor: "BOT", BotUserID: p.PlayerID, BotProfile: p.Profile, TableID: s.Setup.Table, SeatNo: p.Seat,
			PolicyVersion: decision.Version, Street: s.Hand.Play.Street(), Action: decision.Move.Kind, To: decision.Move.To,
			FailedClosed: decision.Failed, Reason: decision.Reason,
		}
		if dice := decision.Dice; dice != nil {
			audit.Seed, audit.Roll = &dice.Seed, &dice.Roll
		}
		s.Hand.Audits = append(s.Hand.Audits, audit)
		s.out.Events = append(s.out.Events, audit.event(s.Hand))
		s.BotRun++
		return s.play(position, decision.Move)
	}
}

func (a Audit) event(d *Deal) engine.Event {
	event := engine.Event{
		Name: "bot_action", Message: "Bot acted", Recorded: true,
		Attrs: d.attrs(
			slog.String("actor", a.Actor), slog.String("botUserId", a.BotUserID), slog.String("botProfile", a.BotProfile),
			slog.String("tableId", a.TableID), slog.Int("seatNo", a.SeatNo), slog.String("policyVersion", a.PolicyVersion),
			slog.String("street", string(a.Street)), slog.String("action", string(a.Action)), slog.Int64("to", a.To),
			slog.Bool("failedClosed", a.FailedClosed)),
		Secret: []slog.Attr{slog.String("reason", a.Reason)},
	}
	if a.FailedClosed {
		event.Level = slog.LevelWarn
	}
	if a.Seed != nil {
		event.Secret = append(event.Secret, slog.Uint64("seed", *a.Seed), slog.Float64("roll", *a.Roll))
	}
	return event
}

// BotNames returns every name that a bot can have.
func BotNames() (names []string) {
	for seat := range poker.MaxPlayers {
		names = append(names, botAt("", seat+1, "").Name)
	}
	return names
}
