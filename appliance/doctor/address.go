package doctor

import (
	"maps"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"sync"

	"cardroom/storage"
)

// maxDialled keeps a client that makes up device ids from filling the disk.
const maxDialled = 2000

// AddressBook keeps the address at which each reader last reached the box. It
// writes only when that changes, and is safe for concurrent use.
type AddressBook struct {
	store   *storage.Store
	mu      sync.Mutex
	dialled map[string]string // by device
}

// OpenAddressBook loads what is stored.
func OpenAddressBook(store *storage.Store) (*AddressBook, error) {
	dialled, err := store.Dialled()
	return &AddressBook{store: store, dialled: dialled}, err
}

// Reached notes the box's end of a reader's connection. Loopback never moves.
func (b *AddressBook) Reached(reader string, at net.Addr) {
	tcp, ok := at.(*net.TCPAddr)
	if !ok || tcp.IP.IsLoopback() || reader == device {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	address := tcp.IP.String()
	if last, known := b.dialled[reader]; last == address || !known && len(b.dialled) >= maxDialled {
		return
	}
	if b.store.SetDialled(reader, address) == nil { // or else at its next connection
		b.dialled[reader] = address
	}
}

func (e *examination) address() {
	own := ownAddresses()
	if public, err := url.Parse(e.Config.HTTP.PublicURL); err == nil {
		if ip, err := netip.ParseAddr(public.Hostname()); err == nil && !ip.IsLoopback() && !slices.Contains(own, ip.String()) {
			e.warn("Unless a proxy is there, correct http.public_url or leave it out, and "+reload, "The QR codes lead to %s, which is not this box", ip)
		}
	}
	if e.lacks("the database", e.queryable) {
		return
	}
	dialled, err := e.Store.Dialled()
	if err != nil {
		e.fault(e.restore(), "The readers' addresses cannot be read: %v", err)
		return
	}
	stranded := map[string][]string{} // by the address that the box has lost
	for _, id := range e.placedDevices() {
		if address, ok := dialled[id]; ok && !slices.Contains(own, address) && e.silent(id) {
			stranded[address] = append(stranded[address], id)
		}
	}
	now := "The box is on no network"
	if len(own) > 0 {
		now = "The box is at " + firstFew(own)
	}
	for _, old := range slices.Sorted(maps.Keys(stranded)) {
		e.fault("Reserve "+old+" for this box in the router and reconnect it, or give those readers the new address",
			"%s, but was at %s when these readers last reached it: %s", now, old, firstFew(stranded[old]))
	}
	e.okIfNothingFound("%s, and no reader knows it by another address", now)
}

// ownAddresses returns those at which the network can reach the box.
func ownAddresses() []string {
	addresses, _ := net.InterfaceAddrs() // with none, it is on no network
	var own []string
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && !network.IP.IsLoopback() && (network.IP.To4() != nil || network.IP.IsGlobalUnicast()) {
			own = append(own, network.IP.String())
		}
	}
	return own
}
