// What the booklet and the module share: their pages, headings, contents and lists.

#import "theme.typ": *
#import "prose.typ": *
#import "figures.typ": caption, drawn
#import "gamebook.typ": finished, reached

// The name of a module's section, from its heading to its end.
#let unfinished = state("unfinished")

#let credit = {
  show regex("https://[^)]+"): it => box(link(it.text, it))
  data.credit
}

// The running head and the folio. They are set last, when the page's own sections are known.
#let furniture = context {
  let number = here().page()
  let outer = if calc.odd(number) { right } else { left }
  let chapters = query(heading.where(level: 1)).filter(each => each.location().page() <= number)
  let opens-here(each) = each.location().page() == number and each.location().position().y < sheet.top + 10mm
  let row(inner, outer-text) = {
    let cells = (align(outer.inv(), fitted(inner)), outer-text)
    let widths = (1fr, auto)
    let facing(pair) = if outer == right { pair } else { pair.rev() }
    block(width: sheet.width - 2 * sheet.edge, grid(columns: facing(widths), gutter: 2em, align: bottom, ..facing(cells)))
  }
  set text(size: sheet.size * 0.88)
  if chapters != () and not chapters.any(each => opens-here(each) and not each.has("label")) {
    // The head names the chapter that the page opens with.
    let chapter = chapters.filter(each => each.location().page() < number or opens-here(each)).at(-1, default: chapters.first())
    let (before, last) = (reached.at(label("page-" + str(number))).first(), reached.get().first())
    let span = if last > before {
      display(weight: "bold", fill: accent, str(before + 1) + if last > before + 1 { "–" + str(last) })
    }
    let name = if span != none { span } else { tag(chapter.body) }
    place(top + center, dy: sheet.top * 0.48, row(tag(data.title), name))
  }
  let latest = reached.get().first()
  let open = if latest > finished.get().first() [Section #latest] else { unfinished.get() }
  if open != none {
    let note = emph[#open continues on the next page]
    place(bottom + right, dx: -sheet.edge, dy: -sheet.bottom * 0.78, text(size: 0.9em, fill: soft, note))
  }
  let foot = if not data.whole { block(width: 100%, text(size: 6pt, fill: soft, align(outer.inv(), par(leading: 0.4em, credit)))) }
  place(bottom + center, dy: -sheet.bottom * 0.42, row(foot, display(weight: "bold", fill: soft, str(number))))
}

// For a page with no room for the rest.
#let folio = context place(bottom + right, dx: -8mm, dy: -5mm, {
  display(size: 9pt, weight: "bold", fill: soft, str(here().page()))
})

#let full-page = page.with(margin: (x: sheet.edge, top: sheet.top, bottom: sheet.bottom))

#let bound(body) = {
  set document(..data.document, date: none)
  show: styled
  set page(
    width: sheet.width,
    height: sheet.height,
    fill: paper,
    margin: (left: sheet.edge + sheet.side, right: sheet.edge, top: sheet.top, bottom: sheet.bottom),
    header: context [#metadata(none)#label("page-" + str(here().page()))],
    foreground: pdf.artifact(furniture),
  )
  show heading.where(level: 1): it => block(
    width: 100%,
    inset: (bottom: sheet.size * 0.95),
    stroke: (bottom: 1.4pt + accent),
    display(size: sheet.size * if wide { 2.5 } else { 2.1 }, weight: "bold", it.body),
  )
  show heading.where(level: 2): it => display(size: sheet.size * 1.2, weight: "bold", fill: accent, it.body)
  body
}

// A chapter runs on from the last, unless too little of it would fit on that page.
#let chapter(title, least: room * 0.18) = {
  block(breakable: false, above: 3.4em, below: 0pt, inset: (bottom: least), across(heading(title)))
  v(1.7em - least) + v(0pt, weak: true)
}

// On wide paper a heading stands in the margin, unless it is too long to.
#let topic(title, beside: wide) = context {
  let width = sheet.side - 6mm
  let body = {
    set par(leading: 0.42em)
    heading(level: 2, title)
  }
  if beside and measure(block(width: width, body)).height < 3em.to-absolute() {
    block(sticky: true, above: 2.5em, below: 0pt, height: 0pt, place(dx: -sheet.side, dy: -0.14em, block(width: width, body)))
    v(0pt, weak: true)
  } else {
    block(sticky: true, above: 2em, below: 0.85em, across(body))
  }
}

#let figure-block(name) = {
  let it = data.figures.at(name)
  let body = if wide {
    across(grid(columns: (sheet.side - 6mm, 1fr), gutter: 6mm, caption(it), drawn(it)))
  } else if it.drawing == "chart" {
    block(sticky: true, below: 0.7em, caption(it)) + drawn(it)
  } else {
    drawn(it) + block(above: 0.9em, caption(it))
  }
  // Only a chart that no page could hold is split. Measuring one takes as long as setting it.
  let is-too-tall() = measure(body, width: sheet.width - 2 * sheet.edge - sheet.side).height > room
  context block(width: 100%, breakable: it.at("tall", default: false) and is-too-tall(), spacing: 1.8em, body)
}

#let entry(it) = block(width: 100%, spacing: 0.95em, {
  set par(spacing: 0.6em)
  let name = strong(it.name) + h(0.7em)
  if it.rule == "" and it.body != () and it.body.first().kind == "paragraph" {
    directed(it.body.first(), par(name + runs(it.body.first().body)))
    prose(it.body.slice(1))
  } else {
    block(sticky: it.body != (), below: 0.6em, name + text(size: 0.95em, emph(it.rule)))
    prose(it.body)
  }
})

// On wide paper they go in pairs of one height.
#let cards(it) = {
  topic(it.title, beside: false)
  block(sticky: true, across(it.lead))
  set text(size: 0.94em)
  set par(leading: 0.55em)
  if wide {
    for pair in it.body.chunks(2) {
      let cells = pair.map(each => grid.cell(..card-look, card-face(each, words: prose(each.body))))
      block(spacing: 5mm, across(together(pair, 3200, grid(columns: (1fr, 1fr), gutter: 5mm, ..cells))))
    }
  } else {
    for each in it.body { card(each, words: prose(each.body)) }
  }
}

#let kinds = (topic: it => topic(it.title), figure: it => figure-block(it.name), entry: entry, cards: cards)

#let contents = page(foreground: none, context {
  // The entries spread to fill the page.
  let entries = query(heading.where(outlined: true))
  let gaps = entries.map(each => if each.level == 1 { 2 } else { 1 }).sum(default: 1)
  let gap = calc.clamp((room * 0.72 / sheet.size - entries.len() * 0.7) / gaps, 0.4, 1.05) * 1em
  across(heading(outlined: false)[Contents])
  v(0.8em)
  set outline.entry(fill: none)
  show outline.entry: it => link(it.element.location(), block(
    width: 100%,
    above: if it.level == 1 { 2 * gap } else { gap },
    below: gap,
    inset: (left: if it.level == 1 { 0em } else { 1.2em }),
    if it.level == 1 { display(weight: "bold", it.body() + h(1fr) + text(fill: accent, it.page())) } else {
      it.body() + box(width: 1fr, inset: (x: 0.5em), text(fill: mix(ink, 40%), repeat(gap: 0.3em)[.])) + it.page()
    },
  ))
  set text(size: if wide { 1em } else { 0.9em })
  outline(title: none, depth: 2)
  v(1fr)
  block(width: 100%, stroke: (top: hair), inset: (top: 0.9em), text(size: 0.85em, fill: soft, {
    set par(leading: 0.5em, spacing: 0.8em)
    par(data.title + if data.author != "" { ", by " + data.author } + ".")
    par(credit)
  }))
})
