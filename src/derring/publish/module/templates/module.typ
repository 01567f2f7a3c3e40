// The GM's module: the order of its parts.

#import "../../booklet/templates/theme.typ": *
#import "../../booklet/templates/prose.typ": *
#import "../../booklet/templates/pages.typ": *
#import "../../booklet/templates/cover.typ": cover
#import "../../booklet/templates/gamebook.typ": in-columns
#import "../../booklet/templates/sheets.typ": hero-sheets, record-sheet, reference
#import "../../map/sheets.typ": map-sheets
#import "sections.typ": anchored, section

#let parts = data.parts
// Typst won't leave short columns for the next page, so whatever is never split has to fit in them.
#let in-chapter(title, body) = chapter(title, least: room * 0.5 + 12mm) + in-columns(body)
#let sections(title, all) = in-chapter(title, all.map(section).join())
#let unseen(title) = place(hide[#heading(title)<unseen>])

#show: bound

#if "cover" in parts { cover() }
#if data.whole { contents }
#if "overview" in parts { chapter("Before you start") + prose(parts.overview, more: kinds) }
#if "adventure" in parts { sections("The scenes", parts.adventure) }
#if "people" in parts { sections(parts.people.title, parts.people.sections) }
#if "setting" in parts {
  for each in parts.setting.chapters { sections(each.title, each.sections) }
  if parts.setting.glossary != () { chapter("The setting") + prose(parts.setting.glossary, more: kinds) }
}
#if "tables" in parts {
  in-chapter("Tables to roll on", for each in parts.tables {
    block(width: 100%, above: 1.8em, anchored(each.anchor) + prose(each.body))
  })
}
#if "index" in parts {
  chapter("Index")
  set text(size: 0.9em)
  show strong: it => it.body
  set par(spacing: 0.7em, leading: 0.4em, hanging-indent: 1em)
  across(columns(if wide { 3 } else { 2 }, for each in parts.index { par(runs(each)) }))
}
#if "map" in parts {
  set page(foreground: pdf.artifact(folio))
  map-sheets(parts.map, data.theme, called: "sheet", opening: unseen("The map"))
}
#if "sheets" in parts and parts.sheets.record != none {
  full-page(heading("Record sheet") + record-sheet(parts.sheets.record))
}
#if "reference" in parts { full-page(heading("Quick reference") + v(1em) + reference(parts.reference)) }
#if "sheets" in parts { full-page(unseen(parts.sheets.title) + hero-sheets(parts.sheets)) }

// These are handed over, so they have not even the running head.
#for (place, each) in parts.at("handouts", default: ()).enumerate() {
  full-page(foreground: none, {
    if place == 0 { unseen("Handouts to give out") }
    anchored(each.anchor)
    block(below: 1.4em, display(size: 1.8em, weight: "bold", each.title))
    text(size: 1.15em, prose(each.body))
  })
}
