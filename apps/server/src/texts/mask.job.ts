import { defineJob } from '../workers/job.js';
import { maskRudeWords } from './word-filter.js';

/** For a whole game's texts at once. */
export const job = defineJob(import.meta.url, (texts: string[]) => Promise.resolve(texts.map(maskRudeWords)));
