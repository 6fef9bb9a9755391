# General rules: bidding a slam.

terms:
  trumps(suit): >                # the suit that 4NT would agree, as both partners can tell
    agreed(suit) or not some(s where agreed(s)) and (
      known_fit(suit) or not some(s where known_fit(s)) and partner.just_bid(suit))
  slam_values(suit): together(suit) + 2 * (shortest <= 1 and length(suit) >= 4) >= small_slam   # a ruff is a trick
  step(suit): (suit > C) + (suit > D) + (suit > H)
  answers(number, steps): number == steps or steps == 0 and number == 4
  our_aces: aces + partner.aces.min

situations:
  - title: Bidding a slam
    if: >
      partner.acted and contract.level <= 5 and me.hcp.max + partner.hcp.likely >= game
      and not (game_reached and partner.passed)
    rules:
      - id: grand-slam-notrump
        call: 7NT
        when: hcp + partner.hcp.low >= grand_slam
        why: Even facing a minimum, the two hands hold enough for a grand slam.
      - id: slam-set-trumps
        call: cheapest x
        if: >
          game_forced and (partner.bid(x) or known_fit(x) or me.bid(x) and level == 4) and not trumps(x)
          and level < game_level(x)
        when: fit(x) and slam_values(x)
        prefer: most cards(x)
        agrees: x
        why: Sets {x} as trumps, with slam in mind.
      - id: small-slam-suit
        call: 6x
        if: not we.meant(ace_ask)
        when: fit(x) and together(x) >= small_slam + (contract.level >= 4) and aces >= 2 and our_hcp >= game + 1
        prefer: most cards(x)
        why: The two hands have a fit in {x}, and enough for a small slam.
      - id: small-slam-notrump
        call: 6NT
        if: not we.meant(ace_ask)
        when: >
          together_in_notrump >= small_slam and guarded and (semi_balanced or cheapest(NT) > 3
          or partner.limited and second_longest <= 4 and shortest >= 1 or not forced and not new_suit_forces)
        why: The two hands hold enough for a small slam.
