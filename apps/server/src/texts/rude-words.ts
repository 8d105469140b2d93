import { englishDataset } from 'obscenity';

const words = (list: string): string[] => list.trim().split(/\s+/);

/** Each of `starts` with each of `ends` after it. */
const joined = (starts: string, ends: string): string[] =>
  words(starts).flatMap((start) => words(ends).map((end) => start + end));

/** The library's patterns match inside words too, so only its list of words is taken. */
const libraryWords = englishDataset.build().blacklistedTerms.flatMap(({ id }) => {
  const match = { termId: id, startIndex: 0, endIndex: 0, matchLength: 0 };
  return englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? [];
});

/** These make any word rude that holds them. */
export const RUDE_PARTS = words(`
  fuck nigger nigga faggot bitch asshole arsehole cocksuck dickhead shithead bullshit blowjob pieceofshit
`);

const SINGULARS = [
  ...libraryWords.map((word) => word.replaceAll(' ', '')),
  ...RUDE_PARTS,
  ...words('fuk fuq fck fcuk phuck fk fkn fking biatch btch shiit shitt shyt dck pnis fggot nig masterbate'),
  ...words('shitty shittier shittiest slutty cunty faggy sexy pissy pissoff titty titties tiddies boobies'),
  ...words('porno pornhub rapist whorehouse ejaculation masturbation vaginal incestuous analsex buttsex'),
  ...words('cumming cumshot cumslut jizzed shitshow shitstorm shitload shitpost shitless shitfaced'),
  ...joined('fuk fukk fck fcuk phuck shitt piss wank', 'er ed ing in'),
  ...joined('masturbat ejaculat rap whor retard gangbang', 'ed ing'),
  ...joined('shit ass arse dick cock cunt cum twat', 'head face hole bag wad hat wipe stain licker sucker'),
  ...joined('horse dog bat ape dip jack gob chicken holy eat', 'shit'),
  ...joined('dumb jack fat smart lard kiss kissmy', 'ass'),
  ...joined('big suck suckmy', 'dick cock tit'),
  ...joined('mother mutha', 'fuker fukker fcker'),
  ...joined('fuk fck fk', 'u you off'),
];

function pluralOf(word: string): string {
  if (word.endsWith('y')) return `${word.slice(0, -1)}ies`;
  return /(s|x|ch)$/.test(word) ? `${word}es` : `${word}s`;
}

/** Rude only as whole words, since names and other languages are full of the same letters. */
export const RUDE_WORDS = [...new Set(SINGULARS.flatMap((word) => [word, pluralOf(word)]))];

const INNOCENT_PARTS = String.raw`(?<!\p{L})snigger|niggard|könig|honig`;
const INNOCENT_WORDS = [
  ...['van ?dyke', 'moby[ -]?dick', 'cum laude', '(?:blue|great|coal) tits?', 'tit[ -]for[ -]tat', 'r[ií]o negro'],
  ...['sexes', 'cummings', 'abos?', 'fuku', 'pls+', '\\(um+', 'râp[eé]e?s?', 'rapé', 'c[úùụ]m', 't[íị]t'],
].join('|');

/** What the lists above would wrongly take for rude, as it is written. */
export const INNOCENT = new RegExp(String.raw`${INNOCENT_PARTS}|(?<!\p{L})(?:${INNOCENT_WORDS})(?!\p{L})`, 'giu');
