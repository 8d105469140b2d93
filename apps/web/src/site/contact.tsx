import type { ReactNode } from 'react';
import { UserText } from '../ui/user-text';

function linkOf(contact: string): string | null {
  if (/^https?:\/\/\S+$/i.test(contact)) return contact;
  return /^[^\s@:/?]+@[^\s@/?]+\.[^\s@/?]+$/.test(contact) ? `mailto:${contact}` : null;
}

/** How to reach whoever runs the site: a link, if it is an address. */
export function Contact({ contact }: { contact: string }): ReactNode {
  const href = linkOf(contact);
  const text = <UserText inline text={contact} />;
  return href ? (
    <a href={href} rel="noreferrer" className="link">
      {text}
    </a>
  ) : (
    text
  );
}
