# The six recorded phrases among sixteen others, as the answers to one question.
language: en
intents:
  phrase:
    data:
      - sentences: ["{phrase}"]
lists:
  phrase:
    values: [Alexa, computer, Jarvis, smart mirror, snow boy, view glass, next track, volume up,
      good morning, open the door, lights off, set a timer, Amanda, commuter train, new class,
      small window, snow storm, harvest, weather report, cancel, play music, come here]
