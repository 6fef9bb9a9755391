name: Semi-forcing 1NT
description: The 1NT response to a major is as wide as the forcing one, but opener passes it with a balanced minimum.
group: Majors
needs: [forcing-notrump]

changes:
  - before: forcing-1nt-doubled-pass
    id: semi-forcing-pass
    call: P
    when: balanced and hcp <= opening + 1
    why: Passes the semi-forcing notrump, as this balanced hand would not accept an invitation.
  - replace: forcing-1nt
    forcing:
    why: The semi-forcing notrump, which waits to hear more and need not be balanced. It is too weak for a two-over-one.
  - replace: forcing-1nt-with-support
    forcing:
    why: The semi-forcing notrump, which waits to hear more and need not be balanced. It means to invite in {M} next.
  - replace: forcing-1nt-minor
    why: Too good or too shapely to pass, so names a minor, which may be short.
  - replace: forcing-1nt-short-club
    why: Too good or too shapely to pass, so names a minor, which may be short. It is too weak to reverse into spades.
