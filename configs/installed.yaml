# This box's config. Decks, antennas and tables can be set up here or in the
# admin page. /usr/share/doc/cardroom/configs/example.yaml shows every key.
#
# After a change: sudo cardroom check && sudo systemctl reload cardroom
# For the keys and the addresses to open: sudo cardroom keys

data_dir: /var/lib/cardroom

log:
  hole_cards: false     # keeps hole cards out of the system log, which others may read

bots:
  profile: TIGHT
