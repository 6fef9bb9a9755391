# Five conventions of the user's own, with names, ids, values, terms and meanings that a later release may want.
name: Own conventions
extends: two-over-one
conventions:
  gazzilli: on
  xyz: on
  exclusion: on
  kickback: on
  dont: on
