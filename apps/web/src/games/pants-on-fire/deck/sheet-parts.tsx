import { MAX_DECK_TOPICS, roundsFor, STORIES_PER_TURN, topicsNeeded } from '@bluffhouse/pants-on-fire';
import type { DeckPreview } from '@bluffhouse/pants-on-fire';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { tableQueries } from '../../../api/queries';
import { useDraft, type Draft } from '../../../lib/use-draft';
import { plural } from '../../../lib/words';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { useAction } from '../../../ui/use-action';
import type { OptionsFormProps } from '../../screens';

export type DeckProps = OptionsFormProps<'pants-on-fire'>;

export const LIMIT = `A deck holds at most ${plural(MAX_DECK_TOPICS, 'topic')}.`;

export const editKey = (gameId: string): string => `edited-deck ${gameId}`;

export interface ImportDraft {
  readonly pasted: string;
  readonly preview: DeckPreview | null;
  /** The name of the file that the preview is of, or null for the pasted text. */
  readonly fileName: string | null;
  /** Places in the preview's `leftOut`. */
  readonly putBack: readonly number[];
}

const NOTHING: ImportDraft = { pasted: '', preview: null, fileName: null, putBack: [] };

/** It is not tied to a table, so that it outlasts one that closes. */
export const useImportDraft = (): Draft<ImportDraft> => useDraft('new-deck', NOTHING);

/** The text of the deck in use. Without one, nothing is asked. */
export function useDeckInUse({ gameId, options, unsent }: DeckProps): UseQueryResult<string> {
  const enabled = options.deck !== null;
  const stored = tableQueries.keptFile(gameId, 'deck');
  const kept = useQuery({ ...stored, enabled: enabled && !unsent, select: ({ text }) => text });
  const topics = unsent?.deck ?? [];
  const chosen = useQuery({
    queryKey: ['unsent-deck', topics],
    queryFn: () => [topics].flat().join('\n'),
    enabled: enabled && unsent !== undefined,
  });
  return unsent ? chosen : kept;
}

interface AdoptProps extends DeckProps {
  topics: readonly string[];
  /** What else keeps them from being used. */
  fault?: string | null;
  /** Sits beside the button. */
  children: ReactNode;
  onAdopted: () => void;
}

function sizeFault(size: number): string | null {
  if (size > MAX_DECK_TOPICS) return `That makes ${plural(size, 'topic')}. ${LIMIT}`;
  if (size >= STORIES_PER_TURN) return null;
  return `That deck is too small: it has ${plural(size, 'topic')}, and each round needs ${STORIES_PER_TURN}.`;
}

/** A sheet's footer, which makes these topics the table's deck, for fewer rounds if it must. */
export function AdoptFooter({ options, names, onChange, topics, fault, children, onAdopted }: AdoptProps): ReactNode {
  const { busy, run } = useAction();
  const obstacle = fault ?? sizeFault(topics.length);
  const { roundsBeforeDeck: wanted = options.rounds } = options;
  const rounds = roundsFor(names.length, wanted);
  const covered = Math.floor(topics.length / STORIES_PER_TURN);
  const short = !obstacle && covered < rounds;
  const adopt = async (): Promise<void> => {
    if (await onChange({ deck: [...topics], ...(short && { rounds: covered, roundsForDeck: true }) })) onAdopted();
  };
  return (
    <>
      {obstacle && <Notice tone="error">{obstacle}</Notice>}
      {short && (
        <Notice>
          That is too few for {rounds} rounds, which need {topicsNeeded(rounds)}.
        </Notice>
      )}
      <div className="flex gap-3">
        {children}
        <Button busy={busy} resting={obstacle !== null} onClick={() => run(adopt)} className="flex-1">
          {short ? `Use it for ${plural(covered, 'round')}` : 'Use this deck'}
        </Button>
      </div>
    </>
  );
}
