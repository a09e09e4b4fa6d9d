let hasActed = false;

addEventListener(
  'click',
  (event) => {
    if (event.detail <= 1) hasActed = false;
    if (!hasActed) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** An answer can come between the two clicks of a double click, and put another button under the second. */
export function ignoreRestOfClick(): void {
  hasActed = true;
}
