package main

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"cardroom/appliance/arena"
	"cardroom/engine/cards"
	"cardroom/engine/pidro"
	"cardroom/engine/pidro/bot"
)

const (
	pidroPlayers = "search, thumb and random"
	// maxArenaHands ends a game between teams that are set so often that neither
	// would ever reach the goal. The higher score wins it.
	maxArenaHands = 200
)

func arenaPidroCommand(flags *arenaFlags) *cobra.Command {
	var match pidroMatch
	var rules string
	command := &cobra.Command{
		Use:   "pidro [PLAYER [RIVAL]]",
		Short: "Measure how often a team of one Pidro bot beats a team of another",
		Long: "Measure how often a team of one Pidro bot beats a team of another, by default search against thumb.\n" +
			"The players are " + pidroPlayers + ".",
		Example: "  cardroom arena pidro thumb random --rules finnish --games 1000",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			match.Players = [2]string{bot.Search, bot.Thumb}
			for side, name := range args {
				match.Players[side] = strings.ToLower(name)
			}
			if err := match.Rules.UnmarshalText([]byte(rules)); err != nil {
				return fmt.Errorf("--rules: %w", err)
			}
			return runArena(cmd, flags, "games", match.Games, func(plan arena.Plan) (pidroResult, error) {
				return match.run(cmd.Context(), plan)
			})
		},
	}
	command.Flags().IntVar(&match.Games, "games", 200, "the `number` of games, counting both sides of the same deals")
	command.Flags().StringVar(&rules, "rules", pidro.House.String(), "the rule `set`: house or finnish")
	return command
}

type pidroMatch struct {
	Players [2]string   `json:"players"`
	Rules   pidro.Rules `json:"rules"`
	Games   int         `json:"games"`
}

// pidroResult is told from the first player's side.
type pidroResult struct {
	pidroMatch
	Seed   uint64         `json:"seed"`
	Won    arena.Estimate `json:"win_rate"`
	Margin arena.Estimate `json:"points_per_game"`
	Times  [2]arena.Times `json:"move_times"`
}

// pidroOutcome is the first player's average over the two games of a trial.
type pidroOutcome struct{ won, margin float64 }

func (m pidroMatch) run(ctx context.Context, plan arena.Plan) (result pidroResult, err error) {
	var bots [2]bot.Policy
	for side, name := range m.Players {
		if bots[side], _ = bot.Named(name); bots[side] == nil {
			return result, fmt.Errorf("there is no player %.40q: there are %s", name, pidroPlayers)
		}
	}
	played, err := arena.Run(ctx, plan, func(trial *arena.Trial) (outcome pidroOutcome, _ error) {
		for _, team := range []pidro.Team{pidro.NorthSouth, pidro.EastWest} {
			end, err := m.game(ctx, trial, bots, team)
			if err != nil {
				return outcome, err
			}
			margin := end.After[team] - end.After[team.Other()]
			if end.Won && end.Winner == team || !end.Won && margin > 0 {
				outcome.won += 0.5
			}
			outcome.margin += float64(margin) / 2
		}
		return outcome, nil
	})
	if err != nil {
		return result, err
	}
	won := arena.Share(played.Outcomes, func(o pidroOutcome) float64 { return o.won })
	margin := arena.Mean(played.Outcomes, func(o pidroOutcome) float64 { return o.margin })
	return pidroResult{m, plan.Seed, won, margin, played.Times}, nil
}

// game plays the trial's deals with the first player as that team.
func (m pidroMatch) game(ctx context.Context, trial *arena.Trial, bots [2]bot.Policy, team pidro.Team) (end pidro.Result, _ error) {
	deals, choices := trial.Random(0), trial.Random(1)
	dealer := pidro.Seat(deals.IntN(int(pidro.Seats)))
	for hands := 0; hands < maxArenaHands && !end.Won && ctx.Err() == nil; hands++ {
		hand := pidro.Deal(m.Rules, dealer, end.After, cards.Pack.Shuffled(deals))
		for !hand.Over() {
			sight, side := hand.Sight(hand.Turn), int(hand.Turn.Team()^team)
			legal := sight.Legal()
			move := legal[0]
			if len(legal) > 1 { // timing the forced moves would lower the median
				trial.Time(side, func() { move = bots[side].Decide(sight, choices) })
			}
			if err := hand.Apply(hand.Turn, move); err != nil {
				return end, fmt.Errorf("%s tried to %v: %w", m.Players[side], move, err)
			}
		}
		end, dealer = hand.Result(), dealer.Left()
	}
	return end, ctx.Err()
}

func (r pidroResult) describe(out io.Writer) {
	fmt.Fprintf(out, "%s against %s: %s mirrored games, %v rules, seed %d\n",
		r.Players[0], r.Players[1], groupThousands(int64(r.Games)), r.Rules, r.Seed)
	fmt.Fprintf(out, "Games won\t%s\n", spellEstimate("%.1f%%", 100, r.Won))
	fmt.Fprintf(out, "Points ahead at the end\t%s\n", spellEstimate("%+.1f", 1, r.Margin))
	describeMoveTimes(out, r.Players, r.Times)
}
