package doctor

// bridge only ever warns, since play does not need it.
func (e *examination) bridge() {
	if e.Config.Bridge.URL == "" {
		e.skip("There is no bridge to another broker")
		return
	}
	if e.lacks("the running appliance", e.status != nil) {
		return
	}
	switch b := e.status.Bridge; {
	case b == nil:
		e.warn("To start it, "+reload, "The bridge is in the file, but not in force")
	case b.Connected:
		e.ok("It is connected to %s. Hands waiting: %d", b.URL, b.Unsent)
	case b.Fault == "":
		e.warn("Check again in a few seconds", "The broker at %s has yet to answer", b.URL)
	default:
		e.warn(b.Fix+". After changing the file, "+reload, "The broker at %s gets nothing: %s. Hands waiting: %d", b.URL, b.Fault, b.Unsent)
	}
}
