name: Gambling 3NT
description: A 3NT opening shows a solid minor of seven cards or more, with no ace or king outside.
group: Openings
replaces: [strong-three-notrump]
comes_before: [namyats]

include:
  - chapters/pass-or-correct

meanings:
  gambling: Shows a solid minor and nothing else.

terms:
  solid_minor:
    is: some(s where minor(s), length(s) >= 7 and top_honours(s))
    say: a solid minor
    explain: Seven or more cards in a minor, headed by the ace, king and queen.
  three_suits_held:
    is: stopper(H) and stopper(S) and other_minor_held and clubs >= 1 and diamonds >= 1
    explain: Stoppers outside partner's minor, and a card with which to reach it.
  other_minor_held:
    is: stopper(C) or stopper(D) or clubs >= 3 and diamonds >= 3
    explain: A stopper in the minor that is not partner's, or three cards in each.

situations:
  - title: The gambling 3NT
    after: start
    rules:
      - id: gambling-3nt
        call: 3NT
        when: solid_minor and aces + kings == 2 and no_major_beside(C)
        alert: gambling, with a solid minor
        passable: yes
        means: gambling
        why: The gambling notrump, which hopes to run a long minor if partner guards the other suits.

  - title: Responding to the gambling 3NT
    after: 3NT=gambling (P|X)
    complete: yes
    rules:
      - id: gambling-slam
        call: 6C
        when: quick_tricks >= 5 and aces >= 2 and controlled(H) and controlled(S)
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids a slam in whichever minor partner holds.
      - id: gambling-own-major
        call: 4M
        when: length(M) >= 6 and good(M) and hcp >= opening and not three_suits_held
        why: Prefers game in a good suit of its own.
      - id: gambling-pass
        call: P
        when: three_suits_held
        why: Stays in 3NT, with the other suits guarded.
      - id: gambling-game
        call: 5C
        when: quick_tricks >= 4 or shortest <= 1 and clubs >= 3 and diamonds >= 3
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Bids game in whichever minor partner holds, to make it or to shut the opponents out.
      - id: gambling-escape
        call: 4C
        alert: pass or correct
        passable: yes
        means: pass_or_correct
        why: Runs from notrump, with a suit unguarded. Partner passes with clubs, or corrects to diamonds.

  - title: The gambler's next turn
    if: me.means(gambling) and not partner.artificial
    rules:
      - id: gambling-said-it-all
        call: P
        why: The opening has described this hand, so the decisions are partner's.
