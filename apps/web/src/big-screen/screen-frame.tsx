import { Eye, EyeOff, Maximize } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConnectionNotice } from '../table/notices';
import { IconButton } from '../ui/button';

export interface ShownCode {
  /** Null while it is hidden or unknown. */
  code: string | null;
  onToggleCode?: () => void;
}

interface ScreenFrameProps extends ShownCode {
  title: ReactNode;
  middle: ReactNode;
  /** The words above the code. Null keeps the code out of the bar. */
  codeLabel: string | null;
  notice?: ReactNode;
  children: ReactNode;
}

const fill = (): void => void document.documentElement.requestFullscreen?.().catch(() => undefined);

export function ScreenFrame(props: ScreenFrameProps): ReactNode {
  const { title, middle, code, codeLabel, onToggleCode, notice, children } = props;
  return (
    <div className="big-screen mx-auto flex h-(--page-height) max-w-[56rem] flex-col gap-2 px-4 pt-2">
      <header className="flex min-h-11 shrink-0 flex-wrap items-center gap-x-3 gap-y-1 tv:flex-nowrap">
        <h1 className="min-w-0 truncate text-xl whitespace-nowrap">{title}</h1>
        <div className="flex flex-1 items-center justify-center gap-3">{middle}</div>
        {code && codeLabel && (
          <p className="text-center text-xs leading-tight whitespace-nowrap text-muted">
            {codeLabel} <strong className="block text-lg leading-none tracking-widest text-ivory">{code}</strong>
          </p>
        )}
        <div className="flex text-muted">
          {onToggleCode && (
            <IconButton
              icon={code ? EyeOff : Eye}
              label={code ? 'Hide the code' : 'Show the code'}
              onClick={onToggleCode}
            />
          )}
          <IconButton icon={Maximize} label="Full screen" onClick={fill} />
        </div>
      </header>
      <ConnectionNotice />
      {notice}
      <main
        tabIndex={0}
        className="relative -mx-4 flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto px-4 pt-0.5 pb-4 -outline-offset-2"
      >
        {children}
      </main>
    </div>
  );
}
