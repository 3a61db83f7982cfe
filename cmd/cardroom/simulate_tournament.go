package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/simulator"
	"cardroom/engine/tournament"
)

// simulatedField fills three tables of a simulated tournament.
const simulatedField = 18

func simulateTournamentCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tournament",
		Short: "Play a short tournament against a running appliance",
		Long: `Play a short tournament against a running appliance, and print what happens.

It opens the tournament, registers players with "sim" in their names, and plays
to the finish. They stay in the ledger, and the result counts in the league.`,
		Args: cobra.NoArgs,
	}
	var o simulator.TournamentOptions
	flags := cmd.Flags()
	flags.StringVar((*string)(&o.Play), "play", string(tournament.Physical), "`physical` has the host note who goes out, and phones has every hand played")
	flags.IntVar(&o.Players, "players", simulatedField, "how many enter, 2 to 300")
	flags.StringVar(&o.Variant, "variant", "", "the `game`, such as omaha or short_deck (default: holdem)")
	seed := seedFlag(cmd, "make the same choices as another run; the appliance draws the seats and cards")
	flags.Float64Var(&o.Speed, "speed", 1, "1 has levels of a minute; 2 is twice as fast, and 0 makes no pauses")
	api := apiFlag(cmd)

	return withConfig(cmd, func(cfg *config.Config) error {
		keys, err := appliance.ReadKeys(cfg)
		if err != nil {
			return err
		}
		o.API, o.Seed, o.AdminKey = api(cfg), seed(), keys.Admin
		out := cmd.OutOrStdout()
		o.Told = func(line string) { fmt.Fprintln(out, line) }
		cup, err := simulator.OpenTournament(cmd.Context(), o)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "Tournament %s, seed %d. Its clock is at %s/clock/%[1]s\n", cup.ID, o.Seed, o.API)
		return cup.Play(cmd.Context())
	})
}
