import type { ReactNode } from 'react';

const NEEDS = 'It needs Safari 16.4 (iOS 16.4 on an iPhone), Chrome or Edge 111, or Firefox 128, or a later version.';
const BOX = 'max-width:26em;margin:0 auto;padding:15vh 24px;font:18px/1.5 sans-serif;color:#f7efdd';

const message = (heading: string, advice: string): string =>
  JSON.stringify(
    `<h1 style="font:bold 28px/1.2 Georgia,serif">${heading}</h1><p style="margin:16px 0">${NEEDS}</p><p>${advice}</p>`,
  );

/**
 * Written by hand in ES5, with its own styles, for browsers that can read neither our scripts nor our style sheet.
 * `color-mix` came with Chrome 111, and `registerProperty` with Safari 16.4 and Firefox 128. A browser that has both
 * and still fails is known by `window.next`, which Next sets as it starts. The server allows the script by its hash.
 */
const SCRIPT = `(function () {
  function tell(html) {
    var style = document.createElement('style');
    style.textContent = 'html{background:#0b271e}body{margin:0}body>:not(#cannot-run){display:none!important}';
    document.head.appendChild(style);
    var box = document.createElement('div');
    box.id = 'cannot-run';
    box.setAttribute('role', 'alert');
    box.style.cssText = '${BOX}';
    box.innerHTML = html;
    document.body.appendChild(box);
  }
  if (!(window.CSS && CSS.registerProperty && CSS.supports('color', 'color-mix(in lab, red, red)'))) {
    return tell(${message('This browser is too old for Bluffhouse', 'Update it, or open this link on another device.')});
  }
  window.addEventListener('load', function () {
    setTimeout(function () {
      if (!window.next) tell(${message('Bluffhouse could not start in this browser', 'If you have one of those, check your connection and reload the page.')});
    }, 2000);
  });
})();`;

/** Says in plain words why a page cannot run, in place of a page whose buttons do nothing. */
export function OldBrowserNotice(): ReactNode {
  return (
    <>
      <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      <noscript>
        <p className="paper m-4 p-4">Bluffhouse needs JavaScript. Switch it on, and reload the page.</p>
      </noscript>
    </>
  );
}
