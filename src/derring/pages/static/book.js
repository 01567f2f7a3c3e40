// Adds to the book, and reads the news aloud.

import { morph, parse } from "./morph.js";

export const book = document.getElementById("story");
const spoken = document.getElementById("spoken");
const MOST_SPOKEN = 5;

function speak(entries) {
  for (const entry of entries.slice(-MOST_SPOKEN)) {
    const [words, copy] = [document.createElement("p"), entry.cloneNode(true)];
    for (const picture of copy.querySelectorAll("img")) picture.replaceWith(` ${picture.alt} `);
    words.textContent = copy.textContent.replace(/\s+/g, " ");
    words.dataset.entry = entry.id;
    spoken.append(words);
  }
  while (spoken.childElementCount > MOST_SPOKEN) spoken.firstElementChild.remove();
}

// Gives the entries that are new at its end.
export function write({ story, entries }) {
  const known = story.map((id) => document.getElementById(id));
  morph(book, story.map((id, place) => (id in entries ? parse(entries[id]).firstElementChild : known[place])));
  const added = story.slice(known.findLastIndex(Boolean) + 1).map((id) => document.getElementById(id));
  // A screen reader can go back over these, so what has been undone or made secret mustn't stay there.
  for (const words of [...spoken.children]) {
    if (words.dataset.entry in entries || !story.includes(words.dataset.entry)) words.remove();
  }
  speak(added);
  return added;
}
