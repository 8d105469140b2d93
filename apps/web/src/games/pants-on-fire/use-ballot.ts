import { allAlike, MIN_BET } from '@bluffhouse/pants-on-fire';
import { useEffect, useEffectEvent, useState } from 'react';
import { isShapedLike, useDraft } from '../../lib/use-draft';
import { notify } from '../../ui/toasts';
import type { BoardProps } from '../screens';
import { useBeforeClock } from '../use-before-clock';
import { ballotKey } from './draft';

interface BallotDraft {
  readonly turn: number;
  /** Null for a dial that is not set. */
  readonly votes: readonly (boolean | null)[];
  readonly bets: readonly number[];
}

export interface Ballot extends Omit<BallotDraft, 'turn'> {
  readonly sending: boolean;
  readonly change: (part: Partial<Omit<BallotDraft, 'turn'>>) => void;
  readonly cast: () => Promise<boolean>;
}

/** The player's ballot in the open vote, until it is cast. */
export function useBallot(props: BoardProps<'pants-on-fire'>): Ballot {
  const { view, mode, send } = props;
  const { id, you, turn, options, state } = view;
  const blank: BallotDraft = { turn, votes: state.topics.map(() => null), bets: state.topics.map(() => MIN_BET) };
  const key = you === null || mode === 'replay' ? null : ballotKey(id);
  const [kept, keep, discard] = useDraft<BallotDraft | null>(key, null, (stored) => isShapedLike(stored, blank));
  const [sending, setSending] = useState(false);
  const ballot = kept?.turn === turn ? kept : blank;
  const betting = options.scoring === 'advanced';
  const votes = ballot.votes.map((vote) => vote === true);

  const cast = async (): Promise<boolean> => {
    setSending(true);
    const taken = await send({ type: 'CastVote', turn, votes, ...(betting && { bets: [...ballot.bets] }) });
    if (taken) discard();
    setSending(false);
    return taken;
  };

  // Three alike can only lose its bets, so nobody is made to cast that.
  const isWorthCasting = !ballot.votes.includes(null) && !(betting && allAlike(votes));
  const isOpen = state.phase === 'voting' && !state.yourBallot;
  useBeforeClock(props, isOpen && isWorthCasting && !sending, () => {
    void cast().then((taken) => taken && notify('Time was nearly up, so your votes were locked in.'));
  });

  const closedTurn = kept && !sending && (kept.turn < turn || view.status !== 'playing') ? kept.turn : null;
  const giveUp = useEffectEvent(() => {
    const { lastReveal } = state;
    const counted = you !== null && lastReveal?.turn === closedTurn && lastReveal.ballots[you];
    if (!counted) notify('The vote closed before your ballot was locked in.');
    discard();
  });
  useEffect(() => {
    if (closedTurn !== null) giveUp();
  }, [closedTurn]);

  return { ...ballot, sending, change: (part) => keep({ ...ballot, ...part }), cast };
}
