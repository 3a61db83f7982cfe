package soak

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"time"

	"github.com/eclipse/paho.mqtt.golang/packets"

	"cardroom/appliance/testbed"
	"cardroom/engine/cards"
)

// errNoAnswer is wrapped when the box may or may not have taken a request.
var errNoAnswer = errors.New("no answer")

// errNoTable is wrapped when the table is not open.
var errNoTable = errors.New("no table")

// party is the players, the dealer and the readers of one table. It remembers
// what the box has told it, and fails at the first view that takes any of it back.
type party struct {
	room        *testbed.Room
	game, table string
	tokens      map[string]string // by name
	random      *rand.Rand
	client      *http.Client
	readers     map[string]net.Conn // by place: "board", "muck" or a seat's number
	decide      func() error        // makes the game's next move, if there is one

	view      []byte // the latest, as the broadcast key sees it
	revision  int64  // of that view
	promised  int64  // the least revision that holds every acknowledged move
	moves     int    // acknowledged
	hands     int    // begun
	pidroHand int    // tells one hand from the next
	lastScan  time.Time

	deal
}

// move looks at the table, and makes one move if the table is waiting for one.
// After an errNoAnswer it carries on from whatever the box turns out to have.
func (p *party) move() error {
	err := p.look()
	switch {
	case err != nil:
	case len(p.pending) > 0:
		err = p.scanNext()
	default:
		err = p.decide()
	}
	if err != nil {
		return fmt.Errorf("table %s: %w", p.table, err)
	}
	return nil
}

// playHands moves until n more hands have begun.
func (p *party) playHands(n int) error {
	latest, since := p.revision, time.Now()
	for goal := p.hands + n; p.hands < goal; {
		if err := p.move(); err != nil {
			return err
		}
		if p.revision > latest {
			latest, since = p.revision, time.Now()
		} else if time.Since(since) > testbed.Patience {
			return fmt.Errorf("table %s is stuck at %s", p.table, p.view)
		}
	}
	return nil
}

func (p *party) look() error {
	view, err := p.request(http.MethodGet, "", testbed.BroadcastKey, nil)
	if err != nil {
		return err
	}
	switch revision := revisionOf(view); {
	case revision < p.promised:
		return fmt.Errorf("lost a step: revision %d was acknowledged or shown, and now it is at %d", p.promised, revision)
	case revision == p.revision && p.view != nil && !bytes.Equal(gist(view), gist(p.view)):
		return fmt.Errorf("revision %d was\n%s\nand now it is\n%s", revision, p.view, view)
	default:
		p.view, p.revision, p.promised = view, revision, revision
		return nil
	}
}

// gist drops the one field that comes and goes under one revision.
func gist(view []byte) []byte { return bytes.Replace(view, []byte(`,"broadcast_live":true`), nil, 1) }

func revisionOf(view []byte) (revision int64) {
	_, rest, _ := bytes.Cut(view, []byte(`"revision":`))
	_, _ = fmt.Fscan(bytes.NewReader(rest), &revision) // a frame without one is at 0
	return revision
}

// viewAs decodes what a player sees.
func (p *party) viewAs(token string, into any) error {
	view, err := p.request(http.MethodGet, "", token, nil)
	if err != nil {
		return err
	}
	return json.Unmarshal(view, into)
}

// act sends an event for the view that the party last saw. If a bot has moved since, nothing happens.
func (p *party) act(key, event string, payload any) error {
	body, err := json.Marshal(object{"event": event, "payload": payload, "revision": p.revision})
	if err != nil {
		return err
	}
	answer, err := p.request(http.MethodPost, "/actions", key, body)
	if bytes.Contains(answer, []byte("Stale revision")) {
		return nil
	}
	if err == nil {
		p.promised = p.revision + 1
		p.moves++
	}
	return err
}

type object = map[string]any

func (p *party) request(method, path, key string, body []byte) ([]byte, error) {
	return request(p.client, method, p.room.URL+"/api/tables/"+p.table+path+"?key="+key, body)
}

func request(client *http.Client, method, url string, body []byte) ([]byte, error) {
	request, err := http.NewRequest(method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%w: %w", errNoAnswer, err)
	case response.StatusCode == http.StatusNotFound, bytes.Contains(answer, []byte(`"stopped.closed"`)):
		return answer, fmt.Errorf("%w: %s", errNoTable, answer)
	case response.StatusCode != http.StatusOK:
		return answer, fmt.Errorf("%s got %d %s", body, response.StatusCode, answer)
	}
	return answer, nil
}

// scanNext sends the next card of the deal. Like a real reader, it sends one
// again until it is acknowledged, and never after.
func (p *party) scanNext() error {
	next := &p.pending[0]
	if err := p.connect(next.place); err != nil {
		return err
	}
	again := next.sent
	next.sent, p.lastScan = true, time.Now()
	if err := p.publish(next.place, "card", scanOf(next.card)); err != nil {
		return err
	}
	if !again && !next.unseen {
		p.promised = p.revision + 1
	}
	p.pending = p.pending[1:]
	p.moves++
	return nil
}

func scanOf(card cards.Card) string {
	return fmt.Sprintf(`{"uid":%q,"pair_id":1}`, testbed.UID(card.String()))
}

// connect brings a place's reader online. It speaks bare MQTT, since hundreds
// of whole clients would cost more than the box does.
func (p *party) connect(place string) error {
	if p.readers[place] != nil {
		return nil
	}
	conn, err := net.Dial("tcp", p.room.MQTT)
	if err != nil {
		return fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	p.readers[place] = conn
	device := p.table + "-" + place
	return exchange(conn, &packets.ConnectPacket{
		FixedHeader: packets.FixedHeader{MessageType: packets.Connect}, ProtocolName: "MQTT", ProtocolVersion: 4, CleanSession: true,
		ClientIdentifier: device, UsernameFlag: true, Username: device, PasswordFlag: true, Password: []byte(testbed.ReaderKey),
	})
}

func (p *party) publish(place, leaf, payload string) error {
	return exchange(p.readers[place], &packets.PublishPacket{
		FixedHeader: packets.FixedHeader{MessageType: packets.Publish, Qos: 1}, MessageID: 1,
		TopicName: "cardroom/reader/" + p.table + "-" + place + "/" + leaf, Payload: []byte(payload),
	})
}

// exchange sends a packet and waits for its acknowledgement.
func exchange(conn net.Conn, packet packets.ControlPacket) error {
	err := errors.Join(conn.SetDeadline(time.Now().Add(testbed.Patience)), packet.Write(conn))
	if err == nil {
		packet, err = packets.ReadPacket(conn)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	if ack, ok := packet.(*packets.ConnackPacket); ok {
		return packets.ConnErrors[ack.ReturnCode]
	}
	return nil
}

func (p *party) hangUp() {
	for _, conn := range p.readers {
		_ = conn.Close() // the box may have gone first
	}
	clear(p.readers)
	p.client.CloseIdleConnections()
}
