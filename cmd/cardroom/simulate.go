package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/spf13/cobra"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/simulator"
	"cardroom/engine"
)

func simulateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "simulate",
		Short: "Play simulated hands against a running appliance",
		Long: `Play simulated hands against a running appliance, and print their true cards.

Simulated readers take the place of the table's antennas, and deal from the
complete decks, whether those are in the config or were set up in the admin page.
The hands go into the table's history like any others, so use a table at which
nobody is playing.

At a Hold'em table with antennas it also seats players whose names end in
"(sim)", and bets for them. They get welcome chips, and stay in the ledger.

At a Pidro table it enters each contract, and ends each hand that the referee
has not scored by itself.`,
		Args: cobra.NoArgs,
	}
	cmd.AddCommand(simulateTournamentCommand())
	var o simulator.Options
	flags := cmd.Flags()
	tableID := flags.String("table", "", "the `id` of the table (default: the first that is dealt by hand)")
	flags.IntVar(&o.Hands, "hands", 0, "stop after this many hands (default: play until interrupted)")
	seed := seedFlag(cmd, "play the same hands as another run")
	flags.Float64Var(&o.Speed, "speed", 1, "1 is about 25 s a hand, or real time with --shuffles; 2 is twice as fast, and 0 makes no pauses")
	flags.StringVar(&o.Variant, "variant", "", "the `game` to pick for each hand, such as omaha or short_deck (default: the table's)")
	flags.BoolVar(&o.Extras, "extras", false, "now and then call a two-board bomb pot, or run an all-in twice at a live table")
	flags.BoolVar(&o.Noisy, "noisy", false, "add slides, flicker, strays, Wi-Fi bursts and an unassigned antenna")
	flags.BoolVar(&o.Shuffles, "shuffles", false, "play a real evening: washes, riffles, late placing, peeks, rabbit hunts and no taps")
	flags.BoolVar(&o.Removals, "removals", false, "report when a card leaves, instead of repeating it while it stays")
	flags.StringVar(&o.Broker, "broker", "", "the broker's `host:port` (default: from the config)")
	api := apiFlag(cmd)

	return withSetup(cmd, func(cfg *config.Config) (err error) {
		if o.Table, err = dealtTable(cfg, *tableID); err != nil {
			return err
		}
		keys, err := appliance.ReadKeys(cfg)
		if err != nil {
			return err
		}
		o.Decks, o.ReaderKey, o.AdminKey = cfg.Decks, keys.Reader, keys.Admin
		o.Broker = cmp.Or(o.Broker, appliance.Local(cfg.MQTT.Listen))
		o.API, o.Seed = api(cfg), seed()
		out := cmd.OutOrStdout()
		o.Dealt = func(hand simulator.Hand) { fmt.Fprintf(out, "Hand %d: %v\n", hand.Number, hand) }
		fmt.Fprintf(out, "Table %s, seed %d\n", o.Table.ID, o.Seed)
		return simulator.Run(cmd.Context(), o)
	})
}

// seedFlag adds --seed, and returns how to read it. A random seed is short enough to type again.
func seedFlag(cmd *cobra.Command, usage string) func() uint64 {
	seed := cmd.Flags().Uint64("seed", 0, usage+" (default: random)")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return *seed
		}
		return uint64(rand.Uint32())
	}
}

// apiFlag adds --api, and returns how to read it.
func apiFlag(cmd *cobra.Command) func(*config.Config) string {
	api := cmd.Flags().String("api", "", "the appliance's `URL` (default: from the config)")
	return func(cfg *config.Config) string { return cmp.Or(*api, "http://"+appliance.Local(cfg.HTTP.Listen)) }
}

// dealtTable finds the table with that id among those dealt by hand, or the first if id is empty.
func dealtTable(cfg *config.Config, id string) (config.Table, error) {
	var ids []string
	for _, table := range cfg.Tables {
		if !dealtByHand(table) {
			continue
		}
		if id == "" || table.ID == id {
			return table, nil
		}
		ids = append(ids, table.ID)
	}
	if len(ids) == 0 {
		return config.Table{}, errors.New("there is no live table, and no other table with antennas")
	}
	return config.Table{}, fmt.Errorf("there is no live table %q: use %s", id, strings.Join(ids, " or "))
}

func dealtByHand(t config.Table) bool {
	return t.Kind.Antennas == engine.NeedsAntennas || len(t.Antennas) > 0
}
