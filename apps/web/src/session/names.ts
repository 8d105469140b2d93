const MANNERS = ['Lucky', 'Sly', 'Bold', 'Velvet', 'Dapper', 'Quiet', 'Crafty', 'Golden', 'Honest', 'Midnight'];
const CREATURES = ['Fox', 'Magpie', 'Otter', 'Badger', 'Raven', 'Lynx', 'Heron', 'Walrus', 'Moth', 'Gecko', 'Hare'];

const pick = (words: readonly string[]): string => words[Math.floor(Math.random() * words.length)] ?? '';

export const suggestName = (): string => `${pick(MANNERS)} ${pick(CREATURES)}`;
