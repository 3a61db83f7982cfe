# An example config for Cardroom. Every key is optional. Apart from the antennas
# and the cards, the values here are the defaults. docs/configuration.md is the
# reference.
#
# Indent with spaces. After a change, run: cardroom check --config THIS_FILE

# The folder for cardroom.db, relative to this file.
data_dir: ./data

# What TVs are shown in: en, sv or fi. Empty follows each TV's browser.
language: ""

http:
  listen: ":8080"       # pages, sockets and the API
  tls_listen: ""        # a second port with TLS, such as ":8443"
  public_url: ""        # the address in QR codes; empty means the LAN address

mqtt:
  listen: ":1883"       # where the readers connect
  tls_listen: ""        # a second port with TLS, such as ":8883"

tls:                    # PEM files for the TLS ports, relative to this file
  cert: ""
  key: ""

log:
  hole_cards: true      # false keeps hole cards out of the log

# A key left empty is generated at the first start and kept. "cardroom keys"
# prints them. If you set your own, put each in quotes and make them different.
keys:
  admin:                # opens the admin page
  reader:               # the readers' password
  broadcast:            # shows every card, for a stream
  monitor:              # opens /metrics and the doctor's report; never generated

# A live hand with no read for this long ends by itself. 0 turns that off.
game_timeout_seconds: 600

tables:
  - id: main
    game: live                    # live, holdem or pidro
    reveal: tabled                # "always" puts hole cards on the public view
    broadcast_delay_seconds: 0    # how far the broadcast view runs behind
    # "device" is a reader's id. An entry covers all of that reader's antennas,
    # unless "pair" picks one.
    antennas:
      - {device: seat-1, role: player, seat: 1, name: Seat one}
      - {device: seat-2, role: player, seat: 2, name: Seat two}
      - {device: seat-3, role: player, seat: 3, name: Seat three}
      - {device: seat-4, role: player, seat: 4, name: Seat four}
      - {device: seat-5, role: player, seat: 5, name: Seat five}
      - {device: seat-6, role: player, seat: 6, name: Seat six}
      - {device: board-1, role: board}
      - {device: muck-1, role: muck}
      # - {device: "24:0A:C4:00:00:01", pair: 1, role: player, seat: 7}
  # - {id: cash, name: Friday cash, game: holdem, seats: 6, small_blind: 1, big_blind: 2, ante: 0}
  # - {id: plo, game: holdem, variant: omaha, straddle: true, run_it_twice: true}
  # - {id: corner, game: pidro, rules: finnish}
  # - {id: club, game: pidro, cards: real, goal: 62}

# Play chips.
ledger:
  welcome_chips: 1000   # for each new player
  bankroll: 100000      # the house's starting chips, which pay for the bots

# Bots at Hold'em tables.
bots:
  enabled: true
  max_per_table: 2
  profile: TRIVIAL      # or TIGHT, LOOSE or AI_PROXY
  buy_in_bb: 100        # a bot's stack, in big blinds
  min_bankroll: 1000    # no bot sits down once the house has less
  think_ms: 1200        # the pause before a bot's move, in Pidro too
  proxy_url: ""         # where AI_PROXY asks for its moves, such as http://127.0.0.1:9000/move
  proxy_timeout_ms: 2000

holdem:
  turn_seconds: 30      # a player's time to move; 0 turns the clock off
  next_hand_ms: 5000    # the pause after a hand

pidro:
  rules: house          # or finnish
  turn_seconds: 45
  next_hand_ms: 5000

history:
  keep_hands: 50000     # across all tables; 0 keeps every hand

backup:
  folder: ""            # a second place for the daily backups, such as /media/usb/cardroom

# Publishes what the public may see to a broker of the club's.
bridge:
  url: ""               # such as mqtt://192.168.8.5:1883, or mqtts:// for TLS
  username: ""
  password: ""
  prefix: cardroom/box  # different for each box
  ca: ""                # a PEM file, if the club made its own certificate
  home_assistant: false

# Further decks, by name, each written like card_ids.
decks:
  # red:
  #   04a3c6cae26180: As

# The main deck, as "UID: card". These UIDs are made up: replace them with your
# own, in whatever spelling your reader prints, such as 04:A3:C6:CA:E2:61:80.
card_ids:
  04a54dca182580: As
  0430bb1d6d1380: Ks
  042cded6237b80: Qs
  042ed91e3f7280: Js
  041fcb19711780: Ts
  044494d6493c80: 9s
  049d5c3460be80: 8s
  0431201e69fe80: 7s
  04daa0eee8b980: 6s
  04997f5c7c2980: 5s
  0499fdafe59380: 4s
  04253cd654af80: 3s
  044dfad7142780: 2s
  04a0aeb3fee980: Ah
  04232f8af22180: Kh
  041f9ee491c580: Qh
  04b10becb55680: Jh
  043bfc1e6f9380: Th
  04427ecbc8fe80: 9h
  042955e5cd8e80: 8h
  0446dc8ed4b780: 7h
  04c2764d2a5a80: 6h
  044d767706f880: 5h
  045d8690024a80: 4h
  04d6bda3401b80: 3h
  04e9c8cbccc980: 2h
  0435f6cd1f6180: Ad
  04226ae1533880: Kd
  04ae1a34004d80: Qd
  0433ba0d246a80: Jd
  04c04c81b1ba80: Td
  04f23e3bf9ee80: 9d
  04f5f79f2b4980: 8d
  0434af87f55280: 7d
  040b69b94b0d80: 6d
  04982e85bb5580: 5d
  04b672a8726380: 4d
  047acd7466fc80: 3d
  04b60e0e8ff180: 2d
  048463b0e4b280: Ac
  04ba2970347480: Kc
  04f064ac68f780: Qc
  0400f5b02b3d80: Jc
  04c666f45bde80: Tc
  04aa2ccaedcd80: 9c
  042b5157410e80: 8c
  044dee4af2b380: 7c
  044f430a073480: 6c
  0447de636c0e80: 5c
  04806c957ba680: 4c
  0484d6431fb580: 3c
  04ead7424d0980: 2c
