package web

import (
	"encoding/base64"
	"net/http"
	"net/url"

	"cardroom/appliance/access"
	"cardroom/engine"
)

func (s *Server) listMembers(w http.ResponseWriter, _ *http.Request) error {
	members, err := s.options.Store.Roster()
	return sendOK(w, object{"members": members}, err)
}

func (s *Server) renameMember(w http.ResponseWriter, r *http.Request, body struct{ Name string }) error {
	member, err := s.options.Gate.Rename(r.PathValue("id"), body.Name)
	return sendOK(w, object{"id": member.ID, "name": member.Name}, err)
}

func (s *Server) mergeMember(w http.ResponseWriter, r *http.Request, body struct{ Into string }) error {
	return noContent(w, s.options.Gate.Merge(r.PathValue("id"), body.Into))
}

// claimMember answers with a one-time PIN and, if phones can reach us, with the address
// and the QR code that use it. The PIN is in the fragment, which no request carries.
func (s *Server) claimMember(w http.ResponseWriter, r *http.Request) error {
	member, pin, err := s.options.Gate.Claim(r.PathValue("id"))
	if err != nil {
		return err
	}
	s.options.Log.Info("The admin made a one-time PIN", "event", "claim_issued", "player_id", member.ID)
	answer := object{"pin": pin, "name": member.Name, "expires_in_seconds": access.ClaimLife.Seconds()}
	if lobby := s.options.JoinURL(); lobby != "" {
		address := lobby + "/#" + url.Values{"name": {member.Name}, "pin": {pin}}.Encode()
		image, err := drawQR(address)
		if err != nil {
			return err
		}
		answer["url"], answer["qr"] = address, "data:image/svg+xml;base64,"+base64.StdEncoding.EncodeToString(image)
	}
	return send(w, http.StatusOK, answer)
}

func (s *Server) nameSeats(w http.ResponseWriter, r *http.Request, body struct{ Names map[int]string }) error {
	t, err := s.options.Room.Find(r.PathValue("id"))
	if err != nil {
		return err
	}
	if len(body.Names) == 0 {
		return engine.Refusef(engine.Malformed, `Give the names by seat, as in {"names":{"1":"Ana"}}`)
	}
	if err := s.options.Readers.NameSeats(t.ID(), body.Names); err != nil {
		return err
	}
	s.options.Log.Info("The admin named seats", "event", "seats_named", "table", t.ID(), "names", body.Names)
	return noContent(w, nil)
}
