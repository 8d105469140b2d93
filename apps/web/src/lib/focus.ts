/** A ref for whatever replaces a screen: it takes the focus that the old screen dropped, and steals none. */
export function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
