// Kept apart from the schemas, so that pages can use them without loading zod.

export const API_PREFIX = '/api/v1';
export const MAX_SEATS = 8;
export const MAX_NAME_LENGTH = 24;
export const MIN_USERNAME_LENGTH = 3;
export const MAX_USERNAME_LENGTH = 24;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;
/** What an API key may be good for. */
export const KEY_SCOPES = ['feed', 'stats', 'overview'] as const;
export const MAX_KEY_NAME_LENGTH = 60;
export const MAX_API_KEYS = 100;
/** For one player. */
export const MAX_BOT_ACCOUNTS = 8;
/** Begins the name of every bot account. It comes first, so that no narrow screen cuts it off. */
export const BOT_MARK = '(bot)';
export const RECOVERY_CODE_COUNT = 10;
/** For this long, a sign-in stands for the password of an account that has none. */
export const FRESH_SIGN_IN_MINUTES = 10;
/** The page to which an OpenID Connect provider sends the browser back. */
export const OIDC_RETURN_PATH = '/sign-in/callback/';
/** The codes of refusals that ask for one more step. */
export const SECOND_FACTOR_NEEDED = 'second-factor-needed';
export const SIGN_IN_AGAIN = 'sign-in-again';
export const GUEST_LEFT_BEHIND = 'guest-left-behind';
/** How long a device or a network is remembered after a player last used it. */
export const LINKS_KEPT_DAYS = 90;
/** A network with more players than this links nobody. */
export const CROWD_SIZE = 50;

export const MAX_CHAT_LENGTH = 300;
export const MAX_NOTICE_LENGTH = 280;
/** The site's name, until an admin gives it another. */
export const PRODUCT_NAME = 'Bluffhouse';
export const MAX_SITE_NAME_LENGTH = 40;
export const MAX_CONTACT_LENGTH = 200;
export const MAX_LOGO_BYTES = 512 * 1024;
export const DOCUMENT_KINDS = ['terms', 'privacy', 'house-rules'] as const;
export const MAX_DOCUMENT_LENGTH = 100_000;
export const MAX_RETENTION_DAYS = 3650;
/** For a report's comment and a sanction's reason. */
export const MAX_REMARK_LENGTH = 500;

/** The most that one request body or WebSocket frame may hold. */
export const MAX_MESSAGE_BYTES = 128 * 1024;
/** The most for a request that may carry a file, such as a deck of topics. */
export const MAX_UPLOAD_BYTES = 4 * 1024 * 1024;

/** No 0, O, 1, I or L: codes are read aloud and copied from screens. */
export const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
export const CODE_LENGTH = 6;
export const tidyCode = (code: string): string => code.replace(/[\s-]/g, '').toUpperCase();

export const LIVE_PROTOCOL = 'bluffhouse';
/** A browser cannot set headers on a WebSocket, so a token may travel as a second subprotocol with this prefix. */
export const TOKEN_PROTOCOL_PREFIX = 'bearer.';
/** A socket that the server refuses or ends is closed with this plus the problem's HTTP status. */
export const CLOSE_CODE_BASE = 4000;
/** Where a request may name the player whom it means: by id, or as `NOBODY`. */
export const PLAYER_HEADER = 'bluffhouse-player';
export const PLAYER_PARAMETER = 'forPlayer';
export const NOBODY = 'nobody';
/** The code of the 409 that it gets if its session is another player's. */
export const WRONG_PLAYER = 'wrong-player';
/** Where a request may name its table, for a proxy to hash. The server ignores both. */
export const TABLE_HEADER = 'bluffhouse-table';
export const TABLE_PARAMETER = 'table';
/** The standard close code for "service restart". A client resumes at once, on whichever node it then reaches. */
export const RESUME_ELSEWHERE = 1012;

/** What a report may say is wrong. `other` goes with both. */
export const TEXT_CATEGORIES = ['abuse', 'hate', 'sexual', 'private', 'spam'] as const;
export const CHEATING_CATEGORIES = ['shared-hands', 'thrown-games', 'several-accounts'] as const;

export const INBOX_PAGE_SIZE = 25;

/** For a dispute's reason, a reply, an appeal and a ruling's note. */
export const MAX_CASE_TEXT_LENGTH = 1000;
/** Counted from the end of the game. */
export const DISPUTE_DAYS = 7;
/** Counted from the ruling. */
export const APPEAL_DAYS = 7;
/** The `round` of a case, and of its rulings, when it is about no one round. Only staff open such a case. */
export const WHOLE_GAME = 0;
/** The most games that staff void at once. */
export const MAX_VOIDED_GAMES = 500;
/** After this long, another moderator may take a claimed case over. */
export const CLAIM_MINUTES = 15;

/** How long a decision must have waited before the host may expire it. */
export const HOST_EXPIRY_MS = 60_000;
/** How long someone must have been silent before others may act as if they were gone. */
export const OUT_OF_TOUCH_MS = 30_000;
/** How long a decision with no clock must have waited before any player of a rated game may expire it. */
export const PLAYER_EXPIRY_MS = 2 * 60_000;
/** In a rated game: all that there is for pauses, and for time added to the host's own decisions. */
export const HOST_TIME_MS = 3 * 60_000;
/** How long those at a public table get to notice changed rules, if the game is to be rated. */
export const RULES_NOTICE_MS = 10_000;
export const STARTING_RATING = 1000;

export const FEED_PAGE_SIZE = 100;
export const MAX_FEED_PAGE_SIZE = 1000;
