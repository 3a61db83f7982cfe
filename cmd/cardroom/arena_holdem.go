package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"cardroom/appliance/arena"
	"cardroom/appliance/proxy"
	"cardroom/engine/poker"
	"cardroom/engine/poker/bot"
)

const (
	holdemPlayers = "TRIVIAL, TIGHT, LOOSE, AI_PROXY, ALWAYS_RAISE, ALWAYS_POT and ALWAYS_ALL_IN"
	arenaBigBlind = 10
	maxArenaStack = 10_000 // in big blinds
)

func arenaHoldemCommand(flags *arenaFlags) *cobra.Command {
	var match holdemMatch
	var configPath string
	command := &cobra.Command{
		Use:   "holdem [PLAYER [RIVAL]]",
		Short: "Measure what one poker policy wins from another",
		Long: "Measure what one poker policy wins from another, by default TIGHT from TRIVIAL.\n" +
			"The players are " + holdemPlayers + ".",
		Example: "  cardroom arena holdem LOOSE TIGHT --seats 6 --hands 100000\n  cardroom arena holdem --variant omaha_hi_lo --limit fixed_limit",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			match.Players = [2]string{bot.Tight, bot.Trivial}
			for side, name := range args {
				match.Players[side] = strings.ReplaceAll(strings.ToUpper(name), "-", "_")
			}
			return runArena(cmd, flags, "hands", match.Hands, func(plan arena.Plan) (holdemResult, error) {
				return match.run(cmd.Context(), plan, configPath)
			})
		},
	}
	command.Flags().IntVar(&match.Hands, "hands", 20_000, "the `number` of hands, counting both sides of each deal")
	command.Flags().IntVar(&match.Seats, "seats", 2, "the `number` of seats, which the two players take in turn")
	command.Flags().Int64Var(&match.Stack, "stack", 100, "the big `blinds` that each seat starts every hand with")
	command.Flags().StringVar(&match.Variant, "variant", "holdem", "the `name` of the game: "+strings.Join(poker.VariantNames, ", "))
	command.Flags().StringVar(&match.Limit, "limit", "", "the `name` of the limit: "+strings.Join(poker.LimitNames, ", ")+" (default the variant's usual one)")
	command.Flags().StringVar(&configPath, "config", "", "the config `file` that gives AI_PROXY its address")
	return command
}

type holdemMatch struct {
	Players [2]string `json:"players"`
	Hands   int       `json:"hands"`
	Seats   int       `json:"seats"`
	Stack   int64     `json:"stack_bb"`
	Variant string    `json:"variant"`
	Limit   string    `json:"limit"`
}

type holdemResult struct {
	holdemMatch
	Seed  uint64         `json:"seed"`
	Won   arena.Estimate `json:"bb_per_100"` // by each seat of the first player
	Times [2]arena.Times `json:"move_times"`
	game  poker.Game
}

func (m holdemMatch) run(ctx context.Context, plan arena.Plan, configPath string) (result holdemResult, err error) {
	game, err := poker.ParseGame(m.Variant, m.Limit)
	if err != nil {
		return result, err
	}
	m.Limit = game.Limit.String()
	if most := game.Variant.MaxSeats(); m.Seats < poker.MinPlayers || m.Seats > most {
		return result, fmt.Errorf("--seats is %d: give a number from %d to %d for %s", m.Seats, poker.MinPlayers, most, game.Variant)
	}
	if m.Stack < 1 || m.Stack > maxArenaStack {
		return result, fmt.Errorf("--stack is %d: give a number from 1 to %s", m.Stack, groupThousands(maxArenaStack))
	}
	var policies [2]bot.Policy
	for side, name := range m.Players {
		if policies[side], err = holdemPlayer(name, configPath); err != nil {
			return result, err
		}
	}
	played, err := arena.Run(ctx, plan, func(trial *arena.Trial) (float64, error) { return m.mirror(ctx, trial, game, policies) })
	if err != nil {
		return result, err
	}
	won := arena.Mean(played.Outcomes, func(blinds float64) float64 { return 100 * blinds })
	return holdemResult{m, plan.Seed, won, played.Times, game}, nil
}

func holdemPlayer(name, configPath string) (bot.Policy, error) {
	if policy, ok := bot.Named(name); ok {
		return policy, nil
	}
	switch name {
	case "ALWAYS_RAISE":
		return bot.Bully(0), nil
	case "ALWAYS_POT":
		return bot.Bully(1), nil
	case "ALWAYS_ALL_IN":
		return bot.Bully(math.Inf(1)), nil
	case bot.Proxy:
		settings, err := loadConfig(configPath)
		if err != nil {
			return nil, err
		}
		if settings.Bots.ProxyURL == "" {
			return nil, errors.New("AI_PROXY needs an address: set bots.proxy_url in the config, or CARDROOM_BOTS_PROXY_URL")
		}
		return proxy.New(settings.Bots.ProxyURL, time.Duration(settings.Bots.ProxyTimeoutMS)*time.Millisecond), nil
	}
	return nil, fmt.Errorf("there is no player %.40q: there are %s", name, holdemPlayers)
}

// mirror plays one deal twice, so that the first player holds every seat's cards
// once, and returns the big blinds that it won from a seat on average.
func (m holdemMatch) mirror(ctx context.Context, trial *arena.Trial, game poker.Game, policies [2]bot.Policy) (float64, error) {
	stakes, stack := poker.Stakes{SmallBlind: arenaBigBlind / 2, BigBlind: arenaBigBlind}, m.Stack*arenaBigBlind
	small, big := poker.Blinds(m.Seats)
	var won int64
	for leg := range 2 {
		hand, err := game.Setup(stakes, small, big, slices.Repeat([]int64{stack}, m.Seats)...).Start()
		if err != nil {
			return 0, err
		}
		seated := make([]bot.Policy, m.Seats)
		for position := range seated {
			side := (position + leg) % 2
			seated[position] = timedPolicy{policies[side], trial, side}
		}
		if err := bot.Spar(ctx, &hand, seated, trial.Random(0)); err != nil {
			return 0, err
		}
		for position := leg; position < m.Seats; position += 2 {
			won += hand.Players[position].Stack - stack
		}
	}
	return float64(won) / arenaBigBlind / float64(m.Seats), nil
}

type timedPolicy struct {
	bot.Policy
	trial *arena.Trial
	side  int
}

func (p timedPolicy) Decide(ctx context.Context, sight poker.Sight, seed uint64) (decision bot.Decision, err error) {
	p.trial.Time(p.side, func() { decision, err = p.Policy.Decide(ctx, sight, seed) })
	return decision, err
}

func (r holdemResult) describe(out io.Writer) {
	fmt.Fprintf(out, "%s against %s: %s mirrored hands, %d seats, %d big blinds deep, seed %d\n",
		r.Players[0], r.Players[1], groupThousands(int64(r.Hands)), r.Seats, r.Stack, r.Seed)
	if r.game != (poker.Game{}) {
		fmt.Fprintf(out, "Game\t%s\n", r.game.Name())
	}
	fmt.Fprintf(out, "Big blinds per 100 hands\t%s\n", spellEstimate("%+.1f", 1, r.Won))
	describeMoveTimes(out, r.Players, r.Times)
}
