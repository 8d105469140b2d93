const LIST = new Intl.ListFormat('en-GB');

export const listInWords = (items: readonly string[]): string => LIST.format(items);
