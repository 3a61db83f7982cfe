// Learn-pidro rewrites the Pidro bot's weights. Run it with "go generate ./engine/pidro/bot".
package main

import (
	"log"
	"os"

	"cardroom/engine/pidro/bot"
)

func main() {
	if err := os.WriteFile("weights.bin", bot.Learn(1_000_000), 0o644); err != nil {
		log.Fatal(err)
	}
}
