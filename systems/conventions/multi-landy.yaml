name: Multi-Landy
description: Over their 1NT, 2♣ shows both majors, 2♦ one long major, and two of a major that suit with a minor.
group: Competing
also_called: [reverse Cappelletti]
needs: [landy]
replaces: [cappelletti, dont, meckwell]

meanings:
  one_major: Shows six cards in one major.
  which_minor: Asks for partner's minor.

situations:
  - title: Multi-Landy
    after: [(1NT=natural), (1NT=natural) P (P)]
    rules:
      - id: multi-landy
        call: 2D
        when: >
          some(s where major(s), one_suiter(s)) and not five_four(H, S) and comes_in and not stronger_than_their_notrump
        forcing: round
        alert: one long major
        means: one_major
        why: Multi-Landy, with one long major. Partner bids 2♥ to find out which.
      - id: multi-landy-major-minor
        call: 2M
        when: >
          length(M) == 5 and length(OM) <= 3 and (clubs >= 4 or diamonds >= 4) and comes_in and not
          stronger_than_their_notrump
        why: Multi-Landy, which competes in {M} with a minor on the side.
      - id: multi-landy-diamonds
        call: 3D
        when: diamonds >= 6 and good(D) and clubs <= 4 and comes_in and not stronger_than_their_notrump
        why: Competes in a long suit, as 2♦ would show a major.

  - title: Facing one long major
    if: partner.means(one_major) and not contract.theirs
    complete: yes
    rules:
      - id: one-major-game
        call: 4H
        when: hearts >= 2 and spades >= 2 and our_hcp >= game - 1
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids game in whichever major partner holds.
      - id: one-major-likes-hearts
        call: 2S
        when: hearts >= 4 and spades <= 2 and hcp >= constructive_values
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Will play in 2♠, or higher if partner's suit is hearts.
      - id: one-major-relay
        call: 2H
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Looks for partner's major. Partner passes with hearts, or corrects to spades.

  - title: With no fit for the major of Multi-Landy
    after: [(1NT=natural) 2M (P|X), (1NT=natural) P (P) 2M (P|X)]
    rules:
      - id: multi-landy-ask
        call: 2NT
        when: length(M) <= 1 and clubs >= 3 and diamonds >= 3
        forcing: round
        alert: asking for the minor
        means: which_minor
        why: Has no fit for {M}, so asks which minor partner holds.

  - title: Showing the minor after Multi-Landy
    if: partner.means(which_minor) and not contract.theirs
    complete: yes
    rules:
      - id: multi-landy-minor
        call: 3m
        prefer: longest
        why: Names the longer minor, as partner asked.

changes:
  - remove: [against-1nt-suit, against-1nt-five-card-major]
