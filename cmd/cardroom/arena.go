package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"cardroom/appliance/arena"
)

func arenaCommand() *cobra.Command {
	var flags arenaFlags
	command := &cobra.Command{
		Use:   "arena GAME",
		Short: "Play bots against each other on mirrored deals",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	command.PersistentFlags().Uint64Var(&flags.seed, "seed", 1, "the `number` that decides the cards and the bots' choices")
	command.PersistentFlags().UintVar(&flags.workers, "workers", 0, "the `number` of trials to play at once (default one per core)")
	command.PersistentFlags().BoolVar(&flags.asJSON, "json", false, "print the result as JSON")
	command.AddCommand(
		arenaHoldemCommand(&flags),
		arenaPidroCommand(&flags),
	)
	return command
}

// arenaFlags are the flags that every game's subcommand shares.
type arenaFlags struct {
	seed    uint64
	workers uint
	asJSON  bool
}

const (
	maxArenaWorkers = 256
	maxArenaLegs    = 10_000_000
)

// runArena plays a match and prints its result. Legs is the value of a flag such as
// --games, which counts both plays of each deal. A terminal gets a progress bar.
func runArena[R interface{ describe(io.Writer) }](cmd *cobra.Command, f *arenaFlags, flag string, legs int, play func(arena.Plan) (R, error)) error {
	if legs < 4 || legs > maxArenaLegs || legs%2 != 0 {
		return fmt.Errorf("--%s is %d: give an even number from 4 to %s, since every deal is played from both sides",
			flag, legs, groupThousands(maxArenaLegs))
	}
	if f.workers > maxArenaWorkers {
		return fmt.Errorf("--workers is %d: the most is %d", f.workers, maxArenaWorkers)
	}
	plan := arena.Plan{Trials: legs / 2, Seed: f.seed, Workers: int(f.workers)}
	if isTerminal(cmd.ErrOrStderr()) {
		plan.Progress = progressBar(cmd.ErrOrStderr(), plan.Trials)
	}
	result, err := play(plan)
	if err != nil {
		return err
	}
	if f.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	result.describe(table)
	return table.Flush()
}

// progressBar redraws one line at most ten times a second, and wipes it at the end.
func progressBar(screen io.Writer, total int) func(done int) {
	const width, wipe = 30, "\r\x1b[K"
	start := time.Now()
	var drawn time.Time
	return func(done int) {
		if done == total {
			fmt.Fprint(screen, wipe)
		} else if time.Since(drawn) >= 100*time.Millisecond {
			drawn = time.Now()
			filled := width * done / total
			left := time.Since(start) / time.Duration(done) * time.Duration(total-done)
			fmt.Fprintf(screen, "%s%s%s %3d%%  %v left ", wipe,
				strings.Repeat("█", filled), strings.Repeat("░", width-filled), 100*done/total, left.Round(time.Second))
		}
	}
}

// spellEstimate writes each of the three numbers with a format such as "%+.1f".
func spellEstimate(format string, scale float64, e arena.Estimate) string {
	return fmt.Sprintf(format+" (95%% interval "+format+" to "+format+")", scale*e.Mean, scale*e.Low, scale*e.High)
}

func describeMoveTimes(out io.Writer, players [2]string, times [2]arena.Times) {
	for side, name := range players {
		fmt.Fprintf(out, "A move by %s\tmedian %.3f ms, 99%% within %.3f ms of CPU time\n", name, times[side].Milliseconds(0.5), times[side].Milliseconds(0.99))
	}
}
