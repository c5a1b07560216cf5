// Plays a lesson that Lockstep has drawn. Every picture, sentence and verdict is in the page
// already: this only chooses which of them to show.
'use strict';

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ (Array.from(parent.querySelectorAll(selector)));
}

const slides = all(document, '.slide');
const list = all(document, '#list')[0];
const counter = all(document, '#counter')[0];
const backButton = /** @type {HTMLButtonElement} */ (all(document, '#back')[0]);
const nextButton = /** @type {HTMLButtonElement} */ (all(document, '#next')[0]);
const scrubber = /** @type {HTMLInputElement} */ (all(document, '#scrubber')[0]);
const canvas = document.createElement('canvas');

let slideIndex = 0;
let stepIndex = 0;
/** Counts calls of draw(), so that a slow one cannot paint over a later one. */
let drawings = 0;

/**
 * @param {number} index
 * @returns {number}
 */
function stepCount(index) {
  return all(slides[index], '.step').length;
}

/**
 * Those that the layout for this screen shows.
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function visible(selector) {
  return all(slides[slideIndex], selector).filter((each) => each.getClientRects().length > 0);
}

/**
 * A step's picture is the last whole one, with the patches since laid over it.
 * @returns {Promise<void>}
 */
async function draw() {
  const drawing = ++drawings;
  const picture = visible('.picture')[0];
  if (!picture) return;
  const upToNow = Array.from(picture.querySelectorAll('img')).slice(0, stepIndex + 1);
  const patches = upToNow.slice(upToNow.map((patch) => 'whole' in patch.dataset).lastIndexOf(true));
  const loading = patches.filter((patch) => !patch.complete);
  if (loading.length > 0) {
    await Promise.all(loading.map((patch) => patch.decode()));
    if (drawing !== drawings) return;
  }
  canvas.width = patches[0].naturalWidth;
  canvas.height = patches[0].naturalHeight;
  canvas.setAttribute('aria-label', upToNow[0].alt);
  for (const patch of patches) {
    canvas.getContext('2d')?.drawImage(patch, Number(patch.dataset.x), Number(patch.dataset.y));
  }
  picture.prepend(canvas);
}

/**
 * Shows `words` in place of a step's own sentence; with none, its own again.
 * @param {HTMLElement} step
 * @param {string} [words]
 * @returns {void}
 */
function say(step, words) {
  const sentence = all(step, '.sentence')[0];
  if (sentence.dataset.own === undefined) sentence.dataset.own = sentence.textContent ?? '';
  sentence.textContent = words ?? sentence.dataset.own;
}

/**
 * @param {number} slide
 * @param {number} step Both count from 0, and are brought into range.
 * @returns {void}
 */
function show(slide, step) {
  slideIndex = Math.max(0, Math.min(slide, slides.length - 1));
  const count = stepCount(slideIndex);
  stepIndex = Math.max(0, Math.min(step, count - 1));
  const section = slides[slideIndex];
  slides.forEach((each) => each.classList.toggle('current', each === section));
  all(section, '.step').forEach((each, index) => {
    each.classList.toggle('current', index === stepIndex);
    if (index === stepIndex) say(each);
  });
  section.classList.toggle('revealed', stepIndex > 0);
  for (const option of all(section, '.choices button')) {
    if (stepIndex === 0) option.className = '';
    else if ('right' in option.dataset) option.className = 'right';
  }
  counter.textContent = count > 1 ? `${stepIndex + 1}/${count}` : '';
  scrubber.hidden = count < 3;
  scrubber.max = String(count - 1);
  scrubber.value = String(stepIndex);
  backButton.disabled = slideIndex === 0 && stepIndex === 0;
  nextButton.disabled = slideIndex === slides.length - 1 && stepIndex === count - 1;
  void draw();
  try {
    history.replaceState(null, '', `#${slideIndex + 1}${stepIndex > 0 ? `.${stepIndex + 1}` : ''}`);
  } catch {
    // Some browsers limit how often the address may change. The slide is shown all the same.
  }
}

/**
 * @param {1 | -1} direction
 * @returns {void}
 */
function press(direction) {
  const step = stepIndex + direction;
  if (step >= 0 && step < stepCount(slideIndex)) show(slideIndex, step);
  else if (slides[slideIndex + direction]) show(slideIndex + direction, direction > 0 ? 0 : Infinity);
}

/**
 * The question is answered once every right option has been picked.
 * @param {HTMLElement | undefined} option
 * @returns {void}
 */
function pick(option) {
  if (!option || stepIndex > 0) return;
  option.className = 'right' in option.dataset ? 'right' : 'wrong';
  const [asking, revealing] = all(slides[slideIndex], '.step');
  if (visible('.choices [data-right]:not(.right)').length > 0) {
    say(asking, option.dataset.reply);
  } else {
    show(slideIndex, 1);
    say(revealing, all(slides[slideIndex], '.words')[0].dataset.praise);
  }
}

/**
 * @param {boolean} open
 * @returns {void}
 */
function showList(open) {
  list.hidden = !open;
  const links = all(list, 'a');
  links.forEach((link, index) => link.setAttribute('aria-current', String(index === slideIndex)));
  if (open) links[slideIndex].focus();
}

/**
 * "#3" is the third slide, and "#3.2" its second step.
 * @returns {void}
 */
function followAddress() {
  const [slide, step] = location.hash.slice(1).split('.').map((part) => parseInt(part, 10) || 1);
  show(slide - 1, (step ?? 1) - 1);
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  if (key === 'g' || key === 'Escape') return () => showList(key === 'g' && list.hidden);
  if (!list.hidden) {
    const links = all(list, 'a');
    const at = links.findIndex((link) => link === document.activeElement);
    const move = key === 'ArrowDown' ? 1 : key === 'ArrowUp' ? -1 : 0;
    return move === 0 ? undefined : () => links[at + move]?.focus();
  }
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (key === 'ArrowRight' || key === 'PageDown' || (key === ' ' && !isOnButton)) return () => press(1);
  if (key === 'ArrowLeft' || key === 'PageUp') return () => press(-1);
  if (key === 'Home') return () => show(0, 0);
  if (key === 'End') return () => show(Infinity, 0);
  if (/^[1-9]$/.test(key)) return () => pick(visible('.options button')[Number(key) - 1]);
  return undefined;
}

/**
 * @param {HTMLElement} surface
 * @returns {void}
 */
function followSwipes(surface) {
  /** @type {Touch | undefined} */
  let start;
  surface.addEventListener('touchstart', (event) => {
    // On a page that is zoomed in, a drag pans.
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.05;
    start = event.touches.length === 1 && !isZoomed ? event.touches[0] : undefined;
  }, { passive: true });
  surface.addEventListener('touchend', (event) => {
    if (!start) return;
    const across = event.changedTouches[0].clientX - start.clientX;
    const down = event.changedTouches[0].clientY - start.clientY;
    if (Math.abs(across) > Math.max(40, 1.5 * Math.abs(down))) press(across < 0 ? 1 : -1);
  });
}

document.documentElement.classList.add('playing');
canvas.setAttribute('role', 'img');
document.addEventListener('keydown', (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
followSwipes(all(document, 'main')[0]);
backButton.addEventListener('click', () => press(-1));
nextButton.addEventListener('click', () => press(1));
scrubber.addEventListener('input', () => show(slideIndex, scrubber.valueAsNumber));
all(document, '#open-list')[0].addEventListener('click', () => showList(true));
for (const closer of all(list, 'a, button')) closer.addEventListener('click', () => showList(false));
for (const option of all(document, '.choices button')) option.addEventListener('click', () => pick(option));
window.addEventListener('hashchange', followAddress);
window.addEventListener('resize', () => void draw());
followAddress();
