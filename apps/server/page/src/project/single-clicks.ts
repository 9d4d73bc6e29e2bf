/** Marks a part of the page in which a double click is one action. */
export const SINGLE_CLICKS = { "data-single-clicks": true };

let beganInside = false;

// The first click may bring another button, or another screen, under the pointer. So the rest are stopped for the whole page.
addEventListener(
  "click",
  (event) => {
    const target = event.target as Element;
    if (event.detail === 1) beganInside = target.closest("[data-single-clicks] :is(button, a)") !== null;
    if (event.detail < 2 || !beganInside) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Nor do they select the text that is now there.
addEventListener("mousedown", (event) => event.detail > 1 && beganInside && event.preventDefault());
