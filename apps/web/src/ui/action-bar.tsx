import type { ReactNode } from 'react';

/** Keeps a page's main action under the thumb while the rest scrolls: in the corner, on a phone on its side. */
export function ActionBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className="pointer-events-none sticky bottom-0 z-10 -mx-4 px-4 pb-4">
      <div className="pointer-events-auto mx-auto grid max-w-md gap-3 drop-shadow-[0_0_1rem_var(--color-night)] squat:mr-0 squat:w-52">
        {children}
      </div>
    </div>
  );
}
