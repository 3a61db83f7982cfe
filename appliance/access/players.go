package access

import (
	"cmp"
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"strings"

	"cardroom/engine"
	"cardroom/storage"
)

// A PIN is too short to survive a stolen database however it is hashed. What
// guards it is the pace of guessing: half of all four-digit PINs take three days.
const (
	guessBurst       = 5
	guessesPerSecond = 1.0 / 60
	pinRounds        = 10_000
	minPIN, maxPIN   = 4, 12
)

// Pass is a player's proof of who they are, for one phone.
type Pass struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Token string `json:"token"`
}

// SignIn makes a new player, whose PIN is optional. If the name is taken, its
// PIN or its one-time PIN brings that player back instead.
func (g *Gate) SignIn(name, pin string, welcomeChips int64) (Pass, error) {
	member, known, err := g.named(name)
	if err != nil {
		return Pass{}, err
	}
	pass := Pass{member.ID, member.Name, newSecret()}
	if known {
		if err := g.signInAgain(member, pin, pass.Token); err != nil {
			return Pass{}, err
		}
		return pass, nil
	}
	if pin != "" {
		if member.PINHash, err = hashPIN(member.ID, pin); err != nil {
			return Pass{}, err
		}
	}
	return pass, g.store.AddMember(member, digest(pass.Token), welcomeChips)
}

// SignOut revokes a player's token, and closes the sockets that it opened.
func (g *Gate) SignOut(token string) error {
	err := g.store.DeleteToken(digest(token))
	if err == nil {
		g.tokens.revoke(digest(token))
	}
	return err
}

// SetPIN gives a player a PIN, or a new one, and signs out all their phones but
// the one with this token.
func (g *Gate) SetPIN(player, pin, token string) error {
	hash, err := hashPIN(player, pin)
	if err != nil {
		return err
	}
	revoked, err := g.store.SetPIN(player, hash, digest(token))
	g.tokens.revoke(revoked...)
	return err
}

// signInAgain gives a member the token, if the PIN is their own or their one-time PIN.
func (g *Gate) signInAgain(member storage.Member, pin, token string) error {
	claim, err := g.store.Claim(member.ID)
	switch {
	case err != nil:
		return err
	case member.PINHash == nil && (claim == nil || pin == ""):
		return engine.Refuse(engine.Illegal, "name.taken_no_pin")
	case pin == "":
		return engine.Refuse(engine.Illegal, "name.taken_pin")
	case !g.guesses.Allow(member.ID):
		return engine.Refuse(engine.Throttled, "pin.tries")
	}
	switch hash, err := hashPIN(member.ID, pin); {
	case err == nil && subtle.ConstantTimeCompare(hash, member.PINHash) == 1:
		revoked, err := g.store.AddToken(member.ID, digest(token))
		g.tokens.revoke(revoked...)
		return err
	case err == nil && claim != nil:
		return g.useClaim(member, *claim, hash, token)
	}
	return engine.Refuse(engine.Forbidden, "pin.wrong")
}

func hashPIN(player, pin string) ([]byte, error) {
	if len(pin) < minPIN || len(pin) > maxPIN || strings.Trim(pin, "0123456789") != "" {
		return nil, engine.Refuse(engine.Malformed, "pin.length", "least", minPIN, "most", maxPIN)
	}
	return pbkdf2.Key(sha256.New, pin, []byte(player), pinRounds, sha256.Size)
}

func (g *Gate) player(hash []byte) (Holder, error) {
	valid := g.tokens.watch(hash) // first, or a sign-out just after the look-up would be missed
	member, err := g.store.MemberWith(hash)
	if err != nil || member == nil {
		g.tokens.revoke(hash)
		return Holder{}, cmp.Or(err, ErrWrongKey)
	}
	return Holder{engine.Viewer{Role: engine.Player, Player: member.ID, Name: member.Name}, valid}, nil
}
