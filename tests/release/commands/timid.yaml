name: Timid
extends: small
changes:
  - replace: raise
    call: 2x
  - after: open-suit
    id: open-2nt
    call: 2NT
    when: balanced and hcp in one_notrump
    why: Can never fire.
