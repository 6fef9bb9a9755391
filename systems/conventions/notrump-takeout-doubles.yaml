name: Takeout doubles after our 1NT
description: When they bid a suit over our 1NT, responder's double is for takeout, and not for penalties.
group: Notrump
also_called: [negative doubles over 1NT]
comes_before: [lebensohl]

meanings:
  notrump_takeout: Asks the notrump bidder for a suit, with enough to compete.

terms:
  majors_tolerated:
    is: every(s where major(s) and unbid(s), length(s) >= 3)
    say: three cards in each unbid major
    explain: Three cards in each unbid major.

situations:
  - title: The takeout double after our 1NT
    after: [1NT=natural (2x=natural), (1x) 1NT=natural (2x=natural), (1y) 1NT=natural (2x=natural)]
    if: x != C
    rules:
      - id: notrump-takeout-double
        call: X
        when: >
          length(x) <= 2 and majors_tolerated and no_long_major and longest <= 5
          and hcp + partner.hcp.low >= balance_of_power
        means: [takeout, notrump_takeout]
        why: A takeout double, which asks partner to choose a suit. Our side has the balance of the points.

  - title: Answering the takeout double after our 1NT
    if: partner.means(notrump_takeout) and rho.passed and contract.strain(x)
    rules:
      - id: notrump-takeout-pass
        call: P
        when: length(x) >= 4 and trump_tricks(x) >= 2
        why: Turns the double into a penalty double, with tricks in their trumps.
      - id: notrump-takeout-major
        call: cheapest M
        when: length(M) >= 4
        why: Answers the double in a major.
      - id: notrump-takeout-minor
        call: 3m
        when: length(m) >= 4
        prefer: longest, then lower
        why: Answers the double in a minor, with no major to bid.
      - id: notrump-takeout-notrump
        call: 2NT
        why: Answers the double in notrump, with no other suit of four cards.
