package access

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"cardroom/engine"
	"cardroom/storage"
)

const (
	codeLife = 10 * time.Minute
	// One code more than these ends the oldest, whose screen then shows a new one.
	maxCodes           = 200
	maxCodesPerAddress = 10
	maxPairings        = 100
)

// unpairedScreen is a screen that waits to be paired. Its code only names it to the
// admin: the pass goes to whoever has its token.
type unpairedScreen struct {
	code, address string
	hash          []byte
	since         time.Time
}

// Pairing is where a screen stands: it has either a code to show or a pass.
type Pairing struct {
	Token string
	Code  string
	Pass  *storage.Pass
}

// Pair says where the screen with a token stands. One with no token, or an
// expired one, gets a new token and code.
func (g *Gate) Pair(token, address string) Pairing {
	g.mu.Lock()
	defer g.mu.Unlock()
	hash := digest(token)
	if p := g.passWith(hash); p != nil && p.Role != asAdmin {
		return Pairing{Token: token, Pass: new(p.Pass)}
	}
	g.expireCodes()
	var neighbours []int
	for i, s := range g.unpaired {
		if bytes.Equal(s.hash, hash) {
			return Pairing{Token: token, Code: s.code}
		}
		if s.address == address {
			neighbours = append(neighbours, i)
		}
	}
	if len(neighbours) >= maxCodesPerAddress {
		g.unpaired = slices.Delete(g.unpaired, neighbours[0], neighbours[0]+1)
	} else if len(g.unpaired) >= maxCodes {
		g.unpaired = slices.Delete(g.unpaired, 0, 1)
	}
	fresh := Pairing{Token: newSecret(), Code: g.freshCode()}
	g.unpaired = append(g.unpaired, unpairedScreen{fresh.Code, address, digest(fresh.Token), time.Now()})
	return fresh
}

// Approve pairs the screen that shows a code, for the broadcast view or as the table's dealer.
func (g *Gate) Approve(code, role, table, name string) (storage.Pass, error) {
	if role != asBroadcast && role != asDealer {
		return storage.Pass{}, engine.Refusef(engine.Malformed, "role is %.20q: it must be broadcast or dealer", role)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.expireCodes()
	i := g.unpairedWith(strings.Join(strings.Fields(code), ""))
	switch {
	case i < 0:
		return storage.Pass{}, engine.Refusef(engine.Missing, "No screen is showing the code %.20q: look again, as it changes every ten minutes", code)
	case len(g.passes)-len(g.passesAs(asAdmin)) >= maxPairings:
		return storage.Pass{}, engine.Refusef(engine.Illegal, "%d screens are paired, which is the limit: revoke one", maxPairings)
	}
	name, err := engine.CleanName(cmp.Or(strings.TrimSpace(name), fmt.Sprintf("%.40s", g.unpaired[i].address)))
	if err != nil {
		return storage.Pass{}, err
	}
	row, err := g.issue(storage.Pass{Role: role, Table: table, Name: name, Hash: g.unpaired[i].hash})
	if err == nil {
		g.unpaired = slices.Delete(g.unpaired, i, i+1)
	}
	return row, err
}

// RevokeDealers revokes a table's dealers, so that they do not deal at a later one of its name.
func (g *Gate) RevokeDealers(table string) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range g.passesAs(asDealer) {
		if p.Table == table {
			if err := g.revoke(p); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *Gate) expireCodes() {
	g.unpaired = slices.DeleteFunc(g.unpaired, func(s unpairedScreen) bool { return time.Since(s.since) >= codeLife })
}

func (g *Gate) unpairedWith(code string) int {
	return slices.IndexFunc(g.unpaired, func(s unpairedScreen) bool { return s.code == code })
}

func (g *Gate) freshCode() string {
	for {
		n, _ := rand.Int(rand.Reader, big.NewInt(1_000_000)) // this reader never fails
		if code := fmt.Sprintf("%06d", n); g.unpairedWith(code) < 0 {
			return code
		}
	}
}
