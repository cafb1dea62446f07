# What the synthetic speakers say in German, all of it model-labelled. {a} and {b} are players.
# The fitting and the reporting set share no wording.

fitting:
  players: [Anna, Ben, Lukas, Oma]
  commands:
    yogi.turn: [
      Nächste Karte., "Nächste Karte, bitte.", Gib mir eine Karte., Noch eine Karte., Ziehen.,
      Ich bin raus., "{a} ist draußen.", "{a} und {b} sind raus.", Ich gebe auf.,
      "Welche Karten habe ich?", "Welche Karten hat {a}?", Sag das noch mal., Rückgängig., Pause.,
      "Wer ist dran?", "Was kann ich sagen?", Erklär die Regeln., Lauter bitte.]
    yogi.give: ["Die erste Karte an {a}.", "Gib {a} die zweite Karte."]
    yakari.choose: [Den vorderen., Such du aus.]
    yakari.roll: [Würfel., Ich will würfeln.]
    yakari.symbol: [Ich habe eine Sonne., Eine Feder., Das Viereck.]
    confirm: [Ja bitte., Nee., Noch nicht., Das stimmt., Na klar.]
  invitations: [Wir spielen Yakari.]
  # Said with no pause before a command.
  talk_before: ["Ich kann nicht mehr, okay,", "Du siehst albern aus. Also,"]
  after_talk: [nächste Karte.]
  near_misses: [
    "Hast du eine Karte gezogen?", "{a} ist nicht raus.", Zieh noch keine Karte., Ich bin nicht raus.,
    "Ist {a} raus?", Das ist eine schwere Karte., "{a} ist fast raus.", Ich bin zu Hause.,
    Die nächste Karte wird schlimmer., Sag das nie wieder., Nächste Woche., "{a} ist laut.",
    Ich will keine Karte., Zieh eine Jacke an., Noch ein Bier., Ich weiß wer dran ist., Oh je.,
    Nicht schlecht., Pass auf., Gib mir mal das Salz., "Wer ist das?", Ich stehe auf., Prost.,
    "Welche Farbe hat das?", Ach so., Mir ist warm.]
  fillings: [Nase, Knie, Stirn, Bauch, Stuhl, Kissen, linker Fuß, die Person links von dir,
    das Bein von deinem Stuhl, der Deckel von der Keksdose, die größte Person im Raum,
    dein linkes Knie, deine Nase, der Tisch, deine Stirn, eine Banane, der Kühlschrank,
    deine Brille, ein kalter Löffel, dein Bauch, die Heizung, eine alte Zeitung, dein Daumen]
  names: [Anna, Ben, Emma, Felix, Greta, Max, Paul, Papa, Bernd, Doris, Ingrid, Konrad, Sabine, Hassan]
  joining: ["{name} will mitspielen."]
  childs_words:
    yakari.roll: [Würfel bitte.]
    yakari.symbol: [Die Sonne., Eine Welle., Ein Kreis.]
  # Stands in for recorded talk.
  talk: [Wir hätten längst losfahren sollen., Der Zug hatte heute wieder Verspätung.,
    Ich brauche neue Schuhe., "Wie lange wohnst du schon hier?"]

reporting:
  players: [Tom, Mia, Jonas, Fatima, Lea, Rebecca]
  commands:
    yogi.turn: [
      Zieh eine Karte., "Zieh eine Karte, bitte.", "Okay, zieh eine Karte.", Neue Karte.,
      Die nächste Karte., Karte ziehen., "Kannst du eine Karte ziehen?", "{a} ist raus.",
      "Oh, {a} ist raus.", "{a} hat verloren.", "Was sind meine Karten?", "Wie bitte?",
      Wiederhol das., Mach das rückgängig., Nimm das zurück., Wir brauchen eine Pause., Ich muss mal.,
      "Wer ist an der Reihe?", "Was können wir sagen?"]
    yogi.give: ["Die zweite Karte an {a}.", "Gib {a} die erste Karte."]
    yakari.choose: [Den hinteren., Einen neuen.]
    yakari.roll: [Bitte würfeln., Nochmal würfeln.]
    confirm: [Ja., Nein.]
  invitations: [Wir spielen Yogi Guru.]
  talk_before: ["Das war lustig, okay,", "Mein Arm schläft ein. Also,"]
  after_talk: [zieh eine Karte., "{a} ist raus."]
  near_misses: [
    "Muss ich eine Karte ziehen?", "{a} kann nicht raus sein.", Keiner zieht eine Karte.,
    "{a} sieht müde aus.", Er hat keine Karte gezogen., Das nehme ich nie zurück.,
    "Wessen Karte ist das?", Die Karte ist ein Albtraum., Zieh eine Nummer., "{a} war gestern raus.",
    Ich bin aus Bremen., Neue Kartoffeln., Der nächste Bus., Wir hatten eine Pause.,
    "{a} ist drin.", Ich muss lachen., "Was sind deine Pläne?", "{a} hat nicht verloren."]
  fillings: [dein rechter Ellbogen, dein Kinn, der Boden, deine linke Schulter, das Sofa, dein Schuh,
    die Teekanne, eine Gummiente, das Bücherregal, eine warme Kartoffel, der Spiegel, dein Bart]
  names: [Tom, Maria, Sophie, Daniel, Peter, Laura, Boris, Dagmar, Edgar, Irene, Lothar, Natalie,
    Rüdiger, Walter]
  joining: ["{name} möchte mitmachen."]
  childs_words:
    yakari.roll: [Würfeln.]
    yakari.symbol: [Yakari., Kreis., Sonne., Welle., Feder., Viereck.]
  talk: ["Hat jemand mein Handy gesehen?", In der Suppe war zu wenig Salz.,
    Die Kinder spielen im Garten., Der Hund hat den halben Kuchen gefressen.]
