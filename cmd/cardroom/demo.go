package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/url"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"cardroom/appliance"
	"cardroom/appliance/config"
	"cardroom/appliance/games"
	"cardroom/appliance/simulator"
	"cardroom/engine"
	"cardroom/engine/tournament"
)

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Run a throwaway appliance with simulated players",
		Long: `Run a throwaway appliance with simulated players. It has four tables:

  main     a live table: real cards and their equity, with no betting
  pidro    bots play Pidro, and you may take a seat from one
  holdem   Hold'em from your phone, against bots that sit down once you have
  felt     real cards and betting

The tables main and felt take turns at Hold'em, Omaha, hi-lo and the short deck,
with now and then a two-board bomb pot or an all-in that is run twice.

It also plays a short tournament on phones, which you may enter in its first minutes.`,
		Args: cobra.NoArgs,
	}
	lan := cmd.Flags().Bool("lan", false, "let phones and TVs on the network in")
	seats := cmd.Flags().Int("seats", 6, "players at the live table, 2 to 10")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *seats < 2 || *seats > 10 {
			return fmt.Errorf("--seats is %d: a table has 2 to 10", *seats)
		}
		dir, err := os.MkdirTemp("", "cardroom-demo-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		cfg := demoConfig(dir, *seats, *lan)
		room, err := appliance.Start(cfg, newLogger(cmd.ErrOrStderr(), slog.LevelError))
		if err != nil {
			return err
		}
		return errors.Join(runDemo(cmd.Context(), cmd.OutOrStdout(), cfg, room), room.Close())
	}
	return cmd
}

// demoConfig ignores the installed config, so a demo can run beside the real thing.
func demoConfig(dir string, seats int, lan bool) *config.Config {
	host := "127.0.0.1"
	if lan {
		host = ""
	}
	cfg := config.Default(games.All())
	cfg.DataDir, cfg.Demo = dir, true
	cfg.HTTP.Listen = cmp.Or(os.Getenv("CARDROOM_HTTP_LISTEN"), freePort(host, "8080"))
	cfg.MQTT.Listen = "127.0.0.1:0"
	decks, table := simulator.SampleRoom(seats)
	pidro, _ := cfg.Amended(cfg.NewTable("pidro", games.Pidro()), engine.Values{"rules": []byte(`"finnish"`)})
	pidro.Exhibition = true
	mixed := engine.Values{"rotation": []byte(`"holdem, omaha, omaha_hi_lo, short_deck"`), "rotation_hands": []byte("1")}
	table, _ = cfg.Amended(simulator.WithSecondBoard(table), mixed)
	mixed["run_it_twice"] = []byte("true")
	felt, _ := cfg.Amended(simulator.WithSecondBoard(simulator.SampleHoldemTable("felt")), mixed)
	holdem, _ := cfg.Amended(cfg.NewTable("holdem", games.Holdem()), engine.Values{"run_it_twice": []byte("true"), "straddle": []byte("true"), "button_chooses": []byte("true")})
	cfg.Decks, cfg.Tables = decks, []config.Table{table, pidro, holdem, felt}
	cfg.Bots.Profile = "TIGHT"
	return cfg
}

// freePort returns an address with the preferred port, or with any if that is taken.
func freePort(host, preferred string) string {
	address := net.JoinHostPort(host, preferred)
	if listener, err := net.Listen("tcp", address); err != nil || listener.Close() != nil {
		return net.JoinHostPort(host, "0")
	}
	return address
}

func runDemo(ctx context.Context, stdout io.Writer, cfg *config.Config, room *appliance.Appliance) error {
	keys, api := room.Keys(), "http://"+appliance.Local(room.HTTPAddr())
	cup, err := simulator.OpenTournament(ctx, simulator.TournamentOptions{
		API: api, AdminKey: keys.Admin, Play: tournament.Phones, Players: simulatedField - 1, Seed: rand.Uint64(), Speed: 1,
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(stdout, `Cardroom is dealing to simulated players. To see what there is, open:

  http://%s/demo?key=%s

That key is the admin key. Nothing is kept. Press Ctrl+C to stop.
`, appliance.Reachable(room.HTTPAddr()), url.QueryEscape(keys.Admin))
	dealers, ctx := errgroup.WithContext(ctx)
	dealers.Go(func() error {
		// A visitor may start, cancel or remove it from the admin page, and the tables deal on.
		if err := cup.Play(ctx); err != nil {
			fmt.Fprintln(stdout, "The simulated players have left the tournament:", err)
		}
		return nil
	})
	for _, table := range cfg.Tables {
		if dealtByHand(table) {
			options := simulator.Options{
				Broker: room.MQTTAddr(), API: api, ReaderKey: keys.Reader, AdminKey: keys.Admin,
				Decks: cfg.Decks, Table: table, Seed: rand.Uint64(), Speed: 1, Removals: true,
			}
			dealers.Go(func() error { return dealDemo(ctx, options) })
		}
	}
	return dealers.Wait()
}

// dealDemo deals one brisk hand, so that a visitor need not wait for a shuffle, and then a real evening.
func dealDemo(ctx context.Context, brisk simulator.Options) error {
	evening := brisk
	evening.Seed, evening.Shuffles, evening.Extras = rand.Uint64(), true, true
	brisk.Hands = 1
	if err := simulator.Run(ctx, brisk); err != nil {
		return err
	}
	return simulator.Run(ctx, evening)
}
