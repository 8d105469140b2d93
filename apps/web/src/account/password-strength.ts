import { ZxcvbnFactory } from '@zxcvbn-ts/core';
import { adjacencyGraphs, dictionary } from '@zxcvbn-ts/language-common';

// The word lists are large, so import this file only when there is a password to judge.

/** The work grows fast with length, and a weak password shows itself early. */
const JUDGED_LENGTH = 64;
/** zxcvbn's score for at least 100 million guesses. */
const STRONG_ENOUGH = 3;
const OUR_WORDS = ['bluffhouse', 'bluff', 'admin', 'moderator'];

const judge = new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs });

export const isWeak = (password: string, username = ''): boolean =>
  judge.check(password.slice(0, JUDGED_LENGTH), [username, ...OUR_WORDS].filter(Boolean)).score < STRONG_ENOUGH;
