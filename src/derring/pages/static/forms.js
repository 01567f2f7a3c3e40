// From a button to the action that it sends. templates/fields.html says how fields are named.

import { fieldsIn, isChanged, isFolded, isPicked } from "./fields.js";

function values(field) {
  if (isPicked(field)) return field.checked === false ? [] : [JSON.parse(field.value)].filter((v) => v !== null);
  if (field.type === "number") return field.value === "" ? [] : [Number(field.value)];
  const text = field.value.trim();
  if (!text) return [];
  // The table parts a list at its commas.
  return [field.name.endsWith("[]") && !("whole" in field.dataset) ? { typed: text } : text];
}

const fixed = (element) => JSON.parse(element?.dataset.do ?? "{}");
const submits = (button) => button?.type !== "button";
const gathers = (button) => Boolean(button) && "gathers" in button.dataset;
const turnsFor = (button) => [...button.closest("section").querySelectorAll("form[data-due]")];

// The fields that a button sends: all of its form's if it submits, and otherwise those that it names.
// What has been folded away is no longer meant.
export function fieldsOf(form, button) {
  if (gathers(button)) return turnsFor(button).flatMap((turn) => fieldsOf(turn));
  const fields = form ? fieldsIn(form).filter((field) => !isFolded(field)) : [];
  if (submits(button)) return fields;
  const named = button.dataset.with?.split(" ") ?? [];
  return fields.filter((field) => named.includes(field.name.replace("[]", "")));
}

function filled(action, fields) {
  for (const field of fields) {
    const [, group, name, list] = field.name.match(/^(?:(new|traits)\.)?(.+?)(\[\])?$/s);
    for (const value of values(field)) {
      const place = group ? (action[group] ??= Object.create(null)) : action;
      place[name] = list ? [...(place[name] ?? []), value] : value;
    }
  }
  return action;
}

export function actionOf(form, button) {
  if (gathers(button)) {
    const turns = turnsFor(button).map((turn) => filled({ hero: fixed(turn).hero }, fieldsOf(turn)));
    return { ...fixed(button), turns };
  }
  const action = filled(submits(button) ? fixed(form) : {}, fieldsOf(form, button));
  for (const part of form?.dataset.ifChanged?.split(" ") ?? []) {
    const fields = fieldsIn(form).filter((field) => field.name.split(/[.[]/)[0] === part);
    if (!fields.some(isChanged)) delete action[part];
  }
  return { ...action, ...fixed(button) };
}

function lack(field, button) {
  const isNeeded = (field.required && !button.formNoValidate) || field.name === button.dataset.needs;
  if (isNeeded && !values(field).length) return field.dataset.lack ?? "Fill this in first.";
  const group = field.closest("[data-pick]");
  if (group && group.querySelectorAll(":checked").length !== Number(group.dataset.pick)) {
    return `Pick ${group.dataset.pick}.`;
  }
  return "";
}

// The first field that stops this button from sending, and why.
export function faultIn(form, button) {
  for (const field of fieldsOf(form, button)) {
    const isWrong = !field.validity.valid && !field.validity.valueMissing;
    const message = isWrong || field.validity.badInput ? field.validationMessage : lack(field, button);
    if (message) return { field, message };
  }
  return null;
}

// What Enter in a field may mean: the button beside it, or its form's main one, or else any of the form's.
export function buttonsFor(field) {
  const beside = field.closest(".inline")?.querySelector("button");
  if (beside) return [beside];
  const buttons = [...field.form.elements].filter((each) => each.type === "submit" && !isFolded(each));
  const main = buttons.find((button) => button.matches(".primary"));
  return main ? [main] : buttons;
}
