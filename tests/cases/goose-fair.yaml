format: 1
title: The Goose Fair
intro: |
  Your aunt's prize goose has been stolen, and the judging is at dusk.
gm: The mayor took the goose. His own bird is moulting.
heroes:
  Wren: {traits: {body: 2, mind: 3, spirit: 1}, talents: [stubborn]}
  Tam: {traits: {body: 3, mind: 1, spirit: 2}}
statuses:
  muddy: {kind: minor, traits: [spirit]}
  sprained: {kind: major, traits: [body], remedy: [liniment]}
counters:
  pennies: {start: 3, max: 20}
  hours: {max: 4, clock: true}
tables:
  cry: [Hot eels!, Ribbons and laces!, "Knives to grind, {Wren}?"]
people:
  Mayor Pell: {text: A wide man in a narrow hat., gm: He has feathers on his cuff.}
start: gate
scenes:
  gate:
    title: The gate
    text: The pen is empty. One white feather is left.
    go: green
  green:
    title: The green
    text: |
      Somebody calls, "{cry}" You have {pennies} pennies.
    gm: Let them wander, but count the hours.
    choices:
      - {text: Help the baker, once: true, unless: [hours >= 4], add: {hours: 1}, go: baker}
      - {text: Try the greasy pole, once: true, unless: [hours >= 4], add: {hours: 1}, go: pole}
      - {text: See the fortune teller, once: true, unless: [hours >= 4], add: {hours: 1}, go: teller}
      - {text: Find the lost child, once: true, unless: [hours >= 4], add: {hours: 1}, via: crowd, go: child}
      - {text: Wrestle the smith, once: true, unless: [hours >= 4], add: {hours: 1}, go: smith}
      - {text: Visit the stall, go: stall}
      - {text: Go to the mayor's house, via: crowd, go: wall}
  baker:
    text: The oven is too hot and the queue too long.
    challenge: {difficulty: easy, traits: [mind]}
    win: {text: She pays you., add: {pennies: 1d4}, go: green}
    loss: {text: The buns burn., go: green}
  pole:
    text: A ham hangs at the top.
    challenge: {difficulty: normal, traits: [body], participants: 1}
    win: {gain: [ham], go: green}
    loss: {status: [sprained], go: green}
  teller:
    text: She wants a riddle answered.
    challenge: {difficulty: normal, traits: [mind, spirit]}
    win: {text: Look to the hat., gain: [clue], show: [Mayor Pell], go: green}
    loss: {go: green}
  child:
    text: He is under the cider cart, and his mother is the mayor's cook.
    gain: [key]
    go: green
  smith:
    text: He spits on his hands.
    extended: {dc: normal, traits: [body]}
    win: {add: {pennies: 4}, go: green}
    loss: {status: [muddy], go: green}
  stall:
    title: The stall
    text: Everything has a price.
    choices:
      - {text: Buy a rope, unless: [rope], cost: {pennies: 3}, gain: [rope]}
      - {text: Buy corn, unless: [corn], cost: {pennies: 2}, gain: [corn]}
      - {text: Buy liniment, unless: [liniment], cost: {pennies: 2}, gain: [liniment]}
      - {text: Leave, go: green}
  crowd:
    title: The crowd
    text: The crowd closes in.
    random:
      - {go: cutpurse}
      - {go: dancers}
      - {text: You slip through., go: back, weight: 2}
  cutpurse:
    text: A hand is in your pocket.
    challenge: {difficulty: easy, traits: [mind]}
    win: {go: back}
    loss: {add: {pennies: -2}, go: back}
  dancers:
    text: The morris men want a seventh.
    choices:
      - {text: Dance, add: {pennies: 1}, status: [muddy], go: back}
      - {text: Push past, go: back}
  wall:
    text: The mayor's wall is high.
    choices:
      - {text: Use the cook's key, needs: [key], go: yard}
      - {text: Climb, go: climb}
  climb:
    challenge: {difficulty: hard, traits: [body], advantage: [rope]}
    win: {go: yard}
    loss: {status: [sprained], go: yard}
  yard:
    text: A mastiff lifts its head.
    choices:
      - {text: Throw the ham, needs: [ham], lose: [ham], go: shed}
      - {text: Creep by, go: creep}
  creep:
    challenge: {difficulty: normal, traits: [body, spirit]}
    win: {go: shed}
    loss: {go: stocks}
  shed:
    text: There she is, and she is furious.
    challenge: {difficulty: normal, traits: [spirit], advantage: [corn]}
    win: {go: run}
    loss: {go: chase}
  chase:
    challenge: {difficulty: hard, traits: [body]}
    win: {go: run}
    loss: {go: flown}
  run:
    text: The bell is ringing for the judging.
    go: tent
  tent:
    text: The mayor says that the bird is his.
    choices:
      - {text: Accuse him, go: accuse}
      - {text: Sell her to him, go: sold}
  accuse:
    extended: {dc: hard, traits: [mind], advantage: [clue]}
    win: {go: rosette}
    loss: {go: stocks}
  rosette: {text: First prize., ending: victory}
  sold: {text: Your aunt counts the money in silence., ending: bittersweet}
  stocks: {text: The cabbages are not fresh., ending: defeat}
  flown: {text: She clears the church., ending: defeat}
