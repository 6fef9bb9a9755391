description: A single raise of a minor is strong and forcing and a jump raise is weak, unless they have come in.
group: Minors

values:
  inverted_raise: limit_raise.min          # high cards for the single raise

meanings:
  inverted: A strong raise of a minor, after which new suits show stoppers.

terms:
  stopped_by_us(suit):
    is: stopper(suit) or partner.stopper(suit)
    explain: One of us has a stopper in the suit.
  notrump_is_safe(trumps):
    is: every(s where s != trumps, stopped_by_us(s))
    say: a stopper wherever partner has shown none
    deny: a side suit that nobody is known to stop
    explain: Between us, every side suit is stopped.
  notrump_instead(suit):
    is: length(suit) == 4 and balanced and hcp in two_notrump_response.min .. three_notrump_response.max
    explain: A balanced hand with only four trumps, which responds in notrump.
  majors_stopped:
    is: stopper(H) and stopper(S)
    say: both majors stopped
    deny: a major unstopped
    explain: Both majors are stopped in this hand.

situations:
  - title: Opener's rebid after an inverted raise
    after: 1m=natural (P) 2m (P|X)
    if: partner.means(inverted)
    rules:
      - id: inverted-3nt
        call: 3NT
        when: balanced and hcp > notrump_rebid.max and majors_stopped
        why: Bids game in notrump, as partner's raise is strong and this hand is better than a minimum.
      - id: inverted-stopper
        call: cheapest x
        when: stopper(x) and points > sound_opening and hcp >= sound_opening
        prefer: cheapest
        forcing: game
        alert: a stopper in {x}
        means: stopper_shown
        why: Looks for 3NT by showing a stopper. The cheapest comes first.
      - id: inverted-2nt
        call: 2NT
        when: balanced and hcp <= notrump_rebid.max and (majors_stopped or length(m) <= 4)
        why: Suggests notrump, with a minimum. Partner may pass.
      - id: inverted-minimum
        call: 3m
        when: points <= sound_opening or hcp < sound_opening
        why: Returns to {m}, with a minimum that does not suit notrump. Partner may pass.

  - title: Responder's rebid after a minimum
    after: [1m=natural (P) 2m (P|X) 2NT (P), 1m=natural (P) 2m (P|X) 3m (P)]
    if: me.means(inverted)
    rules:
      - id: inverted-back-to-minor
        call: 3m
        when: points <= limit_raise.max and not balanced
        means: sign_off
        why: Game is unlikely, and a part-score will be safer with {m} as trumps.
      - id: inverted-pass
        call: P
        when: points <= limit_raise.max
        why: Both hands are minimum, so game is unlikely.

  - title: Looking for 3NT after an inverted raise
    after: 1m=natural (P) 2m=inverted ...
    if: contract.ours and cheapest(NT) <= 3 and not partner.just_bid(NT) and not partner.passed
    rules:
      - id: inverted-notrump-game
        call: 3NT
        when: game_values and notrump_is_safe(m) and not minor_slam_in_view(m)
        why: Bids game in notrump, as between us every side suit is stopped.
      - id: inverted-next-stopper
        call: cheapest x
        if: level <= 3 and unbid(x) and not we.stopper(x)
        when: game_values and stopper(x)
        prefer: cheapest
        forcing: game
        alert: a stopper in {x}
        means: stopper_shown
        why: Looks for 3NT by showing a stopper. Partner can bid it with the other suits held.
      - id: inverted-wait
        call: 3m
        if: game_forced
        why: Marks time, with no new stopper that it can show, and leaves partner room for 3NT.
      - id: inverted-minor-game
        call: 5m
        if: game_forced
        when: not minor_slam_in_view(m) and not notrump_is_safe(m) and (partner.just_bid(m) or not balanced)
        why: Chooses game in {m}, as nobody is known to stop one of the side suits.

  - title: Opener's rebid after a weak jump raise
    after: 1m=natural (P) 3m (P)
    if: partner.means(preempt)
    rules:
      - id: inverted-weak-3nt
        call: 3NT
        when: hcp > medium + 1 and shortest >= 2
        why: Hopes for nine tricks from this hand's strength and our long suit.
      - id: inverted-weak-pass
        call: P
        when: together(m) < minor_game
        why: Partner's raise is weak, so game is unlikely.

changes:
  - before: respond-2nt
    id: inverted-raise
    call: 2x
    if: minor(x)
    when: length(x) >= 4 and hcp >= inverted_raise and points > inverted_raise and not notrump_instead(x)
    forcing: round
    means: inverted
    agrees: x
    why: An inverted raise, which at least invites game and leaves room to look for 3NT.
  - before: respond-two-hearts
    id: inverted-jump-raise
    call: 3x
    if: minor(x)
    when: length(x) >= 5 and hcp < inverted_raise and not balanced
    means: preempt
    agrees: x
    why: A weak raise, which takes bidding room from the opponents.
  - remove: [minor-raise, minor-limit-raise]
