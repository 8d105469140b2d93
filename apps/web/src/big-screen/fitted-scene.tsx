import { useRef, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { useFit } from '../ui/use-fit';

const LEAST_SCALE = 0.5;

interface FittedSceneProps {
  /** Changes when the content may have room to grow again. */
  scene: string;
  className: string;
  children: ReactNode;
}

/** Fills the big screen with content that is measured in em, as large as it fits. */
export function FittedScene({ scene, className, children }: FittedSceneProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useFit(element, LEAST_SCALE, scene);
  return (
    <div ref={element} className={cx('fitted flex flex-1 flex-col tv:[--full-size:1.2rem]', className)}>
      {children}
    </div>
  );
}
