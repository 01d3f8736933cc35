// Keeps the second half of a double click from pressing a button again, or from falling on what took its place.
// A button that is meant to be pressed several times in a row has the attribute `data-repeats`.

/** The button, link or label on which the present run of clicks began. @type {Element | null} */
let first = null;

/** A button that is drawn again keeps its `data-key`. @param {Element} control */
const identity = (control) => control.getAttribute("data-key") ?? control;

/** @param {MouseEvent} event */
function screenClick(event) {
  const control = event.target instanceof Element ? event.target.closest("button, a, label") : null;
  if (event.detail < 2) {
    first = control;
    return;
  }
  if (!first && !control) return;
  if (first && control?.hasAttribute("data-repeats") && identity(control) === identity(first)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks() {
  // The press alone would move the focus, or close the dialog that the first click opened.
  for (const type of /** @type {const} */ (["mousedown", "click"])) addEventListener(type, screenClick, true);
}
