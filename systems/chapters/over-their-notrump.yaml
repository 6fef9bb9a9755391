# What the conventional defences to 1NT have in common. Each includes it.

include:
  - chapters/pass-or-correct
  - chapters/lead-directing-doubles

meanings:
  both_majors: Shows both majors.
  better_major: Asks for the longer major.
  both_minors: Shows both minors.

terms:
  comes_in:
    is: points >= near_opening + (if we.vulnerable then 1 else 0) - (if last_chance then 1 else 0)
    explain: >
      Enough to come in over their 1NT. It is a point more when vulnerable, and a point less in the pass-out seat.
  comes_in_on_shape:
    is: points >= constructive_values + (if we.vulnerable then 2 else 0) - (if last_chance then 1 else 0)
    explain: Enough to disturb their 1NT with a shapely hand. It is a queen more when vulnerable.
  five_four(one, other):
    is: length(one) >= 4 and length(other) >= 4 and length(one) + length(other) >= 9
    explain: At least five cards in one of two suits, and four in the other.
  one_suiter(suit):
    is: length(suit) >= 6 and second_longest <= 4 and (decent(suit) or major(suit))
    explain: Six or more cards, and no other five-card suit.

situations:
  - title: Facing both majors
    if: partner.means(both_majors) and not contract.theirs and not me.acted
    rules:
      - id: both-majors-game
        call: 4M
        when: length(M) >= 4 and together(M) >= game
        prefer: longest
        why: Bids game in our fit.
      - id: both-majors-invite
        call: 3M
        when: length(M) >= 4 and together(M) >= near_game - 1
        prefer: longest, then lower
        means: invitation
        why: Jumps in partner's {M}, to invite game.
      - id: both-majors-own-minor
        call: 3m
        when: length(m) >= 6 and good(m) and hearts <= 2 and spades <= 2
        means: sign_off
        why: Would rather play in a good suit of its own than in either major.
      - id: both-majors-ask
        call: 2D
        when: hearts == spades and hearts <= 3
        forcing: round
        alert: asking for the longer major
        means: better_major
        why: Has no preference, so asks for partner's longer major.
      - id: both-majors-stay
        call: P
        if: partner.just_bid(H)
        when: hearts >= spades
        why: Stays in hearts, with no preference for spades.
      - id: both-majors-choice
        call: 2M
        prefer: longest, then lower
        why: Chooses one of partner's suits. It may be very weak.

  - title: Naming the longer major
    if: partner.means(better_major) and not contract.theirs
    complete: yes
    rules:
      - id: longer-major
        call: 2M
        prefer: longest, then lower
        why: Names the longer major, as partner asked.

  - title: Facing both minors
    if: partner.means(both_minors) and not contract.theirs
    rules:
      - id: both-minors-choice
        call: cheapest m
        when: together_in_notrump < ample_game
        prefer: longest, then lower
        why: Chooses one of partner's suits. It may be very weak.
