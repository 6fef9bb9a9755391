# After the strong, artificial 2C opening.

values:
  positive_response: 8

terms:
  worth_a_positive(suit):
    is: good(suit) or length(suit) >= 6 and top3(suit) >= 1
    explain: A good suit, or six cards with a top honour.

situations:
  - title: Responding to 2C
    after: 2C=artificial (P|X)
    rules:
      - id: 2c-positive-suit
        call: cheapest x
        if: x != D or rho.doubled
        when: length(x) >= 5 and points >= positive_response and hcp > response and worth_a_positive(x)
        prefer: longest
        forcing: game
        why: A positive response, which names a good suit with slam in mind.
      - id: 2c-positive-diamonds
        call: 3D
        if: rho.passed
        when: diamonds >= 5 and points >= positive_response and hcp > response and good(D)
        forcing: game
        why: A positive response, which names a good suit with slam in mind.
      - id: 2c-positive-notrump
        call: 2NT
        when: balanced and hcp >= positive_response
        forcing: game
        why: A positive response with no good five-card suit to show.
      - id: 2c-doubled-waiting
        call: P
        if: rho.doubled
        why: Their double gives partner another turn, so a pass is the waiting call. It may be very weak.
      - id: 2c-waiting
        call: 2D
        forcing: round
        alert: waiting
        why: Waits to hear what partner has. It may be very weak, and says nothing about diamonds.

  - title: A pass over their double is the waiting call
    after: 2C=artificial (X) P (P)
    as_after: 2C (P) 2D (P)

  - title: Opener's rebid after 2C
    after: 2C=artificial (P) 2D (P|X)
    rules:
      - id: 2c-rebid-2nt
        call: 2NT
        when: semi_balanced and (balanced or no_long_major) and hcp in two_notrump.max .. game - 1
        why: Describes a notrump hand that was too strong to open 2NT. Partner may pass with nothing.
      - id: 2c-rebid-3nt
        call: 3NT
        when: (balanced or longest == 4) and hcp in game .. ample_game
        why: Bids game in notrump on this hand's own strength.
      - id: 2c-rebid-4nt
        call: 4NT
        when: (balanced or longest == 4) and hcp in ample_game + 1 .. slam_hope
        why: Too strong for 3NT. It is natural, and partner goes on only with enough for a slam.
      - id: 2c-rebid-6nt
        call: 6NT
        when: (balanced or longest == 4) and hcp > slam_hope
        why: Bids the slam, with very nearly enough in this hand alone.
      - id: 2c-rebid-suit
        call: cheapest x
        when: length(x) >= 5
        prefer: longest
        forcing: game
        why: Names the real suit, as 2♣ was artificial.
      - id: 2c-rebid-three-suiter
        call: 2NT
        why: Describes a notrump hand that was too strong to open 2NT. Partner may pass with nothing.

  - title: Opener's rebid after a positive response
    after: [2C=artificial (P|X) 2M|2NT|3m (P), 2C=artificial (X) 2D (P)]
    rules:
      - id: 2c-support
        call: 3M
        if: partner.just_bid(M)
        when: length(M) >= 3
        agrees: M
        why: Sets {M} as trumps, and leaves room for slam.
      - id: 2c-own-suit
        call: cheapest x
        if: not partner.bid(x)
        when: length(x) >= 5 and every(s where partner.bid(s), length(s) <= 2)
        prefer: longest
        why: Names the real suit, as 2♣ was artificial.
      - id: 2c-notrump
        call: 2NT
        when: balanced and hcp < game
        why: Describes the hand that was too strong to open 2NT, and leaves room for slam.

  - title: Responder's second bid after 2C
    after: 2C=artificial (P) 2D (P|X) 2M (P)
    rules:
      - id: 2c-raise
        call: 3M
        when: length(M) >= 3 and max(hcp, playing_points(M)) >= response - 1
        agrees: M
        why: Sets {M} as trumps and leaves room for slam, as a weaker hand would jump to game.
      - id: 2c-weak-raise
        call: 4M
        when: length(M) >= 3
        agrees: M
        why: Raises straight to game, with a fit but little to help a slam.
      - id: 2c-second-suit
        call: cheapest x
        when: length(x) >= 5 and points >= response - 1
        prefer: longest
        why: Offers a long suit of its own, with no fit for partner's {M}.
      - id: 2c-no-fit
        call: 2NT
        why: Keeps the bidding open, with no fit for partner's {M}. It need not be balanced.
