// Keeps the second half of a double click from pressing a button again, or from falling on what took its place.
// A button that is meant to be pressed several times in a row has the attribute `data-repeats`.

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 20;

/** The button, link or label on which the present run of clicks began. @type {Element | null} */
let first = null;

/** @type {PointerEvent | undefined} */
let lastPress;
let isSecondTap = false;

/** Not every phone counts taps in `detail`, as browsers do for a mouse. @param {PointerEvent} press */
function notePress(press) {
  isSecondTap =
    press.pointerType === "touch" &&
    lastPress !== undefined &&
    press.timeStamp - lastPress.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(press.x - lastPress.x, press.y - lastPress.y) < DOUBLE_TAP_PX;
  lastPress = press;
}

/** A button that is drawn again keeps its `data-key`. @param {Element} control */
const identity = (control) => control.getAttribute("data-key") ?? control;

/** @param {MouseEvent} event */
function screenClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label") : null;
  // A key or a screen reader clicks with a `detail` of 0.
  if (event.detail === 0 || (event.detail === 1 && !isSecondTap)) {
    first = control;
    return;
  }
  if (!first && !control) return;
  if (first && control?.hasAttribute("data-repeats") && identity(control) === identity(first)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks() {
  addEventListener("pointerdown", notePress, true);
  // The press alone would move the focus, or close the dialog that the first click opened.
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, screenClick, true);
}
