import fc from 'fast-check';
import { RUDE_WORDS } from './rude-words.js';
import { maskRudeWords } from './word-filter.js';

const list = (text: string) => text.trim().split(/\s*[,\n]\s*/);

const INNOCENT = {
  names: `
    Analise, AnaLise, Analía, Annalise, Ana L., Fukuda, Fukuyama, Fukushima, Fuku, Shital, Shitij, Kshitij, Akshit
    Harshit, Dikshit, Yamashita, Matsushita, Kinoshita, Takeshita, Ashita, YoshiTanaka, Shittu, Assaf, Assia, Asselin
    Hassan, Yassin, Cassie, Assunta, Asser, Dickens, Dickinson, Dickson, Benedick, Riddick, Hancock, Hitchcock, Babcock
    Cockburn, Peacock, Cummings, Cumberbatch, Penistone, Janus, Manus, Anusha, Anuska, Titus, Tito, Tiit, Titi, Wankel
    Wankhede, Fagan, Fagerholm, Nigel, Niger, Nigar, Negroponte, Montenegro, Pornchai, Supaporn, Siriporn, Sexton
    Semenya, Semenov, Arsène, Arsenio, Phuc, Phúc, Bích, Bich, Fu, Du Fu, Kikelomo, Abo Ali, Van Dyke, Turdiev
    Slutsky, Pissarro, Raper, Chinka, Boobalan, Kuntal, Cuntara, Hookerton, Fickett, Focke, FK Partizan, J.F.K.`,
  English: `
    shiitake, shitake, Shiite, cockpit, cocktail, cockatoo, cocky, cocked, shuttlecock, Scunthorpe, Essex, Sussex
    class, bass, assess, assassin, passholder, annals, analysis, canal, banal, cumin, cucumber, document, cum laude
    grape, rapper, rapped, rapeseed, therapist, scrape, title, titter, blue tit, tit-for-tat, arsenal, parse, Uranus
    tetanus, scatter, cuckoo, snigger, sniggered, niggardly, flame retardant, swank, Saturday, sextet, both sexes
    pussycat, prickly, booby trap, Moby Dick, the pen is mine, an alibi, it's hit, bit-check, plss, who're, feck
    (um yes), C A S S I E, B.A.S.S., a b c, cl@ss, pa$$word`,
  'other languages': `
    fromage râpé, une râpe, assez, assis, analyse, cumpleaños, analizar, Río Negro, assim, assunto, cazzuola, titolo
    Abo, Königgarten, Honiggeruch, Dickicht, Fagott, fikk, sexton, slutet, pissenlit, cumartesi, cumhuriyet, assalamu
    cảm cúm, tít, ashita, sukidakara, fukuro, Привет, рассказ, сосна, сок, Καλημέρα, イエイ, 下山, مرحبا, שלום, नमस्ते`,
  numbers: `
    455, 4555, 7175, 8008, 80085, 5318008, $455, 455kg, 4 5 5, 4.5.5, 45s, 53x, 717, 1+1+1, 7*7, A55, A550, N16, T17
    5h17, 455-7175, ４５５`,
};

const DISGUISES = `
  fuck, FUCK, FuCk, fucking, motherfucker, clusterfuck, xXfuckXx, fuck123, fuuuuuuuuuuuuck, fuuck, fvck, f*ck, f@ck
  fuk, fck, fcuk, phuck, fking, f u c k, f.u.c.k, f-u-c-k, f_u_c_k, F * U * C * K, fu.ck, fück, fu\u0301ck, fu\u200bck
  ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, 🅵🆄🅲🅺, fᴜᴄᴋ, fu\u0441k, shit, sh1t, sh!t, $hit, 5hit, shlt, sh*t, shiiiit, shiit, shitty
  s h i t, sh-it, sh\u00adit, \u0455h\u0456t, SH\u0406T, shít, bullshit, dipshit, shithead, ShitHead, ass, a$$, @ss
  @$$, 4ss, a55, asss, asses, a s s, asshole, a55h0le, dumbass, bitch, b1tch, b!tch, biatch, bitches, sonofabitch
  cunt, c*nt, (unt, cunts, CUNT, c u n t, dick, d1ck, dickhead, cock, c0ck, \u0441\u043e\u0441k, cocksucker, pussy
  pu$$y, pussies, penis, p3n1s, wanker, w4nker, twat, slut, s1ut, whore, wh0re, b00bs, tits, t1ts, porn, p0rn, rapist
  nigger, n1gg3r, n1663r, niggas, NIGGGER, faggot, f4gg0t, fag, retard, r3tard, retarded, tranny, bollocks, bastard`;

describe('the word filter', () => {
  it.each(Object.entries(INNOCENT))('leaves %s alone', (_, words) => {
    expect(list(words).map(maskRudeWords)).toEqual(list(words));
  });

  it('masks the whole of a rude word in its disguises, and nothing around it', () => {
    const missed = list(DISGUISES).filter((word) => !/^Well, \*+, hello$/.test(maskRudeWords(`Well, ${word}, hello`)));
    expect(missed).toEqual([]);
  });

  it('masks every word of its list', () => {
    expect(RUDE_WORDS.filter((word) => /[^*]/.test(maskRudeWords(word)))).toEqual([
      'abo',
      'abos',
      'sexes',
      'cummings',
      'fuku',
    ]);
  });

  it.each([
    ['Oh shit!', 'Oh ****!'],
    ['BigAss Al', 'Big*** Al'],
    ['shit_lord99', '****_lord99'],
    ['Dick69', '****69'],
    ['你是shit吗', '你是****吗'],
    ['🎲 𝐬𝐡𝐢𝐭 🎲', '🎲 **** 🎲'],
    ['u r a c u n t', '*************'],
    ['Shital’s shit\nass class', 'Shital’s ****\n*** class'],
    ['sniggerfuck', '***********'],
  ])('makes %j into %j', (text, masked) => {
    expect(maskRudeWords(text)).toBe(masked);
  });

  it('never masks digits alone', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[\d .,:-]{1,24}$/), (text) => maskRudeWords(text) === text),
      { seed: 14, numRuns: 2000 },
    );
  });
});
