package main

import (
	"log/slog"
	"slices"
	"testing"

	"cardroom/appliance"
	"cardroom/appliance/simulator"
	"cardroom/engine/cards"
	"cardroom/engine/poker/live"
)

func TestTheDemosLiveTableFollowsItsRotationBombPotsAndSecondRuns(t *testing.T) {
	cfg := demoConfig(t.TempDir(), 4, false)
	cfg.HTTP.Listen = "127.0.0.1:0"
	room, err := appliance.Start(cfg, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer room.Close()
	seen := map[string]bool{}
	compare := func(hand simulator.Hand) {
		view, want := broadcastView[live.View](t, room), slices.Concat(hand.Board, hand.Board[:hand.Shared], hand.Second)
		if view.Variant != hand.Variant || !slices.Equal(slices.Concat(view.Boards...), cards.Faces(want...)) {
			t.Errorf("%v shows as %v with %v", hand, view.Variant, view.Boards)
		}
		seen[hand.Variant.String()], seen["bomb"], seen["twice"] = true, seen["bomb"] || hand.TwoBoards, seen["twice"] || hand.RunTwice
	}
	err = simulator.Run(t.Context(), simulator.Options{
		Broker: room.MQTTAddr(), API: "http://" + room.HTTPAddr(), ReaderKey: room.Keys().Reader, AdminKey: room.Keys().Admin,
		Decks: cfg.Decks, Table: cfg.Tables[0], Seed: 4, Hands: 8, Removals: true, Extras: true, Dealt: compare,
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{"holdem", "omaha", "omaha_hi_lo", "short_deck", "bomb", "twice"} {
		if !seen[kind] {
			t.Errorf("no hand was of the kind %q", kind)
		}
	}
}
