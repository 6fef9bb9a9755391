# The second call of a hand that has overcalled in a suit.

terms:
  second_suit_points(second, first):
    is: if cheapest(second) == 1 or second < first then opening - 1 else extra_values
    explain: >
      A second suit takes about an opening bid, and a king more if partner must go a level higher to return to the
      first.
  short_of_a_force(suit):
    is: our_hcp < game or our_hcp == game and length(suit) >= 5
    explain: Less than game between the hands; or just enough, with a fifth card in the suit.

situations:
  - title: The overcaller's rebid after a new suit
    after: [(bid) cheapest x (*) cheapest y (*), (bid) P (*) cheapest x (*) cheapest y (*)]
    if: me.just_bid(x) and partner.just_bid(y) and not theirs(y) and not partner.forcing and contract.level <= 3
    rules:
      - id: overcaller-jump-raise
        call: 3y
        if: major(y) and cheapest(y) == 2
        when: fit(y) and together(y) in game - 1 .. game + 1 and hcp >= opening - 1
        agrees: y
        means: invitation
        why: Raises partner's {y} with a good overcall, and invites game.
      - id: overcaller-raise
        call: 2y
        when: >
          length(y) >= 3 and (together(y) < game - 1 or hcp < opening - 1) and (fit(y) and contract.theirs
          or playing_points(y) >= opening)
        why: Raises partner's {y}, without enough to invite game.
      - id: overcaller-second-suit
        call: cheapest z
        if: unbid(z) and level <= 2
        when: >
          length(z) >= (if major(z) then 4 else 5) and points >= second_suit_points(z, x) and no_major_fit
          and short_of_a_force(z)
        prefer: longest
        why: Offers a second suit, in case partner likes {z} better.
      - id: overcaller-jump-rebid
        call: 3x
        if: cheapest(x) == 2
        when: length(x) >= 6 and good(x) and points >= medium and our_hcp < game and no_major_fit
        means: invitation
        why: Shows a long suit and a good overcall, and invites game.
      - id: overcaller-rebid
        call: 2x
        when: length(x) >= 6 and points < medium and our_hcp < game and not fit(y)
        why: Repeats the {x}, to show a sixth card and too little for a jump.
      - id: overcaller-1nt
        call: 1NT
        when: hcp in opening - 1 .. sound_opening and guarded and no_major_fit
        why: Suggests notrump, with a sound overcall and no fit for partner's major.

  - title: The overcaller's rebid after 1NT
    after: [(bid) 1x (*) 1NT (P), (bid) P (*) 1x (*) 1NT (P)]
    rules:
      - id: overcaller-leaves-notrump
        call: 2y
        if: unbid(y) and y < x
        when: length(y) >= 4 and (shortest <= 1 or major(y)) and length(x) <= length(y) + 1 and hcp < medium
        prefer: longest
        why: Offers a second suit, as the hand is too shapely for notrump.

  - title: The overcaller's rebid after a cue bid
    after: [(bid) cheapest x (*) any y (P|X), (bid) P (*) cheapest x (*) any y (P|X)]
    if: me.just_bid(x) and theirs(y) and partner.artificial and partner.forcing and not agreed(x)
    rules:
      - id: overcaller-cue-notrump
        call: cheapest NT
        if: level == 2
        when: guarded and not fit_in_a_major and together_in_notrump < game
        why: Answers the cue bid in notrump, with their suit stopped.
      - id: overcaller-cue-major
        call: cheapest M
        if: unbid(M) and level <= 3
        when: length(M) >= 4
        why: Answers the cue bid by showing a second suit.
      - id: overcaller-cue-return
        call: cheapest x
        if: level <= 4
        when: not guarded and not fit_in_a_major and (length(x) >= 6 or second_longest <= 3) and hcp < medium
        why: Returns to {x}, with no stopper to show in answer to the cue bid.

  - title: The overcaller's rebid after a simple raise
    after: [(bid) cheapest M (*) cheapest M (*), (bid) P (*) cheapest M (*) cheapest M (*)]
    if: me.just_bid(M) and partner.just_bid(M) and partner.level <= 3 and contract.level <= 3
    rules:
      - id: overcaller-content
        call: P
        if: contract.ours
        when: >
          playing_points(M) < (if partner.level == 2 then medium else medium + 1) or hcp < sound_opening
          and semi_balanced
        why: Partner's raise may be light, so this is high enough.
      - id: overcaller-invites
        call: 3M
        if: contract.ours
        when: playing_points(M) < maximum
        means: invitation
        why: Invites game, if partner has a sound raise.
      - id: overcaller-competes
        call: 3M
        if: contract.theirs
        when: playing_points(M) in medium .. (if singleton_in_their_suit then medium else maximum - 1)
        means: competing
        why: Competes in our fit. Partner's raise may be light, so game is too far.
