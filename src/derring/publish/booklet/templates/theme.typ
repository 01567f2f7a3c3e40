// The look of every page, and the small shapes that pages share. All text arrives as JSON strings.

#let data = json(bytes(sys.inputs.data))

#let ink = rgb(data.theme.ink)
#let paper = rgb(data.theme.paper)
#let accent = rgb(data.theme.accent)
#let mix(colour, share) = color.mix((colour, share), (paper, 100% - share), space: rgb)
#let soft = mix(ink, 76%)
#let wash = mix(accent, 8%)
#let hair = 0.4pt + mix(ink, 32%)

// Wide paper has a margin column, `side`, for headings and captions.
#let sheet = (
  a4: (width: 210mm, height: 297mm, edge: 19mm, side: 46mm, top: 25mm, bottom: 24mm, size: 11pt),
  letter: (width: 8.5in, height: 11in, edge: 21mm, side: 47mm, top: 24mm, bottom: 23mm, size: 11pt),
  a5: (width: 148mm, height: 210mm, edge: 15mm, side: 0mm, top: 20mm, bottom: 19mm, size: 10pt),
).at(data.paper)
#let wide = sheet.side > 0mm
#let room = sheet.height - sheet.top - sheet.bottom
#let across(body) = pad(left: -sheet.side, body)

#let display(..style, body) = text(font: data.theme.heading_font, ..style, body)
#let tag(fill: soft, body) = display(size: 0.88em, fill: fill, tracking: 0.02em, smallcaps(body))

// A word with this many characters may break anywhere.
#let long-word = 28

#let styled(body) = {
  set text(font: data.theme.font, size: sheet.size, fill: ink, top-edge: 0.7em)
  set par(leading: 0.6em, spacing: 1.15em, linebreaks: "optimized")
  set list(marker: text(fill: accent)[•], indent: 0.2em, body-indent: 0.6em, spacing: 0.85em)
  set enum(numbering: n => text(fill: accent, weight: "bold")[#n.], indent: 0.2em, spacing: 0.85em)
  set table(stroke: none)
  // A word longer than a line would run off the page. Some scripts have no spaces, and break by their own rules.
  let unbroken = "[^\\s/\u{200b}\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}]"
  // An address breaks at its slashes, but no line does at one before a digit or another sign.
  let many = "{" + str(long-word) + ",}"
  show regex(unbroken + many + "|[\\p{N}\\p{P}]" + many): it => it.text.clusters().join(sym.zws)
  body
}

// Words in a narrow cell, in type small enough for the longest of them.
#let squeezed(words, style: body => body) = layout(size => {
  let longest = calc.max(1pt, ..words.split().map(word => measure(style(word)).width))
  text(size: calc.min(1, size.width / longest * 0.94) * 1em, style(words))
})

// A label that would crowd out its neighbours wraps at this width. A very short one needn't be measured.
#let capped(width, words, style: body => body) = if words.len() * 1em < width { style(words) } else {
  set par(leading: 0.4em)
  context if measure(style(words)).width <= width.to-absolute() { style(words) } else {
    block(width: width, squeezed(words, style: style))
  }
}

// A line that has to fit is shrunk until it does.
#let fitted(body) = layout(size => {
  let width = measure(body).width
  if width <= size.width { body } else { scale(size.width / width * 100%, reflow: true, box(width: width, body)) }
})

// Kept on one page if it is short. The length of its `source` tells, since measuring takes twice the memory.
#let together(source, most, ..style, body) = {
  let encoded = json.encode(source, pretty: false)
  let is-tall = ("\\n", "\"picture\"", "\"table\"").any(sign => sign in encoded)
  block(width: 100%, breakable: encoded.len() > most or is-tall, ..style, body)
}

#let pips = (
  ((1, 1),),
  ((0, 2), (2, 0)),
  ((0, 2), (1, 1), (2, 0)),
  ((0, 0), (0, 2), (2, 0), (2, 2)),
  ((0, 0), (0, 2), (1, 1), (2, 0), (2, 2)),
  ((0, 0), (0, 1), (0, 2), (2, 0), (2, 1), (2, 2)),
)

// A face above 6 shows as its number.
#let die(face, size, fill: none, mark: ink, edge: auto) = box(
  width: size,
  height: size,
  radius: size * 0.18,
  fill: fill,
  stroke: if edge == auto { size * 0.035 + mark } else { edge },
  if face > pips.len() {
    align(center + horizon, display(size: size * 0.52, weight: "bold", fill: mark, str(face)))
  } else {
    for (x, y) in pips.at(face - 1) {
      let at(step) = size * (0.175 + 0.24 * step)
      place(top + left, dx: at(x), dy: at(y), circle(radius: size * 0.085, fill: mark, stroke: none))
    }
  },
)

#let diamond(size, fill: accent) = box(polygon(
  fill: fill,
  (size / 2, 0em),
  (size, size / 2),
  (size / 2, size),
  (0em, size / 2),
))

#let ornament = stack(dir: ltr, spacing: 0.45em, ..(diamond(0.42em),) * 3)

#let tick-box(ticked: false, size: 0.85em) = box(
  width: size,
  height: size,
  baseline: 0.1em,
  radius: 0.1em,
  stroke: 0.55pt + soft,
  if ticked {
    place(top + left, curve(
      stroke: (paint: accent, thickness: 0.13em, cap: "round", join: "round"),
      curve.move((size * 0.2, size * 0.52)),
      curve.line((size * 0.42, size * 0.76)),
      curve.line((size * 0.82, size * 0.24)),
    ))
  },
)

#let panel-title(title, aside: none) = block(
  width: 100%,
  sticky: true,
  below: 0.75em,
  inset: (bottom: 0.48em),
  stroke: (bottom: 0.7pt + accent),
  display(fill: accent, weight: "bold", size: 1.05em, title) + h(1fr) + aside,
)

#let line-gap = 7mm

// Lines to write on, in whatever space is left.
#let notes = block(width: 100%, height: 1fr, spacing: 0pt, layout(size => {
  let count = calc.floor((size.height - 2.2em.to-absolute()) / line-gap)
  if count > 0 {
    v(size.height - count * line-gap - 0.71em.to-absolute())
    block(below: 0pt, height: 0.7em, tag[Notes])
    grid(columns: 1fr, rows: (line-gap,) * count, stroke: (bottom: hair))
  }
}))

// It closes the running text if there is room for it, and never starts a page.
#let tailpiece = block(width: 100%, height: 1fr, spacing: 0pt, layout(size => if size.height > 22mm {
  let tumbled = ((4, -12deg), (5, 7deg), (6, -4deg)).map(((face, tilt)) => rotate(tilt, die(face, 5.5mm, mark: accent)))
  place(top + center, dy: 12mm, stack(dir: ltr, spacing: 2.4mm, ..tumbled))
}))
