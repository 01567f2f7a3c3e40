// A scene, a person, a chain or a ready-made challenge, under its name.

#import "../../booklet/templates/theme.typ": *
#import "../../booklet/templates/prose.typ": *
#import "../../booklet/templates/gamebook.typ": kinds
#import "../../booklet/templates/pages.typ": unfinished

// What a reference's page is that of. It stays with whatever follows it.
#let anchored(anchor) = block(sticky: true, spacing: 0pt, height: 0pt)[#metadata(none)#anchor-label(anchor)]

#let small(it) = block(width: 100%, sticky: true, spacing: 0.8em, {
  show strong: each => each.body
  text(size: 0.86em, fill: soft, runs(it.body))
})

#let section(it) = {
  block(width: 100%, sticky: true, above: 2.2em, below: 0.8em, inset: (bottom: 0.55em), stroke: (bottom: hair), {
    [#metadata(none)#anchor-label(it.anchor)] + unfinished.update(it.title)
    par({
      if it.tick { tick-box() + h(0.5em) }
      display(size: 1.3em, weight: "bold", fill: accent, it.title)
      if it.aside != "" { h(1fr) + box(inset: (left: 0.6em), text(size: 0.9em, fill: soft, it.aside)) }
    })
  })
  let way(each) = together(each, 1000, (kinds.way)(each))
  let set-block(each) = prose((each,), more: kinds + (small: small, way: way))
  // A short one is never split. Choices stay together, so that none is overlooked on the next page.
  let is-short = json.encode(it.body, pretty: false).len() < if wide { 1500 } else { 1100 }
  for each in it.body.slice(0, calc.max(0, it.body.len() - 1)) {
    let is-choice = each.kind == "way" and each.marker == "choice"
    if is-short or is-choice { block(width: 100%, sticky: true, set-block(each)) } else { set-block(each) }
  }
  block(width: 100%, if it.body != () { set-block(it.body.last()) } + unfinished.update(none))
}
