import { poll } from '@bluffhouse/test-support';
import type { Driver } from './driver.js';

type Role = 'button' | 'heading' | 'link' | 'radio' | 'textbox';

/** A role and a name, and perhaps the name of a radio group around it. */
export type Control = [role: Role, name: RegExp, group?: string];

/** Runs in the page. Scrolls to the first of these controls that could be used now, and says where it is. */
function locate(wanted: [Role, string, string | undefined][]) {
  const selectors = {
    button: 'button',
    heading: 'h1, h2, h3',
    link: 'a[href]',
    radio: 'input[type=radio]',
    textbox: 'textarea, input:not([type]), input[type=text]',
  };
  const nameOf = (element: HTMLInputElement) =>
    (element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent).trim();
  for (const [index, [role, name, group]] of wanted.entries()) {
    const scope = group ? document.querySelector(`[role=radiogroup][aria-label="${group}"]`) : document;
    for (const element of scope?.querySelectorAll<HTMLInputElement>(selectors[role]) ?? []) {
      if (!new RegExp(name).test(nameOf(element)) || element.matches(':disabled, [aria-disabled=true]')) continue;
      element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const { left, top, width, height } = element.getBoundingClientRect();
      const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
      const target = element.closest('label') ?? element;
      (window as any).aim = { target, hasMissed: false };
      if (target.contains(document.elementFromPoint(x, y))) return { index, x, y };
    }
  }
  return null;
}

function noteFaults() {
  const faults = ((window as any).faults = []);
  addEventListener('error', ({ message }) => faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) => faults.push(effectiveDirective));
}

/** The page may move between finding a control and tapping it. As in Playwright, that tap then does nothing. */
function stopStrayTaps() {
  const stopIfStray = (event: Event) => {
    const { aim } = window as any;
    if (!aim || aim.target.contains(event.target)) return;
    aim.hasMissed = true;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', stopIfStray, { capture: true });
}

/** Uses a page by its controls' roles and names. A control must be enabled, at rest and covered by nothing. */
export class Visitor {
  constructor(readonly driver: Driver) {}

  async open(url: string) {
    await this.driver.open(url);
    await this.driver.run(noteFaults);
    await this.driver.run(stopStrayTaps);
  }

  /** Uncaught errors and violations of the content security policy, since the page loaded. */
  faults(): Promise<string[]> {
    return this.driver.run(() => (window as any).faults);
  }

  text(): Promise<string> {
    return this.driver.run(() => document.body.innerText);
  }

  /** Waits for any of the controls, and gives the first that is there. */
  async find(...controls: Control[]) {
    const wanted = controls.map(([role, name, group]) => [role, name.source, group]);
    let before = '';
    const atRest = async () => {
      const found = await this.driver.run(locate, wanted as any);
      return before === (before = JSON.stringify(found)) ? found : null;
    };
    const found = await poll(atRest, { patienceMs: 20_000 });
    if (!found) throw new Error(`Found none of ${controls.join('; ')}. The page says:\n${await this.text()}`);
    return { control: controls[found.index], point: { x: found.x, y: found.y } };
  }

  async tap(...control: Control) {
    do await this.driver.tap((await this.find(control)).point);
    while (await this.driver.run(() => (window as any).aim?.hasMissed));
  }

  async fill(name: RegExp, text: string) {
    await this.tap('textbox', name);
    await this.driver.type(text);
  }
}
