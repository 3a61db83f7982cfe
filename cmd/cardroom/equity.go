package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"cardroom/engine"
	"cardroom/engine/cards"
	"cardroom/engine/poker"
	"cardroom/engine/poker/equity"
)

func equityCommand() *cobra.Command {
	var board, dead []string
	var variant poker.Variant
	var asJSON, batch bool
	command := &cobra.Command{
		Use:   "equity HAND HAND...",
		Short: "Print the exact equity of 2 to 10 poker hands",
		Example: `  cardroom equity AsKs QhQd
  cardroom equity AsKs QhQd --board Qs7s2d --dead 9c8c
  cardroom equity AsKsQd3c JhJd9h8d --variant omaha
  echo '{"hands":["AsKs","QhQd"],"board":"Qs7s2d"}' | cardroom equity --batch`,
		RunE: func(cmd *cobra.Command, hands []string) error {
			if batch {
				if len(hands)+len(board)+len(dead) > 0 {
					return errors.New("--batch reads its spots from standard input: leave out the hands, --board and --dead")
				}
				return untilDone(cmd.Context(), func() error { return answerSpots(cmd.InOrStdin(), cmd.OutOrStdout(), variant) })
			}
			spot, err := parseSpot(variant, hands, strings.Join(board, " "), strings.Join(dead, " "))
			if err != nil {
				return err
			}
			result, err := equity.Exact(spot)
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
			}
			return printEquity(cmd.OutOrStdout(), spot, result)
		},
	}
	command.Flags().StringArrayVar(&board, "board", nil, "the `cards` on the board, up to five")
	command.Flags().StringArrayVar(&dead, "dead", nil, "`cards` that cannot come, such as folded hands")
	command.Flags().TextVar(&variant, "variant", poker.Holdem, "the `game`: "+strings.Join(poker.VariantNames, ", "))
	command.Flags().BoolVar(&asJSON, "json", false, "print the counts and the equity as JSON")
	command.Flags().BoolVar(&batch, "batch", false, "answer each line of JSON on standard input with a line of JSON")
	return command
}

// untilDone lets Ctrl-C end a job that is blocked on standard input.
func untilDone(ctx context.Context, job func() error) error {
	done := make(chan error, 1)
	go func() { done <- job() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func parseSpot(variant poker.Variant, hands []string, board, dead string) (spot equity.Spot, err error) {
	spot.Rules, spot.Hands = variant.Rules(), make([]cards.Set, len(hands))
	for i, hand := range hands {
		if spot.Hands[i], err = parseDistinct(hand); err != nil {
			return spot, fmt.Errorf("hand %d: %w", i+1, err)
		}
	}
	if spot.Board, err = parseDistinct(board); err != nil {
		return spot, fmt.Errorf("board: %w", err)
	}
	if spot.Dead, err = parseDistinct(dead); err != nil {
		return spot, fmt.Errorf("dead cards: %w", err)
	}
	return spot, nil
}

// parseDistinct refuses a repeated card, which a set would hide.
func parseDistinct(text string) (cards.Set, error) {
	list, err := cards.ParseList(text)
	for i, card := range list {
		if slices.Contains(list[:i], card) {
			return 0, fmt.Errorf("%v appears twice", card)
		}
	}
	return cards.SetOf(list...), err
}

func printEquity(out io.Writer, spot equity.Spot, result equity.Result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	if spot.Board != 0 {
		fmt.Fprintf(table, "Board\t%s\n", spellCards(spot.Board))
	}
	if spot.Dead != 0 {
		fmt.Fprintf(table, "Dead\t%s\n", spellCards(spot.Dead))
	}
	fmt.Fprintf(table, "Boards\t%s\n\n", groupThousands(result.Boards))

	columns := "    Win\t    Tie"
	if spot.Rules.Low {
		columns = "   High\t    Low\t  Scoop"
	}
	fmt.Fprintf(table, "Hand\t Equity\t\t%s\tHolds\n", columns)
	boards := float64(result.Boards)
	for i, hand := range spot.Hands {
		shares := []float64{float64(result.Wins[i]) / boards, float64(result.Ties[i]) / boards}
		if spot.Rules.Low {
			shares = []float64{result.High[i], result.Low[i], shares[0]}
		}
		fmt.Fprintf(table, "%s\t%7s\t%s\t", spellCards(hand), equityPercent(result.Equity[i]), equityBar(result.Equity[i]))
		for _, share := range shares {
			fmt.Fprintf(table, "%7s\t", equityPercent(share))
		}
		fmt.Fprintln(table, engine.Join("clauses", spot.Rules.Best(hand, spot.Board).Name(), spot.Rules.BestLow(hand, spot.Board).Name()))
	}

	heading := "\nHand\tOuts\n"
	for i, outs := range equity.Outs(spot) {
		if outs != 0 {
			fmt.Fprintf(table, "%s%s\t%4d  %s\n", heading, spellCards(spot.Hands[i]), outs.Len(), spellCards(outs))
			heading = ""
		}
	}
	return table.Flush()
}

func spellCards(set cards.Set) string {
	var words []string
	for _, card := range set.HighFirst() {
		words = append(words, card.String())
	}
	return strings.Join(words, " ")
}

func groupThousands(n int64) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", groupThousands(n/1000), n%1000)
}

// equityPercent keeps 0.00% and 100.00% for what is certain.
func equityPercent(share float64) string {
	switch {
	case share > 0 && share < 0.0001:
		return "<0.01%"
	case share > 0.9999 && share < 1:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", 100*share)
}

func equityBar(share float64) string {
	const width = 16
	filled := int(math.Round(share * width))
	return strings.Repeat("█", filled) + strings.Repeat("░", width-filled)
}

// answerSpots writes one line for each line that is not blank, before it reads
// the next, so that a program can hold a conversation with it. The variant is that
// of a line that names none.
func answerSpots(in io.Reader, out io.Writer, variant poker.Variant) error {
	answers := json.NewEncoder(out)
	var spots, refused int
	for line, err := range jsonLines(in, "spot") {
		spots++
		var answer any
		if err == nil {
			answer, err = answerSpot(line.text, variant)
		}
		if err != nil {
			refused++
			answer = map[string]string{"error": fmt.Sprintf("line %d: %v", line.number, err)}
		}
		if err := answers.Encode(answer); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of %d spots were refused: their answers say why", refused, spots)
	}
	return nil
}

func answerSpot(line []byte, variant poker.Variant) (equity.Result, error) {
	var text struct {
		Hands                []string
		Variant, Board, Dead string
	}
	var wrongType *json.UnmarshalTypeError
	if err := json.Unmarshal(line, &text); errors.As(err, &wrongType) {
		return equity.Result{}, errors.New(`write a spot as {"hands":["AsKs","QhQd"],"board":"Qs7s2d","dead":""}`)
	} else if err != nil {
		return equity.Result{}, fmt.Errorf("not one line of JSON: %w", err)
	}
	if key := strayCardsKey(line); key != "" {
		return equity.Result{}, fmt.Errorf(`%.24q holds cards, but only "hands", "board" and "dead" are read`, key)
	}
	if err := variant.UnmarshalText([]byte(cmp.Or(text.Variant, variant.String()))); err != nil {
		return equity.Result{}, err
	}
	spot, err := parseSpot(variant, text.Hands, text.Board, text.Dead)
	if err != nil {
		return equity.Result{}, err
	}
	return equity.Exact(spot)
}

// strayCardsKey finds a key such as "flop" or "bord", which unlike a caller's
// own notes cannot be passed over without giving a wrong answer.
func strayCardsKey(line []byte) string {
	var fields map[string]any
	_ = json.Unmarshal(line, &fields) // the caller has parsed it once
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		text, _ := fields[key].(string)
		if list, _ := cards.ParseList(text); len(list) > 0 && !slices.Contains([]string{"board", "dead", "id"}, strings.ToLower(key)) {
			return key
		}
	}
	return ""
}
