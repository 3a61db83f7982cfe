package web

import (
	"net/http"

	"cardroom/appliance/readers"
	"cardroom/appliance/tag"
	"cardroom/engine"
	"cardroom/engine/cards"
)

func (s *Server) listDecks(w http.ResponseWriter, _ *http.Request) error {
	dispatcher := s.options.Readers
	return send(w, http.StatusOK, object{"decks": dispatcher.Decks(), "command_cards": dispatcher.CommandCards(), "warnings": append([]string{}, dispatcher.Warnings()...)})
}

func (s *Server) exportDeck(w http.ResponseWriter, r *http.Request) error {
	name := r.URL.Query().Get("name")
	text, err := s.options.Readers.ExportDeck(name)
	if err != nil {
		return err
	}
	attach(w, "deck-"+name+".yaml")
	return sendBytes(w, http.StatusOK, "application/yaml", text)
}

func (s *Server) deleteDeck(w http.ResponseWriter, r *http.Request) error {
	return noContent(w, s.options.Readers.DeleteDeck(r.URL.Query().Get("name")))
}

type swap struct {
	Deck  string
	Cards []cards.Card
}

func (s *Server) swapCards(w http.ResponseWriter, _ *http.Request, body swap) error {
	if len(body.Cards) != 2 {
		return engine.Refusef(engine.Malformed, `Give the two cards to swap, such as ["As","Ks"]`)
	}
	return noContent(w, s.options.Readers.SwapCards(body.Deck, body.Cards[0], body.Cards[1]))
}

func (s *Server) deleteCommandCard(w http.ResponseWriter, r *http.Request) error {
	uid, err := tag.Parse(r.PathValue("uid"))
	if err != nil {
		return engine.Refusef(engine.Malformed, "%v", err)
	}
	return noContent(w, s.options.Readers.DeleteCommandCard(uid))
}

func (s *Server) viewTask(w http.ResponseWriter, _ *http.Request) error {
	return s.sendTask(w, s.options.Readers.Task(), nil)
}

func (s *Server) startTask(w http.ResponseWriter, _ *http.Request, order readers.Order) error {
	progress, err := s.options.Readers.StartTask(order)
	return s.sendTask(w, progress, err)
}

func (s *Server) stepTask(w http.ResponseWriter, r *http.Request) error {
	progress, err := s.options.Readers.StepTask(r.PathValue("step"))
	return s.sendTask(w, progress, err)
}

func (s *Server) endTask(w http.ResponseWriter, _ *http.Request) error {
	return noContent(w, s.options.Readers.EndTask())
}

// sendTask adds the tables, since one with a hand in play keeps its scans from the task.
func (s *Server) sendTask(w http.ResponseWriter, progress *readers.Progress, err error) error {
	return sendOK(w, object{"task": progress, "tables": s.options.Readers.Tables()}, err)
}
