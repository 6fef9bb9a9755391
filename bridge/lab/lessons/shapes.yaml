# The kinds of suit that each theme of card play is dealt from. South declares, in game.
# A theme has one or more shapes. A shape gives the four suits their parts, each with holdings to choose from.
# A holding is South's cards and North's, then West's and East's if they matter. East also gets what is left over.
# x is a card below the ten for South and North, and any card for West. * is as many more of those as the hand needs.
# Declarer has no tenace but the theme's own, so that no second finesse or guess can come into a lesson.
# The answers name a shape's cards, so read declarer_themes.py or defence_themes.py before adding to one.

parts:
  - &ace ["A* *", "* A*"]
  - &two-tops ["AK* *", "A* K*", "K* A*", "* AK*"]
  - &two-or-three-tops ["AK* *", "A* K*", "K* A*", "AQ* K*", "KQ* A*", "AK* Q*"]
  - &with-an-entry ["A* K*", "K* A*", "AQ* K*", "KQ* A*"]
  - &led-and-stopped-twice ["AKx xx QJTxx", "AKx xxx QJTxx", "AKx xxx QJTx", "AK xxx QJTxx", "AKx xx JT9xx Q",
                            "AKx xxx JT9x Q", "AKx xx Qxxxx J"]
  - &wests-ace ["xxx KQJTx A*", "Qxx KJTxx A*", "Kxx QJTxx A*", "JTx KQxxx A*", "KJxx QTxx A*"]

themes:
  finesse:
    - trumps: ["AKQJx xxxx", "AKQxx Jxxx", "AKJxx Qxxx", "AQJxx Kxxx", "KQJxx Axxx", "AKQJx xxx", "AQJxx Kxx"]
      work: ["xx AQx* Kx*", "QJ Axx* Kxx*"]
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
  hold-up:
    - led: ["Axx xx KQJxx", "Axx xx QJTxx K", "Axx xx KJxxx Q", "Axx xx KQTxx J", "Axx xxx KQJxx", "Axx xx QTxxx K"]
      work: ["xxx KQJTx * A", "Qxx KJTxx * A", "Kxx QJTxx * A", "JTx KQxxx * A", "KQx JT9xx * A", "QJx KT9xx * A"]
      side: *with-an-entry
      other: *two-or-three-tops
  entries:
    - led: ["Axx Kx QJTxx", "Kxx Ax QJTxx", "Axx Kx JT9xx Q", "Kxx Ax JT9xx Q", "Axx Kx QJTx", "Axx Kx Qxxxx J"]
      work: ["xx KQJTx Axx", "xx KQJTx xxx A", "Tx KQJ9x Axx", "Jx KQT9x xxx A", "Qx KJT9x xxx A", "Kx QJT9x Axx",
             "xx KQJTx xx A"]
      side: ["AK* *", "AKQ* *"]
      other: ["A* *", "AK* *"]
  long-suit:
    - led: *led-and-stopped-twice
      work: &five-three ["Kxx Axxxx 9x*", "Axx Kxxxx 9x*", "AKx xxxxx 9x*", "xxx AKxxx 9x*", "Kxx Axxxx xx* 9",
                         "Axx Kxxxx xx* 9", "xxx AKxxx xx* 9"]
      side: *two-tops
      other: *ace
    - led: ["Axx Kxx QJTxx", "Kxx Axx QJTxx", "Axx Kxx JT9x Q", "Kxx Axx QJTx"]
      work: *five-three
      side: *two-tops
      other: *ace
  ruff-in-dummy:
    - trumps: ["AKQJx T9x", "AKQxx JTx", "AKJxx QTx", "AQJTx K9x", "KQJTx A9x", "AKJTx Q9x"]
      work: ["Axx xx", "xxx Ax"]
      side: *two-tops
      other: *ace
  discard:
    - trumps: ["KQJTx xxx", "KQJxx Txx", "QJTxx Kxx", "KJTxx Qxxx", "KQTxx Jxxx", "KQJxxx Txx", "QJTxxx Kxx"]
      led: ["Axx xxx KQJx", "Axx xxx QJTx K", "Axx xxx KQTx J"]
      work: ["Kx AQx", "Ax KQx", "Qx AKx", "xx AKQ"]
      side: ["AKx *", "Axx K*", "KQx J*", "KQJ *", "KJx Q*", "KQ *", "Ax *"]
  safety-play:
    - led: ["AKx xx QJTxx", "AKx xxx QJTx", "AKx xxx JT9xx Q", "AKx xx Qxxxx J", "AKQ xxx JT9xx", "AKQ xx JT9xx"]
      work: ["xx AKQxx xx 9", "xx AKQxx 9xxx", "xx AKQxxx x 9", "xx AKQxxx 9xxx"]
      side: ["A* *", "AK* *"]
      other: ["A* *", "A* J*"]
  opening-lead:
    - led: ["Axx xx KQJxx", "Axx xxx KQJxx", "Axx xx QJTxx K", "Axx xx KJxxx Q", "Axx xx QTxxx KJ", "Axx xx Kxxxx QJ"]
      work: *wests-ace
      side: *with-an-entry
      other: *two-or-three-tops
    - trumps: ["AKxxx xxx xx QJT", "Axxxx Kxx xx QJT", "Kxxxx Axx xx QJT"]
      led: ["xxx Axx KQJ*", "Axx xxx KQJ*", "Axx xxx QJT* K"]
      work: ["Qx KJTx * A", "Kx QJTx * A", "Jx KQTx * A"]
      side: ["AKQ *", "AKx Qxx", "KQx Axx", "AQx Kxx"]
  third-hand:
    - led: ["ATx xx KJxxx Q9", "AJ xxx QTxxx K9", "AT xxx KJxxx Q9", "KTx xx AQxxx J9", "KT xxx AQxxx J9"]
      work: *wests-ace
      side: *with-an-entry
      other: *two-or-three-tops
    - led: ["Qxx xx AJxxx K", "Jxx xx AQxxx K"]
      solid: ["AKxx QJxx", "KQxx AJxx", "AJx KQxx", "Kxx AQJx", "AQxx KJx"]
      side: *two-or-three-tops
      other: *two-tops
  ruff-by-signal:
    - trumps: ["AKQJx xxx", "AKQxx Jxx", "AKJxx Qxx", "AQJxx Kxx", "KQJxx Axx", "AQJTx Kxx"]
      led: ["xxx QJx AKxxx", "Jxx Qxx AKxxx", "xxx QJxx AKxx", "Jxx QTxx AKxx", "JTx Qxx AKxxx"]
      work: ["KQ* J* * A", "KQ* * * A", "KJ* Q* * A", "K* QJ* * A"]
      side: *two-or-three-tops
