/** A ref for whatever replaces a screen: it takes the focus that the old screen dropped, and steals none. */
export function catchFocus(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}

/** A `ref` for something that needs attention as soon as it appears. Give it a `tabIndex`. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'center' });
}
