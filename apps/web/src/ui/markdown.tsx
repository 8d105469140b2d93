import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';

/** The page has its own `h1`, and loads nothing from elsewhere. */
const COMPONENTS: Components = {
  h1: 'h2',
  img: ({ alt }) => alt,
  // The library empties an address that is not safe.
  a: ({ href, children }) =>
    href ? (
      <a href={href} target="_blank" rel="noreferrer" className="link">
        {children}
      </a>
    ) : (
      children
    ),
};

/** HTML in it is shown as text. A link opens beside the page, which may be waiting for an answer. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div dir="auto" className="markdown">
      <ReactMarkdown components={COMPONENTS}>{text}</ReactMarkdown>
    </div>
  );
}
