package readers

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"cardroom/appliance/config"
	"cardroom/appliance/tag"
	"cardroom/engine"
)

const (
	defaultPair = 1

	// maxCounter bounds boot and seq, which are remembered. A quoted UUID fits.
	maxCounter = 64
	maxVersion = 32
)

var errNoUID = malformed(errors.New(`the scan has no "uid": send the tag's UID, as in {"uid":"04a3c6cae26180"}`))

// Scan is one report of a tag arriving at an antenna, or leaving it.
type Scan struct {
	Device string
	Pair   int
	UID    tag.UID
	Gone   bool
	// Boot and Seq tell a redelivery from a new scan. They are JSON text that is
	// only ever compared, and are empty if the reader does not number its scans.
	Boot, Seq string
}

func (s Scan) numbered() bool { return s.Boot != "" && s.Seq != "" }

// Boot is what a device says of itself, at its start and in each heartbeat.
type Boot struct {
	Device  string
	Pairs   []int // nil if it does not say, and empty if it has none
	RSSI    *int  // in dBm
	Version string
}

// ParseScan reads a scan: our JSON, Tasmota's JSON or a bare UID. The payload
// names its device only if device is empty, since MQTT's is authenticated. A
// refused scan still has its device, if that could be read.
func ParseScan(device string, payload []byte) (Scan, error) {
	var body struct {
		Device       string          `json:"device_id"`
		Pair         json.RawMessage `json:"pair_id"`
		UID          string
		Present      *bool
		Boot, Seq    json.RawMessage
		RC522, PN532 struct{ UID string }
	}
	if payload = trim(payload); device != "" && !bytes.HasPrefix(payload, []byte("{")) {
		body.UID = string(bytes.Trim(payload, `"`))
	} else if err := decode(payload, &body); err != nil {
		return Scan{Device: cmp.Or(device, body.Device)}, err
	}
	scan := Scan{
		Device: cmp.Or(device, body.Device),
		Gone:   body.Present != nil && !*body.Present,
		Boot:   counter(body.Boot),
		Seq:    counter(body.Seq),
	}
	uid := cmp.Or(body.UID, body.RC522.UID, body.PN532.UID)
	if uid == "" {
		return scan, errNoUID
	}
	var badPair, badUID error
	scan.Pair, badPair = parsePair(body.Pair)
	scan.UID, badUID = tag.Parse(uid)
	return scan, malformed(cmp.Or(config.CheckDevice(scan.Device), badPair, badUID))
}

// ParseBoot reads a boot or a heartbeat, and treats device as [ParseScan] does.
func ParseBoot(device string, payload []byte) (Boot, error) {
	var body struct {
		Device  string            `json:"device_id"`
		Pairs   []json.RawMessage `json:"pair_ids"`
		RSSI    *int
		Version string
	}
	if err := decode(trim(payload), &body); err != nil {
		return Boot{}, err
	}
	boot := Boot{Device: cmp.Or(device, body.Device), RSSI: body.RSSI, Version: fmt.Sprintf("%.*s", maxVersion, body.Version)}
	if body.Pairs != nil {
		boot.Pairs = []int{}
	}
	for _, number := range body.Pairs {
		pair, err := parsePair(number)
		if err != nil {
			return Boot{}, malformed(err)
		}
		boot.Pairs = append(boot.Pairs, pair)
	}
	return boot, malformed(config.CheckDevice(boot.Device))
}

// trim drops a byte-order mark, white space, and the NUL that ends a C string.
func trim(payload []byte) []byte { return bytes.Trim(payload, "\ufeff\x00 \t\r\n") }

func decode(payload []byte, into any) error {
	if len(payload) == 0 {
		return malformed(errors.New("it is empty"))
	}
	return engine.Action{Payload: payload}.Decode(into)
}

// parsePair takes a number, quoted or not, and gives the default for none.
func parsePair(number json.RawMessage) (int, error) {
	if number == nil || string(number) == "null" {
		return defaultPair, nil
	}
	pair, err := strconv.Atoi(string(bytes.Trim(number, `"`)))
	if err != nil || pair < 0 || pair > config.MaxPair {
		return 0, errors.New("a pair id is a whole number from 0 to " + strconv.Itoa(config.MaxPair))
	}
	return pair, nil
}

func counter(raw json.RawMessage) string {
	if len(raw) > maxCounter || string(raw) == "null" {
		return ""
	}
	return string(raw)
}

func malformed(cause error) error {
	if cause == nil {
		return nil
	}
	return engine.Refusef(engine.Malformed, "Invalid payload: %v", cause)
}
