# What the demo's players say. en/demo.yaml explains the entries.
players: [Anna, Ben, Tom]
shows: yogi.blank
longest: 13
answers:
  yogi.blank: [Die Tischkante., Die Lampe.]
  confirm: ["Ja."]
moves:
  - Ich ziehe eine Karte.
  - Nächste Karte.
  - (Das ist viel schwerer, als es aussieht.)
  - Noch eine Karte.
  - Gib mir eine Karte.
  - Ben ist raus.
  - Nächste Karte.
  - Tom ist raus.
