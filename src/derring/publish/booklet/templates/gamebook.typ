// The adventure's numbered sections.

#import "theme.typ": *
#import "prose.typ": *

#let reached = counter("section")
#let finished = counter("finished section")
#let body-size = if wide { 10pt } else { 9.8pt }

// It keeps to the right, on the last line if there is room and otherwise on its own.
#let turn-to(words) = {
  box() + h(1fr) + sym.wj
  box(inset: (left: 0.8em), align(right, text(size: body-size, instruction(words))))
}

// Bookkeeping, one line for each thing to see to.
#let step(body) = block(width: 100%, above: 0.7em, inset: (left: 0.95em), {
  set text(size: 0.92em)
  set par(leading: 0.5em)
  block(sticky: true, height: 0pt, below: 0pt, place(dx: -0.95em, dy: 0.16em, polygon(
    fill: accent,
    (0em, 0em),
    (0.42em, 0.25em),
    (0em, 0.5em),
  )))
  par(body)
})

// What a thing is, where it is gained.
#let thing(it) = block(width: 100%, above: 0.7em, below: 0.7em, inset: (left: 0.95em), {
  set text(size: 0.92em)
  let (first, ..rest) = if it.body == () { ((kind: "paragraph", body: ()),) } else { it.body }
  let name = strong(it.name + ":") + [ ]
  if first.kind == "paragraph" { par(name + runs(first.body)) + prose(rest) } else { name + prose(it.body) }
})

// Right-to-left words can share a line with the booklet's own, but several lines of them start from the right.
#let is-rtl(it) = it.at("rtl", default: false)
#let stands-apart(it) = is-rtl(it) and json.encode(it.body, pretty: false).clusters().len() > 50
#let isolate(it, body) = if is-rtl(it) { "\u{2067}" + body + "\u{2069}" } else { body }

// The lead runs into the first paragraph, instructions run on from the last, and `tail` ends them all.
#let joined(lead, blocks, tail) = {
  let pieces = if lead == () { () } else { ((set-as: par, body: instruction(lead), open: true),) }
  for (place, it) in blocks.enumerate() {
    let open = pieces != () and pieces.last().open
    if it.kind == "step" {
      pieces.push((set-as: step, body: runs(it.body), open: true))
    } else if it.kind == "thing" {
      pieces.push((set-as: body => body, body: thing(it), open: false))
    } else if it.kind not in ("paragraph", "instruction") or stands-apart(it) {
      pieces.push((set-as: body => body, body: prose((it,)), open: false))
    } else {
      let body = if it.kind == "paragraph" { isolate(it, runs(it.body)) } else { instruction(it.body) }
      if open and (place == 0 or it.kind == "instruction") { pieces.last().body += [ ] + body } else {
        pieces.push((set-as: par, body: body, open: true))
      }
    }
  }
  if pieces != () and pieces.last().open { pieces.last().body += tail } else if tail != none {
    pieces.push((set-as: par, body: tail))
  }
  pieces.map(piece => (piece.set-as)(piece.body)).join()
}

#let way(it) = {
  let outcome = it.marker == "outcome"
  let lead = if outcome { it.lead.map(run => (text: run, strong: true)) } else { it.lead }
  let body = joined(lead, it.body, if it.onward != () { turn-to(it.onward) })
  let marker = if it.marker == "choice" { diamond(0.55em) } else if it.marker == "roll" {
    text(weight: "bold", it.roll)
  }
  let indent = if it.marker == "choice" { 1.1em } else if it.marker == "roll" { it.indent * 0.52em + 0.7em } else { 0em }
  together(it, 750, inset: (left: indent), {
    if marker != none {
      block(sticky: true, height: 0pt, below: 0pt, place(dx: -indent, box(height: 0.72em, align(bottom, marker))))
    }
    body
  })
}

#let kinds = (
  instruction: it => par(instruction(it.body)),
  aside: it => block(
    inset: (left: 0.8em, y: 0.1em),
    stroke: (left: 1pt + mix(accent, 45%)),
    joined(it.lead, it.body, none),
  ),
  step: it => step(runs(it.body)),
  thing: thing,
  way: way,
  card: card,
  onward: it => par(turn-to(it.onward)),
  ending: it => align(center, block(above: 1.1em, grid(
    columns: 3,
    column-gutter: 0.7em,
    align: horizon,
    diamond(0.42em), text(size: 1.2em, weight: "bold", tag(fill: accent, it.body)), diamond(0.42em),
  ))),
)

#let bookkeeping = ("instruction", "step", "thing", "lead-in", "card")

#let section(it) = {
  block(width: 100%, sticky: true, above: 2.2em, below: 0.9em, inset: (bottom: 0.55em), stroke: (bottom: hair), {
    reached.update(it.number)
    let number = display(size: 1.65em, weight: "bold", fill: accent, str(it.number))
    let title = display(size: 1.08em, weight: "bold", it.title)
    [#par(hanging-indent: 1.5em, number + h(0.65em) + title)#section-label(it.number)]
  })
  // A short section is on one page. In a long one, the ways on are at least under the end of the story.
  let is-short(blocks) = json.encode(blocks, pretty: false).len() < 1500
  let is-listed(each) = each.kind == "way" and each.marker != "outcome"
  let runs-on(each) = each.kind == "way" and each.onward == ()
  let before-ways = it.body.position(each => each.kind in ("way", "onward", "ending"))
  let opening = it.body.slice(0, before-ways)
  let told = range(opening.len()).filter(place => opening.at(place).kind not in bookkeeping)
  let kept-from = if is-short(opening) { 0 } else { told.last(default: 0) }
  let (..most, last) = it.body
  let whole = is-short(it.body)
  for (place, each) in most.enumerate() {
    let leads-in = kept-from <= place and place < opening.len()
    let sticky = whole or leads-in or is-listed(each) or runs-on(each)
    if sticky { block(width: 100%, sticky: true, prose((each,), more: kinds)) } else { prose((each,), more: kinds) }
  }
  block(width: 100%, prose((last,), more: kinds) + finished.update(it.number))
}

#let in-columns(body) = {
  set text(size: body-size)
  set par(leading: 0.55em, spacing: 1em)
  if wide { across(columns(2, gutter: 9mm, body)) } else { body }
}

// `how` says how to play, and shares the columns.
#let sections(how, (numbered, tables)) = {
  let (..most, last) = numbered.map(section)
  let topic(title) = block(sticky: true, below: 0.9em, heading(level: 2, title))
  let opening = prose(how, more: (topic: it => topic(it.title)))
  let closing = if tables != () { v(1.6em) + topic("Tables to roll on") + prose(tables) }
  in-columns(opening + most.join() + together(numbered.last(), 2000, above: 2.2em, last) + closing + tailpiece)
}
