# The tutorial's system.
name: Weak notrump
extends: standard
values:
  one_notrump: 12..14
conventions:
  jacoby-transfers: on
  drury: on
