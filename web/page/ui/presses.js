// Keeps a click whose button is replaced while it is held down.
//
// Pressing a button takes the focus from a field, and the field's new value may rebuild the view.
// The browser then sends no click, so the new button of the same name gets one.

/** The new view may first have to ask the engines. */
const PATIENCE_MS = 2000;

/** @param {HTMLButtonElement} button */
const nameOf = (button) => button.ariaLabel ?? button.textContent;

/** @type {HTMLButtonElement | null} */
let pressed = null;

/**
 * @param {string | null} name
 * @param {number} deadline
 */
function clickWhenThere(name, deadline) {
  const successor = [...document.querySelectorAll("button")].find((one) => nameOf(one) === name);
  if (successor) successor.click();
  else if (performance.now() < deadline) {
    requestAnimationFrame(() => clickWhenThere(name, deadline));
  }
}

export function keepPresses() {
  addEventListener("mousedown", ({ target }) => {
    pressed = target instanceof Element ? target.closest("button") : null;
  });
  addEventListener("mouseup", () => {
    const button = pressed;
    pressed = null;
    if (button && !button.isConnected) {
      clickWhenThere(nameOf(button), performance.now() + PATIENCE_MS);
    }
  });
}
