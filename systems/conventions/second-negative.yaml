description: After 2C, 2D and two of a major, 3C says that responder has next to nothing, so that we can stop in three.
group: Openings
also_called: [cheaper minor]

meanings:
  bust: Has next to nothing.

values:
  bust: 3                        # the most high cards in a hand that warns partner off

situations:
  - title: Opener's major after 2C
    after: 2C=artificial (P) 2D (P|X)
    rules:
      - id: 2c-solid-suit
        call: 3M
        when: length(M) >= 7 and top_honours(M)
        forcing: game
        agrees: M
        why: Sets {M} as trumps with a solid suit, and insists on game.
      - id: 2c-rebid-major
        call: 2M
        when: length(M) >= 5 and length(M) >= longest and not balanced
        forcing: round
        why: Names the real suit, as 2♣ was artificial.

  - title: The second negative
    after: 2C=artificial (P) 2D (P|X) 2M (P)
    rules:
      - id: second-negative
        call: 3C
        when: hcp <= bust and kings == 0 and (length(M) <= 2 or length(M) == 3 and shortest >= 2)
        forcing: round
        alert: a second negative
        means: bust
        why: The second negative, which warns that this hand may not take a trick. It says nothing about clubs.

  - title: Opener's third call, with no raise or second negative
    after: 2C=artificial (P) 2D (P|X) 2M (P) 2S|2NT (P)
    rules:
      - id: 2c-repeat-major
        call: 3M
        when: length(M) >= 6 and hcp <= strong_two and no_major_fit
        why: Repeats a long suit, with no more than 2♣ promised. Partner may pass, but seldom will.

  - title: After the second negative
    after: 2C=artificial (P) 2D (P|X) 2M (P) 3C (P|X)
    if: partner.means(bust)
    rules:
      - id: bust-second-suit
        call: 3x
        when: length(x) >= 4 and length(M) == 5
        forcing: round
        why: Offers a second suit, in case partner fits it.
      - id: bust-stop
        call: 3M
        when: playing_points(M) <= ample_game
        why: Repeats the suit, which partner may pass with nothing.
      - id: bust-game
        call: 4M
        why: Bids game on this hand's own strength.

changes:
  - replace: 2c-raise
    forcing: game
  - replace: 2c-second-suit
    forcing: round
  - replace: 2c-no-fit
    forcing: round
