// @ts-check
"use strict";

/** @typedef {[number, number, number, number]} Box */
/** @typedef {"expected" | "actual" | "difference"} Kind */
/** @typedef {{area: Box} & Record<Kind, number | null>} Preview */
/**
 * @typedef {object} Entry
 * @property {string} status
 * @property {boolean} failed
 * @property {string} path
 * @property {string} summary
 * @property {string} description
 * @property {string} accept
 * @property {Box | null} bounds
 * @property {Preview | null} whole
 * @property {Preview | null} detail
 * @property {Record<string, string | null>} files
 */

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/** @type {{findings: string[], images: Entry[]}} */
const data = JSON.parse(find("#data").textContent ?? "");
const pictures = find("#pictures").childNodes;

/**
 * @param {HTMLElement} element
 * @param {Box} box
 * @param {Box} view
 */
function place(element, box, view) {
  element.style.left = `${(100 * (box[0] - view[0])) / view[2]}%`;
  element.style.top = `${(100 * (box[1] - view[1])) / view[3]}%`;
  element.style.width = `${(100 * box[2]) / view[2]}%`;
  element.style.height = `${(100 * box[3]) / view[3]}%`;
}

/**
 * The part of the display to show, and the pictures that hold it.
 * @param {Entry} entry
 * @param {Preview} whole
 * @param {boolean} zoomed
 * @returns {[Box, Preview]}
 */
function viewOf(entry, whole, zoomed) {
  if (!zoomed || !entry.bounds) return [whole.area, whole];
  if (entry.detail) return [entry.detail.area, entry.detail];
  const [x, y, width, height] = entry.bounds;
  const margin = Math.max(8, Math.round(Math.max(width, height) / 8));
  return [[x - margin, y - margin, width + 2 * margin, height + 2 * margin], whole];
}

/**
 * One framed figure with the given pictures on top of each other.
 * @param {HTMLElement} parent
 * @param {string} caption
 * @param {Kind[]} kinds
 * @param {[Box, Preview]} shown
 * @returns {HTMLElement}
 */
function addFigure(parent, caption, kinds, [view, preview]) {
  const figure = add(parent, "figure");
  figure.style.maxWidth = `${(70 * view[2]) / view[3]}vh`;
  add(figure, "figcaption", { textContent: caption });
  const frame = add(figure, "div", { className: "frame" });
  frame.style.aspectRatio = `${view[2]} / ${view[3]}`;
  for (const kind of kinds) {
    const src = pictures[preview[kind] ?? -1]?.nodeValue ?? "";
    place(add(add(frame, "div", { className: "layer" }), "img", { src, alt: kind }), preview.area, view);
  }
  return frame;
}

/**
 * @param {HTMLElement} parent
 * @param {[Box, Preview]} shown
 */
function addSlider(parent, shown) {
  const frame = addFigure(parent, "expected on the left, actual on the right", ["expected", "actual"], shown);
  const actual = /** @type {HTMLElement} */ (frame.lastElementChild);
  const divider = add(frame, "div", { className: "divider" });
  const input = add(/** @type {HTMLElement} */ (frame.parentElement), "input", { type: "range", step: "0.1", ariaLabel: "Divider" });
  input.oninput = () => {
    actual.style.clipPath = `inset(0 0 0 ${input.value}%)`;
    divider.style.left = `${input.value}%`;
  };
  input.dispatchEvent(new Event("input"));
}

/**
 * @param {HTMLElement} card
 * @param {Entry} entry
 */
function showPictures(card, entry) {
  const parent = find(".pictures", card);
  const pressed = (/** @type {string} */ selector) => find(selector, card).getAttribute("aria-pressed") === "true";
  parent.replaceChildren();
  if (!entry.whole) return;
  parent.classList.toggle("zoomed", pressed(".zoom"));
  const shown = viewOf(entry, entry.whole, pressed(".zoom"));
  if (pressed("[data-mode=slider]")) return addSlider(parent, shown);
  for (const kind of /** @type {Kind[]} */ (["expected", "actual", "difference"])) {
    if (shown[1][kind] === null) continue;
    const frame = addFigure(parent, kind, [kind], shown);
    if (kind === "difference" && entry.bounds) place(add(frame, "div", { className: "box" }), entry.bounds, shown[0]);
  }
}

/**
 * @param {Entry} entry
 * @returns {HTMLElement}
 */
function addCard(entry) {
  const template = /** @type {HTMLTemplateElement} */ (find("#card"));
  const card = find("#failures").appendChild(find("article", document.importNode(template.content, true)));
  for (const field of /** @type {const} */ (["status", "path", "description", "summary"])) {
    find(`.${field}`, card).textContent = entry[field];
  }
  find("code", card).textContent = entry.accept;
  for (const [kind, file] of Object.entries(entry.files)) {
    if (file) add(find(".links", card), "a", { textContent: `${kind} file`, href: file.split("/").map(encodeURIComponent).join("/") });
  }
  for (const button of card.querySelectorAll("button")) {
    button.hidden = !entry.whole || entry.whole.expected === null;
    button.onclick = () => {
      const on = button.dataset.mode !== undefined || button.getAttribute("aria-pressed") !== "true";
      if (button.dataset.mode) card.querySelectorAll("[data-mode]").forEach((other) => other.setAttribute("aria-pressed", "false"));
      button.setAttribute("aria-pressed", String(on));
      showPictures(card, entry);
    };
  }
  // A picture is decoded only once its card comes near the screen.
  new IntersectionObserver(
    (changes, observer) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      observer.disconnect();
      showPictures(card, entry);
    },
    { rootMargin: "600px" },
  ).observe(card);
  return card;
}

const failures = data.images.filter((entry) => entry.failed);
const others = data.images.filter((entry) => !entry.failed);
const rows = [
  ...data.findings.map((text) => add(find("#findings"), "pre", { textContent: text.trimEnd() })),
  ...failures.map(addCard),
  ...others.map((entry) => add(find("#passed ul"), "li", { textContent: entry.path })),
];
const texts = [...data.findings, ...[...failures, ...others].map((entry) => `${entry.status} ${entry.path} ${entry.summary ?? ""} ${entry.description ?? ""}`)];
find("#summary").textContent = `${failures.length} failed, ${others.length} passed, ${data.findings.length} findings`;
find("#passed summary").textContent = `${others.length} passed`;

const filter = /** @type {HTMLInputElement} */ (find("#filter"));
filter.oninput = () => {
  const words = filter.value.toLowerCase().split(/\s+/);
  rows.forEach((row, i) => {
    row.hidden = !words.every((word) => texts[i].toLowerCase().includes(word));
  });
};
