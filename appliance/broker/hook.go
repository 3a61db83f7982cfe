package broker

import (
	"slices"
	"strconv"
	"time"

	mqtt "github.com/mochi-mqtt/server/v2"
	"github.com/mochi-mqtt/server/v2/packets"
)

// hook holds mochi to the broker's rules. Wherever it returns ErrRejectPacket,
// the cause has been logged and the connection ends.
type hook struct {
	mqtt.HookBase
	*Broker
}

func (*hook) ID() string { return "cardroom" }

func (*hook) Provides(event byte) bool {
	return slices.Contains([]byte{
		mqtt.OnPacketRead, mqtt.OnConnect, mqtt.OnConnectAuthenticate, mqtt.OnACLCheck, mqtt.OnPublish, mqtt.OnPacketEncode,
	}, event)
}

func isV5(cl *mqtt.Client) bool { return cl.Properties.ProtocolVersion == 5 }

// OnPacketRead sees each packet before mochi acts on it.
func (h *hook) OnPacketRead(cl *mqtt.Client, pk packets.Packet) (packets.Packet, error) {
	l := linkOf(cl)
	if l.device == "" { // mochi reads only a CONNECT first
		return simplifyConnect(l, pk), nil
	}
	if pk.FixedHeader.Type == packets.Disconnect {
		if pk.ReasonCode != packets.CodeDisconnectWillMessage.Code {
			l.will.Store(nil)
		}
		return pk, nil
	}
	// A PUBREL is the second half of a publish that has had its turn.
	if pk.FixedHeader.Type != packets.Pubrel && h.pace.Wait(h.open) != nil {
		return pk, packets.ErrRejectPacket
	}
	if pk.FixedHeader.Type == packets.Publish {
		return h.screenPublish(cl, pk)
	}
	return pk, nil
}

// simplifyConnect leaves mochi a CONNECT with no will, which it would publish
// past every check, and no session to keep.
func simplifyConnect(l *link, pk packets.Packet) packets.Packet {
	c := &pk.Connect
	l.clientID, l.v5, l.lasting = c.ClientIdentifier, pk.ProtocolVersion == 5, !c.Clean
	l.keepalive = time.Duration(c.Keepalive) * time.Second
	if c.WillFlag {
		l.will.Store(&will{c.WillTopic, c.WillPayload})
	}
	c.WillFlag, c.WillRetain = false, false
	c.Clean, pk.Properties.SessionExpiryInterval = true, 0
	c.PasswordFlag = len(c.Password) > 0 // an empty key is for Admit to judge
	return pk
}

// OnConnect authenticates. It is done here because OnConnectAuthenticate can give
// only one reason for a refusal.
func (h *hook) OnConnect(cl *mqtt.Client, pk packets.Packet) error {
	l, device := linkOf(cl), string(pk.Connect.Username)
	refuse := func(code packets.Code, message string, args ...any) error {
		h.options.Log.Warn(message, append(args, "address", l.address())...)
		_ = h.server.SendConnack(cl, code, false, nil) // the connection ends either way
		return packets.ErrRejectPacket
	}
	if l.clientID == "" && l.lasting && !l.v5 { // MQTT-3.1.3-8
		return refuse(packets.ErrClientIdentifierNotValid, "mqtt: refused a client: it needs a client id, or else a clean session")
	}
	// The user name is logged only once it is admitted: it may be a misplaced key.
	if !validDevice(device) {
		return refuse(packets.ErrBadUsernameOrPassword, "mqtt: refused a client: the user name must be its device id, without / + or #")
	}
	if !h.options.Admit(device, string(pk.Connect.Password)) {
		return refuse(packets.ErrBadUsernameOrPassword, "mqtt: refused a client: the password must be the reader key")
	}
	if w := l.will.Load(); w != nil && !validWill(device, w.topic) {
		return refuse(packets.ErrNotAuthorized, "mqtt: refused a client: its will must go to its own status topic",
			"device", device, "topic", clip(w.topic), "want", prefix(device)+leafStatus)
	}
	if !h.join(l, device) {
		return refuse(packets.ErrServerBusy, "mqtt: refused a client: too many connections", "device", device, "limit", maxClients)
	}
	// With an id of our choosing, mochi never evicts a client or hands on its state.
	cl.ID = strconv.FormatUint(l.serial, 10)
	l.client = cl
	if h.options.Reached != nil {
		h.options.Reached(device, l.LocalAddr())
	}
	return nil
}

func (*hook) OnConnectAuthenticate(cl *mqtt.Client, _ packets.Packet) bool {
	return linkOf(cl).device != ""
}

// screenPublish makes sure that a client waiting on a forbidden publish gets an
// answer. MQTT 5 has a reason code for it; 3.1.1 can only hang up.
func (h *hook) screenPublish(cl *mqtt.Client, pk packets.Packet) (packets.Packet, error) {
	device := linkOf(cl).device
	if _, ok := publishLeaf(device, pk.TopicName); ok {
		return pk, nil
	}
	h.options.Log.Warn("mqtt: refused a publish: a device publishes only under its own prefix, and not to feedback",
		"device", device, "topic", clip(pk.TopicName), "prefix", prefix(device))
	if pk.FixedHeader.Qos > 0 && !isV5(cl) {
		return pk, packets.ErrRejectPacket
	}
	pk.TopicName = "refused" // mochi would pass over $SYS in silence, without asking OnACLCheck
	return pk, nil
}

// OnACLCheck is asked about each publish, subscription and delivery.
func (h *hook) OnACLCheck(cl *mqtt.Client, topic string, write bool) bool {
	device := linkOf(cl).device
	if write {
		_, ok := publishLeaf(device, topic)
		return ok
	}
	if topic != feedbackTopic(device) {
		h.options.Log.Warn("mqtt: refused a subscription: a device subscribes only to its own feedback",
			"device", device, "filter", clip(topic), "want", feedbackTopic(device))
		return false
	}
	return true
}

// OnPublish runs before the acknowledgement. CodeSuccessIgnore has mochi
// acknowledge a message without forwarding or retaining it.
func (h *hook) OnPublish(cl *mqtt.Client, pk packets.Packet) (packets.Packet, error) {
	if cl.Net.Inline { // our own feedback
		return pk, nil
	}
	device := linkOf(cl).device
	switch leaf, _ := publishLeaf(device, pk.TopicName); leaf {
	case leafBoot, leafCard, leafStatus, leafHeartbeat, leafIdentify:
		if !h.deliver(device, leaf, pk.Payload) {
			h.hangUp(cl)
			return pk, packets.ErrRejectPacket // mochi would acknowledge any other error
		}
	default: // stock firmware sends telemetry under its prefix, and must stay connected
		h.options.Log.Warn("mqtt: ignored a publish: the topic must end in boot, card, status, heartbeat or identify", "device", device, "topic", clip(pk.TopicName))
	}
	return pk, packets.CodeSuccessIgnore
}

// hangUp stops mochi from reading further, so no later scan overtakes a failed one.
func (h *hook) hangUp(cl *mqtt.Client) {
	if isV5(cl) {
		_ = h.server.DisconnectClient(cl, packets.Code{Code: packets.ErrUnspecifiedError.Code, Reason: "not stored; send it again"})
	}
	cl.Stop(packets.ErrRejectPacket)
}

// OnPacketEncode mends the answers that mochi leaves wrong or incomplete.
func (*hook) OnPacketEncode(cl *mqtt.Client, pk packets.Packet) packets.Packet {
	switch kind := pk.FixedHeader.Type; {
	case kind == packets.Connack && !isV5(cl):
		pk.ReasonCode = v3ReturnCode(pk.ReasonCode)
	case kind == packets.Connack && pk.ReasonCode == packets.CodeSuccess.Code:
		pk.Properties.MaximumPacketSize = maxPacketBytes
		pk.Properties.SessionExpiryInterval, pk.Properties.SessionExpiryIntervalFlag = 0, true
	case kind == packets.Pubrec && pk.ReasonCode == packets.ErrPacketIdentifierInUse.Code:
		// A repeated QoS 2 publish was stored the first time, and has not failed.
		pk.ReasonCode, pk.Properties = packets.CodeSuccess.Code, packets.Properties{}
	}
	return pk
}

// v3ReturnCode translates the MQTT 5 reasons that mochi would send to an older client.
func v3ReturnCode(reason byte) byte {
	switch reason {
	case packets.ErrServerBusy.Code:
		return packets.Err3ServerUnavailable.Code
	case packets.ErrClientIdentifierNotValid.Code:
		return packets.Err3ClientIdentifierNotValid.Code
	case packets.ErrNotAuthorized.Code:
		return packets.Err3NotAuthorized.Code
	case packets.ErrProtocolViolation.Code:
		return packets.Err3UnsupportedProtocolVersion.Code
	}
	return reason
}
