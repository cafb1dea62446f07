# What the recognizers need to know about English, beyond what players may say.
# A game adds its own in its folder. Here, {game} stands for each game's title.

# From spelling to rough sounds, one letter each. The rules apply in order, to one word in lower
# case. A, E, I, O and U are the long vowels of "day", "see", "my", "go" and "too"; Q, R and W those
# of "saw", "her" and "now"; C, N, S and T are ch, ng, sh and th.
# A model's first pass is trained on these sounds, so a changed rule calls for training it again.
spelling:
  - ["'", ""]
  # Everyday words that follow no rule.
  - ["(^|(?<=any)|(?<=every)|(?<=some))one(?=s?$)|^on(?=ce$)", "wun"]
  - ["^(t|d|und)(o|wo)$", "\\1U"]
  - ["^who(?=s?e?$|m|ever)", "hU"]
  - ["^wh(?=ol)", "h"]
  - ["^your", "yQr"]
  - ["^you(?!ng)", "yU"]
  - ["^(th)?[ae]$", "\\1u"]
  - ["^of$", "uv"]
  - ["^i(?=(m|ll|ve|d)?$)|^eye", "I"]
  - ["^are", "ar"]
  - ["^were", "wR"]
  - ["(?<=^s)ai(?=d$)|(?<=^ag)ai|^a(?=ny)|(?<=^m)a(?=ny)", "e"]
  - ["^(hav|giv|liv)e(?=[sd]?$)", "\\1"]
  - ["(?<=[cs])ome", "um"]
  - ["(?<=^[dn])one$", "un"]
  - ["(?<=^[tw]h)(ere|eir)", "err"]
  - ["ou(?=lder)|o(?=ll(?![aeiouy]))", "O"]
  - ["ould", "ud"]
  - ["(?<=^n)ow$|(?<=^h)ow|(?<=^[cw])ow$", "W"]
  - ["(?<=^[bmwh])e$|(?<=^sh)e$", "E"]
  - ["(?<=^[bm])y$|(?<=^(wh|tr|cr|fl|dr|sk))y$|(?<=^[dlpt])ie(?=[sd]?$)", "I"]
  - ["^through", "TrU"]
  - ["(?<=eno)ugh|(?<=la)ugh", "f"]
  - ["[ao]ugh(?=t)", "Q"]
  - ["ough", "O"]
  - ["eigh", "A"]
  - ["igh", "I"]
  # Consonants.
  - ["^kn", "n"]
  - ["^wr", "r"]
  - ["^wh", "w"]
  - ["mb$", "m"]
  - ["(?<=[aeiou])gh", ""]
  - ["ph", "f"]
  - ["ch(?=[lr])", "k"]
  - ["t?ch|t(?=ure)", "C"]
  - ["sh|(?<=.)(ti|ss?i|ci)(?=on|ous|al)", "S"]
  - ["th", "T"]
  - ["d?g(?=e[sd]?$)|dg", "j"]
  - ["ng|n(?=k)", "N"]
  - ["c(?=[eiy])|z", "s"]
  - ["qu", "kw"]
  - ["ck", "kk"]
  - ["c|q", "k"]
  - ["x", "ks"]
  # Vowels in pairs, and before r.
  - ["(?<=f)our|o[ao]r|ore(?=[sd]?$)|or(?![aeiouyr])", "Qr"]
  - ["a[uw]|a(?=ll(?![aeiouy]))|al(?=k)", "Q"]
  - ["air|are(?=[sd]?$)", "err"]
  - ["ea(?=d|T|v[yi])", "e"]
  - ["ee|ea|ie|ei|(?<=.{3})ey(?=s?$)", "E"]
  - ["a[iy]|ey", "A"]
  - ["oo(?=[kd])", "u"]
  - ["i?ew|oo|u[ei]", "U"]
  - ["ou(?=s$)", "u"]
  - ["ou|(?<!^)ow(?=[ne])", "W"]
  - ["o[awe]|o$|o(?=ld)", "O"]
  - ["o[iy]", "QE"]
  # A silent e, or -ing, lengthens the vowel before it.
  - ["a(?=[b-df-hj-np-tvT](l?e[sd]?|iN|er)$|Son)", "A"]
  - ["[iy](?=[b-df-hj-np-tv](e[sd]?|iN)$|nd$|ld$)", "I"]
  - ["o(?=[b-df-hj-np-tT](e[sd]?|iN)$)|^o(?=[vpk])", "O"]
  - ["u(?=[b-df-hj-np-tv](e[sd]?|iN)$)", "U"]
  - ["[eiu]r(?![aeiouyrAEIOU])", "R"]
  - ["(?i:([aeiouyqrw].*[^aeiou]))e$", "\\1"]
  - ["(?i:([aeiouqw].*[^aeioutd]))e(?=d$)", "\\1"]
  - ["(?i:([aeiouqw].*[^aeiouscj]))e(?=s$)", "\\1"]
  - ["(?<=[aeiouAEIOU])h(?![aeiouAEIOU])", ""]
  - ["(?<!^)[yi]$", "E"]
  - ["(?<!^)y(?![aeiouAEIOU])", "i"]
  - ["(.)\\1", "\\1"]
# Sounds that are easily taken for each other.
alike: [aouQOW, eiEA, IUR, pb, td, kg, fvT, SCjs, mnN, lrw]

# Whether the classifier gets the first pass's sounds, in place of the transcript's.
trust_sounds: false

# A sentence that begins with one of these is written with a question mark.
asking: [am, are, can, could, did, do, does, how, is, may, shall, was, what, "what's", where,
  "where's", which, who, "who's", whose, why, will, would]
# Listened for before a command, beside the openers in words.yaml.
hesitations: [um, uh, oh, ha ha]
# Always written so, as the players' names and the games' titles are.
capitals: [I, "I'm", "I'll", "I've", "I'd", Achilles, Deutsch, Englisch, English, German]

# For a recognizer that lacks a word: words that it is sure to have.
sound_alikes:
  cy: [sigh]
  unpause: [on pause]
  misheard: [miss heard]
  colour: [color]
  colours: [colors]
  neighbour: [neighbor]
# Tried one at a time on a name that it lacks.
respellings:
  - ["'s$", "s"]
  - ["'s$", " is"]
  - ["(.)\\1", "\\1"]
  - ["(?<=[aeiou])([lmnst])(?=[aeiouy])", "\\1\\1"]
  - ["^c(?=[eiy])", "s"]
  - ["k", "c"]
  - ["c(?![eiyh])", "k"]
  - ["ph", "f"]
  - ["y", "i"]
  - ["ie?$", "y"]
  - ["i", "ee"]
  - ["a$", "ah"]
  - ["h$", ""]

# Remarks and negations that sound like an intent. They compete with it, and mean nothing,
# typed or spoken.
decoys:
  repeat: ["(don't|do not|never) (say|repeat) (that|it) [again]", uh huh]
  undo: ["(don't|do not|you can't) undo [(that|it)]"]
  pause: ["(don't|do not|did you) (pause|stop) [(it|the game)]", "stop (it|that)"]
  unwell: ["(i'm|i am|{player}( is|'s)) not (dizzy|sick|ill|hurt|choking)"]
  quit: ["(don't|do not|never) (quit|stop|end) [(playing|the game)]"]
  start_game: ["(let's not|don't) play {game}", "we played {game}"]

# The wordings that the host teaches. They need less evidence than the thousands of others.
usual:
  name_player: ["{player}"]
  "yes": ["yes"]
  "no": ["no"]
  start_game: ["let's play {game}"]
  choose_game: ["{game}"]
  dont_know: [you choose, "I don't know"]
  everyone_named: [that's everyone]
  repeat: [say that again]
  undo: [undo that]
  pause: [pause the game, stop]
  unwell: [call an ambulance]
  resume: [carry on]
  whose_turn: [whose turn is it]
  help: [what can I say]

# Acting on one of these by mistake changes nothing, so the host never asks about them first.
harmless: [repeat, whose_turn, help, explain_rules, explain_choices, skip]

# A host that waits for one of these is resting. It wants clearer words.
waking: [start_game]

# Likely free answers, by kind, beside the question's own hints. They have a head start.
likely_free:
  name: [Aaron, Adam, Ahmed, Aisha, Alex, Ali, Alice, Amelia, Amir, Amy, Andrew, Andy, Angela,
    Anna, Anne, Anthony, Arthur, Ava, Barbara, Bella, Ben, Beth, Bill, Bob, Brian, Carl,
    Carlos, Carol, Caroline, Charles, Charlie, Charlotte, Chloe, Chris, Claire, Clara, Dad,
    Daddy, Daisy, Dan, Daniel, Dave, David, Diana, Dylan, Ed, Edward, Elena, Eli, Elizabeth,
    Ella, Ellie, Emily, Emma, Eric, Ethan, Eva, Eve, Fatima, Felix, Finn, Frank, Fred,
    Freya, Gary, George, Grace, Grandma, Grandpa, Granny, Greg, Hannah, Harry, Helen, Henry,
    Holly, Hugo, Ian, Isaac, Isabel, Ivy, Jack, Jacob, Jake, James, Jamie, Jane, Jason,
    Jennifer, Jenny, Jessica, Jim, Joe, John, Jonas, Jose, Josh, Julia, Julie, Karen, Kate,
    Katie, Ken, Kevin, Kim, Laura, Lee, Lena, Leo, Liam, Lily, Linda, Lisa, Liz, Louis,
    Lucas, Lucy, Luke, Mama, Maria, Marie, Mark, Martin, Mary, Matt, Matthew, Max, Maya,
    Megan, Mia, Michael, Mike, Mohammed, Molly, Mom, Mum, Mummy, Nancy, Nathan, Nick, Nina,
    Noah, Nora, Oliver, Olivia, Omar, Oscar, Owen, Papa, Patrick, Paul, Pete, Peter, Phil,
    Rachel, Raj, Rebecca, Richard, Rob, Robert, Rose, Ruby, Ruth, Ryan, Sam, Sarah,
    Scott, Sean, Simon, Sofia, Sophie, Steve, Sue, Susan, Theo, Thomas, Tim, Tom, Tony,
    Victoria, Will, William, Zoe]
# What Whisper is told came before, so that it expects an answer of that kind.
prompts:
  name: Robin. Sasha. Matthew.

# What `voice-host doctor` tries a recognizer on, at a table of Ana and Ben.
trials:
  - {question: confirm, words: "Yes."}
