package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"cardroom/appliance/config"
	"cardroom/appliance/secure"
	"cardroom/engine"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Validate a config, and name the line and cause of each fault",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("name the file with the flag: cardroom check --config %s", args[0])
			}
			return nil
		},
	}
	asJSON := cmd.Flags().Bool("json", false, "print the effective config, with the keys masked")
	return withConfig(cmd, func(c *config.Config) error {
		if c.UsesTLS() {
			if _, err := secure.Read(c.TLS); err != nil {
				return err
			}
		}
		for _, warning := range c.Warnings {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
		}
		if !*asJSON {
			return summariseConfig(cmd.OutOrStdout(), c)
		}
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return encoder.Encode(c)
	})
}

func summariseConfig(out io.Writer, c *config.Config) error {
	fmt.Fprintf(out, "%s: OK\n", cmp.Or(c.Path, "No config file, so the defaults apply"))
	rows := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(rows, "  data\t%s\n  http\t%s\n  mqtt\t%s\n", c.DataDir, c.HTTP.Listen, c.MQTT.Listen)
	for _, port := range c.Ports()[2:] { // those with TLS
		fmt.Fprintf(rows, "  %s\t%s\n", port.Key, port.Listen)
	}
	if len(c.Decks) == 0 {
		fmt.Fprintln(rows, "  decks\tnone: list your cards under card_ids")
	}
	for _, deck := range c.Decks {
		fmt.Fprintf(rows, "  deck %s\t%d of 52 cards\n", deck.Name, len(deck.Cards))
	}
	for _, table := range c.Tables {
		fmt.Fprintf(rows, "  table %s\t%s, %s", table.ID, table.Kind.Name, table.Settings.Summary())
		if table.Kind.Antennas != engine.NoAntennas {
			fmt.Fprintf(rows, ", antennas: %d", len(table.Antennas))
		}
		fmt.Fprintln(rows)
	}
	return rows.Flush()
}
