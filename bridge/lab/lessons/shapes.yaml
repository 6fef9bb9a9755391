# The kinds of suit that each position of card play is dealt from. South declares, in game.
# A position has one or more shapes. A shape gives the four suits their parts, each with holdings to choose from.
# A holding is South's cards and North's, then West's and East's if they matter. East also gets what is left over.
# x is a card below the ten for South and North, and any card for West. * is as many more of those as the hand needs.
# - is a void. Only in the part called `short` may dummy have a singleton.
# Declarer has no tenace but the position's own, so that no second finesse or guess can come into a lesson.
# A long suit's nine is given to a defender where, with it, a falling honour would offer a better line than the break.
# The answers name a shape's cards, so read the function of the same name in positions/ before adding to one.

parts:
  - &ace ["A* *", "* A*"]
  - &tops-in-hand ["A* *", "AK* *", "AKQ* *"]
  - &ace-in-hand ["A* *", "A* J*", "AK* *"]
  - &two-tops ["AK* *", "A* K*", "K* A*", "* AK*"]
  - &two-or-three-tops ["AK* *", "A* K*", "K* A*", "AQ* K*", "KQ* A*", "AK* Q*"]
  - &with-an-entry ["A* K*", "K* A*", "AQ* K*", "KQ* A*"]
  - &led-and-stopped-twice ["AKx xx QJTxx", "AKx xxx QJTxx", "AKx xxx QJTx", "AK xxx QJTxx", "AKx xx JT9xx Q",
                            "AKx xxx JT9x Q", "AKx xx Qxxxx J"]
  - &wests-ace ["xxx KQJTx A*", "Qxx KJTxx A*", "Kxx QJTxx A*", "JTx KQxxx A*", "KJxx QTxx A*"]
  - &easts-ace ["xxx KQJTx * A", "Qxx KJTxx * A", "Kxx QJTxx * A", "JTx KQxxx * A", "KQx JT9xx * A", "QJx KT9xx * A"]
  - &solid-five-three ["AKQJx xxx", "AKQxx Jxx", "AKJxx Qxx", "AQJxx Kxx", "KQJxx Axx", "AQJTx Kxx"]
  - &trumps-without-the-ace ["KQJTx xxx", "KQJxx Txx", "QJTxx Kxx", "KJTxx Qxxx", "KQTxx Jxxx", "KQJxxx Txx",
                             "QJTxxx Kxx"]
  - &led-and-wide-open ["Axx xxx KQJx", "Axx xxx QJTx K", "Axx xxx KQTx J"]
  - &at-most-one-loser ["AKx *", "Axx K*", "KQx J*", "KQJ *", "KJx Q*", "KQ *", "Ax *"]

themes:
  finesse:
    against_the_king:
      - trumps: *solid-five-three
        work: ["xx AQx* Kx*"]
        led: ["AKx Qxx JT9*", "KQx Axx JT9*", "AQx Kxx JT9*", "AKQ xxx JT*"]
        side: ["xxx xxx"]
      - trumps: ["AKQxxx Jxx", "AKJxxx Qxx", "AQJxxx Kxx", "KQJxxx Axx"]
        work: ["xx AQxx Kx*", "AQ xxxx * K"]
        led: ["AK xxx QJT*", "Ax Kxx QJT*", "Kx Axx QJT*", "AK xxx JT9*"]
        side: ["xxx xxx"]
      - led: ["AKx xxxx QJTx", "AKx xxxx JT9x Q"]
        work: ["xxx AQ Kxx*"]
        solid: ["AKxx QJxx", "KQxx AJxx", "AQxx KJxx"]
        other: ["Axx xxx", "xxx Axx"]
    against_the_queen:
      - trumps: *solid-five-three
        work: ["Kxx AJx Qxx*", "Axx KJx Qxx*", "AJx Kxx xx* Q", "KJx Axx xx* Q"]
        led: ["AK xxxx QJT*", "Ax Kxxx QJT*", "Kx Axxx QJT*", "AK xxxx JT9*"]
        side: ["xxx xxx"]
    towards_the_queen:
      - trumps: *solid-five-three
        work: ["Qxx Axx xx* K", "Axx Qxx Kxx*"]
        led: ["AKx Qxx JT9*", "KQx Axx JT9*", "AQx Kxx JT9*", "AKQ xxx JT*"]
        side: ["xx xxxx"]
    double_finesse:
      - trumps: *solid-five-three
        work: ["xxx AQT KJx*", "AQT xxx xx* KJ"]
        led: ["Axx xxx KQJ*", "Axx xxx QJT* K", "Axx Jxx KQT*"]
        side: ["Ax xxxx", "xx Axxx", "Ax Jxxx", "Jx Axxx"]
  hold-up:
    with_the_ace:
      - led: ["Axx xx KQJxx", "Axx xx KJxxx Q", "Axx xxx KQJxx", "Axx xx QTxxx K", "Axx xxx QTxxx K"]
        work: *easts-ace
        side: *with-an-entry
        other: *two-or-three-tops
    a_second_time:
      - led: ["Axx xx KQJxx", "Axx xx KJxxx Q", "Axx xx QTxxx K", "Axx xx Kxxxx QJ"]
        work: *easts-ace
        side: *with-an-entry
        other: *two-or-three-tops
    with_two_stoppers:
      - led: ["AKx xxx QJTxx", "AKx xxx QJ9xx T", "AKx xxx QTxxx J", "AKx xxx J9xxx Q"]
        work: ["xxx QJT9x Ax* K", "QJx T9xxx Kx* A", "Qxx JT9xx Ax* K", "JTx Q9xxx Kx* A", "Txx QJ9xx Kx* A"]
        side: *with-an-entry
        other: *with-an-entry
    not_at_the_cost_of_a_stopper:
      - led: ["ATx Jx K9xxx Q", "ATx Jx Q9xxx K"]
        work: *wests-ace
        side: *with-an-entry
        other: *two-or-three-tops
  entries:
    keep_the_entry:
      - led: ["Axx Kx QJTxx", "Kxx Ax QJTxx", "Axx Kx JT9xx Q", "Kxx Ax JT9xx Q", "Axx Kx QJTx", "Axx Kx Qxxxx J"]
        work: ["xx KQJTx Axx", "xx KQJTx xxx A", "Tx KQJ9x Axx", "Jx KQT9x xxx A", "Qx KJT9x xxx A", "Kx QJT9x Axx",
               "xx KQJTx xx A"]
        side: ["AK* *", "AKQ* *"]
        other: ["A* *", "AK* *"]
    unblock:
      - led: &led-and-stopped-once ["Axx xx KQJxx", "Ax xxx KQJxx", "Ax xxx QJTxx K", "Axx xxx KQJxx", "Axx xxx QJTx K"]
        work: ["Kx AQJx", "Qx AKJx", "Ax KQJx", "KQx AJxx", "AQx KJxx", "AJx KQxx"]
        side: ["AKQ* *"]
        other: ["A* *", "A* J*"]
      - led: *led-and-wide-open
        work: ["Kx AQJx", "Qx AKJx", "Ax KQJx"]
        side: ["AK* *"]
        other: ["AK* *"]
    overtake:
      - led: *led-and-stopped-once
        work: ["KQ AJT9x", "AQ KJT9x", "AJ KQT9x", "KJ AQT9x", "KQ AJTx", "AQ KJTx", "AJ KQTx"]
        side: *tops-in-hand
        other: *ace-in-hand
    duck:
      - led: *led-and-stopped-twice
        work: ["xx AKxxxx 9x", "xx AKxxxx xxx 9", "Kxx Axxxx xxx 9", "Axx Kxxxx xxx 9", "Kxx Axxxx 9xx"]
        side: *tops-in-hand
        other: *ace-in-hand
  long-suit:
    give_up_a_trick:
      - led: *led-and-stopped-twice
        work: &five-three ["Kxx Axxxx 9x*", "Axx Kxxxx 9x*", "AKx xxxxx 9x*", "xxx AKxxx 9x*", "Kxx Axxxx xx* 9",
                           "Axx Kxxxx xx* 9", "xxx AKxxx xx* 9"]
        side: *two-tops
        other: *ace
      - led: ["Axx Kxx QJTxx", "Kxx Axx QJTxx", "Axx Kxx JT9x Q", "Kxx Axx QJTx"]
        work: *five-three
        side: *two-tops
        other: *ace
    choose_the_suit:
      - led: ["AK xxx QJTxx", "AKx xx QJTxx", "AK xxx JT9xx Q", "AKx xx Qxxxx J"]
        work: ["Qxx KJTxx Ax*", "Kxx QJTxx Ax*", "JTx KQxxx Ax*", "QJx KT9xx Ax*", "Qx KJT9x Ax*"]
        side: ["AQx* Kx*", "KQx* Ax*", "AKx* Qxx"]
        other: ["KQJ xx* * A", "KQx Jxx * A", "KJx Qxx * A", "QJx Kxx * A"]
    ruff_it_out:
      - trumps: ["AQJ98x KTx", "AKJ98x QTx", "KQJ98x ATx", "AKT98x QJx", "AQT98x KJx"]
        work: ["xx AKxxx", "Kx Axxxx", "Ax Kxxxx"]
        led: *led-and-wide-open
        side: ["QJ xx", "Qx Jx", "Jx Qx", "Qx xx"]
  ruff-in-dummy:
    give_up_a_trick_first:
      - trumps: ["AKQJx T9x", "AKQxx JTx", "AKJxx QTx", "AQJTx K9x", "KQJTx A9x", "AKJTx Q9x"]
        work: ["Axx xx", "xxx Ax"]
        side: *two-tops
        other: *ace
    two_ruffs:
      - trumps: ["KQJT9 Axxx", "AQT98 KJxx", "KQT98 AJxx", "AKT98 QJxx"]
        short: ["Axx x", "AJx x"]
        led: ["Axx Jxxx KQT*", "Ax Jxxx KQT*"]
        side: ["Ax* Jxxx", "Ax* xxxx"]
      - trumps: ["AJT98 KQxx", "KQT98 AJxx", "KJT98 AQxx", "AQT98 KJxx"]
        short: ["Axx x", "AJx x"]
        led: ["AK xxxx QJT*", "AK Jxxx QT9*"]
        side: ["xxx xxxx", "Jxx xxxx", "xxx Qxxx", "xxx Jxxx"]
      - trumps: ["AJT98 KQxx", "KQT98 AJxx", "KJT98 AQxx", "AQT98 KJxx", "KQJT9 Axxx"]
        short: ["Axx x", "AJx x"]
        led: ["AKx xxxx QJT*", "AKx xxxx JT9* Q"]
        side: ["xx xxxx", "Jx xxxx", "Qx xxxx", "xx Qxxx", "xx Jxxx"]
    after_a_discard:
      - trumps: ["KQJxx Axxx", "AQxxx KJxx", "KJxxx AQxx", "QJxxx AKxx", "KQxxx AJxx", "AJxxx KQxx"]
        work: ["AKQ xx"]
        led: *led-and-wide-open
        side: ["xx xxxx", "xx Qxxx", "xx Jxxx", "Jx xxxx"]
  discard:
    on_top_winners:
      - trumps: *trumps-without-the-ace
        led: *led-and-wide-open
        work: ["Kx AQx", "Ax KQx", "Qx AKx", "xx AKQ"]
        side: *at-most-one-loser
    on_a_winner_set_up:
      - trumps: *trumps-without-the-ace
        led: ["Axx Kxx QJTx", "Kxx Axx QJTx", "Axx Kxx JT9x Q", "Kxx Axx JT9x Q"]
        work: ["Qx KJx", "Kx QJx", "Jx KQx", "KQ Jxx"]
        side: *at-most-one-loser
    by_a_finesse:
      - trumps: *trumps-without-the-ace
        led: *led-and-wide-open
        work: ["Kx AJx Qxx*", "Ax KJx Qxx*"]
        side: *at-most-one-loser
  safety-play:
    duck_a_round:
      - led: ["AKx xx QJTxx", "AKx xxx QJTx", "AKx xxx JT9xx Q", "AKx xx Qxxxx J", "AKQ xxx JT9xx", "AKQ xx JT9xx"]
        work: ["xx AKQxx xx 9", "xx AKQxx 9xxx", "xx AKQxxx x 9", "xx AKQxxx 9xxx"]
        side: ["A* *", "AK* *"]
        other: ["A* *", "A* J*"]
    keep_both_finesses:
      - led: ["AKx xx QJTxx", "AK xxx QJTxx", "AKx xxx QJTxx", "AKx xx JT9xx Q"]
        work: ["KTxx AQ9xx -", "QTxx AK9xx -", "K9xx AQTxx -", "Q9xx AKTxx -", "A9xx KQTxx -", "ATxx KQ9xx -"]
        side: ["A* J*", "AJ* *", "* A*", "J* A*"]
        other: ["A* *", "A* J*", "AJ* *"]
    finesse_to_lose_only_one:
      - led: *led-and-stopped-twice
        work: ["Axx KT9xx QJxx", "Kxx AT9xx QJxx"]
        side: ["A* K*", "K* A*"]
        other: *ace
  opening-lead:
    long_suit_at_notrump:
      - led: ["Axx xx KQJxx", "Axx xx QJTxx K", "Axx xx KJxxx Q", "Axx xx QTxxx KJ", "Axx xx Kxxxx QJ",
              "Axx xx KJTxx Q"]
        work: *wests-ace
        side: *with-an-entry
        other: *two-or-three-tops
    top_of_a_sequence:
      - trumps: ["AKxxx xxx xx QJT", "Axxxx Kxx xx QJT", "Kxxxx Axx xx QJT"]
        led: ["xxx Axx KQJ*", "Axx xxx KQJ*", "Axx xxx QJT* K"]
        work: ["Qx KJTx A*", "Kx QJTx A*", "Jx KQTx A*"]
        side: ["AKQ *", "AKx Qxx", "KQx Axx", "AQx Kxx"]
    singleton_with_a_trump_entry:
      - trumps: ["KQJTx xxx Axx", "KQJxx Txx Axx", "KJTxx Qxx Axx", "QJTxx Kxx Axx"]
        led: ["AKxx QJx x", "AQxx KJx x", "KQxx AJx x", "AJxx KQx x"]
        work: ["KQ xxx* * A", "KQ xxx* * AJ"]
        side: ["Ax xxx* * K", "Ax Jxx* * K", "xx Axx* * K"]
  third-hand:
    high:
      - led: ["ATx xx KJxxx Q9", "AJ xxx QTxxx K9", "AT xxx KJxxx Q9", "KTx xx AQxxx J9", "KT xxx AQxxx J9"]
        work: *wests-ace
        side: *with-an-entry
        other: *two-or-three-tops
      - led: ["Qxx xx AJxxx K", "Jxx xx AQxxx K"]
        solid: &solid ["AKxx QJxx", "KQxx AJxx", "AJx KQxx", "Kxx AQJx", "AQxx KJx"]
        side: *two-or-three-tops
        other: *two-tops
    lower_of_equals:
      - led: ["ATx xx K9xxx QJ", "ATx xx K8xxx QJ9", "AT8 xx K9xxx QJ"]
        work: *wests-ace
        side: *with-an-entry
        other: *two-or-three-tops
    finesse_against_dummy:
      - led: ["Kx Jxx A9xxx QT", "Ax Jxx Q9xxx KT", "Ax Jxx K9xxx QT"]
        work: *easts-ace
        side: *with-an-entry
        other: *two-or-three-tops
      - led: ["Tx Qxx K9xxx AJ", "Tx Qxx A9xxx KJ"]
        solid: *solid
        side: *two-or-three-tops
        other: *two-tops
  ruff-by-signal:
    read_a_doubleton: &doubleton
      - trumps: *solid-five-three
        led: ["xxx QJx AKxxx", "Jxx Qxx AKxxx", "xxx QJxx AKxx", "Jxx QTxx AKxx", "JTx Qxx AKxxx"]
        work: ["KQ* J* * A", "KQ* * * A", "KJ* Q* * A", "K* QJ* * A"]
        side: *two-or-three-tops
    show_a_doubleton: *doubleton
    read_suit_preference:
      - trumps: ["AKQxx Txx xxx", "AKQTx xxx xxx", "AKQJx xxx xxx", "AKJxx Qxx xxx", "AKQxxx xxx xx", "AKJxxx Qxx xx"]
        led: ["KQxx JTx x A", "KJTx Qxx x A", "KQx JTxx x A", "QJx KTxx x A", "QJTx Kxx x A"]
        work: ["Qx Kxx* * A", "QJ Kxx* * A"]
        side: ["Ax Kxx*"]
