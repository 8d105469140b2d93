import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useLoad } from '../../lib/use-load';
import { ButtonLink } from '../../ui/button';

/** Leads on from a decided case to the oldest that nobody has claimed. */
export function NextCase({ after }: { after: string }): ReactNode {
  const { data } = useLoad(after, () => api().disputes.queue('waiting'));
  const next = data?.cases.find(({ id, claim }) => id !== after && !claim);
  return (
    <div className="flex flex-wrap gap-2.5 *:grow">
      <ButtonLink href="/admin/cases/" tone={next ? 'felt' : 'brass'}>
        Back to the queue
      </ButtonLink>
      {next && (
        <ButtonLink href={`/admin/case/?id=${next.id}`} icon={ArrowRight}>
          Next case
        </ButtonLink>
      )}
    </div>
  );
}
