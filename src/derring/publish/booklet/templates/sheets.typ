// The pages that are written on, and the one-page reference.

#import "theme.typ": *
#import "prose.typ": *
#import "figures.typ": faces

#let field(value, width: 2.5em, height: 2em) = box(
  width: width,
  height: height,
  radius: 0.25em,
  stroke: 0.55pt + soft,
  align(center + horizon, display(size: 1.2em, weight: "bold", value)),
)

#let written(it) = {
  panel-title(it.title)
  let lines = it.items + ("",) * calc.max(1, 3 - it.items.len())
  block(above: 0pt, grid(
    columns: 1fr,
    stroke: (bottom: hair),
    inset: (top: 0.5em, bottom: 0.4em),
    ..lines.map(item => box(height: 0.9em) + if it.boxes { tick-box() + h(0.5em) } + item),
  ))
}

#let hero-sheet(it, sheets) = {
  let labels = sheets.labels
  let labelled(label, body) = stack(spacing: 0.5em, capped(6em, label, style: tag), body)
  let points = range(sheets.experience).map(_ => circle(radius: 0.42em, stroke: 0.55pt + soft))
  let base = labelled(labels.base, field(it.base))
  let earned = labelled(labels.experience, box(height: 2em, align(horizon, stack(dir: ltr, spacing: 0.25em, ..points))))
  let numbers = if sheets.levels { (labelled(labels.level, field(it.level)), base, earned) } else { (base,) }
  grid(
    columns: (1fr,) + (auto,) * numbers.len(),
    column-gutter: 1.1em,
    align: (x, _) => bottom + if x == 0 { left } else { center },
    labelled(labels.hero, block(width: 100%, stroke: (bottom: 0.55pt + soft), inset: (bottom: 0.5em), {
      block(height: 1.5em, align(bottom, fitted(display(size: 1.7em, weight: "bold", it.name))))
    })),
    ..numbers,
  )
  let about = if it.body != () { block(emph(prose(it.body))) }
  if has-picture(it.picture) {
    let portrait = fitted-picture(it.picture, it.name, 28mm, 21mm)
    block(grid(columns: (auto, 1fr), gutter: 1.1em, portrait, about))
  } else { about }
  let traits = {
    let head(label) = box(width: 3.6em, inset: (x: 0.2em), align(center, fitted(tag(label))))
    panel-title(labels.traits, aside: head[Rating] + head(labels.pool))
    grid(
      columns: (1fr, 3.6em, 3.6em),
      row-gutter: 0.45em,
      align: (x, _) => horizon + if x == 0 { left } else { center },
      ..for (name, rating, pool) in it.traits { (name, field(rating, height: 1.8em), field(pool, height: 1.8em)) },
    )
  }
  let lists = it.lists.map(each => block(written(each)))
  block(above: 1.5em, grid(
    columns: (1fr, 1fr),
    gutter: 1.6em,
    traits, ..lists,
  ))
}

// Wide paper takes two to a page. A full one takes a whole page, then smaller type, then more pages.
#let hero-sheets(sheets) = layout(size => {
  let (gap, inset) = (8mm, 6mm)
  let frame = block.with(width: 100%, inset: inset, radius: 2mm, stroke: 0.8pt + accent, spacing: gap)
  let half = (room - gap) / 2 - 0.1mm
  let framed(it) = {
    let body(share) = text(size: share * 1em, hero-sheet(it, sheets))
    let tries = if wide { ((half, 1), (half, 0.9)) } + (1, 0.9, 0.8, 0.7).map(share => (room, share))
    let fit = tries.find(((height, share)) => measure(frame(width: size.width, body(share))).height <= height)
    if fit == none { colbreak(weak: true) + frame(body(0.8)) + colbreak(weak: true) } else {
      frame(height: fit.first(), breakable: false, body(fit.last()) + notes)
    }
  }
  let blanks = if wide and calc.even(sheets.filled.len()) { 2 } else { 1 }
  (sheets.filled + (sheets.blank,) * blanks).map(framed).join()
})

#let record-sheet(it) = {
  set text(size: if wide { 10pt } else { 8.6pt })
  let count = calc.max(1, it.heroes.len())
  let slot(body) = box(width: 1.45em, align(center, body))
  let initials = if count > 1 { range(count).map(place => slot(tag(str(place + 1)))).join() }
  let ticks(row, size: 0.85em) = box(row.ticks.map(ticked => slot(tick-box(ticked: ticked, size: size))).join())
  let rule(body) = text(size: 0.88em, fill: soft, body)
  let panel(title, rows, columns, show-row, heads: none) = if rows != () {
    block(above: 1.7em, {
      panel-title(title)
      let cells = rows.map(show-row)
      let depth = calc.ceil(cells.len() / columns)
      let ordered = range(depth * columns).map(n => cells.at(calc.rem(n, columns) * depth + calc.quo(n, columns), default: []))
      grid(
        columns: (1fr,) * columns,
        column-gutter: 1.4em,
        row-gutter: 0.75em,
        ..if heads != none { range(columns).map(n => if n * depth < cells.len() { heads }) },
        ..ordered,
      )
    })
  }
  let beside(first, rest, at: top) = grid(columns: (auto, 1fr), column-gutter: 0.5em, align: at, first, rest)
  let abreast = if count > 3 { 2 } else { 3 } + int(wide)
  if count > 1 and it.things.personal + it.codewords.personal + it.statuses != () {
    let names = it.heroes.enumerate(start: 1).map(((n, name)) => str(n) + " " + name)
    par(rule("Boxes in numbered columns are for each of you: " + names.join(", ") + "."))
  }
  for (title, rows) in (("Things", it.things), ("Codewords", it.codewords)) {
    let ticked(row) = beside(ticks(row), row.label)
    panel(title + if count > 1 { " that you all share" }, rows.shared, 3 + int(wide), ticked)
    panel(title + " of your own", rows.personal, abreast, ticked, heads: initials)
  }
  panel("Boxes to tick", it.boxes, 7 + 2 * int(wide), name => box(tick-box() + h(0.4em) + name))
  if it.noting {
    block(above: 1.7em, breakable: false, {
      panel-title("Noted numbers", aside: rule[Cross out each as you turn to it.])
      grid(columns: (1fr,) * 12, rows: (line-gap,) * 2, stroke: hair)
    })
  }
  panel(it.titles.statuses, it.statuses, 2, heads: initials, row => beside(ticks(row, size: 1.25em), {
    set par(leading: 0.45em)
    strong(row.label) + linebreak() + rule(row.rule)
  }))
  panel("Counts", it.counters, 2 + int(wide), row => beside(field("", width: 4.2em), at: horizon, {
    set par(leading: 0.45em)
    strong(row.label) + if row.rule != "" { linebreak() + rule(row.rule) }
  }))
  panel(it.titles.chains, it.chains, 1, row => beside(field("", width: 4.2em), at: horizon, {
    set par(leading: 0.45em)
    strong(row.label) + h(1.5em)
    if row.wins > 20 { rule[Wins ] + box(width: 8em, stroke: (bottom: hair)) } else if row.wins > 0 {
      rule[Wins ] + range(row.wins).map(_ => slot(tick-box())).join()
    }
    row.boxes.map(letter => box(rule(letter) + slot(tick-box()))).join(h(0.5em))
    linebreak() + rule(runs(row.rule))
  }))
  // Room to count down a few challenges, in whatever space is left.
  block(width: 100%, height: 1fr, spacing: 0pt, layout(size => {
    let pairs = calc.floor((size.height - 4em.to-absolute()) / (2 * line-gap + 3mm))
    if pairs > 0 {
      v(1.7em)
      panel-title(it.titles.scratch)
      let pair = grid(
        columns: (auto,) + (1fr,) * 12,
        rows: line-gap,
        align: horizon,
        stroke: (x, _) => if x > 0 { hair },
        ..for label in it.scratch { (pad(right: 0.8em, capped(9em, label, style: tag)),) + ([],) * 12 },
      )
      stack(spacing: 3mm, ..(pair,) * pairs)
    }
  }))
}

#let reference-kinds = (
  faces: _ => block(faces(data.figures.faces, size: 1.9em, brief: true)),
  chart: it => for part in it.body.chunks(5) {
    block(fill: wash, inset: (y: 0.6em), grid(
      columns: (1fr,) * part.len(),
      align: center + bottom,
      row-gutter: 0.5em,
      ..part.map(((word, _)) => text(size: 0.85em, squeezed(word))),
      ..part.map(((_, number)) => display(weight: "bold", size: 1.15em, number)),
    ))
  },
)

// Two even columns, in the largest type that fits the rest of the page.
#let reference(panels) = block(width: 100%, height: 1fr, layout(size => {
  let gutter = size.width * 0.055
  let set-in(points) = panels.map(panel => block(width: (size.width - gutter) / 2, {
    set text(size: points)
    set par(leading: 0.55em, spacing: 0.85em)
    set list(spacing: 0.65em)
    panel-title(panel.title)
    prose(panel.body, more: reference-kinds)
  }))
  let (step, last-step, smaller) = (0, 59, 0.96)
  while true {
    let points = 12.5pt * calc.pow(smaller, step)
    let blocks = set-in(points)
    let heights = blocks.map(each => measure(each).height)
    let depth(part) = part.sum() + (part.len() - 1) * points * 1.7
    let deepest(cut) = calc.max(depth(heights.slice(0, cut)), depth(heights.slice(cut)))
    let cut = range(1, blocks.len()).sorted(key: deepest).first()
    if deepest(cut) <= size.height or step >= last-step {
      let column(part, heights) = {
        let slack = (size.height - heights.sum()) / calc.max(1, part.len() - 1)
        stack(spacing: calc.min(slack - 0.1pt, points * 3.6), ..part)
      }
      return grid(
        columns: 2,
        gutter: gutter,
        column(blocks.slice(0, cut), heights.slice(0, cut)), column(blocks.slice(cut), heights.slice(cut)),
      )
    }
    // Text takes at least as much room as the square of its size, so the sizes in between needn't be tried.
    step += calc.ceil(calc.log(size.height / deepest(cut)) / calc.log(smaller * smaller))
  }
}))
