title: Coin
first: Who found the coin?
rules: Call the coin, heads or tails. Each right call is a point.
goal: The first to reach {goal} wins.
score: "{name} is on {score}."
heads: heads
tails: tails
call:
  ask: ["{name}, heads or tails?", "Your call, {name}."]
  help: Say "heads" or "tails".
undo:
  call: "{name}'s call doesn't count."
right: ["[rattle]It's {side}. Well called!", "[rattle]Yes, {side}!"]
wrong: ["[rattle]It's {side}. Bad luck.", "[rattle]No, it's {side}."]
won: "[fanfare]It's {side}, and {name} wins!"
