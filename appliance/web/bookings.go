package web

import (
	"cmp"
	"net/http"
	"unicode/utf8"

	"github.com/google/uuid"

	"cardroom/engine"
	"cardroom/engine/ledger"
	"cardroom/storage"
)

type bookingOrder struct {
	ledger.Booking
	Night *int64 `json:"night"` // nil for tonight
}

// book counts a game that used no table of ours in a night's results.
func (s *Server) book(w http.ResponseWriter, _ *http.Request, order bookingOrder) error {
	b, night := order.Booking, cmp.Or(order.Night, new(int64(storage.Tonight)))
	switch {
	case b.Player == "":
		return engine.Refusef(engine.Malformed, `A booking needs a "player_id"`)
	case min(b.BoughtIn, b.CashedOut) < 0:
		return engine.Refusef(engine.Malformed, "An amount cannot be negative: to put a booking right, cancel it")
	case b.BoughtIn == 0 && b.CashedOut == 0:
		return engine.Refusef(engine.Malformed, "A booking needs chips bought in, or cashed out, or both")
	case utf8.RuneCountInString(b.Key) > maxMemo:
		return engine.Refusef(engine.Malformed, "A key has at most %d characters", maxMemo)
	}
	if err := s.checkAccount(b.Account()); err != nil {
		return err
	}
	b.Key = "admin:" + cmp.Or(b.Key, uuid.NewString()) // so that it cannot clash with a table's
	if err := s.options.Store.Book(*night, b); err != nil {
		return err
	}
	s.options.Log.Info("The admin booked a result", "event", "result_booked", "player", b.Player, "bought_in", b.BoughtIn, "cashed_out", b.CashedOut, "key", b.Key)
	return send(w, http.StatusOK, b)
}

func (s *Server) listBookings(w http.ResponseWriter, r *http.Request) error {
	night, err := nightID(r.URL.Query().Get("night"))
	if err != nil {
		return err
	}
	bookings, err := s.options.Store.Bookings(night)
	return sendOK(w, object{"bookings": append([]storage.Booked{}, bookings...)}, err)
}

func (s *Server) cancelBooking(w http.ResponseWriter, _ *http.Request, id int64) error {
	if err := s.options.Store.CancelBooking(id); err != nil {
		return err
	}
	s.options.Log.Info("The admin cancelled a booking", "event", "booking_cancelled", "booking", id)
	return noContent(w, nil)
}
