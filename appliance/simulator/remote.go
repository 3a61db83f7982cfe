package simulator

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"cardroom/engine/dealing"
	betting "cardroom/engine/poker/table"
)

const (
	// guestMark ends the names of simulated guests, so that nobody else's chips are played.
	guestMark = " (sim)"
	// pollEvery is how often a dealer asks for the view while others take their time.
	pollEvery = 50 * time.Millisecond
	// fastestWait bounds how much of the table's time goes by between two polls, as a speed.
	fastestWait = 1000
)

// remoteTable is a bettingTable on a running appliance, for the length of one context.
type remoteTable struct {
	*session
	ctx context.Context
}

// guest is a player with no phone, as the appliance lists them.
type guest struct {
	ID, Name string
	Balance  int64
}

func (r remoteTable) refresh(moments []moment) (view betting.View, err error) {
	// The betting turns the hands up and ends the hand, so the dealer taps nothing.
	if err := r.deliver(r.ctx, slices.DeleteFunc(moments, func(m moment) bool { return m.event != "" })); err != nil {
		return view, err
	}
	return view, r.get("", &view)
}

func (r remoteTable) get(path string, into any) error {
	return retry(r.ctx, func() error {
		status, answer, err := r.api.request(r.ctx, http.MethodGet, path, "")
		if err == nil && (status != http.StatusOK || json.Unmarshal(answer, into) != nil) {
			return refusal(fmt.Sprintf("table %q is not a poker table that is running (HTTP %d)", r.Table.ID, status))
		}
		return err
	})
}

func (r remoteTable) send(event string, payload object) error {
	return retry(r.ctx, func() error {
		_, err := r.api.tap(r.ctx, event, payload)
		return err
	})
}

func (r remoteTable) waitForOthers() error {
	if r.Speed == 0 {
		return sleep(r.ctx, pollEvery)
	}
	r.dealer.wait(time.Duration(float64(pollEvery) * min(r.Speed, fastestWait))) // the next refresh sleeps for it
	return nil
}

// seatGuests leaves one seat free for a real player, if there is a game without them.
func (r remoteTable) seatGuests() error {
	for {
		view, err := r.refresh(nil)
		if err != nil || view.Felt == nil || view.Pot > 0 {
			return err
		}
		free := slices.DeleteFunc(view.Felt.Reads, func(read betting.ReadView) bool { return !read.Antenna || read.Name != "" })
		switch broke := slices.IndexFunc(view.Seats, func(s betting.SeatView) bool { return s.Guest && s.Stack == 0 }); {
		case broke >= 0:
			err = r.send("leave", object{"seat": view.Seats[broke].Seat})
		case len(view.Seats) >= r.dealer.game.mostPlayers():
			return nil
		case len(free) > 1, len(free) == 1 && len(view.Seats) < 2:
			err = r.seatGuest(view, free[0].Seat)
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
}

// seatGuest seats a simulated guest who has chips left, or else a new one.
func (r remoteTable) seatGuest(view betting.View, seat int) error {
	var known struct{ Guests []guest }
	if err := r.get("/guests", &known); err != nil {
		return err
	}
	guests := slices.DeleteFunc(known.Guests, func(g guest) bool { return !strings.HasSuffix(g.Name, guestMark) })
	order := object{"seat": seat, "buy_in": view.BuyIn.Suggested, "name": guestName(len(guests))}
	for _, g := range guests {
		if g.Balance >= view.BuyIn.Suggested && !slices.ContainsFunc(view.Seats, func(s betting.SeatView) bool { return s.PlayerID == g.ID }) {
			order["player_id"] = g.ID
		}
	}
	refused, err := r.api.tap(r.ctx, dealing.EventSeatPlayer, order)
	if refused != "" {
		return refusal(fmt.Sprintf("cannot seat a simulated player with %d chips: %s", view.BuyIn.Suggested, refused))
	}
	return err
}

func guestName(number int) string {
	names := playerNames()
	name := names[number%len(names)]
	if number >= len(names) {
		name += fmt.Sprint(" ", number/len(names)+1)
	}
	return name + guestMark
}
