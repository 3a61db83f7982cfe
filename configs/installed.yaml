# This box's config. Decks, antennas and tables can be set up here or in the
# admin page. /usr/share/doc/cardroom/configs/example.yaml shows every key.
#
# After a change: sudo cardroom check && sudo systemctl reload cardroom
# For the keys and the addresses to open: sudo cardroom keys

data_dir: /var/lib/cardroom

log:
  hole_cards: false     # more people can read the system's log than the database

bots:
  profile: TIGHT
