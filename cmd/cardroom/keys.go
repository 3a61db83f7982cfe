package main

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"cardroom/appliance"
	"cardroom/appliance/config"
)

func keysCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "keys", Short: "Print the keys and the addresses to open", Args: cobra.NoArgs}
	return withSetup(cmd, func(cfg *config.Config) error {
		keys, err := appliance.ReadKeys(cfg)
		if err != nil {
			return err
		}
		out := columns(cmd.OutOrStdout())
		fmt.Fprintf(out, "Admin key\t%s\nReader key\t%s\nBroadcast key\t%s\n\n", keys.Admin, keys.Reader, keys.Broadcast)
		base := cmp.Or(cfg.HTTP.PublicURL, appliance.PagesURL(cfg.HTTP))
		printAddresses(out, base, cfg.Tables, keys)
		printCrewAddresses(out, base, cfg.Tables, keys)
		fmt.Fprintf(out, "Readers\tmqtt://%s\n", appliance.Reachable(cfg.MQTT.Listen))
		if cfg.MQTT.TLSListen != "" {
			fmt.Fprintf(out, "Readers with TLS\tmqtts://%s\n", appliance.Reachable(cfg.MQTT.TLSListen))
		}
		return out.Flush()
	})
}

// columns lines up what is written to it at its tabs.
func columns(out io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(out, 0, 0, 3, ' ', 0) }

// printAddresses lists the pages to open, each table's all-seeing one first.
func printAddresses(out io.Writer, base string, tables []config.Table, keys config.Keys) {
	for _, t := range tables {
		tv := base + "/tv/" + t.ID
		if !t.Kind.HasPage("overlay") { // it is not made for an audience
			fmt.Fprintf(out, "Table %s, on the TV\t%s\n", t.ID, tv)
		}
		if t.Kind.HasPage("play") {
			fmt.Fprintf(out, "Table %s, to take a seat\t%s/play/%[1]s\n", t.ID, base)
		}
		if !t.Kind.HasPage("overlay") {
			continue
		}
		if t.Settings.Shared().Reveals() {
			fmt.Fprintf(out, "Table %s, every card and the equity\t%s\n", t.ID, tv)
			continue
		}
		fmt.Fprintf(out, "Table %s, every card and the equity\t%s?key=%s\n", t.ID, tv, url.QueryEscape(keys.Broadcast))
		fmt.Fprintf(out, "Table %s, safe for the players to see\t%s\n", t.ID, tv)
	}
	fmt.Fprintf(out, "Lobby\t%s/\n", base)
}

// printCrewAddresses lists the pages for those who deal, stream and run the room.
func printCrewAddresses(out io.Writer, base string, tables []config.Table, keys config.Keys) {
	for _, t := range tables {
		if dealtByHand(t) {
			fmt.Fprintf(out, "Table %s, for the dealer\t%s/dealer/%[1]s\n", t.ID, base)
		}
		if t.Kind.HasPage("overlay") {
			fmt.Fprintf(out, "Table %s, overlay for OBS\t%s/overlay/%[1]s?key=%[3]s\n", t.ID, base, url.QueryEscape(keys.Broadcast))
		}
	}
	fmt.Fprintf(out, "History\t%s/history\nThe night's ledger\t%[1]s/ledger\n", base)
	fmt.Fprintf(out, "Set-up, with the admin key\t%s/admin\nPair a screen\t%[1]s/pair\n", base)
}
