package broker

import "time"

// Sizes and counts.
const (
	maxPacketBytes = 4096 // checked on the header, before anything is allocated
	maxDeviceBytes = 128  // of a user name
	maxClients     = 1000 // authenticated connections; the next is told that the server is busy
	maxPending     = 1000 // connections yet to authenticate; the next displaces the oldest
	maxUnreleased  = 1024 // QoS 2 publishes of one client that await their PUBREL
	maxFeedback    = 256  // messages queued for one subscriber; more are dropped
	bufferBytes    = 512  // of each client's read and write buffers
)

// Pace, shared by all authenticated clients. Those over it wait in turn. The
// margin over 2,000 scans a second lets a sender at that rate catch up.
const (
	packetsPerSecond = 2500
	packetBurst      = 2000
)

// Times.
const (
	connectTimeout = 5 * time.Second        // from accepting a socket to the end of its CONNECT
	writeTimeout   = 5 * time.Second        // for one write to a client
	closeTimeout   = 900 * time.Millisecond // for the receiver to finish once Close is called
	reasonTimeout  = 100 * time.Millisecond // for a client to take the reason why it is dropped
	acceptPause    = 100 * time.Millisecond // after the listener fails

	// A client with a keepalive of 0 may stay silent for ever, as an idle table's
	// reader does. TCP probes find out within a minute if it has lost power.
	probeAfter    = 30 * time.Second
	probeInterval = 10 * time.Second
	probeCount    = 3
)
