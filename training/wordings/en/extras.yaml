# `Extras` in training/classifier.py explains these.
sets: [regression-*.tsv]
rarest_pair: 9
tags: [aren't I, aren't we, didn't I, is it, hasn't he, doesn't it, you know]
lists:
  keyword: [elbow]
