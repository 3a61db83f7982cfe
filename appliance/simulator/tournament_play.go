package simulator

import (
	"context"
	"errors"
	"slices"
	"time"

	"cardroom/engine/poker"
	betting "cardroom/engine/poker/table"
	"cardroom/engine/tournament"
)

// playWithChips lets some time pass, and has the host note what became of one player.
func (t *Tournament) playWithChips(ctx context.Context, view tournament.View) error {
	if err := t.pause(ctx, 20*time.Second); err != nil {
		return err
	}
	left := slices.DeleteFunc(view.Entrants, func(e tournament.EntrantView) bool { return e.Place != nil })
	player, event := left[t.random.IntN(len(left))], "bust"
	switch luck := t.random.IntN(4); {
	case luck == 0 && player.MayRebuy:
		event = "rebuy"
	case luck == 1 && player.MayAddOn:
		event = "add_on"
	}
	return t.try(ctx, event, object{"player_id": player.Player})
}

// playOnPhones makes a move at each table at which it is a simulated player's turn.
func (t *Tournament) playOnPhones(ctx context.Context, view tournament.View) error {
	waiting := true
	for _, table := range view.Tables {
		moved, err := t.moveAt(ctx, "/api/tables/"+table.ID)
		if _, gone := errors.AsType[refusal](err); err != nil && !gone { // a table opens and closes in its own time
			return err
		}
		waiting = waiting && !moved
	}
	if waiting {
		return sleep(ctx, pollEvery)
	}
	return t.pause(ctx, 700*time.Millisecond)
}

func (t *Tournament) moveAt(ctx context.Context, table string) (moved bool, err error) {
	var view betting.View
	if err := t.call(ctx, "", "GET "+table, nil, &view); err != nil || view.ToAct == nil {
		return false, err
	}
	i := slices.IndexFunc(view.Seats, func(s betting.SeatView) bool { return s.Seat == *view.ToAct })
	token, simulated := t.tokens[view.Seats[i].PlayerID]
	if !simulated {
		return false, nil
	}
	if err := t.call(ctx, token, "GET "+table, nil, &view); err != nil || len(view.Legal) == 0 {
		return false, err
	}
	choice := t.choose(view.Legal)
	return true, t.call(ctx, token, "POST "+table+"/actions", object{"event": choice.Kind, "payload": object{"to": choice.Amount}}, nil)
}

// choose picks a move without looking at the cards, and so loosely that players go out quickly.
func (t *Tournament) choose(legal []poker.Choice) poker.Choice {
	wishes := []poker.Kind{poker.Check, poker.Call}
	switch luck := t.random.IntN(10); {
	case luck < 2:
		wishes = []poker.Kind{poker.Raise, poker.Check, poker.Call}
	case luck < 6:
		wishes = []poker.Kind{poker.Check, poker.Fold}
	}
	for _, wish := range wishes {
		if i := slices.IndexFunc(legal, func(c poker.Choice) bool { return c.Kind == wish }); i >= 0 {
			return poker.Choice{Kind: wish, Amount: t.raiseTo(legal[i])}
		}
	}
	return legal[0]
}

// raiseTo mostly raises the least while anyone may be watching, so that they have time to enter.
func (t *Tournament) raiseTo(raise poker.Choice) int64 {
	if t.options.Speed == 0 || t.random.IntN(8) == 0 {
		return raise.Max
	}
	return raise.Min
}
