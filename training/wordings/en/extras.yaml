# `Extras` in training/classifier.py explains these.
sets: [regression-*.tsv, unwell.tsv]
corpora: [switchboard/transcript, "gutenberg/[ace]*.txt"]
misheard: 0.1
tags: [aren't I, aren't we, didn't I, is it, hasn't he, doesn't it, you know]
lists:
  keyword: [elbow]
  who: [Ben, Cy, Di, Ana, Mia, Tom, Zoe, grandpa, mummy]
  very: ["", "", "", really, very, a bit, so, kind of, awfully, all, quite, seriously]
