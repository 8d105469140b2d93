import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { caseQueries } from '../../api/queries';
import { staffCasePath } from '../../disputes/words';
import { ButtonLink } from '../../ui/button';

/** Leads on from a decided case to the oldest that nobody has claimed. */
export function NextCase({ after }: { after: string }): ReactNode {
  const { data: next } = useQuery(caseQueries.next(after));
  return (
    <div className="flex flex-wrap gap-2.5 *:grow">
      <ButtonLink href="/admin/cases/" tone={next ? 'felt' : 'brass'}>
        Back to the queue
      </ButtonLink>
      {next && (
        <ButtonLink href={staffCasePath(next.id)} icon={ArrowRight}>
          Next case
        </ButtonLink>
      )}
    </div>
  );
}
