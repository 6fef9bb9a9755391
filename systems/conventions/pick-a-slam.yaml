name: 5NT pick-a-slam
description: With no suit agreed, a jump to 5NT asks partner to choose a small slam.
group: Slams
also_called: [choice of slams]
comes_before: [quantitative, gerber]

meanings:
  pick_a_slam: Asks partner to choose a small slam.

terms:
  strain_in_doubt:
    is: >
      some(s where major(s) and me.length(s).min == 5, length(s) == 5) or clubs >= 4 and diamonds >= 4
      and no_major_beside(C) or clubs == 5 or diamonds == 5
      or me.acted and (clubs == 4 or diamonds == 4) and shortest <= 2
    explain: The hand has a suit in which there may yet be a fit.
  major_fit_unexplored:
    is: some(s where major(s) and me.length(s).min < 4, length(s) >= 4 and length(s) + partner.length(s).max >= 8)
    say: a major to show first
    explain: A major of four cards or more that this hand has not shown, in which partner may have a fit.

situations:
  - title: Pick a slam
    if: >
      partner.bid(NT) and partner.limited and contract.ours and contract.level <= 3 and not major_agreed and not
      slam_asked
    rules:
      - id: pick-a-slam
        call: 5NT
        when: >
          hcp + partner.hcp.low >= notrump_slam and hcp + partner.hcp.high < grand_slam and longest <= 5
          and strain_in_doubt and not fit_in_a_major and not major_fit_unexplored
        forcing: round
        alert: pick a slam
        means: pick_a_slam
        why: Has enough for a small slam, and asks partner to help choose it.

  - title: Picking a slam
    if: partner.means(pick_a_slam) and not contract.theirs
    complete: yes
    rules:
      - id: pick-the-major
        call: 6M
        if: partner.length(M).min >= 5
        when: length(M) >= 3
        why: Chooses {M}, where we have eight cards.
      - id: pick-a-minor
        call: 6m
        when: length(m) >= 4
        prefer: longest, then lower
        why: Offers {m}, in case partner has four too.
      - id: pick-notrump
        call: 6NT
        why: Chooses notrump, with no suit to offer.

  - title: After partner has picked a slam
    if: me.means(pick_a_slam) and contract.ours
    complete: yes
    rules:
      - id: picked-no-fit
        call: 6NT
        if: contract.strain(m)
        when: length(m) <= 3
        why: Moves to notrump, with no fit for partner's {m}.
      - id: picked-slam
        call: P
        why: Accepts partner's choice.
