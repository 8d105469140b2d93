import type { ReactNode } from 'react';

interface LessonProps {
  title: string;
  /** A small picture of the point, shown on felt. */
  example?: ReactNode;
  children: ReactNode;
}

/** One section of a how-to-play page. */
export function Lesson({ title, example, children }: LessonProps): ReactNode {
  return (
    <section className="panel flex flex-col gap-4 p-5 sm:flex-row sm:items-center sm:gap-6">
      <div className="grid flex-1 gap-2 leading-relaxed text-muted [&_strong]:font-semibold [&_strong]:text-ivory">
        <h2 className="text-xl text-ivory">{title}</h2>
        {children}
      </div>
      {example && <div className="felt grid place-content-center gap-3 rounded-3xl p-5 sm:w-72">{example}</div>}
    </section>
  );
}
