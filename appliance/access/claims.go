package access

import (
	"crypto/rand"
	"crypto/subtle"
	"fmt"
	"math/big"
	"time"

	"cardroom/engine"
	"cardroom/storage"
)

// ClaimLife is how long a one-time PIN lasts.
const ClaimLife = 15 * time.Minute

// Claim returns a one-time PIN for a member, in place of any earlier one. Nothing else
// changes until it is used.
func (g *Gate) Claim(id string) (member storage.Member, pin string, err error) {
	if member, err = g.member(id); err != nil {
		return member, "", err
	}
	if t := g.room.Where(id, engine.HoldsCards); t != nil {
		return member, "", engine.Refusef(engine.Illegal, "%s holds cards at table %s, and a one-time PIN would show them: wait for the hand to end", member.Name, t.ID())
	}
	n, _ := rand.Int(rand.Reader, big.NewInt(100_000_000)) // this reader never fails
	pin = fmt.Sprintf("%08d", n)
	hash, err := hashPIN(id, pin)
	if err != nil {
		return member, "", err
	}
	return member, pin, g.store.AddClaim(id, hash, time.Now())
}

// useClaim signs a member in with the hash of what may be their one-time PIN. A refusal
// because they hold cards leaves the PIN good.
func (g *Gate) useClaim(member storage.Member, claim storage.Claim, pinHash []byte, token string) error {
	// The age is below zero if the box has restarted with no clock, and then nobody knows it.
	switch age := time.Since(time.Unix(claim.Issued, 0)); {
	case subtle.ConstantTimeCompare(pinHash, claim.PINHash) != 1:
		return engine.Refuse(engine.Forbidden, "claim.wrong")
	case claim.Used:
		return engine.Refuse(engine.Forbidden, "claim.used")
	case age < 0 || age >= ClaimLife:
		return engine.Refuse(engine.Forbidden, "claim.expired")
	case g.room.Where(member.ID, engine.HoldsCards) != nil:
		return engine.Refuse(engine.Illegal, "claim.holds_cards", "name", member.Name)
	}
	revoked, err := g.store.UseClaim(member.ID, pinHash, digest(token))
	if err != nil {
		return err
	}
	g.tokens.revoke(revoked...)
	g.log.Info("A one-time PIN was used", "event", "member_claimed", "player_id", member.ID, "phones_signed_out", len(revoked))
	g.tellTables(member.ID)
	return nil
}
